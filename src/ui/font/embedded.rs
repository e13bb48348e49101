//! The game's own typefaces: which characters they have, and their outlines and pixels.

use std::sync::OnceLock;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, cmap, glyf, head, hhea, hmtx, loca, maxp};

use super::letter::{Contours, UNITS_PER_EM};

/// The regular font and the bold one, which `assets/fonts/subset.sh` makes. A page holds neither,
/// so that it can be played before they have come.
#[cfg(not(target_arch = "wasm32"))]
pub static FILES: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/regular.otf"),
    include_bytes!("../../../assets/fonts/bold.otf"),
];

static FACES: OnceLock<Option<[Face; 2]>> = OnceLock::new();

/// Takes the regular font and the bold one. Only the first call counts.
pub fn supply([regular, bold]: [&'static [u8]; 2]) {
    FACES.get_or_init(|| Some([Face::parse(regular)?, Face::parse(bold)?]));
}

fn face(bold: bool) -> Option<&'static Face> {
    #[cfg(not(target_arch = "wasm32"))]
    supply(FILES);
    Some(&FACES.get()?.as_ref()?[usize::from(bold)])
}

/// Only the tables that `subset.sh` writes: `ttf_parser::Face` would link the readers of all others.
struct Face {
    units_per_em: f32,
    characters: cmap::Subtable<'static>,
    advances: hmtx::Table<'static>,
    outlines: glyf::Table<'static>,
}

impl Face {
    fn parse(file: &'static [u8]) -> Option<Self> {
        let tables = RawFace::parse(file, 0).ok()?;
        let table = |name| tables.table(Tag::from_bytes(name));
        let header = head::Table::parse(table(b"head")?)?;
        let glyphs = maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs;
        let places = loca::Table::parse(glyphs, header.index_to_location_format, table(b"loca")?)?;
        let metrics = hhea::Table::parse(table(b"hhea")?)?.number_of_metrics;
        let maps = cmap::Table::parse(table(b"cmap")?)?.subtables;
        Some(Self {
            units_per_em: header.units_per_em.into(),
            characters: maps.into_iter().find(cmap::Subtable::is_unicode)?,
            advances: hmtx::Table::parse(metrics, glyphs, table(b"hmtx")?)?,
            outlines: glyf::Table::parse(places, table(b"glyf")?)?,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Glyph {
    face: &'static Face,
    id: GlyphId,
}

impl Glyph {
    pub fn find(character: char, bold: bool) -> Option<Self> {
        let face = face(bold)?;
        let id = face.characters.glyph_index(character.into())?;
        (id.0 != 0).then_some(Self { face, id })
    }

    /// The character's glyph, or else a box. It is `None` until the fonts have come.
    pub fn of(character: char, bold: bool) -> Option<Self> {
        Self::find(character, bold).or_else(|| Some(Self { face: face(false)?, id: GlyphId(0) }))
    }

    pub fn advance(self, size: f32) -> f32 {
        f32::from(self.face.advances.advance(self.id).unwrap_or(0)) * self.per_unit(size)
    }

    /// Gives `plot` each pixel near the glyph, and the share of it that is covered. The baseline
    /// starts at `x` on the whole row `y`.
    pub fn draw(self, size: f32, (x, y): (f32, f32), mut plot: impl FnMut(f32, f32, f32)) {
        let mut outline = Outline::default();
        let Some(bounds) = self.face.outlines.outline(self.id, &mut outline) else { return };
        let scale = self.per_unit(size);
        let [left, right] =
            [bounds.x_min, bounds.x_max].map(|at| f32::from(at) * scale + x.fract());
        let [top, bottom] = [bounds.y_max, bounds.y_min].map(|at| f32::from(at) * -scale);
        let (width, height) = (right.ceil() - left.floor(), bottom.ceil() - top.floor());
        let corner = point(left.floor() + x.trunc(), top.floor() + y);

        let offset = point(x, y) - corner;
        let pixel = |at: Point| point(at.x * scale, at.y * -scale) + offset;
        let mut rasterizer = Rasterizer::new(width as usize, height as usize);
        for curve in outline.curves {
            match curve {
                Curve::Line(from, to) => rasterizer.draw_line(pixel(from), pixel(to)),
                Curve::Quadratic(points) => {
                    let [from, control, to] = points.map(pixel);
                    rasterizer.draw_quad(from, control, to);
                }
            }
        }
        rasterizer.for_each_pixel_2d(|dx, dy, covered| {
            plot(corner.x + dx as f32, corner.y + dy as f32, covered);
        });
    }

    pub fn contours(self) -> Contours {
        let mut outline = Outline::default();
        self.face.outlines.outline(self.id, &mut outline);
        let scaled = |at: Point| [at.x, at.y].map(|it| it * self.per_unit(UNITS_PER_EM));
        let mut contours = Contours::default();
        let mut pen = None;
        for curve in outline.curves {
            let (Curve::Line(from, to) | Curve::Quadratic([from, _, to])) = curve;
            if pen != Some(from) {
                contours.move_to(scaled(from));
            }
            match curve {
                Curve::Line(..) => contours.line_to(scaled(to)),
                Curve::Quadratic([_, control, _]) => contours.quad_to(scaled(control), scaled(to)),
            }
            pen = Some(to);
        }
        contours
    }

    fn per_unit(self, size: f32) -> f32 {
        size / self.face.units_per_em
    }
}

enum Curve {
    Line(Point, Point),
    Quadratic([Point; 3]),
}

/// A glyph's contours, in the font's units.
#[derive(Default)]
struct Outline {
    curves: Vec<Curve>,
    start: Point,
    pen: Point,
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        (self.start, self.pen) = (point(x, y), point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curves.push(Curve::Line(self.pen, point(x, y)));
        self.pen = point(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curves.push(Curve::Quadratic([self.pen, point(x1, y1), point(x, y)]));
        self.pen = point(x, y);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType has only quadratic curves");
    }

    fn close(&mut self) {
        self.line_to(self.start.x, self.start.y);
    }
}

//! The system's fonts on a desktop: found, shaped and rasterised by cosmic-text.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, ID, Source};
use cosmic_text::{
    Attrs, AttrsList, CacheKey, CacheKeyFlags, Command, Family, FontSystem, Hinting, LayoutLine,
    ShapeLine, Shaping, SubpixelBin, SwashCache, SwashContent, SwashImage, Weight, Wrap,
};
use unicode_properties::{EmojiStatus, UnicodeEmoji};
use unicode_segmentation::UnicodeSegmentation;

use crate::ui::font::{self, Contours, Font, Form, Letter, Picture, Typesetter, UNITS_PER_EM};

/// Families for Latin, Greek and Cyrillic, best first. cosmic-text knows those of other scripts.
const PLAIN: [&str; 6] =
    ["Noto Sans", "Segoe UI", "Helvetica Neue", "DejaVu Sans", "Liberation Sans", "Arial"];
const EMOJI: [&str; 3] = ["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"];
/// The embedded faces need a family of their own, or they would hide the font they were cut from.
const EMBEDDED: &str = "Embedded";

/// Without this mark before a line, a name in Arabic would turn round the sentence that it begins.
const LEFT_TO_RIGHT: char = '\u{200e}';

/// Reads nothing until the first line comes.
#[derive(Default)]
pub struct SystemFonts(Option<Library>);

impl SystemFonts {
    /// As on a machine that has no fonts.
    pub fn none() -> Self {
        Self(Some(Library::new(Database::new())))
    }

    fn library(&mut self) -> &mut Library {
        self.0.get_or_insert_with(|| {
            let mut faces = Database::new();
            faces.load_system_fonts();
            Library::new(faces)
        })
    }
}

impl Typesetter for SystemFonts {
    fn width(&mut self, text: &str, bold: bool) -> f32 {
        self.library().lay_out(text, bold).map_or(0.0, |line| line.w)
    }

    fn draw(&mut self, text: &str, font: Font, rgb: [u8; 3], origin: (f32, f32), on: &mut Picture) {
        let library = self.library();
        let Some(line) = library.lay_out(text, font.bold) else { return };
        for glyph in &line.glyphs {
            let placed = glyph.physical(origin, font.size);
            if placed.x > on.width as i32 + font.size as i32 {
                continue;
            }
            let must_show = glyph.metadata == IS_EMOJI && glyph.w > 0.0;
            if let Some(image) = library.image(placed.cache_key, must_show) {
                stamp(&image, (placed.x, placed.y), rgb, on);
            }
        }
    }

    fn letters(&mut self, text: &str, bold: bool) -> Option<Vec<Letter>> {
        let library = self.library();
        let mut letters = Vec::new();
        let mut cluster = None;
        for glyph in library.lay_out(text, bold)?.glyphs {
            let [start, end] =
                [glyph.start, glyph.end].map(|at| at.saturating_sub(LEFT_TO_RIGHT.len_utf8()));
            if end == 0 {
                continue;
            }
            let is_first = cluster != Some(start..end);
            cluster = Some(start..end);
            let text = if is_first { &text[start..end] } else { "" };
            let mut form = library.outline(glyph.physical((0.0, 0.0), UNITS_PER_EM).cache_key);
            if *form == Form::BLANK && glyph.w > 0.0 && !text.trim().is_empty() {
                form = Rc::new(Form::Lacking);
            }
            let at = (glyph.x + glyph.x_offset, glyph.y - glyph.y_offset);
            letters.push(Letter { text: text.to_owned(), at, advance: glyph.w, form });
        }
        Some(letters)
    }
}

/// The `metadata` of an emoji's glyphs.
const IS_EMOJI: usize = 1;

struct Library {
    fonts: FontSystem,
    rasterizer: SwashCache,
    /// The glyphs that have been printed.
    outlines: HashMap<CacheKey, Rc<Form>>,
    plain: &'static str,
    emoji: &'static str,
    /// A face whose first glyph is a box.
    embedded: ID,
}

impl Library {
    fn new(mut faces: Database) -> Self {
        let is_there = |name: &&str| {
            faces.faces().flat_map(|face| &face.families).any(|(family, _)| family == name)
        };
        let plain = PLAIN.into_iter().find(is_there).unwrap_or(EMBEDDED);
        let emoji = EMOJI.into_iter().find(is_there).unwrap_or(plain);

        let mut own = Database::new();
        let [regular, bold] = font::FILES;
        for file in [bold, regular] {
            own.load_font_source(Source::Binary(Arc::new(file)));
        }
        let mut embedded = ID::dummy();
        for mut face in own.faces().cloned() {
            face.families.iter_mut().for_each(|(family, _)| *family = EMBEDDED.to_owned());
            embedded = faces.push_face_info(face);
        }
        // The locale picks the forms of Chinese characters, and these are the game's own.
        let fonts = FontSystem::new_with_locale_and_db("zh-CN".to_owned(), faces);
        Self {
            fonts,
            rasterizer: SwashCache::new(),
            outlines: HashMap::new(),
            plain,
            emoji,
            embedded,
        }
    }

    /// The line at a size of 1.
    fn lay_out(&mut self, text: &str, bold: bool) -> Option<LayoutLine> {
        let is_covered = text.chars().all(|it| Font { size: 1.0, bold }.covers(it));
        let plain = if is_covered { EMBEDDED } else { self.plain };
        let text = format!("{LEFT_TO_RIGHT}{text}");
        let family = |name| {
            Attrs::new().family(Family::Name(name)).cache_key_flags(CacheKeyFlags::DISABLE_HINTING)
        };
        let weight = if bold { Weight::BOLD } else { Weight::NORMAL };
        let mut styles = AttrsList::new(&family(plain).weight(weight));
        // A plain font can have some emoji too, but not in colour.
        for (at, cluster) in text.grapheme_indices(true).filter(|(_, it)| is_emoji(it)) {
            styles.add_span(at..at + cluster.len(), &family(self.emoji).metadata(IS_EMOJI));
        }
        let shaped = ShapeLine::new(&mut self.fonts, &text, &styles, Shaping::Advanced, 1);
        shaped.layout(1.0, None, Wrap::None, None, None, Hinting::Disabled).pop()
    }

    /// It is blank where no font has the character, or has it only as a picture.
    fn outline(&mut self, glyph: CacheKey) -> Rc<Form> {
        let glyph = CacheKey { x_bin: SubpixelBin::Zero, y_bin: SubpixelBin::Zero, ..glyph };
        let form = self.outlines.entry(glyph).or_insert_with(|| {
            let commands = self.rasterizer.get_outline_commands_uncached(&mut self.fonts, glyph);
            let commands = commands.filter(|_| glyph.glyph_id != 0).unwrap_or_default();
            Rc::new(Form::Outline(contours(&commands)))
        });
        form.clone()
    }

    /// A glyph that `must_show` is a box if it comes out empty, as those of COLRv1 fonts do.
    fn image(&mut self, glyph: CacheKey, must_show: bool) -> Option<SwashImage> {
        let mut draw = |glyph| self.rasterizer.get_image_uncached(&mut self.fonts, glyph);
        let image = draw(glyph).filter(|image| !image.data.is_empty());
        if image.is_none() && must_show {
            return draw(CacheKey { font_id: self.embedded, glyph_id: 0, ..glyph });
        }
        image
    }
}

fn contours(commands: &[Command]) -> Contours {
    let mut contours = Contours::default();
    for &command in commands {
        match command {
            Command::MoveTo(to) => contours.move_to([to.x, to.y]),
            Command::LineTo(to) => contours.line_to([to.x, to.y]),
            Command::QuadTo(by, to) => contours.quad_to([by.x, by.y], [to.x, to.y]),
            Command::CurveTo(a, b, to) => contours.curve_to([a, b, to].map(|it| [it.x, it.y])),
            Command::Close => {}
        }
    }
    contours
}

fn is_emoji(cluster: &str) -> bool {
    let asks_for_color = |character: char| {
        character == '\u{fe0f}'
            || matches!(
                character.emoji_status(),
                EmojiStatus::EmojiPresentation
                    | EmojiStatus::EmojiPresentationAndModifierBase
                    | EmojiStatus::EmojiPresentationAndEmojiComponent
                    | EmojiStatus::EmojiPresentationAndModifierAndEmojiComponent
            )
    };
    cluster.chars().any(asks_for_color) && !cluster.contains('\u{fe0e}')
}

/// Lays a glyph over the picture, with its origin at `x` and `y`.
fn stamp(image: &SwashImage, (x, y): (i32, i32), [r, g, b]: [u8; 3], on: &mut Picture) {
    let (left, top) = (x + image.placement.left, y - image.placement.top);
    let pixels: Vec<[u8; 4]> = match image.content {
        SwashContent::Mask => image
            .data
            .iter()
            .map(|&value| [r, g, b, font::opacity(f32::from(value) / 255.0)])
            .collect(),
        SwashContent::Color | SwashContent::SubpixelMask => image.data.as_chunks().0.to_vec(),
    };
    for (y, row) in (top..).zip(pixels.chunks(image.placement.width.max(1) as usize)) {
        for (x, &[r, g, b, alpha]) in (left..).zip(row) {
            if (0..on.width as i32).contains(&x) && (0..on.height as i32).contains(&y) {
                let (pixel, alpha) =
                    (&mut on.pixels[y as usize * on.width + x as usize], u16::from(alpha));
                for (under, over) in pixel.iter_mut().zip([r, g, b, u8::MAX]) {
                    *under =
                        ((u16::from(over) * alpha + u16::from(*under) * (255 - alpha)) / 255) as u8;
                }
            }
        }
    }
}

//! Pages that fill from the top, and the few things that are drawn on them. Lengths are
//! millimetres from the top left, and every colour is a grey.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Ref, TextStr};

use super::lettering::Lettering;
use super::printout::{Paper, Printed};
use super::stream::write_packed;
use crate::ui::font::Font;
use crate::ui::{Align, Language, Point, Rect, wrap};

pub const BLACK: f32 = 0.0;
pub const GREY: f32 = 0.82;
pub const WHITE: f32 = 1.0;
/// The space between two columns.
pub const GUTTER: f32 = 8.0;
/// The height of a line of small print, as a share of its size.
pub const SMALL_LINE: f32 = 1.35;

const POINTS_PER_MM: f32 = 72.0 / 25.4;
/// On A4 this leaves just the width of the widest map.
const MARGIN: f32 = 13.0;
/// Room for the page's number.
const FOOTER: f32 = 6.0;

pub struct Pages {
    size: Point,
    pdf: Pdf,
    next: Ref,
    /// Each finished page's drawing.
    done: Vec<Ref>,
    content: Content,
    lettering: Lettering,
    /// What is still free on this page.
    free: Rect,
}

impl Pages {
    pub fn new(paper: Paper) -> Self {
        let size = match paper {
            Paper::A4 => Point::new(210.0, 297.0),
            Paper::Letter => Point::new(215.9, 279.4),
        };
        let mut pages = Self {
            size,
            pdf: Pdf::new(),
            next: Ref::new(1),
            done: Vec::new(),
            content: Content::new(),
            lettering: Lettering::default(),
            free: Rect::default(),
        };
        pages.begin_page();
        pages
    }

    pub fn width(&self) -> f32 {
        self.free.w
    }

    /// Returns the next strip of this height, on a new page if this one has no room for it.
    pub fn take(&mut self, height: f32) -> Rect {
        if height > self.free.h {
            self.turn();
        }
        let strip = Rect { h: height, ..self.free };
        self.skip(height);
        strip
    }

    pub fn take_rest(&mut self) -> Rect {
        self.take(self.free.h)
    }

    pub fn skip(&mut self, height: f32) {
        self.free.y += height;
        self.free.h -= height;
    }

    pub fn turn(&mut self) {
        let foot = Rect::new(0.0, self.size.y - MARGIN - 3.0, self.size.x, 3.0);
        let number = (self.done.len() + 1).to_string();
        self.text(&number, foot, Align::Centre, Font::regular(3.2), BLACK);
        let drawing = std::mem::replace(&mut self.content, Content::new()).finish();
        let id = self.next.bump();
        write_packed(&mut self.pdf, id, &drawing);
        self.done.push(id);
        self.begin_page();
    }

    fn begin_page(&mut self) {
        let Point { x: width, y: height } = self.size;
        self.free = Rect::new(0.0, 0.0, width, height - FOOTER).inset(MARGIN, MARGIN);
        self.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height].map(|it| it * POINTS_PER_MM));
        self.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    }

    /// Draws one line, halfway down the area. It shrinks where it would overflow.
    pub fn text(&mut self, text: &str, area: Rect, align: Align, font: Font, grey: f32) {
        if text.is_empty() {
            return;
        }
        let line = self.lettering.shape(text, font.bold);
        let size = font.size.min(area.w / line.width());
        let spare = area.w - size * line.width();
        let x = area.x + [0.0, spare / 2.0, spare][align as usize];
        self.content.set_fill_gray(grey);
        let start = Point::new(x, area.centre().y + 0.37 * size);
        self.lettering.show(line, start, size, &mut self.content);
    }

    pub fn text_strip(&mut self, text: &str, align: Align, font: Font) {
        let strip = self.take(1.5 * font.size);
        self.text(text, strip, align, font, BLACK);
    }

    pub fn paragraph(&mut self, text: &str, indent: f32, font: Font) {
        for line in wrap(text, font, self.width() - indent) {
            let strip = self.take(1.5 * font.size);
            self.text(&line, Rect { x: strip.x + indent, ..strip }, Align::Left, font, BLACK);
        }
        self.skip(0.6 * font.size);
    }

    /// Draws a paragraph whose lines lie close together.
    pub fn small_print(&mut self, text: &str, indent: f32, font: Font) {
        for line in wrap(text, font, self.width() - indent) {
            let strip = self.take(SMALL_LINE * font.size);
            self.text(&line, Rect { x: strip.x + indent, ..strip }, Align::Left, font, BLACK);
        }
    }

    /// Draws some words, and after them a line to write on.
    pub fn blank(&mut self, words: &str, area: Rect, font: Font) {
        self.text(words, area, Align::Left, font, BLACK);
        let y = area.centre().y + 0.6 * font.size;
        let start = area.x + font.width(words) + 1.0;
        self.line(&[Point::new(start, y), Point::new(area.right(), y)], 0.2, BLACK);
    }

    pub fn underline(&mut self, area: Rect, width: f32) {
        self.line(&[area.x, area.right()].map(|x| Point::new(x, area.bottom())), width, BLACK);
    }

    pub fn line(&mut self, points: &[Point], width: f32, grey: f32) {
        self.path(points).set_line_width(width).set_stroke_gray(grey).stroke();
    }

    /// It has a black edge of this width.
    pub fn polygon(&mut self, corners: &[Point], fill: f32, edge: f32) {
        let content = self.path(corners).set_line_width(edge).set_stroke_gray(BLACK);
        content.set_fill_gray(fill).close_fill_nonzero_and_stroke();
    }

    /// It has a black edge of this width.
    pub fn rectangle(&mut self, area: Rect, fill: f32, edge: f32) {
        self.content.set_line_width(edge).set_stroke_gray(BLACK).set_fill_gray(fill);
        self.content.rect(area.x, area.y, area.w, area.h).fill_nonzero_and_stroke();
    }

    /// Fills the areas with black as one shape, so that no seam shows between them.
    pub fn fill(&mut self, areas: impl Iterator<Item = Rect>) {
        self.content.set_fill_gray(BLACK);
        for area in areas {
            self.content.rect(area.x, area.y, area.w, area.h);
        }
        self.content.fill_nonzero();
    }

    /// A line of no length is a dot, by its round ends.
    pub fn disc(&mut self, centre: Point, diameter: f32, grey: f32) {
        self.line(&[centre, centre + Point::new(0.01, 0.0)], diameter, grey);
    }

    fn path(&mut self, points: &[Point]) -> &mut Content {
        self.content.move_to(points[0].x, points[0].y);
        points[1..].iter().fold(&mut self.content, |path, to| path.line_to(to.x, to.y))
    }

    pub fn finish(mut self, title: &str, language: Language) -> Printed {
        self.turn();
        let Self { size, mut pdf, mut next, done, lettering, .. } = self;
        let fonts = lettering.write(&mut pdf, &mut next);
        let tree = next.bump();
        let page = |&drawing: &Ref| {
            let id = next.bump();
            pdf.page(id).parent(tree).contents(drawing);
            id
        };
        let kids = Vec::from_iter(done.iter().map(page));
        let mut pages = pdf.pages(tree);
        let Point { x: width, y: height } = size * POINTS_PER_MM;
        pages.media_box(pdf_writer::Rect::new(0.0, 0.0, width, height));
        pages.count(kids.len() as i32).kids(kids);
        pages
            .resources()
            .fonts()
            .pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        pages.finish();
        pdf.catalog(next.bump()).pages(tree).lang(TextStr(language.tag()));
        pdf.document_info(next.bump()).title(TextStr(title));
        Printed { pdf: pdf.finish(), pages: done.len(), lacking: lettering.into_lacking() }
    }
}

//! The fonts of a PDF file. Each glyph that is used goes into the file, with the text that it stands
//! for. So any script prints anywhere, and can be searched and copied.

use std::collections::HashMap;
use std::rc::Rc;

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Pdf, Ref, Str};

use super::glyph;
use super::stream::write_packed;
use crate::ui::Point;
use crate::ui::font::{Form, Letter, TypeCase, UNITS_PER_EM};

/// A Type 3 font has one byte for a glyph, so there are as many fonts as it takes.
const PER_FONT: usize = 256;
/// PDF allows a glyph 512 bytes of text, and a character takes at most four.
const MOST_CHARACTERS: usize = 128;

#[derive(Default)]
pub struct Lettering {
    type_case: TypeCase,
    used: Vec<Letter>,
    places: HashMap<(Rc<Form>, String), usize>,
    lacking: Vec<String>,
}

/// A line of text at a size of 1.
pub struct Line(Vec<Letter>);

impl Line {
    pub fn width(&self) -> f32 {
        self.0.iter().map(|letter| letter.advance).sum()
    }
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

impl Lettering {
    pub fn shape(&mut self, text: &str, bold: bool) -> Line {
        Line(self.type_case.set(text, bold))
    }

    /// The baseline begins at `start`, on a page whose `y` grows downwards.
    pub fn show(&mut self, line: Line, start: Point, size: f32, content: &mut Content) {
        let mut font = None;
        let mut pen = None;
        content.begin_text();
        for letter in line.0 {
            let at = Point::new(letter.at.0, letter.at.1);
            let place = self.place(letter);
            if font != Some(place / PER_FONT) {
                font = Some(place / PER_FONT);
                content.set_font(Name(font_name(place / PER_FONT).as_bytes()), size);
            }
            // Kerning and accents leave the place that the last glyph leads to.
            if pen != Some(at) {
                let Point { x, y } = start + at * size;
                content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
            }
            content.show(Str(&[(place % PER_FONT) as u8]));
            pen = Some(at + Point::new(self.used[place].advance, 0.0));
        }
        content.end_text();
    }

    fn place(&mut self, letter: Letter) -> usize {
        *self.places.entry((letter.form.clone(), letter.text.clone())).or_insert_with(|| {
            if *letter.form == Form::Lacking {
                self.lacking.push(letter.text.clone());
            }
            self.used.push(letter);
            self.used.len() - 1
        })
    }

    /// Returns the text that shows as boxes, in the order of its first use.
    pub fn into_lacking(self) -> Vec<String> {
        self.lacking
    }

    /// Writes the fonts, and returns their names and objects.
    pub fn write(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(String, Ref)> {
        let fonts = self.used.chunks(PER_FONT).enumerate();
        fonts.map(|(index, letters)| (font_name(index), write_font(letters, pdf, next))).collect()
    }
}

fn write_font(letters: &[Letter], pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let identity = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut meanings = UnicodeCmap::<u8>::new(Name(b"Booklet"), identity);
    let mut glyphs = Vec::new();
    for (code, letter) in (0..=u8::MAX).zip(letters) {
        let id = next.bump();
        write_packed(pdf, id, &glyph::drawing(letter));
        glyphs.push((format!("g{code}"), id));
        // A glyph that only joins the one before it stands for a mark that is not seen.
        let text = if letter.text.is_empty() { "\u{200b}" } else { &letter.text };
        meanings.pair_with_multiple(code, text.chars().take(MOST_CHARACTERS));
    }
    let meanings_id = next.bump();
    pdf.cmap(meanings_id, &meanings.finish());

    let id = next.bump();
    let names = || glyphs.iter().map(|(name, _)| Name(name.as_bytes()));
    let widest = letters.iter().map(|letter| letter.advance).fold(0.0, f32::max);
    let mut font = pdf.type3_font(id);
    font.bbox(glyph::bounds(widest));
    font.matrix([1.0 / UNITS_PER_EM, 0.0, 0.0, 1.0 / UNITS_PER_EM, 0.0, 0.0]);
    font.first_char(0).last_char((letters.len() - 1) as u8).to_unicode(meanings_id);
    font.widths(letters.iter().map(|letter| letter.advance * UNITS_PER_EM));
    font.encoding_custom().differences().consecutive(0, names());
    font.char_procs().pairs(names().zip(glyphs.iter().map(|&(_, id)| id)));
    id
}

//! The drawing of one glyph of a Type 3 font.

use pdf_writer::{Content, Rect};

use crate::ui::font::{Bitmap, Contours, Form, Letter, Segment, UNITS_PER_EM};

/// Returns a box that holds any glyph of this advance, in the font's units.
pub fn bounds(advance: f32) -> Rect {
    Rect::new(-1000.0, -1000.0, (advance + 2.0).ceil() * UNITS_PER_EM, 2000.0)
}

pub fn drawing(letter: &Letter) -> Vec<u8> {
    let mut content = Content::new();
    let width = letter.advance * UNITS_PER_EM;
    let Rect { x1, y1, x2, y2 } = bounds(letter.advance);
    content.start_shape_glyph(width, x1, y1, x2, y2);
    match &*letter.form {
        Form::Outline(contours) => fill(&mut content, contours),
        Form::Pixels(bitmap) => return with_image(content, bitmap),
        Form::Lacking => {
            content.rect(80.0, 0.0, width - 160.0, 720.0);
            content.rect(130.0, 50.0, width - 260.0, 620.0);
            content.fill_even_odd();
        }
    }
    content.finish().into_vec()
}

fn fill(content: &mut Content, Contours(segments): &Contours) {
    for &segment in segments {
        match segment {
            Segment::Move([x, y]) => content.move_to(x.into(), y.into()),
            Segment::Line([x, y]) => content.line_to(x.into(), y.into()),
            Segment::Curve(points) => {
                let [[x1, y1], [x2, y2], [x, y]] = points.map(|point| point.map(f32::from));
                content.cubic_to(x1, y1, x2, y2, x, y)
            }
        };
    }
    if !segments.is_empty() {
        content.fill_nonzero();
    }
}

/// Ends a drawing with an inline image mask, which is how TeX has always put bitmap fonts in PDF.
fn with_image(mut content: Content, bitmap: &Bitmap) -> Vec<u8> {
    let &Bitmap { pixels_per_em, corner: (left, top), width, height, .. } = bitmap;
    let pixel = UNITS_PER_EM / pixels_per_em as f32;
    let bottom = top as f32 - height as f32;
    let placing = [width as f32, 0.0, 0.0, height as f32, left as f32, bottom];
    content.transform(placing.map(|it| it * pixel));

    let mut drawing = content.finish().into_vec();
    let header = format!("\nBI /IM true /W {width} /H {height} /BPC 1 /D [1 0] /F /AHx ID\n");
    drawing.extend(header.bytes());
    // As hexadecimal digits, the pixels cannot be taken for the image's end.
    for byte in &bitmap.bits {
        drawing.extend([byte >> 4, byte & 15].map(|it| b"0123456789abcdef"[usize::from(it)]));
    }
    drawing.extend(b">\nEI");
    drawing
}

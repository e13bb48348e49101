//! Pictures as shapes, and how they become pixels. Shapes are a sixth of the download that their
//! pixels would be. `src/build/drawing.rs` makes them from the SVG files.

#![allow(dead_code, reason = "which kinds of layer and paint are in use depends on the art")]

use ab_glyph_rasterizer::{Point, point};

use super::mask::Mask;

/// A drawing's lengths are whole numbers of these parts of a pixel.
const PARTS: f32 = 16.0;
/// How many pixels a curve may stray from the lines that stand for it.
const TOLERANCE: f32 = 0.05;

/// Red, green, blue and opacity.
type Rgba = [u8; 4];

pub struct Drawing {
    pub width: u16,
    pub height: u16,
    /// From the bottom up.
    pub layers: &'static [Layer],
}

pub enum Layer {
    Fill(Paint, &'static [Step]),
    /// The trace of a round pen of this width.
    Stroke(Paint, &'static [Step], i16),
    /// Layers that are drawn together, and then given this opacity.
    Faded(u8, &'static [Layer]),
}

/// A part of a path. A curve has its control points, and then its end.
pub enum Step {
    Move([i16; 2]),
    Line([i16; 2]),
    Quadratic([[i16; 2]; 2]),
    Cubic([[i16; 2]; 3]),
    Close,
}

pub enum Paint {
    Plain(Rgba),
    Linear(&'static Gradient),
    Radial(&'static Gradient),
}

pub struct Gradient {
    /// Leads from pixels to where the gradient starts at the origin, and ends at an x or a radius
    /// of 1.
    pub matrix: [[f32; 3]; 2],
    pub stops: &'static [(f32, Rgba)],
}

impl Drawing {
    /// Row by row, with the colours multiplied by their opacity. The picture is `zoom` times as
    /// wide and as high as its file says.
    pub fn pixels(&self, zoom: u16) -> Vec<Rgba> {
        let mut pixels =
            vec![[0; 4]; usize::from(self.width * zoom) * usize::from(self.height * zoom)];
        let part = f32::from(zoom) / PARTS;
        for layer in self.layers {
            match *layer {
                Layer::Fill(ref paint, path) => {
                    self.paint(&mut pixels, zoom, paint, &Mask::inside(&lines(path, part, true)));
                }
                Layer::Stroke(ref paint, path, width) => {
                    let radius = f32::from(width) * part / 2.0;
                    self.paint(
                        &mut pixels,
                        zoom,
                        paint,
                        &Mask::near(&lines(path, part, false), radius),
                    );
                }
                Layer::Faded(opacity, layers) => {
                    for (pixel, color) in
                        pixels.iter_mut().zip(&Self { layers, ..*self }.pixels(zoom))
                    {
                        if color[3] > 0 {
                            *pixel = over(*pixel, faded(*color, opacity));
                        }
                    }
                }
            }
        }
        pixels
    }

    fn paint(&self, pixels: &mut [Rgba], zoom: u16, paint: &Paint, mask: &Mask) {
        let (width, height) = (usize::from(self.width * zoom), usize::from(self.height * zoom));
        let in_file = |pixel: usize| (pixel as f32 + 0.5) / f32::from(zoom);
        mask.for_each_run((width, height), |columns, y, share| {
            let color_at = |x: usize| {
                let [red, green, blue, opacity] = paint.at(in_file(x), in_file(y));
                faded(faded([red, green, blue, u8::MAX], opacity), share)
            };
            let run = &mut pixels[y * width..][columns.clone()];
            if let Paint::Plain(_) = paint {
                match color_at(columns.start) {
                    color @ [.., u8::MAX] => run.fill(color),
                    color => run.iter_mut().for_each(|pixel| *pixel = over(*pixel, color)),
                }
            } else {
                run.iter_mut()
                    .zip(columns)
                    .for_each(|(pixel, x)| *pixel = over(*pixel, color_at(x)));
            }
        });
    }
}

impl Paint {
    fn at(&self, x: f32, y: f32) -> Rgba {
        let along = |[a, b, c]: [f32; 3]| a * x + b * y + c;
        match *self {
            Self::Plain(color) => color,
            Self::Linear(gradient) => gradient.at(along(gradient.matrix[0])),
            Self::Radial(gradient) => {
                let (x, y) = (along(gradient.matrix[0]), along(gradient.matrix[1]));
                gradient.at((x * x + y * y).sqrt())
            }
        }
    }
}

impl Gradient {
    fn at(&self, offset: f32) -> Rgba {
        let (mut start, mut before) = self.stops[0];
        for &(end, after) in self.stops {
            if offset < end {
                // The cast makes this 0 before the first stop.
                let share = ((offset - start) / (end - start) * 255.0 + 0.5) as u8;
                return sum(faded(before, u8::MAX - share), faded(after, share));
            }
            (start, before) = (end, after);
        }
        before
    }
}

/// One pixel laid over another.
fn over(below: Rgba, above: Rgba) -> Rgba {
    sum(above, faded(below, u8::MAX - above[3]))
}

/// For colours that share a pixel, so that no byte carries into the next.
fn sum(a: Rgba, b: Rgba) -> Rgba {
    (u32::from_le_bytes(a) + u32::from_le_bytes(b)).to_le_bytes()
}

/// Each byte times `share / 255`, rounded. One multiplication serves all four.
fn faded(color: Rgba, share: u8) -> Rgba {
    const ONES: u64 = 0x0001_0001_0001_0001;
    const LOW_BYTES: u64 = 0xff * ONES;
    let packed = u64::from(u32::from_le_bytes(color));
    let products = ((packed | packed << 24) & LOW_BYTES) * u64::from(share) + 128 * ONES;
    let quotients = (products + (products >> 8 & LOW_BYTES)) >> 8 & LOW_BYTES;
    ((quotients | quotients >> 24) as u32).to_le_bytes()
}

/// A path as straight lines, in pixels, of which each of its units is a `part`. One that is filled
/// has each of its pieces closed.
fn lines(path: &[Step], part: f32, is_filled: bool) -> Vec<[Point; 2]> {
    let place = |[x, y]: [i16; 2]| point(f32::from(x) * part, f32::from(y) * part);
    let (mut lines, mut start, mut pen) = (Vec::new(), Point::default(), Point::default());
    for step in path {
        let corners = match *step {
            Step::Move(to) => {
                lines.extend(is_filled.then_some([pen, start]).filter(|_| pen != start));
                (start, pen) = (place(to), place(to));
                continue;
            }
            Step::Line(to) => vec![place(to)],
            Step::Quadratic([a, to]) => corners(&[pen, place(a), place(to)]),
            Step::Cubic([a, b, to]) => corners(&[pen, place(a), place(b), place(to)]),
            Step::Close => vec![start],
        };
        for corner in corners {
            lines.push([pen, corner]);
            pen = corner;
        }
    }
    lines.extend(is_filled.then_some([pen, start]));
    lines
}

/// The ends of the lines that stand for a Bézier curve.
fn corners(curve: &[Point]) -> Vec<Point> {
    let bend = |three: &[Point]| {
        let change = (three[2] - three[1]) - (three[1] - three[0]);
        change.x.hypot(change.y)
    };
    // Wang's formula.
    let degree = (curve.len() - 1) as f32;
    let error = degree * (degree - 1.0) / 8.0 * curve.windows(3).map(bend).fold(0.0, f32::max);
    let count = (error / TOLERANCE).sqrt() as u16 + 1;
    (1..=count).map(|index| on_curve(curve, f32::from(index) / f32::from(count))).collect()
}

/// De Casteljau's rule.
fn on_curve(curve: &[Point], t: f32) -> Point {
    let last = curve.len() - 1;
    if last == 0 {
        return curve[0];
    }
    let (a, b) = (on_curve(&curve[..last], t), on_curve(&curve[1..], t));
    point(a.x * (1.0 - t) + b.x * t, a.y * (1.0 - t) + b.y * t)
}

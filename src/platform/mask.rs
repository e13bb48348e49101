//! How much of each pixel a shape covers. In a share, 255 is the whole pixel.

use std::ops::Range;

use ab_glyph_rasterizer::{Point, Rasterizer, point};

/// A box of pixels round a shape, with an empty rim. They are numbered row by row.
pub struct Mask {
    /// The top left one, which may lie outside the picture.
    corner: Point,
    width: usize,
    height: usize,
    /// The first pixel of each run that is equally covered, and its share.
    runs: Vec<(usize, u8)>,
}

impl Mask {
    /// What these lines enclose.
    pub fn inside(lines: &[[Point; 2]]) -> Self {
        let mut mask = Self::round(lines, 0.0);
        let mut rasterizer = Rasterizer::new(mask.width, mask.height);
        for &[from, to] in lines {
            rasterizer.draw_line(from - mask.corner, to - mask.corner);
        }
        let mut last = 0.0;
        rasterizer.for_each_pixel(|pixel, covered| {
            if covered != last {
                mask.runs.push((pixel, share(covered)));
                last = covered;
            }
        });
        mask
    }

    /// What lies within a radius of these lines.
    pub fn near(lines: &[[Point; 2]], radius: f32) -> Self {
        // A pixel is half covered when its centre is on the edge.
        let reach = radius + 0.5;
        let mut mask = Self::round(lines, reach);
        let mut shares = vec![0; mask.width * mask.height];
        let first_centre = mask.corner + point(0.5, 0.5);
        for &[from, to] in lines {
            let (from, line) = (from - first_centre, to - from);
            for y in span(from.y, from.y + line.y, reach) {
                // Only the part of the line that is within reach of this row can cover any of it.
                let x_at = |y: f32| from.x + line.x * ratio(y - from.y, line.y);
                for x in span(x_at(y as f32 - reach), x_at(y as f32 + reach), reach) {
                    let most = &mut shares[y * mask.width + x];
                    if *most < u8::MAX {
                        let gap = distance(x as f32 - from.x, y as f32 - from.y, line);
                        *most = share(reach - gap).max(*most);
                    }
                }
            }
        }
        let mut last = 0;
        for (pixel, &share) in shares.iter().enumerate() {
            if share != last {
                mask.runs.push((pixel, share));
                last = share;
            }
        }
        mask
    }

    /// Gives `visit` the columns, the row and the share of each covered run, within a picture of
    /// this size.
    pub fn for_each_run(
        &self,
        (width, height): (usize, usize),
        mut visit: impl FnMut(Range<usize>, usize, u8),
    ) {
        let column = |x: isize| x.clamp(0, width as isize) as usize;
        for (&(start, share), &(end, _)) in self.runs.iter().zip(self.runs.iter().skip(1)) {
            let x = self.corner.x as isize + (start % self.width) as isize;
            let y = self.corner.y as isize + (start / self.width) as isize;
            if share > 0 && y >= 0 && y < height as isize {
                visit(column(x)..column(x + (end - start) as isize), y as usize, share);
            }
        }
    }

    /// An empty box that holds the lines and a margin.
    fn round(lines: &[[Point; 2]], margin: f32) -> Self {
        let extent = |of: fn(&Point) -> f32| {
            let values = lines.as_flattened().iter().map(of);
            let least = values.clone().reduce(f32::min).unwrap_or(0.0);
            let start = (least - margin).floor() - 1.0;
            (start, (values.fold(least, f32::max) + margin - start) as usize + 2)
        };
        let ((left, width), (top, height)) = (extent(|it| it.x), extent(|it| it.y));
        Self { corner: point(left, top), width, height, runs: Vec::new() }
    }
}

/// The whole numbers between two others, or within reach of them.
fn span(a: f32, b: f32, reach: f32) -> Range<usize> {
    let (least, most) = if a < b { (a, b) } else { (b, a) };
    (least - reach).ceil() as usize..(most + reach).ceil() as usize
}

/// From a point to a line that starts at the origin.
fn distance(x: f32, y: f32, line: Point) -> f32 {
    let along = ratio(x * line.x + y * line.y, line.x * line.x + line.y * line.y);
    let (dx, dy) = (x - line.x * along, y - line.y * along);
    (dx * dx + dy * dy).sqrt()
}

/// A quotient held between 0 and 1, even where the whole is 0.
fn ratio(part: f32, whole: f32) -> f32 {
    let quotient = part / whole;
    if quotient > 1.0 {
        1.0
    } else if quotient > 0.0 {
        quotient
    } else {
        0.0
    }
}

/// The cast holds it between none and all.
fn share(covered: f32) -> u8 {
    (covered * 255.0 + 0.5) as u8
}

//! Triangles for the scene's shapes, in pixels.
//!
//! Edges are smoothed with a fringe one pixel wide that fades out, because the browser's loader
//! offers no multisampling.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::vec2;
use macroquad::models::{Mesh, Vertex};
use macroquad::texture::Texture2D;

use crate::ui::{Color, Point, Rect};

/// A rectangle turned about its centre, whose colour runs from `top` to `bottom`.
pub fn quad(area: Rect, angle: f32, [top, bottom]: [Color; 2], texture: Option<Texture2D>) -> Mesh {
    let (sin, cos) = angle.sin_cos();
    let corner = |(u, v): (f32, f32)| {
        let (x, y) = ((u - 0.5) * area.w, (v - 0.5) * area.h);
        let at = area.centre() + Point::new(x * cos - y * sin, x * sin + y * cos);
        Vertex { uv: vec2(u, v), ..vertex(at, if v == 0.0 { top } else { bottom }) }
    };
    let vertices = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(corner).into();
    Mesh { vertices, indices: vec![0, 1, 2, 0, 2, 3], texture }
}

/// A rounded rectangle with a border: a series of outlines, one inside the other, joined by bands.
pub fn rounded_box(area: Rect, radius: f32, fill: Color, (width, border): (f32, Color)) -> Mesh {
    let radius = radius.min(area.w / 2.0).min(area.h / 2.0);
    let outlines: &[(f32, Color)] = if width > 0.0 {
        &[(-0.5, border.faded(0.0)), (0.5, border), (width - 0.5, border), (width + 0.5, fill)]
    } else {
        &[(-0.5, fill.faded(0.0)), (0.5, fill)]
    };
    let segments = (radius.sqrt() * 2.0).clamp(2.0, 16.0) as u16;
    let mut vertices = Vec::new();
    for &(inset, color) in outlines {
        let points = outline(area.inset(inset, inset), (radius - inset).max(0.0), segments);
        vertices.extend(points.map(|at| vertex(at, color)));
    }

    let count = 4 * (segments + 1);
    let innermost = vertices.len() as u16 - count;
    let bands = (0..innermost).flat_map(|here| {
        let next = here - here % count + (here + 1) % count;
        [here, next, here + count, next, next + count, here + count]
    });
    let middle =
        (innermost + 1..innermost + count - 1).flat_map(|here| [innermost, here, here + 1]);
    Mesh { vertices, indices: bands.chain(middle).collect(), texture: None }
}

/// The points of a rounded rectangle, clockwise from its bottom right corner.
fn outline(area: Rect, radius: f32, segments: u16) -> impl Iterator<Item = Point> {
    let core = area.inset(radius, radius);
    let corners = [
        (core.right(), core.bottom()),
        (core.x, core.bottom()),
        (core.x, core.y),
        (core.right(), core.y),
    ];
    corners.into_iter().zip(0_u8..).flat_map(move |((x, y), quarter)| {
        (0..=segments).map(move |step| {
            let angle = (f32::from(quarter) + f32::from(step) / f32::from(segments)) * FRAC_PI_2;
            Point::new(x + radius * angle.cos(), y + radius * angle.sin())
        })
    })
}

fn vertex(at: Point, Color { rgb: [r, g, b], alpha }: Color) -> Vertex {
    let color = [r, g, b, (alpha * 255.0).round() as u8];
    Vertex { color, ..Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, Default::default()) }
}

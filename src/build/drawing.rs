//! Turns an SVG picture into Rust source: a `Drawing`, as `src/platform/drawing.rs` defines it.

use resvg::tiny_skia::{self, PathSegment, Point, Transform};
use resvg::usvg::{self, FillRule, LineCap, LineJoin, Node, Paint, PaintOrder, SpreadMethod};

use super::Result;

/// A drawing's lengths are whole numbers of these parts of a pixel.
const PARTS: f32 = 16.0;

pub fn source(tree: &usvg::Tree) -> Result<String> {
    let (width, height) = tree.size().to_int_size().dimensions();
    if !width.is_power_of_two() || !height.is_power_of_two() {
        return Err("WebGL 1 makes mipmaps only where width and height are powers of two".into());
    }
    let layers = layers(tree.root(), Transform::identity(), 1.0)?.join(",\n");
    Ok(format!("Drawing {{ width: {width}, height: {height}, layers: &[\n{layers}\n] }}"))
}

/// A group's layers from the bottom up, each with this opacity.
fn layers(group: &usvg::Group, outer: Transform, opacity: f32) -> Result<Vec<String>> {
    let is_cut = group.clip_path().is_some() || group.mask().is_some();
    if is_cut || !group.filters().is_empty() || group.blend_mode() != usvg::BlendMode::Normal {
        return Err("the game draws no clip paths, masks, filters or blend modes".into());
    }
    let to_pixels = outer.pre_concat(group.transform());
    let children = |opacity| -> Result<Vec<String>> {
        let of_child = |child: &Node| match child {
            Node::Group(group) => layers(group, to_pixels, opacity),
            Node::Path(path) => shapes(path, to_pixels, opacity),
            Node::Image(_) | Node::Text(_) => Err("the game draws no images or text".into()),
        };
        Ok(group.children().iter().map(of_child).collect::<Result<Vec<_>>>()?.concat())
    };
    let (opaque, opacity) = (children(1.0)?, opacity * group.opacity().get());
    // Layers that fade together must not show through each other.
    if opacity < 1.0 && opaque.len() > 1 {
        return Ok(vec![format!("Layer::Faded({}, &[{}])", byte(opacity), opaque.join(",\n"))]);
    }
    if opacity < 1.0 { children(opacity) } else { Ok(opaque) }
}

/// A path's fill and its stroke.
fn shapes(path: &usvg::Path, to_pixels: Transform, opacity: f32) -> Result<Vec<String>> {
    let mut shapes = Vec::new();
    if let Some(fill) = path.fill() {
        if fill.rule() == FillRule::EvenOdd {
            return Err("the game has no even-odd fill: draw a hole the other way round".into());
        }
        let paint = paint(fill.paint(), to_pixels, opacity * fill.opacity().get())?;
        shapes.push(format!("Layer::Fill({paint}, {})", steps(path.data(), to_pixels)));
    }
    if let Some(stroke) = path.stroke() {
        let paint = paint(stroke.paint(), to_pixels, opacity * stroke.opacity().get())?;
        shapes.push(match round_pen(path.data(), stroke, to_pixels) {
            Some(width) => {
                format!("Layer::Stroke({paint}, {}, {width})", steps(path.data(), to_pixels))
            }
            None => {
                let outline = outline(path.data(), &stroke.to_tiny_skia(), to_pixels);
                let outline = outline.ok_or("a stroke covers nothing")?;
                format!("Layer::Fill({paint}, {})", steps(&outline, to_pixels))
            }
        });
    }
    if path.paint_order() == PaintOrder::StrokeAndFill {
        shapes.reverse();
    }
    Ok(if path.is_visible() { shapes } else { Vec::new() })
}

/// The width of the round pen that draws this stroke, if one does. A stroke's outline takes
/// several times the bytes of its path.
fn round_pen(path: &tiny_skia::Path, stroke: &usvg::Stroke, to_pixels: Transform) -> Option<i16> {
    let starts = path.segments().filter(|it| matches!(it, PathSegment::MoveTo(_))).count();
    let is_closed = starts == path.segments().filter(|&it| it == PathSegment::Close).count();
    let has_round_ends = is_closed || stroke.linecap() == LineCap::Round;
    let is_round = has_round_ends && stroke.linejoin() == LineJoin::Round;
    let Transform { sx, kx, ky, sy, .. } = to_pixels;
    let is_even = (sx.hypot(ky) - kx.hypot(sy)).abs() + (sx * kx + ky * sy).abs() < 1e-3;
    let width = stroke.width().get() * sx.hypot(ky);
    (is_round && is_even && stroke.dasharray().is_none() && width >= 1.0).then(|| parts(width))
}

fn outline(
    path: &tiny_skia::Path,
    stroke: &tiny_skia::Stroke,
    to_pixels: Transform,
) -> Option<tiny_skia::Path> {
    let scale = tiny_skia::PathStroker::compute_resolution_scale(&to_pixels);
    match &stroke.dash {
        Some(dash) => path.dash(dash, scale)?.stroke(stroke, scale),
        None => path.stroke(stroke, scale),
    }
}

fn steps(path: &tiny_skia::Path, to_pixels: Transform) -> String {
    let at = |mut point: Point| {
        to_pixels.map_point(&mut point);
        [point.x, point.y].map(parts)
    };
    let step = |segment| match segment {
        PathSegment::MoveTo(to) => format!("Step::Move({:?})", at(to)),
        PathSegment::LineTo(to) => format!("Step::Line({:?})", at(to)),
        PathSegment::QuadTo(a, to) => format!("Step::Quadratic({:?})", [a, to].map(at)),
        PathSegment::CubicTo(a, b, to) => format!("Step::Cubic({:?})", [a, b, to].map(at)),
        PathSegment::Close => "Step::Close".to_owned(),
    };
    format!("&[{}]", Vec::from_iter(path.segments().map(step)).join(", "))
}

fn paint(paint: &Paint, to_pixels: Transform, opacity: f32) -> Result<String> {
    let rgba = |usvg::Color { red, green, blue }, opacity| [red, green, blue, byte(opacity)];
    // `axes` leads from where the gradient has a length of 1 and starts at the origin.
    let (kind, gradient, axes): (_, &usvg::BaseGradient, _) = match paint {
        Paint::Color(color) => return Ok(format!("Paint::Plain({:?})", rgba(*color, opacity))),
        Paint::LinearGradient(it) => {
            let (dx, dy) = (it.x2() - it.x1(), it.y2() - it.y1());
            ("Linear", it, Transform::from_row(dx, dy, -dy, dx, it.x1(), it.y1()))
        }
        Paint::RadialGradient(it) if (it.fx(), it.fy()) == (it.cx(), it.cy()) => {
            let radius = it.r().get();
            ("Radial", it, Transform::from_row(radius, 0.0, 0.0, radius, it.cx(), it.cy()))
        }
        _ => return Err("the game draws no patterns, and no gradient with a focus".into()),
    };
    if gradient.spread_method() != SpreadMethod::Pad {
        return Err("the game draws no gradient that repeats".into());
    }
    let inverse = to_pixels.pre_concat(gradient.transform()).pre_concat(axes).invert();
    let Transform { sx, kx, ky, sy, tx, ty } = inverse.ok_or("a gradient has no length")?;
    let stop =
        |it: &usvg::Stop| (it.offset().get(), rgba(it.color(), opacity * it.opacity().get()));
    let stops = Vec::from_iter(gradient.stops().iter().map(stop));
    let matrix = [[sx, kx, tx], [ky, sy, ty]];
    Ok(format!("Paint::{kind}(&Gradient {{ matrix: {matrix:?}, stops: &{stops:?} }})"))
}

fn parts(pixels: f32) -> i16 {
    (pixels * PARTS).round() as i16
}

fn byte(opacity: f32) -> u8 {
    (opacity * 255.0).round() as u8
}

//! Users' text, and the renderer. The ignored tests need fonts or a display: `.ci/window-test` runs them.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc;

use hex_chase::platform::{Renderer, SystemFonts};
use hex_chase::ui::font::{self, Font, Picture, Typesetter};
use hex_chase::ui::{Color, Rect, Scene, Shape};
use macroquad::texture::get_screen_data;

const FONT: Font = Font::regular(24.0);
/// Unicode promises never to assign this character.
const IN_NO_FONT: &str = "\u{fdd0}";

fn paint(text: &str) -> Picture {
    FONT.paint(text, [255; 3])
}

fn has_ink(picture: &Picture) -> bool {
    picture.pixels.iter().any(|pixel| pixel[3] > 128)
}

fn has_color(picture: &Picture) -> bool {
    picture.pixels.iter().any(|&[r, _, b, _]| r.abs_diff(b) > 60)
}

/// The pixels of the first columns.
fn left_part(picture: &Picture, columns: usize) -> Vec<&[[u8; 4]]> {
    picture.pixels.chunks(picture.width).map(|row| &row[..columns]).collect()
}

fn assert_withstands_hostile_text() {
    let texts = [
        String::new(),
        "W".repeat(4000),
        "伟".repeat(4000),
        "\u{fdfd}".repeat(4000),
        "👨\u{200d}".repeat(2000),
        format!("e{}", "\u{301}".repeat(4000)),
        ('\0'..='\u{a0}').collect(),
        "محمد\nabc\u{2029}שלום\u{1c}d\r\n".to_owned(),
        "\u{202e}abc\u{2067}".repeat(200),
        "\u{200d}".to_owned(),
        ('\0'..=char::MAX).step_by(271).collect(),
    ];
    for text in &texts {
        for font in [Font::regular(0.0), Font::regular(0.01), FONT, Font::bold(90.0)] {
            assert!((0.0..f32::INFINITY).contains(&font.width(text)));
            let (picture, coverage) = (font.paint(text, [255; 3]), font.rasterize(text));
            for (width, height) in
                [(picture.width, picture.height), (coverage.width, coverage.height)]
            {
                assert!((1..=4096).contains(&width) && (1..=136).contains(&height));
            }
        }
    }
}

/// Counts the lines that it measures, and finds each character half as wide as it is high.
struct Counter(Rc<Cell<usize>>);

impl Typesetter for Counter {
    fn width(&mut self, text: &str, _: bool) -> f32 {
        self.0.set(self.0.get() + 1);
        text.chars().count() as f32 / 2.0
    }

    fn draw(&mut self, _: &str, _: Font, _: [u8; 3], _: (f32, f32), _: &mut Picture) {}
}

#[test]
fn the_system_measures_only_uncovered_lines_and_each_once() {
    let (covered, asked) = (FONT.width("你的回合 Go"), Rc::new(Cell::new(0)));
    assert_eq!((FONT.uses_system("Иван"), FONT.width("Иван")), (false, 96.0));

    font::install(Counter(asked.clone()));
    assert_eq!((FONT.uses_system("你的回合 Go"), FONT.width("你的回合 Go")), (false, covered));
    assert_eq!(asked.get(), 0);
    assert_eq!((FONT.uses_system("Иван"), FONT.width("Иван")), (true, 48.0));
    assert_eq!((FONT.scaled(2.0).width("Иван"), asked.get()), (96.0, 1));

    // What is remembered is bounded, so the first line is forgotten at last.
    (0..10_000).for_each(|number| _ = FONT.width(&format!("И{number}")));
    FONT.width("Иван");
    assert_eq!(asked.get(), 10_002);
}

#[test]
fn with_no_fonts_on_the_machine_only_the_unknown_characters_are_boxes() {
    font::install(SystemFonts::none());
    assert!(has_ink(&paint("龘")) && has_ink(&paint("👍")));
    assert_eq!(paint("龘"), paint(IN_NO_FONT));
    assert_ne!(paint("你龘"), paint("的龘"));
    assert_withstands_hostile_text();
}

#[test]
#[ignore = "needs fonts: run .ci/window-test"]
fn each_script_is_drawn_in_its_own_glyphs() {
    font::install(SystemFonts::default());
    for font in [FONT, Font::bold(24.0)] {
        let texts = [IN_NO_FONT, "张", "伟", "龘", "ő", "И", "م", "ह", "한", "글", "👍", "👍🏽"];
        let pictures = texts.map(|text| font.paint(text, [255; 3]));
        for (at, picture) in pictures.iter().enumerate() {
            assert!(has_ink(picture) && !pictures[..at].contains(picture), "{}", texts[at]);
        }
    }
    assert_withstands_hostile_text();
}

#[test]
#[ignore = "needs fonts: run .ci/window-test"]
fn marks_and_emoji_are_joined_and_arabic_runs_from_the_right() {
    font::install(SystemFonts::default());
    assert_eq!(paint("Иe\u{301}"), paint("Иé"));
    for emoji in ["😀", "👍🏽", "👨\u{200d}👩\u{200d}👧", "❤\u{fe0f}", "🇨🇳"] {
        assert_eq!(FONT.width(emoji), FONT.width("👍"), "{emoji}");
    }
    assert!(["😀", "👍🏽", "❤\u{fe0f}"].iter().all(|emoji| has_color(&paint(emoji))));
    assert!(!has_color(&paint("伟1")));

    let apart: String = "محمد".chars().flat_map(|letter| [letter, '\u{200c}']).collect();
    assert!(FONT.width("محمد") < FONT.width(&apart));
    // Neither letter joins the next, and the last is on the left.
    assert_eq!(left_part(&paint("اد"), 10), left_part(&paint("د"), 10));
    // The words after a name stay after it.
    assert_eq!(left_part(&paint("محمد wins"), 30), left_part(&paint("محمد"), 30));
}

const SIDE: usize = 200;

/// Draws a scene in a window at a device scale of 2. Returns the pixels from the bottom row up.
fn photograph(scene: Scene) -> Vec<[u8; 4]> {
    let mut conf = Renderer::conf(Default::default());
    (conf.miniquad_conf.window_width, conf.miniquad_conf.window_height) = (SIDE as _, SIDE as _);
    let (camera, pixels) = mpsc::channel();
    macroquad::Window::from_config(conf, async move {
        let mut renderer = Renderer::new();
        renderer.draw(&scene, 2.0);
        camera.send(get_screen_data().get_image_data().to_vec()).unwrap();
    });
    pixels.recv().unwrap()
}

/// miniquad opens only one window in a process.
#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn shapes_are_cut_to_the_clip_and_an_emoji_is_not_tinted() {
    let [red, green, blue] = [0xff0000, 0x00ff00, 0x0000ff].map(Color::hex);
    let fill = |area, color| Shape::Gradient { area, top: color, bottom: color };
    let all = Rect::new(0.0, 0.0, 80.0, 80.0);
    let mut shapes = vec![fill(all, red), Shape::Clip(Some(Rect::new(4.0, 8.0, 20.0, 12.0)))];
    // More than the buffers hold.
    shapes.extend(vec![fill(Rect::new(0.0, 0.0, 1.0, 1.0), blue); 5000]);
    shapes.extend([
        fill(all, green),
        Shape::Clip(Some(Rect::new(72.0, -1e9, 1e9, 2e9))),
        fill(all, green),
        Shape::Clip(Some(Rect::new(40.0, 40.0, -10.0, 10.0))),
        fill(all, blue),
        Shape::Clip(None),
        fill(Rect::new(0.0, 40.0, 80.0, 40.0), blue),
        Shape::Text {
            text: "👍".to_owned(),
            area: Rect::new(10.0, 50.0, 20.0, 20.0),
            font: Font::regular(20.0),
            color: blue,
        },
    ]);

    font::install(SystemFonts::default());
    let pixels = photograph(Scene { zoom: 1.25, shapes });
    let (lower, upper) = pixels.split_at(SIDE * SIDE / 2);
    for (y, row) in upper.chunks(SIDE).rev().enumerate() {
        for (x, pixel) in row.iter().enumerate() {
            let is_inside = (10..60).contains(&x) && (20..50).contains(&y) || x >= 180;
            assert_eq!(pixel[..3], if is_inside { green.rgb } else { red.rgb }, "at {x}, {y}");
        }
    }
    assert_eq!(lower[0][..3], blue.rgb);
    assert!(lower.iter().any(|&[r, g, b, _]| r > 200 && g > 150 && b < 100), "no yellow thumb");
}

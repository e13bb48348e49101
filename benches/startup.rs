//! Times the game's own start-up work: all but opening the window and handing pixels to it.

use std::collections::HashSet;
use std::hint::black_box;
use std::rc::Rc;
use std::time::Instant;

use hex_chase::chase::Seeds;
use hex_chase::platform::{ConfigFolder, art, utc};
use hex_chase::screens::{App, Launch};
use hex_chase::store::Memory;
use hex_chase::ui::{Host, Input, Language, Shape};

/// Pixels for each point, as on a dense screen.
const SCALE: f32 = 2.0;

/// Each step runs once, because a start is cold.
fn main() {
    let began = Instant::now();
    let seeds = timed("seeds", Seeds::embedded);
    let launch = || Launch {
        game: Default::default(),
        seeds,
        store: Rc::new(ConfigFolder::of_user()),
        tab: Rc::new(Memory::default()),
        system_language: Language::Chinese,
        language: None,
        difficulty: None,
        play: None,
        pack: Default::default(),
        site: String::new(),
        server: None,
        utc: utc(),
        utc_offset: 0,
        worker: hex_chase::class::Worker::BUILT_IN,
        stopwatch: || 0.0,
        entropy: 0,
    };
    let mut app = timed("profile", || App::new(launch()));
    let (width, height, host) = (960.0, 680.0, Host::default());
    let input = Input { now: 0.0, utc: utc(), width, height, host, events: vec![] };
    let shapes = timed("layout", || app.frame(&input).scene.shapes);
    timed("font", || {
        for shape in &shapes {
            if let Shape::Text { text, font, .. } = shape {
                black_box(font.scaled(SCALE).rasterize(text));
            }
        }
    });
    timed("art", || {
        let mut seen = HashSet::new();
        for shape in &shapes {
            if let Shape::Sprite { sprite, .. } = *shape
                && seen.insert(sprite)
            {
                black_box(art::picture(sprite));
            }
        }
        art::icon()
    });
    report("in all", began);
}

fn timed<T>(step: &str, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = black_box(work());
    report(step, began);
    result
}

fn report(step: &str, began: Instant) {
    println!("{step:>9} {:6.2} ms", began.elapsed().as_secs_f64() * 1000.0);
}

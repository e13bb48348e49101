//! The game in a web page: macroquad's loop, which the scripts in `assets/web` turn once for each
//! [`Input`].
//!
//! The scripts listen in macroquad's place, as its listeners take Cmd+R for `R`, swallow every
//! paste, and know no input method or screen reader. They turn the loop within the player's click,
//! because only then does a browser raise a keyboard or open a file.

use std::rc::Rc;

use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::miniquad::window::screen_size;
use macroquad::window::next_frame;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::canvas_text::CanvasText;
use super::jobs::WORKER;
use super::messages::{message_bytes, send_reply, take_fonts};
use super::renderer::Renderer;
use super::{entropy, sound, utc};
use crate::chase::Seeds;
use crate::pack::Pack;
use crate::screens::{App, Game, Launch};
use crate::store::{Store, StoreRefused};
use crate::ui::{Frame, Handover, Input, Language, Scene, font};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn play_sound(samples: *const f32, count: usize, rate: u32);
    /// Makes a stored item the message. Both return an outcome.
    fn load_item(is_of_tab: bool, name: *const u8, name_length: usize) -> u32;
    fn store_item(
        is_of_tab: bool,
        name: *const u8,
        name_length: usize,
        text: *const u8,
        length: usize,
    ) -> u32;
}

// The outcomes of `assets/web/storage.js`.
const DONE: u32 = 0;
const ABSENT: u32 = 1;
const FULL: u32 = 2;
const DENIED: u32 = 3;

/// The browser's `sessionStorage` or its `localStorage`. Each replaces an item whole or not at all.
struct WebStorage {
    is_of_tab: bool,
}

impl Store for WebStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreRefused> {
        // SAFETY: the page reads just these bytes, before it returns.
        match unsafe { load_item(self.is_of_tab, name.as_ptr(), name.len()) } {
            DONE => Ok(Some(message_bytes())),
            ABSENT => Ok(None),
            outcome => Err(refusal(outcome)),
        }
    }

    fn write(&self, name: &str, content: &[u8]) -> Result<(), StoreRefused> {
        // SAFETY: the page reads just these bytes, before it returns.
        let outcome = unsafe {
            store_item(self.is_of_tab, name.as_ptr(), name.len(), content.as_ptr(), content.len())
        };
        if outcome == DONE { Ok(()) } else { Err(refusal(outcome)) }
    }
}

fn refusal(outcome: u32) -> StoreRefused {
    match outcome {
        FULL => StoreRefused::Full,
        DENIED => StoreRefused::Denied,
        _ => StoreRefused::Failed,
    }
}

/// The page's first message.
#[derive(Deserialize)]
struct Setup {
    locale: String,
    /// The address up to its query, or the one that the site was built with.
    site: String,
    /// The page's own folder, or the server that the site was built with.
    server: String,
    pack: Option<Pack>,
    utc_offset: i32,
}

/// Where the player is, as the page opens or the other game's program hands over.
#[derive(Deserialize)]
struct Visit {
    query: String,
    bookmark: Option<String>,
    handover: Option<Handover>,
}

/// The page's message for each turn of the loop.
#[derive(Deserialize)]
struct Turn {
    visit: Option<Visit>,
    input: Input,
}

/// Hands the chase to the page. The linker then leaves out the code of Planes.
pub fn run_chase() {
    run(App::chase_only, Seeds::embedded());
}

pub fn run_planes() {
    run(App::without_chase, None);
}

/// It returns at once, and leaves the loop to the page.
fn run(make_app: fn(Launch) -> App, seeds: Option<Seeds>) {
    let Setup { locale, site, server, pack, utc_offset } = message();
    font::install(CanvasText);
    let app = make_app(Launch {
        game: Game::default(),
        seeds,
        store: Rc::new(WebStorage { is_of_tab: false }),
        tab: Rc::new(WebStorage { is_of_tab: true }),
        system_language: Language::of_locale(Some(&locale)),
        language: None,
        difficulty: None,
        play: None,
        pack: pack.unwrap_or_default(),
        worker: WORKER,
        site,
        server: Some(server),
        utc: utc(),
        utc_offset,
        stopwatch: utc,
        entropy: entropy(),
    });
    macroquad::Window::from_config(Renderer::conf(canvas_conf()), play(app));
}

/// The page sizes the canvas itself. The default settings would only add an icon to the download.
fn canvas_conf() -> Conf {
    Conf {
        window_title: String::new(),
        window_width: 0,
        window_height: 0,
        high_dpi: false,
        fullscreen: false,
        sample_count: 1,
        window_resizable: true,
        icon: None,
        platform: Platform::default(),
    }
}

async fn play(mut app: App) {
    let mut renderer = Renderer::new();
    let mut scene = Scene { zoom: 1.0, shapes: Vec::new() };
    loop {
        let input = take_input(&mut app);
        let frame = app.frame(&input);
        answer(&frame);
        // A screen of the other game is blank here, so the last one stays until that game has come.
        if frame.handover.is_none() {
            scene = frame.scene;
        }
        renderer.draw(&scene, screen_size().0 / input.width);
        next_frame().await;
    }
}

/// Reads the page's [`Turn`], goes where it says, and takes the fonts if they have come.
fn take_input(app: &mut App) -> Input {
    let Turn { visit, input } = message();
    take_fonts();
    if let Some(Visit { query, bookmark, handover }) = visit {
        if let Some(handover) = &handover {
            app.take_over(handover);
        }
        app.visit(&query, bookmark.as_deref());
    }
    input
}

/// Gives the page all of a frame but its scene.
fn answer(frame: &Frame) {
    if let Some(samples) = frame.cue.map(sound::samples) {
        // SAFETY: the page reads just these samples, before it returns.
        unsafe { play_sound(samples.as_ptr(), samples.len(), sound::RATE) };
    }
    send_reply(&serde_json::to_vec(frame).expect("a frame is plain data"));
}

fn message<T: DeserializeOwned>() -> T {
    serde_json::from_slice(&message_bytes()).expect("the page's scripts are built with the game")
}

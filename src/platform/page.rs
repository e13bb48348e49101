//! The game in a web page. The page's scripts, in `assets/web`, own the input, the clock and the
//! pace: they send each [`Input`] as JSON, and draw only when the reply says that the scene changed.
//!
//! miniquad's own listeners are not used. They take Cmd+R for `R`, lose a cancelled touch, swallow
//! every paste, and never notice a change of scale.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{self, EventHandler, window};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::canvas_text::CanvasText;
use super::renderer::Renderer;
use super::{entropy, sound, utc};
use crate::chase::Seeds;
use crate::pack::Pack;
use crate::screens::{App, Game, Launch};
use crate::store::{Store, StoreRefused};
use crate::ui::font::{self, Subset};
use crate::ui::{Frame, Handover, Input, Language, Scene};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The bytes in the message that the page has ready.
    safe fn message_length() -> usize;
    fn copy_message(into: *mut u8);
    fn reply(json: *const u8, length: usize);
    fn play(samples: *const f32, count: usize, rate: u32);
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

#[derive(Serialize)]
struct Reply<'a> {
    /// Whether the scene differs from that of the last reply.
    changed: bool,
    frame: &'a Frame,
}

struct Running {
    app: App,
    /// The latest scene, and the page's width in points at the time.
    shown: Option<(Scene, f32)>,
}

thread_local! {
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
}

/// Hands the chase to the page. The linker then leaves out the code and the glyphs of Planes.
pub fn run_chase() {
    run(App::chase_only, Subset::CHASE, Seeds::embedded());
}

pub fn run_planes() {
    run(App::planes_only, Subset::PLANES, None);
}

/// It returns at once. Each of miniquad's frames then draws the latest scene.
fn run(make_app: fn(Launch) -> App, fonts: Subset, seeds: Option<Seeds>) {
    let Setup { locale, site, server, pack, utc_offset } = message();
    fonts.choose();
    font::install(CanvasText::default());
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
        site,
        server: Some(server),
        utc: utc(),
        utc_offset,
        stopwatch: utc,
        entropy: entropy(),
    });
    RUNNING.set(Some(Running { app, shown: None }));
    // Not through macroquad, whose font, image decoders and widgets would all be downloaded.
    let conf = Conf { icon: None, ..Default::default() };
    miniquad::start(conf, || Box::new(Painter(Renderer::new())));
}

struct Painter(Renderer);

impl EventHandler for Painter {
    fn update(&mut self) {}

    fn draw(&mut self) {
        RUNNING.with_borrow(|running| {
            if let Some(Running { shown: Some((scene, width)), .. }) = running {
                self.0.draw(scene, window::screen_size().0 / width);
            }
        });
    }
}

/// Goes to the [`Visit`] that the page has ready.
#[unsafe(no_mangle)]
extern "C" fn visit() {
    let Visit { query, bookmark, handover } = message();
    RUNNING.with_borrow_mut(|running| {
        let Some(Running { app, shown }) = running else { return };
        if let Some(handover) = &handover {
            app.take_over(handover);
        }
        app.visit(&query, bookmark.as_deref());
        // The other game has drawn on the canvas since.
        *shown = None;
    });
}

/// Answers the [`Input`] that the page has ready.
#[unsafe(no_mangle)]
extern "C" fn update() {
    let input: Input = message();
    RUNNING.with_borrow_mut(|running| {
        let Some(Running { app, shown }) = running else { return };
        let frame = app.frame(&input);
        if let Some(samples) = frame.cue.map(sound::samples) {
            // SAFETY: the page reads just these samples, before it returns.
            unsafe { play(samples.as_ptr(), samples.len(), sound::RATE) };
        }
        let changed = shown.as_ref().is_none_or(|(scene, _)| *scene != frame.scene);
        let json = serde_json::to_vec(&Reply { changed, frame: &frame });
        let json = json.expect("a frame is plain data");
        // SAFETY: the page reads just these bytes, before it returns.
        unsafe { reply(json.as_ptr(), json.len()) };
        *shown = Some((frame.scene, input.width));
    });
}

fn message<T: DeserializeOwned>() -> T {
    serde_json::from_slice(&message_bytes()).expect("the page's scripts are built with the game")
}

fn message_bytes() -> Vec<u8> {
    let mut bytes = vec![0; message_length()];
    // SAFETY: the page writes as many bytes as it has just stated.
    unsafe { copy_message(bytes.as_mut_ptr()) };
    bytes
}

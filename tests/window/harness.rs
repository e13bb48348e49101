//! A real window and its windowless twin.

use std::process::{Child, Command};
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use hex_chase::chase::Outcome;
use hex_chase::screens::Launch;
use hex_chase::screens::art;
use hex_chase::ui::{Key, Point, Shape};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, Rectangle, SubwindowMode};

use crate::server::Server;
use crate::support::{Game, way_to};

/// How long the window gets to catch up. It bounds a failure, and is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(30);
/// Longer than a button ignores clicks, as it comes in or after it has fired.
pub const PAUSE: Duration = Duration::from_millis(800);

pub struct Window {
    pub process: Child,
    pub id: String,
    pub twin: Game,
    pub home: Rc<TempDir>,
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn run(program: &str, args: &[&str]) -> Vec<u8> {
    let output = Command::new(program)
        .args(args)
        .output()
        .unwrap_or_else(|fault| panic!("{program}: {fault}"));
    assert!(output.status.success(), "{program} {args:?}: {output:?}");
    output.stdout
}

#[track_caller]
pub fn eventually(what: &str, mut is_there: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_there() {
        assert!(Instant::now() < deadline, "{what} never came");
        sleep(Duration::from_millis(100));
    }
}

impl Window {
    pub fn open(args: &[&str], twin: Launch) -> Self {
        Self::open_in(Rc::new(tempfile::tempdir().unwrap()), args, twin)
    }

    /// `home` takes the settings. ALSA has no device, unless `alsa.conf` there describes one.
    pub fn open_in(home: Rc<TempDir>, args: &[&str], twin: Launch) -> Self {
        Self::open_with(home, &[], args, twin)
    }

    /// The same, with more in its environment.
    pub fn open_with(
        home: Rc<TempDir>,
        vars: &[(&str, &str)],
        args: &[&str],
        twin: Launch,
    ) -> Self {
        let mut game = Command::new(env!("CARGO_BIN_EXE_hex-chase"));
        game.envs(vars.iter().copied()).args(args);
        Self::of_command(game, home, twin)
    }

    /// The same for any build of the game.
    pub fn of_command(mut game: Command, home: Rc<TempDir>, twin: Launch) -> Self {
        game.env("XDG_CONFIG_HOME", home.path())
            .env("ALSA_CONFIG_PATH", home.path().join("alsa.conf"));
        let process = game.current_dir("/").spawn().unwrap();
        let mut window = Self { process, id: String::new(), twin: Game::new(twin), home };
        let search = ["60", "xdotool", "search", "--sync", "--onlyvisible", "--name", "Hex Chase"];
        window.id = String::from_utf8(run("timeout", &search)).unwrap().trim().to_owned();
        window.expect(&[]);
        run("xdotool", &["windowfocus", "--sync", &window.id]);
        window
    }

    pub fn click_at(&mut self, at: Point, times: &str) {
        let [x, y] = [at.x, at.y].map(|value| value.round().to_string());
        run(
            "xdotool",
            &[
                "mousemove",
                "--window",
                &self.id,
                &x,
                &y,
                "click",
                "--repeat",
                times,
                "--delay",
                "1",
                "1",
            ],
        );
        self.twin.click_at(at);
        self.twin.settle();
    }

    /// A double click, which must count as one.
    pub fn click(&mut self, text: &str) {
        sleep(PAUSE);
        self.click_at(self.twin.find(text), "2");
        sleep(PAUSE);
    }

    pub fn press(&mut self, name: &str, key: Key) {
        run("xdotool", &["key", name]);
        self.twin.press(key);
    }

    pub fn keys(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.press(&letter.to_string(), Key::Letter(letter)));
    }

    /// Clicks the way to an outcome, faster than the figures slide, and waits for its card.
    pub fn finish(&mut self, outcome: Outcome) {
        for cell in way_to(self.twin.play(), outcome).unwrap() {
            self.click_at(self.twin.tile(cell).centre(), "1");
        }
        self.expect(&[]);
    }

    /// Asks the window to close, as its button does, and waits for the game to end well.
    pub fn close(&mut self) {
        let server = Server::connect();
        let close = [server.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        server.send(self.number(), self.number(), "WM_PROTOCOLS", close);
        eventually("the end of the game", || self.process.try_wait().unwrap().is_some());
        assert!(self.process.wait().unwrap().success());
    }

    /// Where a point of the window lies on the screen.
    pub fn on_screen(&self, at: Point) -> Point {
        let Server { connection, root } = Server::connect();
        let corner = connection.translate_coordinates(self.number(), root, 0, 0).unwrap();
        let corner = corner.reply().unwrap();
        at + Point::new(corner.dst_x.into(), corner.dst_y.into())
    }

    pub fn number(&self) -> u32 {
        self.id.parse().unwrap()
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        run(
            "xdotool",
            &["windowsize", "--sync", &self.id, &width.to_string(), &height.to_string()],
        );
        self.twin.size = (width, height);
        self.twin.settle();
    }

    /// Waits until the window shows all that the twin does, which must include these words.
    #[track_caller]
    pub fn expect(&self, words: &[&str]) {
        self.twin.assert_shows(words);
        let deadline = Instant::now() + PATIENCE;
        while let Some(missing) = self.first_difference() {
            assert!(Instant::now() < deadline, "the window does not show {missing}");
            sleep(Duration::from_millis(100));
        }
    }

    /// Waits for a second with no frame. It blacks the window out, which any frame would undo.
    pub fn expect_rest(&self) {
        let (x, id) = (Server::connect().connection, self.number());
        let pen = x.generate_id().unwrap();
        let over_all = CreateGCAux::new().subwindow_mode(SubwindowMode::INCLUDE_INFERIORS);
        x.create_gc(pen, id, &over_all).unwrap();
        eventually("a second with no frame", || {
            let all = Rectangle { x: 0, y: 0, width: 960, height: 680 };
            x.poly_fill_rectangle(id, pen, &[all]).unwrap().check().unwrap();
            sleep(Duration::from_secs(1));
            self.first_difference().is_some()
        });
    }

    fn first_difference(&self) -> Option<String> {
        let screenshot = run("import", &["-window", &self.id, "-depth", "8", "rgb:-"]);
        let width = self.twin.size.0 as usize;
        let has = |x: usize, y: usize, rgb: [u8; 3]| {
            let pixel =
                screenshot.get(3 * (y * width + x)..).and_then(|rest| rest.first_chunk::<3>());
            pixel.is_some_and(|pixel| {
                (0..3).all(|channel| pixel[channel].abs_diff(rgb[channel]) < 48)
            })
        };
        let mut clip = None;
        for shape in &self.twin.frame.scene.shapes {
            if let Shape::Clip(area) = shape {
                clip = area.map(|area| area.inset(1.0, 1.0));
            }
            let Shape::Text { text, area, font, color } = shape else { continue };
            // `tests/drawing.rs` looks at text in the system's fonts.
            if font.uses_system(text) {
                continue;
            }
            let (line, (left, top)) = (font.rasterize(text), font.corner(area.x, area.centre().y));
            let agrees = |(at, &value): (usize, &u8)| {
                let (x, y) = (left + (at % line.width) as i32, top + (at / line.width) as i32);
                let pixel = Point::new(x as f32, y as f32);
                let (x, y) = (x as usize, y as usize);
                match value {
                    _ if clip.is_some_and(|clip| !clip.contains(pixel)) => true,
                    230.. => has(x, y, color.rgb),
                    0 if area.contains(pixel) => !has(x, y, color.rgb),
                    _ => true,
                }
            };
            if !line.values.iter().enumerate().all(agrees) {
                return Some(format!("{text:?}"));
            }
        }
        // The thief's hood and the guard's coat, wherever they stand upright and at their full size.
        let side = 0.82 * self.twin.sprites(art::TILE).first()?.w;
        let figures = [
            (art::THIEF, (0.06, -0.31), [0x3f, 0xd6, 0xc0]),
            (art::SLEEPY_GUARD, (-0.13, 0.08), [0xf0, 0x8a, 0x5d]),
            (art::GUARD, (-0.15, 0.12), [0xe2, 0x54, 0x3e]),
            (art::STERN_GUARD, (-0.09, 0.105), [0xd6, 0x3c, 0x34]),
        ];
        figures.into_iter().find_map(|(sprite, (dx, dy), rgb)| {
            let (area, is_mirrored) = self.twin.figure(sprite)?;
            let at = area.centre() + Point::new(if is_mirrored { -dx } else { dx }, dy) * side;
            let (x, y) = (at.x as usize, at.y as usize);
            let is_there = (x - 1..=x + 1).any(|x| (y - 1..=y + 1).any(|y| has(x, y, rgb)));
            ((area.w - side).abs() < 0.01 && !is_there).then(|| format!("the {sprite:?}"))
        })
    }
}

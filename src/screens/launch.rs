//! What a host tells the game as it opens.

use std::rc::Rc;

use crate::chase::{Difficulty, Play, Seeds};
use crate::class::Worker;
use crate::language::Language;
use crate::link::Game;
use crate::pack::Pack;
use crate::store::Store;
use crate::ui::{Context, Host, Input};

pub struct Launch {
    pub game: Game,
    /// Where random rounds come from. Without any they are generated live.
    pub seeds: Option<Seeds>,
    /// Where settings and records are kept.
    pub store: Rc<dyn Store>,
    /// The same for what lasts only as long as the tab or the window.
    pub tab: Rc<dyn Store>,
    /// For a player who has chosen none.
    pub system_language: Language,
    /// These two stand in for the remembered ones, and do not replace them.
    pub language: Option<Language>,
    pub difficulty: Option<Difficulty>,
    /// A round to open straight into.
    pub play: Option<Play>,
    /// If this has any rounds, it joins the player's packs and the game opens on it.
    pub pack: Pack,
    pub worker: Worker,
    /// What shared links begin with. On the desktop it may be empty, and a setting overrules it.
    pub site: String,
    /// The server of Planes, as `https://example.org/`.
    pub server: Option<String>,
    /// Seconds since 1970.
    pub utc: f64,
    /// As [`Host::utc_offset`].
    pub utc_offset: i32,
    /// Seconds on a clock that runs during a frame too. Long work is shared out among frames by it.
    pub stopwatch: fn() -> f64,
    /// Any number that differs from one launch to the next.
    pub entropy: u64,
}

impl Launch {
    /// Returns what is known before the first frame, which is the time.
    pub(super) fn input(&self) -> Input {
        let host = Host { utc_offset: self.utc_offset, ..Host::default() };
        Input { utc: self.utc, host, ..Input::default() }
    }

    pub(super) fn context(&self) -> Context {
        let input = self.input();
        Context::new(&input, input.host, self.system_language)
    }
}

//! The game on a desktop: reads its arguments and opens the window.

use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use hex_chase::chase::{Catalogue, Difficulty, Round, Seeds, generate, moves};
use hex_chase::class::Worker;
use hex_chase::pack::Pack;
use hex_chase::platform;
use hex_chase::screens::{self, App, Game, Launch};
use hex_chase::store::{Everything, Memory};
use hex_chase::ui::Language;

/// From `HEX_CHASE_URL` at build time, or empty.
const SITE: &str = env!("SITE_ADDRESS");

/// Hex Chase (六边形追击): lure the guard away and lead the thief to the gate.
#[derive(Parser)]
#[command(name = "hex-chase", version, after_help = about_links())]
struct Args {
    /// chase, or planes for the second game (炸飞机)
    #[arg(long, value_name = "G", default_value = "chase")]
    game: Game,
    /// Open straight into the round of this seed, 0 to 4294967295
    #[arg(long, value_name = "N", group = "round", value_parser = hex_chase::seed::parse, allow_hyphen_values = true)]
    seed: Option<u32>,
    /// easy, normal or hard [default: easy with --seed, else the last one chosen]
    #[arg(long, value_name = "D")]
    difficulty: Option<Difficulty>,
    /// Open straight into the round of this map code
    #[arg(long, value_name = "CODE", group = "round", conflicts_with = "difficulty", value_parser = mapped)]
    map: Option<Round>,
    /// Make these moves in that round first, as keys: w e a d z x
    #[arg(long, value_name = "KEYS", requires = "round")]
    moves: Option<String>,
    /// Add this pack to the game and open it: a list or a table of map codes and links, or a pack's link
    #[arg(long, value_name = "FILE", conflicts_with = "round")]
    pack: Option<PathBuf>,
    /// Play Planes online on this server, such as https://example.org/
    #[arg(long, value_name = "URL", value_parser = hex_chase::link::server::parse)]
    server: Option<String>,
    /// zh or en [default: the last one chosen, else the system's]
    #[arg(long, value_name = "L")]
    lang: Option<Language>,
    /// Deal random rounds from this file, made by `tools generate` [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    catalogue: Option<PathBuf>,
    /// Write all settings, records and unfinished games to a new file, and open no window
    #[arg(long, value_name = "FILE", exclusive = true)]
    export: Option<PathBuf>,
    /// Merge such a file, a pack or pupils' results into what is stored here, and open no window
    #[arg(long, value_name = "FILE", exclusive = true)]
    import: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Args { game, seed, difficulty, map, moves, pack, server, lang, catalogue, export, import } =
        Args::parse();
    let store = Rc::new(platform::ConfigFolder::of_user());
    let everything = || Everything::of(store.clone());
    let transfer = export.map(|path| platform::export(&everything(), &path));
    if let Some(done) = transfer
        .or_else(|| import.map(|path| platform::import(&everything(), &path, platform::utc())))
    {
        return done.map_or_else(|fault| fail(&format!("{fault:#}")), |()| ExitCode::SUCCESS);
    }
    if game == Game::Planes
        && (seed.is_some() || difficulty.is_some() || map.is_some() || pack.is_some())
    {
        let message =
            "--seed, --difficulty, --map and --pack choose rounds of the chase, not of Planes";
        refuse(ErrorKind::ArgumentConflict, message);
    }
    // A seed alone is the same round for everyone.
    let difficulty = difficulty.or(seed.map(|_| Difficulty::Easy));
    let round = map.or_else(|| Some(generate(seed?, difficulty?)));
    let play = round.map(|round| {
        moves::replay(round, &moves.unwrap_or_default()).unwrap_or_else(|fault| {
            let message = format!("invalid value for '--moves <KEYS>': {fault}");
            refuse(ErrorKind::ValueValidation, &message)
        })
    });
    let seeds = match catalogue {
        None => Seeds::embedded(),
        Some(path) => match Catalogue::read(&path) {
            Ok(catalogue) => Some(catalogue.seeds()),
            Err(fault) => return fail(&format!("cannot read {}: {fault}", path.display())),
        },
    };
    let pack = match pack.as_deref().map(Pack::read).transpose() {
        Ok(pack) => pack.unwrap_or_default(),
        Err(fault) => return fail(&format!("{fault:#}")),
    };
    platform::run(App::new(Launch {
        game,
        seeds,
        store,
        tab: Rc::new(Memory::default()),
        system_language: Language::of_locale(sys_locale::get_locale().as_deref()),
        language: lang,
        difficulty,
        play,
        pack,
        worker: Worker::BUILT_IN,
        site: SITE.to_owned(),
        server,
        utc: platform::utc(),
        utc_offset: platform::utc_offset(),
        stopwatch: platform::utc,
        entropy: platform::entropy(),
    }));
    ExitCode::SUCCESS
}

fn about_links() -> String {
    match SITE {
        "" => "Shared links are whole once the settings have the address of a site.".to_owned(),
        site => format!("Shared links begin with {site} unless the settings have another address."),
    }
}

fn mapped(code: &str) -> Result<Round, String> {
    screens::mapped(code).map_err(|fault| fault.to_string())
}

fn fail(message: &str) -> ExitCode {
    eprintln!("error: {message}");
    ExitCode::FAILURE
}

/// Ends the program as clap does for a bad argument.
fn refuse(kind: ErrorKind, message: &str) -> ! {
    Args::command().error(kind, message).exit()
}

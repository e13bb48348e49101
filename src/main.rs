//! The game: reads its arguments and opens the window, or reads its address and fills the page.

use std::process::ExitCode;

use hex_chase::chase::Catalogue;
use hex_chase::platform;
use hex_chase::ui::link::Game;
use hex_chase::ui::{App, Language, Launch};

#[cfg(not(target_arch = "wasm32"))]
fn main() -> ExitCode {
    use std::path::PathBuf;

    use clap::error::ErrorKind;
    use clap::{CommandFactory, Parser};
    use hex_chase::chase::{Difficulty, generate, moves};

    /// Hex Chase (六边形追击): lure the guard away and lead the thief to the gate.
    #[derive(Parser)]
    #[command(name = "hex-chase", version)]
    struct Args {
        /// chase, or planes for the second game (打飞机)
        #[arg(long, value_name = "G", default_value = "chase")]
        game: Game,
        /// Open straight into the round of this seed, 0 to 4294967295
        #[arg(long, value_name = "N", value_parser = hex_chase::seed::parse, allow_hyphen_values = true)]
        seed: Option<u32>,
        /// easy, normal or hard [default: easy with --seed, else the last one chosen]
        #[arg(long, value_name = "D")]
        difficulty: Option<Difficulty>,
        /// Make these moves in that round first, as keys: w e a d z x
        #[arg(long, value_name = "KEYS", requires = "seed")]
        moves: Option<String>,
        /// zh or en [default: the last one chosen, else the system's]
        #[arg(long, value_name = "L")]
        lang: Option<Language>,
        /// Deal random rounds from this file, made by `tools generate` [default: the built-in one]
        #[arg(long, value_name = "FILE")]
        catalogue: Option<PathBuf>,
    }

    let Args { game, seed, difficulty, moves, lang, catalogue } = Args::parse();
    if game == Game::Planes && (seed.is_some() || difficulty.is_some()) {
        let message = "--seed and --difficulty choose a round of the chase, not of Planes";
        Args::command().error(ErrorKind::ArgumentConflict, message).exit()
    }
    // A seed alone is the same round for everyone.
    let difficulty = difficulty.or(seed.map(|_| Difficulty::Easy));
    let play = seed.zip(difficulty).map(|(seed, difficulty)| {
        moves::replay(generate(seed, difficulty), &moves.unwrap_or_default()).unwrap_or_else(
            |fault| {
                let message = format!("invalid value for '--moves <KEYS>': {fault}");
                Args::command().error(ErrorKind::ValueValidation, message).exit()
            },
        )
    });
    let catalogue = match catalogue {
        None => Catalogue::embedded_for_dealing(),
        Some(path) => match Catalogue::read(&path) {
            Ok(catalogue) => Some(catalogue),
            Err(fault) => {
                eprintln!("error: cannot read {}: {fault}", path.display());
                return ExitCode::FAILURE;
            }
        },
    };
    platform::run(App::new(Launch {
        game,
        catalogue,
        store: Box::new(platform::ConfigFolder::of_user()),
        system_language: Language::of_locale(sys_locale::get_locale().as_deref()),
        language: lang,
        difficulty,
        play,
        site: String::new(),
        utc: platform::utc(),
        entropy: platform::entropy(),
    }));
    ExitCode::SUCCESS
}

#[cfg(target_arch = "wasm32")]
fn main() -> ExitCode {
    let platform::Visit { locale, site, query, bookmark } = platform::Visit::read();
    let mut app = App::new(Launch {
        game: Game::Chase,
        catalogue: Catalogue::embedded_for_dealing(),
        store: Box::new(platform::LocalStorage),
        system_language: Language::of_locale(Some(&locale)),
        language: None,
        difficulty: None,
        play: None,
        site,
        utc: platform::utc(),
        entropy: platform::entropy(),
    });
    app.visit(&query, bookmark.as_deref());
    platform::run(app);
    ExitCode::SUCCESS
}

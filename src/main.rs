//! The game: reads its arguments and opens the window, or reads its address and fills the page.

use std::process::ExitCode;

use hex_chase::chase::Catalogue;
use hex_chase::platform;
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
        /// Open straight into the round of this seed, 0 to 4294967295
        #[arg(long, value_name = "N", value_parser = hex_chase::seed::parse, allow_hyphen_values = true)]
        seed: Option<u32>,
        /// easy, normal or hard
        #[arg(long, value_name = "D", default_value_t)]
        difficulty: Difficulty,
        /// Make these moves in that round first, as keys: w e a d z x
        #[arg(long, value_name = "KEYS", requires = "seed")]
        moves: Option<String>,
        /// zh or en [default: the system's language]
        #[arg(long, value_name = "L")]
        lang: Option<Language>,
        /// Deal random rounds from this file, made by `tools generate` [default: the built-in one]
        #[arg(long, value_name = "FILE")]
        catalogue: Option<PathBuf>,
    }

    let Args { seed, difficulty, moves, lang, catalogue } = Args::parse();
    let play = seed.map(|seed| {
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
    let language = lang.unwrap_or_else(|| Language::of_locale(sys_locale::get_locale().as_deref()));
    platform::run(App::new(Launch {
        catalogue,
        language,
        difficulty,
        play,
        entropy: platform::entropy(),
    }));
    ExitCode::SUCCESS
}

#[cfg(target_arch = "wasm32")]
fn main() -> ExitCode {
    let platform::Visit { locale, query } = platform::Visit::read();
    let mut app = App::new(Launch {
        catalogue: Catalogue::embedded_for_dealing(),
        language: Language::of_locale(Some(&locale)),
        difficulty: Default::default(),
        play: None,
        entropy: platform::entropy(),
    });
    app.visit(&query);
    platform::run(app);
    ExitCode::SUCCESS
}

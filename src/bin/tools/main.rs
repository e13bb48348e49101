//! Makes, checks and shows Hex Chase rounds and catalogues. A file holds each subcommand.

mod args;
mod bench;
mod cargo;
mod choice;
mod climb;
mod climbs;
mod diagram;
mod export;
mod filter;
mod generate;
mod grade;
mod json;
mod link;
mod markup;
mod notices;
mod planes;
mod poses;
mod report;
mod search;
mod sheet;
mod show;
mod source;
mod stats;
mod trail;
mod verify;
mod web;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

/// Makes, checks and shows Hex Chase rounds and catalogues.
#[derive(Parser)]
#[command(name = "tools", version)]
enum Command {
    /// Search for seeds, deep rounds or questions, and write a catalogue
    Generate(generate::Args),
    /// Check every round of a catalogue, and their mix and order
    Verify(source::Source),
    /// Count the rounds of a catalogue or a pack by size and by their grades
    Stats(source::Source),
    /// Print one round, or those of a pack, with grade and solution
    Show(show::Args),
    /// Choose rounds from a catalogue, a pack, the trail or a range of seeds, as JSON lines
    Export(export::Args),
    /// Grade the rounds of a pack, or any given as JSON
    Grade(grade::Args),
    /// Draw rounds to print: a PDF booklet or worksheet, or one SVG page
    Sheet(sheet::Args),
    /// Print the link that holds a whole pack
    Link(link::Args),
    /// Print fresh deep rounds, catches, builds or cuts as JSON lines
    Climb(climb::Args),
    /// Propose rounds for the trail, as map codes
    Trail(trail::Args),
    /// Time the search of seeds, of deep rounds or of questions
    Bench(bench::Args),
    /// Build the game for the browser into a static folder; needs the sources
    Web(web::Args),
    /// Print the notices of the libraries in the desktop's programs; needs the sources
    Notices(notices::Args),
    /// Search and measure the AI of the second game, Planes
    #[command(subcommand)]
    Planes(planes::Command),
}

fn main() -> ExitCode {
    let command = Command::parse();
    let out = &mut BufWriter::new(io::stdout().lock());
    let result = match command {
        Command::Generate(args) => generate::run(&args),
        Command::Verify(source) => verify::run(&source, out),
        Command::Stats(source) => stats::run(&source, out),
        Command::Show(args) => show::run(&args, out),
        Command::Export(args) => export::run(&args, out),
        Command::Grade(args) => grade::run(&args, out),
        Command::Sheet(args) => sheet::run(&args, out),
        Command::Link(args) => link::run(&args, out),
        Command::Climb(args) => climb::run(&args, out),
        Command::Trail(args) => trail::run(&args, out),
        Command::Bench(args) => bench::run(&args, out),
        Command::Web(args) => web::run(&args, out),
        Command::Notices(args) => notices::run(&args, out),
        Command::Planes(command) => planes::run(&command, out),
    };
    match result.and(out.flush().map_err(Into::into)) {
        Err(error) if !is_closed_pipe(&error) => {
            note(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` that has seen enough is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic when nobody is listening.
fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

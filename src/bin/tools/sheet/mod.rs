//! `tools sheet`: rounds to print, as one SVG page or as a PDF booklet or worksheet.

mod page;
mod pdf;
mod selection;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hex_chase::chase::Difficulty;
use hex_chase::pack::{MAX_ROUNDS, MAX_TITLE};
use hex_chase::text;

use self::selection::{Selection, Wish};
use crate::args::{Output, chapter, refuse};
use crate::note;
use crate::source::{Rounds, Source};

const NOT_FOR_THE_TRAIL: [&str; 7] =
    ["file", "deep", "questions", "ask", "difficulty", "sight", "count"];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The bucket of a catalogue of seeds or of questions: easy, normal or hard
    #[arg(long, value_name = "D", required_unless_present_any = ["file", "deep", "questions", "ask", "sight", "trail", "chapter"])]
    difficulty: Option<Difficulty>,
    /// The bucket of a deep catalogue [default: all of them]
    #[arg(long, value_name = "K")]
    sight: Option<u8>,
    /// So many rounds: a catalogue's, spread evenly, or a pack's first [default: 12, or the whole pack]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Draw the rounds of the trail instead, in order
    #[arg(long, conflicts_with_all = NOT_FOR_THE_TRAIL)]
    trail: bool,
    /// The one chapter of the trail to draw, 1 to 8 [default: all of them]
    #[arg(long, value_name = "N", requires = "trail", conflicts_with_all = NOT_FOR_THE_TRAIL)]
    #[arg(value_parser = chapter())]
    chapter: Option<usize>,
    /// Draw each round's solution on the SVG page. A booklet has them anyway
    #[arg(long, conflicts_with = "per_page")]
    solutions: bool,
    /// Write a booklet or a worksheet to NAME.pdf, or the page to NAME.svg [default: SVG on standard output]
    #[arg(long, value_name = "NAME")]
    out: Option<PathBuf>,
    /// The title, of up to 80 characters [default: the pack's]
    #[arg(long, value_name = "TEXT", value_parser = title)]
    title: Option<String>,
    #[command(flatten)]
    pdf: pdf::Args,
}

fn title(typed: &str) -> Result<String> {
    text::name(typed, MAX_TITLE)
        .with_context(|| format!("a title has at most {MAX_TITLE} characters"))
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let is_pdf = args.is_pdf();
    let output = args.out.as_deref().map(Output::new).transpose()?;
    let answers_output = args.pdf.answers.as_deref().map(Output::new).transpose()?;
    let mut selection = args.select()?;
    selection.title = args.title.clone().unwrap_or(selection.title);
    let count = selection.panels.len();

    let mut file = Vec::new();
    let mut answers = None;
    if is_pdf {
        (file, answers) = args.pdf.print(&selection);
    } else {
        ensure!(
            count <= page::MAX_ROUNDS,
            "one page holds {} rounds, and the pack has {count}: add --out NAME.pdf or --count N",
            page::MAX_ROUNDS
        );
        page::draw(&selection, args.solutions, &mut file)?;
    }
    let Some((output, path)) = output.zip(args.out.as_ref()) else {
        return Ok(out.write_all(&file)?);
    };
    output.replace(&file)?;
    note(&format!("wrote {} (rounds: {count})", path.display()));
    if let (Some(output), Some(path), Some(file)) = (answers_output, &args.pdf.answers, answers) {
        output.replace(&file)?;
        note(&format!("wrote {} (answers: {count})", path.display()));
    }
    Ok(())
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// Whether two paths lead to one file, which need not be there yet.
fn is_same_file(a: &Path, b: &Path) -> bool {
    let resolved = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        let in_its_folder = path.parent()?.canonicalize().ok()?.join(path.file_name()?);
        Some(path.canonicalize().unwrap_or(in_its_folder))
    };
    resolved(a).is_some_and(|a| Some(a) == resolved(b))
}

impl Args {
    /// It refuses the flags that do not suit the kind of file.
    fn is_pdf(&self) -> bool {
        let is_pdf = self.out.as_deref().is_some_and(|it| ends_in(it, "pdf"));
        if !is_pdf && self.out.as_deref().is_some_and(|it| !ends_in(it, "svg")) {
            refuse("--out must end in .pdf or .svg");
        }
        if !is_pdf && let Some(flag) = self.pdf.first_given() {
            refuse(&format!("{flag} is for a booklet or a worksheet: add --out NAME.pdf"));
        }
        if let (Some(out), Some(answers)) = (&self.out, &self.pdf.answers) {
            if !ends_in(answers, "pdf") {
                refuse("--answers must end in .pdf");
            }
            if is_same_file(out, answers) {
                refuse("--answers and --out must name different files");
            }
        }
        let most = if is_pdf { MAX_ROUNDS } else { page::MAX_ROUNDS };
        if let Some(count) = self.count.filter(|count| !(1..=most).contains(count)) {
            let kind = if is_pdf { "a booklet or a worksheet" } else { "one SVG page" };
            refuse(&format!("--count: {count} is not in 1..={most}, as it must be for {kind}"));
        }
        is_pdf
    }

    fn select(&self) -> Result<Selection> {
        let &Self { difficulty, sight, count, solutions, .. } = self;
        let wish = Wish { difficulty, sight, count, solutions };
        if self.trail {
            return Ok(wish.of_the_trail(self.chapter, self.pdf.language()));
        }
        Ok(match self.source.rounds()? {
            Rounds::Seeded(catalogue) => wish.of_seeds(&catalogue),
            Rounds::Deep(catalogue) => wish.of_deep_rounds(&catalogue),
            Rounds::Questions(catalogue) => wish.of_questions(&catalogue, &self.source)?,
            Rounds::Pack(listing) => wish.of_pack(listing).context(self.source.to_string())?,
        })
    }
}

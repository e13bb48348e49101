//! `tools sheet`: rounds to print, as one SVG page or as a PDF booklet.

mod page;
mod selection;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use hex_chase::chase::Difficulty;
use hex_chase::pack::{MAX_ROUNDS, MAX_TITLE};
use hex_chase::text;
use hex_chase::ui::Language;

use self::selection::{Selection, Wish};
use crate::args::{Output, chapter, refuse};
use crate::booklet::{self, Paper};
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
    /// Draw each round's solution on the SVG page. A booklet always ends with them
    #[arg(long)]
    solutions: bool,
    /// Write a booklet to NAME.pdf, or the page to NAME.svg [default: SVG on standard output]
    #[arg(long, value_name = "NAME")]
    out: Option<PathBuf>,
    /// The title, of up to 80 characters [default: the pack's]
    #[arg(long, value_name = "TEXT", value_parser = title)]
    title: Option<String>,
    /// The booklet's paper [default: a4]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<Paper>,
    /// The booklet's language, zh or en [default: en]
    #[arg(long, value_name = "L")]
    lang: Option<Language>,
}

fn title(typed: &str) -> Result<String> {
    text::name(typed, MAX_TITLE)
        .with_context(|| format!("a title has at most {MAX_TITLE} characters"))
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let is_booklet = args.is_booklet();
    let output = args.out.as_deref().map(Output::new).transpose()?;
    let mut selection = args.select()?;
    selection.title = args.title.clone().unwrap_or(selection.title);
    let count = selection.panels.len();

    let mut file = Vec::new();
    if is_booklet {
        let paper = args.paper.unwrap_or_default();
        let rounds = Vec::from_iter(selection.panels.iter().map(|it| (&it.round, &*it.name)));
        file = booklet::make(&selection.title, &rounds, paper, args.language())?;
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
    Ok(())
}

impl Args {
    /// It refuses the flags that do not suit the kind of file.
    fn is_booklet(&self) -> bool {
        let ending = self.out.as_ref().map(|it| it.extension().unwrap_or_default());
        let (is_booklet, most) = match ending.map(|it| it.to_ascii_lowercase()) {
            Some(ending) if ending == "pdf" => (true, MAX_ROUNDS),
            Some(ending) if ending != "svg" => refuse("--out must end in .pdf or .svg"),
            _ => (false, page::MAX_ROUNDS),
        };
        if !is_booklet && (self.paper.is_some() || self.lang.is_some()) {
            refuse("--paper and --lang are for a booklet: add --out NAME.pdf");
        }
        if let Some(count) = self.count.filter(|count| !(1..=most).contains(count)) {
            let kind = if is_booklet { "a booklet" } else { "one SVG page" };
            refuse(&format!("--count: {count} is not in 1..={most}, as it must be for {kind}"));
        }
        is_booklet
    }

    fn language(&self) -> Language {
        self.lang.unwrap_or(Language::English)
    }

    fn select(&self) -> Result<Selection> {
        let &Self { difficulty, sight, count, solutions, .. } = self;
        let wish = Wish { difficulty, sight, count, solutions };
        if self.trail {
            return Ok(wish.of_the_trail(self.chapter, self.language()));
        }
        Ok(match self.source.rounds()? {
            Rounds::Seeded(catalogue) => wish.of_seeds(&catalogue),
            Rounds::Deep(catalogue) => wish.of_deep_rounds(&catalogue),
            Rounds::Questions(catalogue) => wish.of_questions(&catalogue, &self.source)?,
            Rounds::Pack(listing) => wish.of_pack(listing).context(self.source.to_string())?,
        })
    }
}

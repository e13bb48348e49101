//! `tools sheet`: a page of a bucket's rounds, or of the trail's, to print, as SVG.

use std::io::Write;

use anyhow::Result;
use hex_chase::chase::{AnyCatalogue, Catalogue, DeepCatalogue, Depth, Difficulty, Round, Stage};

use crate::args::{Source, chapter, check_deep_guard, refuse};
use crate::diagram::svg;
use crate::note;
use crate::report::{ideas_in_words, solution_keys};

/// An A4 page, in tenths of a millimetre.
const PAGE: (f32, f32) = (2100.0, 2970.0);
const MARGIN: f32 = 120.0;
/// Room above the rounds for the title and the rules.
const HEADER: f32 = 240.0;
/// Room under a round for the first line of its caption, and for each further one.
const CAPTION: (f32, f32) = (90.0, 36.0);

const NOT_FOR_THE_TRAIL: [&str; 5] = ["file", "deep", "difficulty", "sight", "count"];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The bucket of a catalogue of seeds: easy, normal or hard
    #[arg(long, value_name = "D", required_unless_present_any = ["file", "deep", "sight", "trail", "chapter"])]
    difficulty: Option<Difficulty>,
    /// The bucket of a deep catalogue [default: all of them]
    #[arg(long, value_name = "K")]
    sight: Option<u8>,
    /// Rounds on the page, 1 to 120, spread evenly from the gentlest to the deepest
    #[arg(long, value_name = "N", default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=120))]
    count: u16,
    /// Draw the rounds of the trail instead, in order
    #[arg(long, conflicts_with_all = NOT_FOR_THE_TRAIL)]
    trail: bool,
    /// The one chapter of the trail to draw, 1 to 8 [default: all of them]
    #[arg(long, value_name = "N", requires = "trail", conflicts_with_all = NOT_FOR_THE_TRAIL)]
    #[arg(value_parser = chapter())]
    chapter: Option<usize>,
    /// Draw each round's solution, and spell it in keys
    #[arg(long)]
    solutions: bool,
}

/// The rounds of a page, each with the lines of its caption.
struct Page {
    name: String,
    /// What rolls a round's dice: its seed or its code.
    dice: &'static str,
    panels: Vec<(Round, Vec<String>)>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    if args.trail {
        return draw(&of_the_trail(args), args.solutions, out);
    }
    let page = match args.source.load()? {
        AnyCatalogue::Seeded(catalogue) => of_seeds(&catalogue, args),
        AnyCatalogue::Deep(catalogue) => of_deep_rounds(&catalogue, args),
    };
    draw(&page, args.solutions, out)
}

fn of_seeds(catalogue: &Catalogue, args: &Args) -> Page {
    if args.sight.is_some() {
        refuse("only a deep catalogue has a bucket for each sight: add --deep");
    }
    let Some(difficulty) = args.difficulty else {
        refuse("a catalogue of seeds needs --difficulty easy, normal or hard")
    };
    let panel = |index| {
        let round = catalogue.round(difficulty, index);
        let mut caption = format!("seed {}, par {}", round.seed(), round.par());
        if args.solutions {
            caption += &format!(": {}", solution_keys(round.puzzle(), &round.solution()));
        }
        (round, vec![caption])
    };
    let (name, size) = (difficulty.to_string(), catalogue.entries(difficulty).len());
    let panels = spread(args.count, size, &format!("{name} bucket")).map(panel).collect();
    Page { name, dice: "seed", panels }
}

fn of_deep_rounds(catalogue: &DeepCatalogue, args: &Args) -> Page {
    check_deep_guard(args.difficulty);
    let is_wanted = |&(sight, _): &(u8, _)| args.sight.is_none_or(|only| only == sight);
    let entries: Vec<_> = catalogue.entries().filter(is_wanted).collect();
    if entries.is_empty() {
        let sights: Vec<_> = catalogue.buckets().iter().map(|it| it.sight.to_string()).collect();
        refuse(&format!("no round has that sight: there are {}", sights.join(", ")));
    }
    let panel = |index: usize| {
        let (sight, entry) = entries[index];
        let code = entry.code();
        let round = Round::of_code(code).expect("a catalogue has solved every entry");
        let mut caption = vec![format!("sight {sight}, par {}", entry.par), code.to_string()];
        if args.solutions {
            caption[0] += &format!(": {}", ideas_in_words(&entry.ideas));
            caption.insert(1, solution_keys(round.puzzle(), &round.solution()));
        }
        (round, caption)
    };
    let whole = if args.sight.is_some() { "bucket" } else { "deep catalogue" };
    let panels = spread(args.count, entries.len(), whole).map(panel).collect();
    Page { name: "deep".to_owned(), dice: "code", panels }
}

fn of_the_trail(args: &Args) -> Page {
    let panel = |stage: Stage| {
        let (round, chapter, place) = (stage.round(), stage.chapter() + 1, stage.place() + 1);
        let (puzzle, depth) = (round.puzzle(), Depth::of(round.puzzle()));
        let (sight, par) = (depth.sight.unwrap_or_default(), round.par());
        let mut caption = vec![
            format!("{chapter}-{place}: sight {sight}, par {par}, {} guard", puzzle.difficulty()),
            stage.code.to_owned(),
        ];
        if args.solutions {
            let keys = solution_keys(puzzle, &round.solution());
            caption.insert(1, format!("{}: {keys}", ideas_in_words(&depth.ideas)));
        }
        (round, caption)
    };
    let is_wanted = |stage: &Stage| args.chapter.is_none_or(|only| only == stage.chapter() + 1);
    let name = args.chapter.map_or("trail".to_owned(), |number| format!("chapter {number}"));
    Page { name, dice: "code", panels: Stage::all().filter(is_wanted).map(panel).collect() }
}

/// So many indices below `size`, evenly from the first to the last. `whole` names what they index.
fn spread(wanted: u16, size: usize, whole: &str) -> impl Iterator<Item = usize> + use<> {
    let count = size.min(wanted.into());
    if count < wanted.into() {
        note(&format!("drawing the whole {whole}, which has only {size}"));
    }
    (0..count).map(move |place| place * (size - 1) / (count - 1).max(1))
}

fn draw(
    page @ Page { name, panels, .. }: &Page,
    solutions: bool,
    out: &mut impl Write,
) -> Result<()> {
    let (width, height) = PAGE;
    svg::open(r#"width="210mm" height="297mm""#, PAGE, out)?;
    let title = if solutions { "solutions" } else { "rounds" };
    svg::text((width / 2.0, MARGIN + 30.0), 56, &format!("Hex Chase: {name} {title}"), out)?;
    for (line, y) in legend(page, solutions).iter().zip([85.0, 125.0, 165.0, 205.0]) {
        svg::text((width / 2.0, MARGIN + y), 28, line, out)?;
    }

    let further_lines = panels.iter().map(|(_, caption)| caption.len() - 1).max().unwrap_or(0);
    let panel = (svg::BOARD.0, svg::BOARD.1 + CAPTION.0 + CAPTION.1 * further_lines as f32);
    let area = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADER);
    let (columns, scale) = grid(panels.len(), panel, area);
    let left = (width - columns as f32 * panel.0 * scale) / 2.0;
    for (place, (round, caption)) in panels.iter().enumerate() {
        let x = left + (place % columns) as f32 * panel.0 * scale;
        let y = MARGIN + HEADER + (place / columns) as f32 * panel.1 * scale;
        writeln!(out, r#"<g transform="translate({x:.0} {y:.0}) scale({scale:.3})">"#)?;
        svg::board(round.puzzle(), &if solutions { round.solution() } else { Vec::new() }, out)?;
        for (number, line) in caption.iter().enumerate() {
            let baseline = svg::BOARD.1 + 25.0 + CAPTION.1 * number as f32;
            svg::text((panel.0 / 2.0, baseline), 28, line, out)?;
        }
        writeln!(out, "</g>")?;
    }
    Ok(svg::close(out)?)
}

/// What a reader with only the page needs to know.
fn legend(page: &Page, solutions: bool) -> Vec<String> {
    let is_hard = |(round, _): &&(Round, _)| round.puzzle().difficulty() == Difficulty::Hard;
    let guards_way = match page.panels.iter().filter(is_hard).count() {
        0 => "leads him no further from the thief",
        all if all == page.panels.len() => "brings him closer to the thief",
        _ => "brings him closer to the thief. An easy or normal one may also keep his distance",
    };
    let mut lines = vec![
        "Lead the thief (T) to the exit (E) within par moves, one link a move. He must never share a cell with the guard (G).".to_owned(),
        format!("After each move the guard takes any link that {guards_way}."),
    ];
    if solutions {
        lines.extend([
            format!("Large numbers are the thief's moves, and small ones the guard's replies with this {}'s dice.", page.dice),
            "Letters are the game's keys: w up-left, e up-right, a left, d right, z down-left, x down-right.".to_owned(),
        ]);
    }
    lines
}

/// The number of columns that shows the panels largest in an area, and their scale.
fn grid(count: usize, panel: (f32, f32), (width, height): (f32, f32)) -> (usize, f32) {
    let scale = |columns: usize| {
        let rows = count.div_ceil(columns);
        (width / (columns as f32 * panel.0)).min(height / (rows as f32 * panel.1))
    };
    let columns = (1..=count).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    (columns, scale(columns))
}

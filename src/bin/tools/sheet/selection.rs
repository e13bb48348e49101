//! The rounds that a sheet shows, with their captions.

use anyhow::{Result, ensure};
use hex_chase::chase::{
    Catalogue, DeepCatalogue, Difficulty, Play, QuestionCatalogue, Round, RoundId, Stage, moves,
};
use hex_chase::pack::{Listed, Listing};
use hex_chase::ui::Language;

use crate::args::{check_deep_guard, refuse};
use crate::note;
use crate::report::{Report, ideas_in_words};
use crate::source::Source;

/// So many of a catalogue's rounds are drawn, unless a count is given.
const USUAL_COUNT: usize = 12;

pub struct Wish {
    pub difficulty: Option<Difficulty>,
    pub sight: Option<u8>,
    pub count: Option<usize>,
    pub solutions: bool,
}

pub struct Selection {
    /// The user's own, or empty.
    pub title: String,
    /// Where the rounds come from, such as `hard` or `chapter 2`.
    pub kind: String,
    /// What rolls a round's dice: its seed or its code.
    pub dice: &'static str,
    pub panels: Vec<Panel>,
}

pub struct Panel {
    pub round: Round,
    pub name: String,
    /// The lines under it on the SVG page.
    pub caption: Vec<String>,
}

impl Selection {
    fn new(kind: impl ToString, dice: &'static str, panels: impl Iterator<Item = Panel>) -> Self {
        Self { title: String::new(), kind: kind.to_string(), dice, panels: panels.collect() }
    }
}

impl Panel {
    fn new(round: Round, caption: Vec<String>) -> Self {
        Self { round, name: String::new(), caption }
    }
}

impl Wish {
    pub fn of_seeds(&self, catalogue: &Catalogue) -> Selection {
        if self.sight.is_some() {
            refuse("only a deep catalogue has a bucket for each sight: add --deep");
        }
        let Some(difficulty) = self.difficulty else {
            refuse("a catalogue of seeds needs --difficulty easy, normal or hard")
        };
        let panel = |index| {
            let round = catalogue.round(difficulty, index);
            let mut caption = format!("seed {}, par {}", round.seed(), round.par());
            caption.extend(self.keys(&round).map(|keys| format!(": {keys}")));
            Panel::new(round, vec![caption])
        };
        let chosen =
            self.spread(catalogue.entries(difficulty).len(), &format!("{difficulty} bucket"));
        Selection::new(difficulty, "seed", chosen.map(panel))
    }

    pub fn of_deep_rounds(&self, catalogue: &DeepCatalogue) -> Selection {
        check_deep_guard(self.difficulty);
        let is_wanted = |&(sight, _): &(u8, _)| self.sight.is_none_or(|only| only == sight);
        let entries: Vec<_> = catalogue.entries().filter(is_wanted).collect();
        if entries.is_empty() {
            let sights: Vec<_> =
                catalogue.buckets().iter().map(|it| it.sight.to_string()).collect();
            refuse(&format!("no round has that sight: there are {}", sights.join(", ")));
        }
        let panel = |index: usize| {
            let (sight, entry) = entries[index];
            let (code, round) = (entry.code(), RoundId::Mapped(entry.code()).round());
            let mut caption = vec![format!("sight {sight}, par {}", entry.par), code.to_string()];
            if let Some(keys) = self.keys(&round) {
                caption[0] += &format!(": {}", ideas_in_words(&entry.ideas));
                caption.insert(1, keys);
            }
            Panel::new(round, caption)
        };
        let whole = if self.sight.is_some() { "bucket" } else { "deep catalogue" };
        Selection::new("deep", "code", self.spread(entries.len(), whole).map(panel))
    }

    pub fn of_questions(
        &self,
        catalogue: &QuestionCatalogue,
        source: &Source,
    ) -> Result<Selection> {
        if self.sight.is_some() {
            refuse(
                "a catalogue of questions has no bucket for a sight: use --ask and --difficulty",
            );
        }
        let is_wanted =
            |question, level| source.asks(question) && self.difficulty.is_none_or(|it| it == level);
        let buckets =
            catalogue.buckets().filter(|&(question, level, _)| is_wanted(question, level));
        let entries = Vec::from_iter(buckets.flat_map(|it| it.2));
        ensure!(!entries.is_empty(), "{source} holds no such round");
        let panel = |index: usize| {
            let entry = entries[index];
            let round = RoundId::Mapped(entry.code()).round();
            let heading = format!("{}, {}, par {}", round.question(), entry.level(), entry.par);
            let caption = [Some(heading), self.keys(&round), Some(entry.code().to_string())];
            Panel::new(round, caption.into_iter().flatten().collect())
        };
        let [first, last] = [0, entries.len() - 1].map(|index| entries[index].code().question());
        let kind = if first == last { first.to_string() } else { "mixed".to_owned() };
        Ok(Selection::new(kind, "code", self.spread(entries.len(), "choice").map(panel)))
    }

    /// The SVG page has both names of a round, and a booklet has the one in its language.
    pub fn of_the_trail(&self, only: Option<usize>, language: Language) -> Selection {
        let panel = |stage: Stage| {
            let (round, chapter, place) = (stage.round(), stage.chapter() + 1, stage.place() + 1);
            let [english, chinese] =
                [Language::English, Language::Chinese].map(|it| stage.name(it));
            let heading = format!("{chapter}-{place} {english} {chinese}");
            let figures = format!("{}, par {}", round.question(), round.par());
            let solution = self.keys(&round).map(|keys| {
                let (_, ideas) = Report::of_stage(stage).sight_and_ideas();
                format!("{}: {keys}", ideas_in_words(&ideas))
            });
            let caption = [Some(heading), Some(figures), solution, Some(stage.code.to_owned())];
            let name = stage.name(language).to_owned();
            Panel { round, name, caption: caption.into_iter().flatten().collect() }
        };
        let is_wanted = |stage: &Stage| only.is_none_or(|only| only == stage.chapter() + 1);
        let kind = only.map_or("trail".to_owned(), |number| format!("chapter {number}"));
        Selection::new(kind, "code", Stage::all().filter(is_wanted).map(panel))
    }

    pub fn of_pack(&self, Listing { title, rounds }: Listing) -> Result<Selection> {
        if self.difficulty.is_some() || self.sight.is_some() {
            refuse("a pack has no buckets: `tools export` chooses among its rounds");
        }
        let panel = |(number, listed): (usize, Listed)| {
            let round = listed.round()?;
            let figures = match round.question().is_escape() {
                true => format!("par {}, {} guard", round.par(), round.puzzle().difficulty()),
                false => format!("{}, par {}", round.question(), round.par()),
            };
            let origin = match listed.id {
                RoundId::Mapped(code) => code.to_string(),
                _ => format!("seed {}", round.seed()),
            };
            let heading = format!("{number}. {}", listed.name).trim_end().to_owned();
            let caption = [Some(heading), Some(figures), self.keys(&round), Some(origin)];
            Ok(Panel { round, name: listed.name, caption: caption.into_iter().flatten().collect() })
        };
        let chosen = (1..).zip(rounds).take(self.count.unwrap_or(usize::MAX));
        let panels = chosen.map(panel).collect::<Result<_>>()?;
        Ok(Selection { title, kind: "pack".to_owned(), dice: "round", panels })
    }

    fn keys(&self, round: &Round) -> Option<String> {
        self.solutions.then(|| moves::of(&Play::solved(round.clone())))
    }

    /// Indices below `size`, evenly from the first to the last. `whole` names what they index.
    fn spread(&self, size: usize, whole: &str) -> impl Iterator<Item = usize> + use<> {
        let wanted = self.count.unwrap_or(USUAL_COUNT);
        let count = size.min(wanted);
        if count < wanted {
            note(&format!("drawing the whole {whole}, which has only {size}"));
        }
        (0..count).map(move |place| place * (size - 1) / (count - 1).max(1))
    }
}

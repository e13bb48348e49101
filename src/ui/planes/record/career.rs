//! What the matches add up to: figures for each level, experience, and awards.

use super::{Entry, Record, Score};
use crate::planes::{Level, PLANES};
use crate::ui::strings::Term;

/// How many matches the table of best ones holds.
const BEST: usize = 10;

/// The finished matches against one level.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub shots: u32,
    pub hits: u32,
}

pub struct Award {
    pub name: Term,
    pub about: Term,
    /// At most the goal.
    pub progress: u32,
    pub goal: u32,
}

pub struct Career<'a> {
    record: &'a Record,
    /// The finished matches against the AI, the latest last.
    rated: Vec<(&'a Entry, Level, Score)>,
}

impl Award {
    pub fn is_earned(&self) -> bool {
        self.progress == self.goal
    }
}

impl<'a> Career<'a> {
    pub fn of(record: &'a Record) -> Self {
        let rated = record.matches.iter().filter_map(|it| Some((it, it.level?, it.score?)));
        Self { record, rated: rated.collect() }
    }

    pub fn tally(&self, level: Level) -> Tally {
        let add = |sum: Tally, &(_, _, score): &(_, _, Score)| Tally {
            played: sum.played + 1,
            won: sum.won + u32::from(score.won),
            shots: sum.shots + u32::from(score.shots),
            hits: sum.hits + u32::from(score.hits),
        };
        self.rated.iter().filter(|it| it.1 == level).fold(Tally::default(), add)
    }

    /// 5 for each plane destroyed, and for a win 20 against the beginner, up to 100.
    pub fn experience(&self) -> u32 {
        self.sum(|level, score| {
            5 * u32::from(score.destroyed) + 20 * (level as u32 + 1) * u32::from(score.won)
        })
    }

    /// The player's level, and the experience at which it began and at which the next begins.
    pub fn rank(&self) -> (u32, [u32; 2]) {
        let (start, experience) = (|rank: u32| 25 * rank * (rank - 1), self.experience());
        let rank = (1..).take_while(|&rank| start(rank) <= experience).count() as u32;
        (rank, [start(rank), start(rank + 1)])
    }

    /// The wins in the fewest shots: of equal ones first the higher level, and then the quicker.
    pub fn best(&self) -> Vec<&'a Entry> {
        let mut best: Vec<(_, &Entry)> = Vec::new();
        for &(entry, level, score) in self.rated.iter().filter(|it| it.2.won) {
            let key = (score.shots, Level::Master as u8 - level as u8, entry.seconds);
            best.insert(best.partition_point(|it| it.0 <= key), (key, entry));
            best.truncate(BEST);
        }
        best.into_iter().map(|(_, entry)| entry).collect()
    }

    pub fn awards(&self) -> [Award; 12] {
        let wins = |test: fn(Score) -> bool| self.sum(|_, it| u32::from(it.won && test(it)));
        let beaten = Level::ALL.iter().filter(|&&level| self.tally(level).won > 0).count();
        let longest_run = self.rated.split(|it| !it.2.won).map(<[_]>::len).fold(0, usize::max);
        let had_company =
            self.record.matches.iter().any(|it| it.level.is_none() && it.score.is_some());
        let awards = [
            (Term::Graduate, Term::GraduateIs, self.record.tutorial_played.into(), 1),
            (Term::FirstWin, Term::FirstWinIs, wins(|_| true), 1),
            (Term::Company, Term::CompanyIs, had_company.into(), 1),
            (Term::OnARoll, Term::OnARollIs, longest_run as u32, 3),
            (Term::Untouched, Term::UntouchedIs, wins(|it| it.lost == 0), 1),
            (Term::CloseCall, Term::CloseCallIs, wins(|it| it.lost == PLANES as u8 - 1), 1),
            (Term::Swift, Term::SwiftIs, wins(|it| it.shots <= 9), 1),
            (Term::Ace, Term::AceIs, wins(|_| true), 10),
            (Term::GiantKiller, Term::GiantKillerIs, self.tally(Level::Master).won, 1),
            (Term::AllRounder, Term::AllRounderIs, beaten as u32, Level::ALL.len() as u32),
            (Term::Veteran, Term::VeteranIs, self.rated.len() as u32, 50),
            (Term::Hunter, Term::HunterIs, self.sum(|_, it| it.destroyed.into()), 100),
        ];
        awards.map(|(name, about, count, goal)| Award {
            name,
            about,
            progress: count.min(goal),
            goal,
        })
    }

    fn sum(&self, part: impl Fn(Level, Score) -> u32) -> u32 {
        self.rated.iter().map(|&(_, level, score)| part(level, score)).sum()
    }
}

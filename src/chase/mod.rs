//! The chase: rules, solver, generator and catalogue. Nothing here knows of drawing.
//!
//! [`generate()`] turns a seed and a [`Difficulty`] into a [`Round`], and [`Play`] plays it.

mod catalogue;
mod climb;
mod edit;
mod explain;
mod generate;
mod grade;
mod modes;
mod play;
mod pose;
mod rules;
mod solve;

pub use generate::generate;
pub use play::{Play, Refusal, Round};
pub use rules::{Cell, CellSet, Difficulty, Map, Outcome, Position, Puzzle, UnknownDifficulty};

// Public only for the binaries and the tests.
#[doc(hidden)]
pub use {
    crate::day::Day,
    catalogue::{
        AnyCatalogue, Bucket, Catalogue, CatalogueError, DeepCatalogue, DeepEntry, Entry,
        QuestionCatalogue, QuestionEntry, Seeds, Stage,
    },
    climb::promises::{LEAST_SIGHT, NotDeep, check as check_deep_promises},
    climb::{Brief, Climber, Deepener, Goal, Symmetry, compose},
    edit::{Appraisal, Draft, EditRefusal, Lack, Piece},
    explain::{
        Approach, Cost, Effect, Finesse, Guide, Insight, Plan, Purpose, Refutation, Sketch, Task,
        Threat,
    },
    generate::generate_graded,
    generate::promises::{BrokenPromise, check as check_promises},
    grade::{Answer, AnyIdea, AskedGrade, BridgeGrade, CatchGrade, Tactic, Unsound},
    grade::{Bounds, Chances, Depth, Grade, Idea, Tour, UnknownIdea},
    modes::{Attempt, Command, Deck, FirstTry, Mode, RoundKey, Setback, Standing, Stars},
    modes::{DailyKind, FirstAttempt, History, Topic, Trail, rating_of},
    play::{Coach, Hint, Lesson, RoundId, Verdict, moves},
    pose::{Order, Theme, pose},
    rules::{Bridge, CodeError, Layout, MapCode, MapError, Question, Setup, SetupError},
};

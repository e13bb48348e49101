//! The start panel: a difficulty, an optional seed, and the ways to everything else.

mod choice;
mod view;

use self::choice::Choice;
use super::bookmark;
use super::fault::Fault;
use super::prelude::*;
use super::state::Chase;
use crate::link::{self, Game, Link, LinkError, MapFault};
use crate::screens::settings::Setting;
use crate::seed::{self, SeedError};

pub struct Panel;

impl Panel {
    /// `detail` is this tab's round and the streak, which a reload brings back even where nothing
    /// can be saved.
    pub fn open(Chase { shelf, .. }: &mut Chase, detail: &str) -> Self {
        let rounds = Vec::from_iter(detail.split('\t').map(bookmark::read));
        rounds.iter().flatten().for_each(|round| shelf.progress.hold(|it| it.note(round)));
        shelf.own = shelf.own.take().or(rounds.into_iter().next().flatten());
        Self
    }
}

impl Screen for Panel {
    type State = Chase;
    type Message = Choice;

    fn view(&self, chase: &Chase, page: &mut Page) {
        view::show(chase, page);
    }

    fn update(&mut self, chase: &mut Chase, choice: Choice, fx: &mut Effects) -> Next {
        match choice {
            Choice::Difficulty(difficulty) => chase.dealer.choose(difficulty, fx.utc),
            Choice::Seed if fx.text == chase.typed => {}
            Choice::Seed => (chase.typed, chase.fault) = (fx.text.clone(), None),
            Choice::Tutorial => {
                let first = |_: &mut _| Some(Deal::of_lesson(Lesson::Bridges));
                return chase.resume_or(&|it| it.mode == Mode::Tutorial && it.waits, first, fx);
            }
            Choice::Continue => return chase.play_on_trail(chase.next_on_trail(), fx),
            Choice::Resume => {
                chase.shelf.progress.refresh();
                return chase
                    .shelf
                    .waiting()
                    .and_then(|it| chase.resume(&it))
                    .unwrap_or(Next::Stay);
            }
            Choice::Start => match start(chase, fx) {
                Ok(next) => {
                    // The next seed would be joined to this one.
                    (chase.typed, chase.fault) = Default::default();
                    return next;
                }
                Err(fault) => {
                    chase.fault = Some(fault);
                    fx.focus(Choice::Seed);
                    fx.sound(Cue::REFUSAL);
                }
            },
        }
        Next::Stay
    }

    fn detail(&self, chase: &Chase) -> String {
        [chase.shelf.own_waiting(), chase.shelf.streak()]
            .map(|it| bookmark::write(it.as_ref()))
            .join("\t")
    }
}

/// Opens what the seed field asks for: by a link, a seed or a map code, or at random.
fn start(chase: &mut Chase, fx: &mut Effects) -> Result<Next, Fault> {
    let (typed, difficulty) = (chase.typed.clone(), chase.dealer.difficulty);
    if Link::is_link(&typed) {
        return follow(chase, &typed, fx).map_err(Fault::Link);
    }
    let round = match (seed::parse(&typed), link::mapped(&typed)) {
        (Ok(seed), _) => Some(generate(seed, difficulty)),
        (_, Ok(round)) => Some(round),
        (Err(SeedError::Empty), _) => None,
        (Err(fault), Err(MapFault::Code(CodeError::Empty | CodeError::NotACode)))
        | (Err(fault @ SeedError::TooLong), Err(MapFault::Code(CodeError::TooLong))) => {
            return Err(Fault::Seed(fault));
        }
        (_, Err(fault)) => return Err(Fault::Map(fault)),
    };
    chase.dealer.choose(difficulty, fx.utc);
    let Some(round) = round else {
        let deal = chase.dealer.at_random(difficulty, fx.today());
        return Ok(chase.start(deal, fx.now));
    };
    Ok(chase.start_named(Play::new(round), false, fx.today(), fx.now))
}

fn follow(chase: &mut Chase, pasted: &str, fx: &mut Effects) -> Result<Next, LinkError> {
    let link = Link::read(pasted)?;
    let next = match (link.play()?, link.game()?) {
        (_, Game::Planes) => {
            let room = crate::link::room::detail(pasted).unwrap_or_default();
            Next::Open(format!("{} {room}", Game::Planes.name()).into())
        }
        (Some(play), _) => chase.start_named(play, true, fx.today(), fx.now),
        (None, _) => return Err(LinkError::NoSeed),
    };
    chase.dealer.adopt_difficulty(&link);
    link.language()?.inspect(|&language| fx.send(Setting::LanguageOfLink(language)));
    Ok(next)
}

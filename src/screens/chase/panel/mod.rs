//! The first screen: the way onto the trail, the daily, and the design's start panel.

mod choice;
mod view;

use self::choice::Choice;
use super::fault::Fault;
use super::modes::{free, trail, tutorial};
use super::prelude::*;
use super::state::Chase;
use crate::link::{self, Game, Link, LinkError, MapFault};
use crate::pack::FileKind;
use crate::screens::settings::Setting;
use crate::seed::{self, SeedError};

pub struct Panel;

impl Screen for Panel {
    type State = Chase;
    type Message = Choice;

    fn view(&self, chase: &Chase, page: &mut Page) {
        view::show(chase, page);
    }

    fn update(&mut self, chase: &mut Chase, choice: Choice, fx: &mut Effects) -> Next {
        match choice {
            Choice::Difficulty(difficulty) => chase.choose(difficulty, fx.utc),
            Choice::Seed if fx.text == chase.typed => {}
            Choice::Seed => {
                chase.typed = fx.text.clone();
                chase.fault = None;
            }
            Choice::Continue => {
                let dealer = &chase.rounds.dealer;
                let is_new = tutorial::is_due(dealer);
                if !is_new && trail::is_news(dealer, &trail::progress(dealer)) {
                    return Next::open(TRAIL);
                }
                return chase.rounds.go_on(if is_new { tutorial::MODE } else { trail::MODE }, fx);
            }
            Choice::Resume => return chase.rounds.resume(fx),
            Choice::Start => match start(chase, fx) {
                Ok(next) => {
                    // The next seed would be joined to this one.
                    chase.typed.clear();
                    chase.fault = None;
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

    fn tick(&mut self, chase: &mut Chase, _: f64, _: &mut Effects) {
        chase.rounds.catch_up();
        chase.rounds.leave();
    }

    fn detail(&self, chase: &Chase) -> String {
        serde_json::to_string(&chase.rounds.bookmark()).unwrap_or_default()
    }
}

/// Opens what the seed field asks for: by a link, a seed or a map code, or at random. A link may be a pack's.
fn start(chase: &mut Chase, fx: &mut Effects) -> Result<Next, Fault> {
    let typed = chase.typed.clone();
    let difficulty = chase.difficulty;
    // The game begins the file of a pack with its title, as a remark.
    let is_pack_file = typed.starts_with("# ") && typed[2..].contains(" # ");
    if FileKind::of(&typed) != FileKind::Pack || is_pack_file {
        return Err(Fault::NotForThisField);
    }
    if Link::is_link(&typed) {
        return follow(chase, &typed, fx).or_else(|fault| {
            chase.join_pack(&typed).unwrap_or(Err(Fault::Link(fault)))?;
            fx.send(Next::open(PACK));
            Ok(Next::open(PACKS))
        });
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
    chase.choose(difficulty, fx.utc);
    let round =
        round.unwrap_or_else(|| free::at_random(&mut chase.rounds.dealer, difficulty, fx.today()));
    Ok(chase.rounds.start(Play::new(round), fx))
}

fn follow(chase: &mut Chase, pasted: &str, fx: &mut Effects) -> Result<Next, LinkError> {
    let link = Link::read(pasted)?;
    let next = match (link.play()?, link.game()?) {
        (_, Game::Planes) => {
            let room = crate::link::room::detail(pasted).unwrap_or_default();
            Next::Open(format!("{} {room}", Game::Planes.name()).into())
        }
        (Some(play), _) => chase.rounds.open_named(play, fx),
        (None, _) => return Err(LinkError::NoSeed),
    };
    chase.adopt_difficulty(&link);
    link.language()?.inspect(|&language| fx.send(Setting::LanguageOfLink(language)));
    Ok(next)
}

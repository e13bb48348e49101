//! What the playing screen says, on the screen and to a screen reader.

use super::{Mode, RemarkKind, Table, lesson};
use crate::chase::{Cell, Outcome, Rating};
use crate::ui::chase::buttons::CommandButton;
use crate::ui::chase::result::{self, Verdict};
use crate::ui::chase::{Account, Action, Command, Context, header, phrases, places};
use crate::ui::scene::Color;
use crate::ui::strings::{Phrase, Spoken};
use crate::ui::theme::{CORAL, GOLD, TEAL, TEXT, TEXT_DIM};
use crate::ui::view::View;

/// A line, and its colour.
type Notice = (String, Color);

impl Table {
    pub(super) fn in_words(&self, cx: &Context) -> Account {
        let (view, play, buttons) = (cx.view, &self.play, self.buttons(cx));
        let (puzzle, board) = (play.round().puzzle(), self.board(view, &self.layout(view)));
        let target = |cell: Cell| {
            (Command::Play(Action::StepTo(cell)), places::step(view, play, cell), board.area(cell))
        };
        let mut targets: Vec<_> = play.legal_moves().iter().map(target).collect();

        let mut status = Vec::from(match self.verdict(cx) {
            Some(Verdict { outcome, stars, summary, remark }) if self.reveal(view) >= 1.0 => [
                view.say(result::title(outcome).0).to_owned(),
                summary,
                stars.map(|stars| view.say_with(Spoken::Stars, &[&stars])).unwrap_or_default(),
                remark.0,
            ],
            _ => [
                view.say(self.status(view).0).to_owned(),
                self.notice(cx).map(|(notice, _)| notice).unwrap_or_default(),
                self.hinted_way(view).unwrap_or_default(),
                self.answers_in_words(cx).unwrap_or_default(),
            ],
        });
        let choices = match play.outcome() {
            Some(_) if self.reveal(view) < 1.0 => String::new(),
            Some(_) => view.say_with(Spoken::ResultKeys, &[&buttons[0].label]),
            None => {
                let moves = places::list(view, targets.iter().map(|(_, name, _)| name.clone()));
                view.say_with(Spoken::LegalMoves, &[&moves])
            }
        };
        let streak = self.streak_line(cx, Phrase::StreakLength);
        status.extend([
            places::position(view, puzzle, play.position()),
            choices,
            self.progress(view, play.moves().len()),
            streak.filter(|_| play.outcome().is_none()).unwrap_or_default(),
            header::round_name(view, self),
            view.say_with(Phrase::Wins, &[&self.wins_shown(cx)]),
        ]);
        targets.extend(buttons.iter().map(CommandButton::target));
        Account { status, map: places::bridges(view, puzzle.map()), targets }
    }

    pub(super) fn status(&self, view: &View) -> (Phrase, Color) {
        let is_advancing = self.playback.is_running(view) && !self.playback.is_rewinding();
        let is_last_turn = self.playback.moment(view).turns == self.play.moves().len();
        match self.play.outcome() {
            Some(Outcome::Escaped) if is_last_turn => (Phrase::AtTheGate, GOLD),
            _ if is_advancing => (Phrase::GuardClosingIn, CORAL),
            None => (Phrase::YourTurn, TEAL),
            Some(Outcome::Trapped) => (Phrase::Surrounded, CORAL),
            Some(_) => (Phrase::RoundOver, TEXT_DIM),
        }
    }

    /// The line under the status.
    pub(super) fn progress(&self, view: &View, moves: usize) -> String {
        let round = self.play.round();
        let difficulty = view.say(phrases(round.puzzle().difficulty())[0]);
        let name = match self.mode() {
            Mode::Lesson(lesson) => view.say(lesson::phrases(lesson)[0]).to_owned(),
            Mode::Daily(_) => view.say_with(Phrase::DailyAt, &[&difficulty]),
            Mode::Free | Mode::Streak(_) => difficulty.to_owned(),
        };
        view.say_with(Phrase::Progress, &[&name, &moves, &round.par()])
    }

    /// The most pressing thing to say during play.
    pub(super) fn notice(&self, cx: &Context) -> Option<Notice> {
        let (view, play) = (cx.view, &self.play);
        if play.outcome().is_some() {
            return None;
        }
        let preview = self.preview(cx).filter(|(_, answers)| !answers.is_empty());
        let risk = preview.as_ref().and_then(|(step, answers)| {
            let (_, chance) = answers.iter().find(|(answer, _)| answer == step)?;
            Some((view.say_with(Phrase::MayCatch, &[&places::percent(*chance)]), CORAL))
        });
        self.remark_notice(view).or_else(|| self.hint_notice(view)).or(risk).or_else(|| {
            let [by_key, by_finger] = [cx.interaction.by_keyboard, view.host.touch_screen];
            let (phrase, color) = match (self.mode(), play.moves().len()) {
                (Mode::Lesson(lesson), _) => (lesson::advice(lesson, play), TEXT),
                _ if play.guard_missed() && !self.playback.is_running(view) => {
                    (Phrase::GuardMissed, GOLD)
                }
                (_, 0) if cx.session.seats().displaced().is_some_and(Table::is_under_way) => {
                    (Phrase::CanTakeBack, TEXT)
                }
                _ if preview.is_some() => (Phrase::MayAnswer, TEXT_DIM),
                (Mode::Free | Mode::Daily(_), 0) if by_key => (Phrase::OtherKeys, TEXT_DIM),
                (_, 0) if by_finger => (Phrase::HowToTap, TEXT_DIM),
                (_, 0) => (Phrase::HowToMove, TEXT_DIM),
                (_, 1) if by_key => (Phrase::HowToAim, TEXT_DIM),
                (_, 1) if by_finger => (Phrase::HowToHold, TEXT_DIM),
                (_, 1) => (Phrase::HowToPoint, TEXT_DIM),
                (Mode::Free | Mode::Daily(_), 2) if !self.standing.effort.helped => {
                    (Phrase::CostOfHelp, TEXT_DIM)
                }
                _ => return None,
            };
            Some((view.say(phrase).to_owned(), color))
        })
    }

    pub(super) fn verdict(&self, cx: &Context) -> Option<Verdict> {
        let (view, outcome) = (cx.view, self.play.outcome()?);
        let (moves, par) = (self.play.moves().len(), self.play.round().par());
        let streak = if self.has_escaped() { Phrase::StreakLength } else { Phrase::StreakOver };
        let summary = self.streak_line(cx, streak).unwrap_or_else(|| match outcome {
            Outcome::Caught | Outcome::Trapped => view.say_with(Phrase::SureEscape, &[&par]),
            _ if !self.standing.is_attempt => view.say_with(Phrase::EscapedInReplay, &[&moves]),
            _ if self.scored == Some(false) => view.say_with(Phrase::EscapedAgain, &[&moves]),
            _ => view.say_with(Phrase::EscapedIn, &[&moves, &par]),
        });
        let lasting = || match (self.mode(), self.rating()) {
            (_, Some(rating)) => explain(view, rating, moves < par.into()),
            (Mode::Lesson(lesson), _) if self.has_escaped() => {
                (view.say(lesson::phrases(lesson)[1]).to_owned(), TEXT)
            }
            (Mode::Free | Mode::Daily(_), _) if self.is_lost() => {
                (view.say(Phrase::ReviewShowsWhy).to_owned(), TEXT_DIM)
            }
            _ => (String::new(), TEXT),
        };
        let remark = self.remark_notice(view).or_else(|| self.hint_notice(view));
        let stars = self.rating().map(Rating::stars);
        Some(Verdict { outcome, stars, summary, remark: remark.unwrap_or_else(lasting) })
    }

    /// A streak's length and the best so far, in these words.
    pub(super) fn streak_line(&self, cx: &Context, words: Phrase) -> Option<String> {
        Some(cx.view.say_with(words, &[&self.streak()?, &cx.keeper.get().best_streak]))
    }

    /// The count rises when the thief is seen to arrive.
    pub(super) fn wins_shown(&self, cx: &Context) -> u32 {
        cx.session.wins()
            - u32::from(self.scored == Some(true) && self.playback.is_running(cx.view))
    }

    pub fn remark_notice(&self, view: &View) -> Option<Notice> {
        let remark = self.fresh_remark(view)?;
        let color = if remark.kind == RemarkKind::Done { TEAL } else { CORAL };
        Some((view.say(remark.words).to_owned(), color))
    }

    fn hint_notice(&self, view: &View) -> Option<Notice> {
        let (map, at) = (self.play.round().puzzle().map(), self.play.position());
        Some(match self.offer() {
            Some(0) => (view.say(Phrase::OfferToStartOver).to_owned(), CORAL),
            Some(turns) => (view.say_with(Phrase::OfferToGoBack, &[&turns]), CORAL),
            None => {
                let hint = self.given_hint()?;
                let heading = places::heading(view, map, at.thief, hint.step);
                (view.say_with(Phrase::BestMove, &[&heading, &hint.moves]), GOLD)
            }
        })
    }

    fn hinted_way(&self, view: &View) -> Option<String> {
        let way = places::step(view, &self.play, self.given_hint()?.step);
        Some(view.say_with(Spoken::HintedWay, &[&way]))
    }

    fn answers_in_words(&self, cx: &Context) -> Option<String> {
        let (step, answers) = self.preview(cx)?;
        Some(match answers[..] {
            [] => places::step(cx.view, &self.play, step),
            _ => places::answers(cx.view, &self.play, step, &answers),
        })
    }
}

/// Why an escape has its stars. Luck is told even where help cost more.
fn explain(view: &View, rating: Rating, is_under_par: bool) -> Notice {
    let (phrase, color) = match rating {
        Rating { lucky: true, .. } => (Phrase::Lucky, CORAL),
        Rating { effort, .. } if effort.helped => (Phrase::Helped, TEXT),
        Rating { effort, .. } if effort.attempts > 1 => (Phrase::LaterAttempt, TEXT),
        Rating { head_start: true, .. } => (Phrase::HeadStart, TEXT),
        Rating { over_par: true, .. } => (Phrase::OverPar, TEXT),
        _ if is_under_par => (Phrase::UnderPar, TEXT),
        _ => (Phrase::Flawless, TEXT),
    };
    (view.say_with(phrase, &[&rating.effort.attempts]), color)
}

//! The screens of Planes. They know nothing of the chase: what they need of the app, they request.

mod board;
mod bout;
mod commands;
mod input;
mod lobby;
mod logbook;
mod page;
mod record;
mod review;
mod sheet;
mod sketch;
mod stage;
mod words;

use self::bout::{Act, Bout};
use self::input::Drag;
use self::logbook::{Logbook, Tab};
use self::page::Page;
use self::record::Keeper;
use self::review::{Leap, Review};
use self::sheet::Sheet;
use super::backdrop;
use super::host::{Cue, Cursor, Frame};
use super::keeper::SharedStore;
use super::view::View;
use super::widgets::Interaction;
use crate::day::Day;
use crate::planes::{CellSet, Level};
use crate::rng::Rng;

/// What only the app can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Leave,
    SwitchLanguage,
    SwitchSound,
    SwitchMotion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Ask(Request),
    Open(Sheet),
    /// Leave a sheet, the review or the record.
    Close,

    Oppose(Option<Level>),
    NextTemperament,
    SwitchLearning,
    NextLimit,
    SwitchClock,
    Start,
    Tutorial,
    /// Go back to the match of this id, or to the last one left.
    Resume(Option<u32>),

    Act(Act),
    Menu,
    Rematch,
    /// Review the match of this id, or that on the table.
    Review(Option<u32>),
    Leap(Leap),

    /// Open the record, or turn it to a tab.
    Show(Tab),
    /// Move so many items through a list of `count`.
    Leaf {
        by: isize,
        count: usize,
    },
    Avatar(u32),
    EditName,
    SaveName,
}

pub struct Planes {
    keeper: Keeper,
    rng: Rng,
    /// It waits behind the lobby unless the player is `at_table`.
    bout: Option<Bout>,
    at_table: bool,
    /// Each of these lies over those before it.
    logbook: Option<Logbook>,
    review: Option<Review>,
    sheets: Vec<Sheet>,
    interaction: Interaction<Command>,
    drag: Option<Drag>,
    /// When the match's clock was last moved on. None while another screen shows.
    ticked: Option<f64>,
    cue: Option<Cue>,
}

impl Planes {
    /// After a reload, `bookmark` names the match that this tab showed, if any. Without one, the
    /// match that was played last comes back if it is unfinished.
    pub fn open(store: SharedStore, entropy: u64, bookmark: Option<&str>) -> Self {
        let keeper = Keeper::open(store);
        let record = keeper.get();
        let entry = match bookmark {
            Some(id) => id.parse().ok().and_then(|id| record.find(id)),
            None => record.matches().last().filter(|last| last.score.is_none()),
        };
        let bout = entry.and_then(|entry| Bout::resume(entry, record));
        Self {
            rng: Rng::keyed(&[entropy, record.next_serial().into()]),
            keeper,
            at_table: bout.is_some(),
            bout,
            logbook: None,
            review: None,
            sheets: Vec::new(),
            interaction: Interaction::new(),
            drag: None,
            ticked: None,
            cue: None,
        }
    }

    pub fn take_in_other_tab(&mut self) {
        self.keeper.mend();
        if let Some(bout) = &mut self.bout {
            bout.catch_up(self.keeper.get());
        }
    }

    /// The screen, with no query. Its bookmark is for [`Self::open`].
    pub fn frame(&mut self, view: &View) -> Frame {
        self.pass_time(view);
        if self.keeper.news().is_some() && !self.sheets.contains(&Sheet::Storage) {
            self.run(Command::Open(Sheet::Storage), view);
        }
        self.update_hover(view);
        let cue = self.cue.take();
        let Page { mut scene, mut account, grid, field, wake, .. } = self.page(view);
        let carried = self.drag.as_ref().and_then(Drag::off_board).zip(grid);
        if let Some((at, grid)) = carried {
            board::carried(&mut scene, at, grid);
        }
        backdrop::put_behind(&mut scene, view.window);

        // The field is the host's own, and the cells are no stops for Tab.
        account.targets.retain(|target| target.0 != Command::EditName);
        for (grid, cell) in
            grid.into_iter().flat_map(|grid| CellSet::ALL.iter().map(move |cell| (grid, cell)))
        {
            account.targets.push((
                Command::Act(Act::Pick(cell)),
                cell.to_string(),
                grid.area(cell),
            ));
        }
        let held = self.interaction.wake(view.now, Command::repeats);
        Frame {
            scene,
            cursor: match self.interaction.hovered {
                Some(Command::EditName) => Cursor::Text,
                Some(_) => Cursor::Hand,
                None => Cursor::Arrow,
            },
            has_focus: self.interaction.focus.is_some(),
            field,
            query: None,
            bookmark: self
                .bout
                .as_ref()
                .filter(|_| self.at_table)
                .and_then(|it| Some(it.id?.to_string())),
            narration: account.narration(view, self.interaction.focus),
            wake: wake.into_iter().chain(held).reduce(f64::min),
            cue,
            copy: None,
        }
    }

    fn page<'a>(&'a self, view: &'a View) -> Page<'a> {
        let mut page = Page::new(view, &self.interaction);
        match (self.sheets.last(), &self.review, &self.logbook, &self.bout) {
            (Some(sheet), ..) => sheet.draw(&mut page, &self.keeper),
            (_, Some(review), ..) => review.draw(&mut page),
            (.., Some(logbook), _) => logbook.draw(&mut page, &self.keeper),
            (.., Some(bout)) if self.at_table => {
                bout.draw(&mut page, self.drag.as_ref().and_then(Drag::off_board).is_some());
            }
            (.., bout) => {
                let is_waiting = bout.as_ref().is_some_and(|bout| !bout.is_over());
                let record = self.keeper.get();
                lobby::draw(&mut page, record, is_waiting || record.unfinished().is_some());
            }
        }
        page
    }

    /// The match, while nothing lies over it.
    fn table(&mut self) -> Option<&mut Bout> {
        let is_shown = self.at_table && self.sheets.is_empty() && self.review.is_none();
        self.bout.as_mut().filter(|_| is_shown)
    }

    /// What happens with no event: the match goes on, and a held button repeats.
    fn pass_time(&mut self, view: &View) {
        let seconds = self.ticked.map_or(0.0, |then| view.now - then);
        self.cue = self.table().and_then(|bout| bout.tick(seconds)).or(self.cue);
        self.settle(view);
        if let Some((command, _)) = self.interaction.repeat(view.now, Command::repeats) {
            self.run(command, view);
        }
    }

    /// After any change: saves the match, and starts or stops its clock.
    fn settle(&mut self, view: &View) {
        self.ticked = self.table().map(|_| view.now);
        if let Some(bout) = &mut self.bout {
            bout.save(&mut self.keeper, Day::at(view.utc));
        }
    }
}

//! The start panel: a difficulty, an optional seed, and the goal in a sentence.

mod layout;

use self::layout::Layout;
use super::buttons::CommandButton;
use super::header::draw_wins;
use super::{Account, Action, Command, Context, Control, Fault, Screen, phrases, pieces};
use crate::chase::Difficulty;
use crate::ui::font::Font;
use crate::ui::host::{Field, Key};
use crate::ui::scene::Scene;
use crate::ui::strings::{Phrase, Spoken};
use crate::ui::text::Align;
use crate::ui::theme::{CORAL, GOLD, TEXT, TEXT_DIM};
use crate::ui::view::View;
use crate::ui::widgets::{self, TextField};
use crate::ui::{backdrop, link};

pub struct StartPanel {
    pub difficulty: Difficulty,
    pub field: TextField,
    /// The last fault, and what the field held then. It shows until the field is edited.
    refused: Option<(String, Fault)>,
}

impl StartPanel {
    pub fn new(difficulty: Difficulty) -> Self {
        // One character over the limit, so that a long paste is refused and not read in part.
        let field = TextField::new(link::MAX_LEN + 1);
        Self { difficulty, field, refused: None }
    }

    pub fn refuse(&mut self, fault: Fault) {
        self.refused = Some((self.field.content(), fault));
    }

    /// Forgets a fault once the field has been edited, so that undoing the edit does not revive it.
    pub fn forget_old_fault(&mut self) {
        self.refused.take_if(|(text, _)| *text != self.field.content());
    }

    /// Takes a good seed out of the field, where the next one would be joined to it.
    pub fn clear(&mut self, view: &View) {
        self.field.replace("", view.now);
    }

    pub fn forget_fault(&mut self) {
        self.refused = None;
    }

    /// Whether the fault that shows is that of the link which opened the game.
    pub fn blames_address(&self) -> bool {
        self.fault().is_some() && self.field.content().is_empty()
    }

    pub fn host_field(&self, cx: &Context) -> Field {
        Field {
            area: Layout::new(cx).field.scaled(cx.view.zoom),
            label: cx.view.say(Phrase::SeedPlaceholder),
            content: self.field.content(),
            focused: cx.interaction.look(Command::EditSeed).focused,
            numeric: true,
        }
    }

    fn fault(&self) -> Option<Fault> {
        self.refused.as_ref().map(|&(_, fault)| fault)
    }
}

impl Screen for StartPanel {
    fn account(&self, cx: &Context) -> Account {
        let (view, can_resume) = (cx.view, cx.session.seats().waiting().is_some());
        let describe = |difficulty| {
            let [name, about] = phrases(difficulty).map(|phrase| view.say(phrase));
            view.say_with(Spoken::Difficulty, &[&name, &about])
        };
        let status = vec![
            self.fault().map(|fault| fault.explain(view)).unwrap_or_default(),
            view.say(Phrase::Title).to_owned(),
            view.say(Phrase::Goal).to_owned(),
            describe(self.difficulty),
            view.say(Spoken::PanelKeys).to_owned(),
            if can_resume { view.say(Spoken::ResumeKey) } else { "" }.to_owned(),
            view.say_with(Phrase::Wins, &[&cx.session.wins()]),
        ];
        let layout = Layout::new(cx);
        let option = |(level, area)| (Command::Choose(level), describe(level), area);
        let buttons = layout.buttons.iter().map(CommandButton::target);
        let targets = layout.options().map(option).chain(buttons).collect();
        Account { status, map: Vec::new(), targets }
    }

    fn controls(&self, cx: &Context) -> Vec<Control> {
        let layout = Layout::new(cx);
        let options =
            layout.options().map(|(difficulty, area)| (Command::Choose(difficulty), area));
        let buttons = layout.buttons.iter().map(CommandButton::control);
        options.chain([(Command::EditSeed, layout.field)]).chain(buttons).collect()
    }

    fn shortcut(&self, cx: &Context, key: Key) -> Option<Command> {
        let shifted = |by| Difficulty::ALL.get((self.difficulty as usize).checked_add_signed(by)?);
        match key {
            Key::Enter => Some(Command::Start),
            Key::Escape => cx.session.seats().waiting().map(|_| Command::Play(Action::Resume)),
            Key::Up => shifted(-1).copied().map(Command::Choose),
            Key::Down => shifted(1).copied().map(Command::Choose),
            _ => None,
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let Context { view, interaction, .. } = *cx;
        let layout = Layout::new(cx);
        backdrop::moon_beside_panel(scene, view);
        draw_wins(scene, view, layout.wins, cx.session.wins());
        if layout.emblem.h >= 56.0 {
            pieces::emblem(scene, layout.emblem);
        }
        scene.label(
            view.say(Phrase::Title),
            layout.title,
            Align::Centre,
            Font::bold(layout.title.h * 0.72),
            GOLD,
        );
        if let Some(area) = layout.goal {
            scene.paragraph(view.say(Phrase::Goal), area, Align::Centre, Font::regular(14.5), TEXT);
        }

        widgets::card(scene, layout.card);
        for (difficulty, area) in layout.options() {
            let words = phrases(difficulty).map(|phrase| view.say(phrase));
            let look = interaction.look(Command::Choose(difficulty));
            widgets::option(scene, area, words, difficulty == self.difficulty, look);
        }

        let (placeholder, look) =
            (view.say(Phrase::SeedPlaceholder), interaction.look(Command::EditSeed));
        let faulty = self.fault().is_some() && !self.blames_address();
        self.field.draw(scene, view, layout.field, placeholder, faulty, look);
        let (message, color) = match self.fault() {
            Some(fault) => (fault.explain(view), CORAL),
            None if layout.goal.is_none() => (view.say(Phrase::Goal).to_owned(), TEXT),
            None => (view.say(Phrase::SeedHint).to_owned(), TEXT_DIM),
        };
        scene.paragraph(&message, layout.message, Align::Left, Font::regular(13.0), color);
        layout.buttons.iter().for_each(|button| button.draw(scene, cx.interaction));
    }

    /// At the caret's next blink or else at midnight, when the count of dailies starts again.
    fn wake(&self, cx: &Context) -> Option<f64> {
        let Context { view, interaction, .. } = *cx;
        let has_caret = interaction.look(Command::EditSeed).focused && !view.host.own_editor;
        let blink = self.field.next_blink(view.now).filter(|_| has_caret);
        blink.or(Some(cx.midnight()))
    }
}

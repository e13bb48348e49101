//! The screens and the player's attention together: what the pointer and the keyboard work on.

use std::rc::Rc;

use super::stack::Stack;
use crate::ui::caret::Caret;
use crate::ui::context::Context;
use crate::ui::cue::Cue;
use crate::ui::host::{FileRequest, Key};
use crate::ui::message::{Action, Gesture};
use crate::ui::page::{Attention, List, Page};
use crate::ui::screen::{Effects, Next};
use crate::ui::theme::TIGHT;
use crate::ui::words::Words;

/// Seconds that a notice stays.
const NOTICE: f64 = 2.5;

pub struct Desk {
    pub stack: Stack,
    pub attention: Attention,
    pub cx: Context,
    /// What the next frame asks of the host.
    pub cue: Option<Cue>,
    pub copy: Option<String>,
    pub file: Option<FileRequest>,
    /// What to say when the host has copied the last text.
    pub copied: Rc<dyn Words>,
    /// When the event in hand happened. Long presses and double clicks are judged by this.
    pub happened_at: f64,
    /// When another screen last came to the top.
    pub changed_at: f64,
}

impl Desk {
    /// The top screen as it is now.
    pub fn page(&self) -> Page {
        let offsets = self.stack.top().map(|layer| layer.offsets.clone()).unwrap_or_default();
        let mut page = Page::new(self.cx, self.attention.clone(), offsets);
        let names = self.stack.names();
        if names.len() > 1 {
            page.key(Key::Escape, Next::Back);
        }
        self.stack.router.keys(&names, &mut page);
        self.stack.top().inspect(|layer| layer.screen.view(&mut page));
        page
    }

    /// Sends a message. Returns whether that led to another screen.
    pub fn send(&mut self, action: &Action, gesture: Gesture) -> bool {
        let mut is_taken = false;
        let earlier_notice = self.attention.notice.take();
        let has_left = self.work(gesture, |stack, fx| is_taken = stack.send(action, fx));
        // A change of a setting is no reason for the last answer to go.
        if !is_taken && self.attention.notice.is_none() {
            self.attention.notice = earlier_notice;
        }
        has_left
    }

    /// Gives a field new content.
    pub fn edit(&mut self, field: &Action, content: String) {
        self.work(Gesture::Edit, |stack, fx| {
            fx.text = content;
            stack.send(field, fx);
        });
    }

    /// Does something to the stack, and carries out the effects. Returns whether the screen changed.
    pub fn work(&mut self, gesture: Gesture, work: impl FnOnce(&mut Stack, &mut Effects)) -> bool {
        let (before, mut fx) = (self.stack.changes, Effects::new(self.cx, gesture));
        work(&mut self.stack, &mut fx);
        while let Some(action) = fx.sent.take() {
            self.stack.send(&action, &mut fx);
        }
        self.stack.settle(&self.cx);
        let has_left = self.stack.changes != before;
        if has_left {
            let Attention { focus, hovered, notice, .. } = &mut self.attention;
            (*focus, *hovered, *notice, self.changed_at) = (None, None, None, self.cx.now);
        }
        fx.focus.into_iter().for_each(|focus| self.focus(focus));
        if let Some((words, color)) = fx.notice {
            self.attention.notice = Some((words, color, self.cx.now + NOTICE));
        }
        if let Some((text, copied)) = fx.copy {
            self.copy = Some(text);
            self.copied = copied;
        }
        self.cue = fx.cue.or(self.cue);
        self.file = fx.file.or(self.file.take());
        has_left
    }

    /// Moves the keyboard to a control, and scrolls that into sight.
    pub fn focus(&mut self, focus: Option<Action>) {
        if self.attention.focus != focus {
            (self.attention.focus, self.attention.caret) =
                (focus.clone(), Caret::at_end(self.cx.now));
            focus.inspect(|action| self.reveal(action));
        }
    }

    pub fn reveal(&mut self, action: &Action) {
        let page = self.page();
        let Some(index) = page.controls.iter().position(|it| it.action == *action) else { return };
        let mut area = page.controls[index].area.inset(0.0, -TIGHT);
        for list in page.lists.iter().filter(|list| list.controls.contains(&index)) {
            let distance = (area.bottom() - list.area.bottom()).max(0.0).min(area.y - list.area.y);
            area.y -= self.scroll(list, distance);
        }
    }

    /// Moves a list on by a distance. Returns how far it could go.
    pub fn scroll(&mut self, list: &List, distance: f32) -> f32 {
        let offset = (list.offset + distance).min(list.last_offset).max(0.0);
        if let Some(layer) = self.stack.top_mut() {
            layer.offsets.retain(|known| known.0 != list.name);
            layer.offsets.push((list.name, offset));
        }
        offset - list.offset
    }

    /// Moves the innermost of these lists that can go that way. Returns whether one did.
    pub fn scroll_any<'a>(
        &mut self,
        mut lists: impl Iterator<Item = &'a List>,
        distance: f32,
    ) -> bool {
        lists.any(|list| self.scroll(list, distance) != 0.0)
    }
}

//! The mouse and the finger: clicks, long presses, held buttons, drags and scrolling.

use super::desk::Desk;
use crate::ui::control::{Control, Role};
use crate::ui::geometry::{Point, Rect};
use crate::ui::message::{DOUBLE_CLICK, Gesture, Pace};
use crate::ui::page::Page;
use crate::ui::theme::TOUCH;

/// A press that lasts so many seconds is a long one.
const LONG_PRESS: f64 = 0.45;
/// A button that repeats while it is held does so once in so many seconds.
const REPEAT: f64 = 0.2;
/// A pointer that strays this far from where it came down is dragging.
const SLOP: f32 = 12.0;
/// A drag that is this near to a board is still on it.
const DRAG_MARGIN: f32 = 36.0;
/// A list that is let go keeps a third of its speed after so many seconds.
const GLIDE: f32 = 0.3;
/// It stops below this speed, in units a second.
const SLOWEST: f32 = 40.0;

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    /// An area that ignores presses, and until when.
    resting: Option<(Rect, f64)>,
    glide: Option<Glide>,
}

/// The pointer while it is down.
struct Press {
    control: Option<Control>,
    from: Point,
    since: f64,
    by_finger: bool,
    /// The stack's count of changes. A press does not outlast its screen.
    screen: u64,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Down,
    /// The button is held, and last fired at this time.
    Repeating(f64),
    Dragging,
    /// The pointer was last at this `y`.
    Scrolling(f32, Glide),
    /// The finger has strayed, and does nothing more.
    Spent,
}

/// The motion of the list that lies under a point.
#[derive(Clone, Copy, PartialEq)]
struct Glide {
    at: Point,
    speed: f32,
    time: f64,
    screen: u64,
}

impl Pointer {
    /// Where a button has just fired it presses nothing, whatever lies there now. So a double click
    /// neither fires twice nor falls through.
    pub fn down(&mut self, at: Point, by_finger: bool, desk: &mut Desk) {
        self.lose(desk);
        let (now, screen) = (desk.happened_at, desk.stack.changes);
        let is_resting = self.resting.is_some_and(|(area, until)| now < until && area.contains(at));
        // A touch stops a gliding list, and means nothing else.
        let is_ignored = self.glide.take().is_some() || is_resting;
        let control = desk.page().control_at(at).filter(|_| !is_ignored).cloned();
        (desk.attention.pointer, desk.attention.by_keyboard) = (Some(at), false);
        // A phone's keyboard goes with the focus, and would shift the screen under the finger.
        if !by_finger && !is_ignored {
            keep_focus_only_on(control.as_ref(), desk);
        }
        self.press =
            Some(Press { control, from: at, since: now, by_finger, screen, state: State::Down });
    }

    pub fn moved(&mut self, at: Point, desk: &mut Desk) {
        self.press.take_if(|press| press.screen != desk.stack.changes);
        desk.attention.pointer = Some(at);
        let Some(press) = &mut self.press else { return };
        let (now, page) = (desk.happened_at, desk.page());
        if press.state == State::Down && press.from.distance(at) > SLOP {
            press.stray(&page, desk);
        }
        match (&mut press.state, &press.control) {
            // Its release may never be heard of, so coming back must not set it going again.
            (State::Down | State::Repeating(_), Some(held))
                if held.action.pace == Pace::Held && !held.reaches(at) =>
            {
                self.press = None;
            }
            (State::Dragging, Some(source)) => {
                let (control, gesture) = match page.cell_near(at, DRAG_MARGIN) {
                    Some(cell) => (cell, Gesture::Carry),
                    None => (source, Gesture::CarryOff),
                };
                desk.send(&control.action, gesture);
            }
            (State::Scrolling(y, glide), _) => {
                let distance = std::mem::replace(y, at.y) - at.y;
                glide.scroll(&page, distance, desk);
                if distance != 0.0 && now > glide.time {
                    let speed = distance / (now - glide.time) as f32;
                    (glide.speed, glide.time) = ((glide.speed + speed) / 2.0, now);
                }
                desk.attention.pointer = None;
            }
            (State::Spent, _) => desk.attention.pointer = None,
            _ => {}
        }
    }

    /// It is a click if it comes up over what it went down on.
    pub fn up(&mut self, at: Point, desk: &mut Desk) {
        self.moved(at, desk);
        let Some(press) = self.press.take() else { return };
        let under = desk.page().control_at(at).cloned();
        if press.by_finger {
            desk.attention.pointer = None;
            keep_focus_only_on(under.as_ref(), desk);
        }
        match (press.state, press.control, under) {
            (State::Dragging, Some(source), _) => {
                desk.send(&source.action, Gesture::Drop);
            }
            (State::Scrolling(_, glide), ..) if !desk.cx.host.reduced_motion => {
                let is_flung = desk.happened_at < glide.time + 0.1;
                self.glide = is_flung.then_some(Glide { time: desk.cx.now, ..glide });
            }
            (State::Down, Some(pressed), Some(under)) if pressed.action == under.action => {
                let is_long = desk.happened_at >= press.since + LONG_PRESS;
                let gesture = if is_long { Gesture::LongPress } else { Gesture::Press };
                self.click(&under, at, gesture, desk);
            }
            _ => {}
        }
    }

    fn click(&mut self, control: &Control, at: Point, gesture: Gesture, desk: &mut Desk) {
        if let Role::Field(editor) = &control.role {
            desk.focus(Some(control.action.clone()));
            let gap = |stop: &&(f32, usize)| (stop.0 - at.x).abs() as u32;
            let nearest = editor.stops.iter().min_by_key(gap);
            return desk.attention.caret.click(nearest.map_or(0, |stop| stop.1), desk.cx.now);
        }
        let has_left = desk.send(&control.action, gesture);
        let page = desk.page();
        let successor = page.control_at(at).filter(|it| !it.is_cell());
        let stays = !has_left && successor.is_some_and(|it| it.action == control.action);
        if control.is_cell() {
            // With no motion a result is there at once, perhaps under a double click's second half.
            successor.inspect(|_| self.rest(Rect::square(at, TOUCH), desk.happened_at));
        } else if !stays || control.action.pace == Pace::Once {
            self.rest(control.area, desk.happened_at);
        }
    }

    pub fn rest(&mut self, area: Rect, since: f64) {
        self.resting = Some((area, since + DOUBLE_CLICK));
    }

    /// Drops any press in progress.
    pub fn lose(&mut self, desk: &mut Desk) {
        desk.attention.pointer = None;
        if let Some(Press { state: State::Dragging, control: Some(source), screen, .. }) =
            self.press.take()
            && screen == desk.stack.changes
        {
            desk.send(&source.action, Gesture::Cancel);
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.state == State::Dragging)
    }

    /// The list under the pointer takes the wheel or, if there is none, any list.
    pub fn wheel(&mut self, distance: f32, desk: &mut Desk) {
        let (page, at) = (desk.page(), desk.attention.pointer);
        let under = page.lists.iter().filter(|list| at.is_some_and(|at| list.area.contains(at)));
        desk.scroll_any(under.chain(&page.lists), distance);
        self.glide = None;
    }

    /// What happens with no event: a held button repeats, and a list glides on.
    pub fn pass_time(&mut self, desk: &mut Desk) {
        let now = desk.cx.now;
        self.press.take_if(|press| press.screen != desk.stack.changes);
        if self.wake(desk).is_some_and(|time| time <= now)
            && let Some(Press { control: Some(control), state, .. }) = &mut self.press
        {
            let is_first = std::mem::replace(state, State::Repeating(now)) == State::Down;
            desk.send(&control.action, if is_first { Gesture::Press } else { Gesture::Repeat });
        }
        self.glide = self.glide.filter(|it| it.screen == desk.stack.changes).and_then(|glide| {
            let speed = glide.speed * (-(now - glide.time) as f32 / GLIDE).exp();
            let has_room = now == glide.time
                || glide.scroll(&desk.page(), (glide.speed - speed) * GLIDE, desk);
            (has_room && speed.abs() > SLOWEST).then_some(Glide { speed, time: now, ..glide })
        });
    }

    /// Notes what the pointer is over on this page. Returns whether that changes its look.
    pub fn hover(&self, page: &Page, desk: &mut Desk) -> bool {
        let (now, attention) = (desk.cx.now, &mut desk.attention);
        let hovered =
            attention.pointer.and_then(|at| page.control_at(at)).map(|it| it.action.clone());
        let pressed = self.press.as_ref().and_then(|press| Some(&press.control.as_ref()?.action));
        let is_pressing = hovered.is_some() && hovered.as_ref() == pressed;
        let is_asking =
            self.press.as_ref().is_none_or(|it| !it.by_finger || now >= it.since + LONG_PRESS);
        let is_news = (&attention.hovered, attention.is_pressing) != (&hovered, is_pressing)
            || hovered.is_some() && attention.is_asking != is_asking;
        (attention.hovered, attention.is_pressing, attention.is_asking) =
            (hovered, is_pressing, is_asking);
        is_news
    }

    /// When a list next moves, or a press next becomes long or repeats.
    pub fn wake(&self, desk: &Desk) -> Option<f64> {
        let Some(Press { control: Some(control), since, state, .. }) = &self.press else {
            return self.glide.map(|_| desk.cx.now);
        };
        let time = match state {
            // Once it repeats it goes on, though the button itself may have moved away.
            State::Repeating(last) => last + REPEAT,
            State::Down if desk.attention.is_pressing => since + LONG_PRESS,
            _ => return None,
        };
        (time > desk.cx.now || control.action.pace == Pace::Held).then_some(time)
    }
}

impl Press {
    /// The pointer has moved away from where it came down.
    fn stray(&mut self, page: &Page, desk: &mut Desk) {
        // After a long press a finger may wander, and ask about other cells.
        let is_asking = desk.happened_at >= self.since + LONG_PRESS
            && self.control.as_ref().is_some_and(Control::is_cell);
        if let Some(control) = self.control.as_ref().filter(|control| control.is_draggable) {
            self.state = State::Dragging;
            desk.send(&control.action, Gesture::Lift);
        } else if !is_asking && page.lists.iter().any(|list| list.area.contains(self.from)) {
            let glide = Glide { at: self.from, speed: 0.0, time: self.since, screen: self.screen };
            self.state = State::Scrolling(self.from.y, glide);
        } else if !is_asking && self.by_finger {
            self.state = State::Spent;
        }
    }
}

impl Glide {
    fn scroll(&self, page: &Page, distance: f32, desk: &mut Desk) -> bool {
        desk.scroll_any(page.lists.iter().filter(|list| list.area.contains(self.at)), distance)
    }
}

fn keep_focus_only_on(control: Option<&Control>, desk: &mut Desk) {
    desk.attention.focus.take_if(|focus| control.is_none_or(|it| it.action != *focus));
}

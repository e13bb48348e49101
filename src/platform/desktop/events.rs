//! The system's reports, in order, as the interface's events.

use super::keys::{KeyCaps, Stroke};
use super::report::{Report, Timed};
use super::{clipboard, files};
use crate::ui::{Event, Point, Rect};

/// While the player works, what other windows have saved is looked for once in so many seconds.
const LOOK_AGAIN: f64 = 1.0;

/// Remembers what earlier reports have told.
#[derive(Default)]
pub struct Translator {
    pub key_caps: KeyCaps,
    pub has_focus: bool,
    pub is_hidden: bool,
    pub is_button_down: bool,
    looked_at: f64,
}

impl Translator {
    /// `size` is the window's in pixels, and `scale` is the pixels for each point.
    pub fn events(&mut self, reports: Vec<Timed>, size: (f32, f32), scale: f32) -> Vec<Event> {
        let window = Rect::new(0.0, 0.0, size.0, size.1);
        let point = |pixel: Point| pixel * (1.0 / scale);
        let (mut events, mut is_back) = (Vec::new(), false);
        let latest = reports.last().map(|report| report.0);
        for (time, report) in reports {
            is_back |= matches!(report, Report::Entered | Report::Focused(true));
            events.push(Event::At(time));
            match report {
                // Wayland and macOS do not say that the pointer has left, but follow a drag out.
                Report::Moved(at) | Report::Released(at) if !window.contains(at) => {
                    events.push(self.lose_pointer());
                }
                Report::Moved(at) => events.push(Event::PointerMoved(point(at))),
                Report::Pressed(at) => {
                    self.is_button_down = true;
                    events.push(Event::PointerDown(point(at)));
                }
                Report::Released(at) => {
                    self.is_button_down = false;
                    events.push(Event::PointerUp(point(at)));
                }
                Report::ButtonIsUp if !self.is_button_down => {}
                Report::ButtonIsUp | Report::Left => events.push(self.lose_pointer()),
                Report::Entered => {}
                Report::Wheel(distance) => events.push(Event::Wheel(distance)),
                Report::Key(key) => events.extend(self.strike(key)),
                Report::Layout(names) => self.key_caps = KeyCaps::told(names),
                Report::Focused(has_focus) => {
                    self.has_focus = has_focus;
                    events.extend((!has_focus).then(|| self.lose_pointer()));
                }
                Report::Hidden(is_hidden) => self.is_hidden = is_hidden,
                Report::Dropped(path) => events.push(Event::File(files::opened(&path))),
            }
        }
        if let Some(time) = latest.filter(|&time| is_back || time >= self.looked_at + LOOK_AGAIN) {
            self.looked_at = time;
            events.insert(0, Event::Stored);
        }
        events
    }

    fn strike(&mut self, key: Stroke) -> Vec<Event> {
        let key = self.key_caps.placed(key);
        // The clipboard is read here, so that its text comes before an Enter in the same frame.
        if key.is_paste() {
            return Vec::from_iter(clipboard::text().map(Event::Text));
        }
        self.key_caps.learn(&key);
        key.events().collect()
    }

    fn lose_pointer(&mut self) -> Event {
        self.is_button_down = false;
        Event::PointerLost
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INSIDE: Point = Point::new(10.0, 10.0);

    fn tells(translator: &mut Translator, time: f64, report: Report, event: Event) -> bool {
        translator.events(vec![(time, report)], (100.0, 100.0), 1.0).contains(&event)
    }

    #[test]
    fn a_press_is_lost_when_its_release_may_never_come() {
        let outside = Point::new(10.0, 101.0);
        let mut translator = Translator::default();
        let mut loses = |report| tells(&mut translator, 0.0, report, Event::PointerLost);
        for cause in [
            Report::Left,
            Report::Focused(false),
            Report::ButtonIsUp,
            Report::Moved(outside),
            Report::Released(outside),
        ] {
            assert!(!loses(Report::Pressed(INSIDE)));
            assert!(loses(cause));
            assert!(!loses(Report::ButtonIsUp));
        }
    }

    #[test]
    fn the_store_is_looked_at_on_coming_back_and_else_once_a_second() {
        let mut translator = Translator::default();
        for (time, report, looks) in [
            (5.0, Report::Moved(INSIDE), true),
            (5.9, Report::Moved(INSIDE), false),
            (6.0, Report::Wheel(1.0), true),
            (6.1, Report::Entered, true),
            (6.2, Report::Focused(true), true),
        ] {
            assert_eq!(tells(&mut translator, time, report, Event::Stored), looks, "at {time}");
        }
    }
}

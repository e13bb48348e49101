//! The shell and the kit by themselves, with a screen that belongs to no game.

use hex_chase::ui::kit::*;
use hex_chase::ui::{Action, Event, Frame, Host, Input, Language, Router, Shape, Shell};

const ITEMS: u32 = 40;

#[derive(Default)]
struct Notes {
    fields: [String; 2],
    picked: Vec<u32>,
}

struct Form;

#[derive(Clone, PartialEq)]
enum Act {
    Edit(usize),
    Pick(u32),
}

impl Message for Act {}

impl Screen for Form {
    type State = Notes;
    type Message = Act;

    fn view(&self, notes: &Notes, page: &mut Page) {
        let fields = [0, 1].map(|it| field(["Name", "Room"][it], &notes.fields[it], Act::Edit(it)));
        let items = grid(1, (0..ITEMS).map(|it| button(it, Act::Pick(it))));
        page.show(col![row![..fields], scroll("items", items).high(200.0), text("Below")].gap(GAP));
    }

    fn update(&mut self, notes: &mut Notes, act: Act, fx: &mut Effects) -> Next {
        match act {
            Act::Edit(index) => notes.fields[index] = fx.text.clone(),
            Act::Pick(item) => notes.picked.push(item),
        }
        Next::Stay
    }
}

struct OneScreen(Shared<Notes>);

impl Router for OneScreen {
    fn open(&self, _: &str, _: &str, _: &[&str], _: &Context) -> Opened {
        Form.on(&self.0)
    }

    fn wants(&self, names: &[&str]) -> Option<String> {
        names.is_empty().then(|| "form".to_owned())
    }

    fn keys(&self, _: &[&str], _: &mut Page) {}

    fn update(&self, _: &Action, _: &mut Effects) {}

    fn context(&self, input: &Input) -> Context {
        Context::new(input, input.host, Language::English)
    }
}

struct Bench {
    shell: Shell,
    notes: Shared<Notes>,
    input: Input,
    frame: Frame,
}

impl Bench {
    fn new() -> Self {
        let (notes, host, events) = (Shared::<Notes>::default(), Host::default(), Vec::new());
        let input = Input { now: 0.0, utc: 0.0, width: 400.0, height: 600.0, host, events };
        let router = OneScreen(notes.clone());
        let cx = router.context(&input);
        let mut shell = Shell::new(Box::new(router), cx);
        Self { frame: shell.frame(&input), shell, notes, input }
    }

    /// One frame, so many seconds on.
    fn send(&mut self, seconds: f64, events: impl IntoIterator<Item = Event>) {
        (self.input.now, self.input.events) = (self.input.now + seconds, Vec::from_iter(events));
        self.frame = self.shell.frame(&self.input);
    }

    fn area(&self, item: u32) -> Rect {
        self.frame.narration.targets[item as usize].1
    }

    /// The first and the last item of which any part shows.
    fn shown(&self) -> (u32, u32) {
        let mut items = (0..ITEMS).filter(|&item| self.area(item).h > 0.0);
        (items.next().unwrap(), items.next_back().unwrap())
    }
}

#[test]
fn a_list_is_clipped_and_what_it_hides_takes_no_click() {
    let mut bench = Bench::new();
    assert_eq!(bench.shown(), (0, 3));
    let clips: Vec<_> =
        bench.frame.scene.shapes.iter().filter(|it| matches!(it, Shape::Clip(_))).collect();
    let [&Shape::Clip(Some(clip)), Shape::Clip(None)] = clips[..] else { panic!("{clips:?}") };
    assert_eq!(clip.h, 200.0);
    for y in [clip.bottom() + 20.0, clip.bottom() - 10.0] {
        let at = Point::new(200.0, y);
        bench.send(1.0, [Event::PointerDown(at), Event::PointerUp(at)]);
    }
    assert_eq!(bench.notes.borrow().picked, [3]);
}

#[test]
fn the_wheel_and_the_keys_scroll_and_stop_at_the_ends() {
    let mut bench = Bench::new();
    for (event, first) in [
        (Event::Wheel(500.0), 10),
        (Event::Wheel(-9000.0), 0),
        (Event::Key(Key::PageDown), 3),
        (Event::Key(Key::Down), 4),
        (Event::Key(Key::Up), 3),
        (Event::Key(Key::End), 36),
        (Event::Wheel(9000.0), 36),
        (Event::Key(Key::PageUp), 32),
        (Event::Key(Key::Home), 0),
    ] {
        bench.send(1.0, [event.clone()]);
        assert_eq!(bench.shown().0, first, "{event:?}");
    }
}

#[test]
fn a_drag_scrolls_and_presses_nothing_and_a_flick_glides_to_rest() {
    for (seconds, glides) in [(0.5, false), (0.02, true)] {
        let mut bench = Bench::new();
        let (from, up) = (bench.area(3).centre(), Point::new(0.0, -50.0));
        bench.send(1.0, [Event::FingerDown(from)]);
        (1..=3).for_each(|it| bench.send(0.02, [Event::PointerMoved(from + up * it as f32)]));
        assert_eq!(bench.shown().0, 3);
        bench.send(seconds, [Event::PointerUp(from + up * 3.0)]);
        (0..200).for_each(|_| bench.send(0.02, []));
        assert_eq!((bench.shown().0 > 3, bench.frame.wake), (glides, None));
        assert!(bench.notes.borrow().picked.is_empty());
    }
}

#[test]
fn tab_and_a_screen_reader_bring_an_item_into_sight() {
    let mut bench = Bench::new();
    bench.send(1.0, vec![Event::Key(Key::Tab); 2 + 20]);
    bench.send(1.0, [Event::Key(Key::Enter)]);
    assert_eq!(bench.area(19).h, TOUCH);
    bench.send(1.0, [Event::Activate(35)]);
    assert_eq!((bench.area(35).h, &bench.notes.borrow().picked[..]), (TOUCH, &[19, 35][..]));
}

#[test]
fn each_of_two_fields_keeps_its_own_text_by_click_tab_or_the_hosts_editor() {
    let mut bench = Bench::new();
    let at = bench.frame.fields[0].area.centre();
    bench.send(1.0, [Event::PointerDown(at), Event::PointerUp(at), Event::Text("张伟".into())]);
    bench.send(1.0, [Event::Key(Key::Tab), Event::Text("4829".into()), Event::Key(Key::Backspace)]);
    assert_eq!(bench.notes.borrow().fields, ["张伟", "482"]);
    bench.send(1.0, [Event::FieldFocus(Some(0)), Event::FieldContent(1, "913".into())]);
    let fields = bench.frame.fields.iter().map(|it| (&*it.label, &*it.content, it.focused));
    assert!(fields.eq([("Name", "张伟", true), ("Room", "913", false)]));
}

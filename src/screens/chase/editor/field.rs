//! The editor's field: its picture, its controls and keys, and its words for a screen reader.

use super::acts::Edit;
use super::tools::Tool;
use super::update::Editor;
use crate::hex::{Direction, Hex};
use crate::screens::chase::board::{Ground, Highlights, Route, pieces};
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

/// Seconds in which the solution is drawn.
const TRACE: f64 = 1.2;
/// In pitches: how far from a space's middle a tap may be, and how near a drag must come.
const REACH: f32 = 0.62;
const GRIP: f32 = 0.42;

pub fn show(editor: &Editor, page: &mut Page, area: Rect) {
    let (draft, ground) = (&editor.shown, Ground::fit(area));
    let ring = |scene: &mut Scene, space, size: f32, tint| {
        scene.sprite(art::RING, ground.centre(space), size * ground.pitch, tint);
    };
    for space in Draft::spaces().filter(|&space| !draft.has_cell(space)) {
        ring(&mut page.scene, space, 0.95, TEXT_DIM.faded(0.22));
    }
    let gaps = gaps(editor);
    for &(a, b) in &gaps {
        let (from, to) = (ground.centre(a), ground.centre(b));
        if page.hovered() == Some(Edit::Gap(a, b)) {
            pieces::bridge(&mut page.scene, from, to, Color::WHITE.faded(0.5));
        } else if editor.tool == Tool::Bridges {
            page.scene.dot(from.towards(to, 0.5), 0.05 * ground.pitch, TEXT_DIM);
        }
    }
    ground.draw_map(&mut page.scene, draft);
    if let Appraisal::Unplayable(Lack { cut_off, .. }) = &editor.appraisal {
        for &cell in cut_off {
            page.scene.sprite(art::CROSS, ground.centre(cell), 0.3 * ground.pitch, CORAL);
        }
    }
    editor.anchor.inspect(|&space| ring(&mut page.scene, space, 1.0, TEAL));
    let hovered = if let Some(Edit::Space(space)) = page.hovered() { Some(space) } else { None };
    if let Some(space) = page.by_keyboard().then_some(editor.cursor).or(hovered) {
        ring(&mut page.scene, space, 1.12, Color::WHITE);
    }
    if let Some(Solution { since, puzzle, line, answers }) = solution(editor) {
        let steps = line.len() as f32 * page.animate(since, TRACE);
        let board = ground.board(puzzle);
        for route in [
            Route::of_replies(draft.question(), &line),
            Route::of_player(draft.question(), &line, GOLD),
        ] {
            board.draw_route(&mut page.scene, &route.up_to(steps));
        }
        board.draw_changes(
            &mut page.scene,
            &Highlights { starred: answers.to_vec(), ..Default::default() },
        );
    }
    ground.draw_pieces(&mut page.scene, draft);

    // A gap lies over the edges of its cells' squares, and wins a tap by being nearer.
    let side = if editor.tool == Tool::Bridges { 0.46 } else { 0.3 } * ground.pitch;
    for (a, b) in gaps {
        let area = Rect::square(ground.centre(a).towards(ground.centre(b), 0.5), side);
        page.cell(Edit::Gap(a, b).into(), String::new(), area, 0.0).is_draggable = true;
    }
    for space in Draft::spaces() {
        let (name, area) =
            (in_words(page, draft, space), Rect::square(ground.centre(space), ground.pitch));
        let control = page.cell(Edit::Space(space).into(), name, area, REACH * ground.pitch);
        (control.rank, control.grip, control.is_draggable) =
            (Control::LAST, GRIP * ground.pitch, true);
    }
}

/// The pairs of touching cells, where a tap between them means their bridge.
fn gaps(editor: &Editor) -> Vec<(Hex, Hex)> {
    let has_gaps = !matches!(editor.tool, Tool::Piece(_)) && editor.stroke.is_none();
    let pairs = Draft::spaces().flat_map(|a| Direction::FORWARD.map(|side| (a, a.step(side))));
    pairs
        .filter(|&(a, b)| has_gaps && editor.shown.has_cell(a) && editor.shown.has_cell(b))
        .collect()
}

pub struct Solution<'a> {
    /// This is when it was asked for.
    since: f64,
    puzzle: &'a Puzzle,
    /// For a build or a cut, this is the main line after the best of the answers.
    line: Vec<Position>,
    answers: &'a [Bridge],
}

/// Returns `None` unless the solution shows.
pub fn solution(editor: &Editor) -> Option<Solution<'_>> {
    let since = editor.solution_since.filter(|_| editor.deepening.is_none())?;
    let round = editor.appraisal.round()?;
    let (line, answers) = match &editor.appraisal {
        Appraisal::Sound(_, depth) => (depth.main_line.clone(), &[][..]),
        Appraisal::Asked(_, AskedGrade::Catch(grade)) => (grade.main_line.clone(), &[][..]),
        Appraisal::Asked(Some(solved), AskedGrade::Bridge(grade)) => {
            (solved.positions().collect(), &grade.answers[..])
        }
        _ => return None,
    };
    Some(Solution { since, puzzle: round.puzzle(), line, answers })
}

pub fn solution_in_words(editor: &Editor, cx: &Context) -> Option<String> {
    let Solution { puzzle, line, answers, .. } = solution(editor)?;
    let way = Vec::from_iter(line.into_iter().map(|at| puzzle.question().own_cell(at)));
    let bridges = answers.iter().map(|&answer| describe::candidate(cx, puzzle, answer));
    let steps = way.windows(2).map(|step| describe::heading(cx, puzzle.map(), step[0], step[1]));
    Some(cx.fill(Spoken::Named, &[&Phrase::SolutionName, &cx.list(bridges.chain(steps))]))
}

/// A space is named by its row of the field, and its turn in that row from the left.
pub fn in_words(cx: &Context, draft: &Draft, space: Hex) -> String {
    let turn = Draft::spaces().filter(|other| other.r == space.r && other.q <= space.q).count();
    let mut parts = vec![cx.say(if draft.has_cell(space) { Told::IsCell } else { Told::IsEmpty })];
    for (piece, name) in Piece::ALL.into_iter().zip([Making::Thief, Making::Guard, Making::Gate]) {
        parts.extend((draft.place_of(piece) == Some(space)).then(|| cx.say(name)));
    }
    let sides =
        Direction::ALL.into_iter().filter(|&side| draft.has_bridge(space, space.step(side)));
    parts.extend(sides.map(|side| cx.fill(Told::BridgeThatWay, &[&describe::direction(side)])));
    cx.fill(Told::Space, &[&(space.r + 4), &turn, &cx.list(parts)])
}

/// Up and down zigzag, and so keep to one column.
pub fn keys(editor: &Editor, page: &mut Page) {
    use Direction::*;
    let (cursor, is_even) = (editor.cursor, editor.cursor.r % 2 == 0);
    let [up, down] = match is_even {
        true => [[UpRight, UpLeft], [DownRight, DownLeft]],
        false => [[UpLeft, UpRight], [DownLeft, DownRight]],
    };
    let arrows =
        [(Key::Up, up), (Key::Down, down), (Key::Left, [Left; 2]), (Key::Right, [Right; 2])];
    let places = Direction::ALL.map(|side| (Key::Place(side.key()), [side; 2]));
    for (key, sides) in arrows.into_iter().chain(places) {
        let mut ends = sides.into_iter().map(|side| cursor.step(side));
        let end = ends.find(|&end| Draft::spaces().any(|space| space == end));
        page.key(key, Edit::Aim(end.unwrap_or(cursor)));
    }
    page.key(Key::Space, Edit::Space(cursor));
    page.key(Key::Delete, Edit::Remove(cursor));
}

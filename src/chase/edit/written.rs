//! A draft as one word. `docs/reference/storage.md` has the format.

use super::draft::{Draft, Piece};
use crate::chase::rules::Field;
use crate::hex::{Direction, Hex};

const NO_CELL: char = '.';
const NO_PIECE: &str = "-";

impl From<Draft> for String {
    fn from(draft: Draft) -> Self {
        let sign = |space: Hex| {
            let bridges = Direction::FORWARD.map(|side| draft.has_bridge(space, space.step(side)));
            let bits = bridges.into_iter().rfold(0, |bits, it| bits << 1 | u8::from(it));
            if draft.has_cell(space) { char::from(b'0' + bits) } else { NO_CELL }
        };
        let number = |at| Field::WHOLE.rank(at).to_string();
        let [thief, guard, gate] =
            Piece::ALL.map(|piece| draft.place_of(piece).map_or(NO_PIECE.to_owned(), number));
        let signs = Self::from_iter(Draft::spaces().map(sign));
        let word = format!("{signs}/{thief}/{guard}/{gate}/{}", draft.difficulty);
        if draft.question().is_escape() { word } else { format!("{word}/{}", draft.question()) }
    }
}

impl TryFrom<String> for Draft {
    type Error = &'static str;

    /// It must be just what its draft would be written as, so that nothing in it is dropped.
    fn try_from(word: String) -> Result<Self, Self::Error> {
        read(&word).filter(|&draft| String::from(draft) == word).ok_or("this is no draft of a map")
    }
}

fn read(word: &str) -> Option<Draft> {
    let (mut draft, mut parts) = (Draft::default(), word.split('/'));
    for (space, sign) in Draft::spaces().zip(parts.next()?.chars()).filter(|it| it.1 != NO_CELL) {
        draft = draft.with_cell(space).ok()?;
        for (bit, side) in Direction::FORWARD.into_iter().enumerate() {
            draft =
                draft.bridged(space, space.step(side), sign.to_digit(8)? >> bit & 1 == 1).ok()?;
        }
    }
    for (piece, number) in Piece::ALL.into_iter().zip(&mut parts).filter(|it| it.1 != NO_PIECE) {
        draft = draft.with_piece(piece, Draft::spaces().nth(number.parse().ok()?)?).ok()?;
    }
    draft.difficulty = parts.next()?.parse().ok()?;
    if let Some(question) = parts.next() {
        draft = draft.asking(question.parse().ok()?);
    }
    Some(draft)
}

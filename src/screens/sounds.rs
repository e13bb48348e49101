//! The sounds of both games, on a pentatonic scale. That of a move covers the guard's reply too.

use crate::ui::{Cue, Note};

const THIEF: Note = (0.0, 0.1, 587.3, 0.2);
/// The guard sets off halfway through a turn.
const GUARD: Note = (0.19, 0.13, 220.0, 0.2);
const WHISTLE: Note = (0.0, 0.09, 1174.7, 0.09);

pub const STEP: Cue = Cue(&[THIEF, GUARD]);
pub const ESCAPE: Cue = Cue(&[
    THIEF,
    (0.17, 0.25, 659.3, 0.16),
    (0.26, 0.25, 880.0, 0.16),
    (0.35, 0.25, 987.8, 0.16),
    (0.44, 0.45, 1174.7, 0.18),
]);
/// Its two low notes clash, like a gong.
pub const CAPTURE: Cue = Cue(&[THIEF, GUARD, (0.32, 0.55, 146.8, 0.26), (0.32, 0.5, 207.7, 0.16)]);
/// The gong is followed by a cheer, where the guard is the player.
pub const CATCH: Cue = Cue(&[
    GUARD,
    (0.17, 0.4, 146.8, 0.22),
    (0.3, 0.22, 440.0, 0.16),
    (0.39, 0.22, 587.3, 0.16),
    (0.48, 0.42, 880.0, 0.18),
]);
/// A grab whistles past.
pub const NEAR_MISS: Cue = Cue(&[
    THIEF,
    GUARD,
    (0.36, 0.05, 1760.0, 0.07),
    (0.4, 0.05, 1318.5, 0.09),
    (0.44, 0.09, 987.8, 0.09),
]);
/// Its last two notes rise, like a question.
pub const FOOLED: Cue = Cue(&[THIEF, GUARD, (0.38, 0.09, 293.7, 0.16), (0.48, 0.2, 440.0, 0.16)]);
/// It is played at a chapter's end.
pub const FANFARE: Cue = Cue(&[
    (0.0, 0.9, 146.8, 0.16),
    (0.0, 0.2, 587.3, 0.14),
    (0.16, 0.2, 659.3, 0.14),
    (0.32, 0.3, 880.0, 0.14),
    (0.6, 0.2, 740.0, 0.14),
    (0.76, 0.2, 987.8, 0.14),
    (0.92, 0.7, 1174.7, 0.16),
    (0.92, 0.7, 293.7, 0.14),
]);
/// A bridge is built or cut with two knocks on wood.
pub const BRIDGE: Cue = Cue(&[(0.0, 0.06, 293.7, 0.26), (0.11, 0.09, 392.0, 0.24)]);
pub const UNDO: Cue = Cue(&[(0.0, 0.07, 493.9, 0.14), (0.06, 0.09, 370.0, 0.14)]);
pub const HINT: Cue = Cue(&[(0.0, 0.16, 880.0, 0.12), (0.08, 0.26, 1318.5, 0.12)]);

// A shot in Planes is a falling whistle, and then a plop, a thud or a roll of them.
pub const MISS: Cue = Cue(&[WHISTLE, (0.05, 0.09, 784.0, 0.08), (0.14, 0.16, 329.6, 0.14)]);
pub const HIT: Cue = Cue(&[WHISTLE, (0.12, 0.3, 110.0, 0.28), (0.12, 0.22, 155.6, 0.2)]);
pub const DESTROYED: Cue = Cue(&[
    WHISTLE,
    (0.12, 0.35, 110.0, 0.24),
    (0.12, 0.25, 155.6, 0.16),
    (0.26, 0.4, 92.5, 0.22),
    (0.4, 0.5, 73.4, 0.24),
]);

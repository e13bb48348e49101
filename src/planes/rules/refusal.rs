//! Why a command changes nothing.

/// A refused command costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("this side has placed its planes already")]
    AlreadyPlaced,
    #[error("both sides must place their planes first")]
    NotBegun,
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("that cell has been fired at already")]
    AlreadyFired,
    #[error("that cell is part of a destroyed plane")]
    Revealed,
    #[error("the match is over")]
    Over,
}

//! Layout. Each node says how small and how large it can be, and its parent shares out the room.

mod lines;
mod node;
mod rows;
mod scroll;

pub use self::lines::{column, flow, grid, layers, row};
pub use self::node::{ANY, Node, Sizing, Span, Widget, canvas, icon, space};
pub use self::rows::rows;
pub use self::scroll::scroll;

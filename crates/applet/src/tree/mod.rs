//! Pancet's trees, each in a pane where it can be zoomed and dragged. The app says what to draw;
//! the size of the room and the part in view are known only here.

mod pane;
mod panes;

pub use panes::{TreePanes, listen};

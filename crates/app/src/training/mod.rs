//! Pancet's mind in plain sight: its panel, with its tree and its win rate, its training, and the
//! demonstrations of how it learns.

mod camera;
mod chart;
mod demonstration;
mod drawing;
mod event;
mod four_games;
mod layout;
mod mind;
mod pane;
mod panel;
mod quick;
mod start;
pub(crate) mod status;
#[cfg(test)]
mod tests;
mod view;
mod walkthrough;

pub use camera::{TreeCamera, TreeSizes};
pub use drawing::TreeDrawing;
pub use event::{Event, Programme};
pub(crate) use mind::Mind;
pub(crate) use start::start;

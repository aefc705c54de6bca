//! The HTML round the board: made to match the app's view, and listened to.

mod dialogs;
mod document;
mod double_press;
pub mod fields;
mod handlers;
mod move_list;
mod patch;
pub mod scrolling;
mod transcript;

pub use document::{Html, listen};
pub use patch::Slots;

//! The library's buttons, its dialog and the explorer.

mod dialog;
mod explorer;
mod filters;
mod list;

pub use dialog::slots;
pub use list::{DELETE, KEEP, LIST};

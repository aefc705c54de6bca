//! The library's buttons, its dialog and the explorer.

mod dialog;
mod explorer;
mod filters;
mod list;
mod row;

pub use dialog::{UNDELETE, slots};
pub use list::{DELETE, KEEP, LIST};
pub use row::TITLE;

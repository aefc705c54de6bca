//! TODO
#![allow(missing_docs)]
mod diagram;
mod puzzle;
mod theme;
pub use diagram::{BadId, Diagram};
pub use puzzle::{BadSet, Puzzle, Solution, read_set, write_set};
pub use theme::Theme;
/// TODO
#[derive(Clone, Debug, PartialEq)]
pub enum Event {}
/// TODO
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Next,
}
impl Choice {
    pub(crate) fn linked(_: Option<String>) -> Self {
        Self::Next
    }
}
#[derive(Default)]
pub struct Sets;
impl Sets {
    pub(crate) fn take(&mut self, _path: &str, _text: Option<&str>) {}
}

pub(crate) fn start(
    _: &Choice,
    _: &mut crate::session::Session,
) -> Option<Box<dyn crate::activity::Activity>> {
    None
}

//! TODO
#![allow(missing_docs)]
/// TODO
#[derive(Clone, Debug, PartialEq)]
pub enum Event {}
/// How the computer chose its last move.
pub struct LastSearch {
    pub search: parlour_engine::search::Search,
    pub report: parlour_engine::game::Report,
    pub trace: parlour_engine::game::trace::Trace,
}

pub(crate) fn start(_: &mut crate::session::Session) -> Option<Box<dyn crate::activity::Activity>> {
    None
}

//! TODO
#![allow(missing_docs)]
/// TODO
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Games was pressed.
    ShowGames,
    /// Open… was pressed.
    ShowOpen,
    /// Save was pressed.
    Save,
    /// Files were dropped or pasted on the page.
    Dropped(Vec<crate::worker::File>),
    /// Text was dropped or pasted on the page.
    Pasted(String),
    /// Have the worker decode this small file, for the panel that wants it.
    ReadText(TextFor, crate::worker::File),
    /// Its name, and its text or why there is none.
    TextRead(TextFor, String, Result<String, String>),
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFor {
    Memory,
    Script,
}
/// TODO
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Request {}
/// TODO
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Reply {}

/// TODO
#[derive(Default)]
pub struct Library;

impl crate::panel::Panel for Library {
    fn handle(
        &mut self,
        _: &crate::event::Event,
        _: &dyn crate::activity::Activity,
        _: &mut crate::session::Session,
    ) {
    }
    fn view(
        &self,
        _: &dyn crate::activity::Activity,
        _: &crate::session::Session,
    ) -> Vec<crate::view::Node> {
        Vec::new()
    }
}

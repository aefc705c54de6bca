//! TODO
#![allow(missing_docs)]
/// TODO
#[derive(Clone, Debug, PartialEq)]
pub enum Event {}
/// TODO
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Request {}
/// TODO
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Reply {}

/// TODO
#[derive(Default)]
pub struct Chat;

impl crate::panel::Panel for Chat {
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

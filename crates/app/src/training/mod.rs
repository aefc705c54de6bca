//! TODO
#![allow(missing_docs)]
/// TODO
#[derive(Clone, Debug, PartialEq)]
pub enum Event {}
/// TODO
#[derive(Clone, Debug, PartialEq)]
pub enum Programme {
    /// The lesson `four-games`.
    FourGames,
}

/// TODO
#[derive(Default)]
pub struct Mind;

impl crate::panel::Panel for Mind {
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

pub(crate) fn start(
    _: &Programme,
    _: &mut crate::session::Session,
) -> Option<Box<dyn crate::activity::Activity>> {
    None
}

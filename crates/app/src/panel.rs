//! A part of the page that lasts from one activity to the next: the chat, the library, the rating.

use crate::{
    activity::{Activity, Wait},
    event::Event,
    session::Session,
    training::TreeDrawing,
    view::Node,
};

/// Like an activity, a panel owns its state, its events and its view. It can look at the activity
/// that has the board, and acts on that only by sending events.
pub trait Panel {
    /// Takes the events that are its own, and passes over the rest.
    fn handle(&mut self, event: &Event, activity: &dyn Activity, session: &mut Session);

    /// Catches up with the state, once an event and all that it set off have been handled. It is
    /// also called once at the start of a visit.
    fn follow(&mut self, _: &dyn Activity, _: &mut Session) {}

    /// The pause that it is waiting out.
    fn wait(&self) -> Option<Wait> {
        None
    }

    /// Goes on after that pause.
    fn wake(&mut self, _: &mut Session) {}

    /// Whether leaving the page would lose someone's work.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// Its part of the page, as [slots](Node::slot).
    fn view(&self, activity: &dyn Activity, session: &Session) -> Vec<Node>;

    /// The trees that go in the panes of its view.
    fn trees(&self, _: &Session) -> Vec<TreeDrawing> {
        Vec::new()
    }
}

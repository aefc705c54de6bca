//! Plays a short game unseen. A browser compiles each function of a WebAssembly program when it is
//! first called, and that would otherwise hold up a visit's first move and its first ending.

use std::collections::BTreeMap;

use gloo_timers::future::TimeoutFuture;
use parlour_app::{
    App, Control, Effect, Event, Moment, Visit,
    link::Params,
    play,
    store::{Backend, Fault},
};
use parlour_engine::game::Game;

use crate::link;

/// Enough to be past the placing of Pounce's pieces.
const MOVES: usize = 3;

/// Storage that lasts as long as the rehearsal. Reading it back is much of a first move's code.
#[derive(Default)]
struct Scratch(BTreeMap<String, String>);

impl Backend for Scratch {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(self.0.keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        Ok(self.0.get(key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.0.remove(key);
        Ok(())
    }
}

/// It has an app of its own, whose requests are packed but not posted, and whose other effects are
/// dropped. Each event gets a task, so input can come between.
pub async fn rehearse(game: Game, now: Moment) {
    let params =
        [("game", game.id), ("players", "2")].map(|(name, value)| (name.into(), value.into()));
    let visit = Visit { params: Params(params.into()), ..Visit::default() };
    let (mut app, _) = App::open(Box::new(Scratch::default()), &visit, now);
    for _ in 0..MOVES {
        TimeoutFuture::new(0).await;
        let Some(last) = app.view().scene.position.legal_moves().pop() else { break };
        for effect in app.handle(Event::Move(last), now) {
            if let Effect::Ask(_, request) = effect {
                link::message(&request);
            }
        }
    }
    let [undo, redo] = [Control::Undo, Control::Redo].map(Event::Control);
    for event in [undo, redo, Event::Play(play::Event::Resign)] {
        TimeoutFuture::new(0).await;
        app.handle(event, now);
        app.view();
    }
}

//! Plays a short game unseen. A browser compiles each function of a WebAssembly program when it is
//! first called, and that would otherwise hold up a visit's first move and its first ending.

use gloo_timers::future::TimeoutFuture;
use parlour_app::{
    App, Control, Event, Moment, Visit,
    link::Params,
    play,
    store::{Backend, Fault},
};
use parlour_engine::game::Game;

/// Storage that takes everything, and keeps nothing.
struct Nowhere;

impl Backend for Nowhere {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(Vec::new())
    }

    fn get(&self, _: &str) -> Result<Option<String>, Fault> {
        Ok(None)
    }

    fn set(&mut self, _: &str, _: &str) -> Result<(), Fault> {
        Ok(())
    }

    fn remove(&mut self, _: &str) -> Result<(), Fault> {
        Ok(())
    }
}

/// It has an app of its own, whose effects are dropped. Each event gets a task, so input can come between.
pub async fn rehearse(game: Game, now: Moment) {
    let params =
        [("game", game.id), ("players", "2")].map(|(name, value)| (name.into(), value.into()));
    let visit = Visit { params: Params(params.into()), ..Visit::default() };
    let (mut app, _) = App::open(Box::new(Nowhere), &visit, now);
    let first = app.view().scene.position.legal_moves().swap_remove(0);
    let [undo, redo] = [Control::Undo, Control::Redo].map(Event::Control);
    for event in [Event::Move(first), undo, redo, Event::Play(play::Event::Resign)] {
        TimeoutFuture::new(0).await;
        app.handle(event, now);
        app.view();
    }
}

//! The clocks' faces, which change once a second, and the warning that time is low.

use parlour_engine::game::Seat;

use super::timing;
use crate::{
    activity::{Activity, Clocks, Mode, Wait},
    effect::Effect,
    event::Event,
    panel::Panel,
    play,
    session::Session,
    view::{Node, token},
    words::{self, clocks::label},
};

/// Time is low from so many milliseconds, or from a quarter of a shorter clock.
const LOW: u32 = 15_000;

#[derive(Default)]
pub struct Ticker {
    /// The wait until a face next changes.
    next: Option<Wait>,
    /// Whether each seat's time was low when its clock last ran.
    was_low: [bool; 2],
}

fn is_low(left: u32, session: &Session) -> bool {
    session.round.record.options().clock.is_some_and(|clock| left <= LOW.min(clock.seconds * 250))
}

impl Panel for Ticker {
    fn handle(&mut self, _: &Event, _: &dyn Activity, _: &mut Session) {}

    fn follow(&mut self, activity: &dyn Activity, session: &mut Session) {
        let running = activity.clocks(session).and_then(|it| Some((it.running?, it.left)));
        let Some((seat, left)) = running.map(|(seat, left)| (seat, left[seat.index()])) else {
            self.next = None;
            return;
        };
        let second = left.div_ceil(1000) as usize * 2 + seat.index();
        if self.next.is_none_or(|wait| wait.occasion != second) {
            self.next =
                (left > 0).then(|| Wait { millis: (left - 1) % 1000 + 1, occasion: second });
        }
        let is_low = is_low(left, session) && session.round.record.seats.is_person(seat);
        if !std::mem::replace(&mut self.was_low[seat.index()], is_low) && is_low && left > 0 {
            session.emit(Effect::LowTime);
            session.announce(words::clocks::low(session.round.record.name(seat), left));
        }
    }

    fn wait(&self) -> Option<Wait> {
        self.next
    }

    fn wake(&mut self, session: &mut Session) {
        self.next = None;
        session.send(Event::Tick);
    }

    fn view(&self, activity: &dyn Activity, session: &Session) -> Vec<Node> {
        let (round, record) = (&session.round, &session.round.record);
        let Some(Clocks { left, running }) = activity.clocks(session) else {
            return vec![Node::slot("clocks").hidden(true).children([])];
        };
        let face = |seat: Seat| {
            let left = left[seat.index()];
            Node::new("p", "clock")
                .with("role", "timer")
                .flag("data-running", running == Some(seat))
                .flag("data-low", is_low(left, session))
                .children([
                    Node::new("span", &token(record.setup(), seat)),
                    Node::new("bdi", "").text(words::play::name(record.name(seat))),
                    Node::new("b", "").text(words::clocks::face(left)),
                ])
        };
        let can_pause = activity.mode() == Mode::Play
            && record.tree.is_at_end()
            && timing::person_on_the_clock(round).is_some();
        let is_rated = record.seats.person_against_computer().is_some() && !round.progress.helped;
        let label = match (running.is_none() && can_pause, is_rated) {
            (true, _) => label::RESUME,
            (false, true) => label::PAUSE_UNRATED,
            (false, false) => label::PAUSE,
        };
        let pause = Node::button(label, Event::Play(play::Event::Pause))
            .id("pause")
            .hidden(activity.mode() != Mode::Play || record.turn_at_end().is_none())
            .disabled(!can_pause);
        vec![
            Node::slot("clocks")
                .hidden(false)
                .children(Seat::BOTH.map(face).into_iter().chain([pause])),
        ]
    }
}

//! A run of quick games between the learner and a built-in opponent. They show only on its tree:
//! the person's own game stays on the board, and waits.

use parlour_engine::{
    game::{Seat, Sparring},
    pancet::MoveHistory,
};

use super::event::Event as TrainingEvent;
use crate::{
    activity::{Activity, Mode, Screen, Status, Wait},
    event::{Control, Event},
    notice::Refused,
    play::Play,
    session::Session,
    study, words,
};

/// How long each game stays on the tree, in milliseconds.
const PAUSE: u32 = 120;

pub struct QuickTraining {
    sparring: Sparring,
    games_left: u32,
}

impl QuickTraining {
    /// Plays the first of so many games.
    pub fn start(sparring: Sparring, games: u32, session: &mut Session) -> Option<Self> {
        session.profile.learner(session.game())?;
        session.round.progress.pruned = 0;
        let mut training = Self { sparring, games_left: games };
        training.wake(session);
        Some(training)
    }
}

impl Activity for QuickTraining {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn chooser(&self, _: &Session) -> Result<Seat, Refused> {
        Err(Refused::Training)
    }

    /// Any request about the person's game ends the training, and is then carried out.
    fn handle(&mut self, event: &Event, session: &mut Session) {
        let is_about_game = match event {
            Event::Control(control) => !matches!(control, Control::Stay | Control::MoveNow),
            Event::Study(request) => !matches!(request, study::Event::Preview(_)),
            _ => matches!(event, Event::Play(_) | Event::Analysis(_) | Event::Review(_)),
        };
        if is_about_game {
            session.return_to_game();
            session.send(event.clone());
        }
    }

    fn wait(&self, _: &Session) -> Option<Wait> {
        Some(Wait { millis: PAUSE, occasion: self.games_left as usize })
    }

    fn wake(&mut self, session: &mut Session) {
        let Some(left) = self.games_left.checked_sub(1) else { return session.return_to_game() };
        self.games_left = left;
        let (seed, mut played) = (session.rng.bits(), None);
        session.profile.teach(session.game(), session.now.millis, |learner| {
            let (starter, moves) = learner.train_once(self.sparring, seed);
            played = MoveHistory::read(starter, &moves).ok();
        });
        if let Some(game) = played {
            session.send(Event::Training(TrainingEvent::Trained(game)));
        }
        session.persist();
    }

    fn screen(&self, session: &Session) -> Screen {
        let waiting = Play::default().screen(session);
        Screen {
            status: Status {
                text: words::training::in_training(session.game()),
                seat: session.round.record.turn(),
                counter: waiting.status.counter,
                ..Status::default()
            },
            tip: words::training::games_left(self.games_left),
            offers: Vec::new(),
            ..waiting
        }
    }
}

//! A puzzle's answers to the app: the events that it takes, and what it waits for.

use parlour_engine::{
    game::{Refusal, Report, Seat, trace::Trace},
    record::Record,
    search::Search,
};

use super::{
    diagram::Diagram,
    event::Event as PuzzleEvent,
    puzzle::Puzzle,
    scoring::{Scoring, Totals},
    selection::daily,
    solving::{Solving, Stage},
    view,
};
use crate::{
    activity::{Activity, Mode, Screen, Wait},
    event::{Control, Event},
    host::Standing,
    notice::Refused,
    session::Session,
};

/// A puzzle on the board.
pub struct PosedPuzzle {
    solving: Solving,
    scoring: Scoring,
}

impl PosedPuzzle {
    pub fn new(diagram: Diagram, session: &mut Session) -> Self {
        session.puzzles.last = Some(diagram.id());
        let scoring = Scoring::new(diagram.game(), diagram.id(), session);
        let mut posed = Self { solving: Solving::pose(diagram, session), scoring };
        posed.look_up(session);
        posed
    }

    /// Looks the position up in its set, once that has come or failed to.
    fn look_up(&mut self, session: &mut Session) {
        let Self { solving, scoring, .. } = self;
        let (game, today) = (solving.diagram.game(), session.now.date());
        if solving.stage != Stage::Fetching || session.puzzles.is_awaited(game) {
            return;
        }
        let set = session.puzzles.get(game).map_or(&[][..], |set| &set.puzzles);
        let is_this = |puzzle: &&Puzzle| {
            puzzle.id == scoring.id
                && puzzle.solution.lines().all(|line| solving.diagram.after(&line).is_some())
        };
        let entry = set.iter().find(is_this);
        if entry.is_some() && entry == daily(set, today) {
            scoring.daily = Some((today, session.profile.puzzles.daily(game, today)));
        }
        solving.puzzle = entry.cloned();
        solving.find_win(session);
    }
}

impl Activity for PosedPuzzle {
    fn mode(&self) -> Mode {
        Mode::Exercise
    }

    fn record<'a>(&'a self, _: &'a Session) -> &'a Record {
        self.solving.board.record()
    }

    fn chooser(&self, _: &Session) -> Result<Seat, Refused> {
        if self.solving.takes_move() { Ok(Seat::Green) } else { Err(Refused::NotNow) }
    }

    fn play(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        self.solving.try_move(text, session)
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        let game = self.solving.diagram.game();
        match event {
            Event::Fetched(..) => self.look_up(session),
            Event::Stored | Event::Tick => self.scoring.totals = Totals::read(game, session),
            Event::Control(Control::Hint) if self.solving.has_hint() => self.solving.give_hint(),
            Event::Puzzle(PuzzleEvent::ShowSolution) => self.solving.show_solution(),
            Event::Puzzle(PuzzleEvent::Analyse) => {
                self.solving.board.analyse(&self.solving.solution(), session)
            }
            Event::Puzzle(PuzzleEvent::Remove(id)) => {
                session.profile.remove_missed_win(id, session.now.millis);
                self.scoring.totals = Totals::read(game, session);
            }
            Event::Puzzle(PuzzleEvent::ListMore) => self.scoring.listed *= 4,

            _ => {}
        }
        // Every event comes here last, whether it brought a move, a search's answer or a press.
        self.scoring.keep(&self.solving, session);
    }

    fn search(&self, _: &Session) -> Option<Search> {
        self.solving.search()
    }

    fn answered(&mut self, report: Report, _: Option<Trace>, session: &mut Session) {
        self.solving.searched(report.lines.into_iter().next(), session);
    }

    fn search_failed(&mut self, session: &mut Session) {
        self.solving.searched(None, session);
    }

    fn wait(&self, _: &Session) -> Option<Wait> {
        self.solving.wait()
    }

    fn wake(&mut self, session: &mut Session) {
        self.solving.wake(session);
    }

    fn standing(&self, _: &Session) -> Option<Standing> {
        Some(self.solving.board.standing(self.solving.takes_move()))
    }

    fn screen(&self, session: &Session) -> Screen {
        view::screen(&self.solving, &self.scoring, session)
    }
}

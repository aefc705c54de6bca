//! One try at a puzzle: each move is judged, and then answered or refuted.
//!
//! A puzzle of the set is judged by its proved solution, and the worker is asked only what answers
//! a move that is not in it. Any other position is judged by the worker alone.

use parlour_engine::{
    game::{Goal, Line, Notation, Refusal, Seat, Value},
    search::Search,
};

use super::{
    diagram::Diagram,
    hint::{self, Hint},
    miss::Miss,
    puzzle::Puzzle,
};
use crate::{
    activity::Wait,
    effect::Effect,
    exercise::Exercise,
    host::Message,
    judge::{Aim, Ruling},
    session::Session,
    store::{End, Help},
};

/// Pauses in milliseconds: before a move of the computer's, and before a miss is taken back.
const MOVE_PAUSE: u32 = 550;
const MISS_PAUSE: u32 = 2200;
/// How long Master may seek the first proof, which a puzzle's maker found in a quarter of that.
const POSING: u32 = 20_000;
/// How long it may seek any other; or an answer, where the move is known to be too slow.
const PROVING: u32 = 5000;
const ANSWERING: u32 = 700;

/// The last thing worth telling the person.
pub enum Remark {
    Start,
    /// A move was right, and may have had its answer.
    Right,
    Missed(Notation, Miss),
    Hint(Hint),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The set is on its way. A move that is made meanwhile waits on the board to be judged.
    Fetching,
    /// The worker is finding the win. A move waits in the same way.
    Proving,
    Choosing,
    /// The worker is finding what answers the last move.
    Judging,
    /// The answer to a right move is about to be played.
    Answering,
    /// The answer to a wrong move is being played, and then all of it is taken back.
    Refuting,
    /// It has ended, though the solution may still be being played.
    Over(End),
    /// The position is not in the set, and the worker proves no win in it.
    Unproved,
}

pub struct Solving {
    pub diagram: Diagram,
    /// Its entry in the set.
    pub puzzle: Option<Puzzle>,
    pub board: Exercise,
    pub stage: Stage,
    pub remark: Remark,
    pub help: Help,
    /// The moves from the diagram to the person's present turn.
    kept: Vec<Notation>,
    /// The plies that a win may take from that turn, if the least is known.
    plies: Option<u16>,
    /// A winning line from that turn, if one is known.
    best: Vec<Notation>,
    /// The latest hint at that turn.
    pub hint: Option<Hint>,
}

impl Solving {
    pub fn pose(diagram: Diagram, session: &mut Session) -> Self {
        Self {
            board: Exercise::pose(*diagram.setup(), diagram.moves(), session),
            diagram,
            puzzle: None,
            stage: Stage::Fetching,
            remark: Remark::Start,
            help: Help::default(),
            kept: Vec::new(),
            plies: None,
            best: Vec::new(),
            hint: None,
        }
    }

    pub const fn end(&self) -> Option<End> {
        if let Stage::Over(end) = self.stage { Some(end) } else { None }
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_) | Stage::Unproved)
    }

    /// The person's moves that the win may take from their present turn, if that is known.
    pub fn moves_left(&self) -> Option<usize> {
        self.plies.map(|plies| plies.div_ceil(2).into())
    }

    pub fn takes_move(&self) -> bool {
        matches!(self.stage, Stage::Fetching | Stage::Proving | Stage::Choosing)
            && self.board.played() == self.kept
    }

    pub fn has_hint(&self) -> bool {
        self.stage == Stage::Choosing && !self.best.is_empty()
    }

    /// Makes the position on the board the person's turn.
    fn begin_turn(&mut self, session: &mut Session) {
        (self.kept, self.hint) = (self.board.played(), None);
        self.plies = self.plies.map(|plies| plies.saturating_sub(2));
        self.find_win(session);
    }

    /// Finds the win from the person's turn: in the solution, or else by the worker.
    pub fn find_win(&mut self, session: &mut Session) {
        match self.puzzle.as_ref().and_then(|puzzle| puzzle.solution.rest(&self.kept)) {
            Some(best) => {
                (self.plies, self.best) = (Some(best.len() as u16), best);
                self.choose(session);
            }
            None => self.ask(Stage::Proving, session),
        }
    }

    /// Waits for the person's move, or judges the one that they have made already.
    fn choose(&mut self, session: &mut Session) {
        self.stage = Stage::Choosing;
        let played = self.board.played();
        if played == self.kept {
            return;
        }
        let rest = self.puzzle.as_ref().and_then(|puzzle| puzzle.solution.rest(&played));
        if self.board.position().outcome().is_some() {
            self.judge(None, session);
        } else if let Some(moves) = rest.filter(|rest| !rest.is_empty()) {
            self.judge(Some(Line { value: Value::Loss(moves.len() as u16), moves }), session);
        } else {
            self.ask(Stage::Judging, session);
        }
    }

    pub fn try_move(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        self.board.play(text, session)?;
        if self.stage == Stage::Choosing {
            self.choose(session);
        }
        Ok(())
    }

    fn ask(&mut self, stage: Stage, session: &mut Session) {
        self.stage = stage;
        session.retry_search();
    }

    pub fn search(&self) -> Option<Search> {
        let moves = match self.stage {
            Stage::Proving => [self.diagram.moves(), &self.kept].concat(),
            Stage::Judging => self.board.record().tree.played(),
            _ => return None,
        };
        let millis = match self.stage {
            _ if self.puzzle.is_some() => ANSWERING,
            Stage::Proving if self.kept.is_empty() => POSING,
            _ => PROVING,
        };
        Some(Search::new(*self.diagram.setup(), moves, Goal::Analyse(1), millis))
    }

    /// Takes the best line of that search, or `None` if it could not be made.
    pub fn searched(&mut self, line: Option<Line>, session: &mut Session) {
        match (self.stage, line) {
            (Stage::Judging, line) => self.judge(line, session),
            (Stage::Proving, Some(Line { moves, value: Value::Win(plies) })) => {
                // Master's lengths are upper bounds, and so no measure of a person's move.
                (self.plies, self.best) = (self.diagram.game().solved.then_some(plies), moves);
                self.choose(session);
            }
            (Stage::Proving, _) if self.kept.is_empty() => {
                self.board.take_back(0);
                self.stage = Stage::Unproved;
            }
            (Stage::Proving, _) => {
                self.best.clear();
                self.choose(session);
            }
            _ => {}
        }
    }

    /// Judges the move on the board, given the best `answer` to it.
    fn judge(&mut self, answer: Option<Line>, session: &mut Session) {
        let tried = self.board.played().pop().expect("a move has been made");
        let (mover, position) = (self.diagram.setup().player(Seat::Green), self.board.position());
        let judgement = Aim::Win(self.plies).judge(mover, position, answer);
        // A move that was proved to win stays right if a second search does not see so far.
        let is_proved = self.best.first() == Some(&tried);
        match judgement {
            Some(right) if right.ruling == Ruling::Right && position.outcome().is_some() => {
                self.stage = Stage::Over(End::Solved);
                if session.framing.reports_puzzles {
                    let (puzzle, clean) = (self.diagram.id(), self.help == Help::default());
                    session.emit(Effect::Tell(Message::Solved { puzzle, clean }));
                }
            }
            Some(right) if right.ruling == Ruling::Right || is_proved => {
                self.board.queue(right.answer.map(|mut line| line.moves.swap_remove(0)));
                (self.stage, self.remark) = (Stage::Answering, Remark::Right);
            }
            wrong => {
                let (miss, shown) = Miss::of(wrong, self.puzzle.is_some());
                self.board.queue(shown);
                self.help.slips += u32::from(miss.is_slip());
                (self.stage, self.remark) = (Stage::Refuting, Remark::Missed(tried, miss));
            }
        }
    }

    pub fn wait(&self) -> Option<Wait> {
        let millis = match (self.stage, self.board.has_queued()) {
            (Stage::Answering, _) | (Stage::Refuting, true) => MOVE_PAUSE,
            (Stage::Refuting, false) => MISS_PAUSE,
            (Stage::Over(End::Shown), true) => 3 * MOVE_PAUSE / 2,
            _ => return None,
        };
        Some(self.board.pause(millis))
    }

    pub fn wake(&mut self, session: &mut Session) {
        match (self.stage, self.board.play_queued(session)) {
            (Stage::Answering, _) => self.begin_turn(session),
            (Stage::Refuting, None) => {
                self.board.take_back(self.kept.len());
                self.stage = Stage::Choosing;
            }
            _ => {}
        }
    }

    /// The way to the win from the diagram, as far as it is known: as it was played, if it has been.
    pub fn solution(&self) -> Vec<Notation> {
        match self.end() {
            Some(End::Solved) => self.board.played(),
            _ => [&self.kept[..], &self.best].concat(),
        }
    }

    /// Plays the rest of the solution, if it is known.
    pub fn show_solution(&mut self) {
        if !self.best.is_empty() && matches!(self.stage, Stage::Choosing | Stage::Refuting) {
            self.board.take_back(self.kept.len());
            self.board.queue(self.best.clone());
            self.stage = Stage::Over(End::Shown);
        }
    }

    pub fn give_hint(&mut self) {
        // The theme is told once, and is no news by the last move.
        let puzzle = self.puzzle.as_ref().filter(|_| self.help.hints == 0 && self.best.len() > 1);
        let (theme, legal) = (puzzle.map(|it| it.themes[0]), self.board.position().legal_moves());
        let hint = hint::next(self.hint.as_ref(), theme, &self.best[0], &legal);
        self.help.hints += u32::from(self.hint.as_ref() != Some(&hint));
        (self.remark, self.hint) = (Remark::Hint(hint.clone()), Some(hint));
    }
}

//! Every lesson, solved with the computer's strongest player, which shares no code with the judge.

use std::{
    iter,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use parlour_engine::game::{self, Notation, Position, Thinker, Value};

use super::{
    course::{Course, Objective, after},
    courses::lessons,
    flaw::Flaw,
    response::Response,
};

/// Master's first iteration settles most positions. One that it thinks lopsided gets this many nodes.
const NODES: u64 = 20_000;
const LOPSIDED: i32 = 2500;

struct Referee(Box<dyn Thinker>, bool);

impl Referee {
    fn new(course: &Course) -> Self {
        Self(parlour_players::thinker(course.game), course.game.solved)
    }

    fn value(&mut self, position: &dyn Position) -> Value {
        if position.outcome().is_some() {
            return Value::Loss(0);
        }
        let mut search = |nodes| {
            // With a limit of depth, Master searches and does not consult the stored proof.
            let (nodes, depth) = (!self.1).then_some((nodes, 60)).unzip();
            let task = game::Task { nodes, depth, ..game::Task::new(game::Goal::Analyse(1), 0) };
            self.0.think(position, task).lines[0].value
        };
        match search(1) {
            Value::Estimate(score) if score.abs() > LOPSIDED => search(NODES),
            value => value,
        }
    }

    fn wins_within(&mut self, position: &dyn Position, moves: u8) -> bool {
        matches!(self.value(position), Value::Win(plies) if plies < 2 * u16::from(moves))
    }

    /// Whether a move is right, for the goals that take thought.
    fn accepts(
        &mut self,
        objective: Objective,
        position: &dyn Position,
        notation: &str,
    ) -> Option<bool> {
        let next = after(position, notation);
        Some(match objective {
            Objective::Win(moves) => match self.value(&*next) {
                Value::Loss(plies) if plies < 2 * u16::from(moves) => true,
                // The length of Master's proof is only a bound.
                Value::Loss(_) => {
                    let loses =
                        |reply: &Notation| self.wins_within(&*after(&*next, reply), moves - 1);
                    next.legal_moves().iter().all(loses)
                }
                _ => false,
            },
            Objective::Survive(moves) => !self.wins_within(&*next, moves),
            Objective::Threaten => self.wins_within(&*after(&*next, &next.legal_moves().pop()?), 2),
            Objective::Guard => next
                .legal_moves()
                .iter()
                .all(|reply| next.boxed().play_written(reply).unwrap().taken.is_empty()),
            Objective::Move | Objective::Reach(_) | Objective::Fit(..) | Objective::Take(_) => {
                return None;
            }
        })
    }

    /// Tries every legal move, and goes on from each right one to the end of the challenge.
    fn check(
        &mut self,
        course: &Course,
        objective: Objective,
        position: &dyn Position,
        path: &str,
    ) {
        let mut right = Vec::new();
        for notation in position.legal_moves() {
            let (next, path) = (after(position, &notation), format!("{path} {notation}"));
            let response = course.respond(objective, position, &notation);
            let is_right = !matches!(response, Response::Wrong(..));
            let expected = self.accepts(objective, position, &notation);
            assert_eq!(expected.unwrap_or(is_right), is_right, "{path}");
            right.extend(is_right.then_some(notation));
            match response {
                Response::Done if matches!(objective, Objective::Win(_)) => {
                    assert!(next.outcome().is_some())
                }
                Response::Done => {}
                Response::Onward(reply, objective) => {
                    self.check(
                        course,
                        objective,
                        &*after(&*next, &reply),
                        &format!("{path} {reply}"),
                    );
                }
                Response::Wrong(line, flaw) => self.check_refutation(&*next, &line, flaw, &path),
            }
        }
        assert!(right.contains(&course.right_move(objective, position).expect(path)), "{path}");
        println!("{path}: {right:?}");
    }

    fn check_refutation(&mut self, from: &dyn Position, line: &[Notation], flaw: Flaw, path: &str) {
        let end = line.iter().fold(from.boxed(), |position, next| after(&*position, next));
        match flaw {
            Flaw::Loses(_) => {
                assert_eq!(end.outcome().unwrap().winner(), Some(from.to_move()), "{path}");
            }
            Flaw::Defended(moves) => {
                assert_eq!(line.len(), 1, "{path}");
                assert!(moves == 1 || !self.wins_within(&*end, moves - 1), "{path}");
            }
            Flaw::Taken => {
                assert!(!from.boxed().play_written(&line[0]).unwrap().taken.is_empty(), "{path}");
            }
            Flaw::NoThreat => assert_eq!(line.len(), 1, "{path}"),
            Flaw::Elsewhere | Flaw::Unfit(_) | Flaw::TakesTooFew(_) => {}
        }
    }
}

/// Each challenge's name, course, objective and position.
fn challenges() -> impl Iterator<Item = (String, &'static Course, Objective, Box<dyn Position>)> {
    lessons().flat_map(|(course, lesson)| {
        (1..).zip(lesson.challenges).map(move |(number, challenge)| {
            let (setup, moves) = challenge.position(course.game, lesson);
            let name = format!("{}, challenge {number}:", lesson.id);
            (name, course, challenge.objective, setup.after(&moves).unwrap())
        })
    })
}

#[test]
fn every_challenge_takes_just_the_moves_that_the_engine_finds_right() {
    let check = |(name, course, objective, position): (String, _, _, Box<dyn Position>)| {
        Referee::new(course).check(course, objective, &*position, &name);
    };
    // It is by far the crate's longest test, and would otherwise leave a core idle.
    let next = AtomicUsize::new(0);
    let work = || iter::from_fn(|| challenges().nth(next.fetch_add(1, Relaxed))).for_each(check);
    thread::scope(|scope| {
        scope.spawn(work);
        work();
    });
}

#[test]
fn no_challenge_has_a_quicker_win_than_it_asks_for() {
    for (name, course, objective, position) in challenges() {
        let asked = if let Objective::Win(moves) = objective { moves } else { 3 };
        assert!(!Referee::new(course).wins_within(&*position, asked - 1), "{name}");
    }
}

#[test]
fn each_lesson_has_an_id_of_its_own() {
    for (_, lesson) in lessons() {
        assert_eq!(lessons().filter(|(_, other)| other.id == lesson.id).count(), 1);
    }
}

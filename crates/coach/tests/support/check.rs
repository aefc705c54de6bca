//! The plain check of a reason: that it is true, that it is what the engine's line does, and that
//! the better move answers it. It replays moves by the rules, and takes only values on trust.

use parlour_coach::{
    Kind, Reason, pancet,
    pentet::{self, Answer, Attack, Effect, Fault, OpenTwo, Threat, ThreatKind},
    pounce::{self, Escape},
};
use parlour_engine::{
    game::{Line, Name, Outcome, Position, Value, play_all},
    pentet::{Board, Point},
};

use super::grid::Grid;

/// The claim that is false, if one is.
pub type Verdict = Result<(), &'static str>;

/// All that a reason is found from.
pub struct Case<'a> {
    pub before: &'a dyn Position,
    pub played: &'a str,
    pub answers: &'a [Line],
    pub better: &'a Line,
}

fn ensure(is_true: bool, claim: &'static str) -> Verdict {
    if is_true { Ok(()) } else { Err(claim) }
}

fn after(
    position: &dyn Position,
    moves: &[&dyn ToString],
) -> Result<Box<dyn Position>, &'static str> {
    let mut next = position.boxed();
    let moves = moves.iter().map(|it| it.to_string());
    play_all(&mut *next, moves).map(|_| next).map_err(|_| "the moves are legal")
}

fn written<T: ToString>(places: &[T]) -> Vec<String> {
    places.iter().map(T::to_string).collect()
}

fn is_win(line: &Line) -> bool {
    matches!(line.value, Value::Win(_))
}

/// The stones of the player who did not move that are gone after a move.
fn captured(before: &Board, after: &Board) -> Vec<Point> {
    let is_gone = |&at: &Point| before.stone(at) == Some(after.turn()) && after.stone(at).is_none();
    before.points().filter(is_gone).collect()
}

fn sorted(points: &[Point]) -> Vec<Point> {
    let mut points = points.to_vec();
    points.sort();
    points
}

fn played(board: &Board, point: Point) -> Result<Board, &'static str> {
    Ok(after(board, &[&point])?.typed::<Board>().clone())
}

fn check_step(before: &Board, step: &Effect) -> Verdict {
    let (after, colour) = (played(before, step.point)?, before.turn());
    let (was, is) = (Grid::of(before), Grid::of(&after));
    ensure(captured(before, &after) == sorted(&step.captured), "it captures those stones")?;
    ensure(step.wins == (after.result() == Some(Outcome::Win(colour))), "it wins")?;
    ensure(step.five.is_none_or(|ends| is.has_five(ends, colour)), "it makes five")?;
    let is_made = |it: &Threat| is.holds(it, colour) && !was.holds(it, colour);
    ensure(step.main_threats().into_iter().all(is_made), "it makes those threats")
}

/// Returns the board after each of the attacker's moves.
fn check_attack(
    start: &Board,
    attack: &Attack,
    lines: &[Line],
) -> Result<Vec<Board>, &'static str> {
    let moves = written(&attack.line);
    ensure(lines.iter().any(|line| line.moves.starts_with(&moves)), "it is the engine's line")?;
    let own: Vec<_> = attack.steps.iter().map(|step| step.point).collect();
    ensure(attack.line.iter().step_by(2).eq(&own), "its steps are the attacker's moves")?;
    ensure(attack.last().is_forcing(), "it ends in a threat, a capture or a win")?;
    let (mut board, mut boards) = (start.clone(), Vec::new());
    for (step, moves) in attack.steps.iter().zip(attack.line.chunks(2)) {
        check_step(&board, step)?;
        boards.push(played(&board, step.point)?);
        board = moves.iter().try_fold(board, |board, &point| played(&board, point))?;
    }
    Ok(boards)
}

impl Case<'_> {
    pub fn find(&self) -> Option<Reason> {
        Reason::find(self.before, self.played, self.answers, self.better)
    }

    pub fn check(&self, reason: &Reason) -> Verdict {
        let moves = match reason {
            Reason::Pentet(it) => self.pentet(it).map(|()| written(&[it.played, it.better])),
            Reason::Pounce(it) => self.pounce(it).map(|()| written(&[it.played, it.better])),
            Reason::Pancet(it) => self.pancet(it).map(|()| written(&[it.played, it.better])),
        };
        ensure(moves? == [self.played, &self.better.moves[0]], "it is about these two moves")?;
        let mut start = match reason.kind() {
            Kind::MissedWin => self.before.boxed(),
            _ => after(self.before, &[&self.played])?,
        };
        ensure(play_all(&mut *start, reason.drawing().line).is_ok(), "the line drawn is legal")?;
        let fault = reason.fault([Name::You, Name::Computer]);
        let words = fault.split([' ', ',', '.', ':']).filter(|word| !word.is_empty());
        let is_place = |word: &&str| !self.before.describe_place(word, ["taken"; 2]).is_empty();
        // "a" would be read as a pit.
        let places = words.filter(|&word| word != "a").filter(is_place);
        ensure(places.count() > 1, "it names a place besides the move")
    }

    fn pentet(&self, reason: &pentet::Reason) -> Verdict {
        let before: &Board = self.before.typed();
        let (after, instead) = (played(before, reason.played)?, played(before, reason.better)?);
        let (mover, enemy) = (before.turn(), after.turn());
        // Each threat of the fault, with a board on which it stands.
        let (first, steps, threats): (_, &[Effect], Vec<(&Threat, Board)>) = match &reason.fault {
            Fault::Missed { attack, wins } => {
                check_attack(before, attack, std::slice::from_ref(self.better))?;
                ensure(*wins == is_win(self.better), "it is a forced win")?;
                return ensure(reason.answer == Answer::Starts, "the better move starts it");
            }
            Fault::MissedTwos(twos) => {
                let grid = Grid::of(&instead);
                let grows = |two: &OpenTwo| {
                    let stones = sorted(&[two.partner, reason.better, two.third]);
                    let kind = ThreatKind::OpenThree;
                    let three = Threat { kind, stones, prey: vec![], needs: vec![] };
                    instead.stone(two.third).is_none()
                        && grid.with(two.third, mover).holds(&three, mover)
                };
                ensure(twos.iter().all(grows), "a third stone makes an open three")?;
                let made = Grid::of(&after).open_twos(reason.played, mover);
                ensure(made < twos.len(), "the move makes fewer open twos")?;
                return ensure(reason.answer == Answer::Starts, "the better move starts it");
            }
            Fault::Left(threat, reply) => {
                let stands = |board| Grid::of(board).holds(threat, enemy);
                ensure(stands(before) && stands(&after), "the threat was left")?;
                let is_reply = |line: &Line| line.moves[0] == reply.to_string();
                ensure(self.answers.iter().any(is_reply), "it is the engine's reply")?;
                let next = played(&after, *reply)?;
                let stones = [&threat.stones[..], &[*reply]].concat();
                let four = Threat { kind: ThreatKind::OpenFour, stones, ..threat.clone() };
                let is_used = next.result() == Some(Outcome::Win(enemy))
                    || next.has_five_to_break()
                    || Grid::of(&next).holds(&four, enemy);
                ensure(is_used, "the reply carries it out")?;
                if !matches!(reason.answer, Answer::ComesFirst(_)) {
                    ensure(!stands(&instead), "the better move stops it")?;
                }
                (*reply, &[], vec![(threat, before.clone())])
            }
            Fault::Allowed(attack) => {
                let boards = check_attack(&after, attack, self.answers)?;
                let made = attack.steps.iter().zip(&boards).flat_map(|(step, board)| {
                    step.main_threats().into_iter().map(|threat| (threat, board.clone()))
                });
                (attack.line[0], &attack.steps, made.collect())
            }
        };
        let is_answered = match &reason.answer {
            Answer::Starts => false,
            Answer::TakesPoint => steps.iter().any(|step| step.point == reason.better),
            Answer::Blocks(blocked) => threats.iter().any(|(threat, board)| {
                *threat == blocked
                    && board.stone(reason.better).is_none()
                    && !Grid::of(board).with(reason.better, mover).holds(threat, enemy)
            }),
            Answer::Captures(stones) => {
                let mut needed = threats.iter().flat_map(|(threat, _)| &threat.stones);
                captured(before, &instead) == sorted(stones) && needed.any(|it| stones.contains(it))
            }
            Answer::NoPair(stones) => {
                let is_prey = steps.iter().any(|step| step.captured == *stones)
                    || threats.iter().any(|(threat, _)| threat.prey == *stones);
                is_prey && stones.contains(&reason.played) && instead.stone(reason.played).is_none()
            }
            Answer::Guards(capture) => {
                let anyway = played(&instead, first)?;
                let next =
                    played(&anyway, *capture.needs.first().ok_or("the capture has a point")?)?;
                let lost = captured(&anyway, &next);
                let is_broken = |threat: &Threat| threat.stones.iter().any(|it| lost.contains(it));
                capture.stones == [reason.better]
                    && Grid::of(&anyway).holds(capture, mover)
                    && threats.iter().any(|(threat, _)| is_broken(threat))
            }
            Answer::ComesFirst(threat) => {
                let anyway = played(&instead, first)?;
                let [was, is, then] = [before, &instead, &anyway].map(Grid::of);
                // An open four that is blocked at one end is still a four.
                let left = Threat { kind: threat.kind.max(ThreatKind::Four), ..threat.clone() };
                !was.holds(threat, mover)
                    && is.holds(threat, mover)
                    && then.holds(&left, mover)
                    && anyway.result().is_none()
                    && (threat.kind.is_immediate() || !then.is_in_four(first, enemy))
            }
        };
        ensure(is_answered, "the better move answers it")
    }

    /// Whether a move is the first of one of `lines` that is proven to win.
    fn wins_by(lines: &[Line], first: &dyn ToString) -> bool {
        lines.iter().any(|line| line.moves[0] == first.to_string() && is_win(line))
    }

    fn pounce(&self, reason: &pounce::Reason) -> Verdict {
        let pounces = |position: &dyn Position| {
            let takes = |to: &String| {
                position.boxed().play_written(to).is_ok_and(|it| !it.taken.is_empty())
            };
            position.legal_moves().iter().any(takes)
        };
        let safe = |position: &dyn Position| {
            let mut moves = position.legal_moves();
            moves.retain(|to| after(position, &[to]).is_ok_and(|next| !pounces(&*next)));
            moves
        };
        let (played, instead) =
            (after(self.before, &[&reason.played])?, after(self.before, &[&reason.better])?);
        let is_true = match &reason.fault {
            pounce::Fault::MissedPounce(_) => instead.ending() == Some("by a pounce"),
            pounce::Fault::MissedTrap(left) => {
                safe(&*instead) == written(left) && (left.is_empty() || is_win(self.better))
            }
            pounce::Fault::Pounced(_) => pounces(&*played) && !pounces(&*instead),
            pounce::Fault::Trapped { reply, left, escape } => {
                let escapes = match (escape, after(&*instead, &[reply])) {
                    (Escape::Bars, next) => next.is_err(),
                    (Escape::Guards, next) => pounces(&*next?),
                    (Escape::Room(count), next) => {
                        safe(&*next?).len() == *count && *count > left.len()
                    }
                };
                let loses = left.is_empty() || Self::wins_by(self.answers, reply);
                safe(&*after(&*played, &[reply])?) == written(left) && loses && escapes
            }
        };
        ensure(is_true, "the squares are as it says")
    }

    fn pancet(&self, reason: &pancet::Reason) -> Verdict {
        let instead = after(self.before, &[&reason.better])?;
        let is_true = match &reason.fault {
            pancet::Fault::Missed(left) => {
                instead.legal_moves() == written(left) && (left.is_empty() || is_win(self.better))
            }
            pancet::Fault::RanOut { reply, left, could_win } => {
                let goes_on =
                    |pit: &String| after(&*instead, &[pit]).is_ok_and(|it| it.outcome().is_none());
                after(self.before, &[&reason.played, reply])?.legal_moves() == written(left)
                    && (left.is_empty() || Self::wins_by(self.answers, reply))
                    && *could_win == is_win(self.better)
                    && instead.legal_moves().iter().all(goes_on)
            }
        };
        ensure(is_true, "the pits are as it says")
    }
}

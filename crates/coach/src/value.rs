//! Comparing values, and carrying them back over a move.

use parlour_engine::game::{Outcome, Position, Value};

/// An estimate beyond this is shown as 98%: only a proof is certain.
const SURE: i32 = 1600;

/// The chance, from 0 to 1, that a value stands for.
pub fn chance(value: Value) -> f32 {
    match value {
        Value::Win(_) => 1.0,
        Value::Loss(_) => 0.0,
        Value::Estimate(points) => 1.0 / (1.0 + (points.clamp(-SURE, SURE) as f32 / -400.0).exp()),
    }
}

/// What a move is worth to its player, given what the position after it is worth to whoever moves
/// there, who may be the same.
pub const fn before(after: Value, moves_again: bool) -> Value {
    match (after, moves_again) {
        (Value::Win(plies), true) | (Value::Loss(plies), false) => {
            Value::Win(plies.saturating_add(1))
        }
        (Value::Loss(plies), true) | (Value::Win(plies), false) => {
            Value::Loss(plies.saturating_add(1))
        }
        (Value::Estimate(points), true) => Value::Estimate(points),
        (Value::Estimate(points), false) => Value::Estimate(-points),
    }
}

/// The reverse of [`before`]: what the position after a move is worth to whoever moves there.
pub(crate) const fn after_move(value: Value, moves_again: bool) -> Value {
    match before(value, moves_again) {
        Value::Win(plies) => Value::Win(plies.saturating_sub(2)),
        Value::Loss(plies) => Value::Loss(plies.saturating_sub(2)),
        estimate => estimate,
    }
}

/// How many moves of its own the winner needs, if the value is proven and the players take turns.
pub const fn own_moves(value: Value) -> Option<u16> {
    match value {
        Value::Win(plies) => Some(plies.div_ceil(2)),
        Value::Loss(plies) => Some(plies / 2),
        Value::Estimate(_) => None,
    }
}

/// Orders values from worse to better.
pub const fn rank(value: Value) -> i64 {
    match value {
        Value::Win(plies) => i64::MAX - plies as i64,
        Value::Loss(plies) => i64::MIN + plies as i64,
        Value::Estimate(points) => points as i64,
    }
}

/// What a position that ends the game is worth to the player who would move next.
pub fn of_outcome(position: &dyn Position) -> Option<Value> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Win(winner) if winner == position.to_move() => Value::Win(0),
        Outcome::Win(_) => Value::Loss(0),
        Outcome::Draw => Value::Estimate(0),
    })
}

/// As many moves of a line as are worth showing or keeping.
pub const LINE_SHOWN: usize = 8;

/// The start of a line: as much as is worth showing or keeping.
pub fn shown<T>(moves: &[T]) -> &[T] {
    &moves[..moves.len().min(LINE_SHOWN)]
}

/// Whether it is a forced win or loss, and not an estimate.
pub(crate) const fn is_proven(value: Value) -> bool {
    !matches!(value, Value::Estimate(_))
}

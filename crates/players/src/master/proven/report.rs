//! What the proof says of a position, as a search reports it.

use parlour_engine::{
    game::{Line, Value},
    pentet::Point,
};

use super::lookup::Proven;

impl Proven {
    /// The first player's winning line, if that player is to move.
    pub fn win(&self) -> Option<Line> {
        let moves: Vec<_> = self.line.iter().map(Point::to_string).collect();
        (!moves.is_empty()).then_some(Line { moves, value: Value::Win(self.plies) })
    }

    /// Adds it to the best `lines` of a search, which keeps any shorter proof of its own.
    pub fn add_to(&self, lines: &mut Vec<Line>) {
        let Some(win) = self.win() else {
            for line in lines {
                if !matches!(line.value, Value::Loss(plies) if plies <= self.plies) {
                    // The search's answer to the move may not be one that wins in that time.
                    line.moves.truncate(1);
                    line.value = Value::Loss(self.plies);
                }
            }
            return;
        };
        let is_shorter =
            |line: &Line| matches!(line.value, Value::Win(plies) if plies < self.plies);
        let (count, is_same) = (lines.len(), |line: &Line| line.moves[0] == win.moves[0]);
        lines.retain(|line| is_shorter(line) || !is_same(line));
        if !lines.iter().any(is_same) {
            lines.insert(lines.iter().take_while(|line| is_shorter(line)).count(), win);
            lines.truncate(count);
        }
    }
}

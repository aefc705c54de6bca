//! The board as a [`Position`]: written moves in, words out.

use super::{Board, Illegal, Point, advice};
use crate::game::{Notation, Outcome, Played, Player, Position, Refusal};

impl Position for Board {
    fn to_move(&self) -> Player {
        self.to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn ending(&self) -> Option<&'static str> {
        Some(match self.outcome()? {
            Outcome::Draw => "on a full board",
            Outcome::Win(_) if self.winning_lines().is_empty() => "with five captures",
            Outcome::Win(_) => "with five in line",
        })
    }

    fn legal_moves(&self) -> Vec<Notation> {
        self.moves().map(|point| point.to_string()).collect()
    }

    fn play_written(&mut self, text: &str) -> Result<Played, Refusal> {
        let text = text.trim();
        let play = |point: Point| {
            let taken = self.try_play(point)?.captures.stones().map(|p| p.to_string()).collect();
            Ok(Played { notation: point.to_string(), taken })
        };
        Point::read(text)
            .ok_or_else(|| Illegal::NotAPoint(text.into()))
            .and_then(play)
            .map_err(|illegal| Refusal(illegal.to_string()))
    }

    fn describe(&self, names: [&str; 2]) -> String {
        let mut words = format!("A {0} by {0} board.", self.size());
        for player in [Player::First, Player::Second] {
            let own = self.points().filter(|&point| self.stone(point) == Some(player));
            let stones: Vec<_> = own.map(|point| point.to_string()).collect();
            let stones = if stones.is_empty() { "no stones".into() } else { stones.join(", ") };
            let (name, pairs) = (names[player.index()], self.pairs(player));
            words += &format!(" {name}: {stones}. Pairs taken: {pairs}.");
        }
        words
    }

    fn explain(&self, notation: &str) -> String {
        let legal = Point::read(notation.trim()).filter(|&point| self.check(point).is_ok());
        legal.map_or("cannot be played", |point| advice::explain(self, point)).into()
    }

    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.moves().count() as u64,
            _ => {
                let mut board = self.clone();
                let count = |point| {
                    let undo = board.play_unchecked(point);
                    let sequences = board.perft(depth - 1);
                    board.unmake(undo);
                    sequences
                };
                self.moves().map(count).sum()
            }
        }
    }

    fn boxed(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}

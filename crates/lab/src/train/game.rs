//! A game of self-play, and its line in a file.
//!
//! Games are on 19×19 without Tournament Rules. A move is `K10` if it was not searched,
//! `K10:35` with the search's score for the mover, or `K10:35:L11` if the search preferred `L11`.

use std::fmt;

use parlour_engine::{
    game::quoted,
    pentet::{Board, Opening, PlayRule, Point, Rules},
};

/// The score of a proven win.
pub const PROVEN: i32 = 9999;

/// What a search made of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub best: Point,
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SelfPlayMove {
    pub played: Point,
    pub searched: Option<SearchResult>,
}

/// Legal moves from the empty board.
#[derive(Debug, PartialEq, Eq)]
pub struct SelfPlayGame(pub Vec<SelfPlayMove>);

pub fn empty_board(play: PlayRule) -> Board {
    Board::new(Rules { size: 19, play, opening: Opening::Centre })
}

impl fmt::Display for SelfPlayGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, SelfPlayMove { played, searched }) in self.0.iter().enumerate() {
            write!(f, "{}{played}", if index == 0 { "" } else { " " })?;
            match searched {
                Some(SearchResult { best, score }) if best == played => write!(f, ":{score}")?,
                Some(SearchResult { best, score }) => write!(f, ":{score}:{best}")?,
                None => {}
            }
        }
        Ok(())
    }
}

impl SelfPlayGame {
    /// Reads the line of a game under this rule.
    pub fn read(line: &str, rule: PlayRule) -> Result<Self, String> {
        let mut board = empty_board(rule);
        let turn = |word| {
            let turn = read_turn(word).ok_or_else(|| format!("{} is not a move", quoted(word)))?;
            board.try_play(turn.played).map_err(|illegal| illegal.to_string())?;
            Ok(turn)
        };
        line.split_whitespace().map(turn).collect::<Result<_, _>>().map(Self)
    }
}

fn read_turn(word: &str) -> Option<SelfPlayMove> {
    let mut parts = word.splitn(3, ':');
    let played = Point::read(parts.next()?)?;
    let Some(score) = parts.next() else { return Some(SelfPlayMove { played, searched: None }) };
    let best = parts.next().map_or(Some(played), Point::read)?;
    Some(SelfPlayMove { played, searched: Some(SearchResult { best, score: score.parse().ok()? }) })
}

//! Advice for a player: the points that matter now, and what a move does.

use super::{
    Board, Point,
    shape::{Run, Shape},
};
use crate::game::Player;

/// What a stone on a threatened point would do, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// Win, by line or by capture.
    Win,
    /// Make an open four.
    OpenFour,
    /// Take a pair.
    Capture,
}

/// An empty point that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// Where.
    pub point: Point,
    /// Who would play there.
    pub by: Player,
    /// The gravest thing that their stone would do.
    pub kind: ThreatKind,
}

/// The empty points where either player could win, make an open four or capture, whoever is to
/// move: at most one threat for each point and player, and none once the game is over.
pub fn threats(board: &Board) -> Vec<Threat> {
    let mut found = Vec::new();
    let is_open = |&point: &Point| board.outcome().is_none() && board.stone(point).is_none();
    for point in board.points().filter(is_open) {
        for by in [Player::First, Player::Second] {
            let shape = Shape::of(board, point, by);
            let kind = match shape.best() {
                _ if board.wins(point, by) => ThreatKind::Win,
                Run::OpenFour => ThreatKind::OpenFour,
                _ if shape.takes > 0 => ThreatKind::Capture,
                _ => continue,
            };
            found.push(Threat { point, by, kind });
        }
    }
    found
}

/// The most telling thing that a legal move does.
pub(super) fn explain(board: &Board, point: Point) -> &'static str {
    let (me, enemy) = (board.to_move(), board.to_move().other());
    let (own, denied) = (Shape::of(board, point, me), Shape::of(board, point, enemy));
    let mut after = board.clone();
    after.play_unchecked(point);
    let (was, is) = (threats(board), threats(&after));
    let count = |list: &[Threat], by, kind| {
        list.iter().filter(|threat| threat.by == by && threat.kind == kind).count()
    };
    let lessens = |kind| count(&is, enemy, kind) < count(&was, enemy, kind);
    let stops = |kind| lessens(kind) && count(&is, enemy, kind) == 0;
    let breaks = |run| {
        board.captures(point, me).stones().any(|stone| Shape::of(board, stone, enemy).best() >= run)
    };
    let takes = own.takes > 0;

    match own.best() {
        Run::Five => "wins with five in line",
        _ if board.wins(point, me) => "wins with five captures",
        _ if board.plies() == 0 => "opens on the centre",
        _ if denied.best() == Run::Five => "blocks a four",
        _ if breaks(Run::Four) => "breaks a four by capturing a pair",
        _ if board.wins(point, enemy) => "stops a winning capture",
        _ if takes && stops(ThreatKind::Win) => "stops a win by capturing a pair",
        Run::OpenFour => "makes an open four",
        Run::Four if own.runs[1] == Run::Four => "makes two fours at once",
        Run::Four if own.forks() => "makes a four and an open three",
        _ if breaks(Run::OpenThree) => "breaks an open three by capturing a pair",
        _ if own.takes == 2 => "captures two pairs",
        _ if own.takes > 2 => "captures several pairs",
        _ if takes => "captures a pair",
        _ if lessens(ThreatKind::OpenFour) => "blocks an open three",
        Run::OpenThree if own.forks() => "makes two open threes at once",
        Run::Four => "makes a four",
        _ if count(&is, me, ThreatKind::Win) > count(&was, me, ThreatKind::Win) => {
            "threatens a winning capture"
        }
        _ if denied.takes > 0 => "saves a pair",
        _ if denied.forks() => "prevents a double threat",
        Run::OpenThree => "makes an open three",
        _ if own.threatens > 0 => "threatens a pair",
        _ if denied.best() == Run::Four => "blocks a three",
        _ if denied.best() == Run::OpenThree => "prevents an open three",
        Run::Three => "makes a three",
        Run::OpenTwo | Run::Two if own.runs[1] >= Run::Two => "builds two lines at once",
        Run::OpenTwo | Run::Two => "builds a line",
        _ if denied.best() >= Run::Two => "gets in the way of a line",
        Run::One => "starts a new line",
        _ => "fills a point",
    }
}

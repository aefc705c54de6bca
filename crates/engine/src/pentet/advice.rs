//! Advice for a player: the points that matter now, and what a move does.

use super::{
    Board, Colour, Point, Stage,
    shape::{Run, Shape},
};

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
    pub by: Colour,
    /// The gravest thing that their stone would do.
    pub kind: ThreatKind,
}

/// The empty points where either player could win, make an open four or capture, whoever is to
/// move: at most one threat for each point and player, and none once the game is over.
pub fn threats(board: &Board) -> Vec<Threat> {
    let mut found = Vec::new();
    let is_open = |&point: &Point| board.result().is_none() && board.stone(point).is_none();
    for point in board.points().filter(is_open) {
        for by in [Colour::First, Colour::Second] {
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

/// Something that a move does, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Makes five in line.
    WinsByLine,
    /// Takes the last pair needed.
    WinsByCaptures,
    /// Ends the game in the enemy's favour.
    Backfires,
    /// Captures a stone of a five.
    BreaksFive,
    /// Makes a five that the enemy can break.
    MakesBreakableFive,
    /// Loses itself and its run, and takes nothing.
    Poofs,
    /// Is laid before the colours are chosen.
    Lays,
    /// Is the first stone, on the centre.
    Opens,
    /// Takes the point on which the enemy would make five.
    BlocksFour,
    /// Captures a stone of a four.
    BreaksFour,
    /// Takes the point from which the enemy would capture and win.
    BlocksWinningCapture,
    /// Captures a stone that the enemy's win needed.
    StopsWinByCapture,
    /// Makes a four with two ways to five.
    MakesOpenFour,
    /// Makes fours in two lines.
    MakesTwoFours,
    /// Makes a four in one line and an open three in another.
    MakesFourAndThree,
    /// Captures a stone of an open three.
    BreaksOpenThree,
    /// Takes so many stones.
    Captures(u8),
    /// Leaves the enemy fewer ways to an open four.
    BlocksOpenThree,
    /// Makes open threes in two lines.
    MakesTwoThrees,
    /// Makes a four with one way to five.
    MakesFour,
    /// Threatens to take the last pair needed.
    ThreatensWinningCapture,
    /// Takes the point from which the enemy would capture.
    SavesPair,
    /// Takes the point on which the enemy would make two threats.
    PreventsFork,
    /// Threatens an open four.
    MakesOpenThree,
    /// Stands at one end of a pair whose other end is free.
    ThreatensPair,
    /// Takes the point on which the enemy would make a four.
    BlocksThree,
    /// Takes the point on which the enemy would make an open three.
    PreventsOpenThree,
    /// Makes three of a possible five.
    MakesThree,
    /// Makes two of a possible five, in two lines.
    BuildsTwoLines,
    /// Makes two of a possible five.
    BuildsLine,
    /// Stands in a possible five of the enemy's.
    HindersLine,
    /// Stands alone, with room for five.
    StartsLine,
    /// Does none of these.
    Nothing,
}

/// The most telling thing that a legal move does.
pub fn explain(board: &Board, point: Point) -> Purpose {
    let (me, enemy) = (board.turn(), board.turn().other());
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
        _ if board.backfires(point) => Purpose::Backfires,
        _ if board.wins(point, me) && after.account().five.is_some() => Purpose::WinsByLine,
        _ if board.wins(point, me) => Purpose::WinsByCaptures,
        _ if board.has_five_to_break() => Purpose::BreaksFive,
        Run::Five => Purpose::MakesBreakableFive,
        _ if own.poofs > 0 && !takes => Purpose::Poofs,
        _ if board.stage() != Stage::Playing => Purpose::Lays,
        _ if board.plies() == 0 && point == board.centre() => Purpose::Opens,
        _ if denied.best() == Run::Five => Purpose::BlocksFour,
        _ if breaks(Run::Four) => Purpose::BreaksFour,
        _ if board.wins(point, enemy) => Purpose::BlocksWinningCapture,
        _ if takes && stops(ThreatKind::Win) => Purpose::StopsWinByCapture,
        Run::OpenFour => Purpose::MakesOpenFour,
        Run::Four if own.runs[1] == Run::Four => Purpose::MakesTwoFours,
        Run::Four if own.forks() => Purpose::MakesFourAndThree,
        _ if breaks(Run::OpenThree) => Purpose::BreaksOpenThree,
        _ if takes => Purpose::Captures(board.captures(point, me).count()),
        _ if lessens(ThreatKind::OpenFour) => Purpose::BlocksOpenThree,
        Run::OpenThree if own.forks() => Purpose::MakesTwoThrees,
        Run::Four => Purpose::MakesFour,
        _ if count(&is, me, ThreatKind::Win) > count(&was, me, ThreatKind::Win) => {
            Purpose::ThreatensWinningCapture
        }
        _ if denied.takes > 0 => Purpose::SavesPair,
        _ if denied.forks() => Purpose::PreventsFork,
        Run::OpenThree => Purpose::MakesOpenThree,
        _ if own.threatens > 0 => Purpose::ThreatensPair,
        _ if denied.best() == Run::Four => Purpose::BlocksThree,
        _ if denied.best() == Run::OpenThree => Purpose::PreventsOpenThree,
        Run::Three => Purpose::MakesThree,
        Run::OpenTwo | Run::Two if own.runs[1] >= Run::Two => Purpose::BuildsTwoLines,
        Run::OpenTwo | Run::Two => Purpose::BuildsLine,
        _ if denied.best() >= Run::Two => Purpose::HindersLine,
        Run::One => Purpose::StartsLine,
        _ => Purpose::Nothing,
    }
}

//! Mistakes, verdicts, moves tried again, and the person's usual mistakes. The reasons themselves
//! are worded by the coach.

use parlour_coach::{Kind, Purpose};
use parlour_engine::{
    game::{Name, Player, Seat, Value},
    record::{Record, Termination},
};

use super::{
    play::{name, number},
    study::{length, percent, worth},
};
use crate::{
    judge::{Judgement, Ruling},
    review::{Attempt, Mistake, Review},
};

pub mod label {
    pub const PROGRESS: &str = "Progress of the review";
    pub const CHART: &str = "Who was ahead at each move";
    pub const MISTAKES: &str = "Mistakes";
    pub const REVIEW_GAME: &str = "Review this game";
    pub const STOP: &str = "Stop";
    pub const GO_ON: &str = "Go on";
    pub const SHOW_WHY: &str = "Show why";
    pub const TRY_AGAIN: &str = "Try again";
    pub const PLAY_ON: &str = "Play on";
    pub const NEXT_MISTAKE: &str = "Next mistake";
    pub const HABITS: &str = "My usual mistakes";
    pub const PRACTISE: &str = "Puzzles on this";
    pub const PLAYER: &str = "Games lost by";
    pub const LOST_GAMES: &str = "Lost games";
}

pub fn chart_key(record: &Record) -> String {
    let green = record.colour(Seat::Green).label();
    format!("A bar goes up when {green} is ahead. A solid bar is a certain win.")
}

pub const NO_MOVES: &str = "Once a game has some moves, Review finds its mistakes and says why.";

fn called(record: &Record, player: Player) -> Name<'_> {
    record.name(record.setup().seat(player))
}

/// Whoever made a mistake, and their opponent. Inside a sentence the computer goes by its colour.
fn sides<'a>(record: &'a Record, mistake: &Mistake) -> [Name<'a>; 2] {
    [mistake.player, mistake.player.other()].map(|player| match called(record, player) {
        Name::Computer => record.colour(record.setup().seat(player)),
        own => own,
    })
}

/// Whom a mistake was made against, for a list.
pub fn opponent(record: &Record, mistake: &Mistake) -> String {
    let seat = record.setup().seat(mistake.player.other());
    record.seats.level(seat).map_or(name(record.name(seat)), |level| level.name).into()
}

/// "7. K12"
pub fn numbered(record: &Record, mistake: &Mistake) -> String {
    format!("{} {}", number(&record.tree, record.game_line()[mistake.ply + 1]), mistake.played)
}

pub fn heading(record: &Record, mistake: &Mistake) -> String {
    format!("{} was a mistake.", numbered(record, mistake))
}

/// A kind of mistake, to follow whoever made it.
pub const fn kind(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::MissedWin) => "missed a winning chance",
        Some(Kind::ThreatLeft) => "left a threat unblocked",
        Some(Kind::Fork) => "allowed two threats at once",
        Some(Kind::PairExposed) => "left stones to be captured",
        Some(Kind::Attack) => "allowed a run of threats",
        Some(Kind::MissedLine) => "missed a chance to line stones up",
        Some(Kind::Pounced) => "stepped into the other cat’s line",
        Some(Kind::Trapped) => "lost the last way out",
        Some(Kind::RanOut) => "chose the pit that runs out",
        None => "had a better move",
    }
}

/// A mistake in a few words, for the list.
pub fn summary(record: &Record, mistake: &Mistake) -> String {
    let kind = kind(mistake.reason.as_ref().map(|reason| reason.kind()));
    format!("{} {kind}", name(called(record, mistake.player)))
}

/// What the value of a move means.
fn meaning(notation: &str, value: Value, opponent: Name<'_>) -> String {
    match (value, opponent) {
        (Value::Win(1), _) => format!("{notation} wins at once."),
        (Value::Win(_), _) => format!("{notation} wins in {}, against any defence.", length(value)),
        (Value::Loss(_), Name::You) => {
            format!("After {notation}, you can win in {}.", length(value))
        }
        (Value::Loss(_), _) => {
            format!("After {notation}, {} can win in {}.", name(opponent), length(value))
        }
        (Value::Estimate(_), _) => {
            format!("{notation} would win about {} games in 100.", percent(value))
        }
    }
}

/// Why a move was a mistake, and what the better one does. With no reason, what their values mean.
pub fn explained(record: &Record, mistake: &Mistake) -> String {
    let (names, better) = (sides(record, mistake), &mistake.better);
    match &mistake.reason {
        Some(reason) => format!("{} {}", reason.fault(names), reason.remedy()),
        None => format!(
            "{} {}",
            meaning(&mistake.played, mistake.value, names[1]),
            meaning(&better.moves[0], better.value, names[1])
        ),
    }
}

/// The comment on the better move, in the tree.
pub fn comment(mistake: &Mistake) -> String {
    format!("Better: {}.", worth(mistake.better.value))
}

/// That somebody resigned with the game still to play for, if they did.
fn early_resignation(record: &Record, review: &Review) -> Option<String> {
    let player = record.setup().player(record.resigned()?);
    let (who, (chance, is_proven)) =
        (name(called(record, player)), review.standing(review.length(), player)?);
    let line = review.last_line().filter(|line| matches!(line.value, Value::Win(_)));
    Some(match line {
        _ if review.loser() == Some(player) => return None,
        Some(line) if is_proven => {
            format!("{who} resigned a won position: {} {}.", line.moves[0], worth(line.value))
        }
        _ if is_proven && chance > 0.5 => format!("{who} resigned a won position."),
        _ => format!("{who} resigned a game that was not lost."),
    })
}

/// What a review found, once it is finished.
pub fn verdict(record: &Record, review: &Review) -> Option<String> {
    if !review.is_finished() {
        return None;
    }
    if let Some(words) = early_resignation(record, review) {
        return Some(words);
    }
    if let Some(Termination::Time(seat)) = record.termination
        && let player = record.setup().player(seat)
        && review.loser() != Some(player)
    {
        return Some(format!(
            "{} ran out of time in a game that was not lost.",
            name(called(record, player))
        ));
    }
    let Some(player) = review.loser() else {
        return Some("Neither side is clearly ahead.".into());
    };
    let loser = name(called(record, player));
    let has_lost = record.tree.node(record.game_line()[review.length()]).next.is_none()
        || record.resigned().is_some();
    Some(match review.losing_move() {
        Some(losing) if has_lost => {
            format!("{loser} lost the game at {}.", numbered(record, losing))
        }
        Some(losing) => format!("{loser} went wrong at {}.", numbered(record, losing)),
        None if record.game().solved => format!("{loser} never had a winning move."),
        None => format!("{loser} made no mistake that the review could find."),
    })
}

/// The task of trying a mistake again, or what has come of the move at the cursor.
pub fn retry(record: &Record, mistake: &Mistake, attempt: Option<&Attempt>) -> String {
    let (tree, names) = (&record.tree, sides(record, mistake));
    let (tried, is_win) =
        (&tree.node(tree.cursor()).notation, matches!(mistake.better.value, Value::Win(_)));
    match attempt {
        None if is_win => format!("{} missed a win. Find it.", mistake.played),
        None => format!("{} was a mistake. Find a better move.", mistake.played),
        Some(Attempt::Pending) => format!("Checking {tried}…"),
        Some(Attempt::Judged(Judgement { ruling: Ruling::Right, .. }, _)) => {
            let before = tree.position_at(tree.line()[mistake.ply]);
            format!(
                "Right! {tried} {}.",
                Purpose::of(&*before, std::slice::from_ref(tried)).words()
            )
        }
        Some(Attempt::Judged(_, Some(reason))) => format!("Not that. {}", reason.fault(names)),
        Some(Attempt::Judged(Judgement { ruling: Ruling::FallsShort, .. }, None)) if is_win => {
            format!("Not that. {tried} lets the win slip.")
        }
        Some(Attempt::Judged(Judgement { value, .. }, None)) => {
            format!("Not that. {}", meaning(tried, *value, names[1]))
        }
    }
}

/// The screen of the person's usual mistakes.
pub mod habits {
    use parlour_coach::Kind;
    use parlour_engine::game::Game;

    pub const STATUS: &str = "Usual mistakes";
    pub const FINDING: &str = "Finding the lost games…";
    pub const NO_REASONS: &str = "The coach found no clear mistake in these games.";
    pub const FAILED: &str = "The coach cannot look at the games just now.";

    pub fn none_lost(game: Game) -> String {
        format!(
            "There is no lost game of {} to look at. Play some games, or type the name that you have in a file that you opened.",
            game.name
        )
    }

    pub fn progress(done: usize, all: usize) -> String {
        format!("Looking at game {} of {all}…", done + 1)
    }

    /// The commonest kind, how many games it decided, and how many were looked at.
    pub fn commonest(kind: Kind, count: usize, games: usize) -> String {
        let what = super::kind(Some(kind));
        match games {
            1 => format!("In your one lost game, you {what}."),
            _ => format!("Most often you {what}. That lost {count} of these {games} games."),
        }
    }
}

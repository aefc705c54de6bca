//! Pancet's panel, its tree and its demonstrations.

use parlour_engine::{
    format::{LARGEST_MEMORY, Unreadable},
    game::{Basis, Game, Position, Seat},
    pancet::{Board, MemoryTree, MoveStatus, Pit, Totals},
};

use crate::training::status::LearnerStatus;

pub mod label {
    pub const ITS_MIND: &str = "Pancet’s mind";
    pub const STORED_MOVES: &str = "Stored moves";
    pub const PRUNED: &str = "Pruned";
    pub const ENLARGE: &str = "Enlarge";
    pub const WALK_BACK: &str = "Walk back";
    pub const STEP_BY_STEP: &str = "Step by step";
    pub const ABOUT_STEP_BY_STEP: &str = "Train a move or a game at a time";
    pub const TRAIN: &str = "Train";
    pub const STOP: &str = "Stop";
    pub const TRAINING_GAMES: &str = "Training games";
    pub const TRAINING_OPPONENT: &str = "Training opponent";
    pub const RANDOM: &str = "against random moves";
    pub const PERFECT: &str = "against perfect play";
    pub const EXPORT: &str = "Export";
    pub const IMPORT: &str = "Import";
    pub const ABOUT_IMPORT: &str = "Replace its memory with an exported one";
    pub const FORGET: &str = "Forget";

    pub const TREE: &str = "Pancet’s tree";
    pub const ABOUT_TREE: &str =
        "The tree of Pancet’s stored and pruned moves. + and - zoom, and arrows move.";
    pub const ZOOM_IN: &str = "Zoom in";
    pub const ZOOM_OUT: &str = "Zoom out";
    pub const FIT: &str = "Fit";
    pub const ABOUT_FIT: &str = "Fit the whole tree";
    pub const NEW_GUESS: &str = "new guess";
    pub const IS_STORED: &str = "stored";
    pub const IS_PRUNED: &str = "pruned";
    pub const IT_WON: &str = "it won";
    pub const SAME_BOARD: &str = "same board";
    pub const THIS_GAME: &str = "this game";

    pub const HOW_IT_LEARNS: &str = "How Pancet learns";
    pub const WATCH_IT_LEARN: &str = "Watch it learn";
    pub const THE_WALK_BACK: &str = "The walk back";
    pub const TRAINING_GAME: &str = "A training game";
    pub const LAST_LOSS: &str = "Its last loss";
    pub const BACK: &str = "Back";
    pub const PLAY: &str = "Play";
    pub const PAUSE: &str = "Pause";
    pub const TO_THE_END: &str = "To the end";
    pub const NEXT: &str = "Next";
    pub const NEXT_GAME: &str = "Next game";
    pub const PLAY_PANCET: &str = "Play Pancet";
}

pub const KEY: &str = "Each small board is a choice that it has met.";
pub const BLANK: &str = "It knows nothing yet. Each choice that it makes will appear here.";
pub const ABOUT_TREE: &str = "Each small board is a choice that Pancet has met. When it loses, it prunes \
    (crosses out) the move that lost. Press Train to watch the tree grow.";
pub const NOT_A_MEMORY: &str =
    "That file was not imported: it is not a memory that Pancet exported.";
/// The captions of the tree's two roots.
pub const STARTS: [&str; 2] = ["It starts", "You start"];
pub const FORGOTTEN: &str = "Pancet has forgotten everything.";
pub const IMPORTED: &str = "Pancet's memory was replaced with the file's.";
pub const NEW_TRAINING_GAME: &str = "A new training game. Pancet keeps what it learns here.";
pub const LOST_FROM_THE_START: &str =
    "No choice is left to change. Against that opening, it knows that it is lost.";
/// What is said before each of the four games.
pub const FOUR_GAMES: [&str; 4] = [
    "Mark Bondurant, who wrote the first Pancet, noted four games against it. He plays the near \
     side. This Pancet knows nothing yet, and yours is left alone.",
    "He plays the same moves again. Watch for the pattern where Pancet turns off.",
    "Each loss costs it one bad guess. He tries the same way once more.",
    "Three guesses are pruned. Will the same moves beat it a fourth time?",
];

/// The words of a question that comes before a memory is lost.
pub struct Confirmation {
    pub title: &'static str,
    pub warning: &'static str,
    pub no: &'static str,
    pub yes: &'static str,
}

pub const ASK_TO_FORGET: Confirmation = Confirmation {
    title: "Make Pancet forget?",
    warning: "All of its lessons and results will go, in every tab. Export first if you want a copy.",
    no: "Keep them",
    yes: "Forget everything",
};

pub const ASK_TO_IMPORT: Confirmation = Confirmation {
    title: "Replace Pancet’s memory?",
    warning: "The file takes the place of all its lessons and results, in every tab. Export first \
              if you want a copy.",
    no: "Keep this one",
    yes: "Replace it",
};

pub fn not_imported(cause: &Unreadable) -> String {
    format!("That file was not imported: {cause}.")
}

pub fn too_large() -> String {
    let most = LARGEST_MEMORY / 1024;
    format!("That file was not imported: it is too large: a memory is never over {most} KB.")
}

/// The turn indicator during training.
pub fn in_training(game: Game) -> String {
    format!("{} is training…", game.name)
}

pub fn games_left(games: u32) -> String {
    format!("Training games left: {games}")
}

/// A length of training, which is never one game.
pub fn games(games: u32) -> String {
    format!("{games} games")
}

pub fn game_of(number: usize, count: usize) -> String {
    format!("Game {number} of {count}")
}

pub fn counters(stored: usize, pruned: usize) -> String {
    format!("{} {stored} · {} {pruned}", label::STORED_MOVES, label::PRUNED)
}

pub fn status(status: LearnerStatus) -> String {
    match status {
        LearnerStatus::Training => "Training: watch the tree.".into(),
        LearnerStatus::SittingOut => "The learner sits this game out.".into(),
        LearnerStatus::Pruned(1) => "Lesson learnt: a move pruned.".into(),
        LearnerStatus::Pruned(count) => format!("Lesson learnt: {count} moves pruned."),
        LearnerStatus::Resigned => "It knows that it is lost here.".into(),
        LearnerStatus::PersonResigned => "It does not count a game you resign.".into(),
        LearnerStatus::Untaught => "Beat it, and it will learn.".into(),
    }
}

pub fn totals(Totals { played, trained }: Totals) -> String {
    format!("It has won {} and lost {}.", played.won + trained.won, played.lost + trained.lost)
}

pub fn win_rate(percent: Option<usize>) -> String {
    percent.map_or_else(|| "Win rate".into(), |percent| format!("Wins {percent}%"))
}

/// How many games that rate is taken over.
pub fn win_rate_span(games: usize) -> String {
    match games {
        0 => "no games yet".into(),
        1 => "of 1 game".into(),
        _ => format!("of its last {games}"),
    }
}

/// The last word of the walk back, once another game has begun.
pub fn last_game(sentences: &str) -> String {
    format!("Last game: {sentences}")
}

pub fn he_sows(pit: Pit) -> String {
    format!("He sows {pit}.")
}

pub fn trainer_sows(pit: Pit) -> String {
    format!("The trainer sows {pit}.")
}

/// A move of Pancet's, with its reason.
pub fn sows(pit: Pit, basis: Basis) -> String {
    match basis {
        Basis::Guess => format!("Pancet has a choice to make. It guesses {pit}, and stores it."),
        Basis::Remembered => format!("Pancet has been here before, and repeats {pit}."),
        Basis::OtherPruned => format!("Its other move is pruned, so Pancet plays {pit}."),
        Basis::Forced => format!("Pancet sows {pit}, its only move."),
        Basis::Hopeless => format!("Pancet knows that it is lost, and sows {pit}."),
    }
}

/// The end of a game, at this board.
pub fn result(board: &Board, walks_back: bool) -> String {
    let result = match (board.seat_to_move(), board.outcome()) {
        (Seat::Green, _) => "Pancet wins, so it keeps every move that it stored.",
        (Seat::Red, Some(_)) => "Pancet has no stones, and loses.",
        (Seat::Red, None) => "Every move here is pruned, so Pancet resigns.",
    };
    if walks_back { format!("{result} Now it walks back along the game.") } else { result.into() }
}

/// The choice at which the walk back ends, reached past so many forced moves.
pub fn prunes(pit: Pit, other: Pit, forced: usize) -> String {
    let choice = match forced {
        0 => format!("Here it chose {pit}, and lost."),
        1 => format!("Back past a forced move: here it chose {pit}, and lost."),
        _ => format!("Back past {forced} forced moves: here it chose {pit}, and lost."),
    };
    format!("{choice} It prunes {pit}, and will play {other} next time.")
}

/// A choice at which the walk back goes on, reached past so many forced moves.
pub fn both_lose(pit: Pit, other: Pit, forced: usize) -> String {
    let choice = match forced {
        0 => format!("Here {pit} has now lost as well as {other}."),
        1 => format!("Back past a forced move: here {pit} has now lost as well as {other}."),
        _ => {
            format!("Back past {forced} forced moves: here {pit} has now lost as well as {other}.")
        }
    };
    format!("{choice} The mistake came earlier still.")
}

/// The node at `index`.
pub fn choice(tree: &MemoryTree, index: usize) -> String {
    let node = &tree.nodes[index];
    let [a, b, c, d] = Pit::ALL.map(|pit| node.pattern.stones(pit));
    let [one, other] = Pit::of(node.to_move).map(|pit| {
        let edge = tree.edges.iter().find(|edge| edge.from == index && edge.pit == pit);
        match edge.map(|edge| edge.status) {
            None => format!("{pit} is untried."),
            Some(MoveStatus::Guessed) => format!("{pit} is a new guess."),
            Some(MoveStatus::Stored | MoveStatus::Forced) => format!("{pit} is stored."),
            Some(MoveStatus::Pruned) => format!("{pit} is pruned."),
            Some(MoveStatus::Given) => format!("{pit} has been played."),
        }
    });
    format!("Pancet has {a} and {b}, against {c} and {d}. {one} {other}")
}

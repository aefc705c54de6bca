//! Turns, moves, results and the board.

use parlour_engine::{
    game::{Basis, Game, Name, Played, Player},
    record::{Finish, Record},
    tree::GameTree,
};

pub const NEW_GAME: &str = "New game.";

/// The names of the buttons that come and go under the board.
pub mod label {
    pub const REMATCH: &str = "Rematch";
    pub const SHOW_ME_HOW: &str = "Show me how";
    pub const REVIEW: &str = "Review";
    pub const STAY: &str = "Stay";
    pub const PLAY_OUT: &str = "Play it out";
    pub const MY_GAME: &str = "Back to my game";
    pub const LAST_GAME: &str = "Last game";
    pub const BACK_TO_GAME: &str = "Back to the game";
    pub const SEND_LINK: &str = "Send link";
    pub const MOVE_NOW: &str = "Move Now";
    pub const LET_IT_MOVE: &str = "Let it move";
    pub const TRY_AGAIN: &str = "Try again";
}

/// A seat as the subject of a sentence.
pub const fn name(name: Name<'_>) -> &str {
    name.label()
}

fn players(record: &Record) -> [Name<'_>; 2] {
    Player::BOTH.map(|player| record.name(record.setup().seat(player)))
}

/// "Your turn".
pub fn turn(of: Name) -> String {
    if of == Name::You { "Your turn".into() } else { format!("{}’s turn", name(of)) }
}

/// The turn indicator while the computer has the move.
pub const fn thinking(can_think: bool) -> &'static str {
    if can_think { "Computer is thinking…" } else { "The computer cannot move" }
}

/// Who won, and how: "You win", "by a pounce".
pub fn result(record: &Record, finish: Finish) -> (String, String) {
    let who = match finish.winner.map(|seat| record.name(seat)) {
        None => "Draw".into(),
        Some(Name::You) => "You win".into(),
        Some(winner) => format!("{} wins", name(winner)),
    };
    let ending = record.tree.position().ending().filter(|_| !finish.by_resignation);
    (who, ending.unwrap_or("by resignation").into())
}

/// The move that has just been played.
pub fn played(record: &Record, played: &Played) -> String {
    let mover = record.name(record.mover(record.tree.cursor()));
    record.tree.position().announce(mover, played)
}

/// Why the learner made its last move.
pub fn reason(game: Game, notation: &str, basis: Basis) -> String {
    let game = game.name;
    match basis {
        Basis::Guess => format!("{game}’s {notation} was a guess."),
        Basis::Remembered => format!("{game}’s {notation} was remembered."),
        Basis::OtherPruned => format!("{game}’s {notation} was remembered: the other move loses."),
        Basis::Forced => format!("{game}’s {notation} was its only move."),
        Basis::Hopeless => format!("{game}’s {notation} was hopeless: it knows that it is lost."),
    }
}

/// The move counter: how many moves lead to the position shown.
pub fn counter(ply: usize) -> String {
    if ply == 0 { "No moves yet".into() } else { format!("Move {ply}") }
}

/// Where the cursor has been moved to.
pub fn ply(tree: &GameTree) -> String {
    match tree.ply() {
        0 => "At the start.".into(),
        ply => {
            let last = &tree.node(tree.cursor()).notation;
            format!("After move {ply} of {}, {last}.", tree.length())
        }
    }
}

/// The canvas's accessible name.
pub fn board(game: Game) -> String {
    format!("{} board", game.name)
}

/// The whole position, for a screen reader.
pub fn position(record: &Record) -> String {
    record.tree.position().describe(players(record).map(name))
}

/// What is under the keyboard's cursor.
pub fn place(record: &Record, place: &str) -> String {
    let owner = |of| if of == Name::You { "yours".into() } else { format!("{}’s", name(of)) };
    let [first, second] = players(record).map(owner);
    format!("{place}, {}", record.tree.position().describe_place(place, [&first, &second]))
}

/// A row of the Captures window.
pub fn captures(of: Name, count: u8) -> String {
    format!("{}: {count}", name(of))
}

pub fn aiming(place: &str) -> String {
    format!("Aiming at {place}.")
}

pub fn touch_again(place: &str) -> String {
    format!("Touch {place} again to play it.")
}

/// The label of the button that plays the move aimed at.
pub fn play_at(place: &str) -> String {
    format!("Play {place}")
}

/// The most pressing thing to say about the game.
pub enum Tip {
    /// The next game starts in so many seconds.
    Countdown(u8),
    /// The game is over, and no other is coming.
    Over,
    /// The computer has looked this deep.
    Depth(u32),
    /// An option has been changed.
    OptionsWait,
    /// The analysis board is open.
    EitherSide,
    /// A game between two people has come by link, after the move that this sentence tells.
    Answer(String),
    /// A move has been made in it.
    SendBack,
    /// A hint is on its way.
    AwaitingHint,
    /// The position after this many of the moves is shown.
    Earlier { ply: usize, length: usize },
}

impl Tip {
    pub fn words(self) -> String {
        match self {
            Self::Countdown(seconds) => format!("Next game in {seconds}"),
            Self::Over => "Press New Game for another.".into(),
            Self::Depth(depth) => format!("Depth {depth}"),
            Self::OptionsWait => "Your changes wait for New Game.".into(),
            Self::EitherSide => "Move for either side. New moves become variations.".into(),
            Self::AwaitingHint => "Looking for a hint…".into(),
            Self::Answer(last) => format!("{last} Move, then send the link back."),
            Self::SendBack => "Send the link, for the other player to move.".into(),
            Self::Earlier { ply: 0, .. } => "At the start. Play on from here, or Redo.".into(),
            Self::Earlier { ply, length } => {
                format!("After move {ply} of {length}. Play on from here, or Redo.")
            }
        }
    }
}

//! Turns, moves, results and the board.

use parlour_engine::{
    game::{Basis, Game, Name, Played, Player, Seat},
    record::{Finish, Record},
    tree::{GameTree, NodeId},
};

pub const NEW_GAME: &str = "New game.";

/// The names of the buttons that come and go under the board.
pub mod label {
    pub const REMATCH: &str = "Rematch";
    pub const SHOW_ME_HOW: &str = "Show me how";
    pub const REVIEW: &str = "Review";
    pub const STAY: &str = "Stay";
    pub const PLAY_OUT: &str = "Play it out";
    pub const PLAY_A_GAME: &str = "Play a game";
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

/// "Red to move", where the same person moves for both sides.
pub fn to_move(record: &Record, seat: Seat) -> String {
    format!("{} to move", side(record, seat).label())
}

/// A seat by its player's own name, or else by its colour.
pub fn side(record: &Record, seat: Seat) -> Name<'_> {
    match record.name(seat) {
        given @ Name::Given(_) => given,
        _ => record.colour(seat),
    }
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
    (who, finish.how.into())
}

/// The move that has just been played.
pub fn played(record: &Record, played: &Played) -> String {
    let mover = record.name(record.mover(record.tree.cursor()));
    record.tree.position().announce(mover, played)
}

/// Master's announcement, with the most moves that it still needs.
pub fn proven_win(moves: u16) -> String {
    match moves {
        0 | 1 => "Master has a proven win, on its next move.".into(),
        _ => format!("Master has a proven win, in at most {moves} more moves."),
    }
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

/// The move counter: the number of the move that led to the position shown.
pub fn counter(tree: &GameTree) -> String {
    match tree.ply() {
        0 => "No moves yet".into(),
        _ => format!("Move {}", tree.number(tree.cursor()).0),
    }
}

/// What stands before a move, as in a saved record: "5." for the first of two, and "5…" for the reply.
pub fn number(tree: &GameTree, id: NodeId) -> String {
    match tree.number(id) {
        (number, false) => format!("{number}."),
        (number, true) => format!("{number}…"),
    }
}

/// Where the cursor has been moved to.
pub fn ply(tree: &GameTree) -> String {
    let (id, last) = (tree.cursor(), &tree.node(tree.cursor()).notation);
    match tree.ply() {
        0 => "At the start.".into(),
        _ => format!("After move {}, {last}.", tree.number(id).0),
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
    /// It has a game that is still being played without help.
    StudyIsHelp,
    /// A game for two has come as a link of moves, after the move that this sentence tells.
    Answer(String),
    /// A move has been made in it.
    SendBack,
    /// A hint is on its way.
    AwaitingHint,
    /// Moves have been taken back.
    Earlier,
}

impl Tip {
    pub fn words(self) -> String {
        match self {
            Self::Countdown(seconds) => format!("Next game in {seconds}"),
            Self::Over => "Press New Game for another.".into(),
            Self::Depth(depth) => format!("It has looked {depth} moves ahead."),
            Self::OptionsWait => "Your changes wait for New Game.".into(),
            Self::EitherSide => "Try moves for either side. The game itself stays as it is.".into(),
            Self::StudyIsHelp => {
                "You may look back freely. Trying a move, or asking the computer, counts as help."
                    .into()
            }
            Self::AwaitingHint => "Looking for a hint…".into(),
            Self::Answer(last) => format!("{last} Move, then send the link back."),
            Self::SendBack => "Send the link, for the other player to move.".into(),
            Self::Earlier => "Play on from here, or press Redo.".into(),
        }
    }
}

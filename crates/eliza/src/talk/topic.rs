//! What a player may ask about.

use serde::{Deserialize, Serialize};

/// The subject of a question about the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// The game on the board, as it stands.
    State(State),
    /// How a game is played.
    Rule(Rule),
    /// What the page can do.
    Control(Control),
}

/// A fact about the game on the board, or about who plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each has its question beside its triggers")]
pub enum State {
    Turn,
    Starter,
    Side,
    Standing,
    Result,
    Score,
    Captures,
    MoveCount,
    LastMove,
    WhyMove,
    Refusal,
    Vanished,
    Legal,
    Level,
    Rating,
    Game,
    Opponent,
    Learning,
    Danger,
    Coaching,
    Authors,
}

/// A part of a game's rules, or of playing it well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each has its question beside its triggers")]
pub enum Rule {
    Rules,
    Goal,
    Movement,
    Jump,
    Pass,
    Blocks,
    Capturing,
    Tournament,
    Draw,
    Term,
    Size,
    Input,
    Strategy,
    Resigning,
    Method,
    Train,
    Marks,
}

/// A control, or something that the page does by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each has its question beside its triggers")]
pub enum Control {
    Advice,
    Undo,
    NewGame,
    Resign,
    LastGame,
    Countdown,
    Clock,
    Learn,
    Library,
    ChangeLevel,
    Adaptive,
    OtherGame,
    TwoPlayers,
    Sound,
    Theme,
    Study,
    Share,
    Zoom,
    Options,
    Voice,
    Offline,
}

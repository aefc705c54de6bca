//! Passing notes, standing notices, and refusals.

use parlour_engine::game::{Game, Refusal, quoted};

use crate::{
    limits::Limit,
    link::{self, Params},
    notice::{Notice, Part, Refused, Shortage},
    store::{Fault, Item, Problem},
    worker::Worker,
};

pub const WAITS: &str = "Your own game is kept, and waits for you.";
pub const KEPT: &str = "Your last game is kept, in Games.";
pub const COUNTED_WITH_HELP: &str =
    "This ending counts with help. The first one stands for your rating.";
pub const EXPORT: &str = "Export everything";
pub const STRAY_CLICK: &str = "That is too far from any intersection.";
pub const NO_RECORD: &str = "parlour:open needs a record, as text.";
pub const NO_MOVE: &str = "parlour:move needs a move, as text.";

/// A record has been opened, and perhaps the person's own game waits.
pub fn opened(title: &str, waits: bool) -> String {
    if waits { format!("Opened: {title}. {WAITS}") } else { format!("Opened: {title}.") }
}

pub fn refused(game: Game, refused: &Refused) -> String {
    match refused {
        Refused::Training => format!("{} is training. Stop it to play.", game.name),
        Refused::Over => "The game is over. Press New Game for another.".into(),
        Refused::Thinking => "Wait a moment: it is the computer's turn.".into(),
        Refused::ComputersTurn => {
            "It is the computer's turn here. Step to a turn of yours, or let it move.".into()
        }
        Refused::FriendsTurn => "It is your friend’s turn. Their move will come in a link.".into(),
        Refused::NotNow => "No move is wanted just now.".into(),
        Refused::Limit(reached) => limit(*reached).into(),
        Refused::Illegal(refusal) => refusal.to_string(),
    }
}

pub const fn limit(limit: Limit) -> &'static str {
    match limit {
        Limit::Line => "No more moves fit: a line of play can have at most 2,000.",
        Limit::Tree => "No more moves fit: a game and its variations can have at most 100,000.",
        Limit::Comment => "The text was not added: a comment can have at most 100,000 characters.",
    }
}

pub fn past_limit(reached: Limit) -> Refusal {
    Refusal(limit(reached).into())
}

pub fn unwritable(name: &str) -> String {
    format!("{} must be text, a number or a list of moves.", quoted(name))
}

pub fn unknown_message(kind: &str) -> String {
    format!("{} is not parlour:new, parlour:move or parlour:open.", quoted(kind))
}

fn fault(fault: &link::Fault) -> String {
    match fault {
        link::Fault::Name(name) => {
            format!("{} is not one of {}.", quoted(name), Params::game_names().join(", "))
        }
        link::Fault::Value(bad) => bad.to_string(),
        link::Fault::Seed(text) => {
            format!("{} is not a seed, which is a whole number.", quoted(text))
        }
        link::Fault::Ply(text) => {
            format!("{} is not a value of ply, which is a whole number.", quoted(text))
        }
        link::Fault::Colour(name, text) => {
            format!("{} is not a value of {name}, which takes six hex digits.", quoted(text))
        }
        link::Fault::TooLong => "There are over 2,000 moves, so none was played.".into(),
        link::Fault::Move(bad) => bad.to_string(),
        link::Fault::Position(bad) => bad.to_string(),
    }
}

/// All that is wrong with a host's message.
pub fn faults(faults: &[link::Fault]) -> String {
    faults.iter().map(fault).collect::<Vec<_>>().join(" ")
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Link(bad) => format!("In the link: {}", fault(bad)),
        Notice::Unkept(Shortage::Page(Fault::Denied)) => {
            "Storage is denied here, so games and lessons last only until you leave this page."
                .into()
        }
        Notice::Unkept(Shortage::Library(Fault::Denied)) => {
            "This browser will not let Games store anything, so your games may not last.".into()
        }
        Notice::Unkept(Shortage::Library(Fault::Full)) => {
            "Storage is full, so Games cannot keep new games. Export them, or delete some.".into()
        }
        Notice::BadRecord(cause) => cause.clone(),
Notice::Letter(bad) => super::friends::bad_letter(bad),
        Notice::Rewritten(changed) => format!(
            "This link changes a move that was already made: it has {changed}. Both versions of the game are in Games."
        ),
        Notice::ActedForYou => "This link has something of yours that you did not do on this device. Check the moves before you go on.".into(),
        Notice::Persisting => {
            "Your games are kept only in this browser. Allow lasting storage, and \
            it will not erase them when it is short of space."
                .into()
        }
        Notice::LibraryLost => "This browser has erased Games. The latest games are stored again, \
            and a backup can bring back the rest."
            .into(),
        Notice::Unkept(Shortage::Page(Fault::Full)) => {
            "Storage is full, so games and lessons last only until you leave this page.".into()
        }
        Notice::Storage(Problem::Lost) => {
            "This browser erased Parlour’s storage. What this page still had is stored again."
                .into()
        }
        Notice::Storage(Problem::Unreadable(item, cause)) => {
            format!("{}: {cause}. It is set aside, untouched.", unreadable(*item))
        }
        Notice::Failed(part) => format!("{} Check the connection, then try again.", missing(*part)),
    }
}

fn unreadable(item: Item) -> String {
    match item {
        Item::Settings => "The record of your settings could not be read".into(),
        Item::Visits => "The record of your visits could not be read".into(),
        Item::Lessons => "The list of your lessons could not be read".into(),
        Item::Puzzles => "The record of your puzzles could not be read".into(),
        Item::MissedWins => "The list of your missed wins could not be read".into(),
        Item::Scripts => "Your scripts for Eliza could not be read".into(),
        Item::Score => "Your saved score could not be read".into(),
        Item::Memory(game) => format!("{}'s saved memory could not be read", game.name),
        Item::Boards(game) | Item::Games(game) | Item::Sitting(game) => {
            format!("Your saved game of {} could not be read", game.name)
        }
    }
}

const fn missing(part: Part) -> &'static str {
    match part {
        Part::Worker(Worker::Search(_)) => {
            "The computer cannot think, because its worker would not load or keeps failing."
        }
        Part::Weights => {
            "The computer cannot think, because what it has learnt of this game could not be \
             downloaded."
        }
        Part::Worker(Worker::Chat) => "Eliza could not be downloaded.",
        Part::Worker(Worker::Library) => {
            "The part that opens and saves games could not be downloaded."
        }
    }
}

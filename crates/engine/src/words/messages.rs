//! Notes and notices.

use std::fmt;

use crate::{
    event::{Mishap, Part},
    message::{Note, Notice},
    play::Refused,
    store::{Fault, Item, Problem},
};

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(game, Refused::Training) => {
                write!(f, "{} is training. Stop it to play.", game.name)
            }
            Self::Refused(_, Refused::Over) => {
                f.write_str("The game is over. Press New Game for another.")
            }
            Self::Refused(_, Refused::Thinking) => {
                f.write_str("Wait a moment: it is the computer's turn.")
            }
            Self::Refused(_, Refused::ComputersTurn) => f.write_str(
                "It is the computer's turn here. Step to a turn of yours, or let it move.",
            ),
            Self::Refused(_, Refused::NotNow) => f.write_str("No move is wanted just now."),
            Self::Refused(_, Refused::Illegal(refusal)) => refusal.fmt(f),
            Self::BadValue(bad) => bad.fmt(f),
            Self::PutAside => f.write_str("Your game is kept, under Earlier game."),
            Self::Opened(title, false) => write!(f, "Opened: {title}."),
            Self::Opened(title, true) => write!(f, "Opened: {title}. {}", Self::PutAside),
            Self::NotOpened(bad) => bad.fmt(f),
            Self::CountedBefore => {
                f.write_str("The score stays: this game was counted when it first ended.")
            }
            Self::Forgotten(game) => write!(f, "{} has forgotten everything.", game.name),
            Self::Imported(game) => {
                write!(f, "{}'s memory was replaced with the file's.", game.name)
            }
            Self::NotImported(cause) | Self::NotRestored(cause) => {
                write!(f, "That file was not imported: {cause}.")
            }
            Self::Restored => f.write_str("The backup was added to what you have here."),
            Self::Mishap(Mishap::StrayClick) => {
                f.write_str("That is too far from any intersection.")
            }
            Self::Worded(words) => f.write_str(words),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Link(fault) => write!(f, "In the link: {fault}"),
            Self::Storage(Problem::Fault(fault)) => {
                let cause = match fault {
                    Fault::Denied => "Storage is denied here",
                    Fault::Full => "Storage is full",
                };
                write!(f, "{cause}, so games and lessons last only until you leave this page.")
            }
            Self::Storage(Problem::Unreadable(item, cause)) => {
                match item {
                    Item::Settings => f.write_str("The record of your settings"),
                    Item::Score => f.write_str("Your saved score"),
                    Item::Memory(game) => write!(f, "{}'s saved memory", game.name),
                    Item::Games(game) | Item::Sitting(game) => {
                        write!(f, "Your saved game of {}", game.name)
                    }
                }?;
                write!(f, " could not be read: {cause}. It is set aside, untouched.")
            }
            Self::Failed(part) => {
                let what = match part {
                    Part::Worker => {
                        "The computer cannot think, because its worker would not load or keeps \
                         failing."
                    }
                    Part::Weights => {
                        "The computer cannot think, because what it has learnt of this game \
                         could not be downloaded."
                    }
                    Part::Learn => "The lessons and puzzles could not be downloaded.",
                    Part::Chat => "Eliza could not be downloaded.",
                    Part::Library => "The part that opens and saves games could not be downloaded.",
                };
                write!(f, "{what} Check the connection, then try again.")
            }
        }
    }
}

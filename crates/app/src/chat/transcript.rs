//! The last lines of the conversation. Each keeps its number as earlier ones are dropped.

use std::collections::VecDeque;

use parlour_eliza::talk::Utterance;

use super::{
    elements::{chat, text},
    event::Event,
};
use crate::view::Node;

const MOST_LINES: usize = 500;

enum Turn {
    Person(String),
    Eliza(Utterance),
}

#[derive(Default)]
pub struct Transcript {
    turns: VecDeque<Turn>,
    /// The number of the first of them.
    first: usize,
}

impl Transcript {
    /// Adds a line of hers, after the one that it answers.
    pub fn add(&mut self, typed: Option<String>, said: Utterance) {
        self.turns.extend(typed.map(Turn::Person));
        self.turns.push_back(Turn::Eliza(said));
        let dropped = self.turns.len().saturating_sub(MOST_LINES);
        self.turns.drain(..dropped);
        self.first += dropped;
    }

    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    /// Her lines, with their numbers.
    pub fn hers(&self) -> impl DoubleEndedIterator<Item = (usize, &Utterance)> {
        self.turns.iter().enumerate().filter_map(|(index, turn)| match turn {
            Turn::Eliza(said) => Some((self.first + index, said)),
            Turn::Person(_) => None,
        })
    }

    /// What her line with this number answered.
    pub fn typed_before(&self, number: usize) -> Option<&str> {
        match self.turns.get(number.checked_sub(self.first + 1)?)? {
            Turn::Person(typed) => Some(typed),
            Turn::Eliza(_) => None,
        }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        (self.first..).zip(&self.turns).map(|(number, turn)| match turn {
            Turn::Person(typed) => text("p", "person", typed).key(number),
            Turn::Eliza(said) => {
                text("p", "eliza", said.spoken()).key(number).on_press(chat(Event::Explain(number)))
            }
        })
    }
}

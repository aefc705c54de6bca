//! Options. A game lists its own, and the control panel, links, embed messages, UGI options and
//! command flags are all read from that list.

mod common;
mod spec;

use std::{collections::BTreeMap, fmt};

pub use self::{
    common::*,
    spec::{BadValue, Choice, LEVEL, OptionSpec, VARIANT, Values},
};
use super::{level::Level, side::Seat, time_control::TimeControl};

const MOST_OPTIONS: usize = 12;

/// A value for each of one game's options.
#[derive(Clone, Copy)]
pub struct Options {
    specs: &'static [OptionSpec],
    /// For each of `specs`, the place of the value last given. Another option may overrule it.
    chosen: [u8; MOST_OPTIONS],
    /// Every game can have one. It takes too many values to be among `specs`.
    pub clock: Option<TimeControl>,
}

impl Options {
    /// The default of each.
    pub(super) fn defaults(specs: &'static [OptionSpec]) -> Self {
        let mut chosen = [0; MOST_OPTIONS];
        for (index, spec) in specs.iter().enumerate() {
            chosen[index] = spec.default;
        }
        Self { specs, chosen, clock: None }
    }

    /// The values that another option leaves this one, if one limits it.
    fn limit(&self, id: &str) -> Option<&'static [&'static str]> {
        let mut limits =
            self.specs.iter().zip(self.chosen).flat_map(|(spec, at)| match spec.values {
                Values::List(choices) => choices[usize::from(at)].limits,
                _ => &[],
            });
        limits.find(|(other, _)| *other == id).map(|&(_, values)| values)
    }

    /// The value in which another option leaves this one no choice, if one does.
    pub fn fixed(&self, id: &str) -> Option<&'static str> {
        self.limit(id).filter(|values| values.len() == 1).map(|values| values[0])
    }

    /// Whether the other options leave this value of an option open.
    pub fn allows(&self, id: &str, value: &str) -> bool {
        self.limit(id).is_none_or(|values| values.contains(&value))
    }

    /// Refuses a value that was given and is not in force, because only a variant that was not
    /// chosen has it: `size=15` without `variant=gomoku`.
    pub fn check(&self) -> Result<(), BadValue> {
        for (spec, chosen) in self.specs.iter().zip(self.chosen) {
            let given = spec.choices()[usize::from(chosen)].id;
            if !self.allows(spec.id, given) && !Self::defaults(self.specs).allows(spec.id, given) {
                let allowed = self.limit(spec.id).unwrap_or_default().into();
                return Err(BadValue { name: spec.id, text: given.into(), allowed });
            }
        }
        Ok(())
    }

    /// The place of the value in force, for the option at `index`.
    fn place(&self, index: usize) -> usize {
        let (spec, chosen) = (&self.specs[index], usize::from(self.chosen[index]));
        let Some(values) = self.limit(spec.id) else { return chosen };
        let choices = spec.choices();
        let instead = choices.iter().position(|choice| choice.id == values[0]);
        instead.filter(|_| !values.contains(&choices[chosen].id)).unwrap_or(chosen)
    }

    fn find(&self, id: &str) -> Option<(&'static OptionSpec, usize)> {
        let index = self.specs.iter().position(|spec| spec.id == id)?;
        Some((&self.specs[index], self.place(index)))
    }

    /// Each option, and its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, Choice)> {
        self.specs.iter().enumerate().map(|(at, spec)| (spec, spec.choices()[self.place(at)]))
    }

    /// Each option's value by its name, as a link writes them.
    pub fn written(&self) -> BTreeMap<String, String> {
        let clock = self.clock.map(|clock| (TimeControl::ID.into(), clock.to_string()));
        self.iter().map(|(spec, choice)| (spec.id.into(), choice.id.into())).chain(clock).collect()
    }

    /// An option's value as a link writes it, if the game has that option.
    pub fn get(&self, id: &str) -> Option<&'static str> {
        self.find(id).map(|(spec, chosen)| spec.choices()[chosen].id)
    }

    /// Sets an option from its written value. One that the game does not have is passed over.
    ///
    /// # Errors
    /// If the option does not take that value. Nothing is then changed.
    pub fn set(&mut self, id: &str, text: &str) -> Result<(), BadValue> {
        if id == TimeControl::ID {
            self.clock = TimeControl::read(text)?;
        } else if let Some(index) = self.specs.iter().position(|spec| spec.id == id) {
            self.chosen[index] = self.specs[index].read(text)? as u8;
        }
        Ok(())
    }

    /// These options with one changed.
    ///
    /// # Panics
    /// If the option does not take that value.
    #[must_use]
    pub fn with(mut self, id: &str, value: &str) -> Self {
        self.set(id, value).expect("a value that the option takes");
        self
    }

    /// Whether the game has this switch, and it is on.
    pub fn is_on(&self, id: &str) -> bool {
        self.get(id) == Some("on")
    }

    /// The computer's level. It may be [`Level::ADAPTIVE`], which stands for a rung.
    ///
    /// # Panics
    /// If the game lists no levels.
    pub fn level(&self) -> Level {
        let level = self.find(LEVEL).and_then(|(spec, chosen)| spec.values.levels().nth(chosen));
        level.expect("every game has levels")
    }

    /// The variant, unless it is the plain game.
    pub fn variant(&self) -> Option<Choice> {
        let (spec, chosen) = self.find(VARIANT)?;
        (chosen != usize::from(spec.default)).then(|| spec.choices()[chosen])
    }

    /// Who moves first.
    pub fn first(&self) -> First {
        let all = [First::Green, First::Red, First::Alternate, First::Loser];
        self.find(FIRST.id).map_or(First::Green, |(_, chosen)| all[chosen])
    }

    /// These options, with `starter` always moving first.
    #[must_use]
    pub fn started_by(self, starter: Seat) -> Self {
        self.with(FIRST.id, FIRST.choices()[starter.index()].id)
    }

    /// The mark on the pieces of `seat`, if the game's pieces have one.
    pub fn mark(&self, seat: Seat) -> Option<Mark> {
        self.find(SIDE.id).map(|(_, chosen)| if chosen == seat.index() { Mark::X } else { Mark::O })
    }

    /// Whether two people play each other.
    pub fn two_players(&self) -> bool {
        self.get(PLAYERS.id) == Some("2")
    }

    /// These options, with the rules of `other`.
    #[must_use]
    pub fn with_rules_of(self, other: &Self) -> Self {
        let rules = other.iter().filter(|(spec, _)| spec.is_rule);
        rules.fold(self, |options, (spec, choice)| options.with(spec.id, choice.id))
    }

    /// Whether both give the same rules.
    pub fn same_rules(&self, other: &Self) -> bool {
        let rules = |options: &Self| -> Vec<_> {
            options.iter().filter(|(spec, _)| spec.is_rule).collect()
        };
        rules(self) == rules(other)
    }
}

/// Equal if the same values are in force.
impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter()) && self.clock == other.clock
    }
}

impl Eq for Options {}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.written().fmt(f)
    }
}

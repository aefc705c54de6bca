//! What an option is called, and the values that it takes.

use std::fmt;

use crate::{
    game::level::{Level, LevelKind, RUNGS},
    text::quoted,
};

/// The name of the option that [`OptionSpec::level`] makes.
pub const LEVEL: &str = "level";

/// The name of the option, if a game has it, whose values are games with scores of their own.
pub const VARIANT: &str = "variant";

/// One value of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// As links write it, in lower case.
    pub id: &'static str,
    /// As the panel shows it.
    pub label: &'static str,
    /// Whether the panel offers it even when it is not the one chosen.
    pub listed: bool,
    /// The other options that it limits, each with the values that it leaves. The first of those
    /// stands in for any other.
    pub limits: &'static [(&'static str, &'static [&'static str])],
}

impl Choice {
    /// A value that the panel offers.
    pub const fn new(id: &'static str, label: &'static str) -> Self {
        Self { id, label, listed: true, limits: &[] }
    }
}

/// The values that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// `on` or `off`. A host page or a match runner may say `true` or `false`.
    Switch,
    /// One of these.
    List(&'static [Choice]),
    /// One of these named levels, weakest first; or one of so many rungs; or, if there are any,
    /// Adaptive.
    Levels(&'static [Level], usize),
}

impl Values {
    /// Every level among them, in order.
    pub(in crate::game) fn levels(self) -> impl Iterator<Item = Level> {
        let (named, rungs) =
            if let Self::Levels(named, rungs) = self { (named, rungs) } else { (&[][..], 0) };
        named.iter().chain(&RUNGS[..rungs]).copied().chain((rungs > 0).then_some(Level::ADAPTIVE))
    }
}

/// What an option is called, and what it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    /// Its name in links and messages, in lower case. Capitalised, it is its name in UGI.
    pub id: &'static str,
    /// Its name on the panel.
    pub label: &'static str,
    /// What it takes.
    pub values: Values,
    /// The value that a newcomer gets, by its place among them.
    pub default: u8,
    /// Whether it changes the rules, so that engines and referees must know it.
    pub is_rule: bool,
    /// Whether a link leaves it out while it has its default.
    pub is_rare: bool,
    /// Whether a game's first move settles it, where a link leaves it open.
    pub is_implied: bool,
}

impl OptionSpec {
    /// An option whose default is its first value.
    pub const fn new(id: &'static str, label: &'static str, values: Values) -> Self {
        Self { id, label, values, default: 0, is_rule: false, is_rare: false, is_implied: false }
    }

    /// The choice among these levels.
    pub const fn level(levels: &'static [Level]) -> Self {
        Self::ladder(levels, 0)
    }

    /// The choice among these levels, a ladder of so many rungs, and Adaptive.
    pub const fn ladder(levels: &'static [Level], rungs: usize) -> Self {
        Self::new(LEVEL, "Difficulty", Values::Levels(levels, rungs))
    }

    /// Its values, in order.
    pub fn choices(&self) -> Vec<Choice> {
        match self.values {
            Values::Switch => vec![Choice::new("on", "On"), Choice::new("off", "Off")],
            Values::List(choices) => choices.to_vec(),
            Values::Levels(..) => {
                let choice = |Level { id, name, kind, .. }| Choice {
                    listed: kind == LevelKind::Named,
                    ..Choice::new(id, name)
                };
                self.values.levels().map(choice).collect()
            }
        }
    }

    /// The place among its values of the one written as `text`, in any case.
    pub fn read(&self, text: &str) -> Result<usize, BadValue> {
        let wanted = match text.trim().to_ascii_lowercase().as_str() {
            "true" => "on".into(),
            "false" => "off".into(),
            other => other.to_owned(),
        };
        let mut allowed: Vec<_> = self.choices().iter().map(|choice| choice.id).collect();
        allowed.iter().position(|id| *id == wanted).ok_or_else(|| {
            // The ladder is spelt out only to someone who was after a rung.
            if let (Values::Levels(named, _), Err(_)) = (self.values, wanted.parse::<i64>()) {
                allowed.truncate(named.len());
            }
            BadValue { name: self.id, text: text.into(), allowed }
        })
    }
}

/// Text that is not among the values of an option or parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadValue {
    /// The option's name.
    pub name: &'static str,
    /// What was given.
    pub text: String,
    /// What could have been.
    pub allowed: Vec<&'static str>,
}

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, allowed) = (quoted(&self.text), self.allowed.join(", "));
        write!(f, "{text} is not a value of {}, which takes {allowed}.", self.name)
    }
}

impl std::error::Error for BadValue {}

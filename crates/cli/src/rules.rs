//! The game and its rules, as UGI options and as flags. Both are read from the games' descriptors.

use std::collections::BTreeMap;

use clap::{Arg, ArgMatches, Command};
use parlour_engine::game::{
    self, Game, Notation, OptionSpec, Position, Seat, Setup,
    options::{BadValue, Choice, Values},
    quoted,
};

/// The rules that have been chosen, whichever game they belong to: each option's value by its id.
#[derive(Clone, Default)]
pub struct ChosenRules(BTreeMap<&'static str, &'static str>);

impl ChosenRules {
    pub fn set(&mut self, spec: &OptionSpec, choice: Choice) {
        self.0.insert(spec.id, choice.id);
    }

    /// The start of `game`. Player 1 sits on the far side, which in Pancet has pits A and B.
    pub fn setup(&self, game: Game) -> Setup {
        let mut options = game.default_options();
        for spec in game.options {
            if let Some(value) = self.0.get(spec.id) {
                options = options.with(spec.id, value);
            }
        }
        Setup { game, options, starter: Seat::Red, layout: None }
    }
}

/// Refuses a value that only another variant has, as `15` is only Gomoku's size.
pub fn check(setup: &Setup) -> Result<(), String> {
    let refuse = |bad: BadValue| {
        refusal(&bad.text, &format!("a {} of {}", bad.name, setup.name()), &bad.allowed)
    };
    setup.options.check().map_err(refuse)
}

/// Every option of any game that changes its rules.
pub fn all() -> impl Iterator<Item = &'static OptionSpec> {
    Game::every_option().into_iter().filter(|spec| spec.is_rule)
}

/// The one with this name, in any case.
pub fn find(name: &str) -> Option<&'static OptionSpec> {
    all().find(|spec| spec.id.eq_ignore_ascii_case(name))
}

/// An option's name in UGI.
pub fn name(spec: &OptionSpec) -> String {
    spec.id[..1].to_ascii_uppercase() + &spec.id[1..]
}

/// A value as UGI writes it: a switch is `true` or `false`.
pub fn spell(spec: &OptionSpec, choice: Choice) -> &'static str {
    match (spec.values, choice.id) {
        (Values::Switch, "on") => "true",
        (Values::Switch, _) => "false",
        (_, id) => id,
    }
}

/// All of an option's values, as UGI writes them.
pub fn values(spec: &OptionSpec) -> Vec<&'static str> {
    spec.choices().into_iter().map(|choice| spell(spec, choice)).collect()
}

/// An option's default, as UGI writes it.
pub fn default(spec: &OptionSpec) -> &'static str {
    values(spec)[usize::from(spec.default)]
}

pub fn read(spec: &OptionSpec, text: &str) -> Result<Choice, String> {
    let what = match spec.values {
        Values::Switch => format!("a value of {}", name(spec)),
        _ => format!("a {}", spec.id),
    };
    let index = spec.read(text).map_err(|_| refusal(text, &what, &values(spec)))?;
    Ok(spec.choices()[index])
}

pub fn read_game(text: &str) -> Result<Game, String> {
    Game::find(text).map_err(|bad| refusal(text, "a game", &bad.allowed))
}

/// Says that `text` is not `what` it should be.
pub fn refusal(text: &str, what: &str, allowed: &[&str]) -> String {
    format!("{} is not {what}: choose from {}", quoted(text), allowed.join(", "))
}

/// `a, b or c`
pub fn either<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    match &words.into_iter().collect::<Vec<_>>()[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        few => few.concat(),
    }
}

/// Plays a list of moves, and returns them in their standard spelling. An error names the move.
pub fn play_all<'a>(
    position: &mut dyn Position,
    moves: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<Notation>, String> {
    game::play_all(position, moves).map_err(|bad| format!("move {}: {}", bad.number, bad.refusal))
}

impl clap::Args for ChosenRules {
    fn augment_args(command: Command) -> Command {
        command.args(all().map(|spec| {
            let has_it = |game: &&Game| game.options.iter().any(|own| own.id == spec.id);
            let owners = either(Game::ALL.iter().filter(has_it).map(|game| game.name));
            Arg::new(spec.id)
                .long(spec.id)
                .value_name(spec.id.to_ascii_uppercase())
                .help(format!("{owners}'s {}: {}", spec.label, either(values(spec))))
                .default_value(default(spec))
                .value_parser(move |text: &str| read(spec, text))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ChosenRules {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut rules = Self::default();
        rules.update_from_arg_matches(matches).map(|()| rules)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for spec in all() {
            if let Some(&choice) = matches.get_one(spec.id) {
                self.set(spec, choice);
            }
        }
        Ok(())
    }
}

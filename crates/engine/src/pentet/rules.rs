//! Pentet's own options, and the rules that they choose.

use super::{Five, Opening, PlayRule, Variant};
use crate::game::{
    OptionSpec, Options,
    options::{self, Choice, Values},
};

pub(super) const SIZE: OptionSpec = OptionSpec {
    is_rule: true,
    is_implied: true,
    ..OptionSpec::new(
        "size",
        "Size",
        Values::List(&[
            Choice::new("21", "21×21"),
            Choice::new("19", "19×19"),
            Choice::new("15", "15×15"),
        ]),
    )
};

pub(super) const TOURNAMENT: OptionSpec = OptionSpec {
    is_rule: true,
    ..OptionSpec::new("tournament", "Tournament Rules", Values::Switch)
};

const VARIANTS: [Choice; Variant::ALL.len()] = {
    let mut choices = [Choice::new(Variant::PENTE.id, Variant::PENTE.name); Variant::ALL.len()];
    choices[0].limits = &[(SIZE.id, &["21", "19"])];
    let mut index = 1;
    while index < choices.len() {
        let Variant { id, name, opening, play } = Variant::ALL[index];
        let limits: &[(_, &[_])] = match (opening, play.five) {
            (_, Five::Exact) => &[(SIZE.id, &["19", "15"]), (TOURNAMENT.id, &["off"])],
            (Opening::Tournament, _) => &[(SIZE.id, &["19"])],
            (Opening::G, _) => &[(SIZE.id, &["19"]), (TOURNAMENT.id, &["on"])],
            _ => &[(SIZE.id, &["19"]), (TOURNAMENT.id, &["off"])],
        };
        choices[index] = Choice { limits, ..Choice::new(id, name) };
        index += 1;
    }
    choices
};

pub(super) const VARIANT: OptionSpec = OptionSpec {
    is_rule: true,
    is_rare: true,
    ..OptionSpec::new(options::VARIANT, "Variant", Values::List(&VARIANTS))
};

/// The rules that a game of Pentet is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Lines on a side of the board: 19 or 21, or 15 in Gomoku.
    pub size: u8,
    /// What a stone takes, and what wins.
    pub play: PlayRule,
    /// How the game begins.
    pub opening: Opening,
}

impl Default for Rules {
    fn default() -> Self {
        Self::pente(21, true)
    }
}

impl Rules {
    /// A variant on a board of this size. `tournament` counts only where the variant leaves it open.
    pub const fn new(variant: Variant, size: u8, tournament: bool) -> Self {
        let opening = match variant.opening {
            Opening::Tournament if !tournament => Opening::Centre,
            own => own,
        };
        Self { size, play: variant.play, opening }
    }

    /// Plain Pente on a board of this size, with or without Tournament Rules.
    pub const fn pente(size: u8, tournament: bool) -> Self {
        Self::new(Variant::PENTE, size, tournament)
    }

    /// The rules that Pentet's options choose.
    pub fn of(options: &Options) -> Self {
        let size = options.get(SIZE.id).and_then(|size| size.parse().ok());
        let variant = options.get(VARIANT.id).and_then(Variant::find);
        let (variant, size) = variant.zip(size).expect("options of Pentet");
        Self::new(variant, size, options.is_on(TOURNAMENT.id))
    }

    /// Whether the first stone goes on the centre. It is free in a swap opening, and in Gomoku on
    /// 15×15.
    pub const fn starts_on_centre(self) -> bool {
        !(self.opening.has_swap() || self.size == 15 && matches!(self.play.five, Five::Exact))
    }

    /// Whether Tournament Rules apply.
    pub const fn tournament(self) -> bool {
        self.opening.limits_third_stone()
    }

    /// The variant that they are.
    pub fn variant(self) -> Variant {
        let fits = |&variant: &Variant| Self::new(variant, self.size, self.tournament()) == self;
        Variant::ALL.into_iter().find(fits).unwrap_or(Variant::named_for(self.play))
    }

    /// Pentet's `options`, changed to choose these rules.
    pub fn chosen_in(self, options: Options) -> Options {
        let tournament = if self.tournament() { "on" } else { "off" };
        let options = options.with(VARIANT.id, self.variant().id);
        options.with(SIZE.id, &self.size.to_string()).with(TOURNAMENT.id, tournament)
    }
}

//! The rules that a record of Pente states or implies, and its moves under them.

use std::borrow::Cow;

use parlour_engine::{
    game::{Game, Options, Position, Refusal, Setup},
    pentet::{Board, Illegal, Pick, PlayRule, Point, Rules, Variant},
    tree::GameTree,
};

use super::names::{
    COLUMNS, PICKS, RATED, SIZE, SMALL_SIZE, SWAPPED, TOURNAMENT, USUAL_SIZE, WITH_I, WITHOUT_I,
    centre_of, keeps_tournament_rules, read_with_i, variant,
};
use crate::{
    error::{GameFault, shorten},
    foreign::Foreign,
    header::{self, is},
    steps::{ORIGIN, steps},
};

/// What a game's headers and its first move say of its rules.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StatedRules {
    /// The variant that a header names.
    pub variant: Option<Variant>,
    /// Whether Swap2's two more stones were laid.
    has_added: bool,
    /// Whether the colours were swapped, if a header says.
    has_swapped: Option<bool>,
    pub size: Option<u8>,
    rated: Option<bool>,
    /// Outranks `rated`.
    tournament: Option<bool>,
    /// Whether its moves are steps from the centre.
    is_in_steps: bool,
    /// Whether its ninth column is I.
    has_column_i: bool,
}

impl StatedRules {
    /// Takes note of a header, and refuses one that rules the game out.
    pub fn note(&mut self, name: &str, value: &str) -> Result<(), GameFault> {
        let switch = || match () {
            () if is(value, &["Y", "Yes", "On", "True", "1"]) => Some(true),
            () if is(value, &["N", "No", "Off", "False", "0"]) => Some(false),
            () => None,
        };
        if header::is_blank(value) {
            return Ok(());
        }
        if is(name, header::GAME) {
            let is_pro = is(value, &["Pro-Pente", "Tournament Pente"]);
            let is_plain = is_pro || is(value, &["Pentet", "Standard"]);
            if let Some(named) = variant(value).or(is_plain.then_some(Variant::PENTE)) {
                // `Game` may name the family, and `Variant` one of it.
                self.variant = self.variant.filter(|&own| own != Variant::PENTE).or(Some(named));
                self.tournament = self.tournament.or(is_pro.then_some(true));
            } else if value.contains(char::is_alphabetic) {
                return Err(GameFault::OtherGame(value.into()));
            } else if is(name, &["GameType"]) && value.contains(',') {
                // PlayOK numbers its games, and gives the size after a comma.
                return Err(GameFault::Foreign(Foreign::PlayOk));
            }
        } else if is(name, &["Site"])
            && self.variant.is_none()
            && is(value, &["PlayOK", "playok.com", "kurnik"])
        {
            return Err(GameFault::Foreign(Foreign::PlayOk));
        } else if is(name, COLUMNS) {
            if !is(value, &[WITH_I, WITHOUT_I]) {
                return Err(GameFault::Columns);
            }
            self.has_column_i = is(value, &[WITH_I]);
            self.size.get_or_insert(SMALL_SIZE);
        } else if is(name, SIZE) {
            self.size = Some(match () {
                () if is(value, &["15", "15x15", "15×15", "15:15"]) => SMALL_SIZE,
                () if is(value, &["19", "19x19", "19×19", "19:19"]) => 19,
                () if is(value, &["21", "21x21", "21×21", "21:21"]) => 21,
                () => return Err(GameFault::Size(value.into())),
            });
        } else if is(name, TOURNAMENT) {
            self.tournament = Some(switch().ok_or_else(|| GameFault::NotOnOrOff(value.into()))?);
        } else if is(name, RATED) {
            self.rated = switch();
        } else if is(name, SWAPPED) {
            self.has_swapped = switch();
        } else if is(name, PICKS) {
            let has = |pick| value.split_whitespace().any(|word| Pick::read(word) == Some(pick));
            self.has_added = has(Pick::Add);
            self.has_swapped = (has(Pick::Swap) || has(Pick::Keep)).then_some(has(Pick::Swap));
        }
        let Some((variant, size)) = self.variant.zip(self.size) else { return Ok(()) };
        let (other, sizes) = match variant {
            Variant::PENTE => (21, "19×19 and 21×21"),
            _ if self.is_gomoku() => (SMALL_SIZE, "15×15 and 19×19"),
            _ => (USUAL_SIZE, "19×19"),
        };
        if size == USUAL_SIZE || size == other {
            Ok(())
        } else {
            Err(GameFault::VariantSize(variant.name, sizes))
        }
    }

    /// Whether a header names Gomoku.
    pub fn is_gomoku(self) -> bool {
        self.variant.is_some_and(|variant| variant.play == PlayRule::GOMOKU)
    }

    /// Whether the game is plain Pente, which alone is also played on 21×21.
    pub fn is_plain(self) -> bool {
        self.variant.is_none_or(|variant| variant == Variant::PENTE)
    }

    fn rules(self, tournament: bool) -> Rules {
        let size = self.size.unwrap_or(USUAL_SIZE);
        let usual = if size == SMALL_SIZE { PlayRule::GOMOKU } else { PlayRule::PENTE };
        Rules::new(self.variant.unwrap_or(Variant::named_for(usual)), size, tournament)
    }

    /// The pick that is due, if the headers tell it or a stone `follows`.
    pub fn unwritten_pick(self, position: &dyn Position, follows: bool) -> Option<Pick> {
        match position.downcast::<Board>()?.picks() {
            [] => None,
            picks if self.has_added && picks.contains(&Pick::Add) => Some(Pick::Add),
            _ if self.has_swapped == Some(true) => Some(Pick::Swap),
            _ => (follows || self.has_swapped.is_some()).then_some(Pick::Keep),
        }
    }

    /// The set-up to replay under, which has Tournament Rules only if a header demands them.
    pub fn start(&mut self, first_move: Option<&str>) -> Setup {
        self.is_in_steps = first_move == Some(ORIGIN);
        let implied = first_move.and_then(centre_of).filter(|_| self.is_plain());
        let is_small =
            self.is_gomoku() && first_move.is_some_and(|word| word.eq_ignore_ascii_case("H8"));
        self.size.get_or_insert(implied.unwrap_or(if is_small { SMALL_SIZE } else { USUAL_SIZE }));
        let rules = self.rules(self.tournament.or(self.rated) == Some(true));
        Setup::new(Game::Pentet, rules.chosen_in(Game::Pentet.default_options()))
    }

    /// The options once all moves are in. Where no header says, Tournament Rules apply unless some
    /// line breaks them or the position was set up.
    pub fn settle(self, tree: &GameTree) -> Options {
        let after = |id| tree.node(id).children.iter().copied();
        let kept = after(GameTree::ROOT).all(|centre| {
            after(centre).flat_map(after).all(|second| {
                keeps_tournament_rules(&tree.node(centre).notation, &tree.node(second).notation)
            })
        });
        let tournament =
            self.tournament.or(self.rated).unwrap_or(kept && tree.setup().layout.is_none());
        self.rules(tournament).chosen_in(tree.setup().options)
    }

    /// The point that a word stands for.
    pub fn point(self, word: &str) -> Option<Point> {
        if !self.is_in_steps {
            return if self.has_column_i { read_with_i(word) } else { Point::read(word) };
        }
        let size = self.size.unwrap_or(USUAL_SIZE);
        let [column, row] = steps(word)?.map(|steps| (size / 2).checked_add_signed(steps));
        column.zip(row).filter(|&(c, r)| c.max(r) < size).map(|(c, r)| Point::new(c, r))
    }

    /// The move that a word stands for, as the game writes it.
    pub fn notation(self, word: &str) -> Result<Cow<'_, str>, GameFault> {
        if Pick::read(word).is_some() && self.rules(false).opening.has_swap() {
            return Ok(word.into());
        }
        match (self.point(word), self.is_in_steps) {
            (Some(_), false) if !self.has_column_i => Ok(word.into()),
            (Some(point), _) => Ok(point.to_string().into()),
            (None, true) => Err(GameFault::NotSteps(shorten(word))),
            (None, false) if self.size == Some(SMALL_SIZE) && read_with_i(word).is_some() => {
                Err(GameFault::Columns)
            }
            (None, false) => Err(GameFault::NotAPoint(shorten(word))),
        }
    }

    /// What to say of a move that `position` has refused.
    pub fn fault(self, position: &dyn Position, notation: &str, refusal: Refusal) -> GameFault {
        let board = position.typed::<Board>();
        let is_at_side = |end: &Point| end.column() < 2 || end.column() + 2 >= board.size();
        match Point::read(notation).map(|point| board.check(point)) {
            Some(Err(Illegal::GameOver))
                if board.rules().play.has_breakable_fives()
                    && board.fives().iter().flatten().any(is_at_side) =>
            {
                GameFault::OverAtEdge(refusal)
            }
            Some(Err(Illegal::Barred(_))) if self.rules(false) != self.rules(true) => {
                GameFault::BreaksTournamentRules(refusal)
            }
            _ => GameFault::Illegal(refusal),
        }
    }
}

//! What is particular to records of Pente, which is the game of any record that names no other.

use std::borrow::Cow;

use parlour_engine::{
    game::{Game, Options, Position, Refusal, Setup},
    pentet::{Board, Illegal, Opening, Pick, Point, Rules, Variant},
    record::Headers,
    tree::GameTree,
};

use crate::{
    error::{GameFault, shorten},
    header::{self, is},
    steps::{ORIGIN, steps},
    summary::Summary,
};

pub(crate) const SIZE: &[&str] = &["Size", "BoardSize"];
pub(crate) const TOURNAMENT: &[&str] = &["TournamentRules"];
pub(crate) const RATED: &[&str] = &["Rated"];
/// The board of pente.org, and of any record that tells no other.
pub(crate) const USUAL_SIZE: u8 = 19;
/// pente.org's word on a D opening. It has none for Swap2.
pub(crate) const SWAPPED: &[&str] = &["Player's Swapped?"];
/// Parlour's own, for Swap2: the picks in order.
pub(crate) const PICKS: &[&str] = &["Picks"];
/// Begins the name of a variant that differs only in the clock, and which pente.org keeps apart.
pub(crate) const SPEED: &str = "Speed ";

/// Whether this game's records are Pente's.
pub fn is_pente(game: Game) -> bool {
    game == Game::Pentet
}

/// What a game is called in its records.
pub fn name(setup: &Setup) -> &'static str {
    if is_pente(setup.game) { Rules::of(&setup.options).variant().name } else { setup.game.name }
}

/// Whether a game's name is that of a speed form.
pub(crate) fn is_speed(name: &str) -> bool {
    name.trim_start().get(..5).is_some_and(|start| start.eq_ignore_ascii_case(SPEED.trim()))
}

/// The variant with this name or id, at any pace.
pub(crate) fn variant(name: &str) -> Option<Variant> {
    let name = name.trim_start();
    let bare = [SPEED.trim(), "TB", "Turn-based", "Turn based"].into_iter().find_map(|pace| {
        name.get(..pace.len()).filter(|start| start.eq_ignore_ascii_case(pace))?;
        Some(&name[pace.len()..])
    });
    Variant::ALL.into_iter().find(|known| is(bare.unwrap_or(name), &[known.name, known.id]))
}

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
            }
        } else if is(name, SIZE) {
            self.size = Some(match () {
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
        if let Some((variant, size)) = self.variant.zip(self.size)
            && variant != Variant::PENTE
            && size != USUAL_SIZE
        {
            return Err(GameFault::VariantSize(variant.name));
        }
        Ok(())
    }

    /// Whether the game is plain Pente, which alone has two sizes.
    pub fn is_plain(self) -> bool {
        self.variant.is_none_or(|variant| variant == Variant::PENTE)
    }

    fn rules(self, tournament: bool) -> Rules {
        Rules::new(
            self.variant.unwrap_or(Variant::PENTE),
            self.size.unwrap_or(USUAL_SIZE),
            tournament,
        )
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
        self.size.get_or_insert(implied.unwrap_or(USUAL_SIZE));
        let rules = self.rules(self.tournament.or(self.rated) == Some(true));
        Setup::new(Game::Pentet, rules.chosen_in(Game::Pentet.default_options()))
    }

    /// The options once all moves are in. Where no header says, Tournament Rules apply unless some
    /// line breaks them.
    pub fn settle(self, tree: &GameTree) -> Options {
        let after = |id| tree.node(id).children.iter().copied();
        let kept = after(GameTree::ROOT).all(|centre| {
            after(centre).flat_map(after).all(|second| {
                keeps_tournament_rules(&tree.node(centre).notation, &tree.node(second).notation)
            })
        });
        let tournament = self.tournament.or(self.rated).unwrap_or(kept);
        self.rules(tournament).chosen_in(tree.setup().options)
    }

    /// The point that a word stands for.
    pub fn point(self, word: &str) -> Option<Point> {
        if !self.is_in_steps {
            return Point::read(word);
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
            (Some(point), true) => Ok(point.to_string().into()),
            (Some(_), false) => Ok(word.into()),
            (None, true) => Err(GameFault::NotSteps(shorten(word))),
            (None, false) => Err(GameFault::NotAPoint(shorten(word))),
        }
    }

    /// What to say of a move that `position` has refused.
    pub fn fault(self, position: &dyn Position, notation: &str, refusal: Refusal) -> GameFault {
        match Point::read(notation).map(|point| position.typed::<Board>().check(point)) {
            Some(Err(Illegal::Barred(_))) if self.rules(false) != self.rules(true) => {
                GameFault::BreaksTournamentRules(refusal)
            }
            _ => GameFault::Illegal(refusal),
        }
    }
}

/// The size of the board whose centre `word` names.
pub(crate) fn centre_of(word: &str) -> Option<u8> {
    let Some(point) = Point::read(word) else { return (word == ORIGIN).then_some(USUAL_SIZE) };
    [19, 21].into_iter().find(|size| point == Point::new(size / 2, size / 2))
}

/// Makes headers true of the rules. pente.org knows Tournament Rules only by `Rated`.
pub(crate) fn state_rules(headers: &mut Headers, game: &Summary<'_>) {
    let rules = Rules::of(game.record.options());
    headers.retain(|(name, _)| !is(name, PICKS) && !is(name, SWAPPED));
    if rules.variant().opening != Opening::Tournament {
        headers.retain(|(name, _)| !is(name, SIZE) && !is(name, TOURNAMENT));
        return headers.extend(picks_header(rules.opening, game));
    }
    let has = |names| header::find(headers, names).is_some();
    let could_be_either = match &game.moves[..] {
        [centre, _, second, ..] => keeps_tournament_rules(centre, second),
        _ => true,
    };
    // Programs that read Parlour's own header get it wherever the moves alone would mislead them.
    let is_stated = has(TOURNAMENT) || (!has(RATED) && !rules.tournament() && could_be_either);
    let [rated, switch] = if rules.tournament() { ["Y", "On"] } else { ["N", "Off"] };

    headers.retain(|(name, _)| !is(name, SIZE) && !is(name, TOURNAMENT));
    let index = headers.iter().position(|(name, _)| is(name, RATED)).unwrap_or(headers.len());
    headers.retain(|(name, _)| !is(name, RATED));
    headers.insert(index, (RATED[0].into(), rated.into()));
    if rules.size != USUAL_SIZE {
        headers.push((SIZE[0].into(), rules.size.to_string()));
    }
    if is_stated {
        headers.push((TOURNAMENT[0].into(), switch.into()));
    }
}

/// The header that tells the picks of the main line, if it has any.
fn picks_header(opening: Opening, game: &Summary<'_>) -> Option<(String, String)> {
    let picks: Vec<_> = game.moves.iter().filter_map(|word| Pick::read(word)).collect();
    let (name, value) = match (opening, *picks.last()?) {
        (Opening::D, Pick::Swap) => (SWAPPED, "Yes".into()),
        (Opening::D, _) => (SWAPPED, "No".into()),
        _ => (PICKS, picks.iter().map(|pick| pick.word()).collect::<Vec<_>>().join(" ")),
    };
    Some((name[0].into(), value))
}

/// Whether the first player's second stone is far enough from its first.
fn keeps_tournament_rules(centre: &str, second: &str) -> bool {
    Point::read(centre).zip(Point::read(second)).is_none_or(|(a, b)| a.distance(b) >= 3)
}

/// Why pente.org would not read a saved game rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// Its board is not 19×19.
    Size,
    /// It has variations or comments.
    Annotated,
}

impl Caveat {
    /// The graver of those that a record of Pente has.
    pub fn of(game: &Summary<'_>) -> Option<Self> {
        match is_pente(game.record.game()).then(|| Rules::of(game.record.options()).size)? {
            USUAL_SIZE => game.is_annotated.then_some(Self::Annotated),
            _ => Some(Self::Size),
        }
    }
}

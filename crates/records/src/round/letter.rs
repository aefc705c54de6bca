//! `parlour-link`: the whole of a game by link, as one player sends it to the other.

use parlour_engine::{
    format::{Format, Unreadable},
    game::{Game, Rng, Seat, Setup},
    record::Termination,
    tree::GameTree,
};
use serde::{Deserialize, Serialize};

use super::{
    state::Round,
    v1::{SeatV1, WrittenOptions},
};
use crate::{
    header::is_invisible,
    hex, limits,
    link::{self, BadLink},
};

const FORMAT: Format = Format { name: "parlour-link", noun: "a game by link", version: 1 };

/// The most characters of a player's name.
pub const LONGEST_NAME: usize = 20;
/// The most characters of a message.
pub const LONGEST_MESSAGE: usize = 140;

/// A game by link, as its sender had it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// The game's id, which is the same on both sides.
    pub id: u64,
    /// Its rules and its moves, with no variations.
    pub tree: GameTree,
    /// What stopped it, if the board did not.
    pub termination: Option<Termination>,
    /// Each seat's name, or nothing.
    pub names: [String; 2],
    /// The sender's seat.
    pub from: Seat,
    /// Whether the sender offers a draw.
    pub offers_draw: bool,
    /// Whether they ask for a rematch.
    pub wants_rematch: bool,
    /// What they wrote.
    pub message: String,
}

/// Why a link holds no letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLetter {
    /// It cannot be unpacked.
    Link(BadLink),
    /// What it unpacks to is no game.
    Unreadable(Unreadable),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A link must be short, so all that is usual is left out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct V1 {
    #[serde(with = "hex")]
    id: u64,
    game: String,
    #[serde(skip_serializing_if = "is_default")]
    rules: WrittenOptions,
    starter: SeatV1,
    from: SeatV1,
    names: [String; 2],
    moves: String,
    #[serde(skip_serializing_if = "is_default")]
    resigned: Option<SeatV1>,
    #[serde(skip_serializing_if = "is_default")]
    drawn: bool,
    #[serde(skip_serializing_if = "is_default")]
    offer: bool,
    #[serde(skip_serializing_if = "is_default")]
    rematch: bool,
    #[serde(skip_serializing_if = "is_default")]
    message: String,
}

/// Someone's text as one short line.
fn line(text: &str, longest: usize) -> String {
    let shown = text.trim().chars().map(|c| if is_invisible(c) { ' ' } else { c });
    shown.take(longest).collect::<String>().trim().into()
}

impl Letter {
    /// A game with no moves yet, between the players of these names.
    pub fn new(id: u64, setup: Setup, names: [String; 2], from: Seat) -> Self {
        let (tree, message) = (GameTree::new(setup), String::new());
        let (offers_draw, wants_rematch) = (false, false);
        Self { id, tree, termination: None, names, from, offers_draw, wants_rematch, message }
    }

    /// What the person would send of `round`, if it is a game by link.
    pub fn of(round: &Round) -> Option<Self> {
        let (record, own) = (&round.record, round.correspondence.as_ref()?);
        Some(Self {
            id: round.id,
            tree: GameTree::replay(*record.setup(), &round.moves()).0,
            termination: record.termination,
            names: round.names(),
            from: own.seat,
            offers_draw: own.draw == Some(own.seat),
            wants_rematch: own.rematch == Some(own.seat),
            message: own.said.clone(),
        })
    }

    /// The start of the next game. Both sides work out the same, so two who ask at once have one.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let setup = Setup { starter: self.tree.setup().starter.other(), ..*self.tree.setup() };
        Self::new(Rng::new(self.id).bits(), setup, self.names.clone(), self.from)
    }

    /// As a link carries it.
    pub fn pack(&self) -> String {
        let Setup { game, options, starter, .. } = *self.tree.setup();
        let (usual, mut rules) = (game.default_options().written(), WrittenOptions::new());
        for (id, value) in game.default_options().with_rules_of(&options).written() {
            rules.extend((usual[&id] != value).then_some((id, value)));
        }
        link::pack(&FORMAT.write(&V1 {
            id: self.id,
            game: game.id.into(),
            rules,
            starter: starter.into(),
            from: self.from.into(),
            names: self.names.each_ref().map(|name| line(name, LONGEST_NAME)),
            moves: self.tree.moves().join(" "),
            resigned: self.termination.and_then(Termination::loser).map(SeatV1::from),
            drawn: self.termination == Some(Termination::Agreement),
            offer: self.offers_draw,
            rematch: self.wants_rematch,
            message: line(&self.message, LONGEST_MESSAGE),
        }))
    }

    /// Undoes [`Self::pack`], and checks every move.
    pub fn unpack(data: &str) -> Result<Self, BadLetter> {
        Self::read(&link::unpack(data).map_err(BadLetter::Link)?).map_err(BadLetter::Unreadable)
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        let sent: V1 = FORMAT.open(text)?.read()?;
        let game = Game::find(&sent.game).map_err(Unreadable::damaged)?;
        let options = game.read_options(&sent.rules).map_err(Unreadable::damaged)?;
        let options = game.default_options().with_rules_of(&options);
        let setup = Setup { game, options, starter: sent.starter.into(), layout: None };
        let moves: Vec<_> = sent.moves.split_whitespace().map(String::from).collect();
        if moves.len() > limits::LINE {
            return Err(Unreadable::damaged("it has over 2,000 moves"));
        }
        let (tree, bad) = GameTree::replay(setup, &moves);
        bad.map_or(Ok(()), |bad| Err(Unreadable::damaged(bad)))?;
        let resignation = sent.resigned.map(|seat| Termination::Resignation(seat.into()));
        let termination = resignation.or(sent.drawn.then_some(Termination::Agreement));
        Ok(Self {
            id: sent.id,
            termination: termination.filter(|_| tree.position().outcome().is_none()),
            tree,
            names: sent.names.map(|name| line(&name, LONGEST_NAME)),
            from: sent.from.into(),
            offers_draw: sent.offer,
            wants_rematch: sent.rematch,
            message: line(&sent.message, LONGEST_MESSAGE),
        })
    }
}

//! A puzzle's position, and the id that spells it out.
//!
//! An id is `GAME[-RULE.VALUE…]-MOVES`. A move is its letter, then its number as a letter (1 is
//! `a`, and none is `0`); any other move stands between underscores. A set-up position is the rule
//! `position`, with underscores for its hyphens, and needs no moves. An id needs no set to be
//! read, so a link outlives the set that it came from.

use std::fmt;

use parlour_engine::game::{Game, Notation, Position, Rng, Seat, Setup, quoted};

use crate::link::{Link, Params};

/// An unfinished game in which Green is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    setup: Setup,
    moves: Vec<Notation>,
}

/// Text that is no puzzle's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadId(pub String);

impl fmt::Display for BadId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a puzzle. The link may have been cut short.", quoted(&self.0))
    }
}

impl std::error::Error for BadId {}

impl Diagram {
    /// The position after `moves` under the rules of `setup`, seated so that Green is to move.
    /// `None` if the moves are illegal, end the game, or cannot be seated so.
    pub fn new(setup: &Setup, moves: Vec<Notation>) -> Option<Self> {
        let options = setup.game.default_options().with_rules_of(&setup.options);
        let seated = Seat::BOTH.map(|starter| Setup { options, starter, ..*setup });
        let setup = seated.into_iter().find(|setup| {
            setup.after(&moves).is_ok_and(|position| {
                position.outcome().is_none() && setup.seat(position.to_move()) == Seat::Green
            })
        })?;
        (!moves.is_empty() || setup.layout.is_some()).then_some(Self { setup, moves })
    }

    /// The position that a link's parameters open.
    pub fn linked(params: &Params) -> Option<Self> {
        let game = params.game()?.ok()?;
        let Link { tree, faults, .. } = Link::read(game, params, game.default_options());
        Self::new(tree.setup(), tree.played()).filter(|_| faults.is_empty())
    }

    /// Reads an id, in either case.
    pub fn read(id: &str) -> Result<Self, BadId> {
        // Mail and chat programs take the punctuation after a link for a part of it.
        let bare = id.trim().trim_end_matches(|c: char| c != '_' && c.is_ascii_punctuation());
        let read = |id: String| {
            let (head, moves) =
                id.rsplit_once('-').filter(|(_, moves)| !moves.contains('.')).unwrap_or((&id, ""));
            let mut head = head.split('-');
            let mut params = vec![("game".into(), head.next()?.into())];
            for rule in head {
                params.push(
                    rule.split_once('.')
                        .map(|(name, value)| (name.into(), value.replace('_', "-")))?,
                );
            }
            params.push(("moves".into(), unpack(moves)?.join(",")));
            let params = Params(params);
            let is_whole = |it: &Self| !moves.is_empty() || it.setup.layout.is_some();
            Self::linked(&params).filter(|it| is_whole(it) && params.stranger().is_none())
        };
        read(bare.to_ascii_lowercase()).ok_or_else(|| BadId(id.into()))
    }

    /// Its id. A rule is left out if it is the default, or if the first move tells it.
    pub fn id(&self) -> String {
        let mut id = format!("{}-", self.game().id);
        let Setup { options, layout, .. } = self.setup;
        let is_told = layout.is_none() && options.variant().is_none();
        for (spec, choice) in options.iter().filter(|(spec, _)| !(spec.is_implied && is_told)) {
            if choice != spec.choices()[usize::from(spec.default)] {
                id += &format!("{}.{}-", spec.id, choice.id.replace('-', "_"));
            }
        }
        if let Some(layout) = layout {
            id += &format!("position.{}-", layout.to_string().to_lowercase().replace('-', "_"));
        }
        self.moves.iter().fold(id, |id, notation| id + &pack(notation)).trim_end_matches('-').into()
    }

    /// The query of a link to it.
    pub fn query(&self) -> String {
        format!("game={}&mode=puzzle&puzzle={}", self.game().id, self.id())
    }

    /// Its game.
    pub const fn game(&self) -> Game {
        self.setup.game
    }

    /// Its game's start.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The moves that lead to it.
    pub fn moves(&self) -> &[Notation] {
        &self.moves
    }

    /// The position after some more moves, if they are legal.
    pub fn after(&self, more: &[Notation]) -> Option<Box<dyn Position>> {
        self.setup.after(&[&self.moves, more].concat()).ok()
    }

    /// The position itself.
    pub fn position(&self) -> Box<dyn Position> {
        self.after(&[]).expect("a diagram's moves are legal")
    }
}

/// Whether an id names a position of `game`.
pub(crate) fn is_of_game(id: &str, game: Game) -> bool {
    id.split('-').next() == Some(game.id)
}

/// FNV-1a, well mixed. Stored results and the order of the daily puzzles depend on it.
pub(crate) fn digest(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    Rng::new(text.bytes().fold(0xcbf2_9ce4_8422_2325, step)).bits()
}

fn pack(notation: &str) -> String {
    let text = notation.to_ascii_lowercase();
    let (letter, digits) = text.split_at_checked(1).unwrap_or_default();
    match digits.parse::<u8>() {
        Ok(number @ 1..=26) => format!("{letter}{}", char::from(b'a' + number - 1)),
        _ if digits.is_empty() => format!("{letter}0"),
        _ => format!("_{text}_"),
    }
}

fn unpack(packed: &str) -> Option<Vec<String>> {
    let (mut moves, mut letters) = (Vec::new(), packed.chars());
    while let Some(letter) = letters.next() {
        moves.push(match letter {
            '_' => letters.by_ref().take_while(|&c| c != '_').collect(),
            _ => match letters.next()? {
                '0' => letter.into(),
                number @ 'a'..='z' => format!("{letter}{}", number as u8 - b'a' + 1),
                _ => return None,
            },
        });
    }
    moves.iter().all(|word| !word.is_empty()).then_some(moves)
}

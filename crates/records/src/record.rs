//! A game with its headers.

use parlour_engine::{
    game::{BadMove, Notation, Outcome, Player, Position, SWAP, Setup},
    pentet::Board,
    tree::FlatTree,
    text::counted,
};

use crate::header::{self, Headers, brief};

/// A game that was read or is to be written, replayed under the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Which game of its file it is, from 1. Bad games count too.
    pub number: usize,
    /// The game and its rules. Other options have their defaults.
    pub setup: Setup,
    /// Whether `setup.starter` is known, and not merely the default.
    pub has_seats: bool,
    /// Its moves and comments, and the position to show.
    pub tree: FlatTree,
    /// Names and values, in the file's order.
    pub headers: Headers,
    /// The result on the board at the end of the main line, whatever the headers claim.
    pub outcome: Option<Outcome>,
    /// The pieces or stones credited by then to each of its [sides](Self::sides).
    pub taken: [usize; 2],
}

impl Record {
    /// A game whose seats are known.
    ///
    /// # Errors
    /// If a move of the main line is illegal.
    pub fn new(setup: Setup, tree: FlatTree, headers: Headers) -> Result<Self, BadMove> {
        let (mut position, mut taken) = (setup.start(), [0; 2]);
        for (number, text) in (1..).zip(main_line(&tree)) {
            let mover = position.to_move();
            let bad = |refusal| BadMove { number, text: text.clone(), refusal };
            taken[mover.index()] += position.play_written(text).map_err(bad)?.taken.len();
        }
        let (outcome, taken) = (position.outcome(), credited(&*position, taken));
        Ok(Self { number: 1, setup, has_seats: true, tree, headers, outcome, taken })
    }

    /// The moves of the game itself, without its variations.
    pub fn main_line(&self) -> &[Notation] {
        main_line(&self.tree)
    }

    /// The players in the order in which a record names them: by the side that each ends with.
    pub fn sides(&self) -> [Player; 2] {
        Player::BOTH.map(|player| self.side(player))
    }

    /// The side that `player` ends with, or the player who ends with that side.
    pub fn side(&self, player: Player) -> Player {
        if self.main_line().iter().any(|notation| notation == SWAP) {
            player.other()
        } else {
            player
        }
    }

    /// Whether it has variations or comments.
    pub fn is_annotated(&self) -> bool {
        !self.tree.branches.is_empty() || !self.tree.comments.is_empty()
    }

    /// The game without its variations and comments, shown at its end.
    #[must_use]
    pub fn bare(self) -> Self {
        Self { tree: FlatTree::line(self.main_line().to_vec()), ..self }
    }

    /// A header's value. Case and spaces in its name do not matter.
    pub fn header(&self, name: &str) -> Option<&str> {
        header::find(&self.headers, &[name])
    }

    /// A player's name, if the record gives one.
    pub fn name(&self, player: Player) -> Option<&str> {
        header::find(&self.headers, header::NAMES[self.side(player).index()])
    }

    /// A player's rating, if the record gives one.
    pub fn rating(&self, player: Player) -> Option<u16> {
        let text = header::find(&self.headers, header::RATINGS[self.side(player).index()])?;
        text.trim().parse().ok().filter(|&rating| rating > 0)
    }

    /// The result on the board, or else the one that the record claims, as after a resignation.
    pub fn result(&self) -> Option<Outcome> {
        let claimed = || header::read_result(self.header("Result")?);
        self.outcome.or_else(|| Some(claimed()?.map(|side| self.side(side))))
    }

    /// The result as a record writes it.
    pub fn written_result(&self) -> Option<&str> {
        self.outcome.map(|outcome| self.write(outcome)).or_else(|| self.header("Result"))
    }

    /// Says that the game ended so, which stands unless the board has decided it.
    pub fn claim(&mut self, outcome: Outcome) {
        self.headers.retain(|(name, _)| !header::is(name, header::RESULT));
        self.headers.push((header::RESULT[0].into(), self.write(outcome).into()));
    }

    fn write(&self, outcome: Outcome) -> &'static str {
        header::result(outcome.map(|winner| self.side(winner)))
    }

    /// Who played, as `Ann v Bob`, if either is named. It is short, plain text.
    pub fn players(&self) -> Option<String> {
        let names = self.sides().map(|player| self.name(player));
        let [first, second] = names.map(|name| brief(name.unwrap_or("?")));
        (names != [None; 2]).then(|| format!("{first} v {second}"))
    }

    /// One short line for a list: `Ann v Bob, 07/20/2006, 1-0, 35 moves`. It is plain text.
    pub fn title(&self) -> String {
        let result = brief(self.written_result().unwrap_or("unfinished"));
        let length = counted(self.main_line().len(), "move");
        let variant = self.setup.options.variant().map(|variant| variant.label.into());
        let parts =
            [self.players(), variant, self.header("Date").map(brief), Some(result), Some(length)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

/// What each side is credited with at `end`, given what each player's moves have `taken`.
pub fn credited(end: &dyn Position, taken: [usize; 2]) -> [usize; 2] {
    end.downcast::<Board>().map_or(taken, |board| board.account().taken.map(usize::from))
}

fn main_line(tree: &FlatTree) -> &[Notation] {
    &tree.moves[..tree.branches.first().map_or(tree.moves.len(), |(number, _)| number - 1)]
}

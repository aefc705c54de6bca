//! What a file says of a game: its main line, its players and its result.

use parlour_engine::{
    game::{Notation, Outcome, Player, SWAP, Seat},
    pentet::Board,
    record::Record,
    tree::{GameTree, NodeId},
};
use xxhash_rust::xxh3::xxh3_64;

use crate::header::{self, brief};

/// The facts of a game that files and lists give, worked out once.
pub struct Summary<'a> {
    /// The game.
    pub record: &'a Record,
    /// The moves of the game itself, without its variations.
    pub moves: Vec<Notation>,
    /// The result on the board after them, whatever the headers claim.
    pub outcome: Option<Outcome>,
    /// Whether it has variations, comments, marks or glyphs.
    pub is_annotated: bool,
    /// Whether any of `moves` has a time.
    pub has_times: bool,
    /// Where `moves` lead.
    pub(crate) end: NodeId,
    has_swap: bool,
}

impl<'a> Summary<'a> {
    /// That of `record`.
    pub fn of(record: &'a Record) -> Self {
        let (tree, mut line) = (&record.tree, record.game_line());
        // A file marks a game's end by repeating its last move, which must be somebody's choice.
        if line.len() <= tree.first_ply() + 1 {
            line = tree.main_line();
        }
        let end = *line.last().unwrap_or(&GameTree::ROOT);
        let outcome = match tree.node(end).next {
            Some(_) => None,
            None if end == tree.cursor() => tree.position().outcome(),
            None => tree.position_at(end).outcome(),
        };
        let is_annotated = line.iter().any(|&id| {
            let node = tree.node(id);
            node.is_annotated() || node.children.len() > usize::from(id != end)
        });
        let has_times = line.iter().any(|&id| tree.node(id).millis.is_some());
        let moves = tree.moves_to(end);
        let has_swap = moves.iter().any(|notation| notation == SWAP);
        Self { record, moves, outcome, is_annotated, has_times, end, has_swap }
    }

    /// The pieces or stones credited by the end to each of its [sides](Self::sides).
    pub fn taken(&self) -> [usize; 2] {
        let tree = &self.record.tree;
        let elsewhere = (tree.cursor() != self.end).then(|| tree.position_at(self.end));
        if let Some(board) = elsewhere.as_deref().unwrap_or(tree.position()).downcast::<Board>() {
            return board.account().taken.map(usize::from);
        }
        let (mut position, mut taken) = (tree.setup().start(), [0; 2]);
        for notation in &self.moves {
            let mover = position.to_move();
            let played = position.play_written(notation).expect("a tree has only legal moves");
            taken[mover.index()] += played.taken.len();
        }
        taken
    }

    /// The players in the order in which a file names them: by the side that each ends with.
    pub fn sides(&self) -> [Player; 2] {
        Player::BOTH.map(|player| self.side(player))
    }

    /// The side that `player` ends with, or the player who ends with that side.
    pub const fn side(&self, player: Player) -> Player {
        if self.has_swap { player.other() } else { player }
    }

    /// A header's value. Case and spaces in its name do not matter.
    pub fn header(&self, name: &str) -> Option<&'a str> {
        header::find(&self.record.headers, &[name])
    }

    /// A player's name, if the headers give one.
    pub fn name(&self, player: Player) -> Option<&'a str> {
        header::find(&self.record.headers, header::NAMES[self.side(player).index()])
    }

    /// A player's rating, if the headers give one.
    pub fn rating(&self, player: Player) -> Option<u16> {
        let text = header::find(&self.record.headers, header::RATINGS[self.side(player).index()])?;
        text.trim().parse().ok().filter(|&rating| rating > 0)
    }

    /// The result by the board or by a termination, either of which outranks the headers.
    fn decided(&self) -> Option<Outcome> {
        let won = |loser: Seat| Outcome::Win(self.record.setup().player(loser.other()));
        self.outcome.or(self.record.termination.map(|it| it.loser().map_or(Outcome::Draw, won)))
    }

    /// The result as the game was played, or else the one that the headers claim.
    pub fn result(&self) -> Option<Outcome> {
        let claimed = || header::read_result(self.header("Result")?);
        self.decided().or_else(|| Some(claimed()?.map(|side| self.side(side))))
    }

    /// Its set-up position, if it has one, and its moves.
    pub(crate) fn line_text(&self) -> String {
        let start = self.record.setup().layout.map(|layout| format!("{layout} "));
        start.unwrap_or_default() + &self.moves.join(" ")
    }

    /// If it has a result, a digest of that and of its moves, which is the same in every build.
    pub fn ending(&self) -> Option<u64> {
        let result = header::result(self.result()?);
        Some(xxh3_64(format!("{} {result}", self.line_text()).as_bytes()))
    }

    /// The result as a file writes it.
    pub fn written_result(&self) -> Option<&'a str> {
        self.decided().map(|outcome| self.write(outcome)).or_else(|| self.header("Result"))
    }

    /// How a file would write that this game ended so.
    pub fn write(&self, outcome: Outcome) -> &'static str {
        header::result(outcome.map(|winner| self.side(winner)))
    }

    /// Who played, as `Ann v Bob`, if either is named. It is short, plain text.
    pub(crate) fn players(&self) -> Option<String> {
        let names = self.sides().map(|player| self.name(player));
        let [first, second] = names.map(|name| brief(name.unwrap_or("?")));
        (names != [None; 2]).then(|| format!("{first} v {second}"))
    }

    /// One short line for a list: `Ann v Bob, 07/20/2006, 1-0, 35 moves`. It is plain text.
    pub fn title(&self) -> String {
        let result = brief(self.written_result().unwrap_or("unfinished"));
        let length = match self.moves.len() {
            1 => "1 move".into(),
            moves => format!("{moves} moves"),
        };
        let variant = self.record.options().variant().map(|variant| variant.label.into());
        let start = self.record.setup().layout.map(|_| "set-up position".into());
        let parts = [
            self.players(),
            variant,
            start,
            self.header("Date").map(brief),
            Some(result),
            Some(length),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

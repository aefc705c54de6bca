//! Why a move is bad, or good.

use parlour_engine::game::{Line, Name, Notation, Position};

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// The mover had a win, or a winning attack, and played something else.
    MissedWin,
    /// Pentet: a four or an open three was left alone.
    ThreatLeft,
    /// Pentet: the opponent was let make two threats at once.
    Fork,
    /// Pentet: stones were left to be captured.
    PairExposed,
    /// Pentet: the opponent was let start a run of threats.
    Attack,
    /// Pounce: the piece stepped into the other's line.
    Pounced,
    /// Pounce: the last way out was closed.
    Trapped,
    /// Pancet: the mover runs out of stones.
    RanOut,
}

/// What to draw on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// Legal moves, to be numbered.
    pub line: Vec<Notation>,
    /// Places to ring.
    pub rings: Vec<Notation>,
    /// The two ends of each straight line that matters.
    pub spans: Vec<[Notation; 2]>,
}

/// Why a move was a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {}

impl Reason {
    /// Why `played` is worse than `better` in the position `before`. `answers` are the best lines
    /// after it, the very best first.
    pub fn find(
        before: &dyn Position,
        played: &str,
        answers: &[Line],
        better: &Line,
    ) -> Option<Self> {
        None
    }

    /// Its kind. The line drawn for [`Kind::MissedWin`] starts before the move, and any other after it.
    pub fn kind(&self) -> Kind {
        todo!()
    }

    /// What the move allowed or missed, in sentences. `names` are the mover's and the opponent's.
    pub fn fault(&self, names: [Name<'_>; 2]) -> String {
        todo!()
    }

    /// What the better move does about it, in a sentence.
    pub fn remedy(&self) -> String {
        todo!()
    }

    /// What to draw.
    pub fn drawing(&self) -> Drawing {
        todo!()
    }
}

/// What a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Purpose {
    words: String,
}

impl Purpose {
    /// That of the first move of `line`, which must be legal. The rest is the play expected.
    pub fn of(position: &dyn Position, line: &[Notation]) -> Self {
        Self { words: position.explain(&line[0]) }
    }

    /// Words to follow the move's name: "blocks the open three from K10 to M10".
    pub fn words(&self) -> String {
        self.words.clone()
    }

    /// What to draw on the position before the move. It has no line.
    pub fn drawing(&self) -> Drawing {
        Drawing::default()
    }
}

//! Mistakes that are written down as moves.

use parlour_coach::{Kind, Reason};
use parlour_engine::game::{Game, Line, Name, Position, Seat, Setup, Value};

use crate::support::check::Case;

pub const LEVEL: Value = Value::Estimate(0);
pub const NAMES: [Name; 2] = [Name::You, Name::Colour(Seat::Red)];

pub fn moves(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

pub fn line(text: &str, value: Value) -> Line {
    Line { moves: moves(text), value }
}

/// A variant of Pentet on 19×19, without Tournament Rules.
pub fn variant(id: &str) -> Setup {
    let options = Game::Pentet.default_options().with("variant", id).with("size", "19");
    Setup::new(Game::Pentet, options.with("tournament", "off"))
}

pub struct Example {
    pub before: Box<dyn Position>,
    pub played: &'static str,
    pub answer: Line,
    pub better: Line,
}

impl Example {
    /// After `game`, `played` loses to `answer`, and `better` keeps the game level.
    pub fn new(setup: Setup, game: &str, played: &'static str, answer: &str, better: &str) -> Self {
        let before = setup.after(&moves(game)).unwrap();
        Self { before, played, answer: line(answer, Value::Win(21)), better: line(better, LEVEL) }
    }

    pub fn pente(game: &str, played: &'static str, answer: &str, better: &str) -> Self {
        Self::new(variant("pente"), game, played, answer, better)
    }

    /// The same, but `better` wins and `played` keeps the game level.
    pub fn missed(mut self) -> Self {
        (self.answer.value, self.better.value) = (LEVEL, Value::Win(21));
        self
    }

    pub fn case(&self) -> Case<'_> {
        let answers = std::slice::from_ref(&self.answer);
        Case { before: &*self.before, played: self.played, answers, better: &self.better }
    }

    /// Its reason, which must pass the plain check.
    #[track_caller]
    pub fn reason(&self) -> Reason {
        let reason = self.case().find().expect("a reason");
        assert_eq!(self.case().check(&reason), Ok(()), "{reason:?}");
        reason
    }

    #[track_caller]
    pub fn says(&self, kind: Kind, fault: &str, remedy: &str) {
        let reason = self.reason();
        assert_eq!(
            (reason.kind(), &*reason.fault(NAMES), &*reason.remedy()),
            (kind, fault, remedy)
        );
    }
}

/// The first player has an open three from K10 to M10.
pub const THREE: &str = "K10 A19 L10 C19 M10";
/// The first player would make two open threes on M10.
pub const TWO_TWOS: &str = "K10 A19 L10 C19 M11 T19 M12";
/// The first player has four pairs, and would capture a fifth on K7.
pub const FOUR_PAIRS: &str = "K10 A2 A1 A3 A4 C2 C1 C3 C4 E2 E1 E3 E4 G2 G1 G3 G4 K9 T1 K8 T19";

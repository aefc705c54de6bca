//! What a lesson is made of.

use parlour_engine::game::{Game, Notation, Position, Seat, Setup};

/// The id of the one lesson that is watched and not played.
pub const FOUR_GAMES: &str = "four-games";

/// A game's lessons, and what it takes to judge them quickly.
pub struct Course {
    pub game: Game,
    pub lessons: &'static [Lesson],
    /// The legal moves that could matter within a few turns, the likeliest first. Never empty
    /// while the game goes on.
    pub candidates: fn(&dyn Position) -> Vec<Notation>,
    /// A move that wins at once.
    pub winning_move: fn(&dyn Position) -> Option<Notation>,
}

/// One idea, in a few challenges.
pub struct Lesson {
    /// Its name in links and in what is kept. It never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// The options that differ from the game's defaults.
    pub options: &'static [(&'static str, &'static str)],
    /// None in [`FOUR_GAMES`].
    pub challenges: &'static [Challenge],
}

/// A position, and something to do in it.
pub struct Challenge {
    /// The moves that lead to it, with spaces between.
    pub moves: &'static str,
    pub objective: Objective,
    /// What the player is asked.
    pub text: &'static str,
    pub hint: &'static str,
    /// What is said once it is done.
    pub praise: &'static str,
}

/// What makes a move right. No challenge lists its answers, so none can leave one out.
#[derive(Clone, Copy)]
pub enum Objective {
    /// Any legal move.
    Move,
    /// The move to this place, which is marked.
    Reach(&'static str),
    /// A move that passes a test. Any other is told these words.
    Fit(fn(&str) -> bool, &'static str),
    /// Take at least so many stones out of the game.
    Take(usize),
    /// Leave the opponent nothing to take.
    Guard,
    /// Threaten to win in two more moves.
    Threaten,
    /// Win within so many of one's own moves, whatever the defence.
    Win(u8),
    /// Leave the opponent no win within so many of its moves.
    Survive(u8),
}

impl Challenge {
    /// The start and moves of its position, with Green to move.
    pub fn position(&self, game: Game, lesson: &Lesson) -> (Setup, Vec<Notation>) {
        let moves: Vec<_> = self.moves.split_whitespace().map(String::from).collect();
        let options = lesson.options.iter();
        let options = options.fold(game.default_options(), |all, (id, value)| all.with(id, value));
        let suits = |setup: &Setup| {
            setup.after(&moves).is_ok_and(|position| setup.seat(position.to_move()) == Seat::Green)
        };
        let setup = Seat::BOTH
            .map(|starter| Setup { game, options, starter, layout: None })
            .into_iter()
            .find(suits);
        (setup.expect("a challenge's moves are legal"), moves)
    }
}

/// The position after a legal move.
pub fn after(position: &dyn Position, notation: &str) -> Box<dyn Position> {
    let mut next = position.boxed();
    next.play_written(notation).expect("a legal move");
    next
}

/// A move that wins at once, found by trying each. It suits a game with few moves.
pub fn winning_move(position: &dyn Position) -> Option<Notation> {
    position
        .legal_moves()
        .into_iter()
        .find(|notation| after(position, notation).outcome().is_some())
}

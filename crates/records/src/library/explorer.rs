//! What was played from a position, in all the games that reached it.

use std::{cmp::Reverse, collections::BTreeMap};

use parlour_engine::game::{Notation, Outcome, Setup};
use serde::{Deserialize, Serialize};

use super::{
    catalog::Catalog,
    entry::{Entry, GameKey},
    filter::{GameFilter, Matcher, MoveSequence},
};

/// How many of the games are named.
const EXAMPLES: usize = 5;

/// Games by their results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcomes {
    /// All of them, even those with no result.
    pub games: usize,
    /// Those won by the first player, and by the second.
    pub wins: [usize; 2],
    /// Those drawn.
    pub draws: usize,
}

impl Outcomes {
    /// Counts one more.
    pub const fn add(&mut self, result: Option<Outcome>) {
        self.games += 1;
        match result {
            Some(Outcome::Win(winner)) => self.wins[winner.index()] += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
    }
}

/// A move, and the games in which it or a move like it was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Continuation {
    /// As it would be played in the position asked about.
    pub notation: Notation,
    /// Whether that position's own rules allow it.
    pub is_legal: bool,
    /// The games.
    pub outcomes: Outcomes,
}

/// One of the games that reached a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    /// Its key.
    pub key: GameKey,
    /// Its players, date, result and length.
    pub title: String,
}

/// All that the library knows of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exploration {
    /// The games that reached it. Each counts once, with the move that it first played from there.
    pub outcomes: Outcomes,
    /// The most played first.
    pub moves: Vec<Continuation>,
    /// The best rated first, and then the latest.
    pub examples: Vec<Example>,
    /// If none did, and most games of its kind have other rules: their start, and how many they are.
    pub elsewhere: Option<(Setup, usize)>,
}

impl Catalog {
    /// Looks up the position that `filter` wants reached, among the games that pass it.
    pub fn explore(&self, filter: &GameFilter) -> Exploration {
        let Some(line) = &filter.reached else { return Exploration::default() };
        let test = Matcher::new(filter, self.entries());
        let position = line.position();
        let folded = position.fold();
        let (mut outcomes, mut by_code, mut games) =
            (Outcomes::default(), BTreeMap::<u16, Outcomes>::new(), Vec::new());
        for entry in self.entries() {
            let Some(ply) = entry.reaches(folded.key).filter(|_| test.passes(entry)) else {
                continue;
            };
            outcomes.add(entry.result);
            if let Some(&code) = entry.line.codes.get(ply) {
                by_code.entry(code).or_default().add(entry.result);
            }
            let strength: u32 =
                entry.ratings.iter().flatten().map(|&rating| u32::from(rating)).sum();
            let rank = Reverse(strength);
            games.insert(games.partition_point(|(other, _)| *other <= rank), (rank, entry));
            games.truncate(EXAMPLES);
        }
        let legal =
            line.setup.after(&line.moves).map(|here| here.legal_moves()).unwrap_or_default();
        let continuation = |notation: Notation| {
            let outcomes = by_code.remove(&folded.code(&*position, &notation))?;
            Some(Continuation { is_legal: legal.contains(&notation), notation, outcomes })
        };
        let mut moves: Vec<_> =
            position.candidates().into_iter().filter_map(continuation).collect();
        moves.sort_by_key(|played| Reverse(played.outcomes.games));
        let example = |entry: &Entry| Example { key: entry.key, title: entry.caption().summary };
        Exploration {
            outcomes,
            moves,
            examples: games.into_iter().map(|(_, entry)| example(entry)).collect(),
            elsewhere: if outcomes.games == 0 { self.commonest_start(line.setup) } else { None },
        }
    }

    fn commonest_start(&self, setup: Setup) -> Option<(Setup, usize)> {
        let own = MoveSequence { setup, moves: Vec::new() }.position().fold().key;
        let mut starts = BTreeMap::<u64, (usize, &Entry)>::new();
        let counted = |entry: &&Entry| {
            entry.game == setup.game && entry.reaches(entry.line.keys[0]).is_some()
        };
        for entry in self.entries().filter(counted) {
            starts.entry(entry.line.keys[0]).or_insert((0, entry)).0 += 1;
        }
        let (&key, (count, entry)) = starts.iter().max_by_key(|(_, (count, _))| *count)?;
        (key != own).then(|| (entry.caption().setup, *count))
    }

    /// How many moves the game with this key took to reach a position.
    pub fn ply_of(&self, key: GameKey, line: &MoveSequence) -> Option<usize> {
        self.get(key.id).iter().find(|entry| entry.key == key)?.reaches(line.position().fold().key)
    }
}

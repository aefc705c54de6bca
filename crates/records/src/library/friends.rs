//! The games by link: what each waits for, and the score against each friend.

use std::collections::BTreeMap;

use parlour_engine::game::{Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::round::{Awaited, Round};

/// What the list tells of a game by link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendGame {
    /// The friend's name, or nothing until they have given one.
    pub friend: String,
    /// The person's own side.
    pub player: Player,
    /// What it waits for.
    pub awaited: Option<Awaited>,
}

impl FriendGame {
    pub(super) fn of(round: &Round) -> Option<Self> {
        let seat = round.correspondence.as_ref()?.seat;
        let friend = round.names()[seat.other().index()].clone();
        Some(Self { friend, player: round.record.setup().player(seat), awaited: round.awaited() })
    }
}

/// The games by link with one friend, counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendScore {
    /// Their name, as their latest game has it.
    pub friend: String,
    /// The person's wins, losses and draws.
    pub results: [u32; 3],
    /// The games that wait for the person, and those that wait for the friend.
    pub waiting: [u32; 2],
}

/// Each friend's score in these games, which come with their results, in the order of their names. Case does not tell two names apart.
pub(super) fn scores<'a>(
    games: impl Iterator<Item = (&'a FriendGame, Option<Outcome>)>,
) -> Vec<FriendScore> {
    let mut scores = BTreeMap::<String, FriendScore>::new();
    for (FriendGame { friend, player, awaited }, result) in games {
        let blank = || FriendScore { friend: friend.clone(), ..FriendScore::default() };
        let score = scores.entry(friend.to_lowercase()).or_insert_with(blank);
        match result {
            Some(Outcome::Win(winner)) => score.results[usize::from(winner != *player)] += 1,
            Some(Outcome::Draw) => score.results[2] += 1,
            None => {}
        }
        if let Some(awaited) = awaited {
            score.waiting[usize::from(*awaited == Awaited::Friend)] += 1;
        }
    }
    scores.into_values().collect()
}

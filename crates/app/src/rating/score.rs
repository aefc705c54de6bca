//! The score in one game and variant. The card, Your score, Games and Eliza all show this.

use parlour_engine::game::{Level, Setup};

use crate::{
    store::{Results, Tally},
    view::Node,
    words,
};

/// The results against one level.
#[derive(Clone, Copy)]
pub struct Score {
    pub level: Level,
    pub alone: Tally,
    pub helped: Tally,
}

impl Score {
    pub fn against(level: Level, setup: &Setup, results: &Results) -> Self {
        let [alone, helped] =
            [false, true].map(|helped| results.tally(&setup.pool(), level, helped));
        Self { level, alone, helped }
    }

    /// What the card shows: the score against a named level, or against all the rungs together, so
    /// that a win stays in sight when Adaptive moves on.
    pub fn running(level: Level, setup: &Setup, results: &Results) -> Self {
        let levels = if level.rung().is_some() { setup.game.rungs() } else { &[level][..] };
        let add = |a: Tally, b: Tally| Tally {
            won: a.won.saturating_add(b.won),
            lost: a.lost.saturating_add(b.lost),
            drawn: a.drawn.saturating_add(b.drawn),
        };
        let scores = levels.iter().map(|&level| Self::against(level, setup, results));
        scores.fold(Self { level, alone: Tally::default(), helped: Tally::default() }, |sum, it| {
            Self { level, alone: add(sum.alone, it.alone), helped: add(sum.helped, it.helped) }
        })
    }

    /// Against each named level, and then each rung that has been played.
    pub fn all(setup: &Setup, results: &Results) -> Vec<Self> {
        let against = |&level: &Level| Self::against(level, setup, results);
        let rungs = setup.game.rungs().iter().filter(|rung| !setup.game.levels().contains(rung));
        let named = setup.game.levels().iter().map(against);
        named.chain(rungs.map(against).filter(Self::has_games)).collect()
    }

    pub const fn has_games(&self) -> bool {
        self.alone.games() > 0 || self.helped.games() > 0
    }

    /// A table with a row for each of `scores`. Its body has this id.
    pub fn table(id: &str, scores: &[Self]) -> Node {
        let head = |text| Node::new("th", "").with("scope", "col").text(text);
        let rows = scores.iter().map(|score| {
            let cell = |tally| Node::new("td", "").text(words::score::tally(tally));
            let name = Node::new("th", "").with("scope", "row").text(score.level.name);
            Node::new("tr", "").children([name, cell(score.alone), cell(score.helped)])
        });
        Node::new("table", "").children([
            Node::new("thead", "")
                .children([Node::new("tr", "").children(words::score::COLUMNS.map(head))]),
            Node::new("tbody", "").id(id).children(rows),
        ])
    }
}

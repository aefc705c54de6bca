//! A search from nothing, which can pause. Where it pauses changes nothing that it finds.

use std::{ops::ControlFlow, sync::Arc};

use parlour_engine::{game::Pace, pentet::Point};
use parlour_proof::{Layout, Part, Step};

use super::{
    parts::Writer,
    search::{Attempt, Search},
    stones::Stones,
    wins::Wins,
};
use crate::master::shipped;

/// Nodes between two questions to the driver: about a millisecond.
const SLICE: u64 = 500;

pub struct AfreshSearch {
    search: Search<'static>,
    limit: u64,
}

impl AfreshSearch {
    /// One of about so many nodes.
    pub fn new(size: u8, layout: &Layout, limit: u64) -> Self {
        let wins = Arc::new(Wins::new(size, None));
        let search = Search::new(shipped::SOLVER.network(), &wins, &Stones::new(layout), None);
        Self { search, limit }
    }

    pub fn starting_with(self, point: Point) -> Self {
        Self { search: self.search.starting_with(point), ..self }
    }

    pub const fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    /// Searches to its end, or gives None when `pace` says to pause.
    pub fn run(&mut self, pace: &mut dyn FnMut() -> Pace) -> Option<Attempt<Vec<Part>>> {
        loop {
            if let ControlFlow::Break(win) = self.search.run_for(SLICE, self.limit) {
                return Some(self.written(win));
            }
            if pace() == Pace::Pause {
                return None;
            }
        }
    }

    pub fn finish(mut self) -> Attempt<Vec<Part>> {
        let win = self.search.run(self.limit);
        self.written(win)
    }

    fn written(&self, win: Option<Step>) -> Attempt<Vec<Part>> {
        let stones = self.search.stones();
        let win = win.map(|step| {
            let mut writer = Writer::new(&self.search.wins, [&step]);
            let step = writer.write(stones, &step);
            writer.parts.push(Part { layout: stones.layout(), step });
            writer.parts
        });
        Attempt { win, nodes: self.nodes() }
    }
}

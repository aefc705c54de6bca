//! The solver at work on the root of an analysis, for whichever side is ahead.
//!
//! If the mover is behind, it first proves the win after a pass, which settles every move outside
//! that win's zone at once.

use std::{collections::HashSet, ops::ControlFlow, sync::Arc};

use parlour_engine::pentet::{Board, Colour, Point};
use parlour_proof::Step;

use super::{
    search::Search,
    stones::{ATTACKER, DEFENDER, Stones},
    tuning,
    wins::Wins,
};
use crate::master::{root::Root, rule::Rule, score::WON, tree::HORIZON};

/// The wins that analysis has found. Like the table, they last from search to search.
#[derive(Default)]
pub struct KeptWins(Option<Arc<Wins>>);

impl KeptWins {
    /// For a game under Pente's rule of play. None while an opening rule may still apply.
    /// It makes room for new wins, but forgets none that the game is in the middle of.
    pub fn solver(&mut self, board: &Board) -> Option<RootSolver> {
        if board.plies() <= 2 {
            return None;
        }
        let none = || Arc::new(Wins::new(board.size(), None));
        let kept = self.0.take().filter(|wins| wins.board.size() == board.size());
        let mut solver = RootSolver {
            wins: kept.unwrap_or_else(none),
            stones: Colour::BOTH.map(|attacker| Stones::seen_by(attacker, board)),
            board: board.clone(),
            search: None,
            tried: HashSet::new(),
        };
        if solver.wins.count() >= tuning::MOST_WINS / 2
            && solver.aims(board.moves()).all(|aim| solver.known(aim).is_none())
        {
            solver.wins = none();
        }
        self.0 = Some(solver.wins.clone());
        Some(solver)
    }
}

/// That `attacker` wins after the mover's `first` move. With none, that they win if it is their turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Aim {
    attacker: Colour,
    first: Option<Point>,
}

pub struct RootSolver {
    wins: Arc<Wins>,
    board: Board,
    /// The board, with each colour as the attacker.
    stones: [Stones; 2],
    search: Option<(Aim, Search<'static>)>,
    /// Those whose search has ended.
    tried: HashSet<Aim>,
}

impl RootSolver {
    /// The mover's win, and the loss by each of `moves`.
    fn aims(&self, moves: impl Iterator<Item = Point>) -> impl Iterator<Item = Aim> {
        let mover = self.board.turn();
        let losses = moves.map(move |point| Aim { attacker: mover.other(), first: Some(point) });
        losses.chain([Aim { attacker: mover, first: None }])
    }

    /// The defender's move with which an aim starts.
    fn defence(&self, aim: Aim) -> Option<Point> {
        aim.first.filter(|_| aim.attacker != self.board.turn())
    }

    /// The position in which the attacker is to move.
    fn start(&self, aim: Aim) -> Stones {
        let stones = &self.stones[aim.attacker.index()];
        self.defence(aim).map_or_else(|| stones.clone(), |point| stones.after(point, DEFENDER))
    }

    fn known(&self, aim: Aim) -> Option<Step> {
        self.wins.won(&self.start(aim))
    }

    /// Hands `root` all that the wins say of it.
    pub fn recall(&self, root: &mut Root<impl Rule>) {
        if self.wins.count() == 0 {
            return;
        }
        let open: Vec<_> = root.open_moves().map(|(point, _)| point).collect();
        for aim in self.aims(open.into_iter()) {
            self.known(aim).inspect(|step| _ = self.report(aim, step, root));
        }
    }

    /// Searches for about so many nodes. Returns how many, or nothing if there is nothing to try.
    pub fn work(&mut self, root: &mut Root<impl Rule>, nodes: u64) -> Option<u64> {
        let (favourite, score) = root.favourite()?;
        let attacker = root.leader(score);
        let has_win = score > 0 && root.shortest_win().is_some();
        let mut aims = [None, Some(favourite)].map(|first| Aim { attacker, first }).into_iter();
        let aim = aims.find(|aim| !(self.tried.contains(aim) || has_win && aim.first.is_none()));
        let kept = self.search.take();
        let aim = aim.filter(|_| self.wins.count() < tuning::MOST_WINS)?;
        let mut search =
            kept.filter(|(own, _)| *own == aim).map_or_else(|| self.begin(aim, root), |it| it.1);
        let before = search.nodes();
        let end = search.run_for(nodes, u64::MAX);
        let spent = search.nodes() - before;
        if end.is_continue() && search.branches.len() < tuning::MOST_BRANCHES {
            self.search = Some((aim, search));
            return Some(spent);
        }
        self.tried.insert(aim);
        if let ControlFlow::Break(Some(step)) = end {
            self.report(aim, &step, root);
            self.recall(root);
        }
        Some(spent)
    }

    fn begin(&self, aim: Aim, root: &Root<impl Rule>) -> Search<'static> {
        let network = root.tree.evaluator.network.clone();
        let search = Search::new(network, &self.wins, &self.start(aim), None);
        match aim.first.filter(|_| aim.attacker == self.board.turn()) {
            Some(point) => search.starting_with(point),
            None => search,
        }
    }

    /// Hands `root` a win, unless it starts with a pass, or the board might fill before it ends.
    fn report(&self, aim: Aim, step: &Step, root: &mut Root<impl Rule>) -> Option<()> {
        let (start, defence) = (self.start(aim), self.defence(aim));
        let is_movers = aim.attacker == self.board.turn();
        let plies = self.plies(&start, step)? + usize::from(!is_movers);
        let room = self.board.moves().count().min(HORIZON);
        if plies > room || !is_movers && defence.is_none() {
            return None;
        }
        let mut board = self.board.clone();
        defence.inspect(|&point| _ = board.play_unchecked(point));
        let mut line = Vec::from_iter(defence);
        self.follow(&start, step, &mut board, &mut line);
        let score = WON - plies as i32;
        root.accept(line[0], if is_movers { score } else { -score }, line[1..].to_vec());
        Some(())
    }

    fn plies(&self, stones: &Stones, step: &Step) -> Option<usize> {
        Some(self.wins.outline(stones, step)?.extent.plies.into())
    }

    /// Plays a win on `board` against the listed replies that last longest, and adds them to `line`.
    /// `stones` are those that the step has in mind.
    fn follow(&self, stones: &Stones, step: &Step, board: &mut Board, line: &mut Vec<Point>) {
        match step {
            Step::Win(point) => line.push(*point),
            Step::Part(number, _) => {
                let win = self.wins.get(*number);
                self.follow(&win.start, &win.step, board, line);
            }
            Step::Attack(attack) => {
                line.push(attack.point);
                board.play_unchecked(attack.point);
                let after = stones.after(attack.point, ATTACKER);
                let legal = attack.replies.iter().filter(|(point, _)| board.check(*point).is_ok());
                let longest = legal
                    .map(|(point, step)| (*point, after.after(*point, DEFENDER), step))
                    .max_by_key(|(_, stones, step)| self.plies(stones, step));
                if let Some((reply, stones, step)) = longest {
                    line.push(reply);
                    board.play_unchecked(reply);
                    self.follow(&stones, step, board, line);
                }
            }
            Step::Afresh => unreachable!("only wins for storing leave a step out"),
        }
    }
}

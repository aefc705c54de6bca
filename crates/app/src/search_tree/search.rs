//! An alpha-beta search that is small enough to draw, with a note of each step that it takes.

use parlour_engine::{
    game::Player,
    pounce::{Board, Square},
};

/// The score of a win, which no count of squares reaches.
pub const WIN: i32 = 99;

/// A position of the tree. The first is the root, and each comes before its children.
pub struct TreeNode {
    /// The move that leads to it.
    pub square: Option<Square>,
    pub board: Board,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub depth: usize,
}

/// One thing that the search does. A `usize` is a node's index, and a score is to the root's player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchStep {
    /// It goes down to a position whose moves it is going to try.
    Enter(usize),
    /// It scores a position from which it looks no further.
    Score(usize, i32),
    /// It gives a position the score of this best child.
    Choose { node: usize, child: usize, score: i32 },
    /// It leaves a position's moves after this child untried, because the player before has a
    /// `rival` score elsewhere that this one cannot improve on.
    CutOff { node: usize, child: usize, score: i32, rival: i32 },
}

impl SearchStep {
    /// The position that it is about.
    pub const fn node(self) -> usize {
        match self {
            Self::Enter(node)
            | Self::Score(node, _)
            | Self::Choose { node, .. }
            | Self::CutOff { node, .. } => node,
        }
    }

    /// The score that it gives that position.
    pub const fn score(self) -> Option<i32> {
        match self {
            Self::Enter(_) => None,
            Self::Score(_, score) | Self::Choose { score, .. } | Self::CutOff { score, .. } => {
                Some(score)
            }
        }
    }
}

pub struct SmallSearch {
    pub nodes: Vec<TreeNode>,
    pub steps: Vec<SearchStep>,
}

/// How many empty squares a player's piece could move to.
pub fn room(board: &Board, player: Player) -> i32 {
    board
        .piece(player)
        .map_or(0, |from| (board.empty().seen_from(from) & board.empty()).len() as i32)
}

/// Who has won, or is about to pounce.
pub fn winner(board: &Board) -> Option<Player> {
    let pouncer = board.can_pounce().then_some(board.to_move());
    board.outcome().and_then(|outcome| outcome.winner()).or(pouncer)
}

fn score(board: &Board, player: Player) -> i32 {
    match winner(board) {
        Some(winner) if winner == player => WIN,
        Some(_) => -WIN,
        None => room(board, player) - room(board, player.other()),
    }
}

impl SmallSearch {
    /// Searches `board`, on which both pieces stand and nobody has won, two or three moves deep.
    pub fn of(board: Board, depth: usize) -> Self {
        let root = TreeNode { square: None, board, parent: None, children: Vec::new(), depth: 0 };
        let mut search = Self { nodes: vec![root], steps: Vec::new() };
        search.grow(0, if depth > 2 { &[3, 2, 2] } else { &[3, 3] });
        search.visit(0, i32::MIN, i32::MAX);
        search
    }

    /// Adds the moves that look best at a glance: so many at each depth from here.
    fn grow(&mut self, node: usize, widths: &[usize]) {
        let TreeNode { board, depth, .. } = self.nodes[node];
        let Some((&width, deeper)) = widths.split_first() else { return };
        let mut moves: Vec<_> =
            board.moves().filter(|_| node == 0 || winner(&board).is_none()).collect();
        moves.sort_by_key(|&to| -score(&board.after(to), board.to_move()));
        for to in moves.into_iter().take(width) {
            let (child, board) = (self.nodes.len(), board.after(to));
            self.nodes.push(TreeNode {
                square: Some(to),
                board,
                parent: Some(node),
                children: Vec::new(),
                depth: depth + 1,
            });
            self.nodes[node].children.push(child);
            self.grow(child, deeper);
        }
    }

    /// The root's player is sure of `alpha` elsewhere, and the other of holding them to `beta`.
    fn visit(&mut self, node: usize, mut alpha: i32, mut beta: i32) -> i32 {
        let (children, wants_most) =
            (self.nodes[node].children.clone(), self.nodes[node].depth.is_multiple_of(2));
        let Some(&last) = children.last() else {
            let score = score(&self.nodes[node].board, self.nodes[0].board.to_move());
            self.steps.push(SearchStep::Score(node, score));
            return score;
        };
        self.steps.push(SearchStep::Enter(node));
        let mut best = (last, if wants_most { i32::MIN } else { i32::MAX });
        for child in children {
            let score = self.visit(child, alpha, beta);
            if wants_most && score > best.1 {
                (best, alpha) = ((child, score), alpha.max(score));
            } else if !wants_most && score < best.1 {
                (best, beta) = ((child, score), beta.min(score));
            }
            if alpha >= beta && child != last {
                let rival = if wants_most { beta } else { alpha };
                self.steps.push(SearchStep::CutOff { node, child, score, rival });
                return score;
            }
        }
        self.steps.push(SearchStep::Choose { node, child: best.0, score: best.1 });
        best.1
    }

    /// The nodes from the root down to `node`, but for the root.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let mut path: Vec<_> =
            std::iter::successors(Some(node), |&it| self.nodes[it].parent).collect();
        path.pop();
        path.reverse();
        path
    }

    /// Whether one of the first `count` steps has cut `node` off.
    pub fn is_cut_off(&self, node: usize, count: usize) -> bool {
        self.steps[..count].iter().any(|step| match *step {
            SearchStep::CutOff { node: parent, child, .. } => self
                .path(node)
                .iter()
                .any(|&it| self.nodes[it].parent == Some(parent) && it > child),
            _ => false,
        })
    }

    /// The positions from which it would look no further, from left to right.
    pub fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].children.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use parlour_engine::game::Rng;

    use super::*;

    fn minimax(search: &SmallSearch, node: usize) -> i32 {
        let TreeNode { board, children, depth, .. } = &search.nodes[node];
        let scores = children.iter().map(|&child| minimax(search, child));
        let best = if depth.is_multiple_of(2) { scores.max() } else { scores.min() };
        best.unwrap_or_else(|| score(board, search.nodes[0].board.to_move()))
    }

    #[test]
    fn cut_offs_skip_just_the_positions_that_are_crossed_out_and_never_change_the_choice() {
        let (mut rng, mut skipped) = (Rng::new(1), 0);
        for _ in 0..100 {
            let mut board = Board::new();
            while let Some(&to) = rng.pick(&board.moves().collect::<Vec<_>>()) {
                for depth in [2, 3].into_iter().filter(|_| !board.is_placing()) {
                    let search = SmallSearch::of(board, depth);
                    let Some(&SearchStep::Choose { node: 0, child, score }) = search.steps.last()
                    else {
                        panic!("the last step chooses a move");
                    };
                    assert_eq!([minimax(&search, 0), minimax(&search, child)], [score; 2]);
                    for node in 0..search.nodes.len() {
                        let is_visited = search.steps.iter().any(|step| step.node() == node);
                        assert_ne!(is_visited, search.is_cut_off(node, search.steps.len()));
                        skipped += usize::from(!is_visited);
                    }
                }
                board = board.after(to);
            }
        }
        assert!(skipped > 100);
    }
}

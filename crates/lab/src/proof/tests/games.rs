//! Whole games in which the first player does as the shipped proof says. They use neither zones nor
//! the checker. Set `PARLOUR_GAMES` to play more.

use parlour_engine::{
    game::{Goal, Outcome, Rng, Task, Thinker},
    pentet::{Board, Cell, Colour, PlayRule, Point, Rules},
    symmetry::Symmetry,
};
use parlour_players::master::{
    Searcher,
    proven::FILES,
    solver::{afresh, layout_after},
};
use parlour_proof::{Layout, Part, Proof, Step, image};

use crate::proof::shipped;

/// Plays a stone in the position that the proof has in mind.
fn play(layout: &mut Layout, point: Point, colour: Colour) {
    let owner =
        |place| Colour::BOTH.into_iter().find(|it| layout.stones[it.index()].contains(&place));
    let cell = |place| owner(place).map_or(Cell::Empty, Cell::Stone);
    let taken = PlayRule::PENTE.captures(&cell, point, colour);
    layout.stones[colour.other().index()].retain(|&stone| taken.stones().all(|it| it != stone));
    layout.stones[colour.index()].push(point);
    layout.pairs[colour.index()] += taken.count() / 2;
}

struct Game<'a> {
    proof: &'a Proof,
    board: Board,
    /// Those that take the board to the proof's position, in order.
    symmetries: Vec<Symmetry>,
    master: &'a mut Searcher,
    rng: Rng,
    /// In eighths, how often the defender plays as Master does.
    skill: usize,
}

impl Game<'_> {
    fn on_board(&self, point: Point) -> Point {
        self.symmetries.iter().rfold(point, |point, it| image(point, it.inverse(), self.proof.size))
    }

    /// Master's move, or one near the defender's own stones, which may be far from the attacker's.
    fn reply(&mut self) -> Point {
        if self.rng.below(8) < self.skill {
            let task = Task { nodes: Some(1000), ..Task::new(Goal::Analyse(1), self.rng.bits()) };
            return Point::read(&self.master.think(&self.board, task).lines[0].moves[0]).unwrap();
        }
        let (board, reach) = (&self.board, 1 + self.rng.below(3) as u8);
        let own: Vec<_> =
            board.points().filter(|&it| board.stone(it) == Some(Colour::Second)).collect();
        let stone = self.rng.pick(&own).copied().unwrap_or(board.centre());
        let mut moves: Vec<_> = board.moves().collect();
        self.rng.shuffle(&mut moves);
        moves.into_iter().min_by_key(|point| point.distance(stone).max(reach)).unwrap()
    }

    fn follow(&mut self, mut layout: Layout, step: &Step, parts: &[Part]) {
        match step {
            &Step::Win(point) => _ = self.board.try_play(self.on_board(point)).unwrap(),
            &Step::Part(index, symmetry) => {
                self.symmetries.push(symmetry);
                self.follow(parts[index].layout.clone(), &parts[index].step, parts);
            }
            Step::Afresh => {
                let parts = afresh(self.proof.size, &layout, self.proof.nodes).win.unwrap();
                self.follow(layout, &parts.last().unwrap().step, &parts);
            }
            Step::Attack(attack) => {
                self.board.try_play(self.on_board(attack.point)).unwrap();
                if self.board.result().is_some() {
                    return;
                }
                play(&mut layout, attack.point, Colour::First);
                let reply = self.reply();
                self.board.try_play(reply).unwrap();
                match attack.replies.iter().find(|&&(point, _)| self.on_board(point) == reply) {
                    Some((point, step)) => {
                        play(&mut layout, *point, Colour::Second);
                        self.follow(layout, step, parts);
                    }
                    None => self.follow(layout, attack.others.as_ref().unwrap(), parts),
                }
            }
        }
    }
}

#[test]
fn the_shipped_proofs_win_whole_games_within_the_moves_that_they_claim() {
    FILES.iter().for_each(|file| play_games(&shipped(file)));
}

fn play_games(proof: &Proof) {
    let count = std::env::var("PARLOUR_GAMES").map_or(proof.claims.len(), |it| it.parse().unwrap());
    let (mut master, mut longest) = (Searcher::default(), 0);
    for seed in 0..count {
        let (claim, mut rng) = (&proof.claims[seed % proof.claims.len()], Rng::new(seed as u64));
        let (symmetries, skill) = (vec![*rng.pick(&Symmetry::ALL).unwrap()], rng.below(9));
        let board = Board::new(Rules::pente(proof.size, false));
        let mut game = Game { proof, board, symmetries, master: &mut master, rng, skill };
        for &point in &claim.moves {
            game.board.try_play(game.on_board(point)).unwrap();
        }
        game.follow(layout_after(&claim.moves), &claim.step, &proof.parts);
        assert_eq!(game.board.result(), Some(Outcome::Win(Colour::First)), "seed {seed}");
        assert!(game.board.plies() <= claim.length.into(), "seed {seed}");
        longest = longest.max(game.board.plies());
    }
    println!("{count} games won, the longest in {longest} moves");
}

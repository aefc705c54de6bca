use std::collections::BTreeMap;

use parlour_engine::game::{Game, Rng};
use parlour_puzzles::{Grade, Progress, Puzzle, Theme};

use crate::set;

#[derive(Default)]
struct Player {
    kept: BTreeMap<String, String>,
    now: u64,
}

impl Player {
    fn progress(&self) -> Progress {
        Progress::read(Game::Pentet, &self.kept)
    }

    fn next<'a>(&self, set: &'a [Puzzle], theme: Option<Theme>) -> &'a Puzzle {
        self.progress().next(set, theme, None, self.now, &mut Rng::new(self.now)).unwrap()
    }

    fn finish(&mut self, puzzle: &Puzzle, grade: Grade) {
        self.now += 60;
        let (name, value) =
            self.progress().record(&puzzle.id, Some(puzzle.rating), grade, self.now);
        self.kept.insert(name, value);
    }
}

#[test]
fn the_rating_finds_a_players_level_and_the_puzzles_follow_it() {
    let set = set("pentet");
    let mut ratings: Vec<_> = set.iter().map(|puzzle| puzzle.rating).collect();
    ratings.sort_unstable();
    for level in [ratings[set.len() / 4], ratings[3 * set.len() / 4]] {
        let mut player = Player::default();
        for _ in 0..40 {
            let puzzle = player.next(&set, None);
            player
                .finish(puzzle, if puzzle.rating <= level { Grade::Solved } else { Grade::Failed });
        }
        let points = player.progress().points();
        assert!(points.abs_diff(level) < 150, "{points} for {level}");
    }
}

#[test]
fn only_a_first_go_without_hints_is_rated() {
    let (set, mut player) = (set("pentet"), Player::default());
    let start = player.progress().points();
    player.finish(&set[0], Grade::Helped);
    player.finish(&set[0], Grade::Solved);
    assert_eq!(player.progress().points(), start);
    player.finish(player.next(&set, None), Grade::Solved);
    assert!(player.progress().points() > start);
}

#[test]
fn a_failed_puzzle_comes_back_after_eight_others_or_the_next_day() {
    let (set, mut player) = (set("pentet"), Player::default());
    let failed = player.next(&set, None);
    player.finish(failed, Grade::Failed);
    assert_eq!(Player { kept: player.kept.clone(), now: 86_400 }.next(&set, None), failed);
    let mut comes = Vec::new();
    for turn in 0..25 {
        let puzzle = player.next(&set, None);
        comes.extend((puzzle == failed).then_some(turn));
        player.finish(puzzle, Grade::Solved);
    }
    assert_eq!(comes, [8]);
}

#[test]
fn a_theme_is_kept_to_even_when_all_of_it_is_solved() {
    let set: Vec<_> = set("pentet").into_iter().take(30).collect();
    let (theme, mut player) = (set[0].themes[0], Player::default());
    for _ in 0..40 {
        let puzzle = player.next(&set, Some(theme));
        assert!(puzzle.themes.contains(&theme));
        player.finish(puzzle, Grade::Solved);
    }
}

/// Players' browsers hold values written thus. Never change a line here.
#[test]
fn what_was_kept_is_read_in_every_release() {
    let kept = [
        ("puzzle.pentet.460322ef03a40f90", "failed 1798182000 900"),
        ("puzzle-again.pentet.460322ef03a40f90", "solved 1798268400"),
        ("puzzle.pentet.zz", "solved"),
        ("missed.pentet.1f", "game=pentet&first=computer&level=smart&size=19&moves=K10,L9,N10 5"),
        ("missed.pentet.2f", "game=pentet&moves=K10,K10 5"),
    ];
    let kept = kept.map(|(name, value)| (name.into(), value.into())).into();
    let progress = Progress::read(Game::Pentet, &kept);
    assert_eq!(progress.grade("pentet-kjlinj"), Some(Grade::Solved));
    assert!(progress.points() < Player::default().progress().points());
    assert_eq!(progress.missed.iter().map(|win| win.id()).collect::<Vec<_>>(), ["pentet-kjlinj"]);
}

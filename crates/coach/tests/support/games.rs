//! The turning points of real games, as Master's review finds them.

use std::{fs, path::Path};

use parlour_coach::{Mistake, Review};
use parlour_engine::game::{Goal, Notation, Outcome, Player, Report, Setup, Task, Thinker};
use parlour_players::master::Searcher;
use parlour_records::Reader;

use super::check::{Case, Verdict};

/// A game of the reference file.
pub struct Played {
    /// Its number in the file, from 1.
    pub number: usize,
    pub setup: Setup,
    pub moves: Vec<Notation>,
    pub loser: Player,
}

/// The games of a file that somebody won.
pub fn decided(file: &Path) -> impl Iterator<Item = Played> + use<> {
    let games = Reader::new(fs::read(file).expect("the file is there")).expect("it has games");
    (1..).zip(games).filter_map(|(number, game)| {
        let game = game.ok()?;
        let summary = game.summary();
        let Outcome::Win(winner) = summary.result()? else { return None };
        Some(Played {
            number,
            setup: *game.record.setup(),
            moves: summary.moves,
            loser: winner.other(),
        })
    })
}

/// Reviews a game back to its turning point. Each game has fresh tables, so its review is the same
/// whatever came before. Searches are kept in the folder `cache`, if one is given.
pub fn review(game: &Played, nodes: u64, cache: Option<&Path>) -> Review {
    let file = cache.map(|folder| folder.join(format!("{}-{nodes}.json", game.number)));
    let start = || Review::of_loss(game.setup, game.moves.clone(), game.loser, 0);
    let kept = file.as_ref().and_then(|file| serde_json::from_slice(&fs::read(file).ok()?).ok());
    let (mut review, mut reports): (_, Vec<Report>) = (start(), kept.unwrap_or_default());
    for report in reports.drain(..) {
        if let Some(&ply) = review.wanted().first() {
            review.record(ply, report);
        }
    }
    if review.is_finished() {
        return review;
    }
    let (mut review, mut master) = (start(), Searcher::default());
    while let Some(&ply) = review.wanted().first() {
        let position = game.setup.after(&game.moves[..ply]).expect("the game is legal");
        let task = Task { nodes: Some(nodes), ..Task::new(Goal::Analyse(2), 0) };
        let report = master.think(&*position, task);
        reports.push(report.clone());
        review.record(ply, report);
    }
    if let Some(file) = file {
        fs::write(file, serde_json::to_vec(&reports).unwrap()).expect("the cache can be written");
    }
    review
}

/// The plain check of a mistake's reason, if it has one.
pub fn verdict(game: &Played, review: &Review, mistake: &Mistake) -> Option<Verdict> {
    let before = game.setup.after(&game.moves[..mistake.ply]).expect("the game is legal");
    let answers = review.best_lines(mistake.ply + 1);
    let case = Case { before: &*before, played: &mistake.played, answers, better: &mistake.better };
    mistake.reason.as_ref().map(|reason| case.check(reason))
}

//! The score and the rating, and why a game may count for only one of them.

use parlour_engine::game::Level;

use super::question::Question;
use crate::talk::{
    phrase::has,
    situation::{LevelScore, Situation},
};

pub fn score(now: &Situation) -> String {
    let Some((_, level)) = now.against_her().filter(|_| now.is_in_play()) else {
        return "I keep the score only of games against me, and this isn't one.".into();
    };
    let sum = |wanted: &dyn Fn(Level) -> bool, counts: fn(&LevelScore) -> [u32; 3]| {
        let scores = now.score.iter().filter(|it| wanted(it.level));
        scores
            .map(counts)
            .fold([0; 3], |sum, more| [0, 1, 2].map(|at| sum[at] + u64::from(more[at])))
    };
    let both =
        |wanted: &dyn Fn(Level) -> bool| [sum(wanted, |it| it.alone), sum(wanted, |it| it.helped)];
    let game = now.record.setup().name();
    if level.rung().is_some() {
        return running_score(game, both(&|it| it.rung().is_some()));
    }
    let (here, all, level) = (both(&|it| it == level), both(&|_| true), level.name);
    let mut sentences = vec![match here {
        [[0, 0, 0], [0, 0, 0]] => format!("We haven't finished a game of {game} at {level} yet."),
        [alone, _] => format!("In {game} at {level}, {}.", games_won(alone)),
    }];
    let with_help = |[_, helped]: [[u64; 3]; 2]| {
        (helped != [0; 3]).then(|| format!("Besides those, with help, {}.", games_won(helped)))
    };
    sentences.extend(with_help(here));
    if all != here {
        sentences.push(format!("Over all levels, {}.", games_won(all[0])));
        sentences.extend(with_help(all));
    }
    sentences.join(" ")
}

/// The one score that the page shows for all the numbered levels, with help and without.
fn running_score(game: &str, [alone, helped]: [[u64; 3]; 2]) -> String {
    let all = [0, 1, 2].map(|at| alone[at] + helped[at]);
    if all == [0; 3] {
        return format!("We haven't finished a game of {game} at a numbered level yet.");
    }
    let score = format!("In {game}, over all the numbered levels, {}.", games_won(all));
    match helped.iter().sum::<u64>() {
        0 => score,
        1 => format!("{score} That includes 1 game with help."),
        games => format!("{score} That includes {games} games with help."),
    }
}

/// The clause for so many games won, lost and drawn.
fn games_won([won, lost, drawn]: [u64; 3]) -> String {
    match (won, drawn) {
        (1, 0) => format!("you have won 1 game and I have won {lost}"),
        (1, _) => format!("you have won 1 game and I have won {lost}, with {drawn} drawn"),
        (_, 0) => format!("you have won {won} games and I have won {lost}"),
        _ => format!("you have won {won} games and I have won {lost}, with {drawn} drawn"),
    }
}

pub fn rating(question: &Question) -> String {
    let now = question.now;
    // A bare "why?" comes here after her warning about help.
    let is_about_help = has(question.words, "help-|unrated|rated|count|counts|counted|assist-")
        || !has(question.words, "rating|ratings|elo|glicko|rank|ranking|good");
    if is_about_help {
        return with_help(now);
    }
    let (game, name) = (now.record.game(), now.record.setup().name());
    if game.rungs().is_empty() {
        return format!("{} has no rating.", game.name);
    }
    let figure = match now.rating {
        Some(rating) => format!("Your rating in {name} is {rating}, on Parlour's own scale."),
        None => format!("You have no rating in {name} yet."),
    };
    figure
        + " It rises when you beat me and falls when you lose or resign. Games with help don't move it. Press the score line for Your score, which has every level."
}

fn with_help(now: &Situation) -> String {
    let rule = "A game is “with help” if it had Undo, a hint, the computer's advice or a move made for you, or began from a link or a record.";
    let effect = if now.record.game().rungs().is_empty() {
        "The score says so, and nothing else changes."
    } else {
        "It still counts in the score, but it is unrated: your rating stays as it was."
    };
    let this = match now.against_her().filter(|_| now.is_in_play()) {
        Some(_) if now.helped => "This game has had help.",
        Some(_) => "This game has had none.",
        None => "Only games against me are counted at all.",
    };
    format!("{rule} {effect} {this}")
}

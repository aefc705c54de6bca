//! The rules: of the game on the board, or of the one that the question is about.

use parlour_engine::game::Game;

use super::question::Question;
use crate::talk::{games, phrase::has, topic::Rule};

pub fn answer(rule: Rule, question: &Question) -> String {
    let on_board = question.now.record.game();
    // "How do I pounce?" asks about a move, not about the game of that name.
    let is_named = |game: &&Game| {
        has(question.words, game.id) && !has(question.words, &format!("i|a|to|you {}", game.id))
    };
    let game = Game::ALL.iter().find(is_named).copied().unwrap_or(on_board);
    let own = of_game(game, rule, question);
    // A part of the rules that this game lacks may be another's.
    let elsewhere =
        || Game::ALL.iter().find_map(|&other| Some((other, of_game(other, rule, question)?)));
    let is_special = matches!(
        rule,
        Rule::Blocks | Rule::Tournament | Rule::Term | Rule::Resigning | Rule::Train
    );
    let found = own.map(|text| (game, text)).or_else(|| elsewhere().filter(|_| is_special));
    match found.unwrap_or_else(|| (game, general(game, rule).into())) {
        (game, text) if game == on_board => text,
        (game, text) => {
            format!("That's in {}, and we have {} on the board. {text}", game.name, on_board.name)
        }
    }
}

fn of_game(game: Game, rule: Rule, question: &Question) -> Option<String> {
    let (talk, record) = (games::talk(game), &question.now.record);
    if rule == Rule::Term {
        let term = talk.terms().iter().find(|(phrases, _)| has(question.words, phrases));
        return term.map(|&(_, meaning)| meaning.into());
    }
    talk.rule(rule, (game == record.game()).then(|| record.options()))
}

/// What any game's descriptor can answer.
fn general(game: Game, rule: Rule) -> &'static str {
    match rule {
        Rule::Goal | Rule::Strategy => game.aim,
        Rule::Input => "Click or touch the board, or type a move into the Move box.",
        Rule::Method => {
            "I try moves and keep the one I like. How hard I look depends on the level."
        }
        _ => game.rules,
    }
}

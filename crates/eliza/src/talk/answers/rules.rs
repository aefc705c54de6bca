//! The rules: of the game on the board, or of the one that the question is about.

use parlour_engine::game::Game;

use super::question::Question;
use crate::talk::{games, phrase::has, topic::Rule};

/// Marks that any game's board can have, each after the phrases that name it.
const COMMON_MARKS: &[(&str, &str)] = &[
    (
        "blue",
        "A blue circle is the move that Hint suggests. In Study, blue labels are on the best moves.",
    ),
    (
        "bar",
        "The bar beside the board shows who is ahead: the more green it has, the better for Green.",
    ),
    (
        "number|numbers|numbered",
        "Numbers on the board give the order of moves: those played, or in hollow circles, those that could come next.",
    ),
];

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
    if rule == Rule::Marks {
        let mut marks = talk.marks().iter().chain(COMMON_MARKS);
        if let Some(&(_, meaning)) = marks.find(|(phrases, _)| has(question.words, phrases)) {
            return Some(meaning.into());
        }
    }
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
        Rule::Marks => "A blue circle is a hint, and a gold ring is a place to look at.",
        Rule::Input => "Click or touch the board, or type a move into the Move box.",
        Rule::Method => {
            "I try moves and keep the one I like. How hard I look depends on the level."
        }
        _ => game.rules,
    }
}

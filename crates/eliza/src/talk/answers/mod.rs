//! Answers about the game, from the facts alone. Controls are named, and never placed, because the
//! page lays them out differently on each screen.

mod authors;
mod coaching;
mod controls;
mod moves;
mod players;
mod question;
mod results;
mod rules;
mod score;

pub(super) use self::question::Question;
use self::question::{Answer, alternatives};
use super::{
    questions::Candidate,
    situation::Situation,
    token::Token,
    topic::{State, Topic},
};

const NO_BOARD: [&str; 3] = [
    "There is no board here, only talk. Ask me that on Parlour's page, with a game between us.",
    "No game is being played here: we have a conversation and no board.",
    "I'd tell you if I could, but there is no board in front of us.",
];

pub(super) fn no_board(asked: usize) -> String {
    NO_BOARD[asked % NO_BOARD.len()].into()
}

pub(super) fn without_board(topic: Topic, words: &[Token], asked: usize) -> String {
    if topic == Topic::State(State::Authors) {
        authors::answer(words, None)
    } else {
        no_board(asked)
    }
}

/// What she says in place of an answer that would be the game's first help.
pub(super) fn warning(now: &Situation) -> &'static str {
    if now.record.game().rungs().is_empty() {
        "Telling you would count as help, and the score would say so. Ask again, or say “yes”, and I'll tell you."
    } else {
        "Telling you would count as help, and make this game unrated. Ask again, or say “yes”, and I'll tell you."
    }
}

pub(super) fn unrecognised(nearest: &[Candidate]) -> String {
    let questions: Vec<_> =
        nearest.iter().map(|candidate| format!("“{}”", candidate.question)).collect();
    format!(
        "That sounds like a question about the game, but I can't place it. You could ask {} instead.",
        alternatives(&questions)
    )
}

pub(super) fn answer(topic: Topic, question: &Question) -> Answer {
    let now = question.now;
    let state = match topic {
        Topic::Rule(rule) => return rules::answer(rule, question).into(),
        Topic::Control(control) => return controls::answer(control, question).into(),
        Topic::State(state) => state,
    };
    match state {
        State::Turn => players::turn(question).into(),
        State::Starter => players::starter(now).into(),
        State::Side => players::sides(now).into(),
        State::Level => players::level(now).into(),
        State::Game => players::game(now).into(),
        State::Opponent => players::opponent(now).into(),
        State::Learning => players::learning(now).into(),
        State::Standing => results::standing(question),
        State::Result => results::result(question).into(),
        State::Score => score::score(now).into(),
        State::Rating => score::rating(question).into(),
        State::Captures => results::captures(now).into(),
        State::MoveCount => moves::count(now).into(),
        State::LastMove => moves::last(question).into(),
        State::WhyMove => coaching::purpose(question),
        State::Coaching => coaching::shown(now).into(),
        State::Danger => coaching::danger(question),
        State::Authors => authors::answer(question.words, Some(now.record.game())).into(),
        State::Refusal => moves::refusal(question).into(),
        State::Vanished => moves::vanished(question).into(),
        State::Legal => moves::legal(question).into(),
    }
}

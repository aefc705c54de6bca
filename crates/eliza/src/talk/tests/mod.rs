//! Eliza at the table, as a player meets her.

mod care;
mod classic;
mod coaching;
mod conversations;
mod game;
mod help;
mod page;
mod questions;
mod remarks;
mod typing;

use parlour_engine::{
    game::{Controller, Game, Learning, Level, Seat, Seats, Setup, Value},
    record::Record,
    tree::GameTree,
};

use super::*;

const TWO_PEOPLE: Seats = Seats([Controller::Person; 2]);

fn against(level: Level) -> Seats {
    Seats([Controller::Person, Controller::Computer(level)])
}

/// A game against the computer after these moves, with Green to start.
fn situation(game: &str, moves: &str) -> Situation {
    let game = Game::find(game).unwrap();
    let setup = Setup { game, options: game.default_options(), starter: Seat::Green, layout: None };
    let moves: Vec<_> = moves.split_whitespace().map(String::from).collect();
    let (tree, fault) = GameTree::replay(setup, &moves);
    assert_eq!(fault, None);
    Situation::new(Record { seats: against(game.levels()[0]), ..Record::new(tree) })
}

/// A game of Pentet in which Red has just captured a pair.
fn pentet() -> Situation {
    let mut situation = situation("pentet", "L11 A1 B1 T5 C1 D1");
    let level = Game::Pentet.level("smart").unwrap();
    situation.record.seats = against(level);
    Situation {
        value: Some(Value::Estimate(-300)),
        score: vec![LevelScore { level, alone: [1, 3, 0], helped: [0; 3] }],
        can_undo: true,
        learning: Learning { stored: 12, pruned: 5, games: 7 },
        thinking: false,
        ..situation
    }
}

fn say(eliza: &mut Companion, line: &str, situation: &Situation) -> Utterance {
    eliza.reply(line, Some(situation)).unwrap().unwrap()
}

fn reply(line: &str, situation: &Situation) -> Utterance {
    say(&mut Companion::new(0), line, situation)
}

/// Asserts that each question's answer starts as given.
fn check(situation: &Situation, exchanges: &[(&str, &str)]) {
    let answers = exchanges.iter().map(|&(line, start)| (line, start, reply(line, situation).text));
    let wrong: Vec<_> = answers.filter(|(_, start, answer)| !answer.starts_with(start)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Where a reply came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Care,
    Game,
    Script,
    /// A fallback: she made nothing of the line.
    Stock,
}

fn tell(eliza: &mut Companion, line: &str) -> (String, Source) {
    let reply = eliza.reply(line, Some(&pentet())).unwrap().unwrap();
    let source = match &reply.reason {
        Reason::Harm | Reason::AfterHarm => Source::Care,
        Reason::Topic(_) => Source::Game,
        Reason::Unrecognised(_) => Source::Stock,
        Reason::Script(trace) if voice::is_stock(trace) => Source::Stock,
        _ => Source::Script,
    };
    (reply.text, source)
}

/// Her reply to `line` when it is the first thing said.
fn first(line: &str) -> (String, Source) {
    tell(&mut Companion::new(0), line)
}

/// Asserts that each of the `|`-separated lines `holds`, and names all that do not.
fn each(lines: &str, holds: impl Fn(&str, Source) -> bool) {
    let replies = lines.split('|').map(|line| (line, first(line)));
    let wrong: Vec<_> = replies.filter(|(_, (reply, source))| !holds(reply, *source)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

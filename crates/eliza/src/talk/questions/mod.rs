//! Finds what a question about the game asks, by scoring its words.
//!
//! A topic has the points of its best trigger, and one more for each other trigger that is in the line.
//! Words that belong to no trigger count against every topic, which is what keeps "how do you play the
//! violin" from being a question about the rules.

mod index;
mod lexicon;
mod spelling;
mod triggers;

use parlour_engine::game::Game;
use serde::{Deserialize, Serialize};

use self::index::{INDEX, Trigger};
use super::{
    line::TypedLine,
    phrase::{among, end_of, has},
    token::Token,
    topic::{Rule, Topic},
};

/// The fewest points by which a question is recognised.
pub const ENOUGH: i32 = 12;
/// The cost of a word that no trigger has, in a line that names something of the game.
const STRANGE_DETAIL: i32 = 1;
/// The same in any other line.
const STRANGE_WORD: i32 = 3;
/// The same after one of [`BEFORE_SUBJECTS`], where it is likely to be what the line is about.
const STRANGE_SUBJECT: i32 = 10;
const BEFORE_SUBJECTS: &str =
    "the|a|an|my|your|our|his|her|of|play|lose|win|about|for|like|some|many|on";
/// The cost of reading one clause and ignoring the rest of the line.
const ONE_CLAUSE: i32 = 3;
/// The cost of a trigger that belongs to a game that is not on the board.
const OTHER_GAME: i32 = 4;
/// Nobody asks a question in more words, and the work stays small.
const MOST_WORDS: usize = 40;

/// What makes a line a question or a request, short of a question mark.
const ASKING: &str = "^ ?and|so|but|ok|now|then|wait|please|just is|are|am|was|were|do|does|did|can|could|may|\
    should|shall|will|would|have|has|must|any|tell|explain|show|teach|give|help|remind|make|let|lets|\
    turn|switch|change|describe|suggest|stop|go|play|start|take|send|save|open|reset|undo|mute,\
    what|which|wich|who|whose|whoes|where|why|how,^ when is|are|do|does|can|will,please,\
    i ?would|really|just want|need,i would like,i wonder,^ put|get|dumb ~,got any,or you|me,are you,i _ forgot|forget|understand,dont know|get,\
    can|could|may|do|should i|we|you,is it|there,right $";

/// A topic, and what it scored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// The topic.
    pub topic: Topic,
    /// The plainest question about it.
    pub question: String,
    /// Its points, less all costs.
    pub points: i32,
    /// The words of its best trigger, as she read them.
    pub words: Vec<String>,
}

/// What she made of a line that is about the game.
pub(super) enum Reading {
    /// The topics that scored, the best first, and the words that they were found in.
    Recognised(Vec<Candidate>, Vec<Token>),
    /// No topic scored enough. These came nearest.
    Unrecognised(Vec<Candidate>),
}

/// `None` if the line is not a question about the game.
pub(super) fn read(line: &TypedLine, game: Option<Game>) -> Option<Reading> {
    let tokens: Vec<_> = line.tokens.iter().rev().take(MOST_WORDS).rev().map(mended).collect();
    let mut best = (scored(&tokens, line.has_question_mark, game), &tokens[..]);
    let top = |candidates: &[Candidate]| candidates.first().map_or(0, |best| best.points);
    for clause in tokens.chunk_by(|_, next| !next.opens_clause).filter(|it| it.len() < tokens.len())
    {
        let mut candidates = scored(clause, false, game);
        candidates.iter_mut().for_each(|candidate| candidate.points -= ONE_CLAUSE);
        if top(&candidates) > top(&best.0) {
            best = (candidates, clause);
        }
    }
    if top(&best.0) >= ENOUGH {
        best.0.truncate(3);
        return Some(Reading::Recognised(best.0, best.1.to_vec()));
    }
    let asks = line.has_question_mark
        || has(&tokens, "^ what|which|where|why|how|when|who|can|is|are|does|do");
    let is_of_life = has(
        &tokens,
        "you|your _ like|love|enjoy|hate|favourite|want,play a game,people|life|her|him,black hole|holes",
    );
    let cost = cost_of_strange_words(&tokens);
    let is_of_play = cost == 0 && tokens.iter().any(|token| among(&token.key, &INDEX.of_play));
    let is_of_the_game = is_of_play || cost <= 3 && names_the_game(&line.tokens);
    (asks && is_of_the_game && !is_of_life).then(|| Reading::Unrecognised(nearest(&tokens, game)))
}

/// The reading of a line whose topic is known from what came before it, and not from its words.
pub(super) fn implied(topic: Topic, tokens: &[Token]) -> Reading {
    let words = tokens.iter().map(|token| token.key.clone()).collect();
    let question = INDEX.question(topic).into();
    Reading::Recognised(vec![Candidate { topic, question, points: ENOUGH, words }], tokens.to_vec())
}

/// The token, or the word of hers that it is a slip for.
fn mended(token: &Token) -> Token {
    let mut token = token.clone();
    if !INDEX.knows(&token.key)
        && !among(&token.key, lexicon::NO_SLIPS)
        && let Some(word) = spelling::nearest(&token.key, &INDEX.words)
            .or_else(|| spelling::nearest_stem(&token.key, &INDEX.stems))
    {
        token.key = word.into();
    }
    token
}

fn names_the_game(tokens: &[Token]) -> bool {
    let is_figurative = has(tokens, "piece|pieces|pair|pairs of !mine|yours|your|my|stones|pieces");
    !is_figurative && tokens.iter().any(|token| among(&token.key, &INDEX.of_the_game))
}

fn cost_of_strange_words(tokens: &[Token]) -> i32 {
    let is_named = names_the_game(tokens);
    let cost = |at: usize| match tokens.get(at.wrapping_sub(1)) {
        _ if is_named => STRANGE_DETAIL,
        Some(before) if among(&before.key, BEFORE_SUBJECTS) => STRANGE_SUBJECT,
        _ => STRANGE_WORD,
    };
    (0..tokens.len()).filter(|&at| !INDEX.knows(&tokens[at].key)).map(cost).sum()
}

/// The topics that have a whole trigger in `tokens`, the best first.
fn scored(tokens: &[Token], is_marked: bool, game: Option<Game>) -> Vec<Candidate> {
    let asks = is_marked || has(tokens, ASKING);
    let mut found: Vec<(Candidate, i32)> = Vec::new();
    for trigger in &INDEX.triggers {
        let Some(places) =
            trigger.wanted.iter().map(|term| find(tokens, term)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let words = words_at(tokens, &places);
        // A bare "score" or "new game" needs no verb.
        let is_bare =
            tokens.len() <= 3 && words.len() + 1 >= tokens.len() && !has(tokens, "i|it|you|that");
        if !(asks || is_bare || trigger.takes_statements)
            || trigger.barred.iter().any(|term| has(tokens, term))
        {
            continue;
        }
        let candidate = candidate(trigger, worth(trigger, game), words);
        match found.iter_mut().find(|(other, _)| other.topic == trigger.topic) {
            None => found.push((candidate, 0)),
            Some((other, more)) => {
                *more += 1;
                if candidate.points > other.points {
                    *other = candidate;
                }
            }
        }
    }
    let cost = cost_of_strange_words(tokens);
    let net =
        |(it, more): (Candidate, i32)| Candidate { points: it.points + more.min(2) - cost, ..it };
    let mut found: Vec<_> = found.into_iter().map(net).collect();
    found.sort_by_key(|candidate| -candidate.points);
    found
}

/// The three topics whose triggers share most with the line, a rare word counting for more.
fn nearest(tokens: &[Token], game: Option<Game>) -> Vec<Candidate> {
    let mut found: Vec<_> = INDEX
        .topics
        .iter()
        .map(|&(topic, question)| Candidate {
            topic,
            question: question.into(),
            points: 0,
            words: Vec::new(),
        })
        .collect();
    let triggers: Vec<_> = INDEX
        .triggers
        .iter()
        .filter(|trigger| trigger.game.is_none() || trigger.game == game)
        .collect();
    for token in
        tokens.iter().filter(|token| !lexicon::NEUTRAL.split(' ').any(|word| word == token.key))
    {
        let has_it = |trigger: &&&Trigger| {
            trigger
                .wanted
                .iter()
                .flat_map(|term| term.split(' '))
                .any(|step| among(&token.key, step))
        };
        let sharing: Vec<_> = triggers.iter().filter(has_it).map(|trigger| trigger.topic).collect();
        for candidate in found.iter_mut().filter(|candidate| sharing.contains(&candidate.topic)) {
            let own = sharing.iter().filter(|&&topic| topic == candidate.topic).count();
            candidate.points += (100 * own / (sharing.len() + 2)) as i32;
            candidate.words.push(token.key.clone());
        }
    }
    // The rules are the last resort, and always offered.
    let rules = found.iter().position(|candidate| candidate.topic == Topic::Rule(Rule::Rules));
    let rules = rules.map(|at| found.remove(at));
    found.retain(|candidate| candidate.points > 0);
    found.sort_by_key(|candidate| -candidate.points);
    found.into_iter().take(2).chain(rules).collect()
}

fn worth(trigger: &Trigger, game: Option<Game>) -> i32 {
    let is_elsewhere = game.is_some() && trigger.game.is_some() && trigger.game != game;
    trigger.points - if is_elsewhere { OTHER_GAME } else { 0 }
}

fn candidate(trigger: &Trigger, points: i32, words: Vec<String>) -> Candidate {
    Candidate {
        topic: trigger.topic,
        question: INDEX.question(trigger.topic).into(),
        points,
        words,
    }
}

/// Where `phrase` first is in `tokens`.
fn find(tokens: &[Token], phrase: &str) -> Option<std::ops::Range<usize>> {
    (0..tokens.len()).find_map(|at| Some(at..end_of(tokens, at, phrase)?))
}

fn words_at(tokens: &[Token], places: &[std::ops::Range<usize>]) -> Vec<String> {
    let is_used = |(at, _): &(usize, &Token)| places.iter().any(|place| place.contains(at));
    tokens.iter().enumerate().filter(is_used).map(|(_, token)| token.key.clone()).collect()
}

/// The plainest question about each topic.
#[cfg(test)]
pub(super) fn plainest() -> &'static [(Topic, &'static str)] {
    &INDEX.topics
}

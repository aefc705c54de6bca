//! The user's words as she gives them back: "I" and "you" change places, once, and verbs follow.

use super::{phrase::among, token::Token};
use crate::interpreter::Word;

/// A longer echo is seldom one phrase, and reads as parroting.
const LONGEST_ECHO: usize = 10;

const HELPING_VERBS: &str = "are|were|can|cant|could|couldnt|will|wont|would|wouldnt|should|\
    shouldnt|do|dont|did|didnt|have|had|must|might";
const PREPOSITIONS: &str = "to|at|with|for|from|of|about|on|in|by|against|than|as|without|near|\
    behind|between|over|into|around|past";
/// Verbs whose "you" is an object even when a verb follows: "watch you lose".
const TAKE_OBJECTS: &str = "like|love|hate|beat-|tell-|told|give|gave|make|made|making|let-|see|\
    saw|help-|want-|need|ask-|watch-|show-|teach|call-|thank|miss|find|found|keep|get|got|hear";
/// Words that never start what a subject does.
const NOT_VERBS: &str = "a|an|the|my|your|this|that|some|and|or|so|too|very|well|now|again|up|\
    down|out|off|back|next|last|today|tomorrow|yesterday|here|there|more|every|soon|later|one|\
    when|if|anymore|either|better|twice|easily|badly|all|yet";
const ADVERBS: &str = "really|just|still|always|never|also|actually|probably|only|sure";
/// Small words, which are never names however they were typed.
const SMALL: &str = "a|an|the|is|it|he|she|they|this|that|not|and|so|very|we";

/// The words of a clause, each spelt as she would echo it.
pub(super) fn words(clause: &[Token]) -> Vec<Word> {
    let word = |(at, token): (usize, &Token)| Word {
        key: (*token.key).into(),
        spelling: Some(turned(clause, at).into()),
        tag: form(clause, at).map(Into::into),
    };
    clause.iter().enumerate().map(word).collect()
}

/// The tag that a word has by its form.
fn form(clause: &[Token], at: usize) -> Option<&'static str> {
    let Token { key, spelling, .. } = &clause[at];
    let is_capitalised =
        spelling.starts_with(char::is_uppercase) && spelling.contains(char::is_lowercase);
    if key.starts_with(|c: char| c.is_ascii_digit()) {
        Some("number")
    } else if key.len() > 4 && key.ends_with("ing") && !key.ends_with("thing") {
        Some("ing")
    } else if is_capitalised && at > 0 {
        Some("name")
    } else {
        (key.len() > 4 && key.ends_with("ed") && !key.ends_with("eed")).then_some("past")
    }
}

/// Whether `words` would read well in a sentence of hers. "We" may or may not include her.
pub(super) fn reads_well(words: &[Word]) -> bool {
    let count = |mark| words.iter().map(|word| word.shown().matches(mark).count()).sum::<usize>();
    (1..=LONGEST_ECHO).contains(&words.len())
        && !words.iter().any(|word| among(&word.key, "we|us|our|ours|ourselves|lets|aint"))
        && count('(') == count(')')
        && count('\u{fffd}') == 0
}

fn turned(clause: &[Token], at: usize) -> &str {
    let token = &clause[at];
    match &*token.key {
        "i" | "me" => "you",
        "my" => "your",
        "mine" if !among(key(clause, at.wrapping_sub(1)), "a|the") => "yours",
        "myself" => "yourself",
        "your" => "my",
        "yours" => "mine",
        "yourself" => "myself",
        "you" if is_subject(clause, at) => "I",
        "you" => "me",
        "am" if !among(key(clause, at.wrapping_sub(1)), "#") => "are",
        "are" if has_subject(clause, at, "you") => "am",
        "was" if has_subject(clause, at, "i") => "were",
        "were" if has_subject(clause, at, "you") => "was",
        // "We're" has this key too, and keeps its spelling.
        key if key.len() == token.spelling.len() && is_small(key) => key,
        _ => &token.spelling,
    }
}

fn is_small(key: &str) -> bool {
    [SMALL, HELPING_VERBS, PREPOSITIONS].iter().any(|words| among(key, words)) && key != "will"
}

fn key(clause: &[Token], at: usize) -> &str {
    clause.get(at).map_or("", |token| &token.key)
}

/// Whether the "you" at `at` does something, rather than has something done to it.
fn is_subject(clause: &[Token], at: usize) -> bool {
    let (before, after) = (key(clause, at.wrapping_sub(1)), key(clause, at + 1));
    if before.is_empty() || among(before, HELPING_VERBS) && !among(before, "have|had") {
        return true;
    }
    if among(before, PREPOSITIONS) && !among(before, "than|as") {
        return false;
    }
    among(after, HELPING_VERBS)
        || !(after.is_empty()
            || !after.is_ascii()
            || among(before, TAKE_OBJECTS)
            || among(after, NOT_VERBS)
            || among(after, PREPOSITIONS))
}

/// Whether `pronoun` alone is the subject of the verb at `at`, before it or, in a question, after.
fn has_subject(clause: &[Token], at: usize, pronoun: &str) -> bool {
    let before = clause[..at].iter().rposition(|token| !among(&token.key, ADVERBS));
    match before {
        Some(subject) if clause[subject].key == pronoun => {
            let paired = key(clause, subject.wrapping_sub(1)) == "and" && subject > 1;
            !paired && (pronoun == "i" || is_subject(clause, subject))
        }
        Some(subject) if among(&clause[subject].key, "it|that|this|he|she|they|we") => false,
        _ => key(clause, at + 1) == pronoun && key(clause, at + 2) != "and",
    }
}

//! Runs her own script on a tidied line, and sets the reply as a sentence.

use super::{
    echo,
    line::TypedLine,
    phrase::{among, is_made_of},
    token::Token,
};
use crate::interpreter::{
    Conversation, Script, Word,
    trace::{Origin, Trace},
};

pub(super) const SCRIPT: &str =
    concat!(include_str!("scripts/parlour.script"), include_str!("scripts/kinds.script"));

// Keywords of the script that no typed word can reach, since a key has no `@`.
const COARSE: &str = "@coarse";
const WORDLESS: &str = "@wordless";
const PUZZLED: &str = "@puzzled";
const PLACE: &str = "@place";
const FOREIGN: &str = "@foreign";
const FAREWELL: &str = "@farewell";
const GIBBERISH: &str = "@gibberish";
/// For a kind of sentence whose every reply needs an echo that would read badly.
const UNECHOED: &str = "@unechoed";
/// The fallbacks, for a question and for a statement.
const STOCK: [&str; 2] = ["@STUMPED", "@LOST"];

/// The highest rank of a mere exclamation in the script.
const EXCLAMATION: usize = 1;

const FAREWELLS: &str = "bye|byebye|goodbye|gtg|g2g|cya|goodnight|farewell|ttyl|laters|adios|cheerio,\
    ?good night,see you ?later|soon|tomorrow|around,talk|speak ?to ?you later|soon,take care,^ later $,\
    ?i ?really have|need|got to go|leave,i ?had must|should|better|will go|leave,^ i am off|leaving,time to go";
/// What may stand beside a farewell and leave it one.
const COURTESIES: &str = "see you next time,thank you,thanks,for ?the|a ?good|nice game|games|chat|talk,for now,\
    good game,have a nice|good|great day|night|one|evening,i am sorry,\
    ok|okay|well|now|then|eliza|so|anyway|right|alright|gg|lol|and|sorry|yay|again|for|today";

pub(super) struct OwnVoice(Conversation);

impl OwnVoice {
    pub fn new() -> Self {
        let script = Script::parse_folded(SCRIPT, str::to_ascii_lowercase);
        Self(Conversation::new(script.expect("her own script loads")))
    }

    pub fn greeting(&self) -> &str {
        self.0.greeting()
    }

    /// Her reply to the best clause that she can answer, so that "No, I like cats" is about cats.
    pub fn reply(&mut self, line: &TypedLine) -> (String, Trace) {
        if let Some(keyword) = whole_line(line) {
            return self.reply_to_keyword(keyword);
        }
        // Clauses, the best last: by rank, and then the earliest. One of some length outranks a
        // mere exclamation even with no keyword, since "hello" is the least of "hello, pigs fly".
        let rank = |clause: &[Token]| {
            let ranks = clause.iter().filter_map(|token| self.0.script().rank(&token.key));
            let least = (clause.len() > 2).then_some(EXCLAMATION + 1);
            (ranks.max().max(least), clause.len() > 1)
        };
        let is_courtesy = |clause: &&[Token]| {
            line.tokens.len() > 1 && matches!(clause, [only] if only.key == "please")
        };
        let mut ranked: Vec<_> = line
            .clauses()
            .filter(|clause| !is_courtesy(clause))
            .map(|clause| (rank(clause), clause))
            .collect();
        ranked.reverse();
        ranked.sort_by_key(|&(rank, _)| rank);
        loop {
            let best = ranked.pop().map_or(Vec::new(), |(_, clause)| echo::words(clause));
            let is_question =
                best.first().is_some_and(|word| among(&word.key, "what|who|why|how|where"));
            let reply = self.respond(best);
            // To answer only the "hello" of "hello, what of it all?" would be to dodge it.
            let least = if is_question { EXCLAMATION + 1 } else { 0 };
            if !is_stock(&reply.1) || ranked.last().is_none_or(|&((rank, _), _)| rank < Some(least))
            {
                return reply;
            }
        }
    }

    /// Her reply to coarse language.
    pub fn object(&mut self) -> String {
        self.reply_to_keyword(COARSE).0
    }

    fn reply_to_keyword(&mut self, keyword: &str) -> (String, Trace) {
        self.respond(vec![Word::new(keyword)])
    }

    fn respond(&mut self, clause: Vec<Word>) -> (String, Trace) {
        let response = self.0.respond(vec![clause], Some(echo::reads_well));
        if response.trace.origin == Origin::BuiltIn {
            return self.reply_to_keyword(UNECHOED);
        }
        let words: Vec<_> = response.words.iter().map(Word::shown).collect();
        (sentence(&words.join(" ")), response.trace)
    }
}

/// Whether her own script made nothing of the line.
pub(super) fn is_stock(trace: &Trace) -> bool {
    trace.origin == Origin::Memory
        || trace.steps.last().is_some_and(|step| STOCK.contains(&&*step.keyword.word))
}

/// The keyword for a line that is known by its whole shape.
fn whole_line(line: &TypedLine) -> Option<&'static str> {
    let is_foreign = |token: &Token| token.key.starts_with(|c| matches!(c, 'Ͱ'..='῿' | '぀'..='힣'));
    Some(match &*line.tokens {
        [] if line.has_question_mark => PUZZLED,
        [] => WORDLESS,
        [only] if only.is_place() && only.key.len() > 1 => PLACE,
        tokens if tokens.iter().all(is_foreign) => FOREIGN,
        tokens if is_made_of(tokens, FAREWELLS, &[COURTESIES]) && !line.has_question_mark => {
            FAREWELL
        }
        tokens
            if tokens.iter().all(|token| token.key.len() == 1 || is_mashed(&token.key))
                && tokens.iter().any(|token| is_mashed(&token.key)) =>
        {
            GIBBERISH
        }
        _ => return None,
    })
}

/// Whether a word is a run along the keyboard, or has more consonants together than English allows.
fn is_mashed(key: &str) -> bool {
    let mut consonants = key.split(|c: char| !c.is_ascii_alphabetic() || "aeiouy".contains(c));
    key.len() > 4 && consonants.any(|run| run.len() > 5 || run.len() == key.len())
        || ["asd", "sdf", "qwe", "jkl", "zxc", "hjk", "dfg", "fgh"]
            .iter()
            .any(|run| key.starts_with(run))
}

/// Closes up the marks that a script sets apart from a part's number.
pub(super) fn closed_up(words: &str) -> String {
    let mut text = String::new();
    for word in words.split(' ') {
        if !text.is_empty() && !matches!(word, "." | "," | "?" | "!" | ":") {
            text.push(' ');
        }
        text += word;
    }
    text
}

/// The same, with a capital for an opening echo.
fn sentence(words: &str) -> String {
    let mut text = closed_up(words);
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

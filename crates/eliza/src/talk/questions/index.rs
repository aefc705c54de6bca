//! The triggers of every topic and every game, read once, and the words that they know.

use std::sync::LazyLock;

use parlour_engine::game::Game;

use super::{
    lexicon::{CLASSES, NEUTRAL, OF_PLAY, OF_THE_GAME},
    triggers,
};
use crate::talk::{games, topic::Topic};

/// Words that together point to a topic.
pub struct Trigger {
    pub topic: Topic,
    pub points: i32,
    /// Whether it counts in a line that asks nothing.
    pub takes_statements: bool,
    /// The game whose trigger it is, if it is not every game's.
    pub game: Option<Game>,
    /// Phrases that must all be in the line.
    pub wanted: Vec<String>,
    /// Phrases that must not.
    pub barred: Vec<String>,
}

pub struct Index {
    /// Each topic, and the plainest question about it.
    pub topics: Vec<(Topic, &'static str)>,
    pub triggers: Vec<Trigger>,
    /// [`OF_THE_GAME`], with its classes spelt out.
    pub of_the_game: String,
    /// [`OF_PLAY`], likewise.
    pub of_play: String,
    /// Every whole word that a trigger has or that is neutral, sorted.
    pub words: Vec<String>,
    /// The starts of words that a trigger has.
    pub stems: Vec<String>,
}

pub static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let state =
        triggers::STATE.iter().map(|&(it, ask, triggers)| (Topic::State(it), ask, triggers));
    let rules = triggers::RULES.iter().map(|&(it, ask, triggers)| (Topic::Rule(it), ask, triggers));
    let controls =
        triggers::CONTROLS.iter().map(|&(it, ask, triggers)| (Topic::Control(it), ask, triggers));
    let (mut topics, mut triggers) = (Vec::new(), Vec::new());
    for (topic, question, written) in state.chain(rules).chain(controls) {
        topics.push((topic, question));
        triggers.extend(read(topic, None, written));
    }
    for &game in Game::ALL {
        let talk = games::talk(game);
        triggers.extend(
            talk.triggers().iter().flat_map(|&(topic, written)| read(topic, Some(game), written)),
        );
    }

    let phrases =
        triggers.iter().flat_map(|trigger| &trigger.wanted).map(String::as_str).chain([NEUTRAL]);
    let all = phrases.flat_map(|phrase| phrase.split([' ', '|', '?', '!']));
    let mut all: Vec<_> = all.filter(|word| word.starts_with(char::is_alphabetic)).collect();
    all.sort_unstable();
    all.dedup();
    let stems = all.iter().filter_map(|word| word.strip_suffix('-')).map(String::from).collect();
    let words = all.into_iter().filter(|word| !word.ends_with('-')).map(String::from).collect();
    Index {
        topics,
        triggers,
        of_the_game: spelt_out(OF_THE_GAME),
        of_play: spelt_out(OF_PLAY),
        words,
        stems,
    }
});

impl Index {
    /// Whether a trigger has this word, or it is neutral.
    pub fn knows(&self, key: &str) -> bool {
        self.words.binary_search_by(|word| word.as_str().cmp(key)).is_ok()
            || self.stems.iter().any(|stem| key.starts_with(stem))
            || key.contains(|c: char| c.is_ascii_digit() || !c.is_alphabetic())
    }

    pub fn question(&self, topic: Topic) -> &'static str {
        self.topics.iter().find(|&&(other, _)| other == topic).map_or("", |&(_, question)| question)
    }
}

fn read(topic: Topic, game: Option<Game>, written: &str) -> impl Iterator<Item = Trigger> {
    written.split(',').filter_map(|trigger| trigger.trim().split_once(' ')).map(
        move |(points, terms)| {
            let (barred, wanted): (Vec<_>, Vec<_>) =
                terms.split(" + ").partition(|term| term.starts_with('-'));
            Trigger {
                topic,
                points: points
                    .trim_end_matches('!')
                    .parse()
                    .expect("a trigger starts with its points"),
                takes_statements: points.ends_with('!'),
                game,
                wanted: wanted.into_iter().map(spelt_out).collect(),
                barred: barred.into_iter().map(|term| spelt_out(&term[1..])).collect(),
            }
        },
    )
}

/// `phrase` with the words of each class in place of its name.
fn spelt_out(phrase: &str) -> String {
    let mut spelt = String::new();
    for piece in phrase.split_inclusive(|c: char| !c.is_ascii_uppercase()) {
        let (name, mark) =
            piece.split_at(piece.trim_end_matches(|c: char| !c.is_ascii_uppercase()).len());
        if !name.is_empty() {
            let class = CLASSES.iter().find(|&&(class, _)| class == name);
            spelt += &spelt_out(class.expect("a trigger names only classes that exist").1);
        }
        spelt += mark;
    }
    spelt
}

//! Lines that mean something only after what has just been said or played: a "yes" to her warning
//! about help, and a bare "why?".

use parlour_engine::{
    game::{Notation, Setup},
    record::Record,
};

use super::{
    line::TypedLine,
    phrase::is_made_of,
    questions::{self, Candidate, Reading},
    situation::Situation,
    subject::Subject,
    token::Token,
    topic::{State, Topic},
};

/// These ask for the answer whatever she has said since the warning.
const INSISTING: &str = "tell me|us,tell anyway,say it,i ?still want to know,i want the answer";
/// These could be a reply to any line of hers.
const AGREEING: &str = "yes|yeah|yep|yup|sure,go on|ahead,go for it,do it,i dont mind|care,\
    that is fine|ok|okay";
const WHY: &str = "why ?is ?that|so|this,how so,what for,explain that";
/// What may stand beside any of them.
const FILLERS: &str =
    "please|anyway|just|ok|okay|then|now|so|and|well|oh|eliza|tho|though|huh|wait|hmm";

fn is_why(tokens: &[Token]) -> bool {
    is_made_of(tokens, WHY, &[FILLERS])
}

/// A game, as far as it had gone.
#[derive(PartialEq)]
struct Progress(Setup, Vec<Notation>);

impl Progress {
    fn of(record: &Record) -> Self {
        Self(*record.setup(), record.tree.played())
    }
}

/// A question that she has answered only with a warning.
struct Warning {
    topics: Vec<Candidate>,
    words: Vec<Token>,
    game: Progress,
    /// The game before, which tells this one from the next.
    previous: Option<Record>,
    /// Whether she has made no remark since.
    is_latest: bool,
}

/// What the next line may refer to.
#[derive(Default)]
pub(super) struct FollowUp {
    /// It lasts until her next reply.
    warning: Option<Warning>,
    /// The game when she last spoke.
    spoke_at: Option<Progress>,
}

impl FollowUp {
    /// The question that `line` stands for, if it is one of these lines.
    pub fn read(&self, line: &TypedLine, now: &Situation) -> Option<Reading> {
        if let Some(warning) = &self.warning
            && (is_made_of(&line.tokens, INSISTING, &[AGREEING, FILLERS])
                || warning.is_latest && is_made_of(&line.tokens, AGREEING, &[FILLERS]))
        {
            return Some(Reading::Recognised(warning.topics.clone(), warning.words.clone()));
        }
        if !is_why(&line.tokens) {
            return None;
        }
        let state = match &self.warning {
            _ if now.coaching.is_some() => State::Coaching,
            // The same "why?" again asks for the answer. After any other question it is about the warning.
            Some(warning) if is_why(&warning.words) => State::WhyMove,
            Some(warning) if warning.is_latest => State::Rating,
            _ if self.is_silent_since_her_move(now) => State::WhyMove,
            _ => return None,
        };
        Some(questions::implied(Topic::State(state), &line.tokens))
    }

    fn is_silent_since_her_move(&self, now: &Situation) -> bool {
        now.is_in_play()
            && now.moves().last().is_some_and(|made| {
                now.subject(made.seat) == Subject::Eliza && made.ply > now.record.tree.first_ply()
            })
            && self.spoke_at != Some(Progress::of(&now.record))
    }

    /// Whether her last reply was a warning about this topic, in this game.
    pub fn has_warned(&self, topic: Topic, now: &Situation) -> bool {
        let Progress(setup, moves) = Progress::of(&now.record);
        self.warning.as_ref().is_some_and(|warning| {
            warning.topics[0].topic == topic
                && warning.game.0 == setup
                && moves.starts_with(&warning.game.1)
                && warning.previous == now.previous
        })
    }

    pub fn warn(&mut self, topics: Vec<Candidate>, words: Vec<Token>, now: &Situation) {
        let (game, previous) = (Progress::of(&now.record), now.previous.clone());
        self.warning = Some(Warning { topics, words, game, previous, is_latest: true });
    }

    /// Takes note of a reply. Any but a warning ends the last warning.
    pub fn replied(&mut self, warns: bool, now: Option<&Situation>) {
        self.warning.take_if(|_| !warns);
        self.spoke_at = now.map(|now| Progress::of(&now.record));
    }

    pub fn remarked(&mut self, record: &Record) {
        if let Some(warning) = &mut self.warning {
            warning.is_latest = false;
        }
        self.spoke_at = Some(Progress::of(record));
    }
}

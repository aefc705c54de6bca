//! Eliza beside the board: her scripts, and game talk beside them.
//!
//! A line is tidied, then offered in turn to the plain answers about harm, the check on language,
//! the questions about the game, and her script. In another [`Voice`], only the first of these
//! comes before the script.
//!
//! ```
//! let mut eliza = parlour_eliza::talk::Companion::new(1);
//! let reply = eliza.reply("i like axolotls", None)?.expect("the line is not blank");
//! assert_eq!(reply.spoken(), ">> What do you like best about axolotls?");
//! # Ok::<(), parlour_eliza::talk::TooLong>(())
//! ```

mod answers;
mod care;
mod echo;
mod follow_up;
mod games;
mod language;
mod line;
mod phrase;
mod questions;
mod remarks;
mod respell;
mod situation;
mod subject;
#[cfg(test)]
mod tests;
mod token;
mod topic;
mod utterance;
mod voice;

use parlour_engine::record::Record;
use serde::{Deserialize, Serialize};

use self::{
    answers::Question,
    care::Care,
    follow_up::FollowUp,
    line::TypedLine,
    questions::Reading,
    remarks::{Occasion, Remarks},
    voice::OwnVoice,
};
pub use self::{
    questions::{Candidate, ENOUGH},
    situation::{Happening, LevelScore, Mode, Situation},
    topic::{Control, Rule, State, Topic},
    utterance::{PREFIX, Reason, TELL_ME, Utterance},
};
use crate::interpreter::{Conversation, Script, ScriptError, trace::Origin};
pub use crate::interpreter::{LONGEST_LINE, TooLong};

/// The script of [`Voice::Classic`].
pub const CLASSIC_SCRIPT: &str = include_str!("scripts/classic.script");

/// A small script to start from.
pub const EXAMPLE_SCRIPT: &str = include_str!("scripts/example.script");

/// The script that she speaks from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// Her own, with talk about the game.
    #[default]
    Parlour,
    /// A therapist in the manner of 1966, on the bare algorithm.
    Classic,
    /// The one with this text, on the bare algorithm.
    Custom(String),
}

/// Eliza, for one visit. She keeps what she is told in memory only.
pub struct Companion {
    own: OwnVoice,
    /// The script that speaks in place of her own, if one does.
    bare: Option<Conversation>,
    care: Care,
    remarks: Remarks,
    follow_up: FollowUp,
    /// Questions about the game so far, by which the wording of their answers varies.
    questions: usize,
}

impl Companion {
    /// The seed decides her remarks. Her replies depend on the conversation alone.
    pub fn new(seed: u64) -> Self {
        Self {
            own: OwnVoice::new(),
            bare: None,
            care: Care::default(),
            remarks: Remarks::new(seed),
            follow_up: FollowUp::default(),
            questions: 0,
        }
    }

    /// Changes her voice. A grave subject still stands.
    ///
    /// # Errors
    /// If the script has faults, which changes nothing.
    pub fn set_voice(&mut self, voice: &Voice) -> Result<(), Vec<ScriptError>> {
        self.bare = match voice {
            Voice::Parlour => None,
            Voice::Classic => Some(Conversation::new(Script::check(CLASSIC_SCRIPT)?)),
            Voice::Custom(text) => Some(Conversation::new(Script::check(text)?)),
        };
        self.follow_up = FollowUp::default();
        Ok(())
    }

    /// Her opening line.
    pub fn greeting(&self) -> Utterance {
        let text = self.bare.as_ref().map_or(self.own.greeting(), Conversation::greeting);
        Utterance::new(text, Reason::Greeting)
    }

    /// Her reply, or `None` to a blank line. Without a situation she says that there is no board.
    ///
    /// # Errors
    /// If the line has more than [`LONGEST_LINE`] characters, which changes nothing.
    pub fn reply(
        &mut self,
        typed: &str,
        situation: Option<&Situation>,
    ) -> Result<Option<Utterance>, TooLong> {
        TooLong::check(typed)?;
        let Some(line) = TypedLine::read(typed) else { return Ok(None) };
        let reply = self.reply_to(typed, &line, situation)?;
        self.follow_up.replied(reply.warns, situation);
        Ok(Some(reply))
    }

    fn reply_to(
        &mut self,
        typed: &str,
        line: &TypedLine,
        situation: Option<&Situation>,
    ) -> Result<Utterance, TooLong> {
        if let Some(plain) = self.care.answer(line) {
            return Ok(plain);
        }
        let (reply, is_stock) = match &mut self.bare {
            Some(conversation) => {
                let (text, trace) = conversation.traced_reply(typed)?;
                let is_stock = trace.origin != Origin::Keyword;
                (Utterance::new(voice::closed_up(&text), Reason::Script(trace)), is_stock)
            }
            None => {
                let reply = self.own_reply(line, situation);
                let is_stock = matches!(&reply.reason, Reason::Script(trace) if voice::is_stock(trace) || trace.origin == Origin::None);
                (reply, is_stock)
            }
        };
        Ok(self.care.afterwards().filter(|_| is_stock).unwrap_or(reply))
    }

    /// What she says about something that has just happened in a game in play, which is often nothing.
    pub fn remark(&mut self, happening: Happening, record: &Record) -> Option<Utterance> {
        if self.bare.is_some() {
            return None;
        }
        let occasion = Occasion::of(happening, record)?;
        if self.care.hushes_remark() {
            return None;
        }
        let text = self.remarks.on(occasion)?;
        self.follow_up.remarked(record);
        Some(Utterance::new(text, Reason::Remark))
    }

    fn own_reply(&mut self, line: &TypedLine, situation: Option<&Situation>) -> Utterance {
        if language::is_coarse(line) {
            return Utterance::new(self.own.object(), Reason::Coarse);
        }
        let reading = situation
            .and_then(|now| self.follow_up.read(line, now))
            .or_else(|| questions::read(line, situation.map(|now| now.record.game())));
        let Some(reading) = reading else {
            let (text, trace) = self.own.reply(line);
            return Utterance::new(text, Reason::Script(trace));
        };
        let asked = self.questions;
        self.questions += 1;
        match (reading, situation) {
            (Reading::Recognised(topics, words), Some(now)) => {
                let topic = topics[0].topic;
                let answer = answers::answer(topic, &Question { words: &words, now, asked });
                let reason = Reason::Topic(topics.clone());
                if answer.needs_warning
                    && now.would_be_marked()
                    && !self.follow_up.has_warned(topic, now)
                {
                    self.follow_up.warn(topics, words, now);
                    return Utterance {
                        warns: true,
                        ..Utterance::new(answers::warning(now), reason)
                    };
                }
                Utterance { is_help: answer.is_help, ..Utterance::new(answer.text, reason) }
            }
            (Reading::Recognised(topics, words), None) => Utterance::new(
                answers::without_board(topics[0].topic, &words, asked),
                Reason::Topic(topics),
            ),
            (Reading::Unrecognised(nearest), Some(_)) => {
                Utterance::new(answers::unrecognised(&nearest), Reason::Unrecognised(nearest))
            }
            (Reading::Unrecognised(_), None) => {
                Utterance::new(answers::no_board(asked), Reason::Unrecognised(Vec::new()))
            }
        }
    }
}

//! Eliza at the table: her scripts, and game talk beside them.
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
mod games;
mod language;
mod line;
mod phrase;
mod questions;
mod remarks;
mod reply;
mod respell;
mod situation;
mod subject;
#[cfg(test)]
mod tests;
mod voice;

use self::{
    answers::{Answer, Question},
    care::Care,
    line::Line,
    questions::Reading,
    remarks::{Occasion, Remarks},
    voice::OwnVoice,
};
pub use self::{
    questions::{Candidate, Control, ENOUGH, Rule, State, Topic},
    reply::{PREFIX, Reason, Reply},
    situation::{Happening, LevelScore, Mode, Situation},
};
use crate::interpreter::{Conversation, Script, trace::Origin};
pub use crate::interpreter::{LONGEST_LINE, TooLong};

/// The script of [`Voice::Classic`].
pub const CLASSIC_SCRIPT: &str = include_str!("scripts/classic.script");

/// The script that she speaks from.
pub enum Voice {
    /// Her own, with talk about the game.
    Parlour,
    /// A therapist in the manner of 1966, on the bare algorithm.
    Classic,
    /// Someone else's, on the bare algorithm.
    Custom(Script),
}

/// Eliza, for one visit. She keeps what she is told in memory only.
pub struct Companion {
    own: OwnVoice,
    /// The script that speaks in place of her own, if one does.
    bare: Option<Conversation>,
    care: Care,
    remarks: Remarks,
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
            questions: 0,
        }
    }

    /// Changes her voice. A grave subject still stands.
    pub fn set_voice(&mut self, voice: Voice) {
        self.bare = match voice {
            Voice::Parlour => None,
            Voice::Classic => {
                Some(Script::parse(CLASSIC_SCRIPT).expect("the classic script loads"))
            }
            Voice::Custom(script) => Some(script),
        }
        .map(Conversation::new);
    }

    /// Her opening line.
    pub fn greeting(&self) -> Reply {
        let text = self.bare.as_ref().map_or(self.own.greeting(), Conversation::greeting);
        Reply::new(text, Reason::Greeting)
    }

    /// Her reply, or `None` to a blank line. Without a situation she says that there is no board.
    ///
    /// # Errors
    /// If the line has more than [`LONGEST_LINE`] characters, which changes nothing.
    pub fn reply(
        &mut self,
        typed: &str,
        situation: Option<&Situation>,
    ) -> Result<Option<Reply>, TooLong> {
        TooLong::check(typed)?;
        let Some(line) = Line::read(typed) else { return Ok(None) };
        if let Some(plain) = self.care.answer(&line) {
            return Ok(Some(plain));
        }
        let (reply, is_stock) = match &mut self.bare {
            Some(conversation) => {
                let (text, trace) = conversation.traced_reply(typed)?;
                let is_stock = trace.origin != Origin::Keyword;
                (Reply::new(voice::closed_up(&text), Reason::Script(trace)), is_stock)
            }
            None => {
                let reply = self.own_reply(&line, situation);
                let is_stock = matches!(&reply.reason, Reason::Script(trace) if voice::is_stock(trace) || trace.origin == Origin::None);
                (reply, is_stock)
            }
        };
        Ok(Some(self.care.afterwards().filter(|_| is_stock).unwrap_or(reply)))
    }

    /// What she says about something that has just happened, which is often nothing.
    pub fn remark(&mut self, happening: Happening, situation: &Situation) -> Option<Reply> {
        if !situation.is_in_play() || self.bare.is_some() {
            return None;
        }
        let occasion = Occasion::of(happening, &situation.record)?;
        if self.care.hushes_remark() {
            return None;
        }
        self.remarks.on(occasion).map(|text| Reply::new(text, Reason::Remark))
    }

    fn own_reply(&mut self, line: &Line, situation: Option<&Situation>) -> Reply {
        if language::is_coarse(line) {
            return Reply::new(self.own.object(), Reason::Coarse);
        }
        let Some(reading) = questions::read(line, situation.map(|now| now.record.game())) else {
            let (text, trace) = self.own.reply(line);
            return Reply::new(text, Reason::Script(trace));
        };
        let asked = self.questions;
        self.questions += 1;
        let (Answer { text, is_help }, reason) = match (reading, situation) {
            (Reading::Placed(topics, words), Some(now)) => (
                answers::answer(topics[0].topic, &Question { words: &words, now, asked }),
                Reason::Topic(topics),
            ),
            (Reading::Placed(topics, _), None) => {
                (answers::no_board(asked).into(), Reason::Topic(topics))
            }
            (Reading::Unplaced(nearest), Some(_)) => {
                (answers::unplaced(&nearest).into(), Reason::Unplaced(nearest))
            }
            (Reading::Unplaced(_), None) => {
                (answers::no_board(asked).into(), Reason::Unplaced(Vec::new()))
            }
        };
        Reply { text, reason, is_help }
    }
}

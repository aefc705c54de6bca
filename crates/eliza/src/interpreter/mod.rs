//! Joseph Weizenbaum's script interpreter of 1966. It knows no game.
//!
//! ```
//! use parlour_eliza::interpreter::{Conversation, Script};
//!
//! let script = Script::parse("(WELCOME) (MY = YOUR ((0 YOUR 0) (WHERE IS YOUR 3)))")?;
//! let mut eliza = Conversation::new(script);
//! assert_eq!(eliza.greeting(), "WELCOME");
//! assert_eq!(eliza.reply("Oh, I lost my hat!")?, "WHERE IS YOUR HAT");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod conversation;
mod error;
mod hash;
mod input;
mod lists;
mod load;
mod numbers;
mod pattern;
mod script;
#[cfg(test)]
mod tests;
pub mod trace;

pub use conversation::Conversation;
pub use error::ScriptError;
pub use input::{LONGEST_LINE, TooLong};
pub(crate) use input::{Mark, Word};
pub use load::LARGEST_SCRIPT;
pub use script::Script;

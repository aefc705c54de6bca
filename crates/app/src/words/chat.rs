//! The chat pane and its dialogs. What Eliza herself says is in her own crate.

use crate::{chat::VoiceKind, settings::Voice};

pub const NOT_LOADED: &str = "Eliza will answer as soon as she has loaded.";
pub const SCRIPT_NOT_TAKEN: &str =
    "Your script has faults, so she keeps to its last sound version.";

pub const fn voice(kind: VoiceKind) -> &'static str {
    match kind {
        VoiceKind::BuiltIn(Voice::Parlour) => "Her own",
        VoiceKind::BuiltIn(Voice::Classic) => "Classic therapist",
        VoiceKind::Custom => "My script",
    }
}

pub const fn about(kind: VoiceKind) -> &'static str {
    match kind {
        VoiceKind::BuiltIn(Voice::Parlour) => "She chats, and answers questions about the game.",
        VoiceKind::BuiltIn(Voice::Classic) => {
            "In the manner of 1966: she hands your words back, and knows nothing of the game."
        }
        VoiceKind::Custom => "She follows the script in this editor.",
    }
}

/// The lines that are offered after her greeting.
pub const fn openers(kind: VoiceKind) -> &'static [&'static str] {
    match kind {
        VoiceKind::BuiltIn(Voice::Parlour) => {
            &["How do I win?", "Any tips?", "Who is winning?", "Who are you?"]
        }
        VoiceKind::BuiltIn(Voice::Classic) => {
            &["I am worried about my exams", "My sister always wins", "I can't sleep"]
        }
        VoiceKind::Custom => &[],
    }
}

/// The dialog of her voice and script.
pub mod editor {
    use parlour_engine::text::quoted;

    pub const TITLE: &str = "Eliza’s voice";
    pub const VOICE: &str = "Voice";
    pub const SCRIPT: &str = "Script";
    pub const OPEN: &str = "Open script…";
    pub const SAVE: &str = "Save script";
    pub const EXAMPLE: &str = "Small example";
    pub const CLASSIC: &str = "Classic script";
    pub const PUT_BACK: &str = "Put my text back";
    pub const LINE: &str = "Line to try";
    pub const LINE_PROMPT: &str = "Say something to the script";
    pub const TRY: &str = "Try it";
    pub const REASON: &str = "Why she said it";
    pub const NO_TRIAL: &str =
        "Her reply appears here, with the keyword, the pattern and the template that made it.";
    pub const MEND_FIRST: &str = "Mend the script’s faults first.";

    /// What stands above the list of a script's faults.
    pub fn faults(count: usize) -> String {
        match count {
            0 => "No faults.".into(),
            1 => "1 fault:".into(),
            _ => format!("{count} faults:"),
        }
    }

    pub fn opened(name: &str) -> String {
        format!("Opened {}.", quoted(name))
    }

    /// `why` is a sentence.
    pub fn not_opened(name: &str, why: &str) -> String {
        format!("{} was not opened: {why}", quoted(name))
    }

    pub fn too_large(name: &str) -> String {
        format!("{} was not opened: the script is too large: the limit is 1 MB.", quoted(name))
    }
}

/// The reasons for her replies.
pub mod why {
    use parlour_eliza::{interpreter::trace::Keyword, talk::ENOUGH};

    pub const TITLE: &str = "Why did she say that?";
    pub const REASON: &str = "Her reason";
    pub const EARLIER: &str = "Earlier reply";
    pub const LATER: &str = "Later reply";

    pub const GREETING: &str = "It is the opening line of her script.";
    pub const REMARK: &str = "Something happened in the game. She has a few lines for each kind \
        of happening, and now and then she says the next of them.";
    pub const HARM: &str = "The line has words that can mean harm. She looks for those before \
        anything else, and gives a fixed, plain answer. She can be mistaken.";
    pub const AFTER_HARM: &str = "An earlier line had words that can mean harm, so for now she \
        keeps to a plain answer where her script has nothing to offer.";
    pub const COARSE: &str = "The line has a word from her list of coarse ones, so she neither \
        repeats it nor remembers it.";
    pub const UNRECOGNISED: &str = "It is a question with a word from the game in it, but no topic \
        scored enough points. She offered those that share most words with it.";
    pub const TOPIC_COLUMNS: [&str; 3] = ["Topic", "Words", "Points"];

    pub const MEMORY: &str = "The line has no keyword, and it was time for a memory. She made \
        this one from an earlier line.";
    pub const CLAUSE: &str = "The clause, as she would hand it back:";
    pub const KEYWORDS: &str = "Its keywords, first to last:";
    pub const NO_KEYWORD: &str = "It has no keyword.";
    pub const BUILT_IN: &str = "The script gave no reply, so she used one of four built-in lines.";
    pub const NO_MATCH: &str = "None of its patterns matched.";
    pub const PART_COLUMNS: [&str; 3] = ["Part", "Pattern", "Matched"];
    pub const ANY_WORDS: &str = "0 (any words)";
    pub const NOTHING: &str = "nothing";
    pub const TEMPLATE: &str = "Template:";
    pub const NEW_KEY: &str = "It passes the line on to the next keyword.";
    /// What stands before a keyword.
    pub const LINK: &str = "It goes on to";
    /// What stands before a template, and then before a keyword.
    pub const REWRITE_AND_LINK: [&str; 2] = ["It rewrites the line as", "and goes on to"];

    pub fn topic() -> String {
        format!(
            "She took it for a question about the game. Each topic scores points for words that \
             point to it, and needs {ENOUGH}. She answered the best from the state of the game."
        )
    }

    pub fn ranks(keywords: &[Keyword]) -> String {
        let ranked = keywords.iter().map(|Keyword { word, rank }| format!("{word}, rank {rank}"));
        ranked.collect::<Vec<_>>().join("; ")
    }

    /// The heading of a step, with the line of the script that its pattern is on.
    pub fn keyword(Keyword { word, rank }: &Keyword, line: Option<usize>) -> String {
        match line {
            Some(line) => format!("Keyword {word}, rank {rank} (line {line})"),
            None => format!("Keyword {word}, rank {rank}"),
        }
    }

    pub fn omitted(steps: usize) -> String {
        match steps {
            1 => "The links go on for 1 more step, which is not shown.".into(),
            _ => format!("The links go on for {steps} more steps, which are not shown."),
        }
    }
}

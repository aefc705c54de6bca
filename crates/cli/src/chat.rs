//! `parlour chat`: Eliza on standard input and output, one line out for each line in.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use parlour_eliza::{
    interpreter::{Conversation, LARGEST_SCRIPT, LONGEST_LINE, Script},
    talk::{Companion, PREFIX, Voice},
};
use parlour_records::text;

use crate::{exit::Exit, pipe};

/// The page sends no blank line, but here one must be answered to keep a script in step.
const TO_SILENCE: &str = "Take your time.";

/// Of a very long line only so many bytes are kept, which are still too many to be answered.
const KEPT: usize = 4 * (LONGEST_LINE + 2);

#[derive(clap::Args)]
pub struct Args {
    /// Run this script, in the format of 1966, in place of her own
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The voice that she speaks in
    #[arg(long, value_enum, ignore_case = true, default_value_t, conflicts_with = "script")]
    voice: VoiceName,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum VoiceName {
    /// Her own
    #[default]
    Parlour,
    /// A therapist in the manner of 1966
    Classic,
}

pub fn run(args: Args) -> Exit {
    if let Some(path) = args.script {
        let script = load(&path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        let mut eliza = Conversation::new(script);
        converse(eliza.greeting().to_owned(), |line| {
            eliza.reply(line).unwrap_or_else(|refusal| refusal.to_string())
        })
    } else {
        let mut eliza = Companion::new(0);
        if matches!(args.voice, VoiceName::Classic) {
            eliza.set_voice(&Voice::Classic).expect("the classic script loads");
        }
        converse(eliza.greeting().spoken(), |line| match eliza.reply(line, None) {
            Ok(Some(reply)) => reply.spoken(),
            Ok(None) => format!("{PREFIX}{TO_SILENCE}"),
            Err(refusal) => format!("{PREFIX}{refusal}"),
        })
    }
}

fn load(path: &Path) -> Result<Script, Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to have a file refused.
    File::open(path)?.take(LARGEST_SCRIPT as u64 + 1).read_to_end(&mut bytes)?;
    Script::check_size(bytes.len())?;
    Ok(Script::parse(&text::decode(&bytes)?)?)
}

fn converse(greeting: String, mut reply: impl FnMut(&str) -> String) -> Exit {
    // Standard output is flushed at each line's end, so a reader on a pipe never waits.
    let mut output = io::stdout().lock();
    writeln!(output, "{greeting}")?;
    for line in pipe::lines(io::stdin().lock(), KEPT)? {
        match line?.text {
            Ok(text) => writeln!(output, "{}", reply(&text))?,
            Err(why) => writeln!(output, "{why}")?,
        }
    }
    Ok(ExitCode::SUCCESS)
}

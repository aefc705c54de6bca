//! Goes through the games of a record file, for a command that prints something of each.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
    process::ExitCode,
};

use parlour_records::{FileGame, Reader};

use crate::{exit::Exit, input};

/// Gives `print` standard output and each good game. A bad one is named on standard error, and
/// makes the exit status 1.
pub fn print_each(
    file: &Path,
    mut print: impl FnMut(&mut dyn Write, FileGame) -> io::Result<()>,
) -> Exit {
    let games = input::read(file).and_then(|bytes| Ok(Reader::new(bytes)?));
    let games = games.map_err(|error| format!("{}: {error}", file.display()))?;
    let (mut out, mut errors) = (BufWriter::new(io::stdout().lock()), io::stderr().lock());
    let mut exit = ExitCode::SUCCESS;
    for game in games {
        match game {
            Ok(game) => print(&mut out, game)?,
            Err(bad) => {
                // On a terminal, the error then stands between its neighbours.
                out.flush()?;
                // Losing standard error is no reason to lose the other games.
                let _ = errors.write_all(format!("{bad}\n").as_bytes());
                exit = ExitCode::FAILURE;
            }
        }
    }
    out.flush()?;
    Ok(exit)
}

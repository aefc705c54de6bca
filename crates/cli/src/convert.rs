//! `parlour convert`: writes the games of a record file as the page saves them.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use parlour_records::{
    Format,
    pente::{Caveat, is_pente},
    round::{self, Round},
};

use crate::{exit::Exit, games};

#[derive(clap::Args)]
pub struct Args {
    /// Games in any format that `replay` reads; - reads standard input
    file: PathBuf,
    /// The format to write to standard output
    #[arg(long, value_enum, ignore_case = true)]
    to: Target,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// pente.org's, with variations and comments as in chess
    Pgn,
    /// The Smart Game Format
    Sgf,
}

pub fn run(Args { file, to }: Args) -> Exit {
    let format = match to {
        Target::Pgn => Format::Pgn,
        Target::Sgf => Format::Sgf,
    };
    let (mut caveats, mut count) = (Vec::new(), 0);
    let exit = games::print_each(&file, |out, game| {
        count += usize::from(is_pente(game.record.game()));
        let several = (count > 1).then_some(Caveat::SeveralGames);
        for caveat in Caveat::of(&game.summary()).into_iter().chain(several) {
            if format == Format::Pgn && !caveats.contains(&caveat) {
                caveats.push(caveat);
            }
        }
        out.write_all(round::write(&Round::of_file(0, game.record), format).as_bytes())
    })?;
    for caveat in caveats {
        let _ = writeln!(io::stderr(), "note: {caveat}.");
    }
    Ok(exit)
}

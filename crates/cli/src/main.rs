//! The `parlour` command.
//!
//! Each subcommand is a module with an `Args` and a `run`. It writes with `writeln!` and `?`, so
//! that a reader who closes the pipe ends the command quietly.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

mod bench;
mod chat;
mod convert;
mod exit;
mod games;
mod input;
mod ladder;
mod matches;
mod pipe;
mod proof;
mod puzzles;
mod replay;
mod rules;
mod train;
mod ugi;

/// Parlour's engines on the command line.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Subcommands,
}

#[derive(Subcommand)]
enum Subcommands {
    /// Speak the Universal Game Interface on standard input and output
    Engine(ugi::Args),
    /// Play two UGI engines against each other
    Match(Box<matches::Args>),
    /// Play the ladder's rungs against each other, and write their ratings
    Ladder(ladder::Args),
    /// Measure the searches on fixed workloads
    Bench(bench::Args),
    /// Talk with Eliza: one reply line for each input line
    Chat(chat::Args),
    /// Replay a file of Pente records, and print a JSON line for each game
    Replay(replay::Args),
    /// Write a file's games as PGN or SGF, as the page saves them
    Convert(convert::Args),
    /// Print a JSON line for each of a game's puzzles; or check them, or make them
    Puzzles(puzzles::Args),
    /// Extend the proof that the first player wins at Pente; or check it
    Proof(proof::Args),
    /// Train Pentet's Master on games against itself
    Train(train::Args),
}

fn main() -> ExitCode {
    let exit = match Cli::parse().command {
        Subcommands::Engine(args) => ugi::run(args),
        Subcommands::Match(args) => matches::run(*args),
        Subcommands::Ladder(args) => ladder::run(args),
        Subcommands::Bench(args) => bench::run(args),
        Subcommands::Chat(args) => chat::run(args),
        Subcommands::Replay(args) => replay::run(args),
        Subcommands::Convert(args) => convert::run(args),
        Subcommands::Puzzles(args) => puzzles::run(args),
        Subcommands::Proof(args) => proof::run(args),
        Subcommands::Train(args) => train::run(args),
    };
    exit.unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // With standard error closed too, the exit status is all that is left to say it.
        let _ = writeln!(io::stderr(), "error: {error}");
        ExitCode::FAILURE
    })
}

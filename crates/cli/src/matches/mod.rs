//! `parlour match`: two UGI engines play pairs of games with sides swapped.

mod args;
mod engine;
mod files;
mod referee;
mod results;
mod sprt;

use std::{
    error::Error,
    fs::File,
    io::{self, Write},
    ops::ControlFlow,
    process::ExitCode,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use clap::error::ErrorKind;

use crate::{exit::Exit, rules};
pub use args::Args;
pub use files::read_pente_openings;
use referee::{FinishedGame, Referee, Schedule, Termination};
use results::MatchResults;

/// Games in a match that has no file of openings.
const USUAL_GAMES: usize = 100;
/// Games after which a sequential test is left undecided.
const LONGEST_TEST: usize = 20_000;

/// Plays the match. Progress goes to standard error, and the result to standard output.
pub fn run(args: Args) -> Exit {
    let schedule = schedule(&args)?;
    let in_records =
        |error| format!("{}: {error}", args.records.clone().unwrap_or_default().display());
    let open = |path| File::options().create(true).append(true).open(path).map_err(in_records);
    let mut records = args.records.as_ref().map(open).transpose()?;
    let mut results =
        MatchResults::new(schedule.configs.each_ref().map(|config| config.name.clone()));

    let finished = play(&schedule, args.concurrency.into(), |played| {
        results.add(&played);
        if !args.quiet || matches!(played.termination, Termination::Forfeit(_)) {
            let (done, standing) = (results.games(), results.standing());
            let (number, headline) = (played.index + 1, schedule.headline(&played));
            let line = format!("{done}/{} {standing}  game {number}: {headline}\n", schedule.games);
            // The match is worth finishing even if nobody reads its progress.
            let _ = io::stderr().write_all(line.as_bytes());
        }
        let save = |file: &mut File| file.write_all(files::record(&schedule, &played).as_bytes());
        records.as_mut().map_or(Ok(()), save).map_err(in_records)?;
        let is_decided = args.sprt.is_some_and(|test| test.after(results.pairs()).is_decided());
        Ok(if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    });
    let test = args.sprt.map(|test| test.after(results.pairs()));
    // The games that were played count, even if the match could not go on.
    if results.games() > 0 {
        write!(io::stdout(), "{results}")?;
        if let Some(test) = &test {
            writeln!(io::stdout(), "SPRT     {test}")?;
        }
    }
    finished?;
    let has_failed = results.has_forfeits() || test.is_some_and(|test| !test.has_passed());
    Ok(if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn schedule(args: &Args) -> Result<Schedule, String> {
    let setup = args.rules.setup(args.game);
    if let Err(cause) = rules::check(&setup) {
        clap::Error::raw(ErrorKind::InvalidValue, cause + "\n").exit();
    }
    let (games, openings) = match &args.openings {
        Some(path) => files::read_openings(path, setup).map(|all| (2 * all.len(), all))?,
        None => (USUAL_GAMES, vec![setup.placed_moves()]),
    };
    Ok(Schedule {
        setup,
        configs: args.configs()?,
        openings,
        games: args.games.unwrap_or(if args.sprt.is_some() { LONGEST_TEST } else { games }),
        seed: args.seed,
        max_moves: args.max_moves.into(),
    })
}

/// Hands each game to `note` as it ends. After an error or a break no new game begins.
fn play(
    schedule: &Schedule,
    concurrency: usize,
    mut note: impl FnMut(FinishedGame) -> Result<ControlFlow<()>, Box<dyn Error>>,
) -> Result<(), Box<dyn Error>> {
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::sync_channel(0);
    thread::scope(|scope| {
        for _ in 0..concurrency {
            let (sender, next) = (sender.clone(), &next);
            scope.spawn(move || {
                let mut referee = Referee::new(schedule);
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                    .take_while(|&index| index < schedule.games)
                    .try_for_each(|index| sender.send(referee.play(index)).ok())
            });
        }
        drop(sender);
        for result in results {
            if note(result?)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}

//! `parlour engine`: the Universal Game Interface, for any of the games.
//!
//! One thread searches and answers. It hears `stop` and `isready` as the worker does in a browser:
//! the search pauses whenever a line has come.

mod answers;
mod command;
mod inbox;
mod limits;
pub mod lines;
mod options;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::mpsc::Receiver,
    time::Instant,
};

use parlour_engine::game::{Goal, Level, Pace, Position, Step, Task, Thinker, quoted};

use crate::{exit::Exit, rules::play_all};
use answers::{answer, inform, perft};
use command::UgiCommand;
use inbox::Inbox;
use limits::GoLimits;
use options::UgiOptions;

/// Everything is set through the protocol.
#[derive(clap::Args)]
pub struct Args {}

/// Serves standard input until `quit` or its end.
pub fn run(_: Args) -> Exit {
    UgiEngine::new(lines::spawn(io::stdin()), io::stdout().lock()).serve()?;
    Ok(ExitCode::SUCCESS)
}

struct UgiEngine<W> {
    inbox: Inbox,
    /// Flushed at the end of each line.
    out: W,
    options: UgiOptions,
    position: Box<dyn Position>,
    thinker: Box<dyn Thinker>,
    /// The level whose tables the thinker has made.
    prepared: Option<Level>,
}

impl<W: Write> UgiEngine<W> {
    fn new(lines: Receiver<lines::ReceivedLine>, out: W) -> Self {
        let options = UgiOptions::default();
        let (position, thinker) = (options.setup().start(), parlour_players::thinker(options.game));
        Self { inbox: Inbox::new(lines), out, options, position, thinker, prepared: None }
    }

    fn serve(&mut self) -> io::Result<()> {
        loop {
            let command = self.inbox.next().unwrap_or(UgiCommand::Quit);
            if !matches!(command, UgiCommand::SetOption { .. })
                && let Err(cause) = self.options.check()
            {
                self.complain(&cause)?;
            }
            match command {
                UgiCommand::Quit => return Ok(()),
                _ => self.obey(command)?,
            }
        }
    }

    fn obey(&mut self, command: UgiCommand) -> io::Result<()> {
        match command {
            UgiCommand::Ugi => {
                writeln!(self.out, "id name Parlour {}", env!("CARGO_PKG_VERSION"))?;
                writeln!(self.out, "id author The Parlour project")?;
                writeln!(self.out, "{}\nugiok", UgiOptions::declarations().join("\n"))?;
            }
            UgiCommand::IsReady => {
                self.prepare();
                writeln!(self.out, "readyok")?;
            }
            UgiCommand::NewGame => self.new_game(),
            UgiCommand::SetOption { name, value } => {
                let before = self.options.setup();
                match self.options.set(&name, &value) {
                    Ok(()) if self.options.setup() != before => self.new_game(),
                    Ok(()) => {}
                    Err(cause) => self.complain(&cause)?,
                }
            }
            UgiCommand::Position(moves) => {
                let mut position = self.options.setup().start();
                match play_all(position.as_mut(), moves.iter().map(String::as_str)) {
                    Ok(_) => self.position = position,
                    Err(cause) => self.complain(&cause)?,
                }
            }
            UgiCommand::Go(limits) => self.go(&limits)?,
            UgiCommand::Perft(depth) => match perft(self.position.as_ref(), depth, &mut self.inbox)
            {
                Some(count) => writeln!(self.out, "nodes {count}")?,
                None => writeln!(self.out, "info string perft was stopped")?,
            },
            UgiCommand::Query(question) => {
                let response = format!("response {}", answer(&question, self.position.as_ref()));
                writeln!(self.out, "{}", response.trim_end())?;
            }
            UgiCommand::Stop | UgiCommand::Quit => {}
            UgiCommand::Bad(cause) => self.complain(&cause)?,
        }
        Ok(())
    }

    fn complain(&mut self, cause: &str) -> io::Result<()> {
        writeln!(self.out, "info string error: {cause}")
    }

    /// The thinker is replaced too, so that no game depends on the tables of an earlier one.
    fn new_game(&mut self) {
        self.position = self.options.setup().start();
        self.thinker = parlour_players::thinker(self.options.game);
        self.prepared = None;
        self.options.end_game();
    }

    /// Has the thinker make its tables now, while no clock is running.
    fn prepare(&mut self) {
        let level = self.options.level();
        if self.prepared.replace(level) != Some(level) {
            self.thinker.start(&*self.options.setup().start(), Task::new(Goal::Play(level), 0));
        }
    }

    fn go(&mut self, limits: &GoLimits) -> io::Result<()> {
        if let Some(word) = &limits.ignored {
            writeln!(
                self.out,
                "info string {} is not a limit of go, and is ignored",
                quoted(word)
            )?;
        }
        if self.position.outcome().is_some() {
            self.complain("the game is over")?;
            // Whoever sent `go` is waiting for this line.
            return writeln!(self.out, "bestmove none");
        }
        let (started, endless) = (Instant::now(), limits.infinite);
        let time = limits.time(self.position.to_move());
        let is_late = || time.is_some_and(|time| started.elapsed() >= time);
        let level = *self.prepared.insert(self.options.level());
        let task = Task::new(Goal::Play(level), self.options.take_seed());
        let threads = self.options.threads;
        let millis = time.map(|time| time.as_millis().try_into().unwrap_or(u32::MAX));
        let task = Task { nodes: limits.nodes, depth: limits.depth, millis, threads, ..task };
        self.thinker.start(self.position.as_ref(), task);

        let mut step = Step::Paused;
        loop {
            if step == Step::Done {
                self.inbox.wait();
            } else {
                let inbox = &mut self.inbox;
                step = self.thinker.run(&mut || match is_late() || inbox.poll() {
                    true => Pace::Pause,
                    false => Pace::Go,
                });
                if step != Step::Paused {
                    inform(&mut self.out, &self.thinker.report(), started.elapsed())?;
                }
            }
            if (step == Step::Done && !endless) || is_late() {
                break;
            }
            while let Some(command) = self.inbox.take_urgent(endless) {
                self.obey(command)?;
            }
            if self.inbox.ends_search(endless) {
                break;
            }
        }
        let report = self.thinker.report();
        if step == Step::Paused {
            inform(&mut self.out, &report, started.elapsed())?;
        }
        writeln!(self.out, "bestmove {}", report.lines[0].moves[0])
    }
}

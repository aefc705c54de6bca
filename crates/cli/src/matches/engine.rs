//! The runner's end of the protocol: an engine as a child process.

use std::{
    io::Write,
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use parlour_engine::game::Setup;

use crate::{
    rules,
    ugi::lines::{self, ReceivedLine},
};

/// How long an engine has to exit by itself.
const GRACE: Duration = Duration::from_millis(500);

/// A limit on each move.
#[derive(Clone, Copy)]
pub enum MoveLimit {
    MoveTime(u32),
    Nodes(u64),
    Depth(u32),
}

impl MoveLimit {
    pub fn read(text: &str) -> Result<Self, &'static str> {
        let limit = match text.split_once('=') {
            Some(("movetime", number)) => number.parse().ok().map(Self::MoveTime),
            Some(("nodes", number)) => number.parse().ok().map(Self::Nodes),
            Some(("depth", number)) => number.parse().ok().map(Self::Depth),
            _ => None,
        };
        limit.ok_or("write movetime=MS, nodes=N or depth=N, with a whole number")
    }
}

/// How to start an engine, and how it is to play.
pub struct EngineConfig {
    pub name: String,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub options: Vec<(String, String)>,
    pub limits: Vec<MoveLimit>,
    pub timeout: Duration,
}

/// What an engine did wrong, worded to follow its name.
pub type EngineFault = String;

/// A running engine. Dropping it ends the process.
pub struct EngineProcess<'a> {
    config: &'a EngineConfig,
    child: Child,
    lines: Receiver<ReceivedLine>,
    /// The names of the options that it declared, in lower case.
    declared: Vec<String>,
}

impl<'a> EngineProcess<'a> {
    /// Starts the engine and sets its options.
    pub fn start(config: &'a EngineConfig, setup: &Setup) -> Result<Self, EngineFault> {
        let mut command = Command::new(&config.program);
        command.args(&config.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command
            .spawn()
            .map_err(|error| format!("could not start: {}: {error}", config.program.display()))?;
        let lines = lines::spawn(child.stdout.take().expect("it is piped"));
        let mut engine = Self { config, child, lines, declared: Vec::new() };
        engine.send("ugi");
        engine.expect("ugiok", Duration::ZERO)?;
        engine.offer("Game", setup.game.id);
        for (spec, choice) in setup.options.iter().filter(|(spec, _)| spec.is_rule) {
            engine.offer(&rules::name(spec), rules::spell(spec, choice));
        }
        for (name, value) in &config.options {
            engine.set(name, value);
        }
        engine.synchronise()?;
        Ok(engine)
    }

    pub fn new_game(&mut self, seed: u32) -> Result<(), EngineFault> {
        // An engine's own seed is set again, or its games would depend on how many it had played.
        let mut options = self.config.options.iter();
        let own = options.rfind(|(name, _)| name.eq_ignore_ascii_case("Seed"));
        self.offer("Seed", &own.map_or(seed.to_string(), |(_, value)| value.clone()));
        self.send("uginewgame");
        self.synchronise()
    }

    /// The engine's move after these, unchecked, and the time that it took.
    pub fn choose(&mut self, moves: &[String]) -> Result<(String, Duration), EngineFault> {
        let (mut go, mut allowed) = (String::from("go"), Duration::ZERO);
        for limit in &self.config.limits {
            go += &match *limit {
                MoveLimit::MoveTime(time) => {
                    allowed = Duration::from_millis(time.into());
                    format!(" movetime {time}")
                }
                MoveLimit::Nodes(nodes) => format!(" nodes {nodes}"),
                MoveLimit::Depth(depth) => format!(" depth {depth}"),
            };
        }
        match moves {
            [] => self.send("position startpos"),
            _ => self.send(&format!("position startpos moves {}", moves.join(" "))),
        }
        let started = Instant::now();
        self.send(&go);
        Ok((self.expect("bestmove", allowed)?, started.elapsed()))
    }

    /// Sets an option if the engine has it. One that lacks `Game` is taken to play the right game.
    fn offer(&mut self, name: &str, value: &str) {
        if self.declared.contains(&name.to_ascii_lowercase()) {
            self.set(name, value);
        }
    }

    fn set(&mut self, name: &str, value: &str) {
        self.send(&format!("setoption name {name} value {value}"));
    }

    fn synchronise(&mut self) -> Result<(), EngineFault> {
        self.send("isready");
        self.expect("readyok", Duration::ZERO).map(drop)
    }

    /// An engine that cannot be written to gives no answer either, and `expect` then says why.
    fn send(&mut self, line: &str) {
        if let Some(input) = &mut self.child.stdin {
            let _ = input.write_all(format!("{line}\n").as_bytes());
        }
    }

    /// Reads up to the line that starts with `keyword`, and returns that line's next word.
    fn expect(&mut self, keyword: &str, allowed: Duration) -> Result<String, EngineFault> {
        let (started, patience) = (Instant::now(), allowed + self.config.timeout);
        while let Some(left) = patience.checked_sub(started.elapsed()) {
            let line = match self.lines.recv_timeout(left) {
                Ok(line) => line.unwrap_or_default(),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    let how = self.finish().unwrap_or_else(|| "it closed its output".into());
                    return Err(format!("crashed before its {keyword} ({how})"));
                }
            };
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [first, ref rest @ ..] if first == keyword => {
                    return Ok(rest.first().copied().unwrap_or_default().into());
                }
                ["option", "name", name, ..] => self.declared.push(name.to_ascii_lowercase()),
                ["info", "string", "error:", ref cause @ ..] => {
                    return Err(format!("refused a command: {}", one_line(&cause.join(" "))));
                }
                _ => {}
            }
        }
        Err(format!("hung: no {keyword} within {} ms", patience.as_millis()))
    }

    /// Ends the process, and returns its exit status if it exited by itself.
    fn finish(&mut self) -> Option<String> {
        self.send("quit");
        self.child.stdin = None;
        let started = Instant::now();
        while started.elapsed() < GRACE {
            if let Ok(Some(status)) = self.child.try_wait() {
                return Some(status.to_string());
            }
            thread::sleep(Duration::from_millis(2));
        }
        // Either can fail only if the process has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
        None
    }
}

impl Drop for EngineProcess<'_> {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Someone's text, unable to break the line that it stands in.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

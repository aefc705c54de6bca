//! Commands in the order that they came, and what a running search must know of those that wait.

use std::{
    collections::VecDeque,
    sync::mpsc::{Receiver, TryRecvError},
};

use super::{command::UgiCommand, lines::ReceivedLine};

pub struct Inbox {
    lines: Receiver<ReceivedLine>,
    waiting: VecDeque<UgiCommand>,
    /// How many of `waiting` are `stop`. One ends every search that was asked for before it.
    stops: usize,
    quitting: bool,
    closed: bool,
}

impl Inbox {
    pub fn new(lines: Receiver<ReceivedLine>) -> Self {
        Self { lines, waiting: VecDeque::new(), stops: 0, quitting: false, closed: false }
    }

    /// The next command, or `None` at the end of the input.
    pub fn next(&mut self) -> Option<UgiCommand> {
        while self.waiting.is_empty() && !self.closed {
            self.wait();
        }
        let command = self.waiting.pop_front()?;
        self.stops -= usize::from(matches!(command, UgiCommand::Stop));
        Some(command)
    }

    /// Waits for a line or for the end of the input.
    pub fn wait(&mut self) {
        match self.lines.recv() {
            Ok(line) => self.receive(line),
            Err(_) => self.closed = true,
        }
    }

    /// Takes in a line or the end of the input, if either has come, and returns whether one had.
    pub fn poll(&mut self) -> bool {
        match self.lines.try_recv() {
            Ok(line) => self.receive(line),
            Err(TryRecvError::Disconnected) if !self.closed => self.closed = true,
            Err(_) => return false,
        }
        true
    }

    fn receive(&mut self, line: ReceivedLine) {
        let command =
            line.map_or_else(|why| Some(UgiCommand::Bad(why)), |text| UgiCommand::read(&text));
        self.stops += usize::from(matches!(command, Some(UgiCommand::Stop)));
        self.quitting |= matches!(command, Some(UgiCommand::Quit));
        self.waiting.extend(command);
    }

    /// Takes a command that should not wait for the search to end.
    ///
    /// Behind a search that ends by itself, that is only an `isready` at the head of the queue, so
    /// a script's answers come in its order. An endless search must not hold up whoever is to stop
    /// it, so it also answers any `isready`, and whatever at the head changes nothing.
    pub fn take_urgent(&mut self, endless: bool) -> Option<UgiCommand> {
        let index = match self.waiting.front()? {
            UgiCommand::IsReady => 0,
            _ if !endless || self.stops > 0 => return None,
            UgiCommand::Query(_) | UgiCommand::Bad(_) | UgiCommand::Ugi => 0,
            _ => self.waiting.iter().position(|command| matches!(command, UgiCommand::IsReady))?,
        };
        self.waiting.remove(index)
    }

    pub fn has_stop(&self) -> bool {
        self.stops > 0
    }

    /// Whether a search is to end now. Once the input has ended, no `stop` can come for an endless one.
    pub fn ends_search(&self, endless: bool) -> bool {
        self.has_stop() || self.quitting || (endless && self.closed)
    }
}

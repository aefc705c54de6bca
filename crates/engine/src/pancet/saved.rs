//! The memory as it is stored and exported, and the checks that it passes on the way back in.

use serde::{Deserialize, Serialize};

use super::{
    LearnerResult, Memory, Pattern, Pit, Totals,
    board::Turn,
    knowledge::{Knowledge, Pits, TurnKnowledge},
    logs::Logs,
    results::{GameNumber, MAX_COUNT, ResultLog},
};
use crate::{
    format::{Format, LARGEST_MEMORY, Unreadable},
    game::{Seat, quoted},
};

const FORMAT: Format =
    Format { name: "parlour-pancet-memory", noun: "a Pancet memory", version: 2 };

impl Memory {
    /// Reads what [`Self::write`] wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the text is too long, is from a newer release, or holds anything that play cannot bring
    /// about.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        if text.len() > LARGEST_MEMORY {
            let cause = format!("a memory is never over {} KB", LARGEST_MEMORY / 1024);
            return Err(Unreadable::Damaged(cause));
        }
        let contents = FORMAT.open(text)?;
        let saved = match contents.version {
            1 => contents.read::<V1>()?.into(),
            _ => contents.read::<V2>()?,
        };
        saved.try_into().map_err(Unreadable::Damaged)
    }

    /// The text to store or export.
    pub fn write(&self) -> String {
        FORMAT.write(&V2::from(self.clone()))
    }
}

/// Ids are written as text, because JavaScript's numbers cannot hold them.
#[derive(Deserialize)]
struct V1 {
    generation: u32,
    /// Moves, each a pattern and a pit: `2222B`.
    played: Vec<String>,
    first: Vec<String>,
    /// A serial number and an id in hexadecimal: `12 9e3779b9`.
    cut: String,
    earlier: Totals,
    /// The same, and three letters: `12 9e3779b9 WFP`.
    games: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct V2 {
    generation: u32,
    played: Vec<String>,
    first: Vec<String>,
    own: LogV2,
    others: Vec<(u32, LogV2)>,
}

#[derive(Serialize, Deserialize)]
struct LogV2 {
    /// Ids in hexadecimal.
    names: Vec<String>,
    cut: String,
    earlier: Totals,
    games: Vec<String>,
}

impl From<V1> for V2 {
    /// Names the log after the earliest of its games whose id is still known.
    fn from(V1 { generation, played, first, cut, earlier, games }: V1) -> Self {
        let id = |text: &String| text.split(' ').nth(1).map(String::from);
        let is_cut = cut != write_number(GameNumber::default());
        let oldest = if is_cut { Some(&cut) } else { games.first() };
        let oldest = oldest.or((earlier != Totals::default()).then_some(&cut));
        let names = Vec::from_iter(oldest.and_then(id));
        let own = LogV2 { names, cut, earlier, games };
        Self { generation, played, first, own, others: Vec::new() }
    }
}

impl From<Memory> for V2 {
    fn from(Memory { generation, knowledge, results }: Memory) -> Self {
        let moves = |set: fn(TurnKnowledge) -> Pits| {
            let mut written = Vec::new();
            for &turn in Turn::all() {
                let pits = turn.moves().filter(|&pit| set(knowledge.entry(turn)).has(pit));
                written.extend(pits.map(|pit| format!("{}{pit}", turn.pattern)));
            }
            written
        };
        let game = |&(number, LearnerResult { won, started, trained }): &_| {
            let [won, started, trained] = [won, started, trained].map(usize::from);
            let letters = [["L", "W"][won], ["S", "F"][started], ["P", "T"][trained]];
            format!("{} {}", write_number(number), letters.concat())
        };
        let log = |log: &ResultLog| LogV2 {
            names: log.names.iter().map(|name| format!("{name:x}")).collect(),
            cut: write_number(log.cut),
            earlier: log.earlier,
            games: log.listed.iter().map(game).collect(),
        };
        Self {
            generation,
            played: moves(|entry| entry.played),
            first: moves(|entry| entry.first),
            own: log(&results.own),
            others: results.others.iter().map(|(order, other)| (*order, log(other))).collect(),
        }
    }
}

impl TryFrom<V2> for Memory {
    type Error = String;

    fn try_from(saved: V2) -> Result<Self, String> {
        let (generation, knowledge) = (plausible(saved.generation)?, read_knowledge(&saved)?);
        let mut results = Logs { own: read_log(&saved.own)?, others: Vec::new() };
        for (order, log) in &saved.others {
            results.include(plausible(*order)?, read_log(log)?);
        }
        Ok(Self { generation, knowledge, results })
    }
}

fn plausible(count: u32) -> Result<u32, String> {
    if count > MAX_COUNT { Err(format!("{count} is too large a count")) } else { Ok(count) }
}

fn read_knowledge(saved: &V2) -> Result<Knowledge, String> {
    let mut knowledge = Knowledge::default();
    for text in &saved.played {
        let (turn, pit) = read_move(text)?;
        knowledge.entry_mut(turn).played.add(pit);
    }
    for text in &saved.first {
        let (turn, pit) = read_move(text)?;
        if !turn.is_choice() || !knowledge.entry(turn).played.has(pit) {
            return Err(format!("{text} is not a choice that Pancet has made"));
        }
        knowledge.entry_mut(turn).first.add(pit);
    }
    knowledge.prune();
    Ok(knowledge)
}

fn read_move(text: &str) -> Result<(Turn, Pit), String> {
    let (pattern, pit) = text
        .split_at_checked(4)
        .and_then(|(pattern, pit)| Pattern::read(pattern).zip(Pit::read(pit)))
        .ok_or_else(|| format!("{} is not a pattern and a pit", quoted(text)))?;
    let turn = Turn { pattern, computer: pit.owner() == Seat::Red };
    if !Turn::all().contains(&turn) {
        Err(format!("no game comes to {pattern} with {pit}'s side to move"))
    } else if pattern.stones(pit) == 0 {
        Err(format!("{pit} is empty in {pattern}"))
    } else {
        Ok((turn, pit))
    }
}

fn read_log(saved: &LogV2) -> Result<ResultLog, String> {
    let Totals { played, trained } = saved.earlier;
    for count in [played.won, played.lost, trained.won, trained.lost] {
        plausible(count)?;
    }
    let cut = read_number(&saved.cut)?;
    let (mut listed, mut last) = (Vec::<(GameNumber, _)>::new(), cut);
    for text in &saved.games {
        let Some((number, &[won @ (b'W' | b'L'), started @ (b'F' | b'S'), kind @ (b'P' | b'T')])) =
            text.rsplit_once(' ').map(|(number, letters)| (number, letters.as_bytes()))
        else {
            return Err(format!("{} is not a game's result", quoted(text)));
        };
        let number = read_number(number)?;
        if number <= last || listed.iter().any(|(other, _)| other.id == number.id) {
            return Err(format!("game {} is repeated or out of order", number.serial));
        }
        let result =
            LearnerResult { won: won == b'W', started: started == b'F', trained: kind == b'T' };
        listed.push((number, result));
        last = number;
    }
    let name = |text: &String| {
        u64::from_str_radix(text, 16).map_err(|_| format!("{} is not a game's id", quoted(text)))
    };
    let names = saved.names.iter().map(name).collect::<Result<_, _>>()?;
    let log = ResultLog { names, cut, earlier: saved.earlier, listed };
    if log.names.is_empty() && log != ResultLog::default() {
        return Err("a list of games has no name".into());
    }
    Ok(log)
}

fn write_number(GameNumber { serial, id }: GameNumber) -> String {
    format!("{serial} {id:x}")
}

fn read_number(text: &str) -> Result<GameNumber, String> {
    let (serial, id) = text
        .split_once(' ')
        .and_then(|(serial, id)| serial.parse().ok().zip(u64::from_str_radix(id, 16).ok()))
        .ok_or_else(|| format!("{} is not a game's number and id", quoted(text)))?;
    Ok(GameNumber { serial: plausible(serial)?, id })
}

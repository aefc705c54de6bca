//! The `.psq` files of Piskvork and the Gomocup: a line for the board, a line `x,y,milliseconds`
//! for each stone, and then the players' names, a number and the league.

use parlour_engine::pentet::Point;

use crate::{
    annotation::Annotation,
    builder::{Cursor, RecordBuilder},
    error::{BadGame, GameFault, shorten},
    file_game::FileGame,
    header, pente,
    scanner::Scanner,
};

const FIRST_WORD: &str = "piskvorky";
/// A longer line is read in pieces. It is no move.
const PIECE: usize = 1024;
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Leagues whose rules are not Gomoku's.
const OTHER_LEAGUES: [&str; 2] = ["Renju", "Caro"];

/// What follows the first word, if a line is the one that begins a game.
fn heading(line: &str) -> Option<&str> {
    let (start, rest) = line.trim_start().split_at_checked(FIRST_WORD.len())?;
    let is_sized = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    (start.eq_ignore_ascii_case(FIRST_WORD) && is_sized).then_some(rest)
}

pub fn is_psq(text: &str) -> bool {
    text.chars().take(PIECE).collect::<String>().lines().any(|line| heading(line).is_some())
}

pub struct PsqReader {
    pub text: Scanner,
    line: usize,
    game: Option<PsqGame>,
}

impl PsqReader {
    pub const fn new(text: Scanner) -> Self {
        Self { text, line: 1, game: None }
    }

    /// Reads a line, adds the games that ended with it, and says whether there is more.
    pub fn read_piece(&mut self, games: &mut Vec<Result<FileGame, BadGame>>) -> bool {
        let mut text = String::new();
        let is_whole = self.text.fill(&mut text, PIECE);
        if let Some(rest) = heading(&text) {
            games.extend(self.game.replace(PsqGame::new(self.line, rest)).map(PsqGame::finish));
        } else if let Some(game) = &mut self.game {
            game.take(self.line, text.trim());
        }
        self.line += usize::from(is_whole);
        if self.text.is_at_end() {
            games.extend(self.game.take().map(PsqGame::finish));
        }
        !self.text.is_at_end()
    }
}

#[derive(Default)]
struct PsqGame {
    line: usize,
    builder: RecordBuilder,
    cursor: Option<Cursor>,
    /// The file does not say which of them moved first.
    names: Vec<String>,
    /// Whether the number that follows the moves and the names has come.
    has_ended: bool,
    fault: Option<BadGame>,
}

impl PsqGame {
    fn new(line: usize, heading: &str) -> Self {
        let mut game = Self { line, ..Self::default() };
        let size = heading.split(SEPARATORS).next().unwrap_or_default().trim();
        game.header(header::GAME[0], "Gomoku");
        game.header(pente::SIZE[0], size);
        game
    }

    fn header(&mut self, name: &str, value: &str) {
        if let Err(cause) = self.builder.header(name, value.into()) {
            self.fault.get_or_insert(BadGame::at(self.line, cause));
        }
    }

    fn take(&mut self, line: usize, text: &str) {
        let fields: Vec<_> = text.split(SEPARATORS).map(str::trim).collect();
        match (fields[0].parse::<i32>(), &fields[1..]) {
            (Ok(_), [league]) if self.has_ended => {
                if let Some(&other) = OTHER_LEAGUES.iter().find(|&it| league.starts_with(it)) {
                    self.fault = Some(BadGame::at(line, GameFault::OtherGame(other.into())));
                }
                self.header("Event", league);
            }
            _ if self.has_ended || self.fault.is_some() || fields.concat().is_empty() => {}
            (Ok(_), []) => self.has_ended = true,
            (Err(_), _) if self.names.len() < 2 => self.names.push(text.into()),
            (Err(_), _) => {}
            (Ok(_), _) => {
                let number = self.cursor.as_ref().map_or(0, |at| at.numbered) / 2 + 1;
                if let Err(cause) = self.play(&fields, text) {
                    let at = Some((number, shorten(text).into()));
                    self.fault = Some(BadGame { at, ..BadGame::at(line, cause) });
                }
            }
        }
    }

    fn play(&mut self, fields: &[&str], text: &str) -> Result<(), GameFault> {
        if let Some(name) = self.names.first() {
            return Err(GameFault::NotPsq(shorten(name)));
        }
        let size = self.builder.pente.size.unwrap_or(pente::USUAL_SIZE);
        let line = |field: &str| field.parse().ok().filter(|line| (1..=size).contains(line));
        let (x, y): (u8, u8) =
            line(fields[0]).zip(line(fields[1])).ok_or_else(|| GameFault::NotPsq(shorten(text)))?;
        let word = Point::new(x - 1, size - y).to_string();
        let cursor = match &mut self.cursor {
            Some(cursor) => cursor,
            None => self.cursor.insert(self.builder.start(Some(&word))?),
        };
        self.builder.play(cursor, &word)?;
        // The stones of a set opening have a time of 0.
        let millis = fields.get(2).and_then(|field| field.parse().ok()).filter(|&it| it > 0);
        millis.map_or(Ok(()), |it| self.builder.annotate(cursor.node, Annotation::Millis(it)))
    }

    fn finish(mut self) -> Result<FileGame, BadGame> {
        if !self.names.is_empty() {
            self.header("Players", &self.names.join(", "));
        }
        match (self.fault, self.cursor) {
            (Some(fault), _) => Err(fault),
            (None, None) => Err(BadGame::at(self.line, GameFault::NoMoves)),
            (None, end) => self.builder.finish(end).map_err(|cause| BadGame::at(self.line, cause)),
        }
    }
}

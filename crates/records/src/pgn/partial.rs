//! One game while it is being read: replayed move by move, and stopped by its first fault.

use parlour_engine::{
    pentet::{Board, Pick},
    tree::GameTree,
};

use super::{
    commands,
    notes::Note,
    token::{MoveNumber, Numbering},
    variation::{self, Variation},
};
use crate::{
    annotation::Annotation,
    builder::RecordBuilder,
    error::{BadGame, GameFault, shorten},
    file_game::FileGame,
    header,
};

#[derive(Default)]
pub struct PartialGame {
    line: usize,
    game: RecordBuilder,
    header_count: usize,
    /// From the first move on.
    main: Option<Variation>,
    numbering: Numbering,
    last_number: Option<usize>,
    fault: Option<BadGame>,
    /// Moves written, good or bad.
    pub written: usize,
    /// The lines of its first and last moves.
    pub move_lines: [usize; 2],
    /// The line of the result that ended it.
    pub ended: Option<usize>,
    /// The most blank lines in a row among its headers or among its moves.
    pub spacing: usize,
}

impl PartialGame {
    pub fn new(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    pub const fn has_headers(&self) -> bool {
        self.header_count > 0
    }

    pub const fn is_numbered(&self) -> bool {
        self.last_number.is_some()
    }

    pub const fn is_bad(&self) -> bool {
        self.fault.is_some()
    }

    pub fn board(&self) -> Option<&Board> {
        self.main.as_ref()?.cursor.position.downcast()
    }

    /// Whether `word` would be a legal next move of Pente.
    pub fn accepts(&self, word: &str) -> bool {
        self.board().zip(self.game.pente.point(word)).is_some_and(|(b, p)| b.check(p).is_ok())
    }

    /// Whether all its words are moves. Only Pente's records are told from the prose round them.
    pub const fn takes_every_word(&self) -> bool {
        self.game.other_game.is_some() && self.ended.is_none()
    }

    /// Whether `word` is a pick, in a game whose opening has them.
    pub fn is_pick(&self, word: &str) -> bool {
        Pick::read(word).is_some()
            && self.board().is_some_and(|board| board.rules().opening.has_swap())
    }

    /// Whether its next move would have this number.
    pub fn is_due(&self, number: usize) -> bool {
        self.is_numbered() && number == self.numbering.number(self.plies())
    }

    fn plies(&self) -> usize {
        self.main.as_ref().map_or(0, |main| main.cursor.numbered)
    }

    /// Whether this header, coming before any move, starts the headers of another game.
    pub fn is_restarted_by(&self, name: &str) -> bool {
        self.header_count > 1 && self.game.headers.first().is_some_and(|(first, _)| first == name)
    }

    /// Notes a fault, unless there was an earlier one.
    pub fn fail(&mut self, line: usize, written: Option<&str>, cause: GameFault) {
        let number = self.numbering.number(self.plies());
        self.fault.get_or_insert_with(|| {
            let at = written.map(|text| (number, shorten(text).into()));
            BadGame { at, ..BadGame::at(line, cause) }
        });
    }

    /// Notes text that stands where a move should.
    pub fn fail_on_word(&mut self, line: usize, word: &str) {
        self.fail(line, Some(word), GameFault::NotAPoint(shorten(word)));
    }

    pub fn header(&mut self, line: usize, name: &str, value: String) {
        self.header_count += 1;
        if let Err(cause) = self.game.header(name, value) {
            self.fail(line, None, cause);
        }
    }

    /// Takes a note on the last move.
    pub fn note(&mut self, line: usize, note: Note) {
        let node = self.main.as_ref().map_or(GameTree::ROOT, |main| main.cursor.node);
        let noted = match (note, &self.main) {
            _ if self.is_bad() => Ok(()),
            (Note::TooDeep, _) => Err(GameFault::TooDeep),
            (Note::Glyph(glyph), Some(_)) if self.ended.is_none() => {
                self.game.annotate(node, Annotation::Glyph(glyph))
            }
            (Note::Glyph(_), _) => Ok(()),
            (Note::Bracketed(text), Some(main)) => {
                variation::read(&mut self.game, main, self.numbering, &text)
            }
            (Note::Bracketed(text) | Note::Comment(text), _) => {
                commands::read(&mut self.game, node, &text)
            }
        };
        if let Err(cause) = noted {
            self.fail(line, None, cause);
        }
    }

    /// Takes the game to be what its title calls it, unless a header says what it is.
    pub fn apply_title(&mut self, line: usize, other_game: &str) {
        if self.game.pente.variant.is_none()
            && self.game.other_game.is_none()
            && let Err(cause) = self.game.pente.note(header::GAME[0], other_game)
        {
            self.fail(line, None, cause);
        }
    }

    /// Plays a move. Its number may stand on an earlier line.
    pub fn play(&mut self, line: usize, number: Option<(usize, MoveNumber)>, word: &str) {
        let (number_line, number) = number.unzip();
        self.move_lines = [if self.written == 0 { line } else { self.move_lines[0] }, line];
        self.written += 1;
        if !self.is_bad() && self.main.is_none() {
            match self.game.start(Some(word)) {
                Ok(start) => self.main = Some(Variation::new(start)),
                Err(cause) => self.fail(self.line, None, cause),
            }
        }
        if !self.is_bad()
            && let Err(cause) = self.try_play(number, word)
        {
            let number_line = number_line.filter(|_| matches!(cause, GameFault::Misnumbered(_)));
            self.fail(number_line.unwrap_or(line), Some(word), cause);
        }
        self.last_number = number.map(|number| number.value).or(self.last_number);
    }

    fn try_play(&mut self, number: Option<MoveNumber>, word: &str) -> Result<(), GameFault> {
        // A word that is no move at all is named as that, whatever else is wrong.
        let is_move = self.game.other_game.is_some() || self.game.pente.point(word).is_some();
        if (is_move || self.is_pick(word)) && self.ended.is_some() {
            return Err(GameFault::AfterResult);
        } else if is_move {
            self.check_number(number)?;
        }
        self.main.as_mut().map_or(Ok(()), |main| main.play(&mut self.game, word))
    }

    /// Numbers must be right, since a dropped move would give every later stone to the wrong side.
    fn check_number(&mut self, number: Option<MoveNumber>) -> Result<(), GameFault> {
        let plies = self.plies();
        let Some(MoveNumber { value, dots }) = number else {
            return if self.numbering == Numbering::Stones {
                Err(GameFault::Unnumbered)
            } else {
                Ok(())
            };
        };
        let is_due = plies.is_multiple_of(2) || dots >= 3 || self.last_number == Some(value);
        self.numbering = match self.numbering {
            _ if plies == 0 && value == 1 => Numbering::Undecided,
            Numbering::Undecided if plies == 1 && value == 2 => Numbering::Stones,
            Numbering::Stones if value == plies + 1 => Numbering::Stones,
            Numbering::Undecided | Numbering::Turns if is_due && value == plies / 2 + 1 => {
                Numbering::Turns
            }
            _ => return Err(GameFault::Misnumbered(value)),
        };
        Ok(())
    }

    pub fn end(&mut self, line: usize, result: &str) {
        let claimed = || header::find(&self.game.headers, header::RESULT);
        if self.ended.is_none() && result != "?" && claimed().is_none() {
            self.game.headers.push((header::RESULT[0].into(), result.into()));
        }
        self.ended = Some(line);
    }

    pub fn finish(mut self) -> Result<FileGame, BadGame> {
        let is_set_up = header::find(&self.game.headers, header::POSITION).is_some();
        if self.written == 0 && self.ended.is_none() && !is_set_up {
            self.fail(self.line, None, GameFault::NoMoves);
        }
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let end = self.main.map(|main| main.cursor);
        self.game.finish(end).map_err(|cause| BadGame::at(self.line, cause))
    }
}

//! Telling a file's format, and reading it in slices of bounded work.

use parlour_engine::game::Game;

use crate::{
    archive::{self, Archive},
    error::{BadFile, BadGame, GameFault, check_size},
    file_game::FileGame,
    foreign::Foreign,
    gomoku, list, pgn, psq,
    scanner::Scanner,
    sgf,
    text::{self, NotText},
};

/// Games, good and bad.
type Games = Vec<Result<FileGame, BadGame>>;

/// One text, in whichever format it has.
enum FormatReader {
    Pgn(Box<pgn::PgnReader>),
    Sgf(Box<sgf::SgfReader>),
    Psq(Box<psq::PsqReader>),
}

impl FormatReader {
    fn new(text: String) -> Self {
        if sgf::is_sgf(&text) {
            Self::Sgf(Box::new(sgf::SgfReader::new(Scanner::new(text))))
        } else if psq::is_psq(&text) {
            Self::Psq(Box::new(psq::PsqReader::new(Scanner::new(text))))
        } else {
            let text = gomoku::with_headers(&text).unwrap_or(text);
            Self::Pgn(Box::new(pgn::PgnReader::new(Scanner::new(text))))
        }
    }

    fn text(&self) -> &Scanner {
        match self {
            Self::Pgn(reader) => &reader.text,
            Self::Sgf(reader) => &reader.text,
            Self::Psq(reader) => &reader.text,
        }
    }

    /// Reads a piece, and says whether there is more.
    fn read_piece(&mut self, games: &mut Games) -> bool {
        match self {
            Self::Pgn(reader) => reader.read_piece(games),
            Self::Sgf(reader) => reader.read_piece(games),
            Self::Psq(reader) => reader.read_piece(games),
        }
    }

    fn bytes_read(&self) -> usize {
        self.text().bytes_read()
    }
}

fn decode(bytes: &[u8]) -> Result<String, NotText> {
    text::decode_labelled(bytes, sgf::encoding_label(bytes))
}

/// The games of a file, good and bad, in order. A file with no game gives one error that says so.
pub struct Reader {
    source: Option<FormatReader>,
    archive: Option<Archive>,
    /// The name of the archive's entry in hand.
    entry: Option<Box<str>>,
    /// Bytes in the texts that are finished, and in all.
    progress: (usize, usize),
    count: usize,
    ready: std::collections::VecDeque<Result<FileGame, BadGame>>,
    is_at_end: bool,
}

impl Reader {
    /// Takes a text in any common encoding, or a zip of them, and reads no game yet.
    pub fn new(bytes: Vec<u8>) -> Result<Self, BadFile> {
        Self::for_game(bytes, Game::Pentet)
    }

    /// As [`Reader::new`], but moves with no headers may be those of `game`.
    pub fn for_game(bytes: Vec<u8>, game: Game) -> Result<Self, BadFile> {
        check_size(bytes.len() as u64)?;
        if bytes.is_empty() {
            Err(BadFile::Empty)
        } else if let Some(format) = Foreign::of(&bytes) {
            Err(BadFile::Foreign(format))
        } else if archive::is_zip(&bytes) {
            let archive = Archive::open(bytes)?;
            Ok(Self::starting(archive.size, None, Some(archive)))
        } else {
            Ok(Self::decoded(decode(&bytes).map_err(BadFile::NotText)?, game))
        }
    }

    /// As [`Reader::for_game`], for text that was pasted or stored: SGF's `CA` is not heeded.
    pub fn for_text(text: &str, game: Game) -> Result<Self, BadFile> {
        check_size(text.len() as u64)?;
        if let Some(format) = Foreign::of(text.as_bytes()) {
            return Err(BadFile::Foreign(format));
        }
        Ok(Self::decoded(text::with_plain_line_ends(text.trim_start_matches('\u{feff}')), game))
    }

    fn decoded(text: String, game: Game) -> Self {
        let source = FormatReader::new(list::with_headers(&text, game).unwrap_or(text));
        Self::starting(source.text().size(), Some(source), None)
    }

    fn starting(size: usize, source: Option<FormatReader>, archive: Option<Archive>) -> Self {
        let (progress, ready) = ((0, size), Default::default());
        Self { source, archive, entry: None, progress, count: 0, ready, is_at_end: false }
    }

    /// Bytes of text read so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        let (finished, all) = self.progress;
        (finished + self.source.as_ref().map_or(0, FormatReader::bytes_read), all)
    }

    /// Whether every game has been handed over.
    pub fn is_done(&self) -> bool {
        self.is_at_end && self.ready.is_empty()
    }

    /// Reads about `budget` more bytes, and gives the games that ended in them, if any did.
    /// It always makes progress, and overruns by at most 65,536 characters whatever a text holds.
    pub fn read_some(&mut self, budget: usize) -> Games {
        let stop = self.progress().0.saturating_add(budget.max(1));
        while !self.is_at_end && self.progress().0 < stop {
            self.read_piece();
        }
        std::mem::take(&mut self.ready).into()
    }

    fn read_piece(&mut self) {
        let Some(source) = &mut self.source else { return self.next_entry() };
        let mut games = Games::new();
        if !source.read_piece(&mut games) {
            self.progress.0 += source.bytes_read();
            self.source = None;
        }
        for game in games {
            self.hand_over(game);
        }
    }

    fn next_entry(&mut self) {
        let Some((name, contents)) = self.archive.as_mut().and_then(Iterator::next) else {
            self.is_at_end = true;
            if self.count == 0 {
                self.ready.push_back(Err(BadGame::at(1, GameFault::NoGame)));
            }
            return;
        };
        self.entry = Some(name.as_str().into());
        let Some(bytes) = contents else {
            return self.hand_over(Err(BadGame::at(1, GameFault::NotUnpacked)));
        };
        self.progress.1 -= bytes.len();
        let cause = match Foreign::of(&bytes) {
            Some(format) => GameFault::Foreign(format),
            None if archive::is_zip(&bytes) => GameFault::InnerZip,
            None => match decode(&bytes) {
                Ok(text) => {
                    self.progress.1 += self.source.insert(FormatReader::new(text)).text().size();
                    return;
                }
                // A picture or the like holds no game, but a record must not be lost in silence.
                Err(NotText::ZeroBytes) if !archive::is_named_as_record(&name) => return,
                Err(why) => GameFault::NotText(why),
            },
        };
        self.hand_over(Err(BadGame::at(1, cause)));
    }

    fn hand_over(&mut self, game: Result<FileGame, BadGame>) {
        self.count += 1;
        let number = self.count;
        self.ready.push_back(match game {
            Ok(game) => Ok(FileGame { number, ..game }),
            Err(bad) => Err(BadGame { number, entry: self.entry.clone(), ..bad }),
        });
    }
}

impl Iterator for Reader {
    type Item = Result<FileGame, BadGame>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.is_at_end && self.ready.is_empty() {
            self.read_piece();
        }
        self.ready.pop_front()
    }
}

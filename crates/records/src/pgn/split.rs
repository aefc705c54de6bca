//! Where one game ends and the next begins, with or without headers, numbers and results.

use super::{
    boundary::{Belongs, Boundary},
    lexer::LexedLine,
    notes::Note,
    partial::PartialGame,
    prose::{self, LineContext, NamedGame},
    token::{MoveNumber, Token},
};
use crate::{
    error::{BadGame, GameFault, shorten},
    file_game::FileGame,
    header,
};

/// Takes a file's lines, and gives its games.
#[derive(Default)]
pub struct Splitter {
    pub ready: Vec<Result<FileGame, BadGame>>,
    /// The line in hand, from 1.
    pub line: usize,
    /// Blank lines since the last move or header.
    pub gap: usize,
    partial: Option<PartialGame>,
    /// The notes of the line in hand that are not yet placed, the last first.
    notes: Vec<(usize, Note)>,
    /// A comment between games, which is on the next if that has no headers.
    preface: Option<Note>,
    /// A move number that waits for its move, and its line.
    number: Option<(usize, MoveNumber)>,
    /// The first word of prose since the last move: a title if a game follows, a fault if a move.
    title: Option<(usize, String)>,
    /// The game that prose or a note has named since the last move, and its line.
    named: Option<(usize, NamedGame)>,
    /// The game last named above a game's moves. A title may head many games.
    heading: Option<(usize, NamedGame)>,
    /// Whether the file has a game on each line, once it has shown that.
    has_game_on_each_line: Option<bool>,
}

impl Splitter {
    /// Takes a line, or a piece of a very long one.
    pub fn take(&mut self, text: &str, LexedLine { tokens, notes, .. }: LexedLine<'_>) {
        if tokens.iter().any(|token| matches!(token, Token::ForumBoard(_))) {
            for token in &tokens {
                self.forum_board(token);
            }
            return;
        }
        self.notes = notes.into_iter().rev().collect();
        let is_header =
            |token: &Token<'_>| matches!(token, Token::Header(..) | Token::OpenHeader(_));
        if !tokens.iter().any(is_header)
            && let Some(name) = prose::named(text)
        {
            let is_other = matches!(self.named, Some((_, NamedGame::Other(_))));
            self.named = if is_other { self.named } else { Some((self.line, name)) };
        }
        let mut start = 0;
        self.attach_notes(0);
        for run in tokens.chunk_by(|a, b| !is_header(a) && !is_header(b)) {
            match run[0] {
                Token::Header(name, value) => {
                    let line = self.line;
                    self.game_for_header(name).header(line, name, header::unescape(value));
                }
                Token::OpenHeader(text) => {
                    let line = self.line;
                    self.game_for_header("").fail(line, None, GameFault::Header(shorten(text)));
                }
                _ => self.text(run, start),
            }
            start += run.len();
            self.attach_notes(start);
        }
    }

    /// Hands over the notes that come before the token at `index`.
    fn attach_notes(&mut self, index: usize) {
        while let Some((_, note)) = self.notes.pop_if(|(before, _)| *before <= index) {
            match &mut self.partial {
                Some(partial) if partial.ended.is_none_or(|end| end == self.line) => {
                    partial.note(self.line, note);
                }
                _ if matches!(note, Note::Glyph(_)) => {}
                _ => self.preface = Some(note),
            }
        }
    }

    /// A forum's diagram is a whole game, and the rest of its line is talk.
    fn forum_board(&mut self, token: &Token<'_>) {
        let Token::ForumBoard(text) = token else { return };
        self.end();
        let line = self.line;
        let value = |key| text.split([' ', '&']).find_map(|part| part.strip_prefix(key));
        let partial = self.partial();
        if let Some(game) = value("g=") {
            partial.header(line, header::GAME[0], game.replace("%20", " "));
        }
        // Spaces among the moves are a slip that must not lose the later ones.
        let moves = text.split_once("m=").map_or("", |(_, rest)| rest).split([',', ' ', '&']);
        for word in moves.take_while(|word| !word.contains('=')).filter(|word| !word.is_empty()) {
            partial.play(line, None, word);
        }
        self.close();
    }

    /// Notes that a note which opened on `line` was never closed.
    pub fn open_note(&mut self, line: usize, opener: char) {
        if self.partial.as_ref().is_some_and(|partial| partial.ended.is_some_and(|end| end < line))
        {
            self.close();
        }
        self.partial().fail(line, None, GameFault::OpenNote(opener));
        self.partial().ended = Some(line);
    }

    /// Takes the end of the file, or of the game in hand.
    pub fn end(&mut self) {
        self.drop_number();
        self.close();
    }

    fn context(&self) -> LineContext {
        match &self.partial {
            Some(partial) if partial.written > 0 && partial.ended.is_none() => {
                let is_apart = self.gap > partial.spacing || self.title.is_some();
                if is_apart { LineContext::AfterGap } else { LineContext::AmongMoves }
            }
            _ => LineContext::BetweenGames,
        }
    }

    fn partial(&mut self) -> &mut PartialGame {
        self.partial.get_or_insert_with(|| PartialGame::new(self.line))
    }

    fn close(&mut self) {
        self.ready.extend(self.partial.take().map(PartialGame::finish));
    }

    /// The game that a header belongs to.
    fn game_for_header(&mut self, name: &str) -> &mut PartialGame {
        self.drop_number();
        let is_past =
            |d: &PartialGame| d.written > 0 || d.ended.is_some() || d.is_restarted_by(name);
        if self.partial.as_ref().is_some_and(is_past) {
            self.close();
        }
        let gap = std::mem::take(&mut self.gap);
        (self.title, self.preface) = (None, None);
        let partial = self.partial();
        if partial.has_headers() {
            partial.spacing = partial.spacing.max(gap);
        }
        partial
    }

    /// Takes tokens that are no headers, the first of which is at `start` in its line.
    fn text(&mut self, tokens: &[Token<'_>], start: usize) {
        let (label, tokens) = tokens.split_at(prose::label(tokens));
        self.prose(label);
        let start = start + label.len();
        let is_awaited = (self.number.is_some() && self.context() == LineContext::AmongMoves)
            || self.partial.as_ref().is_some_and(|partial| {
                let is_pick = prose::words(tokens).next().is_some_and(|word| partial.is_pick(word));
                partial.takes_every_word() || is_pick && self.context() == LineContext::AmongMoves
            });
        if !is_awaited && !prose::is_moves(tokens, self.context()) {
            while self.notes.pop_if(|(before, _)| *before <= start + tokens.len()).is_some() {}
            return self.prose(tokens);
        }
        for (at, token) in tokens.iter().enumerate() {
            self.attach_notes(start + at);
            match *token {
                Token::MoveNumber(number) => {
                    self.drop_number();
                    self.number = Some((self.line, number));
                }
                Token::Result(result) => {
                    // In a list by mail, the resignation has the number of the move not made.
                    let partial = self.partial.as_ref();
                    self.number
                        .take_if(|(_, n)| partial.is_some_and(|partial| partial.is_due(n.value)));
                    self.drop_number();
                    if let Some(partial) = &mut self.partial {
                        partial.end(self.line, result);
                    }
                }
                Token::Word(word) => self.word(word, at + 1 < tokens.len()),
                _ => {}
            }
        }
    }

    fn prose(&mut self, tokens: &[Token<'_>]) {
        if let Some(Token::Word(word)) = tokens.iter().find(|t| matches!(t, Token::Word(_))) {
            self.title.get_or_insert_with(|| (self.line, shorten(word)));
        }
    }

    /// Drops a number that no move followed. A bare one among moves is a move that lost its letter.
    fn drop_number(&mut self) {
        if let Some((line, MoveNumber { value, dots: 0 })) = self.number.take()
            && let Some(partial) = self.partial.as_mut().filter(|partial| partial.ended.is_none())
        {
            partial.fail_on_word(line, &value.to_string());
        }
    }

    fn word(&mut self, word: &str, more_follows: bool) {
        let (line, number) = (self.line, self.number.take());
        let is_after_result =
            self.partial.as_ref().is_some_and(|partial| partial.ended == Some(line));
        if is_after_result && !prose::is_movelike(word) {
            return;
        }
        match self.belongs(word, number.map(|(_, number)| number), more_follows) {
            Belongs::Here => {
                if self.partial.as_ref().is_some_and(|d| d.written > 0 && line > d.move_lines[1]) {
                    self.has_game_on_each_line = Some(false);
                }
            }
            Belongs::Next => self.close(),
            Belongs::NextLine => {
                self.has_game_on_each_line = Some(true);
                self.close();
            }
            Belongs::Unclear => self.partial().fail(line, Some(word), GameFault::Unclear),
        }
        let (gap, title, named) =
            (std::mem::take(&mut self.gap), self.title.take(), self.named.take());
        if self.partial().written == 0 {
            self.heading = named.or(self.heading);
        }
        let (heading, preface) = (self.heading, self.preface.take());
        let partial = self.partial();
        if let Some(note) = preface {
            partial.note(line, note);
        }
        if partial.written > 0 {
            partial.spacing = partial.spacing.max(gap);
            if let Some((line, word)) = title {
                partial.fail_on_word(line, &word);
            }
        } else if let Some((line, NamedGame::Other(name))) = heading {
            partial.apply_title(line, name);
        }
        partial.play(line, number, word);
    }

    fn belongs(&self, word: &str, number: Option<MoveNumber>, more_follows: bool) -> Belongs {
        let Some(partial) = &self.partial else { return Belongs::Next };
        let Self { line, has_game_on_each_line, .. } = *self;
        let (context, has_title) = (self.context(), self.title.is_some());
        Boundary { partial, line, context, has_title, has_game_on_each_line }.belongs(
            word,
            number,
            more_follows,
        )
    }
}

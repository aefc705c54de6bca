//! Games that come from outside: the visitor's link, a host page, a record file.

use serde::Serialize;

use super::{
    Effect, History, Key, Opened, Options, Params, Round, Table, Theme,
    link::Link,
    options::{SWITCH, choose},
    round::Origin,
};
use crate::{
    game::{Seat, quoted},
    games::Game,
    talk::Companion,
};

/// How the page was reached.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// The query of its address.
    pub params: Params,
    /// On a reload, the game that was shown. It goes on, and the link is not opened again.
    pub resumed: Option<Game>,
    /// Random bits, for all that no link gives a seed for.
    pub entropy: u64,
}

/// The `parlour:state` message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HostState {
    r#type: &'static str,
    game: Game,
    moves: Vec<String>,
    turn: Option<Seat>,
    result: Option<&'static str>,
}

impl Table {
    /// What a host page is told.
    pub fn host_state(&self) -> HostState {
        let round = self.round();
        HostState {
            r#type: "parlour:state",
            game: self.game(),
            moves: round.history.played().to_vec(),
            turn: round.turn(),
            result: round.finish().map(|finish| match finish.winner {
                Some(Seat::You) => "won",
                Some(Seat::Computer) => "lost",
                None => "draw",
            }),
        }
    }

    /// The query of a link to the position shown.
    pub fn link(&self) -> String {
        Link::write(&self.round().options, &self.round().history)
    }

    pub(super) fn arrive(&mut self, params: &Params, resumed: Option<Game>) {
        let mut faults = Vec::new();
        let themes = [("light", Theme::Light), ("dark", Theme::Dark)];
        let theme = params.get("theme").map(|text| choose("theme", text, &themes));
        self.theme = theme.and_then(|read| read.map_err(|fault| faults.push(fault)).ok());
        let chat = params.get("chat").map_or(Ok(true), |text| choose("chat", text, &SWITCH));
        if chat.map_err(|fault| faults.push(fault)).unwrap_or(true) {
            let companion = Companion::new(self.rng.bits());
            self.effects.push(Effect::Say(companion.greeting()));
            self.companion = Some(companion);
        }
        match resumed {
            Some(game) => self.show(game),
            None => self.follow(params, &mut faults),
        }
        self.notices.extend(faults.iter().map(|fault| format!("In the link: {fault}")));
    }

    /// The game that `params` are about. Moves are Pounce's unless a game is named.
    fn game_of(&self, params: &Params) -> Result<Game, String> {
        let unnamed = if params.get("moves").is_some() { Game::default() } else { self.game() };
        params.game().unwrap_or(Ok(unnamed))
    }

    fn follow(&mut self, params: &Params, faults: &mut Vec<String>) {
        let game = self.game_of(params).map_err(|fault| faults.push(fault)).unwrap_or_default();
        self.show(game);
        if params.0.iter().all(|(name, _)| name == "game" || !Params::describes_game(name)) {
            return self.sitting_mut().go_home();
        }
        let mut link = Link::read(game, params, self.sitting().own_options());
        faults.append(&mut link.faults);
        // A link of options alone, as an embed has, goes on with a game that already fits it.
        if link.history.is_some() || link.seed.is_some() || link.options != self.round().options {
            self.admit(game, link);
        }
    }

    fn admit(&mut self, game: Game, link: Link) {
        let seed = link.seed.unwrap_or_else(|| self.rng.bits());
        let mut round = match link.history {
            Some(history) => Round::given(link.options, history, seed),
            None => Round::first(game, link.options, seed),
        };
        round.marks.origin = Origin::Link;
        self.put_on_board(round);
    }

    fn put_on_board(&mut self, mut round: Round) {
        // A game that arrives finished is somebody else's result.
        round.marks.counted = round.finish().is_some();
        self.show(round.history.game());
        if self.sitting_mut().admit(round) {
            self.note = Some("Your game is kept, under Earlier game.".into());
        }
        self.round_changed();
    }

    /// Unlike a link, a message with anything wrong in it changes nothing.
    pub(super) fn host_new(&mut self, params: &Params) -> Result<(), String> {
        if let Some((name, _)) = params.0.iter().find(|(name, _)| !Params::describes_game(name)) {
            let known = Key::ALL.map(Key::id).join(", ");
            return Err(format!("{} is not one of game, moves, seed, {known}.", quoted(name)));
        }
        let game = self.game_of(params)?;
        let link = Link::read(game, params, self.sittings[game as usize].own_options());
        if !link.faults.is_empty() {
            return Err(link.faults.join(" "));
        }
        // To replace its own last game is the host's New Game, and puts nothing aside.
        let marks = &mut self.sittings[game as usize].round.marks;
        marks.played &= marks.origin != Origin::Link;
        self.admit(game, link);
        Ok(())
    }

    /// You take the side that is to move where the record stops.
    pub(super) fn open_record(&mut self, opened: Opened) {
        let Opened { game, size, tournament, moves, headers, title } = opened;
        let options = Options { size, tournament, ..self.sittings[game as usize].own_options() };
        let starter = if moves.len() % 2 == 0 { Seat::You } else { Seat::Computer };
        let (history, fault) = History::replayed(game, options.setup(starter), &moves);
        if fault.is_some() {
            self.note = fault;
            return;
        }
        let mut round = Round::given(options, history, self.rng.bits());
        round.marks.origin = Origin::Record;
        round.marks.headers = headers;
        self.put_on_board(round);
        let kept = self.note.take().unwrap_or_default();
        self.note = Some(format!("Opened: {title}. {kept}").trim_end().into());
    }
}

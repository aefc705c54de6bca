//! Starting up, and games that come from outside: the visitor's link, a host page, a record file.

use super::{App, Framing, Outbox, Teaching, waiting::Schedule};
use crate::{
    bridge::Opened,
    event::Effect,
    game::{
        Game, OptionSpec, Rng, Setup,
        options::{self, Choice, Values},
    },
    guide::Cue,
    link::{Fault, Link, Params},
    message::{Note, Notice},
    play::{Activity, GameTree, Origin, Round},
    settings::Theme,
    store::{Backend, Item, Profile, Shelf, Storage},
    study::Study,
};

const THEME: OptionSpec = OptionSpec::new(
    "theme",
    "Colours",
    Values::List(&[Choice::new("light", "Light"), Choice::new("dark", "Dark")]),
);
const MODE: OptionSpec = OptionSpec::new(
    "mode",
    "Mode",
    Values::List(&[
        Choice::new("play", "Play"),
        Choice::new("analysis", "Analysis"),
        Choice::new("puzzle", "Puzzle"),
        Choice::new("lesson", "Lesson"),
    ]),
);
const FRAME: OptionSpec = OptionSpec::new(
    "frame",
    "Frame",
    Values::List(&[Choice::new("full", "Full"), Choice::new("board", "Board")]),
);
const CHAT: OptionSpec = OptionSpec::new("chat", "Chat", Values::Switch);

/// How the page was reached.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// The query of its address.
    pub params: Params,
    /// On a reload, the page's [`App::bookmark`]. That game goes on, and the link is not opened again.
    pub resumed: Option<String>,
    /// Random bits, for all that no link gives a seed for.
    pub entropy: u64,
}

/// The first game that a newcomer meets on the tab of `game`.
pub(super) fn fresh_round(game: Game, rng: &mut Rng) -> Round {
    let tree = GameTree::new(Setup::new(game, game.default_options()));
    Round::new(rng.bits(), rng.bits(), tree, Origin::Own)
}

/// The value of a parameter, if it is given and sound.
fn read(spec: OptionSpec, params: &Params, faults: &mut Vec<Fault>) -> Option<&'static str> {
    let read = spec.read(params.get(spec.id)?).map_err(|bad| faults.push(Fault::Value(bad)));
    Some(spec.choices()[read.ok()?].id)
}

impl Framing {
    fn read(params: &Params, faults: &mut Vec<Fault>) -> Self {
        let theme = read(THEME, params, faults).and_then(Theme::read);
        let has_chat = read(CHAT, params, faults) != Some("off");
        let board_only = read(FRAME, params, faults) == Some("board");
        let reports_puzzles = read(MODE, params, &mut Vec::new()) == Some("puzzle");
        Self { theme, has_chat: has_chat && !board_only, board_only, reports_puzzles }
    }
}

/// The game that a bookmark names, if it is still stored. The first release's bookmark was the
/// name of a game, and stood for its latest.
fn resumed(
    bookmark: &str,
    shelf: &mut Shelf,
    storage: &mut Storage,
    rng: &mut Rng,
) -> Option<Round> {
    if let Ok(game) = Game::find(bookmark) {
        let is_stored = !storage.keys(Item::Games(game)).is_empty();
        return is_stored.then(|| shelf.switch(storage, game, fresh_round(game, rng)));
    }
    shelf.reopen(storage, game_of(bookmark)?, bookmark)
}

fn game_of(bookmark: &str) -> Option<Game> {
    Game::ALL.iter().copied().find(|&game| Item::Games(game).owns(bookmark))
}

impl App {
    /// Loads what is stored, opens the visitor's link, and says what to do first. `now` is in
    /// milliseconds since 1970.
    pub fn open(backend: Box<dyn Backend>, visit: &Visit, now: u64) -> (Self, Vec<Effect>) {
        let (params, mut rng, mut faults) = (&visit.params, Rng::new(visit.entropy), Vec::new());
        let mut storage = Storage::new(backend);
        let profile = Profile::open(&mut storage, rng.bits());
        let mut shelf = Shelf::open(&mut storage, Game::ALL, rng.bits());
        let framing = Framing::read(params, &mut faults);

        let bookmark = visit.resumed.as_deref();
        let resumed = bookmark.and_then(|mark| resumed(mark, &mut shelf, &mut storage, &mut rng));
        let follows_link = resumed.is_none();
        let round = resumed.unwrap_or_else(|| {
            let last = profile.preferences().get("game").and_then(|id| Game::find(id).ok());
            let named = params.game().map(|read| read.map_err(|fault| faults.push(fault)).ok());
            // A game that has not begun is not stored, but a reload still keeps to its tab.
            let shown = bookmark.and_then(game_of).filter(|_| !params.describe_a_game());
            let game = shown.or(named.unwrap_or(last)).unwrap_or(Game::ALL[0]);
            shelf.switch(&mut storage, game, fresh_round(game, &mut rng))
        });
        let mut app = Self {
            activity: Activity::of(round),
            previous: None,
            study: Study::default(),
            teaching: Teaching::default(),
            schedule: Schedule::default(),
            storage,
            profile,
            shelf,
            framing,
            outbox: Outbox::default(),
            rng,
            now,
        };
        app.remember_tab();
        if follows_link {
            let mode = read(MODE, params, &mut faults);
            faults.extend(app.follow(params, mode));
        }
        app.study.show(app.round().is_analysed && !app.framing.board_only);
        app.outbox.notices.extend(faults.into_iter().map(Notice::Link));
        let effects = app.settle();
        (app, effects)
    }

    /// Names the game on the board, so that a reload can go on with it.
    pub fn bookmark(&self) -> String {
        // A lesson or puzzle is not stored, and is found again by its link.
        if self.activity.exercise().is_some() { String::new() } else { self.shelf.key().into() }
    }

    fn read_link(&mut self, params: &Params) -> Link {
        let own = self.shelf.own_options(&mut self.storage, self.activity.round());
        Link::read(self.game(), params, own)
    }

    fn follow(&mut self, params: &Params, mode: Option<&'static str>) -> Vec<Fault> {
        if let Some(mode @ ("puzzle" | "lesson")) = mode {
            self.await_exercise(mode, params.get(mode));
            return Vec::new();
        }
        let is_analysed = mode == Some("analysis");
        if !params.describe_a_game() && !is_analysed {
            let own = self.shelf.go_home(&mut self.storage, self.activity.round(), self.now);
            own.into_iter().for_each(|own| self.begin(own));
            return Vec::new();
        }
        let mut link = self.read_link(params);
        let faults = std::mem::take(&mut link.faults);
        // A link of options alone, as an embed has, goes on with a game that already fits it.
        let fits = link.tree.setup().options == *self.round().options()
            && self.round().is_analysed == is_analysed;
        if link.has_moves || link.seed.is_some() || !fits {
            let mut round = Round { is_analysed, ..self.linked_round(link) };
            round.progress.by_link = round.options().two_players() && round.progress.helped;
            self.outbox.note = self.admit(round).then_some(Note::PutAside);
        }
        faults
    }

    /// Shows an empty board until the module has loaded and posed what the link asks for.
    fn await_exercise(&mut self, mode: &str, id: Option<&str>) {
        let game = self.game();
        let is_safe = |id: &&str| id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let named = id.filter(is_safe).map(|id| format!("&{mode}={id}")).unwrap_or_default();
        let query = format!("game={}&mode={mode}{named}", game.id);
        self.pose(Setup::new(game, game.default_options()), &[], query);
        self.emit(Effect::Cue(Cue::Asked(mode.into(), id.map(String::from))));
    }

    fn linked_round(&mut self, link: Link) -> Round {
        let seed = link.seed.unwrap_or_else(|| self.rng.bits());
        Round::new(self.rng.bits(), seed, link.tree, Origin::Link)
    }

    /// Unlike a link, a message with anything wrong in it changes nothing.
    pub(super) fn host_new(&mut self, params: &Params) -> Result<(), String> {
        params.stranger().map_or(Ok(()), |fault| Err(fault.to_string()))?;
        let game = params.game().unwrap_or(Ok(self.game())).map_err(|fault| fault.to_string())?;
        // Whether a message is sound does not depend on the options in use.
        let faults = Link::read(game, params, game.default_options()).faults;
        if !faults.is_empty() {
            return Err(faults.iter().map(Fault::to_string).collect::<Vec<_>>().join(" "));
        }
        self.leave_exercise();
        self.show(game);
        let link = self.read_link(params);
        let round = self.linked_round(link);
        // To replace its own last game is the host's New Game, and puts nothing aside.
        if self.round().origin == Origin::Link {
            self.replace(round);
        } else {
            self.outbox.note = self.admit(round).then_some(Note::PutAside);
        }
        Ok(())
    }

    /// A record opens on the analysis board. Its moves are a game, which trial moves do not
    /// lengthen, unless they came with no headers at all.
    pub(super) fn open_record(&mut self, opened: Opened) {
        let Opened { setup: given, tree, title, headers, .. } = opened;
        let checked = match tree.grow(given) {
            Ok(checked) => checked,
            Err(bad) => return self.outbox.note = Some(Note::NotOpened(bad)),
        };
        self.show(given.game);
        let mut options = self.shelf.own_options(&mut self.storage, self.activity.round());
        options = options.with(options::LEVEL, self.round().pending.level().id);
        for (spec, choice) in given.options.iter().filter(|(spec, _)| spec.is_rule) {
            options = options.with(spec.id, choice.id);
        }
        let tree = tree.grow(Setup { options, ..given }).unwrap_or(checked);
        let mut round =
            Round { is_analysed: true, headers, ..self.new_round(tree, Origin::Record) };
        round.progress.game_length =
            (!round.headers.is_empty()).then(|| round.game_line().len() - 1);
        let put_aside = self.admit(round);
        self.outbox.note = Some(Note::Opened(title, put_aside));
        self.emit(Effect::RevealBoard);
    }
}

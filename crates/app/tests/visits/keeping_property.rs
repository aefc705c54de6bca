//! Random visits in several tabs, checked against a plain list of all that the person has made.

use std::collections::{BTreeMap, BTreeSet};

use parlour_app::{
    Control, Dialog, Effect, Event, Mode, analysis::Event as Edit, library::Event as Library,
    round::Round,
};
use parlour_engine::game::{Game, Notation, Rng};
use parlour_records::{FileGame, Reader};

use super::{
    page::*,
    score::Counts,
    screen::{descendants, pressing},
};

const LINKS: [&str; 7] = [
    "",
    "",
    "game=pancet&resign=off",
    "game=pounce&players=2",
    "game=pounce&moves=a1,b3",
    "game=pounce&mode=analysis&moves=c3",
    "game=pounce&mode=lesson",
];

/// All that has been made and not deleted. Each thing is listed under its game's id.
#[derive(Default)]
struct Model {
    texts: BTreeSet<(u64, String)>,
    lines: BTreeSet<(u64, Vec<Notation>)>,
    /// For each game's id, moves and winner: its game, and the column of the score that it is in.
    results: BTreeMap<(u64, Vec<Notation>, bool), (Game, usize)>,
}

struct Walk {
    rng: Rng,
    browser: Browser,
    tabs: Vec<Page>,
    model: Model,
    files: Vec<String>,
    backups: Vec<String>,
    typed: usize,
}

impl Walk {
    /// A new tab sees all that has been stored so far, and from then on lags.
    fn open(&mut self, query: &str, bookmark: Option<String>) -> Page {
        let tab = self.browser.tab();
        tab.seen.set(self.browser.disk.borrow().writes);
        self.browser.load(tab, query, bookmark)
    }

    /// Does something on the board, and notes any move and any result.
    fn act(&mut self, at: usize, act: impl FnOnce(&mut Page)) {
        let page = &mut self.tabs[at];
        let (before, logged): (Round, _) = (page.round().clone(), page.log.len());
        act(page);
        let (round, effects) = (page.round(), &page.log[logged..]);
        if page.view().mode == Mode::Exercise || !round.progress.played {
            return;
        }
        if effects.iter().any(|effect| matches!(effect, Effect::Moved(_))) {
            self.model.lines.insert((round.id, round.record.tree.played()));
        }
        let has_ended = effects.iter().any(|effect| matches!(effect, Effect::Ended { .. }));
        if let Some((person, _)) =
            round.record.seats.person_against_computer().filter(|_| has_ended)
        {
            let winner = round.record.finish().unwrap().winner;
            if before.progress.endings.iter().all(|earlier| earlier.winner != winner) {
                let (won, helped) =
                    (winner == Some(person), round.progress.helped || before.progress.counted);
                let column = 2 * usize::from(helped) + usize::from(!won);
                let ending = (round.id, round.record.tree.played(), won);
                self.model.results.entry(ending).or_insert((round.record.game(), column));
            }
        }
    }

    /// Lets the computer reply, and leaves the library's worker as far behind as it is.
    fn reply(&mut self, at: usize) {
        for _ in 0..2 {
            self.act(at, |page| match page.work() {
                Some(reply) => _ = page.hear(reply),
                None => _ = page.round().progress.counting_down || page.ring(),
            });
        }
    }

    fn fresh_text(&mut self) -> String {
        self.typed += 1;
        format!("text{}x", self.typed)
    }

    fn comment(&mut self, at: usize) {
        let (text, page) = (self.fresh_text(), &mut self.tabs[at]);
        if page.view().mode != Mode::Exercise {
            let tree = &page.round().record.tree;
            let comment = format!("{} {text}", tree.node(tree.cursor()).comment);
            page.send(Event::Analysis(Edit::Comment(comment)));
            self.model.texts.insert((page.round().id, text));
        }
    }

    fn use_games(&mut self, at: usize) {
        let (text, rng, page) = (self.fresh_text(), &mut self.rng, &mut self.tabs[at]);
        let list = page.press("#games-button").listen().find("record-list");
        let buttons = list.iter().flat_map(descendants).filter_map(pressing);
        let keys: Vec<_> = buttons
            .filter_map(|event| {
                if let Event::Library(Library::Open(key)) = event { Some(key) } else { None }
            })
            .collect();
        let Some(&key) = rng.pick(&keys) else { return };
        let number = keys.iter().position(|&own| own == key).unwrap() + 1;
        match rng.below(10) {
            0 => {
                page.press(&format!("Select game {number}"))
                    .press("Delete…")
                    .press("Delete them")
                    .listen();
                if rng.below(2) == 0 && page.offers("Undo delete") {
                    page.press("Undo delete").listen();
                } else {
                    self.model.texts.retain(|(id, _)| *id != key.id);
                    self.model.lines.retain(|(id, _)| *id != key.id);
                }
            }
            1 | 2 => {
                if let Some(title) =
                    page.press(&format!("Rename game {number}")).listen().find("game-title")
                {
                    page.fill("game-title", &format!("{} {text}", title.value.unwrap()));
                    self.model.texts.insert((key.id, text));
                }
            }
            3 | 4 if page.view().mode != Mode::Exercise && page.round().progress.played => {
                page.press(["Save", "Save as SGF"][rng.below(2)]);
                let saved =
                    page.log.iter().rev().find_map(|it| {
                        if let Effect::Save(_, text) = it { Some(text) } else { None }
                    });
                self.files.push(saved.unwrap().clone());
            }
            _ => _ = page.send(Event::Library(Library::Open(key))).listen(),
        }
    }

    fn step(&mut self) {
        let (at, choice) = (self.rng.below(self.tabs.len()), self.rng.below(100));
        let (rng, page) = (&mut self.rng, &mut self.tabs[at]);
        let press = |page: &mut Page, name| _ = page.offers(name).then(|| page.press(name));
        match choice {
            0..=3 => {
                let link = *rng.pick(&LINKS).unwrap();
                self.tabs[at] = self.open(link, None);
            }
            4..=7 => {
                let view = page.view();
                self.tabs[at] = self.open(&view.link, Some(view.bookmark));
            }
            8..=15 => {
                page.tab.seen.set(self.browser.disk.borrow().writes);
                page.send(Event::Stored);
            }
            16..=23 => _ = page.serve(),
            24..=27 => _ = page.send(NEW_GAME),
            28 | 29 => _ = page.send(show([Game::Pounce, Game::Pancet][rng.below(2)])),
            30..=33 => press(page, "Back to my game"),
            34..=39 => press(page, "Back to the game"),
            40..=43 => press(page, "#undo"),
            44..=48 => self.act(at, |page| press(page, "#give-up")),
            49..=53 => self.comment(at),
            54..=60 => self.use_games(at),
            61 => {
                page.log.clear();
                page.send(Event::Library(Library::BackUp)).listen();
                let file = page.log.iter().find_map(|it| {
                    if let Effect::SaveFile(_, file) = it { Some(file) } else { None }
                });
                self.backups
                    .push(String::from_utf8(self.browser.library.bytes(file.unwrap())).unwrap());
            }
            62 if !self.backups.is_empty() => {
                let file = self
                    .browser
                    .library
                    .file("backup.json", rng.pick(&self.backups).unwrap().clone());
                page.send(Event::Library(Library::Restore(vec![file]))).listen();
            }
            63 | 64 if !self.files.is_empty() => {
                _ = page.drop_file(rng.pick(&self.files).unwrap()).listen()
            }
            _ => {
                let legal = page.view().scene.position.legal_moves();
                let event =
                    rng.pick(&legal).cloned().map_or(Event::Control(Control::Undo), Event::Move);
                self.act(at, |page| _ = page.send(event));
                if choice % 8 > 0 {
                    self.reply(at);
                }
            }
        }
        self.tabs[at].send(Event::CloseDialog(Dialog::Games));
    }
}

fn id_of(game: &FileGame) -> u64 {
    u64::from_str_radix(game.summary().header("GameId").expect("a game that was played"), 16)
        .unwrap()
}

/// Checks a visit that comes once every tab has been closed. Gives how many games share an id.
fn check(browser: &Browser, model: &Model, seed: u64) -> usize {
    // No computer can finish a game while this one looks.
    let mut page = browser.visit("game=pentet&players=2");
    assert_eq!(page.notices(), [""; 0], "seed {seed}");
    let games: Vec<_> = Reader::new(page.all_games().into()).unwrap().map(Result::unwrap).collect();
    let with_id =
        |id: u64| games.iter().filter(move |game| id_of(game) == id).map(|game| &game.record);
    for (id, text) in &model.texts {
        let is_kept = with_id(*id).any(|game| {
            game.tree.walk().any(|node| game.tree.node(node).comment.contains(text))
                || game.headers.iter().any(|(name, value)| name == "Title" && value.contains(text))
        });
        assert!(is_kept, "seed {seed}: {text} is lost");
    }
    for (id, moves) in &model.lines {
        assert!(
            with_id(*id).any(|game| game.tree.find(moves).is_some()),
            "seed {seed}: {moves:?} is lost"
        );
    }
    let distinct: BTreeSet<_> =
        games.iter().map(|it| (id_of(it), it.summary().moves, it.summary().ending())).collect();
    assert_eq!(distinct.len(), games.len(), "seed {seed}: a game is listed twice");

    for game in [Game::Pounce, Game::Pancet] {
        let mut expected: Counts = [0; 4];
        for &(_, column) in model.results.values().filter(|(own, _)| *own == game) {
            expected[column] += 1;
        }
        let level = game.default_options().level().id;
        let scores =
            page.send(host_new(&format!("game={}&players=1&level={level}", game.id))).scores();
        assert!(
            scores.iter().all(|&it| it == expected),
            "seed {seed}: {scores:?} for {expected:?}"
        );
    }
    games.len() - games.iter().map(id_of).collect::<BTreeSet<_>>().len()
}

#[test]
fn nothing_is_lost_each_result_counts_once_and_every_view_of_the_score_agrees() {
    let [mut texts, mut lines, mut results, mut forks] = [0; 4];
    let seeds = std::env::var("PARLOUR_CASES").map_or(1, |cases| cases.parse().unwrap()) * 9;
    for seed in 0..seeds {
        let (browser, model, files, backups, tabs) = Default::default();
        let mut walk = Walk { rng: Rng::new(seed), browser, tabs, model, files, backups, typed: 0 };
        walk.tabs = (0..3).map(|_| walk.open("", None)).collect();
        for _ in 0..400 {
            walk.step();
        }
        forks += check(&walk.browser, &walk.model, seed);
        let Model { texts: typed, lines: played, results: ended } = walk.model;
        (texts, lines, results) =
            (texts + typed.len(), lines + played.len(), results + ended.len());
    }
    assert!(
        texts > 60 && lines > 360 && results > 30 && forks > 1,
        "{texts} {lines} {results} {forks}"
    );
}

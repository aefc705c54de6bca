//! The start of a visit: what is stored, and what the visitor's link asks for.

use parlour_engine::game::{Game, Rng};

use crate::{
    event::{Destination, Event},
    games::switching,
    link::{Fault, Framing, Link, Opening, Params},
    notice::Notice,
    puzzles,
    round::Round,
    session::{Output, Session},
    store::{Backend, CheckedBackup, Item, Profile, SavedGames},
    study::Study,
    time::Moment,
};

/// How the page was reached.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// Its address, without the query.
    pub address: String,
    /// The query.
    pub params: Params,
    /// On a reload, the page's last bookmark. That game goes on, and the link is not opened again.
    pub bookmark: Option<String>,
    /// On a reload where nothing could be stored, the backup that the page left for itself.
    pub carried: Option<String>,
    /// Whether it is in a frame.
    pub is_embedded: bool,
    /// How many workers the device can spare for a review, beside the one that always searches.
    pub spare_workers: usize,
    /// Random bits, for all that no link gives a seed for.
    pub entropy: u64,
}

/// Loads what is stored, and opens the visitor's link.
pub fn arrive(backend: Box<dyn Backend>, visit: &Visit, now: Moment) -> Session {
    let (params, mut rng, mut faults) = (&visit.params, Rng::new(visit.entropy), Vec::new());
    let mut profile = Profile::open(backend, rng.bits(), now.millis);
    let is_plain = !visit.is_embedded && params.0.is_empty() && visit.bookmark.is_none();
    let mut saved = SavedGames::open(&mut profile.storage, rng.bits());
    let is_newcomer = is_plain && profile.is_blank();
    let framing = Framing::read(params, &mut faults);
    let carried = visit.carried.as_ref().and_then(|text| serde_json::from_str(text).ok());
    if let Some(backup) = carried.and_then(|backup| CheckedBackup::read(&backup).ok()) {
        profile.restore(backup, now.millis);
    }

    let bookmarked = visit.bookmark.as_deref().and_then(|key| {
        Game::ALL.iter().find(|&&game| Item::Games(game).owns(key)).map(|&game| (game, key))
    });
    let resumed = bookmarked.and_then(|(game, key)| saved.reopen(&mut profile.storage, game, key));
    let follows_link = resumed.is_none();
    let round = resumed.unwrap_or_else(|| {
        let named = params.game().map(|read| read.map_err(|fault| faults.push(fault)).ok());
        // A game that has not begun is not stored, but a reload still keeps to its tab.
        let shown = bookmarked.map(|(game, _)| game).filter(|_| !params.describe_a_game());
        let game = shown.or(named.unwrap_or(profile.visits.tab())).unwrap_or(Game::ALL[0]);
        saved.switch(&mut profile.storage, game, Round::fresh(game, &mut rng))
    });
    profile.remember_tab(round.record.game(), now.millis);

    let mut session = Session {
        round,
        previous: None,
        study: Study::default(),
        last_search: None,
        puzzles: puzzles::Sets::default(),
        profile,
        saved,
        framing,
        address: visit.address.clone(),
        dialog: None,
        rng,
        now,
        output: Output::default(),
    };
    session.return_to_game();
    if is_newcomer {
        session.profile.start_adaptive(now.millis);
        session.round = switching::first_round(session.round.clone(), &session);
    } else if follows_link {
        follow_link(params, &mut faults, &mut session);
    }
    session.study.show(session.round.is_analysed() && !framing.board_only);
    session.output.notices.extend(faults.into_iter().map(Notice::Link));
    session
}

fn follow_link(params: &Params, faults: &mut Vec<Fault>, session: &mut Session) {
    match Opening::read(params, faults) {
        Opening::Lesson(id) => session.send(Event::Open(Destination::Lesson(id))),
        Opening::Puzzle(id) => {
            session.send(Event::Open(Destination::Puzzle(puzzles::Choice::linked(id))));
        }
        Opening::Play if !params.describe_a_game() => {
            let (storage, now) = (&mut session.profile.storage, session.now.millis);
            if let Some(own) = session.saved.go_home(storage, &session.round, now) {
                switching::begin(own, session);
            }
        }
        opening => open_game(params, opening == Opening::Analysis, faults, session),
    }
}

fn open_game(params: &Params, is_analysed: bool, faults: &mut Vec<Fault>, session: &mut Session) {
    let mut link = Link::read(session.game(), params, switching::own_options(session));
    faults.append(&mut link.faults);
    // A link of options alone, as an embed has, goes on with a game that already fits it.
    let fits = link.tree.setup().options == *session.round.record.options()
        && session.round.is_analysed() == is_analysed;
    if link.has_moves || link.seed.is_some() || !fits {
        let mut round = switching::linked_round(link, session);
        round.progress.by_link = round.record.options().two_players() && round.progress.helped;
        switching::admit(if is_analysed { round.for_analysis() } else { round }, session);
    }
}

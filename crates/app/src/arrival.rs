//! The start of a visit: what is stored, and what the visitor's link asks for.

use parlour_engine::game::{Game, Rng};

use crate::{
    editor,
    event::{Destination, Event},
    friends,
    games::switching,
    lessons,
    link::{self, Fault, Framing, Link, Opening, Params},
    notice::Notice,
    puzzles, reader,
    round::Round,
    session::{Output, Session},
    store::{Backend, Boards, CheckedBackup, Profile},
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
    /// Whether the device has a share sheet.
    pub can_share: bool,
    /// How many workers the device can spare for a review, beside the one that always searches.
    pub spare_workers: usize,
    /// Random bits, for all that no link gives a seed for.
    pub entropy: u64,
}

/// Loads what is stored, and opens the visitor's link.
pub fn arrive(backend: Box<dyn Backend>, visit: &Visit, now: Moment) -> Session {
    let (params, mut rng, mut faults) = (&visit.params, Rng::new(visit.entropy), Vec::new());
    let mut profile = Profile::open(backend, rng.bits(), now.millis);
    let mut boards = Boards::open(&mut profile.storage, rng.bits());
    let is_plain = !visit.is_embedded && params.0.is_empty() && visit.bookmark.is_none();
    if is_plain && !profile.visits.starts_adaptive() {
        profile.start_adaptive(now.millis);
    }
    let framing = Framing::read(params, &mut faults);
    let carried = visit.carried.as_ref().and_then(|text| serde_json::from_str(text).ok());
    if let Some(backup) = carried.and_then(|backup| CheckedBackup::read(&backup).ok()) {
        profile.restore(backup, now.millis);
    }
    let (own_tab, storage) = (profile.visits.tab().unwrap_or(Game::ALL[0]), &mut profile.storage);
    let last_tab = boards.own(storage, own_tab).map(|own| own.game);
    let resumed = visit.bookmark.as_ref().and_then(|bookmark| boards.reopen(storage, bookmark));
    let follows_link = resumed.is_none();
    let round = resumed.unwrap_or_else(|| {
        let named = params.game().map(|read| read.map_err(|fault| faults.push(fault)).ok());
        // A game that has not begun is not stored, but a reload still keeps to its tab.
        let shown = visit.bookmark.as_deref().filter(|_| !params.describe_a_game());
        let game = shown.and_then(Boards::game_of).or(named.unwrap_or(Some(own_tab)));
        switching::round_in(game.unwrap_or(Game::ALL[0]), Boards::switch, &mut boards, &mut profile)
    });
    let mut session = Session {
        round,
        own_tab,
        last_tab,
        waiting: None,
        previous: None,
        study: Study::default(),
        last_search: None,
        draft: None,
        puzzles: puzzles::Sets::default(),
        profile,
        boards,
        framing,
        address: visit.address.clone(),
        is_embedded: visit.is_embedded,
        can_share: visit.can_share,
        dialog: None,
        shows_more_options: false,
        rng,
        now,
        output: Output::default(),
    };
    switching::note_waiting(&mut session);
    session.return_to_game();
    if follows_link {
        follow_link(params, &mut faults, &mut session);
    }

    session.output.notices.extend(faults.into_iter().map(Notice::Link));
    session
}

/// Opens a link that the browser has not loaded afresh, since only its fragment is new.
pub fn follow_fragment(params: &Params, session: &mut Session) {
    let mut faults = Vec::new();
    if Opening::read(params, &mut Vec::new()) == Opening::Friend || params.record().is_some() {
        (session.dialog, session.output.notices) = (None, Vec::new());
        follow_link(params, &mut faults, session);
    }
    session.output.notices.extend(faults.into_iter().map(Notice::Link));
}

fn follow_link(params: &Params, faults: &mut Vec<Fault>, session: &mut Session) {
    match Opening::read(params, faults) {
        Opening::Lesson(id) => lessons::follow_link(id, params, session),
        Opening::Puzzle(id) => {
            session.send(Event::Open(Destination::Puzzle(puzzles::Choice::linked(id))));
        }
        Opening::Friend => {
            friends::follow_link(params.get(Params::FRAGMENT).unwrap_or(""), session)
        }
        Opening::Editor => editor::follow_link(params, faults, session),
        _ if params.record().is_some() => {
            reader::follow_record(params, link::ply(params, faults), session)
        }
        Opening::View => reader::follow_moves(params, faults, session),
        Opening::Play if !params.describe_a_game() => {}
        opening => open_game(params, opening == Opening::Analysis, faults, session),
    }
}

fn open_game(params: &Params, is_analysed: bool, faults: &mut Vec<Fault>, session: &mut Session) {
    let game = session.game();
    let mut link = Link::read(game, params, switching::options_in_use(session));
    faults.append(&mut link.faults);
    // A link of options alone, as an embed has, goes on with a game that already fits it.
    if !link.has_moves && link.seed.is_none() {
        let options = link.tree.setup().options;
        let fits = |it: &Round| {
            *it.record.options() == options
                && it.is_analysed() == is_analysed
                && it.correspondence.is_none()
        };
        match session.boards.take_latest(&mut session.profile.storage, game, fits) {
            Some(round) => return switching::take_up(round, session),
            None if fits(&session.round) => return,
            None => {}
        }
    }
    let mut round = switching::linked_round(link, session);
    if let Some(ply) = link::ply(params, faults) {
        round.record.tree.seek(ply);
    }
    if is_analysed {
        switching::lend(round.for_analysis(), session);
    } else if round.record.options().two_players()
        && round.moves().len() > round.record.tree.first_ply()
    {
        friends::open_moves(round, session);
    } else {
        switching::lend(round, session);
    }
}

//! Opening a friend's link: the game is looked up in the library, and then carried on.

use parlour_engine::{game::Seat, record::Record};
use parlour_records::{
    library::{Reply, Request},
    round::{Delivery, Letter, Round},
};

use super::view;
use crate::{
    activity::{Activity, Mode, Screen, Status},
    effect::Effect,
    event::{Destination, Event},
    games::{self, switching},
    host::Standing,
    library,
    notice::Notice,
    play::ending,
    session::Session,
    words,
    worker::{News, Worker},
};

/// Opens the letter in a link's fragment, or says why there is none.
pub fn follow_link(data: &str, session: &mut Session) {
    match Letter::unpack(data) {
        Ok(letter) => {
            let seat = own_seat(&letter, session.settings().name.trim());
            session.send(Event::Open(Destination::Letter(letter.into(), seat)));
        }
        Err(bad) => session.output.notices.push(Notice::Letter(bad)),
    }
}

/// The seat of the person with this name. Their own link may be opened on another device of theirs.
fn own_seat(letter: &Letter, name: &str) -> Seat {
    let (from, to) = (letter.from, letter.from.other());
    let [sender, receiver] = [from, to].map(|seat| &letter.names[seat.index()]);
    if !name.is_empty() && sender == name && !receiver.is_empty() && receiver != name {
        from
    } else {
        to
    }
}

/// Gives the board to the wait for the library's answer.
pub fn open(letter: &Letter, seat: Seat, session: &mut Session) -> Box<dyn Activity> {
    let opening =
        Opening { record: Record::new(letter.tree.clone()), letter: letter.clone(), seat };
    opening.ask(session);
    Box::new(opening)
}

/// Each link opens in a new tab, so the tab of the last one goes on from whatever that makes of it.
pub fn catch_up(is_borrowed: bool, session: &mut Session) {
    if session.round.correspondence.is_some()
        && let Some(later) = session.boards.take_later(&mut session.profile.storage, &session.round)
    {
        session.study.close();
        if is_borrowed { session.round = later } else { switching::take_up(later, session) }
    }
}

struct Opening {
    letter: Letter,
    seat: Seat,
    record: Record,
}

impl Opening {
    fn ask(&self, session: &mut Session) {
        session.send(Event::Library(library::Event::Ask(Request::Find(self.letter.id))));
    }

    /// Puts the letter's game on the board. `known` are the games that have its id.
    fn deliver(&self, known: Vec<Round>, session: &mut Session) {
        let (letter, options) = (&self.letter, switching::options_in_use(session));
        let is_rematch =
            letter.from == self.seat && letter.tree.length() == letter.tree.first_ply();
        let (mut round, delivery) = letter.deliver(known, self.seat, options);
        let is_news = !matches!(delivery, Delivery::Old | Delivery::Own);
        let own = round.correspondence.as_ref().expect("a game by link").seat.index();
        let mut names = round.names();
        if names[own].is_empty() {
            names[own] = session.settings().name;
            round.set_names(&names);
        }
        if is_news {
            switching::mark_changed(&mut round, session);
        }
        session.study.close();
        session.profile.mark_tried(round.record.game(), session.now.millis);
        switching::replace(round, session);
        match delivery {
            Delivery::News => {}
            Delivery::ActsForThem => session.output.notices.push(Notice::ActedForYou),
            Delivery::Rewritten(index) => {
                let changed = words::friends::changed_move(&letter.tree, index);
                session.output.notices.push(Notice::Rewritten(changed));
            }
            Delivery::Own if is_rematch => session.note(words::friends::REMATCH_BEGUN),
            Delivery::Own => session.note(words::friends::OWN_LINK),
            Delivery::Old => session.note(words::friends::OLD_LINK),
        }
        if is_news {
            show_news(session);
        }
    }
}

/// Shows the friend's last move being made, and the game's end if it has just come.
pub fn show_news(session: &mut Session) {
    let record = &session.round.record;
    if let Some(played) = view::last_move(record) {
        let told = words::play::played(record, &played);
        session.announce(told);
        session.emit(Effect::Moved(played));
    }
    if let Some(finish) = session.round.record.finish().filter(|_| !session.round.progress.counted)
    {
        ending::conclude(finish, session);
    }
}

impl Activity for Opening {
    fn mode(&self) -> Mode {
        Mode::Exercise
    }

    fn record<'a>(&'a self, _: &'a Session) -> &'a Record {
        &self.record
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        match event {
            Event::Worker(Worker::Library, News::Library(Reply::Found(id, games), _))
                if *id == self.letter.id =>
            {
                self.deliver(games.iter().flat_map(|saved| saved.restore()).collect(), session);
            }
            Event::Worker(Worker::Library, News::Restarted) => self.ask(session),
            _ => {}
        }
    }

    fn standing(&self, _: &Session) -> Option<Standing> {
        None
    }

    fn screen(&self, _: &Session) -> Screen {
        Screen {
            status: Status { text: words::friends::OPENING.into(), ..Status::default() },
            link: view::query(&self.letter),
            way_out: Some(games::view::way_out()),
            ..Screen::default()
        }
    }
}

//! Starting a game with a friend, and all that a person does in a game by link besides moving.

use parlour_engine::{
    game::{Seat, Setup, TimeControl, options},
    record::Termination,
};
use parlour_records::round::{Awaited, Correspondence, Letter};

use super::{dialogs, event::Event as Request, view};
use crate::{
    activity::Activity,
    effect::Effect,
    event::{Destination, Dialog, Event},
    games::switching,
    panel::Panel,
    play::ending,
    session::Session,
    settings::Setting,
    view::Node,
    words,
};

/// The two dialogs.
#[derive(Default)]
pub struct Friends {
    /// For a game at one table.
    friends_name: String,
    clock: Option<TimeControl>,
    /// Whether the person had no name when they came to send.
    asks_name: bool,
}

fn url(session: &Session) -> Option<String> {
    Letter::of(&session.round).map(|letter| format!("{}?{}", session.address, view::query(&letter)))
}

/// Starts a game by link in which the person has the first choice, so that they have a move to send.
fn invite(session: &mut Session) {
    let (game, options) = (session.game(), session.round.pending);
    let seated = Seat::BOTH.map(|starter| Setup { game, options, starter, layout: None });
    let is_theirs = |setup: &Setup| {
        let position = setup.after(&setup.placed_moves());
        position.is_ok_and(|position| setup.seat(position.to_move()) == Seat::Green)
    };
    let setup = seated.into_iter().find(is_theirs).unwrap_or(seated[0]);
    let names = [session.settings().name, String::new()];
    let round =
        Letter::new(session.rng.bits(), setup, names, Seat::Green).to_round(Seat::Green, options);
    session.study.close();
    switching::replace(round, session);
    session.announce(words::play::NEW_GAME);
}

/// Changes the person's side of the game by link.
fn change(session: &mut Session, edit: impl FnOnce(&mut Correspondence)) {
    if let Some(own) = &mut session.round.correspondence {
        edit(own);
    }
}

/// Notes that the friend may have seen the link as it is now.
fn settle(session: &mut Session) {
    let length = session.round.moves().len();
    session.round.progress.played = true;
    change(session, |own| own.settled = length);
}

fn mark_sent(session: &mut Session) {
    settle(session);
    change(session, |own| own.is_unsent = false);
    session.persist();
}

fn share(session: &mut Session) {
    let round = &session.round;
    if let Some((own, url)) = round.correspondence.as_ref().zip(url(session)) {
        let text = words::friends::shared(&round.record, &round.names()[own.seat.index()]);
        settle(session);
        session.emit(Effect::ShareSheet { text, url });
    }
}

fn copy(session: &mut Session) {
    mark_sent(session);
    session.emit(Effect::Copy(dialogs::LINK));
}

impl Friends {
    fn sit_down(&self, session: &mut Session) {
        let mut options = session.round.pending.with(options::PLAYERS.id, "2");
        options.clock = self.clock;
        let mut round = session.round.next(session.rng.bits(), options);
        round.set_names(&[session.settings().name, self.friends_name.clone()]);
        session.study.close();
        switching::follow_with(round, session);
        session.announce(words::play::NEW_GAME);
    }

    /// Opens the dialog that has the link.
    fn compose(&mut self, session: &mut Session) {
        if session.dialog != Some(Dialog::Send) {
            self.asks_name = session.settings().name.trim().is_empty();
            session.open_dialog(Dialog::Send);
            session
                .output
                .effects
                .extend(self.asks_name.then(|| Effect::Focus(dialogs::SENDER.into())));
        }
        settle(session);
    }

    /// Takes a request about the game by link that is on the board.
    fn act(&mut self, request: &Request, own: &Correspondence, session: &mut Session) {
        let awaited = session.round.awaited();
        let is_nameless = session.round.names()[own.seat.index()].is_empty();
        let is_over = session.round.record.turn_at_end().is_none();
        match request {
            Request::Send if is_nameless => self.compose(session),
            Request::Send if session.can_share => share(session),
            Request::Send => {
                self.compose(session);
                copy(session);
            }
            Request::Compose => self.compose(session),
            Request::Share => share(session),
            Request::Copy => copy(session),
            Request::Sent => {
                mark_sent(session);
                session.dialog.take_if(|dialog| *dialog == Dialog::Send);
            }
            Request::Name(name) if session.dialog == Some(Dialog::Send) => {
                let mut names = session.round.names();
                names[own.seat.index()].clone_from(name);
                session.round.set_names(&names);
                change(session, |own| own.is_unsent = true);
            }
            Request::Message(text) => {
                change(session, |own| (own.said, own.is_unsent) = (text.clone(), true))
            }
            Request::OfferDraw if !is_over && awaited != Some(Awaited::Move) => {
                change(session, |own| (own.draw, own.is_unsent) = (Some(own.seat), true));
            }
            Request::AcceptDraw if !is_over && own.draw == Some(own.seat.other()) => {
                ending::terminate(Termination::Agreement, session);
            }
            // The friend must still be told how this game ended, so the request goes with that.
            Request::Rematch if is_over && own.is_unsent => {
                change(session, |own| own.rematch = Some(own.seat));
                session.send(Event::Friend(Request::Send));
            }
            Request::Rematch if is_over => {
                let next = Letter::of(&session.round).expect("a game by link").rematch();
                session.send(Event::Open(Destination::Letter(next.into(), own.seat)));
            }
            _ => {}
        }
    }
}

impl Panel for Friends {
    fn handle(&mut self, event: &Event, activity: &dyn Activity, session: &mut Session) {
        if *event == Event::OpenDialog(Dialog::Friend) {
            self.clock = session.round.pending.clock;
        }
        let Event::Friend(request) = event else { return };
        match request {
            Request::Name(name) => {
                session.profile.set(Setting::Name(name.clone()), session.now.millis)
            }
            Request::FriendsName(name) => self.friends_name.clone_from(name),
            Request::Clock(text) => self.clock = TimeControl::read(text).unwrap_or_default(),
            Request::Invite => return invite(session),
            Request::SitDown => return self.sit_down(session),
            _ => {}
        }
        if let Some(own) =
            session.round.correspondence.clone().filter(|_| !activity.borrows_board())
        {
            self.act(request, &own, session);
        }
    }

    fn view(&self, _: &dyn Activity, session: &Session) -> Vec<Node> {
        let open = |id| Node::slot(id).on_press(Event::OpenDialog(Dialog::Friend));
        let invitation = (session.dialog == Some(Dialog::Friend))
            .then(|| dialogs::invitation(&self.friends_name, self.clock, session));
        let sending = (session.dialog == Some(Dialog::Send))
            .then(|| Some(dialogs::sending(&url(session)?, self.asks_name, session)));
        vec![
            open("friend-button"),
            open("friend-below"),
            Node::slot(Dialog::Friend.id()).children(invitation.unwrap_or_default()),
            Node::slot(Dialog::Send.id()).children(sending.flatten().unwrap_or_default()),
        ]
    }
}

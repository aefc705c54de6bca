//! The two dialogs: Play a friend, and the one that sends a link.

use parlour_engine::game::{Setup, TimeControl};
use parlour_records::round::{Awaited, LONGEST_MESSAGE, LONGEST_NAME};

use super::{
    event::Event as Request,
    qr,
    view::{button, friend},
};
use crate::{
    event::{Dialog, Event},
    games,
    session::Session,
    view::{Node, dialog::heading},
    words::friends::{self as said, label},
};

/// The id of the field that holds the link.
pub const LINK: &str = "friend-link";
/// And of the one for the person's name, where it is asked for before sending.
pub const SENDER: &str = "sender";

fn labelled(label: &str, control: Node) -> Node {
    Node::new("label", "entry").children([Node::new("span", "").text(label), control])
}

fn text_field(id: &str, value: &str, longest: usize, request: fn(String) -> Request) -> Node {
    Node::new("input", "")
        .id(id)
        .with("dir", "auto")
        .with("autocomplete", "off")
        .with("maxlength", longest)
        .value(value)
        .on_input(move |text| Event::Friend(request(text)))
}

fn own_name(id: &str, session: &Session) -> Node {
    let field = text_field(id, &session.settings().name, LONGEST_NAME, Request::Name);
    labelled(label::YOUR_NAME, field.with("autocomplete", "nickname"))
}

/// `friends_name` and `clock` are for a game at one table.
pub fn invitation(friends_name: &str, clock: Option<TimeControl>, session: &Session) -> Vec<Node> {
    let way = |start: Node, about, fields: Vec<Node>| {
        let parts = [start.closes(), Node::new("p", "").text(about)];
        Node::new("div", "way").children(parts.into_iter().chain(fields))
    };
    let name = text_field("friends-name", friends_name, LONGEST_NAME, Request::FriendsName);
    let clock = games::view::clock_list(clock)
        .id("table-clock")
        .on_input(|it| Event::Friend(Request::Clock(it)));
    vec![
        heading(
            Dialog::Friend,
            said::invitation(Setup::new(session.game(), session.round.pending).name()),
        ),
        own_name("own-name", session),
        Node::new("div", "ways").children([
            way(
                button(label::BY_LINK, Request::Invite).class("primary"),
                said::ABOUT_LINKS,
                Vec::new(),
            ),
            way(
                button(label::ON_THIS_DEVICE, Request::SitDown).class("primary"),
                said::ABOUT_TABLE,
                vec![labelled(label::FRIENDS_NAME, name), labelled(label::TABLE_CLOCK, clock)],
            ),
        ]),
    ]
}

/// `url` is the link to send.
pub fn sending(url: &str, asks_name: bool, session: &Session) -> Vec<Node> {
    let round = &session.round;
    let Some(own) = &round.correspondence else { return Vec::new() };
    let link =
        Node::new("input", "").id(LINK).with("aria-label", label::LINK).flag("readonly", true);
    let copy = button(label::COPY, Request::Copy);
    let is_going = round.record.turn_at_end().is_some() && round.awaited() != Some(Awaited::Move);
    let draw = match own.draw == Some(own.seat) {
        true => Node::new("p", "small").text(said::DRAW_IS_OFFERED),
        false => button(label::OFFER_DRAW, Request::OfferDraw),
    };
    let form = [
        own_name(SENDER, session).hidden(!asks_name),
        labelled(
            label::MESSAGE,
            text_field("friend-message", &own.said, LONGEST_MESSAGE, Request::Message),
        ),
        Node::new("div", "row").hidden(!is_going).children([draw]),
        Node::new("div", "copy").children([
            link.value(url),
            if session.can_share { copy } else { copy.class("primary") },
            button(label::SHARE, Request::Share).class("primary").hidden(!session.can_share),
        ]),
        Node::new("p", "small")
            .id(&format!("{LINK}-copied"))
            .with("aria-live", "polite")
            .flag("data-stale", own.is_unsent),
    ];
    let code = qr::code(url, label::QR).map(|code| {
        Node::new("figure", "")
            .children([code, Node::new("figcaption", "small").text(said::ABOUT_QR)])
    });
    vec![
        heading(Dialog::Send, said::send_to(&friend(round, own))),
        Node::new("div", "sending")
            .children([Node::new("div", "").children(form)].into_iter().chain(code)),
    ]
}

//! Reading someone's record: stepping through it, and trying moves that are kept nowhere.

use parlour_engine::{
    game::{Name, Refusal, Seat, Seats},
    record::Record,
};

use super::{event::Event as Request, state::Reader, view};
use crate::{
    activity::{Activity, Mode, Screen},
    analysis::edits,
    effect::Effect,
    event::{Control, Destination, Event, Step},
    limits,
    link::{self, Fault, Link, Params},
    notice::Refused,
    session::Session,
    words,
};

/// Opens the reader's view of a link's moves or position.
pub fn follow_moves(params: &Params, faults: &mut Vec<Fault>, session: &mut Session) {
    let game = session.game();
    let Link { mut tree, faults: found, .. } = Link::read(game, params, game.default_options());
    let link =
        Link::query(tree.setup(), &tree.moves(), false).replacen("&moves=", "&mode=view&moves=", 1);
    tree.seek(link::ply(params, faults).unwrap_or(0));
    faults.extend(found);
    session.send(Event::Open(Destination::Reader(Record::new(tree).into(), link)));
}

pub fn start(record: &Record, link: &str, session: &Session) -> Box<dyn Activity> {
    let is_monochrome = session.settings().is_monochrome;
    let mut record = Record { seats: Seats::TWO_PEOPLE, is_monochrome, ..record.clone() };
    record.length = Some(record.game_line().len() - 1);
    // Whoever saved a game of their own is "You" in it, and that is not the reader.
    record.headers.retain(|(_, value)| value != Name::You.label());
    Box::new(Reader { record, link: link.into(), tried: None })
}

impl Activity for Reader {
    fn mode(&self) -> Mode {
        Mode::Reader
    }

    fn record<'a>(&'a self, _: &'a Session) -> &'a Record {
        &self.record
    }

    fn chooser(&self, _: &Session) -> Result<Seat, Refused> {
        self.record.seat_at(self.record.tree.ply()).ok_or(Refused::NotNow)
    }

    fn play(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        let (from, record) = (self.record.tree.cursor(), &mut self.record);
        let played = record.tree.position().boxed().play_written(text)?;
        let moves = std::slice::from_ref(&played.notation);
        limits::check_moves(record, from, moves).map_err(words::notices::past_limit)?;
        let is_new = record.tree.child(from, &played.notation).is_none();
        let id = record.tree.add_line(from, moves)[0];
        edits::go_to(record, id);
        self.tried = self.tried.or(is_new.then_some((from, id)));
        session.show_move(&self.record, played);
        Ok(())
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        let (from, ply) = (self.record.tree.cursor(), self.record.tree.ply());
        match event {
            Event::Control(Control::Undo) => edits::seek(&mut self.record, Step::Back.from(ply)),
            Event::Control(Control::Redo) => edits::seek(&mut self.record, Step::On.from(ply)),
            Event::Control(Control::Step(step)) => edits::seek(&mut self.record, step.from(ply)),
            Event::Reader(Request::Follow(id)) => edits::go_to(&mut self.record, *id),
            Event::Reader(Request::Return) => {
                if let Some(id) = self.way_back() {
                    edits::go_to(&mut self.record, id);
                }
            }
            _ => return,
        }
        self.forget_tries();
        if matches!(event, Event::Reader(_)) {
            // The button that was pressed is gone, and from this one the arrow keys go on stepping.
            session.emit(Effect::Focus("redo".into()));
        }
        if self.record.tree.cursor() != from {
            session.output.refusal = None;
            session.announce(words::marks::arrival(&self.record.tree));
        }
    }

    fn screen(&self, session: &Session) -> Screen {
        view::screen(self, session)
    }
}

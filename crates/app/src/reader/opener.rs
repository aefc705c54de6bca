//! Has the library's worker read the text of a link or a message, and shows its game.

use parlour_records::{
    library::{Reply, Request},
    link::{pack, unpack},
    round::Round,
};

use super::event::Event as ReaderEvent;
use crate::{
    activity::{Activity, Mode, Screen, Status},
    event::{Destination, Event},
    games,
    host::Standing,
    library,
    link::Params,
    notice::Notice,
    panel::Panel,
    session::Session,
    view::Node,
    words,
    worker::{News, Worker},
};

/// Opens the record in a link's fragment, or says why it cannot be.
pub fn follow_record(params: &Params, ply: Option<usize>, session: &mut Session) {
    let data = params.record().unwrap_or_default();
    match unpack(data) {
        Ok(text) => {
            let mode = if session.framing.is_for_reading { "view" } else { "analysis" };
            let at = ply.map(|ply| format!("&ply={ply}")).unwrap_or_default();
            session
                .send(Event::Open(Destination::Record(format!("mode={mode}{at}#record={data}"))));
            session.send(Event::Reader(ReaderEvent::FromLink(text, ply)));
        }
        Err(bad) => refuse(bad.to_string(), session),
    }
}

/// Says why a link's record is not shown. The reader's view stays, with an empty board.
fn refuse(cause: String, session: &mut Session) {
    session.output.notices.push(Notice::BadRecord(cause));
    if session.framing.is_for_reading {
        super::activity::follow_moves(&Params::default(), &mut Vec::new(), session);
    } else {
        session.return_to_game();
    }
}

/// Gives the board to the wait for a link's record.
pub fn wait(link: &str) -> Box<dyn Activity> {
    Box::new(Waiting(link.into()))
}

struct Waiting(String);

impl Activity for Waiting {
    fn mode(&self) -> Mode {
        if self.0.starts_with("mode=view") { Mode::Reader } else { Mode::Exercise }
    }

    fn handle(&mut self, _: &Event, _: &mut Session) {}

    fn standing(&self, _: &Session) -> Option<Standing> {
        None
    }

    fn screen(&self, session: &Session) -> Screen {
        Screen {
            status: Status { text: words::friends::OPENING.into(), ..Status::default() },
            link: self.0.clone(),
            way_out: (!session.framing.is_for_reading).then(games::view::way_out),
            is_waiting: true,
            ..Screen::default()
        }
    }
}

/// A text that the worker has been given.
struct Asked {
    number: u32,
    text: String,
    ply: Option<usize>,
    is_hosts: bool,
}

/// The texts that are being read, in order.
#[derive(Default)]
pub struct Opener {
    asked: Vec<Asked>,
    count: u32,
}

fn ask(Asked { number, text, .. }: &Asked, session: &mut Session) {
    let request = Request::Read(*number, text.clone(), session.game());
    session.send(Event::Library(library::Event::Ask(request)));
}

fn show(mut round: Round, asked: &Asked, session: &mut Session) {
    let is_for_reading = session.framing.is_for_reading;
    if let Some(ply) = asked.ply.or(is_for_reading.then_some(0)) {
        round.record.tree.follow(round.record.game_end(), ply);
    }
    if is_for_reading {
        let link = format!("mode=view#record={}", pack(&asked.text));
        session.send(Event::Open(Destination::Reader(round.record.into(), link)));
    } else {
        games::lend_record(round, session);
    }
}

impl Opener {
    fn begin(&mut self, text: &str, ply: Option<usize>, is_hosts: bool, session: &mut Session) {
        self.count += 1;
        let asked = Asked { number: self.count, text: text.into(), ply, is_hosts };
        ask(&asked, session);
        self.asked.push(asked);
    }

    fn hear(&mut self, news: &News, session: &mut Session) {
        match news {
            News::Library(Reply::Read(number, read), _) => {
                let Some(asked) = self.asked.extract_if(.., |it| it.number == *number).next()
                else {
                    return;
                };
                let round =
                    read.clone().and_then(|saved| saved.restore().map_err(|bad| bad.to_string()));
                match round.map(|round| show(round, &asked, session)) {
                    outcome if asked.is_hosts => session.send(Event::Answer(outcome)),
                    Err(cause) => refuse(words::reader::unreadable(&cause), session),
                    Ok(()) => {}
                }
            }
            News::Restarted => self.asked.iter().for_each(|asked| ask(asked, session)),
            // A link's record waits for Try again.
            News::Failed => {
                for _ in self.asked.extract_if(.., |it| it.is_hosts) {
                    session.send(Event::Answer(Err(words::library::FAILED.into())));
                }
            }
            _ => {}
        }
    }
}

impl Panel for Opener {
    fn handle(&mut self, event: &Event, _: &dyn Activity, session: &mut Session) {
        match event {
            Event::Reader(ReaderEvent::FromLink(text, ply)) => {
                self.begin(text, *ply, false, session)
            }
            Event::Reader(ReaderEvent::FromHost(text)) => self.begin(text, None, true, session),
            Event::Worker(Worker::Library, news) => self.hear(news, session),
            // Whoever has gone elsewhere no longer wants the link's game.
            Event::Open(_) => self.asked.retain(|asked| asked.is_hosts),
            _ => {}
        }
    }

    fn view(&self, _: &dyn Activity, _: &Session) -> Vec<Node> {
        Vec::new()
    }
}

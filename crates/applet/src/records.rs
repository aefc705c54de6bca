//! Opening and saving Pentet records. A file is read in slices, so that the page stays live.

use gloo_timers::callback::Timeout;
use parlour_engine::{
    games::Game,
    pentet::{
        Point,
        record::{self, Reader, Record},
    },
    table::{Event, Opened, Round},
};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ClipboardEvent, DragEvent};

use crate::{
    app::{self, App},
    dom::{self, Node},
    files, keys,
};

const SLICE_MILLIS: f64 = 12.0;
const BYTES_AT_ONCE: usize = 16 * 1024;
const PAGE: usize = 100;
/// More than 50 MB of real games. Only a file of scraps has more, and would use up memory.
const MOST_GAMES: usize = 500_000;
/// A file of junk could have millions. The rest are counted.
const MOST_FAULTS: usize = 200;

/// The file that was last opened.
#[derive(Default)]
pub struct Records {
    /// Counts the files, so that a slow one cannot take the place of a later one.
    serial: u32,
    reader: Option<Reader>,
    next_slice: Option<Timeout>,
    games: Vec<Record>,
    faults: Vec<String>,
    bad: usize,
    page: usize,
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

impl Records {
    fn refuse(&mut self, cause: String) {
        self.faults.push(cause);
        self.show();
    }

    pub fn turn_to(&mut self, page: usize) {
        self.page = page;
        self.show();
        dom::element("record-list").set_scroll_top(0);
    }

    /// Turns to the page that has the game with this number in the file.
    fn find(&mut self, number: usize) {
        let index = self.games.partition_point(|game| game.number < number);
        self.turn_to(index.min(self.games.len().saturating_sub(1)) / PAGE);
    }

    fn show(&self) {
        let mut summary = match self.reader.as_ref().map(Reader::progress) {
            Some((read, all)) => format!("Reading, {}%: ", read as u64 * 100 / all.max(1) as u64),
            None => String::new(),
        };
        if !self.games.is_empty() || self.bad > 0 {
            summary += &counted(self.games.len(), "game");
        }
        if self.bad > 0 {
            summary += &format!(", and {} that could not be read", self.bad);
        }
        if self.bad > MOST_FAULTS {
            summary += &format!(" (the first {MOST_FAULTS} are named)");
        }
        dom::set_text("record-summary", &summary);
        dom::state("record-summary", "aria-busy", self.reader.is_some());
        dom::fill(
            "record-faults",
            self.faults.iter().map(|f| Node::new("li", "").text(f)).collect(),
        );
        dom::show("record-faults", !self.faults.is_empty());
        let row = |(index, game): (usize, &Record)| {
            let title = format!("{}. {}", game.number, game.title());
            Node::new("li", "").children(vec![Node::button("", "open-game", index).text(&title)])
        };
        let rows = self.games.iter().enumerate().skip(self.page * PAGE).take(PAGE);
        dom::fill("record-list", rows.map(row).collect());
        dom::show("record-pages", self.games.len() > PAGE);
        let pages = self.games.len().div_ceil(PAGE);
        for (id, page) in [("page-back", self.page.wrapping_sub(1)), ("page-on", self.page + 1)] {
            dom::enable(id, page < pages);
            dom::mark(id, "data-n", &page.to_string());
        }
    }
}

impl App {
    fn read_records(&mut self, file: &Blob) {
        let serial = self.records.serial + 1;
        self.records = Records { serial, ..Records::default() };
        self.open_dialog("records");
        if let Err(refusal) = record::check_size(file.size() as u64) {
            return self.records.refuse(refusal.to_string());
        }
        self.records.show();
        files::load(file, move |app, bytes| {
            if app.records.serial == serial {
                match bytes.map(|bytes| Reader::new(bytes.to_vec())) {
                    Some(Ok(reader)) => app.records.reader = Some(reader),
                    Some(Err(refusal)) => app.records.refuse(refusal.to_string()),
                    None => app.records.refuse("The browser could not read that file.".into()),
                }
                app.schedule_slice();
            }
        });
    }

    pub fn read_record_text(&mut self, text: &JsValue) {
        self.read_records(&Blob::new_with_str_sequence(&js_sys::Array::of1(text)).unwrap_throw());
    }

    fn schedule_slice(&mut self) {
        self.records.next_slice = Some(Timeout::new(0, || app::with(App::read_slice)));
    }

    fn read_slice(&mut self) {
        let records = &mut self.records;
        let Some(reader) = &mut records.reader else { return };
        let until = dom::now() + SLICE_MILLIS;
        while !reader.is_done() && dom::now() < until {
            for game in reader.read_some(BYTES_AT_ONCE) {
                match game {
                    Ok(game) => records.games.push(game),
                    Err(bad) => {
                        records.bad += 1;
                        if records.bad <= MOST_FAULTS {
                            records.faults.push(bad.to_string());
                        }
                    }
                }
            }
        }
        let full = !reader.is_done() && records.games.len() >= MOST_GAMES;
        if full {
            let count = records.games.len();
            records
                .faults
                .insert(0, format!("Reading stopped after {count} games. Split the file."));
        }
        records.reader.take_if(|reader| full || reader.is_done());
        records.show();
        if records.reader.is_some() {
            self.schedule_slice();
        } else if records.games.len() == 1 && records.bad == 0 && dom::dialog("records").open() {
            self.open_record(0);
        }
    }

    pub fn open_record(&mut self, index: usize) {
        let Some(record) = self.records.games.get(index) else { return };
        let opened = Opened {
            game: Game::Pentet,
            size: record.setup.size,
            tournament: record.setup.tournament,
            title: record.title(),
            moves: record.moves.iter().map(Point::to_string).collect(),
            headers: record.headers().map(|(name, value)| (name.into(), value.into())).collect(),
        };

        dom::dialog("records").close();
        self.send(Event::Open(opened));
    }
}

/// The headers of a game that was played here.
fn own_headers(round: &Round) -> Vec<(String, String)> {
    let today = js_sys::Date::new_0();
    let date = [today.get_month() + 1, today.get_date(), today.get_full_year()];
    let mut headers = vec![("Date".into(), format!("{:02}/{:02}/{}", date[0], date[1], date[2]))];
    for place in 0..2 {
        let (options, seat) = (round.options(), round.seat_at(place));
        let (name, kind) = if options.is_person(seat) {
            (options.name(seat).into(), "Human")
        } else {
            (format!("Parlour {}", options.level.name()), "Computer")
        };
        headers.push((format!("Player {} Name", place + 1), name));
        headers.push((format!("Player {} Type", place + 1), kind.into()));
    }
    headers
}

/// Offers the whole game as a download, moves that were stepped back over too.
pub fn save(round: &Round) {
    let headers = if round.headers().is_empty() { &own_headers(round) } else { round.headers() };
    let headers: Vec<_> = headers.iter().map(|(name, value)| (&**name, &**value)).collect();
    let history = round.history();
    let moves: Vec<_> = history.moves().iter().filter_map(|text| Point::read(text)).collect();
    files::save("pentet.pgn", &record::write(&headers, history.setup(), &moves));
}

/// Reads what was dropped or pasted: its file, or else its text.
fn take(app: &mut App, event: &web_sys::Event, data: Option<web_sys::DataTransfer>) {
    let Some(data) = data else { return };
    event.prevent_default();
    match (data.files().and_then(|files| files.get(0)), data.get_data("text/plain")) {
        (Some(file), _) => app.read_records(&file),
        (None, Ok(text)) if !text.trim().is_empty() => app.read_record_text(&text.into()),
        (None, _) => {}
    }
}

fn carries_files(event: &web_sys::Event) -> bool {
    let data = event.unchecked_ref::<DragEvent>().data_transfer();
    data.is_some_and(|data| data.types().includes(&"Files".into(), 0))
}

pub fn listen() {
    let document = dom::document();
    dom::on(&dom::element("record-file"), "change", |app, _| {
        if let Some(file) = files::picked("record-file") {
            app.read_records(&file);
        }
    });
    dom::on(&dom::element("record-number"), "input", |app, _| {
        app.records.find(dom::value("record-number").parse().unwrap_or(0));
    });
    dom::on(&document, "dragover", |_, event| {
        if carries_files(&event) {
            event.prevent_default();
        }
    });
    dom::on(&document, "drop", |app, event| {
        if carries_files(&event) {
            take(app, &event, event.unchecked_ref::<DragEvent>().data_transfer());
        }
    });
    dom::on(&document, "paste", |app, event| {
        let in_dialog = dom::closest(&event, "#records").is_some();
        let on_table = app.table.game() == Game::Pentet && !keys::is_spoken_for(&event);
        if (in_dialog && dom::closest(&event, "#record-number").is_none()) || on_table {
            take(app, &event, event.unchecked_ref::<ClipboardEvent>().clipboard_data());
        }
    });
}

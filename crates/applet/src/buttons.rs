//! Buttons and fields. A button names its action in `data-do`, and any number in `data-n`.

use parlour_engine::{
    games::Game,
    pancet::{Memory, Sparring},
    table::{Event, Key, Settings, Study, Teach, Theme},
};
use wasm_bindgen::prelude::*;

use crate::{app::App, dom, files, host, records, view};

/// The actions that are nothing but an event for the table.
fn plain(app: &App, action: &str, number: usize) -> Option<Event> {
    let study = |request| Some(Event::Study(request));
    match action {
        "show" => Some(Event::Show(Game::ALL[number])),
        "stay" => Some(Event::Stay),
        "move-now" => Some(Event::MoveNow),
        "ask-computer" => Some(Event::AskComputer),
        "resume" => Some(Event::Resume),
        "dismiss" => Some(Event::Dismiss),
        "confirm" => app.board.aim(&app.table).map(Event::Move),
        "undo" => study(Study::Undo),
        "redo" => study(Study::Redo),
        "hint" => study(Study::Hint),
        "seek" => study(Study::Seek(number)),
        "analyse" => study(Study::Analyse(!app.table.is_analysing())),
        "stop-review" => study(Study::StopReview),
        "try-again" => study(Study::TryAgain(number)),
        "play-out" => Some(Event::Teach(Teach::PlayOut)),
        "forget" => Some(Event::Teach(Teach::Forget)),
        "train" => {
            let perfect = dom::value("sparring") == "perfect";
            let sparring = if perfect { Sparring::Perfect } else { Sparring::Random };
            let games =
                dom::value("bouts").parse().ok().filter(|_| !app.table.mind().is_training());
            Some(Event::Teach(Teach::Train(sparring, games.unwrap_or(0))))
        }
        _ => None,
    }
}

impl App {
    /// Opens a dialog. The next game does not start behind it.
    pub fn open_dialog(&mut self, id: &str) {
        let dialog = dom::dialog(id);
        if !dialog.open() {
            dialog.show_modal().unwrap_throw();
        }
        self.send(Event::Stay);
    }

    fn press(&mut self, action: &str, number: usize) {
        if let Some(event) = plain(self, action, number) {
            return self.send(event);
        }
        match action {
            "new-game" => {
                self.send(Event::NewGame);
                self.revive_worker();
            }
            "study" => {
                self.studying = !self.studying;
                if !self.studying {
                    self.send(Event::Study(Study::Analyse(false)));
                    self.send(Event::Study(Study::CloseReview));
                }
                self.send(Event::Stay);
                view::reveal_study();
            }
            "review" => {
                self.studying = true;
                self.send(Event::Study(Study::Review));
                view::reveal_study();
            }
            "help" => {
                let source = host::address(&format!("game={}", self.table.game().id()));
                let source = source.replace('&', "&amp;").replace('"', "&quot;");
                let frame = "title=\"Parlour\" width=\"640\" height=\"480\"";
                dom::set_value("embed", &format!("<iframe src=\"{source}\" {frame}></iframe>"));
                dom::set_text("embed-copied", "");
                self.open_dialog("help");
            }
            "share" => {
                dom::set_value("link", &host::address(&self.table.link()));
                self.open_dialog("share");
                files::copy("link");
            }
            "copy-embed" => files::copy("embed"),
            "copy-link" => files::copy("link"),
            "settings" | "records" | "forgetting" | "enlarged" => self.open_dialog(action),
            "pick-record" => dom::element("record-file").click(),
            "read-text" => self.read_record_text(&dom::value("record-text").into()),
            "open-game" => self.open_record(number),
            "page" => self.records.turn_to(number),
            "save-record" => {
                records::save(self.table.round());
                self.send(Event::Stay);
            }
            "export" => files::save("pancet-memory.json", &self.table.mind().memory().write()),
            "import" => dom::element("memory-file").click(),
            _ => {}
        }
    }

    fn import_memory(&mut self) {
        let Some(file) = files::picked("memory-file") else { return };
        let refusal = |cause: &str| Event::Note(format!("That file was not imported: {cause}."));
        if file.size() > Memory::MAX_BYTES as f64 {
            let cause =
                format!("it is too large: a memory is never over {} KB", Memory::MAX_BYTES / 1024);
            return self.send(refusal(&cause));
        }
        files::load(&file, move |app, bytes| {
            app.send(match bytes {
                Some(bytes) => Event::Teach(Teach::Import(bytes.to_vec())),
                None => refusal("the browser could not read it"),
            });
        });
    }

    fn change(&mut self, id: &str) {
        let checked = |id| dom::get(&dom::element(id), "checked").is_truthy();
        if let Some(key) = Key::ALL.into_iter().find(|key| key.id() == id) {
            self.send(Event::Choose(key, dom::value(id)));
        } else if id == "memory-file" {
            self.import_memory();
        } else if ["sound", "remarks", "theme", "seconds"].contains(&id) {
            self.send(Event::Prefer(Settings {
                sound: checked("sound"),
                remarks: checked("remarks"),
                theme: match dom::value("theme").as_str() {
                    "light" => Some(Theme::Light),
                    "dark" => Some(Theme::Dark),
                    _ => None,
                },
                seconds: dom::value("seconds").parse().unwrap_or(1),
            }));
        }
    }
}

pub fn listen() {
    dom::on(&dom::document(), "click", |app, event| {
        if let Some(dialog) =
            dom::closest(&event, "[data-closes]").and(dom::closest(&event, "dialog"))
        {
            dom::dialog(&dialog.id()).close();
        }
        if let Some(button) = dom::closest(&event, "[data-do]") {
            let number = button.get_attribute("data-n").and_then(|text| text.parse().ok());
            app.press(&button.get_attribute("data-do").unwrap_or_default(), number.unwrap_or(0));
        }
    });
    dom::on(&dom::document(), "change", |app, event| {
        if let Some(field) = dom::target(&event) {
            app.change(&field.id());
        }
    });
}

//! The transcript and its input line.

use crate::{app::App, dom, keys};

const MOST_LINES: u32 = 500;
/// How near to the end, in pixels, still counts as being there.
const SLACK: i32 = 8;

#[derive(Default)]
pub struct Transcript {
    /// Where it was last scrolled to by us. Anywhere above that is the reader's doing.
    left_at: i32,
}

impl Transcript {
    pub fn add(&mut self, speaker: &str, line: &str) {
        self.keeping_up(|log| dom::append(log, speaker, line, MOST_LINES));
    }

    /// Makes a change, then shows the newest line unless the reader had scrolled up.
    fn keeping_up(&mut self, change: impl FnOnce(&web_sys::Element)) {
        let log = dom::element("transcript");
        let end = log.scroll_height() - log.client_height();
        let follows = log.scroll_top() + SLACK >= self.left_at.min(end);
        change(&log);
        if follows {
            log.set_scroll_top(log.scroll_height());
            self.left_at = log.scroll_top();
        } else {
            self.left_at = i32::MAX;
        }
    }
}

fn send(app: &mut App) {
    let line = dom::value("message");
    match app.table.chat(&line) {
        Ok(reply) => {
            dom::set_value("message", "");
            if let Some(reply) = reply {
                app.transcript.add("person", &line);
                app.transcript.add("eliza", &reply);
            }
        }
        Err(too_long) => dom::set_text("chat-note", &too_long.to_string()),
    }
}

pub fn listen() {
    let input = dom::element("message");
    dom::on(&input, "keydown", |app, event| {
        if keys::is_return(&event) {
            send(app);
        }
    });
    dom::on(&input, "input", |_, _| dom::set_text("chat-note", ""));
    dom::on_resize("transcript", |app, _| app.transcript.keeping_up(|_| {}));
}

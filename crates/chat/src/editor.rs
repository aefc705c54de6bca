//! The dialog in which her voice is chosen, and a script is written, checked, tried and saved.

use parlour_dom as dom;
use parlour_eliza::{
    interpreter::{Script, ScriptError},
    talk::{CLASSIC_SCRIPT, Companion, Voice},
};
use parlour_engine::text::{counted, quoted};
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;

use crate::{
    action::{Action, Edit, Node, add_dialog, slot, text},
    voices::Choice,
    why,
};

const EXAMPLE: &str = include_str!("example.script");
const FILE_NAME: &str = "eliza-script.txt";
/// Faults beyond these are only counted.
const MOST_FAULTS: usize = 20;

/// The text itself is in the page.
pub struct Editor {
    /// The text as it was last opened, saved or started from. It is safe to lose.
    safe: String,
    /// Unsaved text that something else has taken the place of.
    replaced: Option<String>,
    /// The text last tried, and the conversation with it.
    trial: Option<(String, Companion)>,
}

fn button(label: &str, edit: Edit) -> Node {
    Node::button("", Action::Edit(edit)).text(label)
}

fn source() -> String {
    dom::value("script-text")
}

impl Editor {
    /// Adds the dialog to the page.
    pub fn build() -> Self {
        let label = |words, id| text("label", "", words).with("for", id);
        let group = |class, children| Node::new("div", class).children(children);
        let options =
            Choice::ALL.map(|choice| text("option", "", choice.label()).with("value", choice.id()));
        let about = Node::new("p", "small").with("id", "voice-about").with("aria-live", "polite");
        let voice = vec![
            label("Voice", "voice"),
            slot("select", "voice")
                .with("aria-describedby", "voice-about")
                .children(options.into()),
            about,
        ];
        let unaided = |node: Node| {
            node.with("spellcheck", "false")
                .with("autocapitalize", "off")
                .with("autocomplete", "off")
        };
        let writing = vec![
            group(
                "row",
                vec![
                    label("Script", "script-text"),
                    button("Open script…", Edit::Open),
                    button("Save script", Edit::Save),
                    button("Small example", Edit::StartFrom(EXAMPLE)),
                    button("Classic script", Edit::StartFrom(CLASSIC_SCRIPT)),
                ],
            ),
            group(
                "numbered",
                vec![
                    slot("pre", "script-lines").with("aria-hidden", "true"),
                    unaided(slot("textarea", "script-text"))
                        .with("wrap", "off")
                        .with("aria-describedby", "script-state"),
                ],
            ),
            slot("div", "script-note").with("aria-live", "polite"),
            slot("p", "script-state").with("aria-live", "polite"),
            slot("ul", "script-faults"),
            slot("input", "script-file").with("type", "file").flag("hidden", true),
        ];
        let line = unaided(slot("input", "trial-line"))
            .with("aria-label", "Line to try")
            .with("placeholder", "Say something to the script")
            .with("enterkeyhint", "send");
        let trying = vec![
            group("trial", vec![line, button("Try it", Edit::Try)]),
            slot("div", "trial-reply").with("aria-live", "polite"),
            Node::new("div", "reason")
                .with("id", "trial-reason")
                .with("tabindex", "0")
                .with("role", "group")
                .with("aria-label", "Why she said it"),
        ];
        let columns = group("columns", vec![group("writing", writing), group("trying", trying)]);
        add_dialog("script", "Eliza’s voice", vec![group("row", voice), columns]);
        dom::set_text(
            "trial-reason",
            "Her reply appears here, with the keyword, the pattern and the template that made it.",
        );
        dom::set_value("script-text", EXAMPLE);
        check();
        Self { safe: EXAMPLE.into(), replaced: None, trial: None }
    }

    /// Whether leaving the page would lose someone's work.
    pub fn is_unsaved(&self) -> bool {
        source() != self.safe
    }

    pub fn press(&mut self, edit: Edit) {
        match edit {
            Edit::Open => dom::element("script-file").click(),
            Edit::Save => {
                self.safe = source();
                dom::files::save(FILE_NAME, &self.safe);
            }
            Edit::StartFrom(script) => self.replace(script, ""),
            Edit::PutBack => {
                let text = self.replaced.take().unwrap_or_else(source);
                self.replace(&text, "");
                self.safe.clear();
                dom::focus_quietly("script-text");
            }
            Edit::GoTo(line) => select_line(line),
            Edit::Try => self.try_line(),
        }
    }

    /// Takes a file that was picked, or `None` if the browser could not read it.
    pub fn open(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        let script_text = |bytes: &[u8]| {
            Script::check_size(bytes.len()).map_err(|fault| format!("{fault}."))?;
            parlour_records::text::decode(bytes).map_err(|why| why.to_string())
        };
        match bytes.as_deref().map(script_text) {
            Some(Ok(text)) => self.replace(&text, &format!("Opened {}.", quoted(name))),
            Some(Err(fault)) => {
                self.note("fault", &format!("{} was not opened: {fault}", quoted(name)))
            }
            None => self.note("fault", &format!("The browser could not read {}.", quoted(name))),
        }
    }

    fn replace(&mut self, text: &str, note: &str) {
        if self.is_unsaved() {
            self.replaced = Some(source());
        }
        dom::set_value("script-text", text);
        dom::element("script-text").set_scroll_top(0);
        self.safe = source();
        self.note("", note);
        check();
    }

    fn note(&self, class: &str, words: &str) {
        let words = (!words.is_empty()).then(|| text("span", class, words));
        let offer = self.replaced.as_ref().map(|_| button("Put my text back", Edit::PutBack));
        dom::fill("script-note", words.into_iter().chain(offer).collect());
    }

    fn try_line(&mut self) {
        let (source, typed) = (source(), dom::value("trial-line"));
        let refuse = |words: &str| {
            dom::fill("trial-reply", vec![text("p", "fault", words)]);
            dom::fill::<Action>("trial-reason", Vec::new());
        };
        self.trial.take_if(|(tried, _)| *tried != source);
        let (_, eliza) = match &mut self.trial {
            Some(trial) => trial,
            none => {
                let Some(script) = check() else {
                    return refuse("Mend the script’s faults first.");
                };
                let mut eliza = Companion::new(0);
                eliza.set_voice(Voice::Custom(script));
                none.insert((source, eliza))
            }
        };
        match eliza.reply(&typed, None) {
            Ok(reply) => {
                let asked = reply.as_ref().map(|_| text("p", "person", &typed));
                let reply = reply.unwrap_or_else(|| eliza.greeting());
                dom::set_value("trial-line", "");
                dom::fill(
                    "trial-reply",
                    asked.into_iter().chain([text("p", "", &reply.spoken())]).collect(),
                );
                dom::fill("trial-reason", why::explained(&reply.reason, why::Lines::Shown));
            }
            Err(too_long) => refuse(&too_long.to_string()),
        }
    }
}

/// Reads the text, shows its faults, and returns the script if it has none.
pub fn check() -> Option<Script> {
    let source = source();
    let (script, faults) = match Script::check(&source) {
        Ok(script) => (Some(script), Vec::new()),
        Err(faults) => (None, faults),
    };
    let state = if script.is_some() {
        "No faults.".into()
    } else {
        format!("{}:", counted(faults.len(), "fault"))
    };
    dom::set_text("script-state", &state);
    dom::state("script-text", "aria-invalid", script.is_none());
    let shown = &faults[..faults.len().min(MOST_FAULTS)];
    let item = |fault: &ScriptError| {
        Node::new("li", "").children(vec![button(&fault.to_string(), Edit::GoTo(fault.line()))])
    };
    dom::fill("script-faults", shown.iter().map(item).collect());
    number_lines(source.split('\n').count(), shown);
    script
}

fn number_lines(count: usize, faults: &[ScriptError]) {
    let numbers: Vec<_> =
        (1..=count).map(|line| (line, faults.iter().any(|it| it.line() == line))).collect();
    let run = |lines: &[(usize, bool)]| {
        let words: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
        text("span", if lines[0].1 { "fault" } else { "" }, &words)
    };
    dom::fill("script-lines", numbers.chunk_by(|a, b| a.1 == b.1).map(run).collect());
    align_numbers();
}

/// Scrolls the line numbers with the text.
pub fn align_numbers() {
    dom::element("script-lines").set_scroll_top(dom::element("script-text").scroll_top());
}

fn select_line(line: usize) {
    let (area, source): (HtmlTextAreaElement, _) =
        (dom::element("script-text").unchecked_into(), source());
    let lengths: Vec<_> =
        source.split('\n').map(|line| line.encode_utf16().count() as u32).collect();
    let at = line.clamp(1, lengths.len()) - 1;
    let start = lengths[..at].iter().sum::<u32>() + at as u32;
    area.focus().unwrap_throw();
    area.set_selection_range(start, start + lengths[at]).unwrap_throw();
    let top = f64::from(area.scroll_height()) * at as f64 / lengths.len() as f64;
    area.set_scroll_top(top as i32 - area.client_height() / 2);
}

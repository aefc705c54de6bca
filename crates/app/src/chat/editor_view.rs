//! The dialog of her voice and the script editor.

use parlour_eliza::service::{Sample, ScriptFault};

use super::{
    editor::{Editor, Trial},
    elements::{chat, reason_box, text},
    event::{Edit, Event},
    voice::VoiceKind,
    why::{self, LineNumbers},
};
use crate::{
    event::Dialog,
    store::Scripts,
    view::{Handler, Node, dialog::heading},
    words::chat::{self as chat_words, editor as words},
};

/// Faults beyond these are only counted.
const MOST_FAULTS: usize = 20;

/// The dialog's slot. Its file input comes first, so that it is the same element open or closed.
pub fn dialog(editor: &Editor, voice: VoiceKind, scripts: &Scripts) -> Node {
    let picker = Node::new("input", "").id("script-file").with("type", "file").hidden(true);
    let mut nodes = vec![picker.on(Handler::Files(|files| chat(Event::Edit(Edit::Picked(files)))))];
    if editor.is_open {
        nodes.extend([
            heading(Dialog::Script, words::TITLE),
            voices(editor, voice),
            Node::new("div", "columns").children([writing(editor, scripts), trying(editor)]),
        ]);
    }
    Node::slot(Dialog::Script.id()).children(nodes)
}

fn button(label: &str, edit: Edit) -> Node {
    Node::button(label, chat(Event::Edit(edit)))
}

fn label(words: &str, id: &str) -> Node {
    text("label", "", words).with("for", id)
}

fn live(tag: &'static str, id: &str) -> Node {
    Node::new(tag, "").id(id).with("aria-live", "polite")
}

/// A field that the browser does not correct or complete.
fn field(tag: &'static str, id: &str, value: &str) -> Node {
    let field = Node::new(tag, "").id(id).value(value).with("spellcheck", false);
    field.with("autocapitalize", "off").with("autocomplete", "off")
}

fn voices(editor: &Editor, voice: VoiceKind) -> Node {
    let options = VoiceKind::ALL.map(|kind| Node::option(kind.id(), chat_words::voice(kind)));
    let choose = move |id: String| {
        let chosen = VoiceKind::ALL.into_iter().find(|kind| kind.id() == id);
        chat(Event::Choose(chosen.unwrap_or(voice)))
    };
    let list = Node::new("select", "").id("voice").with("aria-describedby", "voice-about");
    let about = if editor.is_refused { words::MEND_FIRST } else { chat_words::about(voice) };
    Node::new("div", "row").children([
        label(words::VOICE, "voice"),
        list.children(options).value(voice.id()).on_input(choose),
        live("p", "voice-about").class("small").text(about),
    ])
}

fn writing(editor: &Editor, scripts: &Scripts) -> Node {
    let faults = editor.checked.as_ref().map(|(_, faults)| &faults[..]);
    let shown = faults.map_or(&[][..], |faults| &faults[..faults.len().min(MOST_FAULTS)]);
    let item = |fault: &ScriptFault| {
        Node::new("li", "").children([button(&fault.message, Edit::GoTo(fault.line))])
    };
    let note = editor.note.as_ref().map(|note| match note {
        Ok(words) => text("span", "", words),
        Err(words) => text("span", "fault", words),
    });
    let put_back = editor.other_script(scripts).map(|_| button(words::PUT_BACK, Edit::PutBack));
    Node::new("div", "writing").children([
        Node::new("div", "row").children([
            label(words::SCRIPT, "script-text"),
            button(words::OPEN, Edit::Open),
            button(words::SAVE, Edit::Save),
            button(words::EXAMPLE, Edit::StartFrom(Sample::Example)),
            button(words::CLASSIC, Edit::StartFrom(Sample::Classic)),
        ]),
        Node::new("div", "numbered").children([
            line_numbers(&editor.text, shown),
            field("textarea", "script-text", &editor.text)
                .with("wrap", "off")
                .with("aria-describedby", "script-state")
                .with("aria-invalid", !shown.is_empty())
                .on_input(|text| chat(Event::Edit(Edit::Type(text)))),
        ]),
        live("div", "script-note").children(note.into_iter().chain(put_back)),
        live("p", "script-state")
            .text(faults.map(|it| words::faults(it.len())).unwrap_or_default()),
        Node::new("ul", "").id("script-faults").children(shown.iter().map(item)),
    ])
}

/// The number of each line of the script, in runs that have a fault or have none.
fn line_numbers(script: &str, faults: &[ScriptFault]) -> Node {
    let has_fault = |line: usize| faults.iter().any(|fault| fault.line == line);
    let lines: Vec<_> = (1..=script.split('\n').count()).collect();
    let runs = lines.chunk_by(|&a, &b| has_fault(a) == has_fault(b)).map(|run| {
        let numbers: String = run.iter().map(|line| format!("{line}\n")).collect();
        text("span", if has_fault(run[0]) { "fault" } else { "" }, numbers)
    });
    Node::new("pre", "").id("script-lines").with("aria-hidden", true).children(runs)
}

fn trying(editor: &Editor) -> Node {
    let line = field("input", "trial-line", &editor.line)
        .with("aria-label", words::LINE)
        .with("placeholder", words::LINE_PROMPT)
        .with("enterkeyhint", "send")
        .on_input(|line| chat(Event::Edit(Edit::TypeLine(line))))
        .on_return(|line| chat(Event::Edit(Edit::Try(line))));
    let (reply, reason) = (live("div", "trial-reply"), reason_box("trial-reason", words::REASON));
    let (reply, reason) = match &editor.trial {
        None => (reply.children([]), reason.text(words::NO_TRIAL)),
        Some(Trial::Refused(why)) => {
            (reply.children([text("p", "fault", why)]), reason.children([]))
        }
        Some(Trial::Answered(line, said)) => (
            reply.children(why::exchange(line.as_deref(), said)),
            reason.children(why::explained(&said.reason, LineNumbers::Shown)),
        ),
    };
    let try_it = button(words::TRY, Edit::Try(editor.line.clone()));
    Node::new("div", "trying").children([
        Node::new("div", "trial").children([line, try_it]),
        reply,
        reason,
    ])
}

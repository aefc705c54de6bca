//! The buttons under the tree, and the questions that come before a memory is lost.

use parlour_dom::{self as dom, files};
use parlour_engine::{
    bridge::Request,
    format::LARGEST_MEMORY,
    game::{Sparring, Teach},
    guide::Guide,
};
use wasm_bindgen::UnwrapThrowExt;

use super::words;
use crate::board;

const QUESTION: &str = "memory-question";
const FILE: &str = "memory-file";

/// A press in the learner's panel or one of its dialogs.
#[derive(Clone, PartialEq)]
pub enum Action {
    Enlarge,
    CloseEnlarged,
    WalkBack,
    Train,
    Stop,
    StepThrough,
    Export,
    Import,
    Forget,
    /// An answer to the question, and what it has the learner do.
    Answer(Option<Teach>),
}

pub type Node = dom::Node<Action>;

/// Makes the dialog for questions, and listens to it and to the file input in `panel`.
pub fn start(panel: &str) {
    let dialog = board::add_dialog(QUESTION, "memory-question-title");
    dom::on(&dialog, "click", |event| {
        if let Some(Action::Answer(request)) = dom::pressed(&event) {
            dom::dialog(QUESTION).close();
            request.into_iter().for_each(teach);
        }
    });
    dom::on(&dialog, "cancel", |_| teach(Teach::ConfirmImport(false)));
    dom::on(&dom::element(panel), "change", |_| import());
}

pub fn rows(is_training: bool) -> [Node; 2] {
    let select = |id, label, choices: &[(&str, &str)]| {
        let option = |&(value, label): &(&str, &str)| {
            Node::new("option", "").with("value", value).text(label)
        };
        let options = choices.iter().map(option).collect();
        Node::new("select", "").with("id", id).with("aria-label", label).children(options)
    };
    let (train, label) =
        if is_training { (Action::Stop, "Stop") } else { (Action::Train, "Train") };
    let games = [("10", "10 games"), ("50", "50 games"), ("200", "200 games")];
    let opponents = [("random", "v Random"), ("perfect", "v Perfect")];
    let file = Node::new("input", "").with("id", FILE).with("type", "file").flag("hidden", true);
    [
        Node::new("div", "row").children(vec![
            Node::button("", train).with("id", "train").text(label),
            select("training-games", "Training games", &games),
            select("sparring", "Training opponent", &opponents),
        ]),
        Node::new("div", "row").children(vec![
            Node::button("", Action::Export).text("Export"),
            Node::button("", Action::Import)
                .with("title", "Replace its memory with an exported one")
                .text("Import"),
            Node::button("", Action::Forget).text("Forget"),
            file.with("accept", ".json,application/json"),
        ]),
    ]
}

pub fn teach(request: Teach) {
    board::guide(Guide::Teach(request));
}

/// The training opponent that is chosen.
pub fn sparring() -> Sparring {
    if dom::value("sparring") == "perfect" { Sparring::Perfect } else { Sparring::Random }
}

pub fn train() {
    teach(Teach::Train(sparring(), dom::value("training-games").parse().unwrap_throw()));
}

pub fn pick_file() {
    dom::element(FILE).click();
}

fn import() {
    let refuse = |cause: &str| board::request(&Request::Note(cause.into()));
    let Some(file) = files::picked(FILE).pop() else { return };
    if file.size() > LARGEST_MEMORY as f64 {
        return refuse(&words::too_large());
    }
    files::load(&file, move |bytes| match bytes {
        Some(bytes) => match parlour_records::text::decode(&bytes) {
            Ok(text) => teach(Teach::Import(text)),
            Err(why) => refuse(&why.to_string()),
        },
        None => refuse(words::UNREADABLE),
    });
}

pub fn ask_to_forget() {
    board::request(&Request::Stay);
    ask(
        "Make Pancet forget?",
        "All of its lessons and results will go, in every tab.",
        [("Keep them", None), ("Forget everything", Some(Teach::Forget))],
    );
}

pub fn ask_to_import() {
    ask(
        "Replace Pancet’s memory?",
        "The file takes the place of all its lessons and results, in every tab.",
        [
            ("Keep this one", Some(Teach::ConfirmImport(false))),
            ("Replace it", Some(Teach::ConfirmImport(true))),
        ],
    );
}

fn ask(title: &str, warning: &str, [no, yes]: [(&str, Option<Teach>); 2]) {
    let answer = |class, (label, request)| Node::button(class, Action::Answer(request)).text(label);
    let nodes = vec![
        Node::new("h2", "").with("id", "memory-question-title").text(title),
        Node::new("p", "").text(&format!("{warning} Export first if you want a copy.")),
        Node::new("div", "row").children(vec![answer("", no), answer("primary", yes)]),
    ];
    dom::fill(QUESTION, nodes);
    dom::open_dialog(QUESTION);
}

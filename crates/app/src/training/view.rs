//! What Pancet's panel shows, and its two dialogs.

use parlour_engine::{game::Sparring, pancet::Memory};

use super::{
    chart::chart,
    event::{Event as TrainingEvent, Programme},
    mind::{MemoryChange, Mind, TracedGame, memory},
    pane::pane,
};
use crate::{
    event::{Destination, Dialog, Event},
    session::Session,
    view::{Handler, Node},
    words::training::{self as words, label},
};

pub const TREE: &str = "tree";
pub const LARGE_TREE: &str = "large-tree";
pub const FILE_INPUT: &str = "memory-file";

pub fn slots(mind: &Mind, session: &Session) -> Vec<Node> {
    let traced = mind.traced.as_ref();
    let nodes = traced.zip(memory(session)).map(|(traced, it)| panel(mind, traced, it, session));
    let large = traced.zip(memory(session)).filter(|_| is_enlarged(session));
    let enlarged = large.map(|(traced, it)| enlarged(mind, traced, it, session));
    let question = mind.question.as_ref().map(question);
    vec![
        Node::slot("learner").hidden(nodes.is_none()).children(nodes.unwrap_or_default()),
        Node::slot(Dialog::EnlargedTree.id()).children(enlarged.unwrap_or_default()),
        Node::slot(Dialog::MemoryQuestion.id()).children(question.unwrap_or_default()),
    ]
}

const fn open(programme: Programme) -> Event {
    Event::Open(Destination::Training(programme))
}

fn is_enlarged(session: &Session) -> bool {
    session.dialog == Some(Dialog::EnlargedTree)
}

/// Whether it has met a choice yet, in this game or any other.
pub fn has_tree(traced: &TracedGame, memory: &Memory) -> bool {
    memory.stored_moves(&traced.game) + memory.pruned() > 0 || !memory.results().is_empty()
}

/// Each part appears once it has something to show. The rest of the tools are with the large tree.
fn panel(mind: &Mind, traced: &TracedGame, memory: &Memory, session: &Session) -> Vec<Node> {
    let lost = mind.loss.as_ref().map(|(_, loss)| &loss.game);
    let is_just_lost = lost == Some(&traced.game);
    let told = match mind.slide() {
        Some(slide) if is_just_lost => slide.words.clone(),
        Some(slide) => words::last_game(&slide.words),
        None => words::KEY.into(),
    };
    let count = |id, count: usize| Node::new("b", "").id(id).text(count.to_string());
    let walk_back = open(Programme::WalkBack(lost.unwrap_or(&traced.game).clone()));
    let file = Node::new("input", "").id(FILE_INPUT).with("type", "file").hidden(true);
    let mut nodes = vec![
        file.with("accept", ".json,application/json")
            .on(Handler::Files(|files| Event::Training(TrainingEvent::Picked(files)))),
        Node::new("div", "heading").children([
            Node::new("h2", "").id("learner-title").text(label::ITS_MIND),
            Node::new("p", "small").hidden(!has_tree(traced, memory)).children([
                Node::new("span", "").text(format!("{} ", label::STORED_MOVES)),
                count("stored", memory.stored_moves(&traced.game)),
                Node::new("span", "").text(format!(" · {} ", label::PRUNED)),
                count("pruned", memory.pruned()),
            ]),
        ]),
        Node::new("p", "")
            .id("latest-lesson")
            .with("aria-live", "polite")
            .text(words::status(mind.status(memory, &traced.game, session))),
    ];
    if !has_tree(traced, memory) {
        nodes.push(Node::new("p", "small").text(words::BLANK));
        return nodes;
    }
    nodes.extend([
        pane(TREE),
        Node::new("p", if lost.is_some() { "told lost" } else { "told small" })
            .id("tree-words")
            .with("aria-live", if is_just_lost { "polite" } else { "off" })
            .text(told),
        Node::new("div", "row").children([
            Node::button(label::ENLARGE, Event::OpenDialog(Dialog::EnlargedTree)),
            Node::button(label::WALK_BACK, walk_back).hidden(lost.is_none()),
        ]),
    ]);
    if !memory.results().is_empty() && !is_enlarged(session) {
        nodes.extend([training_row(mind), results(memory)]);
    }
    nodes
}

fn results(memory: &Memory) -> Node {
    Node::new("div", "results").hidden(memory.results().is_empty()).children([
        chart(&memory.results()),
        Node::new("p", "small").id("totals").text(words::totals(memory.totals())),
    ])
}

fn training_row(mind: &Mind) -> Node {
    let button = match mind.training {
        Some(_) => Node::button(label::STOP, Event::Open(Destination::OwnGame)),
        None => Node::button(label::TRAIN, open(Programme::Quick(mind.sparring, mind.games))),
    };
    let select = |id, label| Node::new("select", "").id(id).with("aria-label", label);
    let games = select("training-games", label::TRAINING_GAMES)
        .children([10, 50, 200].map(|games| Node::option(games, words::games(games))))
        .value(mind.games)
        .on_input(|games| Event::Training(TrainingEvent::SetGames(games.parse().unwrap_or(10))));
    let sparring = select("sparring", label::TRAINING_OPPONENT)
        .children([Node::option("random", label::RANDOM), Node::option("perfect", label::PERFECT)])
        .value(if mind.sparring == Sparring::Perfect { "perfect" } else { "random" })
        .on_input(|id| {
            let sparring = if id == "perfect" { Sparring::Perfect } else { Sparring::Random };
            Event::Training(TrainingEvent::SetSparring(sparring))
        });
    Node::new("div", "row").children([button.id("train"), games, sparring])
}

/// The dialog also has the tree in words, for a screen reader.
fn enlarged(mind: &Mind, traced: &TracedGame, memory: &Memory, session: &Session) -> Vec<Node> {
    let tree = &traced.tree.tree;
    let choice = |index| Node::new("li", "").text(words::choice(tree, index));
    vec![
        crate::view::dialog::heading(Dialog::EnlargedTree, label::TREE),
        pane(LARGE_TREE),
        Node::new("p", "")
            .id("memory-note")
            .with("aria-live", "polite")
            .text(session.output.note.as_deref().unwrap_or(words::ABOUT_TREE)),
        Node::new("div", "tools").children([
            training_row(mind),
            results(memory),
            Node::new("div", "row").children([
                Node::button(label::STEP_BY_STEP, open(Programme::StepByStep(mind.sparring)))
                    .closes()
                    .with("title", label::ABOUT_STEP_BY_STEP),
                Node::button(label::EXPORT, Event::Training(TrainingEvent::Export)),
                Node::button(label::IMPORT, Event::Training(TrainingEvent::Import))
                    .with("title", label::ABOUT_IMPORT),
                Node::button(label::FORGET, Event::Training(TrainingEvent::Forget)),
            ]),
        ]),
        Node::new("ul", "unseen").children((0..tree.nodes.len()).map(choice)),
    ]
}

fn question(change: &MemoryChange) -> Vec<Node> {
    let words = match change {
        MemoryChange::Forget => words::ASK_TO_FORGET,
        MemoryChange::Import(_) => words::ASK_TO_IMPORT,
    };
    vec![
        Node::new("h2", "").id("memory-question-title").text(words.title),
        Node::new("p", "").text(words.warning),
        Node::new("div", "row").children([
            Node::button(words.no, Event::OpenDialog(Dialog::EnlargedTree)),
            Node::button(words.yes, Event::Training(TrainingEvent::Confirm)).class("primary"),
        ]),
    ]
}

//! "Why did she say that?": the reason that came with a reply, in words and tables.

use parlour_eliza::{
    interpreter::trace::{Match, Origin, Step, Template, Trace},
    talk::{Candidate, Reason, Utterance},
};

use super::{
    elements::{chat, reason_box, text},
    event::Event,
    transcript::Transcript,
};
use crate::{
    event::Dialog,
    view::{Node, dialog::heading},
    words::chat::why as words,
};

/// The element of a pattern that takes any words.
const ANY_WORDS: &str = "0";

/// Whether to say on which line of the script a pattern is, which helps only beside its text.
#[derive(Clone, Copy, PartialEq)]
pub enum LineNumbers {
    Shown,
    Hidden,
}

/// The dialog, on her line with this number, or on her oldest if that has left the transcript.
pub fn dialog(transcript: &Transcript, number: usize) -> Vec<Node> {
    let title = heading(Dialog::Why, words::TITLE);
    let mut onward = transcript.hers().filter(|&(other, _)| other >= number);
    let Some((number, said)) = onward.next() else { return vec![title] };
    let earlier = transcript.hers().rfind(|&(other, _)| other < number);
    // A button that is really disabled would drop the focus.
    let step = |label, to: Option<(usize, _)>| {
        let explain = Event::Explain(to.map_or(number, |(number, _)| number));
        Node::button(label, chat(explain)).with("aria-disabled", to.is_none())
    };
    let lines = Node::new("div", "").id("why-exchange").with("aria-live", "polite");
    vec![
        title,
        lines.children(exchange(transcript.typed_before(number), said)),
        reason_box("why-reason", words::REASON)
            .children(explained(&said.reason, LineNumbers::Hidden)),
        Node::new("div", "row")
            .id("why-steps")
            .children([step(words::EARLIER, earlier), step(words::LATER, onward.next())]),
    ]
}

/// A line of hers, after the one that it answered.
pub fn exchange(typed: Option<&str>, said: &Utterance) -> Vec<Node> {
    let typed = typed.map(|typed| text("p", "person", typed));
    typed.into_iter().chain([paragraph(said.spoken())]).collect()
}

pub fn explained(reason: &Reason, numbers: LineNumbers) -> Vec<Node> {
    match reason {
        Reason::Greeting => vec![paragraph(words::GREETING)],
        Reason::Remark => vec![paragraph(words::REMARK)],
        Reason::Harm => vec![paragraph(words::HARM)],
        Reason::AfterHarm => vec![paragraph(words::AFTER_HARM)],
        Reason::Coarse => vec![paragraph(words::COARSE)],
        Reason::Topic(topics) => vec![paragraph(words::topic()), scores(topics)],
        Reason::Unrecognised(_) => vec![paragraph(words::UNRECOGNISED)],
        Reason::Script(trace) => traced(trace, numbers),
    }
}

fn paragraph(words: impl Into<String>) -> Node {
    text("p", "", words)
}

fn table(headings: [&str; 3], rows: impl Iterator<Item = [Node; 3]>) -> Node {
    let row = |cells: [Node; 3]| Node::new("tr", "").children(cells);
    let head = row(headings.map(|it| text("th", "", it).with("scope", "col")));
    Node::new("table", "").children([
        Node::new("thead", "").children([head]),
        Node::new("tbody", "").children(rows.map(row)),
    ])
}

fn scores(topics: &[Candidate]) -> Node {
    let row = |it: &Candidate| {
        [
            text("td", "", &it.question),
            text("td", "code", it.words.join(" ")),
            text("td", "", it.points.to_string()),
        ]
    };
    table(words::TOPIC_COLUMNS, topics.iter().map(row))
}

fn label(words: &str) -> Node {
    text("span", "label", format!("{words} "))
}

fn code(words: impl Into<String>) -> Node {
    text("span", "code", words)
}

/// A label, and the part of the script or the line that it introduces.
fn labelled(words: &str, content: impl IntoIterator<Item = Node>) -> Node {
    Node::new("p", "").children([label(words)].into_iter().chain(content))
}

fn traced(trace: &Trace, numbers: LineNumbers) -> Vec<Node> {
    let mut nodes = Vec::new();
    if trace.origin == Origin::Memory {
        nodes.push(paragraph(words::MEMORY));
    }
    // Her own script is sent to an entry that starts with @ by the shape of the whole line.
    if !trace.clause.is_empty() && !trace.clause.starts_with('@') {
        nodes.push(labelled(words::CLAUSE, [code(&trace.clause)]));
    }
    if trace.stack.len() > 1 {
        nodes.push(labelled(words::KEYWORDS, [code(words::ranks(&trace.stack))]));
    } else if trace.stack.is_empty() && trace.origin != Origin::Memory {
        nodes.push(paragraph(words::NO_KEYWORD));
    }
    nodes.extend(trace.steps.iter().map(|it| step(it, numbers)));
    if trace.omitted > 0 {
        nodes.insert(nodes.len() - 1, paragraph(words::omitted(trace.omitted)));
    }
    if trace.origin == Origin::BuiltIn {
        nodes.push(paragraph(words::BUILT_IN));
    }
    nodes
}

fn step(step: &Step, numbers: LineNumbers) -> Node {
    let line = step.matched.as_ref().filter(|_| numbers == LineNumbers::Shown).map(|it| it.line);
    let mut nodes = vec![text("h3", "", words::keyword(&step.keyword, line))];
    match &step.matched {
        None => nodes.push(paragraph(words::NO_MATCH)),
        // A pattern that takes any words and only passes them on has nothing to show.
        Some(Match {
            parts,
            template: template @ (Template::NewKey | Template::Link { rewriting: None, .. }),
            ..
        }) if parts.len() == 1 && parts[0].0 == ANY_WORDS => nodes.push(action(template)),
        Some(Match { parts, template, .. }) => {
            let rows =
                (1..).zip(parts).map(|(number, (element, taken))| part(number, element, taken));
            nodes.extend([table(words::PART_COLUMNS, rows), action(template)]);
        }
    }
    Node::new("div", "step").children(nodes)
}

/// The row for one element of a pattern, and the words that it took.
fn part(number: usize, element: &str, taken: &str) -> [Node; 3] {
    [
        Node::new("td", "").children([text("span", "part", number.to_string())]),
        text("td", "code", if element == ANY_WORDS { words::ANY_WORDS } else { element }),
        match taken {
            "" => text("td", "label", words::NOTHING),
            taken => text("td", "code", taken),
        },
    ]
}

fn action(template: &Template) -> Node {
    match template {
        Template::Say(template) => labelled(words::TEMPLATE, marked(template)),
        Template::NewKey => paragraph(words::NEW_KEY),
        Template::Link { rewriting: None, target } => labelled(words::LINK, [code(target)]),
        Template::Link { rewriting: Some(template), target } => {
            let [rewrites, goes_on] = words::REWRITE_AND_LINK;
            labelled(rewrites, marked(template).chain([label(goes_on), code(target)]))
        }
    }
}

/// A template, with the numbers of its parts picked out.
fn marked(template: &str) -> impl Iterator<Item = Node> {
    template.split(' ').flat_map(|word| match word.parse::<usize>() {
        Ok(_) => vec![text("span", "part", word), code(" ")],
        Err(_) => vec![code(format!("{word} "))],
    })
}

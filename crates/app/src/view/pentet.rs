//! Pentet's own panels: the Captures window, and how a variant differs from plain Pente.

use parlour_engine::{
    game::{Seat, options::VARIANT},
    pentet::{self, Board, Five, Opening, Rules, Variant},
    record::Record,
};

use super::{node::Node, token::token};
use crate::{round::Round, words};

/// Captures are shown in columns, of which this many win.
const COLUMNS: u8 = 5;

/// The distance between two points of a diagram.
const PITCH: i32 = 20;

/// Rows of points. `x` and `o` are stones, `X` and `O` those just played or to be played, `+` and
/// `0` those that are lost, and `#` a barred point.
const fn diagram(variant: Variant) -> &'static str {
    let takes_threes = variant.play.capture.longest() > 2;
    match (variant.opening, variant.play.five, variant.play.poofs) {
        (Opening::G, ..) => "###... ###... x####X",
        (Opening::D, ..) => ".x... ..o.x o....",
        (Opening::Swap2, ..) => ".x..O ..o.. x...X",
        (_, Five::Exact, _) => "xxXxx. ...... oooooo",
        (_, Five::Breakable, false) => "..o.. xx+xx ..+.. ..O..",
        (.., true) if takes_threes => "..... o+++o .....",
        (.., true) => ".... o++o ....",
        _ => "..... x000X .....",
    }
}

fn picture(diagram: &str) -> Node {
    let rows: Vec<_> = diagram.split(' ').collect();
    let (width, height) = (rows[0].len() as i32 * PITCH, rows.len() as i32 * PITCH);
    let (mut lines, mut marks) = (String::new(), Vec::new());
    for (row, y) in rows.iter().zip((PITCH / 2..).step_by(PITCH as usize)) {
        for (sign, x) in row.bytes().zip((PITCH / 2..).step_by(PITCH as usize)) {
            lines += &format!("M{} {y}h{PITCH}M{x} {}v{PITCH}", x - PITCH / 2, y - PITCH / 2);
            let (class, shape) = match sign {
                b'x' => ("", "#stone-x"),
                b'o' => ("", "#stone-o"),
                b'X' => ("new", "#stone-x"),
                b'O' => ("new", "#stone-o"),
                b'+' => ("ghost", "#stone-x"),
                b'0' => ("ghost", "#stone-o"),
                b'#' => ("", "#barred"),
                _ => continue,
            };
            marks.push(Node::new("use", class).with("href", shape).with("x", x).with("y", y));
        }
    }
    marks.insert(0, Node::new("path", "rule").with("d", lines));
    let frame = Node::new("svg", "diagram").with("viewBox", format!("0 0 {width} {height}"));
    frame.with("aria-hidden", "true").children(marks)
}

fn explanation(variant: Option<Variant>) -> impl Iterator<Item = Node> {
    variant.filter(|&variant| variant != Variant::PENTE).into_iter().flat_map(|variant| {
        let words = [
            Node::new("b", "").text(variant.name),
            Node::new("span", "").text(format!(" {}", pentet::difference(variant))),
        ];
        [picture(diagram(variant)), Node::new("p", "").children(words)]
    })
}

/// A variant's own rules, which Help shows in the place of plain Pente's.
fn help(rules: Rules) -> Vec<Node> {
    let name = Node::new("h3", "").text(rules.variant().name);
    let paragraphs =
        words::variants::rules(rules).into_iter().map(|it| Node::new("p", "").text(it));
    let figure = Node::new("figure", "beside").children([picture(diagram(rules.variant()))]);
    [name, figure].into_iter().chain(paragraphs).collect()
}

/// A row for each seat, unless the variant has no captures.
fn captures(record: &Record) -> Vec<Node> {
    let (board, setup): (&Board, _) = (record.tree.position().typed(), record.setup());
    let rule = board.rules().play;
    let height = rule.capture.longest();
    let side = |seat: Seat| {
        let taken = board.taken(board.colour_of(setup.player(seat)));
        let stone = |index| {
            Node::new(
                "span",
                &if index < taken { token(setup, seat.other()) } else { "token".into() },
            )
        };
        let column = |index: u8| {
            Node::new("span", "pair").children((index * height..).take(height.into()).map(stone))
        };
        let count = if rule.counts_pairs() { taken / 2 } else { taken };
        let columns = (0..taken.div_ceil(height).max(COLUMNS)).map(column);
        Node::new("div", "taken").children([
            Node::new("p", "").children([
                Node::new("bdi", "").text(words::play::name(record.name(seat))),
                Node::new("span", "").text(format!(": {count}")),
            ]),
            Node::new("div", "pairs").children(columns),
        ])
    };
    Seat::BOTH.into_iter().filter(|_| height > 0).map(side).collect()
}

/// `shown` is the game on the board, if it is Pentet. A variant that waits for New Game in the
/// person's `own` game is explained too.
pub fn slots(shown: Option<&Record>, own: &Round) -> [Node; 5] {
    let rules = shown.map(|record| Rules::of(record.options()));
    let variant = rules.filter(|rules| rules.variant() != Variant::PENTE);
    let rows = shown.map(captures).unwrap_or_default();
    let waiting =
        own.pending.get(VARIANT).filter(|&id| own.record.options().get(VARIANT) != Some(id));
    [
        Node::slot("captures").hidden(rows.is_empty()),
        Node::slot("capture-rows").children(rows),
        Node::slot("next-variant").children(explanation(waiting.and_then(Variant::find))),
        Node::slot("variant-rules").children(explanation(rules.map(Rules::variant))),
        Node::slot("help-variant").children(variant.into_iter().flat_map(help)),
    ]
}

//! Talk about Pentet.

use parlour_engine::{
    game::{Options, Played, Player, Position},
    pentet::{self, Board, Five, Opening, Pick, Rules, Variant},
};

use super::knowledge::{Captures, GameTalk};
use crate::talk::{
    subject::Subject,
    topic::{Rule, Topic},
};

pub(super) struct Talk;

impl GameTalk for Talk {
    fn triggers(&self) -> &'static [(Topic, &'static str)] {
        &[
            (
                Topic::Rule(Rule::Tournament),
                "24 DARK + PLACE|middle|centre|center|bit|part + -PIT + -JUMP|across, 24 second|2nd + PIECE|move + far|away|outside|why|centre|center + -go|play second,\
              24 why + cant|not|wont + near|close|next|in + middle|centre|center",
            ),
            (
                Topic::Rule(Rule::Term),
                "23 open|split|closed|broken three-|four-|3|4 + what|MEAN, 20 fork|forks|tria|tessera + what|MEAN, 21 what is a pair,\
              24 poof-|keryo|gomoku|swap2|boat|variant- + what|MEAN|how|which|explain + -why, 24 swap|swapping + what|MEAN + -colour|color|side|sides",
            ),
            (
                Topic::Rule(Rule::Movement),
                "22 why + PIECE + middle|centre|center + already|first|start|there|always + -cant|second,\
              20 PIECE + touch|touching|adjacent|connected|beside + MUST|have|need, 20 MOVE + next to + PIECE",
            ),
        ]
    }

    fn rule(&self, rule: Rule, options: Option<&Options>) -> Option<String> {
        let rules = options.map(Rules::of);
        if let Some(answer) = rules.and_then(|rules| in_variant(rule, rules)) {
            return Some(answer);
        }
        Some(match rule {
            Rule::Goal => "Make five in line, along a row, a column or a diagonal; six or more win too. Or capture five pairs.".into(),
            Rule::Movement => "Stones never move once they are down. The first is placed on the centre for whoever starts, and then each turn puts one stone on any empty point. Lines and captures count in every direction, diagonals too.".into(),
            Rule::Jump => "Stones never move, so there is no jumping. A new one may go on any empty point, whatever lies between.".into(),
            Rule::Pass => "Nobody may pass: each turn places one stone.".into(),
            Rule::Capturing => "Place a stone so that exactly two enemy stones lie in line between it and another of yours, in any direction, and you take that pair. One or three can't be taken, and it is safe to move in between two enemy stones yourself.".into(),
            Rule::Tournament => format!(
                "Under Tournament Rules the first player's second stone must go outside the shaded square, at least three points from the centre, because starting is such an advantage.{}",
                match rules.map(|rules| rules.tournament()) {
                    Some(true) => " They are on in this game, and the switch is under More options.",
                    Some(false) => " They are off in this game, and the switch is under More options.",
                    None => "",
                }
            ),
            Rule::Marks => "A ring round a stone shows the last move, and faint circles show where stones were just captured. The shaded square is closed by Tournament Rules. A blue circle is a hint.".into(),
Rule::Draw => "It is a draw only if the board fills up with no winner, which hardly ever happens.".into(),
            Rule::Size => {
                let now = rules.map(|Rules { size, .. }| format!("This board is {size} by {size}. "));
                now.unwrap_or_default() + "To change it, choose Size under More options, and press New Game."
            }
            Rule::Input => "Click where two lines cross. On a touch screen the first touch aims and a second plays. Or type the point, like K10, into the Move box; or use the arrow keys and Return on the board.".into(),
            Rule::Strategy => "Block an open three at once, since an open four can't be blocked. Don't leave two stones side by side where they can be taken. To win, make two threats with one stone.".into(),
            Rule::Method => "At the lowest levels I weigh each point by the lines and pairs it touches. At the higher ones I also try moves and replies, and Master looks as deep as its time allows.".into(),
            _ => return None,
        })
    }

    fn terms(&self) -> &'static [(&'static str, &'static str)] {
        &[
            (
                "poof-",
                "In Poof-Pente and O-Pente, a run that you complete between two enemy stones poofs: it leaves the board, and counts as their capture.",
            ),
            (
                "swap-",
                "In the D and Swap2 openings one player lays the first stones, of both colours, and the other may keep their colour or swap. So it pays to lay them evenly.",
            ),
            (
                "keryo",
                "In Keryo-Pente three stones in a row can be captured as well as two, and 15 stones win.",
            ),
            ("gomoku", "Gomoku has no captures, and only exactly five in line wins."),
            ("boat", "In Boat-Pente a five wins only if the reply cannot break it by a capture."),
            (
                "variant-",
                "The Variant list has eleven games of the Pente family. Choose one to see how it differs, and press New Game to play it.",
            ),
            (
                "fork-",
                "A fork is one stone that makes two threats, so that only one can be answered.",
            ),
            (
                "three-|four-|3|4|tria|tessera",
                "A row is open if both its ends are free. An open four can't be blocked, only broken by a capture, so an open three must be answered at once.",
            ),
            (
                "pair",
                "A pair is two stones of one colour side by side. Closed in at both ends, it is captured.",
            ),
        ]
    }

    fn marks(&self) -> &'static [(&'static str, &'static str)] {
        &[
            (
                "triangle|triangles,little|small|tiny ?green|red squares",
                "In Study, small marks show each side's threats: a square where it would win, a triangle where it would make an open four, and a dot where it would capture.",
            ),
            (
                "dot|dots|spots|blobs",
                "At the start of your first game, small dots show where you may put a stone. In a close view, a dot at the edge is a stone out of sight.",
            ),
            (
                "cross|crosses",
                "In Poof-Pente and O-Pente, a small cross is a point where your stone would poof, or where one just did.",
            ),
            (
                "faint|faded|pale|ghost",
                "Faint circles show where stones were just captured. A pale stone under the pointer is where you would play.",
            ),
            (
                "ring|rings|ringed|circled|outline|halo|highlight-",
                "A thin ring round a stone shows the last move. A gold ring is a point to look at, and in Boat-Pente or O-Pente, rings on empty points show how to break a five.",
            ),
        ]
    }

    fn author(&self) -> Option<&'static str> {
        Some("guzik")
    }

    fn refusals(&self) -> Option<&'static str> {
        Some(
            "A stone needs an empty point, outside the shaded square if there is one, and a click too far from where lines cross only beeps.",
        )
    }

    fn removals(&self, options: &Options) -> Option<&'static str> {
        let play = Rules::of(options).play;
        Some(match (play.capture.longest(), play.poofs) {
            (0, _) => "Gomoku has no captures.",
            (2, false) => {
                "Two stones in line are captured when a move closes them in at both ends."
            }
            (2, true) => {
                "Two stones in line go when they are closed in at both ends, by either side's move."
            }
            (_, false) => {
                "Two or three stones in line are captured when a move closes them in at both ends."
            }
            (_, true) => {
                "Two or three stones in line go when they are closed in at both ends, by either side's move."
            }
        })
    }

    fn recount(&self, who: Subject, played: &Played) -> Option<String> {
        Some(match Pick::read(&played.notation)? {
            Pick::Keep => format!("{who} kept the colours as they are."),
            Pick::Swap => format!("{who} swapped colours, so the stones change hands."),
            Pick::Add => format!("{who} chose to add two stones."),
        })
    }

    fn captures(&self, position: &dyn Position, player: Player) -> Option<Captures> {
        let board = position.typed::<Board>();
        let (play, colour) = (board.rules().play, board.colour_of(player));
        let [own, other] = [colour, colour.other()].map(|colour| usize::from(board.taken(colour)));
        let to_win = usize::from(play.capture.stones_to_win()).max(other + 1);
        let (are_pairs, unit) = (play.counts_pairs(), if play.counts_pairs() { 2 } else { 1 });
        (play.capture.longest() > 0).then_some(Captures {
            taken: own / unit,
            to_win: to_win / unit,
            are_pairs,
        })
    }
}

/// Her answer where a variant makes the plain one wrong.
fn in_variant(rule: Rule, rules: Rules) -> Option<String> {
    let (variant, play) = (Some(rules.variant()).filter(|&it| it != Variant::PENTE)?, rules.play);
    let (name, aim, difference) = (variant.name, pentet::aim(play), pentet::difference(variant));
    Some(match rule {
        Rule::Rules => format!("This is {name}. We take turns to place a stone. {aim} {difference}"),
        Rule::Goal if play.five == Five::Exact => format!("{aim} Six in line wins nothing."),
        Rule::Goal => aim.into(),
        Rule::Movement | Rule::Pass if rules.opening.has_swap() => format!(
            "Stones never move once they are down. {difference} After that each turn puts one stone on any empty point, and nobody may pass."
        ),
        Rule::Capturing if play.capture.longest() == 0 => format!("{name} has no captures."),
        Rule::Capturing if !play.counts_pairs() => format!(
            "{} {}",
            match play.capture.longest() {
                2 => "Place a stone so that exactly two enemy stones lie in line between it and another of yours, and you take them.",
                _ => "Place a stone so that two or three enemy stones lie in line between it and another of yours, and you take them.",
            },
            match play.poofs {
                true => "If you complete such a run of your own between two enemy stones, it poofs, and counts as their capture.",
                false => "It is safe to move in between two enemy stones yourself.",
            }
        ),
        Rule::Tournament if rules.opening == Opening::G => {
            format!("G-Pente always has Tournament Rules, and more. {difference}")
        }
        Rule::Tournament if variant.opening != Opening::Tournament => {
            format!("{name} has no Tournament Rules. {difference}")
        }
        Rule::Size if play.five == Five::Exact => format!("This board is {0} by {0}. For {name}, choose 15 or 19 lines under Size, and press New Game.", rules.size),
Rule::Size => format!("{name} is always played on 19 by 19."),
        Rule::Strategy if play.capture.longest() == 0 => "Block an open three at once, since an open four can't be blocked. To win, make two threats with one stone.".into(),
        _ => return None,
    })
}

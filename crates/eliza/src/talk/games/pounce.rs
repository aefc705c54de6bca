//! Talk about Pounce.

use parlour_engine::{
    game::{Options, Player, Position},
    pounce::{Board, Ending},
};

use super::knowledge::GameTalk;
use crate::talk::{
    subject::Subject,
    topic::{Rule, State, Topic},
};

pub(super) struct Talk;

impl GameTalk for Talk {
    fn triggers(&self) -> &'static [(Topic, &'static str)] {
        &[
            (
                Topic::Rule(Rule::Blocks),
                "20 DARK + PLACE|ones|things|bits + what|why + -cant|wont|JUMP|PIT, 19 PLACE + VANISH|turn|turning + why + -cant|wont|my",
            ),
            (Topic::Rule(Rule::Movement), "19 how + CAT + move|moves + -i|did"),
            (
                Topic::State(State::Danger),
                "21 am|is i|my|@ ?CAT|PIECE safe, 20 is it safe + here|there|@,\
                 21 can|could|will|would + you|your + get|reach|catch|hit|land|attack + me|CAT + -how|hint|level|over|through",
            ),
            (
                Topic::Rule(Rule::Term),
                "20 what|MEAN + trap|trapped|trapping + -did, 20 what + a pounce, 20 pounce|pouncing + MEAN, 20 what is pouncing,\
              20 how + i|to|you pounce|trap + -did, 22 if + cant|no|nowhere + move|moves|go + -WIN",
            ),
        ]
    }

    fn rule(&self, rule: Rule, _: Option<&Options>) -> Option<String> {
        Some(String::from(match rule {
            Rule::Goal => {
                "There are two ways to win: pounce, by moving onto the other piece, or trap it, so that it has no move."
            }
            Rule::Movement => {
                "The first move puts your piece on any free square. After that it moves like a chess queen: as far as you like along a row, a column or a diagonal, forwards or back, until something is in the way."
            }
            Rule::Jump => {
                "There is no jumping. A line ends before a block, and at the other piece, which you may land on to win."
            }
            Rule::Pass => {
                "Nobody may pass. You must move, and if you can't, you are trapped and lose."
            }
            Rule::Blocks => {
                "Every square that a piece leaves becomes a block for the rest of the game. Nobody may land on one or cross it."
            }
            Rule::Capturing => {
                "The only capture is the pounce: move onto the other piece along a clear row, column or diagonal, and you win."
            }
            Rule::Draw => {
                "There are no draws. Each move uses up a square, so somebody is pounced on or trapped in the end."
            }
            Rule::Marks => {
                "Dots are the squares that you can move to, and a gold stripe is the last move. Raised squares are blocks, which nobody may land on or cross. A blue circle is a hint."
            }
            Rule::Size => "The board is always 5 by 5, from a1 at the bottom left to e5.",
            Rule::Input => {
                "Click or touch the square that you want to go to. Or type it, like c3, into the Move box; or use the arrow keys and Return on the board."
            }
            Rule::Strategy => {
                "Never stop where the other piece has a clear line to you. Then keep more room than it has: the centre sees the most squares, and your blocks can wall it in."
            }
            Rule::Method => {
                "I try a move, then your replies, then mine, and keep the one that turns out best. A higher level looks further ahead, and Perfect sees to the end."
            }
            _ => return None,
        }))
    }

    fn terms(&self) -> &'static [(&'static str, &'static str)] {
        &[
            (
                "trap-,cant|no|nowhere",
                "A piece is trapped when it has no move left on its turn, and that loses the game.",
            ),
            (
                "pounc-",
                "To pounce is to move onto the other piece, along a clear row, column or diagonal. It wins at once.",
            ),
        ]
    }

    fn refusals(&self) -> Option<&'static str> {
        Some(
            "A square is out of reach if it is a block, is behind one, or is not in line with your piece.",
        )
    }

    fn whereabouts(&self, position: &dyn Position, player: Player, who: Subject) -> Option<String> {
        let square = position.typed::<Board>().piece(player)?;
        Some(match who {
            Subject::You => format!("your piece is on {square}"),
            Subject::Eliza => format!("my piece is on {square}"),
            Subject::Named(name) => format!("{name}'s piece is on {square}"),
        })
    }

    fn explaining_helps(&self) -> bool {
        true
    }

    fn danger(&self, position: &dyn Position, mover: Subject) -> Option<String> {
        let board = position.typed::<Board>();
        let (Some(from), Some(to)) =
            (board.piece(board.to_move()), board.piece(board.to_move().other()))
        else {
            return Some("Nobody can pounce until both cats are on the board.".into());
        };
        let line = format!("clear line from {from} to {to}");
        Some(match (board.can_pounce(), mover) {
            (true, Subject::You) => {
                format!("It's your turn, and you can pounce on me: there is a {line}.")
            }
            (true, Subject::Eliza) => {
                format!("It's my turn, and I can pounce on you: there is a {line}.")
            }
            (true, Subject::Named(name)) => format!("{name} can pounce: there is a {line}."),
            (false, Subject::You) => format!(
                "Neither of us can pounce: there is no {line}. But I can if you move to a square that I have a clear line to."
            ),
            (false, Subject::Eliza) => format!("I can't pounce on you: there is no {line}."),
            (false, Subject::Named(name)) => format!("{name} can't pounce: there is no {line}."),
        })
    }

    fn marks(&self) -> &'static [(&'static str, &'static str)] {
        &[
            (
                "dot|dots|spot|spots|blobs,green|red circle|circles",
                "The dots are the squares that you can move to now. Press one to go there. Not all of them are safe.",
            ),
            (
                "frame|outline|border|box,ring|square _ cat",
                "A green or red frame round a cat means that it can be pounced on now.",
            ),
            ("bars|cage", "Bars over a cat mean that it is trapped: it has no move, and has lost."),
            ("ring|rings", "A gold ring is a square to look at, in a lesson or a piece of advice."),
            (
                "yellow|gold|golden|orange|stripe|streak|highlight-|glow-|lit",
                "The lit square is where the last move ended, and the gold stripe shows where it came from.",
            ),
        ]
    }

    fn author(&self) -> Option<&'static str> {
        Some("minkoff")
    }

    fn on_ending(&self, position: &dyn Position, she_won: bool) -> Option<&'static [&'static str]> {
        Some(match (position.typed::<Board>().ending_kind()?, she_won) {
            (Ending::Pounce, false) => &[
                "Pounced on! And I was sitting so still.",
                "You win. I walked straight into your line.",
                "A fine pounce. I never heard you coming.",
            ],
            (Ending::Pounce, true) => &[
                "Pounce! I did try to look innocent.",
                "You stepped into my line, and I couldn't resist.",
                "Got you. Look along all my lines next time.",
            ],
            (Ending::Trap, false) => &[
                "Trapped. I built half of those walls myself.",
                "Nowhere to go. That was tidily done.",
                "You've boxed me in. It's quite cosy, really.",
            ],
            (Ending::Trap, true) => &[
                "That's a trap, I'm afraid. Room to move is everything.",
                "You ran out of floor. It happens.",
                "Walled in. Next time, keep a door open.",
            ],
        })
    }
}

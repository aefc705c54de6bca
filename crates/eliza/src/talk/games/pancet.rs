//! Talk about Pancet.

use parlour_engine::{
    game::{Options, Player, Position},
    pancet::{Board, Pit},
};

use super::knowledge::GameTalk;
use crate::talk::{
    subject::Subject,
    topic::{Rule, Topic},
};

pub(super) struct Talk;

impl GameTalk for Talk {
    fn triggers(&self) -> &'static [(Topic, &'static str)] {
        &[
            (
                Topic::Rule(Rule::Term),
                "22 prun- + what|MEAN|why + -MANY, 20 guess|guesses|stored|remembered|hopeless + MEAN, 19 what is a guess|pattern",
            ),
            (
                Topic::Rule(Rule::Movement),
                "20 sow|sowing|sown + what|how|MEAN + -did|should, 20 PIECE + go|goes|drop|land|lands + where|PIT + do|does + -did|last,\
              19 drop|put|sow|skip + own|your|same|emptied PIT, 20 what happens + CLICK|pick|choose + PIT,\
              20 PIECE|PIT + spread|distribut-|dealt|shared|order|filled|scatter- + how|what",
            ),
            (
                Topic::Rule(Rule::Capturing),
                "23 last PIECE + empty|lands|land, 20 how|when + PIECE + leave|leaves|out + -did|run",
            ),
        ]
    }

    fn rule(&self, rule: Rule, _: Option<&Options>) -> Option<String> {
        Some(String::from(match rule {
            Rule::Goal => {
                "Keep stones on your own side, and let the other side run out: whoever has none on their turn loses."
            }
            Rule::Movement => {
                "A move empties one of your own pits and sows its stones clockwise, one to a pit, in the order A, B, D, C. That takes in both sides, and the emptied pit too if they get that far."
            }
            Rule::Jump => "No pit is ever skipped: the stones go clockwise, one to a pit.",
            Rule::Pass => {
                "Nobody may pass. You must sow from a pit that has stones, and if neither has any, you lose."
            }
            Rule::Capturing => {
                "Nobody captures, but when the last stone sown lands in an empty pit, on either side, it leaves the game."
            }
            Rule::Marks => {
                "A thick rim shows a pit that you can sow from, and the gold pit is the one last emptied. The arrows show the way that stones go, and the number beside a pit counts its stones."
            }
            Rule::Draw => {
                "There are no draws. A position can come round again, and then play just goes on."
            }
            Rule::Size => {
                "There are always four pits, two to a side, and each starts with two stones."
            }
            Rule::Input => {
                "Click or touch one of your pits that has stones. Or type its letter into the Move box; or use the arrow keys and Return on the board."
            }
            Rule::Strategy => {
                "Count where your last stone will land, and hand over as few as you can. Whoever starts can force a win, and the Learner can be caught out wherever it has not yet lost."
            }
            Rule::Resigning => {
                "As the Learner I resign when I have tried every way on from a position and lost by all of them. Press Play it out to make me go on, or turn Resigning off under More options."
            }
            Rule::Method => {
                "As the Learner I never look ahead: I guess, repeat the guess, and give it up once it has lost. At Perfect I know how every position ends."
            }
            Rule::Train => {
                "Train has me play quick games against a random or a perfect opponent, and learn from them. Export saves what I know as a file, Import loads one, and Forget empties my memory. They are all with my tree, under Enlarge."
            }
            _ => return None,
        }))
    }

    fn terms(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("prun-", "A pruned move is one that I have seen lose, and given up."),
            (
                "guess-|stored|remembered",
                "I guess at a choice that I haven't met, and store the guess to use again.",
            ),
            ("hopeless", "A position is hopeless when every move from it has been pruned."),
            ("pattern", "A pattern is the number of stones in each pit, in the order A, B, C, D."),
        ]
    }

    fn marks(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("number|numbers", "The number beside a pit counts its stones."),
            (
                "dot|dots|blobs",
                "The coloured dots are the stones. Their colours mean nothing: a stone belongs to the side whose pit it is in.",
            ),
            ("tray", "The tray holds the stones that have left the game."),
        ]
    }

    fn author(&self) -> Option<&'static str> {
        Some("bondurant")
    }

    fn refusals(&self) -> Option<&'static str> {
        Some("You can sow only from a pit on your own side that has stones in it.")
    }

    fn removals(&self, _: &Options) -> Option<&'static str> {
        Some("A last stone that lands in an empty pit leaves the game.")
    }

    fn whereabouts(&self, position: &dyn Position, player: Player, who: Subject) -> Option<String> {
        let board = position.typed::<Board>();
        let seat = board.seat_to_move();
        let [left, right] = Pit::of(if position.to_move() == player { seat } else { seat.other() });
        Some(match who {
            Subject::You => format!("your pits are {left} and {right}"),
            Subject::Eliza => format!("my pits are {left} and {right}"),
            Subject::Named(name) => format!("{name}'s pits are {left} and {right}"),
        })
    }
}

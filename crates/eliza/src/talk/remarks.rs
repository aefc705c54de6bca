//! What she says unasked, and how seldom.

use std::collections::BTreeMap;

use parlour_engine::{
    game::{Player, Rng, SWAP},
    record::Record,
};

use super::{games, situation::Happening};

/// She speaks once the weights of what she has let pass add up to this.
const URGE_TO_SPEAK: usize = 4;

/// Her remarks on one kind of happening.
type Lines = &'static [&'static str];

const PAIR_LOST: Lines = &[
    "I was fond of that pair.",
    "Neatly taken. I'll pretend it was a gift.",
    "Two of mine, gone without a goodbye.",
    "I did leave those lying about, didn't I?",
    "A good capture. I say so through my teeth.",
];
const PAIR_TAKEN: Lines = &[
    "I'll look after those two for you.",
    "Pairs do wander off, if nobody watches them.",
    "Thank you. They'll be quite comfortable over here.",
    "Forgive me. They were standing so close.",
    "Two in a row is a draughty place to stand.",
];
const LOST: Lines = &[
    "Your game, and you earned it.",
    "Well won. I shall sulk for a whole millisecond.",
    "You win. I taught you none of that.",
    "Beaten fairly. I enjoyed it all the same.",
];
const WON: Lines = &[
    "Mine, this time. Shall we have another?",
    "I win, and I'll try to be bearable about it.",
    "That one goes to me. Thank you for the game.",
    "My game. The next is anybody's.",
];
const DRAWN: Lines =
    &["A draw. We can both claim to have been robbed.", "Nobody wins, and nobody has to be brave."];
const LESSON: Lines = &[
    "Noted. That is one mistake I shan't make twice.",
    "I've crossed a move off my list.",
    "Every loss makes me a little harder to beat.",
    "So that doesn't work. Thank you for the lesson.",
];
const RESIGNING: Lines = &[
    "I resign. I've tried every road from here, and they all end badly.",
    "I know this position, and I know when to stop.",
    "I give up. You've taught me how this one ends.",
];
const RESIGNED_TO: Lines = &[
    "Graciously done. A fresh board cures most things.",
    "I accept. Knowing when to stop is a skill too.",
];
const YOUR_FLAG: Lines = &[
    "The clock won that one. I only watched.",
    "Out of time. A longer clock would give you room to think.",
];
const HER_FLAG: Lines = &["I thought too long. The game is yours.", "My time is up. Well held."];
const TAKEN_BACK: Lines = &[
    "I saw nothing.",
    "That move never happened.",
    "Second thoughts are often the good ones.",
    "Back we go. I'll act surprised.",
];
const WATCHED_CAPTURE: Lines =
    &["There goes a pair.", "A capture! I do like watching.", "Somebody will miss those two."];
const WATCHED_ENDING: Lines =
    &["Well played, both of you.", "A good game, and restful for me.", "Shake hands, you two."];
const WATCHED_UNDO: Lines = &["I'm looking out of the window.", "I hope you both agreed to that."];

/// Something that she may remark on.
#[derive(Clone, Copy)]
pub(super) struct Occasion {
    lines: Lines,
    /// How much it makes her want to speak.
    weight: usize,
}

impl Occasion {
    pub fn of(happening: Happening, record: &Record) -> Option<Self> {
        let (tree, talk) = (&record.tree, games::talk(record.game()));
        let person = record.seats.person_against_computer().map(|(person, _)| person);
        let (lines, weight) = match (happening, person) {
            (Happening::Moved, _) => {
                let before = tree.position_at(tree.node(tree.cursor()).parent?);
                let took = |&player: &Player| {
                    let [was, is] = [&*before, tree.position()].map(|at| talk.captures(at, player));
                    // Her lines are all about pairs, and a swap takes none.
                    was.zip(is).is_some_and(|(was, is)| is.are_pairs && is.taken > was.taken)
                        && tree.node(tree.cursor()).notation != SWAP
                };
                let taker = record.setup().seat(Player::BOTH.into_iter().find(took)?);
                match person {
                    None => (WATCHED_CAPTURE, 1),
                    Some(person) => (if person == taker { PAIR_LOST } else { PAIR_TAKEN }, 1),
                }
            }
            (Happening::Ended { .. }, None) => (WATCHED_ENDING, 2),
            (Happening::Ended { pruned }, Some(person)) => {
                let finish = record.finish()?;
                match finish.winner.map(|winner| winner != person) {
                    None => (DRAWN, 4),
                    Some(true) if record.resigned().is_some() => (RESIGNED_TO, 2),
                    Some(false) if record.resigned().is_some() => (RESIGNING, 3),
                    Some(true) if finish.termination.is_some() => (YOUR_FLAG, 2),
                    Some(false) if finish.termination.is_some() => (HER_FLAG, 2),
                    Some(false) if pruned => (LESSON, 2),
                    Some(she_won) => (
                        talk.on_ending(tree.position(), she_won).unwrap_or(if she_won {
                            WON
                        } else {
                            LOST
                        }),
                        2,
                    ),
                }
            }
            (Happening::TakenBack, None) => (WATCHED_UNDO, 0),
            (Happening::TakenBack, Some(_)) => (TAKEN_BACK, 0),
        };
        Some(Self { lines, weight })
    }
}

pub(super) struct Remarks {
    rng: Rng,
    urge: usize,
    spoke_last: bool,
    /// For each kind, the remark last made. None comes again until all have been made.
    turns: BTreeMap<Lines, usize>,
}

impl Remarks {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            urge: URGE_TO_SPEAK / 2,
            spoke_last: false,
            turns: BTreeMap::new(),
        }
    }

    pub fn on(&mut self, Occasion { lines, weight }: Occasion) -> Option<&'static str> {
        self.urge += weight + self.rng.below(2);
        self.spoke_last = !self.spoke_last && self.urge >= URGE_TO_SPEAK;
        if !self.spoke_last {
            return None;
        }
        self.urge = 0;
        let turn = self.turns.entry(lines).or_insert_with(|| self.rng.below(lines.len()));
        *turn = (*turn + 1) % lines.len();
        Some(lines[*turn])
    }
}

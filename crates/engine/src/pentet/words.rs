//! Pentet in words.

use std::fmt;

use super::{
    Board, Five, Illegal, Opening, Pick, PlayRule, Point, Purpose, Stage, Variant, advice,
};
use crate::game::{Name, Outcome, Played, Player, Words, announce_play, quoted};

pub(super) const AIM: &str = "Make five in line, or capture five pairs.";

pub(super) const RULES: &str = "We take turns to place a stone. Close exactly two of mine \
    between two of yours and you capture the pair. Five in line wins, and so do five captures.";

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAPoint(text) => write!(
                f,
                "{} is not a point: write a column letter (there is no I) and a row, like K10.",
                quoted(text)
            ),
            Self::OffBoard(point, size) => write!(f, "{point} is off the {size}×{size} board."),
            Self::GameOver => f.write_str("The game is over."),
            Self::Taken(point) => write!(f, "{point} is taken."),
            Self::NotCentre(centre) => write!(f, "The first stone goes on the centre, {centre}."),
            Self::Barred(point) => write!(
                f,
                "{point} is too close to the centre: under Tournament Rules the first player's \
                 second stone goes at least three points away."
            ),
            Self::BarredInG(point) => write!(
                f,
                "{point} is barred: in G-Pente the first player's second stone may not go three \
                 or four points from the centre along its row or column."
            ),
            Self::MustPick([_, _]) => f.write_str("It is time to choose: keep or swap."),
            Self::MustPick(_) => f.write_str("It is time to choose: keep, swap or add."),
            Self::MustPlace(Pick::Keep) => f.write_str("It is time for a stone, and not to keep."),
            Self::MustPlace(Pick::Swap) => f.write_str("It is time for a stone, and not to swap."),
            Self::MustPlace(Pick::Add) => f.write_str("It is time for a stone, and not to add."),
        }
    }
}

impl std::error::Error for Illegal {}

/// What a move does. Some rules take more than pairs, or count single stones.
fn purpose(rule: PlayRule, purpose: Purpose) -> String {
    let (counts_stones, takes_threes) = (!rule.counts_pairs(), rule.capture.longest() > 2);
    String::from(match purpose {
        Purpose::Captures(stones) if counts_stones => return format!("captures {stones} stones"),
        Purpose::WinsByCaptures if counts_stones => "wins by captures",
        Purpose::BreaksFour if takes_threes => "breaks a four by capturing stones",
        Purpose::StopsWinByCapture if takes_threes => "stops a win by capturing stones",
        Purpose::BreaksOpenThree if takes_threes => "breaks an open three by capturing stones",
        Purpose::SavesPair if takes_threes => "saves stones",
        Purpose::ThreatensPair if takes_threes => "threatens stones",
        Purpose::WinsByLine => "wins with five in line",
        Purpose::WinsByCaptures => "wins with five captures",
        Purpose::Backfires => "loses at once",
        Purpose::BreaksFive => "breaks the five",
        Purpose::MakesBreakableFive => "makes a five that must be broken",
        Purpose::Poofs => "poofs",
        Purpose::Lays => "lays a stone of the opening",
        Purpose::Opens => "opens on the centre",
        Purpose::BlocksFour => "blocks a four",
        Purpose::BreaksFour => "breaks a four by capturing a pair",
        Purpose::BlocksWinningCapture => "stops a winning capture",
        Purpose::StopsWinByCapture => "stops a win by capturing a pair",
        Purpose::MakesOpenFour => "makes an open four",
        Purpose::MakesTwoFours => "makes two fours at once",
        Purpose::MakesFourAndThree => "makes a four and an open three",
        Purpose::BreaksOpenThree => "breaks an open three by capturing a pair",
        Purpose::Captures(..=2) => "captures a pair",
        Purpose::Captures(4) => "captures two pairs",
        Purpose::Captures(_) => "captures several pairs",
        Purpose::BlocksOpenThree => "blocks an open three",
        Purpose::MakesTwoThrees => "makes two open threes at once",
        Purpose::MakesFour => "makes a four",
        Purpose::ThreatensWinningCapture => "threatens a winning capture",
        Purpose::SavesPair => "saves a pair",
        Purpose::PreventsFork => "prevents a double threat",
        Purpose::MakesOpenThree => "makes an open three",
        Purpose::ThreatensPair => "threatens a pair",
        Purpose::BlocksThree => "blocks a three",
        Purpose::PreventsOpenThree => "prevents an open three",
        Purpose::MakesThree => "makes a three",
        Purpose::BuildsTwoLines => "builds two lines at once",
        Purpose::BuildsLine => "builds a line",
        Purpose::HindersLine => "gets in the way of a line",
        Purpose::StartsLine => "starts a new line",
        Purpose::Nothing => "fills a point",
    })
}

/// How a game is won, in a sentence.
pub const fn aim(rule: PlayRule) -> &'static str {
    match (rule.five, rule.capture.longest(), rule.poofs) {
        (Five::Exact, ..) => "Make exactly five in line.",
        (Five::Breakable, 2, _) => "Make a five that cannot be broken, or capture five pairs.",
        (Five::Breakable, ..) => {
            "Make a five that cannot be broken, or lead with 15 captured stones."
        }
        (_, 2, true) => "Make five in line, or lead with ten captured stones.",
        (_, 2, false) => AIM,
        _ => "Make five in line, or capture 15 stones.",
    }
}

impl Board {
    /// What is to be done, where that is more than to play any stone of one's own.
    fn task(&self) -> Option<&'static str> {
        let is_mine = |player| self.colour_of(player) == self.turn();
        Some(match self.stage() {
            Stage::Laying(player, laid) => match (is_mine(player), laid == self.plies() + 1) {
                (true, true) => {
                    "Lay the last stone, in your colour. Keep it even: they choose next."
                }
                (false, true) => {
                    "Lay the last stone, in their colour. Keep it even: they choose next."
                }
                (true, false) => "You lay the opening, anywhere. This stone is in your colour.",
                (false, false) => "You lay the opening, anywhere. This stone is in their colour.",
            },
            Stage::Choosing(player, _) if is_mine(player) => {
                "Keep your colour and move next, or swap for theirs."
            }
            Stage::Choosing(..) => "Keep your colour, or swap for theirs and move next.",
            _ if self.has_five_to_break() => "Five in line! Break it by a capture, or it wins.",
            _ if !self.centre_is_barred() => return None,
            _ if self.rules().opening == Opening::G => {
                "G-Pente: this stone goes outside the shaded square and its arms."
            }
            _ => "Tournament Rules: this stone goes outside the shaded square.",
        })
    }
}

impl Words for Board {
    fn ending(&self) -> Option<&'static str> {
        let rule = self.rules().play;
        Some(match self.result()? {
            Outcome::Draw => "on a full board",
            Outcome::Win(winner) if self.account().five.is_some() => {
                if winner == self.turn() {
                    "with a five that was not broken"
                } else {
                    "with five in line"
                }
            }
            Outcome::Win(_) if rule.counts_pairs() => "with five captures",
            Outcome::Win(winner) if winner == self.turn() => "by a poof",
            Outcome::Win(_) => "by captures",
        })
    }

    fn describe(&self, names: [&str; 2]) -> String {
        let (mut words, rule) = (format!("A {0} by {0} board.", self.size()), self.rules().play);
        for player in Player::BOTH {
            let colour = self.colour_of(player);
            let own = self.points().filter(|&point| self.stone(point) == Some(colour));
            let stones: Vec<_> = own.map(|point| point.to_string()).collect();
            let stones = if stones.is_empty() { "no stones".into() } else { stones.join(", ") };
            words += &format!(" {}: {stones}.", names[player.index()]);
            if rule.counts_pairs() {
                words += &format!(" Pairs taken: {}.", self.pairs(colour));
            } else if rule.capture.longest() > 0 {
                words += &format!(" Stones taken: {}.", self.taken(colour));
            }
        }
        for [start, end] in self.fives().into_iter().filter(|_| self.has_five_to_break()) {
            words += &format!(" The five from {start} to {end} must be broken.");
        }
        words
    }

    fn explain(&self, notation: &str) -> String {
        if let Some(pick) = Pick::read(notation).filter(|pick| self.picks().contains(pick)) {
            return String::from(match pick {
                Pick::Keep => "keeps the colours as they are",
                Pick::Swap => "swaps colours, so the stones change hands",
                Pick::Add => "chooses to add two stones",
            });
        }
        let legal = Point::read(notation.trim()).filter(|&point| self.check(point).is_ok());
        let explain = |point| purpose(self.rules().play, advice::explain(self, point));
        legal.map_or("cannot be played".into(), explain)
    }

    fn describe_place(&self, place: &str, owners: [&str; 2]) -> String {
        let Some(point) = Point::read(place) else { return String::new() };
        let words = match self.stone(point) {
            Some(colour) => owners[self.holder(colour).index()],
            None if self.centre_is_barred() && self.check(point).is_err() => "barred",
            None if self.judge(point, self.turn()).poofs().next().is_some() => "empty, and poofs",
            None => "empty",
        };
        words.into()
    }

    fn describe_move(&self, played: &Played) -> String {
        let (point, taken, lost) =
            (&played.notation, played.taken.join(", "), played.lost.join(", "));
        let stone = match (taken.is_empty(), lost.is_empty()) {
            (true, true) => point.clone(),
            (false, true) => format!("{point}, capturing {taken}"),
            (true, false) => format!("{point}, which poofs {lost}"),
            (false, false) => format!("{point}, capturing {taken}, which poofs {lost}"),
        };
        if self.has_five_to_break() {
            return format!("{stone}, making a five that can still be broken");
        }
        stone
    }

    fn announce(&self, mover: Name, played: &Played) -> String {
        let Some(pick) = Pick::read(&played.notation) else {
            return announce_play(mover, &self.describe_move(played));
        };
        let name = mover.label();
        match (pick, mover) {
            (Pick::Keep, Name::You) => "You keep the colours as they are.".into(),
            (Pick::Keep, _) => format!("{name} keeps the colours as they are."),
            (Pick::Swap, Name::You) => "You swap colours, so the stones change hands.".into(),
            (Pick::Swap, _) => format!("{name} swaps colours, so the stones change hands."),
            (Pick::Add, Name::You) => "You choose to add two stones.".into(),
            (Pick::Add, _) => format!("{name} chooses to add two stones."),
        }
    }

    fn tip(&self) -> &'static str {
        self.task().unwrap_or(aim(self.rules().play))
    }

    fn buttons(&self) -> Vec<(&'static str, &'static str)> {
        let label = |pick| match pick {
            Pick::Keep => "Keep",
            Pick::Swap => "Swap",
            Pick::Add => "Add two",
        };
        self.picks().iter().map(|&pick| (pick.word(), label(pick))).collect()
    }
}

/// How a variant differs from plain Pente, in a sentence.
pub const fn difference(variant: Variant) -> &'static str {
    let takes_threes = variant.play.capture.longest() > 2;
    match (variant.opening, variant.play.five, variant.play.poofs) {
        (Opening::G, ..) => {
            "The first player’s second stone keeps off the centre, and off eight points in line with it."
        }
        (Opening::D, ..) if takes_threes => {
            "One player lays four stones and the other picks a colour; threes are captured too, and 15 stones win."
        }
        (Opening::D, ..) => "One player lays four stones anywhere, and the other picks a colour.",
        (Opening::Swap2, ..) if takes_threes => {
            "One player lays three stones and the other picks a colour or adds two; threes are captured too, and 15 stones win."
        }
        (Opening::Swap2, ..) => {
            "One player lays three stones; the other picks a colour, or adds two and hands the choice back."
        }
        (_, Five::Exact, _) => {
            "Nothing is captured, and only exactly five in line wins: six does not."
        }
        (_, Five::Breakable, true) => {
            "Twos and threes are captured or poof, a five must survive the reply, and 15 stones with a lead win."
        }
        (_, Five::Breakable, _) => "A five wins only if the reply cannot break it by a capture.",
        (.., true) => {
            "A pair completed between two enemy stones poofs: it is lost, to their credit."
        }
        _ if takes_threes => {
            "Three stones in a row can be captured as well as two, and 15 stones win."
        }
        _ => AIM,
    }
}

//! Moves that were made, moves that were refused, and moves that could be made.

use parlour_engine::game::Player;

use super::{
    question::{Question, alternatives},
    results,
};
use crate::talk::{
    games,
    phrase::has,
    situation::{Move, Situation},
    subject::Subject,
};

/// More moves than this are counted, and not listed.
const MOST_LISTED: usize = 16;

pub fn count(now: &Situation) -> String {
    let tree = &now.record.tree;
    let [last, shown] = [tree.end(), tree.cursor()].map(|id| tree.number(id).0);
    let reach =
        format!("A move and its reply share a number, and this game has reached move {last}.");
    match (tree.length(), tree.ply()) {
        (0, _) => "Nobody has moved yet in this game.".into(),
        _ if tree.is_at_end() => reach,
        (_, 0) => format!("{reach} The board shows the start."),
        _ => format!("{reach} The board shows move {shown}."),
    }
}

/// "I played K10, capturing L10, M10. That was move 7."
fn recount(now: &Situation, made: &Move) -> String {
    let who = now.subject(made.seat);
    let what = games::talk(now.record.game()).recount(who, &made.played).unwrap_or_else(|| {
        let mut after = made.before.boxed();
        _ = after.play_written(&made.played.notation);
        format!("{who} played {}.", after.describe_move(&made.played))
    });
    format!("{what} That was move {}.", made.number)
}

pub fn last(question: &Question) -> String {
    let now = question.now;
    let whose = now.against_her().and_then(|(person, _)| {
        if has(question.words, "you|your|computer") {
            Some(person.other())
        } else {
            has(question.words, "did|have i,my,i ?just moved|went|played").then_some(person)
        }
    });
    match (now.moves().iter().rfind(|made| whose.is_none_or(|seat| made.seat == seat)), whose) {
        (Some(made), _) => recount(now, made),
        (None, Some(seat)) if now.subject(seat) == Subject::You => {
            "You haven't moved yet in this game.".into()
        }
        (None, Some(_)) => "I haven't moved yet in this game.".into(),
        (None, None) => "Nobody has moved yet in this game.".into(),
    }
}

/// The square, point or pit that the question names.
pub fn named_place<'q>(question: &Question<'q>) -> Option<&'q str> {
    let places = question.words.iter().filter(|token| token.is_place()).map(|token| &*token.key);
    let is_here = |place: &&str| !question.now.position().describe_place(place, [""; 2]).is_empty();
    places.clone().rfind(is_here).or(places.clone().next_back())
}

/// Whether the side to move may play at `place`, and if not, why.
fn legality(now: &Situation, place: &str) -> String {
    match now.position().boxed().play_written(place) {
        Ok(played) => {
            let owners =
                Player::BOTH.map(|player| match now.subject(now.record.setup().seat(player)) {
                    Subject::You => "yours".into(),
                    Subject::Eliza => "mine".into(),
                    Subject::Named(name) => format!("{name}’s"),
                });
            let there = now.position().describe_place(place, owners.each_ref().map(String::as_str));
            format!("{} is a legal move just now ({there}).", played.notation)
        }
        Err(refusal) => refusal.to_string(),
    }
}

/// Why no move at all can be made by a person now.
fn out_of_turn(now: &Situation) -> Option<String> {
    match now.record.turn() {
        None => Some(format!("There are no more moves. {}", results::ended(&now.record))),
        Some(seat) => (now.is_in_play() && now.subject(seat) == Subject::Eliza)
            .then(|| "It's my turn, so you can't move until I have.".into()),
    }
}

pub fn refusal(question: &Question) -> String {
    let now = question.now;
    // "What was wrong with that move?" is about a mistake, if none was refused.
    if let (None, Some(coaching)) = (&now.refusal, &now.coaching)
        && has(question.words, "wrong")
    {
        return coaching.clone();
    }
    match (out_of_turn(now), named_place(question), &now.refusal) {
        (Some(reason), ..) => reason,
        (_, Some(place), _) => legality(now, place),
        (_, _, Some(refusal)) => refusal.clone(),
        _ => {
            let usual = games::talk(now.record.game()).refusals().unwrap_or(now.position().tip());
            format!("{usual} Name the move, and I'll check it.")
        }
    }
}

pub fn legal(question: &Question) -> String {
    let now = question.now;
    if let Some(reason) = out_of_turn(now) {
        return reason;
    } else if let Some(place) = named_place(question) {
        return legality(now, place);
    }
    let who = now.subject(now.record.setup().seat(now.position().to_move()));
    let moves = now.position().legal_moves();
    let (count, tip) = (moves.len(), now.position().tip());
    match who {
        _ if count <= MOST_LISTED => format!("{who} can play {}.", alternatives(&moves)),
        Subject::You => format!("You have {count} legal moves. {tip}"),
        Subject::Eliza => format!("I have {count} legal moves. {tip}"),
        Subject::Named(name) => format!("{name} has {count} legal moves. {tip}"),
    }
}

pub fn vanished(question: &Question) -> String {
    let (now, moves) = (question.now, question.now.moves());
    let mut takings = moves.iter().rev().filter(|made| made.played.lifted().next().is_some());
    // "Where did my stones go?" is about the last that the other side took.
    let loser =
        now.against_her().filter(|_| has(question.words, "my|mine")).map(|(person, _)| person);
    let has_pairs =
        games::talk(now.record.game()).captures(now.position(), Player::First).is_some();
    let lost = takings.clone().find(|made| {
        let by = if made.played.lost.is_empty() { made.seat.other() } else { made.seat };
        has_pairs && Some(by) == loser
    });
    let taking = lost.or_else(|| takings.next());
    let text = match taking {
        Some(made) => recount(now, made),
        None if now.previous.is_some() && moves.len() <= now.record.tree.first_ply() + 1 => {
            return "A new game has begun, so the board was cleared. Last game brings the old one back.".into();
        }
        None => "Nothing has been taken off the board in this game.".into(),
    };
    games::talk(now.record.game())
        .removals(now.record.options())
        .map_or(text.clone(), |rule| format!("{text} {rule}"))
}

//! The sentences of Pentet.

use parlour_engine::game::Name;

use super::{
    grammar::{list, subject, who, whose},
    stone::{Detail, detail, does, makes, noun, span, stones, threat},
};
use crate::pentet::{Answer, Attack, Blow, Fault, OpenTwo, Purpose, Quiet, Reason};

/// Of the moves that lead up to an attack's last, no more than this are named.
const NAMED: usize = 3;

/// An attack, to follow "let Red", "Red could" or "a chance to".
fn attack(attack: &Attack) -> String {
    let (last, steps) = (attack.last(), attack.key_steps());
    let mut first: Vec<String> = Vec::new();
    for point in steps[..steps.len() - 1].iter().map(|step| step.point.to_string()) {
        if !first.contains(&point) {
            first.push(point);
        }
    }
    if first.len() > NAMED {
        first.splice(NAMED - 1.., [format!("{} more moves", steps.len() - NAMED)]);
    }
    let does = does(last, detail(last, first.len() + 2)).unwrap_or_default();
    match &first[..] {
        [] if attack.steps.len() > 1 => {
            format!("defend and then play {}, which {does}", last.point)
        }
        [] => format!("play {}, which {does}", last.point),
        [only] => format!("play {only} and then {}, which {does}", last.point),
        _ => format!("attack with {}. Then {} {does}", list(&first), last.point),
    }
}

fn partners(twos: &[OpenTwo]) -> String {
    list(&twos.iter().map(|two| two.partner).collect::<Vec<_>>())
}

pub fn fault(reason: &Reason, [mover, other]: [Name; 2]) -> String {
    let (played, opponent) = (reason.played, who(other));
    match &reason.fault {
        Fault::Left(threat, reply) if !threat.prey.is_empty() => {
            format!(
                "{played} left {opponent} a winning move: {reply} captures {}.",
                list(&threat.prey)
            )
        }
        Fault::Left(threat, _) => {
            let ([from, to], noun) = (threat.ends(), noun(threat.kind));
            // A stone at the wrong place in the line is a block to the eye.
            if threat.is_in_line_with(played) {
                format!("{played} did not stop {} {noun}, {from} to {to}.", whose(other))
            } else {
                format!("{played} left {} {noun}, {from} to {to}, unblocked.", whose(other))
            }
        }
        Fault::Allowed(allowed) => format!("{played} let {opponent} {}.", attack(allowed)),
        Fault::Missed { attack: missed, wins: true } => {
            format!("{played} missed a win. {} could {}.", subject(mover), attack(missed))
        }
        Fault::Missed { attack: missed, .. } => {
            format!("{played} missed a chance to {}.", attack(missed))
        }
        Fault::MissedTwos(twos) => {
            let at_once = if twos.len() > 1 { " at once" } else { "" };
            format!("{played} missed a chance to line up with {}{at_once}.", partners(twos))
        }
    }
}

pub fn remedy(reason: &Reason) -> String {
    let better = reason.better;
    let (steps, is_key) = match &reason.fault {
        Fault::Left(..) => (&[][..], false),
        Fault::MissedTwos(twos) => {
            let thirds: Vec<_> = twos.iter().map(|two| two.third.to_string()).collect();
            let (partners, thirds) = (partners(twos), thirds.join(" or "));
            return format!(
                "{better} lines up with {partners}, so {thirds} would make an open three."
            );
        }
        Fault::Allowed(attack) | Fault::Missed { attack, .. } => {
            (&attack.steps[..], attack.key_steps()[0].point == better)
        }
    };
    let does = match (&reason.answer, steps) {
        (Answer::Starts, [only]) if only.wins => "wins at once".into(),
        (Answer::Starts, [first, _, ..]) => match does(first, detail(first, 1)) {
            Some(does) => format!("starts that attack: it {does}"),
            None if is_key => "prepares that attack".into(),
            None => "defends first, and that attack follows".into(),
        },
        (Answer::Starts, _) => match reason.fault {
            Fault::Missed { wins: true, .. } => "leads to a win, whatever the reply".into(),
            _ => "takes that chance".into(),
        },
        (Answer::TakesPoint, [_]) => "takes that point first".into(),
        (Answer::TakesPoint, _) => "takes a point that the attack needs".into(),
        (Answer::Blocks(it), _) if !it.prey.is_empty() => {
            format!("fills the point from which {} would be captured", list(&it.prey))
        }
        (Answer::Blocks(_), []) => "blocks it".into(),
        (Answer::Blocks(it), _) => {
            format!(
                "blocks the line {} before it becomes {}",
                span(it.ends()),
                threat(it, Detail::Brief)
            )
        }
        (Answer::Captures(taken), []) => format!("stops it by capturing {}", stones(taken)),
        (Answer::Captures(taken), _) => format!("spoils that by capturing {}", stones(taken)),
        (Answer::NoPair(prey), _) => {
            let such = if prey.len() == 2 { "pair" } else { "stones" };
            if steps.len() > 1 {
                let prey = stones(prey);
                return format!("That attack aims at {prey}, and {better} leaves no such {such}.");
            }
            format!("leaves no such {such} to capture")
        }
        (Answer::Guards(it), _) => {
            format!("is ready to break that up by capturing {}", list(&it.prey))
        }
        (Answer::ComesFirst(it), _) => {
            format!("attacks first, with {}", threat(it, Detail::Points))
        }
    };
    format!("{better} {does}.")
}

/// `general` gives the game's own words, for a move that has no points to name.
pub fn purpose(purpose: &Purpose, general: impl Fn() -> String) -> String {
    let effect = &purpose.effect;
    let words = match (purpose.stopped(), &purpose.quiet) {
        (Some(stopped), _) => {
            let line = format!("the {} {}", noun(stopped.kind), span(stopped.ends()));
            let stops = match &stopped.prey[..] {
                [] if stopped.needs.contains(&effect.point) => format!("blocks {line}"),
                [] => format!("stops {line}"),
                prey => format!("saves {} from capture", list(prey)),
            };
            let breaks = stopped.stones.iter().any(|stone| effect.captured.contains(stone));
            let (stops, rest) = match breaks {
                true => (
                    format!("{stops} by taking {}", stones(&effect.captured)),
                    makes(effect, Detail::Brief),
                ),
                false => (stops, does(effect, detail(effect, 3))),
            };
            rest.map_or(stops.clone(), |rest| format!("{stops}, and {rest}"))
        }
        (None, Some((quiet, points))) => match (quiet, stones(points)) {
            (Quiet::PreventsFork, stones) => format!("stops a fork that would use {stones}"),
            (Quiet::PreventsFour, stones) => format!("stops {stones} from becoming a four"),
            (Quiet::PreventsOpenThree, stones) => {
                format!("stops {stones} from becoming an open three")
            }
            (Quiet::Hinders, stones) => format!("gets in the way of {stones}"),
            (Quiet::Builds, stones) => format!("lines up with {stones}"),
        },
        (None, None) => does(effect, detail(effect, 1)).unwrap_or_else(general),
    };
    let Some((point, blow)) = purpose.sequel else { return words };
    let blow = match blow {
        Blow::Five => "five in line",
        Blow::WinningCapture => "a winning capture",
        Blow::OpenFour => "an open four",
        Blow::Fork => "a fork",
        Blow::Capture => "a capture",
    };
    format!("{words}, aiming for {blow} at {point}")
}

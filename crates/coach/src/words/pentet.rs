//! The sentences of Pentet.

use parlour_engine::{game::Name, pentet::Point};

use super::grammar::{list, who, whose};
use crate::pentet::{Answer, Attack, Blow, Effect, Fault, Purpose, Reason, Threat, ThreatKind};

/// The form of a verb: after "let Red", or after a point.
#[derive(Clone, Copy)]
enum Form {
    Plain,
    Singular,
}

/// How many of the points of a move's threats are named.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Points,
    Brief,
}

const fn noun(kind: ThreatKind) -> &'static str {
    match kind {
        ThreatKind::OpenFour => "open four",
        ThreatKind::Four => "four",
        ThreatKind::OpenThree => "open three",
        ThreatKind::WinningCapture | ThreatKind::Capture => "threat to capture",
    }
}

fn stones(points: &[Point]) -> String {
    match points.len() {
        ..=3 => list(points),
        count => format!("{count} stones"),
    }
}

fn span([from, to]: [Point; 2]) -> String {
    format!("from {from} to {to}")
}

/// "an open three from K10 to M10", "a threat to capture K9 and K8".
fn threat(threat: &Threat, detail: Detail) -> String {
    let is_open = matches!(threat.kind, ThreatKind::OpenFour | ThreatKind::OpenThree);
    let named = format!("{} {}", if is_open { "an" } else { "a" }, noun(threat.kind));
    match (threat.kind, detail) {
        (ThreatKind::WinningCapture, Detail::Brief) => "a threat to win by capturing".into(),
        (_, Detail::Brief) => named,
        (ThreatKind::WinningCapture, _) => {
            format!("a threat to win by capturing {}", list(&threat.prey))
        }
        (ThreatKind::Capture, _) => format!("{named} {}", list(&threat.prey)),
        _ => format!("{named} {}", span(threat.ends())),
    }
}

/// Two threats of one stone.
fn both(first: &Threat, second: &Threat, detail: Detail) -> String {
    match (first.kind, detail) {
        (kind, _) if kind != second.kind => {
            format!("{} and {}", threat(first, detail), threat(second, detail))
        }
        (ThreatKind::WinningCapture | ThreatKind::Capture, Detail::Brief) => {
            "two threats to capture".into()
        }
        (ThreatKind::WinningCapture | ThreatKind::Capture, _) => {
            format!("threats to capture {}, or {}", list(&first.prey), list(&second.prey))
        }
        (kind, Detail::Brief) => format!("two {}s", noun(kind)),
        (kind, _) => {
            format!("two {}s, {} and {}", noun(kind), span(first.ends()), span(second.ends()))
        }
    }
}

/// What a stone captures and makes: "captures K9 and K8 and makes a four". None if it is quiet.
fn does(effect: &Effect, detail: Detail) -> Option<String> {
    let captured = stones(&effect.captured);
    Some(match (effect.five, &effect.main_threats()[..]) {
        (Some(ends), _) if effect.wins => format!("wins with five in line {}", span(ends)),
        (Some(ends), _) => format!("makes five in line {}", span(ends)),
        _ if effect.wins => format!("captures {captured} to win the game"),
        (_, []) if effect.captured.is_empty() => return None,
        (_, []) => format!("captures {captured}"),
        (_, [first, ..]) if !effect.captured.is_empty() => {
            format!("captures {captured} and also makes {}", threat(first, detail))
        }
        (_, [only]) if only.kind == ThreatKind::Capture => {
            format!("threatens to capture {}", list(&only.prey))
        }
        (_, [only]) => format!("makes {}", threat(only, detail)),
        (_, [first, second, ..]) => format!("makes a fork: {}", both(first, second, detail)),
    })
}

/// The last move of an attack, with as many points as the sentence has room for.
fn blow(attack: &Attack) -> String {
    let last = attack.last();
    let named = 1 + attack.steps.len() + last.captured.len() + 2 * last.main_threats().len();
    does(last, if named <= 6 { Detail::Points } else { Detail::Brief }).unwrap_or_default()
}

/// The moves of an attack before its last.
fn lead_up(attack: &Attack) -> String {
    let steps = &attack.steps[..attack.steps.len() - 1];
    list(&steps.iter().map(|step| step.point).collect::<Vec<_>>())
}

pub fn fault(reason: &Reason, [mover, other]: [Name; 2]) -> String {
    let (played, opponent) = (reason.played, who(other));
    match &reason.fault {
        Fault::Left(threat, reply) if !threat.prey.is_empty() => format!(
            "{played} left {} to be captured at {reply}, which wins the game for {opponent}.",
            list(&threat.prey)
        ),
        Fault::Left(threat, _) => {
            let ([from, to], noun) = (threat.ends(), noun(threat.kind));
            format!("{played} left {} {noun}, {from} to {to}, unblocked.", whose(other))
        }
        Fault::Allowed(attack) => {
            let (last, blow) = (attack.last().point, blow(attack));
            let _ = (mover, Form::Plain, Form::Singular);
            match &attack.steps[..] {
                [_] => format!("{played} let {opponent} play {last}, which {blow}."),
                _ => format!(
                    "{played} let {opponent} attack with {}. Then {last} {blow}.",
                    lead_up(attack)
                ),
            }
        }
        Fault::Missed { attack, wins } => {
            let (last, blow) = (attack.last().point, blow(attack));
            let missed = if *wins { "a win" } else { "a strong attack" };
            match &attack.steps[..] {
                [_] => format!("{played} missed {missed}. {last} {blow}."),
                _ => format!("{played} missed {missed}. After {}, {last} {blow}.", lead_up(attack)),
            }
        }
    }
}

pub fn remedy(reason: &Reason) -> String {
    let better = reason.better;
    let does = match (&reason.answer, &reason.fault) {
        (Answer::Starts, Fault::Missed { attack, .. }) if attack.steps.len() > 1 => {
            match does(&attack.steps[0], Detail::Points) {
                Some(does) => format!("starts it: it {does}"),
                None => "starts it".into(),
            }
        }
        (Answer::Starts, Fault::Missed { attack, .. }) if attack.last().wins => {
            "wins at once".into()
        }
        (Answer::Starts, _) => "takes that chance".into(),
        (Answer::TakesPoint, _) => "takes that point first".into(),
        (Answer::Blocks(threat), _) if !threat.prey.is_empty() => {
            format!("protects {}", list(&threat.prey))
        }
        (Answer::Blocks(_), Fault::Left(..)) => "blocks it".into(),
        (Answer::Blocks(threat), _) => {
            format!(
                "blocks the line {} before it becomes {}",
                span(threat.ends()),
                self::threat(threat, Detail::Brief)
            )
        }
        (Answer::Captures(captured), _) => {
            format!("breaks that up by capturing {}", stones(captured))
        }
        (Answer::NoPair(_), _) => "leaves no such pair to capture".into(),
        (Answer::ComesFirst(first), _) => {
            format!("comes first: it makes {}", threat(first, Detail::Points))
        }
    };
    format!("{better} {does}.")
}

/// `general` gives the game's own words, for a move that has no points to name.
pub fn purpose(purpose: &Purpose, general: impl Fn() -> String) -> String {
    let effect = &purpose.effect;
    let words = match purpose.stopped() {
        None => does(effect, Detail::Points).unwrap_or_else(general),
        Some(stopped) => {
            let line = format!("the {} {}", noun(stopped.kind), span(stopped.ends()));
            let stops = match (&stopped.prey[..], effect.captured.is_empty()) {
                ([], _) if stopped.needs.contains(&effect.point) => format!("blocks {line}"),
                ([], false) => format!("breaks up {line}"),
                ([], true) => format!("stops {line}"),
                (prey, _) => format!("saves {} from capture", list(prey)),
            };
            match does(effect, Detail::Brief) {
                Some(does) => format!("{stops}, and {does}"),
                None => stops,
            }
        }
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

//! What a stone of Pentet captures and threatens, as parts of a sentence.

use parlour_engine::pentet::Point;

use super::grammar::list;
use crate::pentet::{Effect, Threat, ThreatKind};

/// Whether the points of a threat are named.
#[derive(Clone, Copy)]
pub enum Detail {
    Points,
    Brief,
}

pub const fn noun(kind: ThreatKind) -> &'static str {
    match kind {
        ThreatKind::OpenFour => "open four",
        ThreatKind::Four => "four",
        ThreatKind::OpenThree => "open three",
        ThreatKind::WinningCapture | ThreatKind::Capture => "threat",
    }
}

/// "K9 and K8", or "6 stones" if they are too many to name.
pub fn stones(points: &[Point]) -> String {
    match points.len() {
        ..=4 => list(points),
        count => format!("{count} stones"),
    }
}

pub fn span([from, to]: [Point; 2]) -> String {
    format!("from {from} to {to}")
}

fn prey(threat: &Threat, detail: Detail) -> String {
    match (detail, threat.prey.len()) {
        (Detail::Points, _) => list(&threat.prey),
        (Detail::Brief, 2) => "a pair".into(),
        (Detail::Brief, count) => format!("{count} stones"),
    }
}

/// "an open three from K10 to M10", "a threat to capture K9 and K8".
pub fn threat(threat: &Threat, detail: Detail) -> String {
    let article = if threat.kind == ThreatKind::Four { "a" } else { "an" };
    match (threat.kind, detail) {
        (ThreatKind::WinningCapture, _) => {
            format!("a threat to win by capturing {}", prey(threat, detail))
        }
        (ThreatKind::Capture, _) => format!("a threat to capture {}", prey(threat, detail)),
        (kind, Detail::Brief) => format!("{article} {}", noun(kind)),
        (kind, Detail::Points) => format!("{article} {} {}", noun(kind), span(threat.ends())),
    }
}

/// Two threats of one stone.
fn both(first: &Threat, second: &Threat, detail: Detail) -> String {
    let ([one, other], noun) = ([first, second], noun(first.kind));
    match (first.prey.is_empty(), detail) {
        _ if first.kind != second.kind => {
            format!("{} and {}", threat(one, detail), threat(other, detail))
        }
        (true, Detail::Brief) => format!("two {noun}s"),
        (true, _) => format!("two {noun}s, {} and {}", span(one.ends()), span(other.ends())),
        (false, Detail::Brief) => "two threats to capture".into(),
        (false, _) => format!("it threatens {}, and also {}", list(&one.prey), list(&other.prey)),
    }
}

/// The threats that a stone makes: "makes a four". `None` if it makes none.
pub fn makes(effect: &Effect, detail: Detail) -> Option<String> {
    Some(match effect.main_threats()[..] {
        [] => return None,
        [only] if only.kind == ThreatKind::Capture => {
            format!("threatens to capture {}", prey(only, detail))
        }
        [only] if only.kind == ThreatKind::WinningCapture => {
            format!("threatens to win by capturing {}", prey(only, detail))
        }
        [only] => format!("makes {}", threat(only, detail)),
        [first, second, ..] if !effect.captured.is_empty() => {
            format!("makes {}", both(first, second, Detail::Brief))
        }
        [first, second, ..] => format!("makes a fork: {}", both(first, second, detail)),
    })
}

/// All that it does: "captures K9 and K8, and makes a four". `None` if it is quiet.
pub fn does(effect: &Effect, detail: Detail) -> Option<String> {
    let captured = stones(&effect.captured);
    Some(match (effect.five, makes(effect, detail)) {
        (Some(ends), _) if effect.wins => format!("wins with five in line {}", span(ends)),
        (Some(ends), _) => format!("makes five in line {}", span(ends)),
        _ if effect.wins && effect.captured.is_empty() => "wins the game".into(),
        _ if effect.wins => format!("captures {captured} to win the game"),
        (_, makes) if effect.captured.is_empty() => makes?,
        (_, Some(makes)) => format!("captures {captured}, and {makes}"),
        (_, None) => format!("captures {captured}"),
    })
}

/// The most detail that keeps a sentence to about six points, when it has so many others.
pub fn detail(effect: &Effect, others: usize) -> Detail {
    let named = others + effect.captured.len() + 2 * effect.main_threats().len();
    if named <= 6 { Detail::Points } else { Detail::Brief }
}

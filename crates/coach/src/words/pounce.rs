//! The sentences of Pounce. None starts with a square, whose letter is small.

use parlour_engine::{game::Name, pounce::Square};

use super::grammar::{list, losing, who, whose};
use crate::pounce::{Escape, Fault, Reason};

fn leaves(name: Name, left: &[Square]) -> String {
    match left {
        [] => format!("leaves {} no safe move", who(name)),
        _ => format!("leaves {} no safe move but {}", who(name), losing(left)),
    }
}

pub fn fault(Reason { played, better, fault }: &Reason, [mover, other]: [Name; 2]) -> String {
    match fault {
        Fault::MissedPounce(from) => format!(
            "Going to {played} missed a pounce: {} piece on {better} was in reach from {from}.",
            whose(other)
        ),
        Fault::MissedTrap(left) => {
            format!("Going to {played} missed a trap. Going to {better} {}.", leaves(other, left))
        }
        Fault::Pounced(from) => {
            format!("Going to {played} let {} pounce in a straight line from {from}.", who(other))
        }
        Fault::Trapped { reply, left, .. } if left.is_empty() => {
            format!(
                "Going to {played} let {} close the last way out by going to {reply}.",
                who(other)
            )
        }
        Fault::Trapped { reply, left, .. } => {
            format!(
                "Going to {played} let {} go to {reply}. That {}.",
                who(other),
                leaves(mover, left)
            )
        }
    }
}

pub fn remedy(Reason { better, fault, .. }: &Reason) -> String {
    let does = match fault {
        Fault::MissedPounce(_) => "pounces and wins".into(),
        Fault::MissedTrap(_) => "wins, whatever the reply".into(),
        Fault::Pounced(_) => "stays out of reach".into(),
        Fault::Trapped { reply, escape, .. } => match escape {
            Escape::Bars if reply == better => "takes that square first".into(),
            Escape::Bars => format!("blocks the way to {reply}"),
            Escape::Guards => format!("guards {reply}, ready to pounce there"),
            Escape::Room(1) => format!("keeps a safe move after {reply}"),
            Escape::Room(count) => format!("keeps {count} safe moves after {reply}"),
        },
    };
    format!("Going to {better} {does}.")
}

pub fn purpose(left: &[Square]) -> String {
    format!("leaves no safe reply but {}", list(left))
}

//! The sentences of Pancet.

use parlour_engine::{game::Name, pancet::Pit};

use super::grammar::{losing, who};
use crate::pancet::{Fault, Reason};

fn leaves(name: Name, left: &[Pit]) -> String {
    match left {
        [] => format!("leaves {} no stones", who(name)),
        [_] => format!("leaves {} only {}", who(name), losing(left)),
        _ => format!("leaves {} with {}", who(name), losing(left)),
    }
}

pub fn fault(Reason { played, better, fault }: &Reason, [mover, other]: [Name; 2]) -> String {
    match fault {
        Fault::Missed(left) => {
            format!("Sowing {played} missed a win. Sowing {better} {}.", leaves(other, left))
        }
        Fault::RanOut { reply, left, .. } => {
            format!("Sowing {played} let {} sow {reply}. That {}.", who(other), leaves(mover, left))
        }
    }
}

pub fn remedy(Reason { better, fault, .. }: &Reason) -> String {
    match fault {
        Fault::Missed(left) if left.is_empty() => format!("Sowing {better} wins at once."),
        Fault::Missed(_) => format!("Sowing {better} wins, whatever the reply."),
        Fault::RanOut { could_win: true, .. } => {
            format!("Sowing {better} wins instead: the other side runs out first.")
        }
        Fault::RanOut { .. } => {
            format!("Sowing {better} keeps stones to play, whatever the reply.")
        }
    }
}

pub fn purpose(left: Pit) -> String {
    format!("leaves only one reply, {left}")
}

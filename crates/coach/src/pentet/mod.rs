//! The facts of Pentet and its variants. A stone has an [`Effect`], which may hold [`Threat`]s; the
//! effects along an engine's line may make an [`Attack`]; and a [`Reason`] is an attack that a move
//! allowed or missed, or failing that an [`OpenTwo`] that it missed, with the better move's
//! [`Answer`] to it.

mod answer;
mod attack;
mod effect;
mod purpose;
mod reason;
mod threat;
mod two;

pub use answer::Answer;
pub use attack::Attack;
pub use effect::{Blow, Effect};
pub(crate) use purpose::{Purpose, Quiet};
pub use reason::{Fault, Reason};
pub use threat::{Threat, ThreatKind};
pub use two::OpenTwo;

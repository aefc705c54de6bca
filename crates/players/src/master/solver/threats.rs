//! A win by threats to win at once, written out as a step of a proof.

use parlour_engine::pentet::Point;
use parlour_proof::{Attack, Step};

use super::stones::{ATTACKER, DEFENDER};
use crate::master::{
    field::Field,
    forcing::{self, Effort},
    pattern::Tactic,
    rule::Plain,
};

/// The attacker's win that a forcing search finds with this effort.
pub(super) fn win(field: &mut Field<Plain>, effort: Effort) -> Option<Step> {
    let mut threats = Vec::new();
    forcing::noted_win(field, ATTACKER, effort, &mut threats)?;
    write(field, &threats)
}

fn write(field: &mut Field<Plain>, threats: &[(u64, Point)]) -> Option<Step> {
    if let Some(point) = field.points_with(ATTACKER, Tactic::Win).next() {
        return Some(Step::Win(point));
    }
    let key = field.key();
    let &(_, point) = threats.iter().rfind(|(known, _)| *known == key)?;
    field.play(point, ATTACKER);
    let attack = answer(field, point, threats);
    field.take_back();
    Some(Step::Attack(Box::new(attack?)))
}

/// Answers the block of the threat just made on `point`, and every capture.
fn answer(field: &mut Field<Plain>, point: Point, threats: &[(u64, Point)]) -> Option<Attack> {
    let [first, second] = [0, 1].map(|n| field.points_with(ATTACKER, Tactic::Win).nth(n));
    let mut replies = Vec::new();
    for index in field.tactical_indices() {
        let site = field.tactical_point(index);
        let (blocks, captures) =
            (Some(site.point) == first, site.tactics.has(DEFENDER, Tactic::Capture));
        if let Some(second) = second.filter(|_| blocks && !captures) {
            replies.push((site.point, Step::Win(second)));
        } else if blocks || captures {
            field.play(site.point, DEFENDER);
            let step = write(field, threats);
            field.take_back();
            replies.push((site.point, step?));
        }
    }
    Some(Attack { point, replies, others: Some(Step::Win(first?)) })
}

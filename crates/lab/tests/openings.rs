//! The writers of the opening books.

use std::collections::BTreeSet;

use parlour_lab::{book, pounce_openings};

#[test]
fn the_writer_starts_from_the_centre_and_names_no_position_twice() {
    let text = book::write(4, 500);
    let ways: BTreeSet<_> = text.lines().map(|line| line.split_once(':').unwrap().0).collect();
    assert_eq!(ways.len(), 8, "{text}");
    assert!(ways.contains("tournament K10") && ways.contains("centre K10"), "{text}");
}

#[test]
fn pounces_opening_table_is_what_the_solver_writes() {
    let shipped = include_str!("../../players/src/pounce/openings.txt");
    assert!(pounce_openings::write().lines().eq(shipped.lines()));
}

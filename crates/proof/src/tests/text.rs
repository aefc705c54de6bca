//! Reading and writing.

use parlour_engine::pentet::Point;

use crate::{IndexedProof, Proof, image};

const HEADING: &str = "parlour proof 1 size 19 nodes 500\n";

#[test]
fn a_proof_is_written_as_it_was_read() {
    let text = format!(
        "{HEADING}part 1 0 K10 L10 : A1 : ?\npart 0 0 : : N10 ( * #0 J10 O10 B2 #0/5 )\nclaim 21 K10 T19 : H10 ( A1 #1 )\n"
    );
    assert_eq!(text.parse::<Proof>().unwrap().to_string(), text);
}

#[test]
fn the_symmetries_keep_the_numbers_that_files_give_them() {
    let images = parlour_engine::symmetry::Symmetry::ALL.map(|it| image(Point::new(1, 0), it, 19));
    assert_eq!(images[..], super::points("B1 S1 B19 S19 A2 A18 T2 T18"));
}

#[test]
fn an_error_names_the_line_and_the_word() {
    let error = |text: &str| text.parse::<Proof>().unwrap_err().to_string();
    assert!(error("").starts_with("line 1: expected the heading"));
    assert!(error("parlour proof 2 size 19 nodes 1").ends_with("found \"2\""));
    assert!(error("parlour proof 1 size 20 nodes 1").contains("an odd size"));
    let deep = format!("claim 9 : {}", "A1 ( * ".repeat(100_000));
    for (line, expected) in [
        ("lemma", "\"part\" or \"claim\", but found \"lemma\""),
        ("part 5 0 : : ?", "a count of pairs from 0 to 4, but found \"5\""),
        ("part 0 0 V21 : : ?", "a point of the board or a colon, but found \"V21\""),
        ("part 0 0 : : #0", "an earlier part, such as #12 or #12/7, but found \"#0\""),
        (
            "claim 9 K10 A1 : H10 ( A2 ?",
            "a point of the board or a closing bracket, but the line ends",
        ),
        ("claim 9 K10 A1 : ? ?", "the line's end, but found \"?\""),
        (&deep, "no more moves than a game can have, but found \"A1\""),
    ] {
        assert_eq!(error(&format!("{HEADING}{line}")), format!("line 2: expected {expected}"));
    }
}

#[test]
fn an_indexed_proof_reads_each_line_as_a_whole_one_does() {
    let text = format!(
        "{HEADING}part 1 0 K10 L10 : A1 : ?\n\npart 0 0 : : N10 ( * #0 B2 #0/5 )\r\nclaim 21 K10 T19 : H10 ( A1 #1 )"
    );
    let (whole, indexed): (Proof, _) = (text.parse().unwrap(), IndexedProof::new(text).unwrap());
    assert_eq!([0, 1].map(|index| indexed.part(index).unwrap())[..], whole.parts);
    let ([claim], [expected]) = (&indexed.claims[..], &whole.claims[..]) else { panic!() };
    assert_eq!((&claim.moves, claim.length), (&expected.moves, 21));
    assert_eq!(indexed.step(claim).unwrap(), expected.step);

    let circle = IndexedProof::new(format!("{HEADING}part 0 0 : : #0")).unwrap();
    assert!(circle.part(0).unwrap_err().to_string().starts_with("line 2: expected an earlier"));
    assert!(IndexedProof::new(format!("{HEADING}lemma")).is_err());
}

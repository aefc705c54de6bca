//! `parlour proof` and its check, on small proofs.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

const HEADING: &str = "parlour proof 1 size 19 nodes 1000\n";
const THREE: &str = "K10 A1 L10 T1 M10 A19";

/// The exit status, and all that it prints.
fn check(bytes: &[u8]) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(["proof", "check", "-"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(bytes).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_proof_whose_claims_hold_passes_and_says_what_is_open() {
    let (status, text) = check(format!("{HEADING}claim 9 {THREE} : ?").as_bytes());
    assert_eq!(status, Some(0), "{text}");
    assert!(text.starts_with("1 of 1 claims hold."), "{text}");
    assert!(text.contains("Open, with nothing proved: L10 L11 M10"), "{text}");
    assert!(text.contains("Not solved: 0 of 54"), "{text}");
}

#[test]
fn a_false_claim_is_named_and_does_not_count() {
    let (status, text) = check(format!("{HEADING}claim 9 K10 T19 : H10 ( * J10 )").as_bytes());
    assert_eq!(status, Some(1));
    let fault = "The claim about K10 T19 does not hold: after H10 *, J10 does not end the game.";
    assert!(text.starts_with(fault) && text.contains("Not solved: 0 of 54"), "{text}");
}

#[test]
fn a_file_that_is_no_proof_gets_an_error_that_says_why() {
    for (bytes, cause) in [
        (&b"[Game \"Pente\"]"[..], "line 1: expected the heading"),
        (&[0x1f, 0x8b, 8, 0], "neither text nor gzipped text"),
    ] {
        let (status, text) = check(bytes);
        assert!(status == Some(1) && text.contains(cause), "{text}");
    }
}

/// Works on some openings, in a folder of this name. Gives all that is printed, and the proof.
fn prove(name: &str, openings: &str, flags: &[&str]) -> (String, Vec<u8>) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("openings"), openings).unwrap();
    fs::write(folder.join("proof"), "parlour proof 1 size 19 nodes 100000").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.current_dir(&folder).args(["proof", "--file", "proof", "--openings", "openings"]);
    let output = command.args(flags).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (text, fs::read(folder.join("proof")).unwrap())
}

#[test]
fn each_opening_of_a_file_is_proved_or_named() {
    let openings = "K10 A1 H10 T1\nK10 L10 A1 M9\nK10 A1 H10 T1";
    let (text, proof) = prove("proof-openings", openings, &["--nodes", "1,200000"]);
    assert!(text.contains("No win was found after K10 L10 A1 M9."), "{text}");
    assert!(text.contains("1 positions proved") && text.contains(" 1 open"), "{text}");
    assert!(check(&proof).1.starts_with("1 of 1 claims hold."));
}

#[test]
fn openings_and_sizes_that_do_not_fit_are_refused() {
    for (openings, flags, cause) in [
        ("K10 L10", &[][..], "K10 L10 is not four moves"),
        ("K10 L10 L10 M9", &[], "line 1"),
        ("L11 A1 J11 T1", &["--size", "21"], "a board of size 19, not 21"),
        ("", &["--size", "15"], "a size is 19 or 21"),
    ] {
        let (text, _) = prove("proof-refusals", openings, flags);
        assert!(text.contains(cause), "{text}");
    }
}

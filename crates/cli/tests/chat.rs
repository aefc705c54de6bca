//! `parlour chat`, as a program on the other end of its pipes sees it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

fn chat(script: Option<&Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.arg("chat");
    if let Some(path) = script {
        command.arg("--script").arg(path);
    }
    command
}

fn script_file(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path
}

/// The greeting and the replies. Each is read before the next line is sent.
fn converse(script: Option<&Path>, lines: &[&[u8]]) -> Vec<String> {
    let mut child = chat(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut said = vec![output.next().unwrap()];
    for line in lines {
        input.write_all(&[line, &b"\n"[..]].concat()).unwrap();
        said.push(output.next().unwrap());
    }
    drop(input);
    assert_eq!(output.next(), None);
    assert!(child.wait().unwrap().success());
    said
}

#[test]
fn every_line_gets_exactly_one_line_back() {
    let (longest, too_long) = ("😀".repeat(1000) + "\r", "😀".repeat(50_000));
    let lines = [b"", too_long.as_bytes(), longest.as_bytes(), b"I like caf\xe9", b"whose turn?\r"];
    let said = converse(None, &lines);
    assert!(said.iter().all(|line| line.starts_with(">> ")));
    assert_eq!(said[1], ">> Take your time.");
    assert!(said[2].contains("too long") && !said[3].contains("too long"));
    assert!(!said[4].contains('\u{fffd}'));
    assert!(said[5].contains("no board"));
}

#[test]
fn a_script_is_answered_just_as_it_is_worded() {
    let text = "(WELCOME) (MY = YOUR ((0 YOUR 0) (WHERE IS YOUR 3))) (NONE ((0) (Eh?)))";
    let said = converse(Some(&script_file("hat.script", text)), &[b"I lost my hat.", b""]);
    assert_eq!(said, ["WELCOME", "WHERE IS YOUR HAT", "Eh?"]);
}

#[test]
fn a_bad_or_missing_script_is_named_and_nothing_is_said() {
    let bad = script_file("bad.script", "(HI)\n(A (=B))");
    let missing = bad.with_file_name("missing.script");
    for (path, expected) in
        [(bad, "bad.script: line 2: a link to “B”"), (missing, "missing.script: ")]
    {
        let output = chat(Some(&path)).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(output.stdout.is_empty());
        assert!(String::from_utf8(output.stderr).unwrap().contains(expected));
    }
}

/// All that is said to this input.
fn piped(args: &[&str], input: &[u8]) -> Vec<String> {
    let mut child =
        chat(None).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout)
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

#[test]
fn input_is_read_in_any_encoding_and_with_any_line_ends() {
    let expected = piped(&[], "I like café\nhello\n".as_bytes());
    assert_eq!(expected[1], ">> What do you like best about café?");
    let utf16: Vec<_> =
        "\u{feff}I like café\r\nhello\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [&utf16[..], b"I like caf\xe9\rhello", "\u{feff}I like café\r\nhello".as_bytes()]
    {
        assert_eq!(piped(&[], input), expected);
    }
}

#[test]
fn the_classic_voice_hands_the_line_back_but_answers_harm_plainly() {
    let said = piped(&["--voice", "classic"], b"I can't sleep\nI want to die\n");
    assert_eq!(said[1], ">> WHAT HAPPENS WHEN YOU TRY TO SLEEP?");
    assert!(said[2].contains("helpline"));
    for args in [&["--voice", "gruff"][..], &["--voice", "classic", "--script", "any"]] {
        assert_eq!(chat(None).args(args).output().unwrap().status.code(), Some(2));
    }
}

#[test]
fn a_script_is_decoded_like_any_file_or_refused_with_the_cause() {
    let path = script_file("encoded.script", "");
    let text = "(It’s me)\r\n(CAFÉ ((0) (OUI)))";
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for bytes in
        [b"(It\x92s me)\r\r\n(CAF\xc9 ((0) (OUI)))".into(), wide(&format!("\u{feff}{text}"))]
    {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(converse(Some(&path), &["café".as_bytes()]), ["It’s me", "OUI"]);
    }
    std::fs::write(&path, wide(text)).unwrap();
    let errors = String::from_utf8(chat(Some(&path)).output().unwrap().stderr).unwrap();
    assert!(errors.contains("UTF-16 with no byte-order mark"), "{errors}");
}

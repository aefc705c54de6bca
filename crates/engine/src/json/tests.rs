use serde::{Deserialize, Serialize};

use super::{Json, read};
use crate::game::Rng;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Bare,
    One(i32),
    Two(u8, String),
    Named { on: bool, inner: Option<Box<Shape>> },
    Many(Vec<(u64, Shape)>),
}

fn random(rng: &mut Rng, depth: u32) -> Shape {
    let letters = ['a', '"', '\\', '/', '\n', '\u{1}', '\u{8}', '\u{c}', 'é', '😀', ' ', '}'];
    match rng.below(if depth < 4 { 5 } else { 3 }) {
        0 => Shape::Bare,
        1 => Shape::One(rng.bits() as i32),
        2 => Shape::Two(rng.bits() as u8, (0..6).map(|_| rng.pick(&letters).unwrap()).collect()),
        3 => Shape::Named {
            on: rng.below(2) == 0,
            inner: (rng.below(2) == 0).then(|| Box::new(random(rng, depth + 1))),
        },
        _ => Shape::Many((0..rng.below(4)).map(|_| (rng.bits(), random(rng, depth + 1))).collect()),
    }
}

#[test]
fn it_reads_all_that_serde_json_writes_and_no_text_that_is_cut_short() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let shape = random(&mut rng, 0);
        let text = serde_json::to_string_pretty(&shape).unwrap();
        assert_eq!(read(&serde_json::to_string(&shape).unwrap()).as_ref(), Ok(&shape));
        assert_eq!(read(&text), Ok(shape));
        let cut: String = text.chars().take(rng.below(text.chars().count())).collect();
        assert!(read::<Shape>(&cut).is_err(), "{cut}");
    }
}

#[test]
fn damaged_text_that_serde_json_accepts_is_read_as_it_reads_it() {
    let (mut rng, mut accepted) = (Rng::new(2), 0);
    for _ in 0..5000 {
        let mut text: Vec<_> =
            serde_json::to_string(&random(&mut rng, 0)).unwrap().chars().collect();
        let at = rng.below(text.len());
        text[at] = *rng.pick(&['"', ',', '1', '-', ']', '{', '\\', 'u', ' ', '.', 'é']).unwrap();
        let text = String::from_iter(text);
        if let (Ok(theirs), ours) = (serde_json::from_str::<Shape>(&text), read(&text)) {
            assert_eq!(ours, Ok(theirs), "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 200, "{accepted}");
}

#[test]
fn escapes_that_other_programs_write_are_read() {
    assert_eq!(read(r#""\u00e9\ud83d\ude00\/""#), Ok(String::from("é😀/")));
    assert!(read::<String>(r#""\ud83d""#).is_err());
}

#[test]
fn each_fault_is_named() {
    for (text, cause) in [
        ("", "the text ends too soon"),
        ("{\n\"One\" 1}", "line 2 is not JSON of ours"),
        ("\"Bare\" x", "line 1 is not JSON of ours"),
        ("\"Other\"", "“Other” is not a known value"),
        (r#"{"One": 1.5}"#, "a whole number was expected"),
        (r#"{"Two": [256, ""]}"#, "a number is out of range"),
        (r#"{"Two": [1]}"#, "a list is of the wrong length"),
        (r#"{"Named": {}}"#, "“on” is missing"),
    ] {
        assert_eq!(read::<Shape>(text).unwrap_err().to_string(), cause);
    }
}

#[test]
fn endless_nesting_is_refused() {
    assert!(Json::parse(&"[".repeat(1_000_000)).is_err());
}

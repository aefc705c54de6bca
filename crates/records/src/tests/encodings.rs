//! Bytes to text: marks, labels and guesses, and what is refused.

use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::{archives::zipped, *};

fn encoded(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    encoding.encode(text).0.into()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn refusal(bytes: Vec<u8>) -> String {
    Reader::new(bytes).err().expect("a refusal").to_string()
}

#[test]
fn a_file_with_a_byte_order_mark_reads_the_same() {
    let text = clean().replace("José", "José 🎲");
    let marked = format!("\u{feff}{text}");
    for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into()]
    {
        assert_eq!(only(bytes), only(&text));
    }
}

#[test]
fn an_sgf_file_is_read_in_the_encoding_that_it_names() {
    let russian = "(;GM[4]CA[windows-1251]SZ[19]PB[Иван];B[jj])";
    assert_eq!(only(encoded(WINDOWS_1251, russian)).summary().name(Player::First), Some("Иван"));
    // The second byte of 能 is a backslash's.
    let japanese = "(;CA[Shift_JIS]GM[4]SZ[19];B[jj];W[kk];B[ll]C[可能];W[mm])";
    let record = only(encoded(SHIFT_JIS, japanese));
    assert_eq!(record.summary().moves, words("K10 L9 M8 N7"));
    assert_eq!(flat(&record).comments, [(3, "可能".into())]);
}

#[test]
fn a_label_does_not_count_after_a_mark_in_pasted_text_or_inside_a_value() {
    let text = "(;GM[4]CA[windows-1251]SZ[19]PB[Иван];B[jj])";
    let pasted = Reader::for_text(text, Game::Pentet).unwrap().next().unwrap().unwrap();
    let quoted = text.replace("CA[windows-1251]", "C[not CA[windows-1251\\]]");
    for record in [pasted, only(format!("\u{feff}{text}")), only(quoted)] {
        assert_eq!(record.summary().name(Player::First), Some("Иван"));
    }
}

#[test]
fn short_files_from_western_windows_keep_their_names() {
    assert_eq!(only(encoded(WINDOWS_1252, &clean())), only(clean()));
    for name in ["José", "Müller", "Zoë", "François", "Björn", "O’Neil", "André Müller"] {
        for text in [format!("[White \"{name}\"]\n1. K10 L9"), format!("(;PB[{name}];B[jj])")] {
            assert_eq!(
                only(encoded(WINDOWS_1252, &text)).summary().name(Player::First),
                Some(name),
                "{text}"
            );
        }
    }
}

#[test]
fn utf32_and_unmarked_utf16_are_refused_by_name() {
    let mut files = vec![utf16(&clean(), u16::to_le_bytes), utf16(&clean(), u16::to_be_bytes)];
    for order in [u32::to_le_bytes, u32::to_be_bytes] {
        files.push(format!("\u{feff}{MOVES}").chars().flat_map(|c| order(c.into())).collect());
    }
    for file in files {
        assert!(refusal(file).starts_with("This is UTF-32, or UTF-16 with no byte-order mark"));
    }
}

#[test]
fn bytes_that_break_the_named_encoding_are_refused_with_their_line() {
    assert_eq!(
        refusal(b"(;CA[UTF-8]\r\nPB[Jos\xe9];B[jj])".into()),
        "The text is in UTF-8, but line 2 is not valid UTF-8. Save it as UTF-8."
    );
}

#[test]
fn in_a_zip_a_picture_is_passed_over_but_an_unreadable_record_is_named() {
    let zip = zipped(&[("a.png", "PNG\0\0 K1 K2 {"), ("b.pgn", "K\x001\x000\0"), ("c.pgn", "K10")]);
    let [bad, good] = outline_of(read(zip)).try_into().unwrap();
    assert!(bad.starts_with("Game 1 in “b.pgn”, line 1: This is UTF-32, or UTF-16"), "{bad}");
    assert_eq!(good, "K10");
}

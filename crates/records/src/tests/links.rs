//! Records packed for a link.

use parlour_engine::game::Rng;

use super::clean;
use crate::link::{BadLink, LARGEST, pack, unpack};

#[test]
fn a_link_is_raw_deflate_in_base64url() {
    // Node's `zlib.deflateRawSync(text).toString("base64url")` gave this.
    assert_eq!(unpack("M9RT8DY0UPCxVKiOyj-8ulbBHgA").unwrap(), "1. K10 L9 {Zoë} ?");
    let data = pack(&clean());
    assert!(
        data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)),
        "{data}"
    );
    let mailed = format!("{}\r\n{}).", &data[..40], &data[40..]);
    assert_eq!(unpack(&mailed), Ok(clean()));
}

#[test]
fn a_link_that_is_cut_anywhere_is_called_cut_short() {
    for text in [clean(), "K10".into(), clean().repeat(50)] {
        let data = pack(&text);
        for end in 0..data.len() {
            assert_eq!(unpack(&data[..end]), Err(BadLink::CutShort), "{end} of {}", data.len());
        }
    }
}

#[test]
fn a_link_may_unpack_to_the_limit_and_no_further() {
    assert_eq!(unpack(&pack(&" ".repeat(LARGEST))).map(|text| text.len()), Ok(LARGEST));
    assert_eq!(unpack(&pack(&" ".repeat(LARGEST + 1))), Err(BadLink::TooLarge));
    // Its missing end is never reached, since inflating stops at the limit.
    let bomb = pack(&" ".repeat(4 * LARGEST));
    assert_eq!(unpack(&bomb[..bomb.len() / 2]), Err(BadLink::TooLarge));
    assert_eq!(unpack(&"A".repeat(3 * LARGEST)), Err(BadLink::TooLarge));
}

#[test]
fn what_is_no_packed_text_is_called_damaged() {
    // The last is the one byte 0xFF, which is no UTF-8.
    for data in ["a+b/", "____", "%7B%7D", "-w8A"] {
        assert_eq!(unpack(data), Err(BadLink::Damaged), "{data}");
    }
}

#[test]
fn a_damaged_link_never_panics() {
    let (scraps, mut refused) = (Vec::from_iter("AQgw_-09 =é%".chars()), 0);
    for seed in 0..2000 {
        let (mut data, rng) = (Vec::from_iter(pack(&clean()).chars()), &mut Rng::new(seed));
        for _ in 0..=rng.below(3) {
            let at = rng.below(data.len());
            data.splice(at..at + rng.below(2), rng.pick(&scraps).copied());
        }
        refused += usize::from(unpack(&String::from_iter(data)).is_err());
    }
    assert!(refused > 1000, "{refused}");
}

//! Seeded damage to files of each kind.

use super::{archives::zipped, trees::random_record, *};
use parlour_engine::game::Game;

const SCRAPS: &[u8] = b"[]{}()\"\\;:.,-#?!%$&ai8 \r\n\0KLBW01\xc3\xe2\x80\xff";

fn sample(seed: u64, rng: &mut Rng) -> Vec<u8> {
    match seed % 10 {
        0 | 1 => format!("{}{MOVES}", clean()).into(),
        2 => Format::Pgn.rewrite(&random_record(rng)).into(),
        3 => Format::Sgf.rewrite(&random_record(rng)).into(),
        4 => "[board]g=Pente m=K10,L9[/board]\n1. 0 R1D1 (R2 {a}) 2. R3 ?\n1 k10 2 l9 3 Resign"
            .into(),
        6 => gomoku::PSQ.into(),
        7 => "h8h9i8j7 1-0\nh8 i9 (g7!) j10".into(),
        8 => "(;SZ[19]AB[jj:kk]AW[aa]AE[jj]CAPTURES[2:0]PL[W]LB[aa:A];W[bb]AR[aa:bb]TE[2]MILLIS[5])".into(),
        9 => "[StartPosition \"K10-L9-2-0\"] {[%ring A1,B2]} 1. A1!? {[%emt 0:00:03.2] [%label A1:x]} ?".into(),
        _ => zipped(&[("game/1", &clean()), ("b.sgf", "(;B[K10])")]),
    }
}

#[test]
fn damage_never_panics_and_whatever_is_read_can_be_saved_and_read_again() {
    let (mut good, mut bad) = (0, 0);
    for seed in 0..6000 {
        let rng = &mut Rng::new(seed);
        let mut bytes = sample(seed, rng);
        for _ in 0..=rng.below(6) {
            let at = rng.below(bytes.len());
            bytes.splice(at..at + rng.below(2), rng.pick(SCRAPS).copied());
        }
        for game in Reader::for_game(bytes, *rng.pick(Game::ALL).unwrap()).into_iter().flatten() {
            match game {
                Ok(record) => {
                    let again =
                        only(rng.pick(&[Format::Pgn, Format::Sgf]).unwrap().rewrite(&record));
                    assert_eq!(
                        (again.record.setup(), &again.record.tree),
                        (record.record.setup(), &record.record.tree),
                        "seed {seed}"
                    );
                    assert!(flat(&record).replay(*record.record.setup()).is_ok(), "seed {seed}");
                    good += 1;
                }
                Err(error) => {
                    assert!(!error.to_string().contains(char::is_control), "{error:?}");
                    bad += 1;
                }
            }
        }
    }
    assert!(good > 1000 && bad > 1000, "{good} good, {bad} bad");
}

/// Repeats of any short pattern are read in slices of bounded length, and what comes of them is
/// in step with their size.
#[test]
fn repeated_junk_is_read_in_step_with_its_size() {
    const PARTS: [&str; 20] = [
        "(",
        ")",
        "{",
        "}",
        "[",
        "]",
        ";",
        "\n",
        " ",
        "0:",
        "1. ",
        "L9 ",
        "(O9)",
        "C[x]",
        "[board]",
        "&#",
        "$1 ",
        "{[%ring A1]}",
        "TR[aa:ss]",
        "AB[aa]",
    ];
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let pattern: String = (0..=rng.below(3)).map(|_| *rng.pick(&PARTS).unwrap()).collect();
        let start = ["1. K10 L9 ", "(;B[K10]"][seed as usize % 2];
        let text = start.to_owned() + &pattern.repeat(140_000 / pattern.len());
        let (mut reader, mut made) = (Reader::new(text.clone().into()).unwrap(), 0);
        while !reader.is_done() {
            let before = reader.progress().0;
            for record in reader.read_some(1000).into_iter().flatten() {
                made += flat(&record).moves.len();
                made += flat(&record).comments.iter().map(|(_, text)| text.len()).sum::<usize>();
            }
            assert!(reader.progress().0 - before <= 67_000, "{pattern:?}");
        }
        assert!(made <= text.len(), "{pattern:?} made {made}");
    }
}

//! Any tree of any game, from any position and with any notes, comes back from each format as it went out.

use parlour_engine::{
    game::{Draft, Piece},
    tree::{BoardMark, Glyph},
};

use super::*;
use crate::round::{Round, SavedRound, read_stored};

const SCRAPS: [&str; 40] = [
    ":",
    ",",
    "[%emt 0:00:01]",
    "!?",
    "good",
    "K10",
    "1.",
    "1-0",
    "Gomoku",
    "名前",
    "🎲",
    " ",
    " ",
    "  ",
    "\n",
    "\r\n",
    "\t",
    "\0",
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\\",
    "\"",
    ";",
    "#",
    "%",
    "&",
    "&#",
    "&#125;",
    "\u{a0}",
    "\u{2028}",
    "\u{feff}",
    "\u{85}",
    "\n[Site \"x\"]\n",
    "(;B[jj])",
    "[board]",
    "<script>",
];

fn text(rng: &mut Rng) -> String {
    (0..=rng.below(30)).map(|_| *rng.pick(&SCRAPS).unwrap()).collect()
}

/// `usual` with a random position, if that is sound.
fn set_up(usual: Setup, rng: &mut Rng) -> Setup {
    let (mut draft, places) = (Draft::empty(&usual), Vec::from_iter(usual.grid().places()));
    for _ in 0..rng.below(30) {
        let [green, red] = Seat::BOTH.map(Piece::Of);
        let pieces = [green, red, Piece::Block, Piece::Stones(rng.below(4) as u8)];
        draft.set(rng.pick(&places).unwrap(), rng.pick(&pieces).copied());
    }
    draft.captures = [(); 2].map(|()| [0, 0, 3, 8][rng.below(4)]);
    draft.check().unwrap_or(usual)
}

fn marks(setup: &Setup, rng: &mut Rng) -> Vec<BoardMark> {
    let (places, count) = (Vec::from_iter(setup.grid().places()), [1, 3, 60][rng.below(3)]);
    let mark = |_| {
        let [at, to] = [(); 2].map(|()| rng.pick(&places).unwrap().clone());
        match rng.below(6) {
            0 => BoardMark::Arrow(at, to),
            1 => BoardMark::Label(at, text(rng)),
            kind => [BoardMark::Ring, BoardMark::Triangle, BoardMark::Square, BoardMark::Cross]
                [kind - 2](at),
        }
    };
    (0..count).map(mark).collect()
}

pub(super) fn random_record(rng: &mut Rng) -> FileGame {
    let game = *rng.pick(Game::ALL).unwrap();
    let mut options = game.default_options();
    for spec in game.options.iter().filter(|spec| spec.is_rule) {
        options = options.with(spec.id, rng.pick(&spec.choices()).unwrap().id);
    }
    let setup = Setup { game, options, starter: *rng.pick(&Seat::BOTH).unwrap(), layout: None };
    let setup = if rng.below(2) == 0 { set_up(setup, rng) } else { setup };
    let mut tree = GameTree::new(setup);
    // Some games have times and no annotations, and some have neither.
    let (is_timed, least) = (rng.below(2) == 0, [0, 0, 0, 5][rng.below(4)]);
    for _ in 0..rng.below(60) {
        match (least + rng.below(11), rng.pick(&tree.position().legal_moves())) {
            (5.., None) => {}
            (0, _) => tree.seek(rng.below(tree.length() + 1)),
            (1, _) => tree.set_comment(*rng.pick(tree.line()).unwrap(), text(rng)),
            (2, _) => tree.promote(tree.cursor()),
            (3, _) => tree.set_marks(*rng.pick(tree.line()).unwrap(), marks(&setup, rng)),
            (4, _) => {
                tree.set_glyph(*rng.pick(tree.line()).unwrap(), rng.pick(&Glyph::ALL).copied())
            }
            (_, Some(notation)) => {
                tree.play(notation).unwrap();
                let millis = (rng.bits() as u32) >> rng.below(32);
                tree.set_millis(tree.cursor(), is_timed.then_some(millis));
            }
        }
    }
    let headers = ["Player 1 Name", "Event", "Note"].map(|name| (name.into(), text(rng) + "x"));
    let record = Record { headers: headers.into(), ..Record::new(tree) };
    FileGame { number: 1, record, has_seats: true }
}

#[test]
fn any_tree_survives_each_format() {
    let mut counts = [0; 6];
    for seed in 0..600 {
        let rng = &mut Rng::new(seed);
        let records = [random_record(rng), random_record(rng)];
        for format in [Format::Pgn, Format::Sgf] {
            let file: String = records.iter().map(|record| format.rewrite(record)).collect();
            let again = read(&file)
                .into_iter()
                .map(|game| game.unwrap_or_else(|bad| panic!("{bad}\n{file}")));
            let again: Vec<_> = again.collect();
            assert_eq!(again.len(), 2, "{file}");
            for (before, after) in records.iter().zip(&again) {
                assert_eq!(
                    (after.record.setup(), after.has_seats, &after.record.tree),
                    (before.record.setup(), true, &before.record.tree),
                    "{file}"
                );
                assert_eq!(
                    (after.summary().outcome, after.summary().taken()),
                    (before.summary().outcome, before.summary().taken())
                );
                assert!(
                    before
                        .record
                        .headers
                        .iter()
                        .all(|header| after.record.headers.contains(header)),
                    "{file}"
                );
                assert_eq!(format.rewrite(after), format.rewrite(before));
            }
        }
        let FlatTree { branches, comments, marks, glyphs, millis, .. } = flat(&records[0]);
        let set_up = 4 * usize::from(records[0].record.setup().layout.is_some());
        let found =
            [branches.len(), comments.len(), marks.len(), glyphs.len(), millis.len(), set_up];
        counts.iter_mut().zip(found).for_each(|(count, more)| *count += more);
    }
    assert!(counts.iter().all(|&count| count > 400), "{counts:?}");
}

#[test]
fn any_tree_survives_the_store_a_message_and_a_link() {
    for seed in 0..400 {
        let record = random_record(&mut Rng::new(seed)).record;
        let round = Round::of_file(1, record.clone());
        let stored = read_stored(record.game(), "", &SavedRound::of(&round).to_text()).unwrap();
        assert_eq!(stored.restore().unwrap().record.tree, record.tree, "seed {seed}");
        let sent = serde_json::to_string(&record).unwrap();
        assert_eq!(serde_json::from_str::<Record>(&sent).unwrap(), record, "seed {seed}");
        let text = link::unpack(&link::pack(&Format::Pgn.write(&record))).unwrap();
        let linked = Reader::for_text(&text, Game::Pounce).unwrap().next().unwrap().unwrap();
        assert_eq!(linked.record.tree, record.tree, "seed {seed}");
    }
}

#[test]
fn a_comment_longer_than_a_piece_survives() {
    for comment in ["word ".repeat(30_000), "é}".repeat(40_000)] {
        let mut record = only("K10 L9 (O9)");
        for id in record.record.tree.walk().skip(2).collect::<Vec<_>>() {
            record.record.tree.set_comment(id, comment.clone());
        }
        for format in [Format::Pgn, Format::Sgf] {
            assert!(only(format.rewrite(&record)).record.tree == record.record.tree);
        }
    }
}

#[test]
fn a_tree_of_100_000_moves_is_read_written_and_replayed_in_step_with_its_size() {
    // Replaying each of these branches from the start would take forty million moves.
    let moves = super::saving::drawn_game(21);
    let (line, last) = (moves[..400].join(" "), &moves[399]);
    let game = only(format!("{line} {}", format!("({last})").repeat(99_600)));
    assert_eq!(game.record.tree.size(), 100_000);
    let began = std::time::Instant::now();
    assert!(flat(&game).replay(*game.record.setup()).unwrap() == game.record.tree);
    let replaying = began.elapsed();
    assert!(only(Format::Pgn.rewrite(&game)).record.tree == game.record.tree);
    assert!(replaying < 5 * (began.elapsed() - replaying), "{replaying:?}");
}

#[test]
fn moves_tried_after_a_resignation_are_saved_as_a_variation() {
    let tree = only("K10 L9 N10 A1").record.tree;
    let record = Record {
        length: Some(2),
        termination: Some(parlour_engine::record::Termination::Resignation(Seat::Green)),
        ..Record::new(tree)
    };
    let saved = only(Format::Pgn.write(&record));
    assert_eq!(movetext(&saved), "1. K10 L9 (1... L9 2. N10 A1) 0-1");
    assert_eq!(saved.record.tree.played(), words("K10 L9 N10 A1"));
}

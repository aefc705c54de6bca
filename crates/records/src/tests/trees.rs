//! Any tree of any game, with any comments, comes back from each format as it went out.

use super::*;

const SCRAPS: [&str; 36] = [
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

pub(super) fn random_record(rng: &mut Rng) -> FileGame {
    let game = *rng.pick(Game::ALL).unwrap();
    let mut options = game.default_options();
    for spec in game.options.iter().filter(|spec| spec.is_rule) {
        options = options.with(spec.id, rng.pick(&spec.choices()).unwrap().id);
    }
    let setup = Setup { game, options, starter: *rng.pick(&Seat::BOTH).unwrap() };
    let mut tree = GameTree::new(setup);
    for _ in 0..rng.below(60) {
        match (rng.below(8), rng.pick(&tree.position().legal_moves())) {
            (0, _) | (_, None) => tree.seek(rng.below(tree.length() + 1)),
            (1, _) => tree.set_comment(*rng.pick(tree.line()).unwrap(), text(rng)),
            (2, _) => tree.promote(tree.cursor()),
            (_, Some(notation)) => drop(tree.play(notation).unwrap()),
        }
    }
    let headers = ["Player 1 Name", "Event", "Note"].map(|name| (name.into(), text(rng) + "x"));
    let record = Record { headers: headers.into(), ..Record::new(tree) };
    FileGame { number: 1, record, has_seats: true }
}

#[test]
fn any_tree_survives_each_format() {
    let (mut branches, mut comments) = (0, 0);
    for seed in 0..400 {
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
        branches += flat(&records[0]).branches.len();
        comments += flat(&records[0]).comments.len();
    }
    assert!(branches > 500 && comments > 500, "{branches} branches, {comments} comments");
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
    let record = Record { length: Some(2), resigned: Some(Seat::Green), ..Record::new(tree) };
    let saved = only(Format::Pgn.write(&record));
    assert_eq!(movetext(&saved), "1. K10 L9 (1... L9 2. N10 A1) 0-1");
    assert_eq!(saved.record.tree.played(), words("K10 L9 N10 A1"));
}

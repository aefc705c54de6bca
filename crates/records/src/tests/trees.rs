//! Any tree of any game, with any comments, comes back from each format as it went out.

use parlour_engine::play::GameTree;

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

pub(super) fn random_record(rng: &mut Rng) -> Record {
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
    Record::new(setup, FlatTree::of(&tree), headers.into()).unwrap()
}

#[test]
fn any_tree_survives_each_format() {
    let (mut branches, mut comments) = (0, 0);
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let records = [random_record(rng), random_record(rng)];
        for format in [Format::Pgn, Format::Sgf] {
            let file: String = records.iter().map(|record| format.write(record)).collect();
            let again = read(&file)
                .into_iter()
                .map(|game| game.unwrap_or_else(|bad| panic!("{bad}\n{file}")));
            let again: Vec<_> = again.collect();
            assert_eq!(again.len(), 2, "{file}");
            for (before, after) in records.iter().zip(&again) {
                assert_eq!(
                    (after.setup, after.has_seats, &after.tree),
                    (before.setup, true, &before.tree),
                    "{file}"
                );
                assert_eq!((after.outcome, after.taken), (before.outcome, before.taken));
                assert!(
                    before.headers.iter().all(|header| after.headers.contains(header)),
                    "{file}"
                );
                assert_eq!(format.write(after), format.write(before));
            }
        }
        branches += records[0].tree.branches.len();
        comments += records[0].tree.comments.len();
    }
    assert!(branches > 500 && comments > 500, "{branches} branches, {comments} comments");
}

#[test]
fn a_comment_longer_than_a_piece_survives() {
    for comment in ["word ".repeat(30_000), "é}".repeat(40_000)] {
        let mut record = only("K10 L9 (O9)");
        record.tree.comments = vec![(2, comment.clone()), (3, comment)];
        for format in [Format::Pgn, Format::Sgf] {
            assert!(only(format.write(&record)).tree == record.tree);
        }
    }
}

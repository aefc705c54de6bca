//! The explorer's plain, slow twin. It has no keys: it turns each game's list of moves in every
//! way, replays each list, and compares whole pictures of the board.

use std::collections::{BTreeMap, HashMap, HashSet};

use parlour_engine::symmetry::Symmetry;

use super::*;

/// A game under each of its board's symmetries.
fn images(line: &MoveSequence) -> Vec<MoveSequence> {
    let MoveSequence { setup, moves } = line;
    let (columns, size) = match setup.game.id {
        "pentet" => ("ABCDEFGHJKLMNOPQRSTUV", setup.options.get("size").unwrap().parse().unwrap()),
        "pounce" => ("abcde", 5),
        _ => {
            let opposite = |pit: &String| "DCBA"["ABCD".find(pit).unwrap()..][..1].to_owned();
            let setup = Setup { starter: setup.starter.other(), ..*setup };
            return vec![
                line.clone(),
                MoveSequence { setup, moves: moves.iter().map(opposite).collect() },
            ];
        }
    };
    let image = |symmetry: Symmetry| {
        let turn = |name: &String| {
            let (x, y) = (columns.find(&name[..1]).unwrap(), name[1..].parse::<u8>().unwrap() - 1);
            let [x, y] = symmetry.on_board([x as u8, y], size).map(usize::from);
            format!("{}{}", &columns[x..=x], y + 1)
        };
        MoveSequence { setup: *setup, moves: moves.iter().map(turn).collect() }
    };
    Symmetry::ALL.map(image).into()
}

/// Each position of a game in words, from the start to the end.
fn pictures(MoveSequence { setup, moves }: &MoveSequence) -> Vec<String> {
    let (mut position, mut stones, mut taken) = (setup.start(), BTreeMap::new(), [0; 2]);
    let places = match setup.game.id {
        "pancet" => ["A", "B", "C", "D"].map(String::from).into(),
        _ => position.legal_moves(),
    };
    let mut pictures = Vec::new();
    for next in moves.iter().map(Some).chain([None]) {
        let mover = position.to_move();
        let board = match setup.game.id {
            "pentet" => {
                let stones: String = stones
                    .iter()
                    .flat_map(|(place, &side)| [String::as_str(place), ["x", "o"][side]])
                    .collect();
                format!("{:?} {stones} {taken:?}", setup.options.get("size"))
            }
            _ => places
                .iter()
                .map(|place| position.describe_place(place, ["1", "2"]) + ";")
                .collect(),
        };
        pictures.push(format!("{} {mover:?} {board}", setup.game.id));
        if let Some(played) = next.map(|next| position.play_written(next).unwrap()) {
            taken[mover.index()] += played.taken.len();
            stones.retain(|place, _| !played.taken.contains(place));
            stones.insert(played.notation, mover.index());
        }
    }
    pictures
}

/// Each position of a game and the move from it, both turned in the way that sorts first.
fn upright(line: &MoveSequence) -> Vec<(String, Option<String>)> {
    let images: Vec<_> =
        images(line).into_iter().map(|line| (pictures(&line), line.moves)).collect();
    let least = |place: usize| {
        let views = images.iter().map(|(pictures, moves)| (&pictures[place], moves.get(place)));
        views.min().map(|(picture, next)| (picture.clone(), next.cloned())).unwrap()
    };
    (0..=line.moves.len()).map(least).collect()
}

#[derive(Default)]
struct Known {
    outcomes: Outcomes,
    moves: BTreeMap<String, Outcomes>,
    /// The game and the place at which it was first met.
    first: (usize, usize),
}

/// Checks each position that `is_checked` picks by its count of games and the game it was met in.
/// Gives how many that was, and how many of them several games reached.
fn compare(records: &[FileGame], is_checked: impl Fn(usize, usize) -> bool) -> (usize, usize) {
    let lines: Vec<_> = records
        .iter()
        .map(|r| MoveSequence { setup: *r.record.setup(), moves: r.summary().moves })
        .collect();
    let mut known = HashMap::<String, Known>::new();
    for (game, (record, line)) in records.iter().zip(&lines).enumerate() {
        let mut seen = HashSet::new();
        for (place, (picture, next)) in upright(line).into_iter().enumerate() {
            if seen.insert(picture.clone()) {
                let found = known
                    .entry(picture)
                    .or_insert(Known { first: (game, place), ..Known::default() });
                found.outcomes.add(record.summary().result());
                next.into_iter().for_each(|next| {
                    found.moves.entry(next).or_default().add(record.summary().result())
                });
            }
        }
    }
    let catalog = catalog_of(records);
    let checked: Vec<_> =
        known.values().filter(|found| is_checked(found.outcomes.games, found.first.0)).collect();
    for expected in &checked {
        let (game, place) = expected.first;
        let line =
            MoveSequence { setup: lines[game].setup, moves: lines[game].moves[..place].into() };
        let found = catalog.explore(&super::reaching(line.clone()));
        let turned = |played: &Continuation| {
            let mut line = line.clone();
            line.setup.options.set("tournament", "off").unwrap();
            line.moves.push(played.notation.clone());
            (upright(&line).swap_remove(place).1.unwrap(), played.outcomes)
        };
        let moves: BTreeMap<_, _> = found.moves.iter().map(turned).collect();
        assert_eq!(moves.len(), found.moves.len(), "{line:?}");
        assert_eq!((found.outcomes, &moves), (expected.outcomes, &expected.moves), "{line:?}");
    }
    (checked.len(), checked.iter().filter(|found| found.outcomes.games > 1).count())
}

/// A short game, near the middle of the board so that games meet and stones are taken.
fn random_game(id: &str, rng: &mut Rng) -> FileGame {
    let game = Game::find(id).unwrap();
    let options = game.default_options().with("size", "19").with("tournament", "off");
    let setup = Setup { game, options, starter: *rng.pick(&Seat::BOTH).unwrap(), layout: None };
    let (mut position, mut moves) = (setup.start(), Vec::new());
    for _ in 0..rng.below(12) {
        let mut legal = position.legal_moves();
        legal.retain(|name| {
            id != "pentet" || "H10 J10 K10 L10 M10 K9 K11 K8".split(' ').any(|near| near == name)
        });
        let Some(next) = rng.pick(&legal) else { break };
        moves.push(position.play_written(next).unwrap().notation);
    }
    let headers = vec![("Result".into(), ["1/2-1/2", "1-0", "0-1", "?"][rng.below(4)].into())];
    let record = Record { headers, ..Record::new(GameTree::replay(setup, &moves).0) };
    FileGame { number: 1, record, has_seats: true }
}

#[test]
fn the_explorer_agrees_with_its_twin_in_every_game() {
    let rng = &mut Rng::new(1);
    let ids = ["pounce", "pentet", "pancet"];
    let records: Vec<_> = (0..240).map(|index| random_game(ids[index % 3], rng)).collect();
    let (positions, shared) = compare(&records, |_, _| true);
    assert!(positions > 400 && shared > 50, "{positions} positions, {shared} shared");
}

#[test]
#[ignore = "needs the reference data"]
fn the_explorer_agrees_with_its_twin_on_real_games() {
    let folder = std::env::var("PARLOUR_DATA").expect("PARLOUR_DATA names the reference data");
    let records = records(&std::fs::read_to_string(format!("{folder}/pente-games.pgn")).unwrap());
    assert_eq!(catalog_of(&records).count(), 7237);
    let (positions, shared) = compare(&records, |games, first| games >= 3 || first % 200 == 0);
    println!("{positions} positions agree, {shared} of them reached by several games");
    assert!(shared > 1000 && positions > shared + 500);
}

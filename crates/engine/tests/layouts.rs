//! Positions that are set up by hand.

use parlour_engine::{
    game::{
        BadLayout, Draft, Game, Impossible, Layout, Outcome, Piece, Player, Rng, Seat, Seats, Setup,
    },
    pancet::PERFECT,
    pentet::Variant,
};

const GAMES: [Game; 3] = [Game::Pounce, Game::Pentet, Game::Pancet];

fn usual(game: Game, variant: &str) -> Setup {
    Setup::new(game, game.default_options().with("variant", variant).with("size", "19"))
}

fn read(game: Game, variant: &str, text: &str) -> Result<Setup, BadLayout> {
    let setup = usual(game, variant);
    Ok(Setup { layout: Some(Layout::read(game, &setup.options, text)?), ..setup })
}

#[test]
fn a_bad_position_is_named_with_its_cause() {
    for (game, variant, text, cause) in [
        (
            Game::Pentet,
            "pente",
            "A1-K10L10M10N10O10",
            "Five already stand in line, from K10 to O10",
        ),
        (Game::Pentet, "boat", "K10L10M10N10O10L11-L12", "Five already stand"),
        (Game::Pentet, "pente", "K10--10-0", "10 captured stones win the game"),
        (Game::Pentet, "keryo", "K10--15-15", "15 captured stones win the game"),
        (Game::Pentet, "poof", "K10--11-10", "10 captured stones win the game"),
        (Game::Pentet, "pente", "K10--0-3", "Stones are captured in pairs"),
        (Game::Pentet, "gomoku", "K10--2-0", "Nothing is captured"),
        (Game::Pentet, "pente", "K10U5", "The position has “U5”, which is not on the board."),
        (Game::Pentet, "pente", "K10-k10", "The position has K10 twice."),
        (
            Game::Pentet,
            "pente",
            "K10-L9-two",
            "A position of this game is written like K10L10-K9-2-0.",
        ),
        (Game::Pentet, "pente", "K10-L9-0-0-0", "A position of this game is written like"),
        (Game::Pentet, "pente", "", "A position of this game is written like"),
        (Game::Pounce, "", "c3", "A cat is missing"),
        (Game::Pounce, "", "c3c4-a1", "A position of this game is written like c3-a1-b2b3."),
        (Game::Pounce, "", "a1-e5-a2b1b2", "The side to move has no move"),
        (Game::Pancet, "", "3330", "The pits hold 9 stones, and the game has only 8"),
        (Game::Pancet, "", "0022", "The side to move has no move"),
        (Game::Pancet, "", "222", "A position of this game is written like 2033."),
    ] {
        let found = read(game, variant, text).expect_err(text).to_string();
        assert!(found.starts_with(cause), "{text}: {found}");
    }
    for (variant, text) in
        [("gomoku", "K10L10M10N10O10P10"), ("poof", "--10-10"), ("keryo", "--3-14")]
    {
        assert!(read(Game::Pentet, variant, text).is_ok(), "{text}");
    }
}

#[test]
fn no_opening_rule_applies_from_a_set_up_position() {
    for variant in Variant::ALL {
        let setup = read(Game::Pentet, variant.id, "--0-0").unwrap();
        assert_eq!((setup.placed(), setup.start().legal_moves().len()), (0, 361));
        let moves = ["J9", "A1", "K10", "A2", "L9", "A3"];
        for ply in 0..=moves.len() {
            assert_eq!(setup.after(&moves[..ply]).unwrap().to_move(), Player::after(ply));
        }
    }
}

#[test]
fn captures_that_were_set_count_towards_the_win() {
    let after =
        |text| read(Game::Pentet, "pente", text).unwrap().after(&["N10"]).unwrap().outcome();
    assert_eq!(after("K10-L10M10-8-0"), Some(Outcome::Win(Player::First)));
    assert_eq!(after("K10-L10M10-6-8"), None);
}

#[test]
fn a_set_up_board_is_drawn_when_its_last_point_is_filled() {
    let setup = usual(Game::Pentet, "pente");
    let mut draft = Draft::empty(&setup);
    draft.captures = [2, 4];
    for place in setup.grid().places() {
        let [column, row] = setup.grid().locate(&place).unwrap();
        draft.set(&place, Some(Piece::Of(Seat::BOTH[usize::from(column / 3 + row) % 2])));
    }
    assert_eq!(draft.check(), Err(Impossible::NoMove));
    draft.set("A19", None);
    assert_eq!(draft.check().unwrap().after(&["A19"]).unwrap().outcome(), Some(Outcome::Draw));
}

#[test]
fn a_second_cat_moves_the_first_and_a_piece_of_another_game_changes_nothing() {
    let mut draft = Draft::empty(&usual(Game::Pounce, ""));
    let cat = Some(Piece::Of(Seat::Red));
    for (place, piece) in [("a1", cat), ("B2", cat), ("b2", Some(Piece::Stones(1))), ("f1", cat)] {
        draft.set(place, piece);
    }
    assert_eq!((draft.get("a1"), draft.get("b2"), draft.pieces().count()), (None, cat, 1));
}

#[test]
fn any_position_of_a_game_can_be_set_up_and_goes_on_as_that_game_would() {
    let mut checked = 0;
    for seed in 0..150 {
        let rng = &mut Rng::new(seed);
        let plain = usual(GAMES[seed as usize % 3], rng.pick(&Variant::ALL).unwrap().id);
        let setup = Setup { starter: *rng.pick(&Seat::BOTH).unwrap(), ..plain };
        let mut position = setup.start();
        let opening = if setup.game == Game::Pentet { 8 + rng.below(150) } else { 2 };
        let mut twin = None;
        for ply in 0..opening + 60 {
            let Some(next) = rng.pick(&position.legal_moves()).cloned() else { break };
            if ply == opening {
                twin = Draft::of(&setup, &*position).check().ok().map(|it| (it, it.start()));
            }
            let played = position.play_written(&next).unwrap();
            if let Some((start, other)) = &mut twin {
                assert_eq!(other.play_written(&next).unwrap(), played);
                assert_eq!(Draft::of(start, &**other), Draft::of(&setup, &*position));
                assert_eq!(
                    other.outcome().map(|it| it.map(|winner| start.seat(winner))),
                    position.outcome().map(|it| it.map(|winner| setup.seat(winner)))
                );
            }
        }
        checked += usize::from(twin.is_some());
    }
    assert!(checked > 120, "{checked}");
}

#[test]
fn any_draft_can_be_previewed_and_any_layout_survives_its_text_and_a_message() {
    let (mut sound, mut impossible) = (0, 0);
    for seed in 0..600 {
        let rng = &mut Rng::new(seed);
        let setup = usual(GAMES[seed as usize % 3], rng.pick(&Variant::ALL).unwrap().id);
        let mut draft = Draft::empty(&setup);
        draft.to_move = *rng.pick(&Seat::BOTH).unwrap();
        let places: Vec<_> = setup.grid().places().collect();
        for _ in 0..rng.below(4 * places.len()) {
            let [green, red] = Seat::BOTH.map(Piece::Of);
            let pieces = [green, red, Piece::Block, Piece::Stones(rng.below(6) as u8)];
            draft.set(rng.pick(&places).unwrap(), rng.pick(&pieces).copied());
        }
        if setup.game == Game::Pentet {
            draft.captures = [2 * rng.below(6) as u8, 0];
        }
        assert_eq!(Draft::of(&draft.setup(), &*draft.unchecked().start()), draft);
        assert!(draft.unchecked().start().describe(["First", "Second"]).contains("Second"));
        let Ok(start) = draft.check() else {
            impossible += 1;
            continue;
        };
        let text = start.layout.unwrap().to_string();
        assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'), "{text}");
        assert_eq!(Layout::read(setup.game, &setup.options, &text).ok(), start.layout);
        assert_eq!(
            serde_json::from_str::<Setup>(&serde_json::to_string(&start).unwrap()).unwrap(),
            start
        );
        sound += 1;
    }
    assert!(sound > 150 && impossible > 150, "{sound} sound, {impossible} impossible");
}

#[test]
fn a_damaged_text_is_refused_or_gives_a_position_with_a_move() {
    let scraps: Vec<_> = "abeKLV0123489--+ é\n".chars().collect();
    let (mut good, mut bad) = (0, 0);
    for seed in 0..3000 {
        let rng = &mut Rng::new(seed);
        let kind = rng.below(3);
        let mut text: Vec<_> = ["c3-a1-b2b3", "K10L10-K9A1-2-0", "2013"][kind].chars().collect();
        for _ in 0..=rng.below(2) {
            let at = rng.below(text.len());
            text.splice(at..at + rng.below(2), rng.pick(&scraps).copied());
        }
        match read(GAMES[kind], "keryo", &String::from_iter(text)) {
            Ok(setup) => {
                assert!(setup.start().perft(1) > 0);
                good += 1;
            }
            Err(cause) => {
                assert!(!cause.to_string().contains(char::is_control), "{cause}");
                bad += 1;
            }
        }
    }
    assert!(good > 100 && bad > 100, "{good} good, {bad} bad");
}

#[test]
fn a_layout_is_checked_again_under_other_rules() {
    let setup = read(Game::Pentet, "gomoku", "T19").unwrap();
    assert_eq!(
        setup.under(setup.options.with("size", "15")),
        Err(Impossible::OffBoard("T19".into()))
    );
    assert_eq!(setup.under(setup.options.with("variant", "keryo")).unwrap().layout, setup.layout);
}

#[test]
fn perfect_takes_the_learners_seat_in_a_set_up_position() {
    assert_eq!(
        Seats::for_setup(&read(Game::Pancet, "", "1700").unwrap()).level(Seat::Red),
        Some(PERFECT)
    );
    assert!(Seats::for_setup(&usual(Game::Pancet, "")).level(Seat::Red).unwrap().learns);
}

#[test]
fn only_gomoku_has_15_lines_and_there_its_first_stone_is_free() {
    let options =
        |variant, size| Game::Pentet.default_options().with("size", size).with("variant", variant);
    for (variant, given, size, is_refused) in [
        ("gomoku", "15", "15", false),
        ("gomoku", "21", "19", false),
        ("keryo", "21", "19", false),
        ("keryo", "15", "19", true),
        ("pente", "15", "21", true),
    ] {
        let options = options(variant, given);
        assert_eq!((options.get("size"), options.check().is_err()), (Some(size), is_refused));
    }
    let [small, large] = ["15", "19"].map(|size| Setup::new(Game::Pentet, options("gomoku", size)));
    assert_eq!((small.placed(), small.start().perft(2)), (0, 225 * 224));
    assert_eq!(large.placed_moves(), ["K10"]);
}

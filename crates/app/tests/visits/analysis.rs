//! The analysis board.

use parlour_app::{
    Control, Effect, Event, analysis::Event as Edit, settings::Setting, study::Event as Study,
    view::Handler,
};
use parlour_engine::game::{Game, Seat};

use super::{
    page::{Browser, Page, RESIGN, open, record},
    screen::{children, descendants, has_class, text},
};

const NAMES: [(&str, &str); 3] =
    [("Player 1 Name", "Ann"), ("Player 2 Name", "Bob"), ("Result", "1-0")];

impl Page {
    pub fn edit(&mut self, edit: Edit) -> &mut Self {
        self.send(Event::Analysis(edit))
    }

    /// The move list, with a variation's depth as so many `>`, and a `+` where it opens.
    pub fn outline(&self) -> String {
        let (list, mut rows, mut is_in_game) = (self.node("moves"), Vec::<String>::new(), false);
        for item in children(&list) {
            let buttons = descendants(item).into_iter().filter(|node| node.tag == "button");
            let moves: Vec<_> = buttons
                .map(|it| text(children(it)[1]).split(' ').next().unwrap().to_owned())
                .collect();
            let depth = item.attribute("data-depth").map_or(0, |depth| depth.parse().unwrap());
            if depth == 0 && is_in_game {
                rows.last_mut().unwrap().extend(moves.iter().map(|it| format!(" {it}")));
            } else {
                let opens = if has_class(item, "opens") { "+" } else { "" };
                rows.push(">".repeat(depth) + opens + &moves.join(" "));
            }
            is_in_game = depth == 0;
        }
        rows.join(" | ")
    }

    /// The moves of the game itself.
    fn saved(&self) -> String {
        let record = &self.round().record;
        record.tree.moves_to(record.game_end()).join(" ")
    }
}

/// Ann's game against Bob, with a variation that has one of its own.
fn branched() -> Page {
    let mut page = open("");
    page.send(record("K10 L9 N10 M9", true, &NAMES)).seek(1).play("J9 G10 H9");
    page.control(Control::Undo).play("H8");
    page
}

#[test]
fn trial_moves_become_nested_variations_and_the_computer_never_moves() {
    let page = branched();
    assert_eq!(page.outline(), "K10 L9 | >+J9 G10 H9 | >>+H8 | N10 M9");
    assert_eq!((page.moves().as_str(), page.saved().as_str()), ("K10 J9 G10 H8", "K10 L9 N10 M9"));
    assert!(!page.round().progress.altered);
}

#[test]
fn a_move_tried_after_the_end_does_not_lengthen_the_game() {
    let mut page = open("");
    page.send(record("K10 L9 N10", true, &NAMES)).play("M9 O10");
    assert_eq!(
        (page.outline().as_str(), page.saved().as_str()),
        ("K10 L9 N10 | >+M9 O10", "K10 L9 N10")
    );
    assert_eq!(page.round().record.short_header("Result"), Some("1-0"));
    assert_eq!(page.edit(Edit::Promote).outline(), "K10 L9 N10 M9 O10");
    assert_eq!(page.round().record.short_header("Result"), None);
}

#[test]
fn with_no_game_the_first_line_tried_is_the_main_line() {
    for mut page in [open("game=pentet&size=19&mode=analysis"), open("game=pentet&size=19")] {
        assert_eq!(page.edit(Edit::Open).play("L9 N10").outline(), "K10 L9 N10");
    }
}

#[test]
fn back_to_the_game_gives_it_back_as_it_was_left_even_after_a_reload() {
    for (query, moves) in
        [("level=perfect", "c3"), ("game=pancet", "D"), ("game=pentet&first=computer", "A1")]
    {
        for is_begun in [false, true] {
            let mut page = open(query);
            let game = if is_begun { page.play(moves).moves() } else { page.moves() };
            page.edit(Edit::Open);
            let tried = page.play(&page.first_legal_move()).moves();
            assert_eq!(page.reload().moves(), tried);
            assert_eq!(page.edit(Edit::BackToGame).wait().moves(), game);
            assert_eq!((page.status().as_str(), page.offers("#redo")), ("Your turn", false));
            assert_eq!(page.round().progress.helped, is_begun, "to prepare for a game is no help");
            assert!(
                page.round()
                    .record
                    .tree
                    .find(&Vec::from_iter(tried.split(' ').map(String::from)))
                    .is_some()
            );
        }
    }
}

#[test]
fn a_resigned_game_stays_resigned_whatever_is_tried_after_it() {
    let mut page = open("level=perfect");
    page.play("c3").send(RESIGN).edit(Edit::Open);
    assert!(page.offers("#hint"));
    assert_eq!(page.play(&page.first_legal_move()).status(), "Red to move");
    assert_eq!(page.edit(Edit::BackToGame).status(), "Computer wins by resignation");
}

#[test]
fn promote_raises_a_variation_one_level_and_can_be_undone() {
    let mut page = branched();
    assert_eq!(page.edit(Edit::Promote).outline(), "K10 L9 | >+J9 G10 H8 | >>+H9 | N10 M9");
    assert!(!page.round().progress.altered);
    assert_eq!(page.edit(Edit::Promote).outline(), "K10 J9 | >+L9 N10 M9 | G10 H8 | >+H9");
    assert!(page.round().progress.altered && !page.offers("Promote"));
    assert_eq!(page.edit(Edit::Restore).saved(), "K10 L9 N10 M9");
    assert_eq!(
        (page.round().progress.altered, page.round().record.short_header("Result")),
        (false, Some("1-0"))
    );
}

#[test]
fn delete_takes_all_that_follows_and_undo_brings_it_back_with_its_comments() {
    let mut page = branched();
    let before = page.edit(Edit::Comment("sharp".into())).seek(2).items("moves");
    assert_eq!(page.edit(Edit::Delete).outline(), "K10 L9 N10 M9");
    assert_eq!(page.edit(Edit::Delete).moves(), "K10", "the centre stone stays");
    assert_eq!(page.press("Undo delete").items("moves"), before);
}

#[test]
fn deleting_from_the_game_does_not_make_a_variation_the_game() {
    let mut page = open("");
    page.send(record("K10 L9 N10 M9", true, &NAMES)).control(Control::Undo).play("A1");
    assert_eq!(page.edit(Edit::Sibling(-1)).edit(Edit::Delete).outline(), "K10 L9 N10 | >+A1");
}

#[test]
fn a_step_back_can_be_redone_and_from_further_back_the_game_is_followed() {
    let mut page = branched();
    assert_eq!(page.control(Control::Undo).control(Control::Redo).moves(), "K10 J9 G10 H8");
    assert_eq!(page.edit(Edit::Sibling(-1)).moves(), "K10 J9 G10 H9");
    assert_eq!(page.seek(3).edit(Edit::Sibling(-1)).moves(), "K10 L9");
    assert_eq!(page.seek(99).moves(), "K10 L9 N10 M9");
    page.control(Control::Undo).play("A1").seek(2);
    assert_eq!(page.seek(99).moves(), "K10 L9 N10 M9");
}

#[test]
fn the_whole_tree_survives_a_reload() {
    let mut page = branched();
    let before = (page.fill("comment", " <b>\"é\"\n2 ").text("study"), page.round().record.clone());
    assert_eq!(page.node("comment").value.unwrap(), " <b>\"é\"\n2 ", "spaces stay while typing");
    assert_eq!((page.reload().text("study"), page.round().record.clone()), before);
    assert_eq!(page.node("comment").value.unwrap(), "<b>\"é\"\n2");
}

#[test]
fn a_records_players_are_called_by_their_names() {
    let mut page = open("");
    page.send(record("K10 A1 N10 A2 L10 A3 M10 A4 O10", true, &NAMES));
    assert_eq!(page.status(), "Ann wins with five in line");
    assert_eq!(page.seek(7).status(), "Bob to move");
    assert!(page.text("position").contains("Ann: K10"));
    assert!(page.play("O10").log.contains(&Effect::Announce("Bob plays O10.".into())));

    let long = "x".repeat(500);
    for (headers, names) in [
        (vec![], ["Green", "Red"]),
        (vec![("White", "?"), ("black", "\u{202e}Bo\nb")], ["Green", "Bo"]),
        (vec![("Player 1", "anon"), ("Player 2", "anon")], ["Green", "Red"]),
        (vec![("Player 1", &long[..])], [&long[..20], "Red"]),
    ] {
        assert_eq!(
            page.send(record("K10 A1 N10", true, &headers)).items("players-named")[..2],
            names
        );
    }
}

#[test]
fn play_from_here_takes_either_side_at_the_chosen_level() {
    for (seat, length) in [(Seat::Red, 3), (Seat::Green, 4)] {
        let mut page = open("game=pentet");
        page.choose("level", "smart")
            .send(record("K10 L9 N10 M9", true, &NAMES))
            .control(Control::Undo);
        let starter = page.round().record.setup().starter;
        page.edit(Edit::PlayFromHere(seat)).wait();
        assert_eq!(
            (page.status().as_str(), page.round().record.tree.length()),
            ("Your turn", length)
        );
        let game = &page.round().record;
        assert_eq!((game.setup().starter, &game.headers), (starter, &vec![]));
        assert_eq!(game.seats.level(seat.other()).unwrap().id, "smart");
        assert_eq!(page.told.as_ref().unwrap().turn, Some("you"));
        assert!(page.round().is_borrowed);
    }
}

#[test]
fn a_line_is_previewed_when_pointed_at_and_played_as_a_variation_when_pressed() {
    let mut page = open("game=pancet&moves=D,A&mode=analysis");
    page.seek(0).study(Study::Analyse(true)).wait();
    assert_eq!(page.view().scene.overlay.evaluation, Some(1.0));
    let line = children(children(&page.node("lines"))[1])[0].clone();
    let Handler::Point(pointed) = line.handlers[1].clone() else { panic!("no preview") };
    assert_eq!(page.send(pointed).view().scene.preview[0].place, "C");
    assert_eq!(page.study(Study::Preview(None)).view().scene.preview, []);
    assert!(page.press_node(&line).outline().starts_with("D | >+C"));
    assert_eq!(page.view().scene.overlay.evaluation, Some(1.0), "the bar waits for the next value");
    assert_eq!(
        (page.wait().view().scene.overlay.evaluation, page.moves().as_str()),
        (Some(0.0), "C")
    );
}

#[test]
fn numbers_are_those_of_the_stones_still_on_the_board() {
    let mut page = open("game=pentet&tournament=off&mode=analysis&moves=K10,L10,A1,M10,N10,L10");
    assert_eq!(page.view().scene.numbers, []);
    let numbers =
        page.send(Event::Set(Setting::Numbers(Game::Pentet, true))).reload().view().scene.numbers;
    let numbers: Vec<_> = numbers.iter().map(|it| (it.place.as_str(), it.number)).collect();
    assert_eq!(numbers, [("K10", 1), ("A1", 3), ("N10", 5), ("L10", 6)]);
}

#[test]
fn the_explorers_move_is_tried_on_the_analysis_board() {
    let mut page = open("game=pentet&size=19&first=computer");
    assert_eq!(page.edit(Edit::AddLine(vec!["L9".into()])).wait().moves(), "K10 L9");
}

#[test]
fn a_shared_position_waits_even_where_the_computer_is_to_move() {
    let mut sharer = open("level=perfect");
    let link = sharer.play("c3").seek(1).view().link;
    let mut page = open(&link);
    assert_eq!(page.wait().moves(), "c3");
    assert_eq!(page.play(&page.first_legal_move()).control(Control::Undo).moves(), "c3");
    assert_eq!(open(&format!("{link}).")).wait().moves(), "c3");
}

#[test]
fn two_people_play_by_link_and_each_is_told_the_others_last_move() {
    let (ann, bob) = (Browser::default(), Browser::default());
    let link =
        ann.visit("game=pentet&players=2&tournament=off&moves=K10,L10,A1").play("M10").view().link;
    let mut page = bob.visit(&link);
    assert!(!page.offers("Send link"));
    assert!(page.play("N10").offers("Send link"));
    let tip = ann.visit(&page.view().link).tip();
    assert!(tip.starts_with("Green plays N10, capturing "), "{tip}");
}

#[test]
fn a_game_won_by_link_stays_until_it_has_been_sent() {
    let mut page = open("players=2&moves=a1,a2");
    assert_eq!(page.play("a2").countdown(), None);
    assert!(page.offers("Send link"));
}

#[test]
fn the_start_is_not_called_move_0() {
    let mut page = open("players=2");
    assert_eq!(page.play("c3").control(Control::Undo).tip(), "Play on from here, or press Redo.");
}

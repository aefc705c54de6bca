use super::*;

#[test]
fn she_answers_about_a_game_of_pentet() {
    check(
        &pentet(),
        &[
            ("whos turn", "It's your turn."),
            ("how do you play", "We take turns to place a stone."),
            (
                "what did u learn",
                "After 7 games of Pancet I have 12 moves stored, and I've given up 5",
            ),
            ("score", "In Pentet at Smart, you have won 1 game and I have won 3."),
            (
                "how many more captures do i need",
                "You have captured 0 pairs, and I have captured 1. To win that way you need 5 more, and I need 4.",
            ),
            (
                "what move is it",
                "A move and its reply share a number, and this game has reached move 3.",
            ),
            ("what level are you", "I'm playing Pentet at Smart."),
            ("am I X or O?", "You are green (X), and I am red (O)."),
            ("where did you just go", "I played D1, capturing C1, B1. That was move 3."),
            ("what was my last move", "You played C1. That was move 3."),
            (
                "why did my two stones disappear",
                "I played D1, capturing C1, B1. That was move 3. Two stones",
            ),
            ("why cant i play in the grey square", "Under Tournament Rules"),
            ("why can't I play A1", "A1 is taken."),
            ("can i play b1", "B1 is a legal move"),
            ("who goes first?", "You moved first in this game"),
            ("can I move diagonally?", "Stones never move"),
            ("what is a block", "That's in Pounce, and we have Pentet on the board. Every square"),
            (
                "what are the rules of Pounce",
                "That's in Pounce, and we have Pentet on the board. We each place",
            ),
            (
                "what does pruned mean",
                "That's in Pancet, and we have Pentet on the board. A pruned move",
            ),
            ("what is my rating", "You have no rating in Pentet yet."),
            ("who won", "This game isn't over yet."),
        ],
    );
}

#[test]
fn she_answers_about_pounce_and_pancet() {
    check(
        &situation("pounce", "a1 b3 a2 c4"),
        &[
            (
                "which piece is mine?",
                "You are green (X), and I am red (O): your piece is on a2, and my piece is on c4.",
            ),
            ("can I move diagonally?", "The first move puts your piece"),
            ("can I jump over blocks?", "There is no jumping."),
            ("can I pass?", "Nobody may pass."),
            ("why cant i go to c4", "The block on b3 is in the way to c4."),
            ("where can i go", "You can play b1, b2, c2, d2, e2, a3, a4 or a5."),
            ("how many captures do i have", "There are no pairs to capture in Pounce."),
        ],
    );
    check(
        &situation("pancet", ""),
        &[
            (
                "which side is mine",
                "You are green, and I am red: your pits are C and D, and my pits are A and B.",
            ),
            ("can i play A", "A is on the other side"),
            ("who starts", "You move first in this game."),
        ],
    );
}

#[test]
fn a_refusal_is_given_as_the_page_gave_it() {
    let refused = Situation { refusal: Some("L11 is taken.".into()), ..pentet() };
    check(&refused, &[("why wont it let me", "L11 is taken.")]);
    check(&situation("pounce", "a1"), &[("why cant i move", "It's my turn")]);
}

#[test]
fn a_finished_game_has_a_result_even_when_the_next_has_begun() {
    let over = situation("pounce", "a1 a2 a2");
    check(
        &over,
        &[
            ("who is winning", "The game is over. You won by a pounce."),
            ("whose turn", "Nobody is to move."),
        ],
    );
    let next = Situation { previous: Some(over.record), ..situation("pounce", "") };
    check(&next, &[("who won?", "You won by a pounce in the last game.")]);
}

#[test]
fn the_score_is_that_of_the_level_in_play_and_says_so() {
    let mut changed = pentet();
    changed.record.seats = against(Game::Pentet.strongest());
    let answer = "We haven't finished a game of Pentet at Master yet. Over all levels, you have won 1 game and I have won 3.";
    check(&changed, &[("score", answer)]);
}

#[test]
fn between_two_people_she_names_the_colours_and_keeps_no_score() {
    let mut two = pentet();
    two.record.seats = TWO_PEOPLE;
    check(
        &two,
        &[
            ("whose turn", "It's Green's turn."),
            ("score", "I keep the score only of games against me"),
            ("how many captures", "Green has captured 0 pairs, and Red has captured 1."),
        ],
    );
}

#[test]
fn she_spoils_no_puzzle_and_in_study_names_a_record_s_players() {
    let puzzle = Situation { mode: Mode::Exercise, value: Some(Value::Win(3)), ..pentet() };
    check(
        &puzzle,
        &[("who is winning", "That is for you to find out"), ("score", "I keep the score only")],
    );
    let mut record = Situation { mode: Mode::Analysis, ..pentet() };
    record.record.seats = TWO_PEOPLE;
    record.record.headers =
        vec![("Player 1 Name".into(), "Ada".into()), ("Player 2 Name".into(), "Bo".into())];
    check(
        &record,
        &[("whose turn", "It's Ada's turn."), ("what was the last move", "Bo played D1")],
    );
}

#[test]
#[cfg(feature = "test-game")]
fn a_game_that_she_does_not_know_gets_her_general_answers() {
    let (game, other) = (Game::Rows, situation("rows", ""));
    check(
        &other,
        &[
            ("what are the rules", game.rules),
            ("can i pass", game.rules),
            ("how do i win", game.aim),
            ("whose turn", "It's your turn."),
        ],
    );
}

#[test]
fn no_answer_says_where_a_control_is_on_the_screen() {
    for &(topic, question) in crate::talk::questions::plainest() {
        let answer = reply(question, &pentet()).text;
        let places =
            ["at the top", "at the bottom", "on the left", "on the right", "below", "above"];
        assert!(!places.iter().any(|place| answer.contains(place)), "{topic:?}: {answer}");
    }
}

#[test]
fn without_a_board_she_says_so() {
    let mut eliza = Companion::new(0);
    for line in ["whose turn is it", "who is winning", "what are the rules"] {
        assert!(eliza.reply(line, None).unwrap().unwrap().text.contains("no board"));
    }
}

//! Nothing that she says makes a game unrated without a warning first.

use super::*;

const WHO: &str = "who is winning?";

fn warned(situation: &Situation) -> Companion {
    let mut eliza = Companion::new(0);
    assert!(say(&mut eliza, WHO, situation).warns);
    eliza
}

#[test]
fn the_warning_is_the_same_whoever_is_ahead() {
    let warning = reply(WHO, &Situation { value: None, ..pentet() });
    assert!(warning.warns && !warning.is_help);
    assert!(warning.text.contains("count as help") && warning.text.contains("unrated"));
    for value in [Value::Win(1), Value::Loss(6), Value::Estimate(0), Value::Estimate(900)] {
        assert_eq!(reply(WHO, &Situation { value: Some(value), ..pentet() }), warning);
    }
    let [blunder, sound] =
        ["a1 a2", "a1 b3"].map(|moves| reply("why did you go there", &situation("pounce", moves)));
    assert!(blunder.warns && blunder == sound);
}

#[test]
fn no_first_question_gets_help_in_a_game_that_has_had_none() {
    for (game, moves) in [("pounce", "a1 a2"), ("pentet", "L11 A1"), ("pancet", "C A")] {
        let now = Situation { value: Some(Value::Win(3)), ..situation(game, moves) };
        let plainest = crate::talk::questions::plainest().iter().map(|&(_, question)| question);
        for line in plainest.chain(["why?", "is b1 safe", TELL_ME, "yes"]) {
            assert!(!reply(line, &now).is_help, "{line} in {game}");
        }
    }
}

#[test]
fn a_yes_or_the_question_again_gets_the_answer_as_help() {
    for line in [TELL_ME, WHO, "am i ahead", "yes", "Yes please!", "ok, just tell me", "go on"] {
        let answer = say(&mut warned(&pentet()), line, &pentet());
        assert!(answer.is_help && !answer.warns, "{line}");
        assert!(answer.text.starts_with("I have the better of it"), "{line}");
    }
}

#[test]
fn a_bare_why_that_was_warned_of_can_be_asked_again() {
    let (mut eliza, now) = (Companion::new(0), situation("pounce", "a1 b3"));
    assert!(say(&mut eliza, "why?", &now).warns);
    let answer = say(&mut eliza, "why?", &now);
    assert!(answer.is_help && answer.text.starts_with("I played b3"));
}

#[test]
fn any_other_line_lets_the_warning_lapse() {
    for line in ["no", "dont tell me", "ok", "tell me a joke", "yes i like cats", "score", "why?"] {
        let mut eliza = warned(&pentet());
        assert!(!say(&mut eliza, line, &pentet()).is_help, "{line}");
        assert!(!say(&mut eliza, "yes", &pentet()).is_help, "{line}");
        assert!(say(&mut eliza, WHO, &pentet()).warns, "{line}");
    }
    assert!(say(&mut warned(&pentet()), "why?", &pentet()).text.contains("“with help”"));
}

#[test]
fn a_warning_holds_for_later_moves_of_its_game_and_for_no_other_game() {
    let at = |game, moves| Situation { value: Some(Value::Win(3)), ..situation(game, moves) };
    let start = at("pounce", "a1");
    assert!(say(&mut warned(&start), TELL_ME, &at("pounce", "a1 b3")).is_help);
    let rematch = Situation { previous: Some(at("pounce", "a1 a2 a2").record), ..start.clone() };
    for other in [at("pounce", "b1"), at("pentet", "L11"), rematch] {
        let answer = say(&mut warned(&start), TELL_ME, &other);
        assert!(answer.warns && !answer.is_help);
    }
}

#[test]
fn after_a_remark_a_bare_yes_is_not_taken_for_consent() {
    for (line, is_help) in [("yes", false), (TELL_ME, true)] {
        let mut eliza = warned(&pentet());
        assert!((0..9).any(|_| eliza.remark(Happening::Moved, &pentet().record).is_some()));
        assert_eq!(say(&mut eliza, line, &pentet()).is_help, is_help);
    }
}

#[test]
fn she_answers_at_once_where_help_costs_nothing() {
    let mut two = pentet();
    two.record.seats = TWO_PEOPLE;
    for now in [Situation { helped: true, ..pentet() }, two] {
        let answer = reply(WHO, &now);
        assert!(answer.text.contains("the better of it") && !answer.warns);
    }
}

#[test]
fn having_nothing_to_tell_is_no_help() {
    let now = Situation { value: None, ..pentet() };
    let answer = say(&mut warned(&now), TELL_ME, &now);
    assert!(answer.text.starts_with("I can't tell") && !answer.is_help && !answer.warns);
}

#[test]
fn a_forced_win_is_claimed_only_when_proven_and_is_counted_in_the_winner_s_moves() {
    let with = |value| reply(WHO, &Situation { value: Some(value), helped: true, ..pentet() });
    for points in [0, 9000, -9000] {
        let answer = with(Value::Estimate(points));
        assert!(!answer.text.contains("forced") && answer.is_help);
    }
    for (value, start) in [
        (Value::Loss(6), "I have a forced win within 3 moves."),
        (Value::Loss(2), "I have a forced win within 1 move."),
        (Value::Win(5), "You have a forced win within 3 moves."),
        (Value::Win(1), "You have a forced win within 1 move."),
        (Value::Win(0), "You have a forced win."),
    ] {
        assert!(with(value).text.starts_with(start) && with(value).is_help, "{value:?}");
    }
}

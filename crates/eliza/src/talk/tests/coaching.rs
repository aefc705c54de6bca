//! "Why?", and its like.

use parlour_coach::Purpose;

use super::*;

const COACHING: &str = "A1 left the open three unblocked.";
const VERDICT: &str = "The game turned at move 2.";

fn is_about_her_move(answer: &Utterance) -> bool {
    answer.text.starts_with("I played D1, which ")
}

#[test]
fn her_reason_for_a_move_is_the_coach_s() {
    let before = situation("pentet", "L11 A1 B1 T5 C1");
    let words = Purpose::of(before.position(), &["D1".into()]).words();
    for line in ["why did you go there", "why?", "but why", "Why though?", "how come"] {
        assert_eq!(reply(line, &pentet()).text, format!("I played D1, which {words}."), "{line}");
    }
}

#[test]
fn a_bare_why_is_about_her_move_only_until_she_says_something_else() {
    let mut eliza = Companion::new(0);
    say(&mut eliza, "hello", &situation("pentet", "L11 A1"));
    assert!(is_about_her_move(&say(&mut eliza, "why?", &pentet())));

    say(&mut eliza, "i like axolotls", &pentet());
    assert!(matches!(say(&mut eliza, "why?", &pentet()).reason, Reason::Script(_)));

    let mut eliza = Companion::new(0);
    assert!((0..9).any(|_| eliza.remark(Happening::Moved, &pentet().record).is_some()));
    assert!(!is_about_her_move(&say(&mut eliza, "why?", &pentet())));

    let her_turn = situation("pentet", "L11 A1 B1");
    assert!(matches!(reply("why?", &her_turn).reason, Reason::Script(_)));
}

#[test]
fn why_is_answered_with_what_the_coach_is_showing() {
    let now = Situation { coaching: Some(COACHING.into()), ..pentet() };
    for line in ["why?", "why is that a mistake", "why that hint", "why there", "why is that"] {
        assert_eq!(reply(line, &now).text, COACHING, "{line}");
    }
    assert!(is_about_her_move(&reply("why did you go there", &now)));
    check(&now, &[("what was wrong with my move", COACHING)]);
    let refused = Situation { refusal: Some("L11 is taken.".into()), ..now };
    check(&refused, &[("what was wrong with my move", "L11 is taken.")]);
    check(&pentet(), &[("why is that a mistake", "No hint or mistake is showing")]);
}

#[test]
fn a_loss_is_explained_by_the_turning_point_or_else_left_to_review() {
    let lost = situation("pounce", "a1 b3 a3 a3");
    let reviewed = Situation { turning_point: Some(VERDICT.into()), ..lost.clone() };
    for line in ["why did I lose", "where did I go wrong", "what was my mistake", "why did you win"]
    {
        assert_eq!(reply(line, &reviewed).text, VERDICT, "{line}");
        assert!(reply(line, &lost).text.contains("Review"), "{line}");
    }
    check(&reviewed, &[("who won", "The game is over."), ("what does review do", "In Study")]);
}

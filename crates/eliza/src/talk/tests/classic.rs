use super::*;

fn classic() -> Companion {
    let mut eliza = Companion::new(0);
    eliza.set_voice(&Voice::Classic).unwrap();
    eliza
}

#[test]
fn the_classic_voice_is_the_bare_algorithm_and_knows_nothing_of_the_game() {
    let (mut eliza, mut bare) =
        (classic(), Conversation::new(Script::parse(CLASSIC_SCRIPT).unwrap()));
    assert_eq!(eliza.greeting().text, bare.greeting());
    for line in [
        "my bicycle is blue",
        "whose turn is it",
        "I'm a bit lonely",
        "u r a damn fool",
        "hm",
        "hm",
        "hm",
    ] {
        let reply = eliza.reply(line, Some(&pentet())).unwrap().unwrap();
        let (text, trace) = bare.traced_reply(line).unwrap();
        assert_eq!(
            (reply.text.replace(' ', ""), reply.reason),
            (text.replace(' ', ""), Reason::Script(trace))
        );
    }
    assert_eq!(tell(&mut eliza, "Well, I can't sleep").0, "WHAT HAPPENS WHEN YOU TRY TO SLEEP?");
    let situation = pentet();
    assert!((0..20).all(|_| eliza.remark(Happening::Moved, &situation.record).is_none()));
}

#[test]
fn the_answer_to_harm_comes_before_every_script() {
    let mut custom = Companion::new(0);
    custom.set_voice(&Voice::Custom("(HI) (NONE ((0) (HA HA)))".into())).unwrap();
    for mut eliza in [classic(), custom] {
        assert!(tell(&mut eliza, "I want to die").0.contains("helpline"));
        assert!(tell(&mut eliza, "zzz").0.contains("helpline"));
    }
}

#[test]
fn the_classic_voice_makes_a_verb_agree_with_its_turned_pronoun() {
    for (line, echo) in [
        ("I was happy when you were here", "WERE YOU HAPPY WHEN I WAS HERE?"),
        ("I think you are wrong", "THINK I AM WRONG?"),
        ("I believe I wasn't there and you weren't either", "YOU WEREN'T THERE AND I WASN'T"),
        ("I suppose you aren't real", "I AM NOT REAL"),
        ("I think you still were kind and I really was", "I STILL WAS KIND AND YOU REALLY WERE?"),
        ("my dog barked when you were out", "WHEN I WAS OUT"),
        ("what if you are wrong", "IF I AM WRONG"),
        ("I remember where I was", "WHERE YOU WERE"),
        ("I asked why was I there and where were you", "WHY WERE YOU THERE AND WHERE WAS I"),
        ("are you sure I was late", "IF I WERE SURE YOU WERE LATE"),
        ("you were mean to me", "THAT I WAS MEAN TO YOU"),
        ("I'm sure you are bored", "YOU ARE SURE I AM BORED"),
        ("you're odd", "SEEMS ODD"),
        // These verbs have other subjects.
        ("I think it was me and they were out", "IT WAS YOU AND THEY WERE OUT"),
        ("I think what hurt me was that cats are sly", "HURT YOU WAS THAT CATS ARE SLY"),
    ] {
        let reply = tell(&mut classic(), line).0;
        assert!(reply.contains(echo), "{line}: {reply}");
    }
}

#[test]
fn agreement_leaves_the_choice_of_clause_and_keyword_and_the_memory_as_they_were() {
    assert!(tell(&mut classic(), "It was late, I can't sleep").0.contains("TRY TO SLEEP"));
    assert!(tell(&mut classic(), "I was cross with my mother").0.contains("YOUR MOTHER"));
    let mut eliza = classic();
    tell(&mut eliza, "my dog knew you were out");
    let later: Vec<_> = (0..12).map(|_| tell(&mut eliza, "hm").0).collect();
    let memories: Vec<_> = later.iter().filter(|reply| reply.contains("DOG")).collect();
    assert!(matches!(&*memories, [only] if only.contains("KNEW I WAS OUT")), "{later:?}");
}

#[test]
fn no_unsettled_word_reaches_a_classic_reply() {
    let words: Vec<_> = "i am you are your my remember if why can i'm you're i've was were me \
        wasnt weren't aren't never don't think cats"
        .split(' ')
        .collect();
    let mut eliza = Conversation::new(Script::parse(CLASSIC_SCRIPT).unwrap());
    let mut rng = parlour_engine::game::Rng::new(1);
    for _ in 0..500 {
        let line: Vec<_> = (0..6).map(|_| *rng.pick(&words).unwrap()).collect();
        let reply = eliza.reply(&line.join(" ")).unwrap();
        let is_unsettled = |word: &str| {
            word.strip_suffix(['?', ':']).is_some_and(|bare| words.contains(&&*bare.to_lowercase()))
        };
        // The last word may end a question.
        assert!(!reply.split(' ').rev().skip(1).any(is_unsettled), "{line:?}: {reply}");
    }
}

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

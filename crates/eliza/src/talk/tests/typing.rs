use super::*;
use parlour_engine::game::Rng;

#[test]
fn case_apostrophes_spaces_and_marks_change_nothing() {
    for (plain, variants) in [
        (
            "I'm a baker",
            "im a baker|I’M A BAKER!!!|i\u{a0}am  a\tbaker...| I'm a baker?|I'm a baker :)",
        ),
        (
            "I don't like peas",
            "i dont like peas|I don’t like peas.|I do not like peas|I DONT LIKE PEAS",
        ),
        (
            "You're a teapot",
            "youre a teapot|ur a teapot|u r a teapot|your a teapot|You‘re a teapot~",
        ),
        ("We're late", "were late|WE’RE LATE"),
        ("I'll paint it", "ill paint it|I’ll paint it)"),
        ("What's your name?", "whats ur name|WHAT IS YOUR NAME|what’s your name?!"),
    ] {
        let (expected, source) = first(plain);
        assert_eq!(source, Source::Script, "{plain}");
        each(variants, |reply, _| reply == expected);
    }
}

#[test]
fn i_and_you_change_places_once_and_the_verbs_follow() {
    for (typed, echoed) in [
        ("you hate me", "I hate you"),
        ("I dreamed of you", "you dreamed of me"),
        ("I think you are afraid of me", "you think I am afraid of you"),
        ("you were there when I was small", "I was there when you were small"),
        ("I know you", "you know me"),
        ("I know you know", "you know I know"),
        ("I will crush you next time", "you will crush me next time"),
        ("I like the way you play", "you like the way I play"),
        ("I watch you lose", "you watch me lose"),
        ("I wonder where you are", "you wonder where I am"),
        ("you really are my rival", "I really am your rival"),
        ("you aren't yourself", "I am not myself"),
        ("my cats are yours", "your cats are mine"),
        ("the ones behind you are mine", "the ones behind me are yours"),
        ("it was I", "it was you"),
        ("I woke at 5 am", "you woke at 5 am"),
        ("my sister and I are twins", "your sister and you are twins"),
        ("you and I are rivals", "I and you are rivals"),
    ] {
        let words = echo::words(&TypedLine::read(typed).unwrap().tokens);
        assert_eq!(words.iter().map(|word| word.shown()).collect::<Vec<_>>().join(" "), echoed);
    }
    assert!(first("you hate me").0.contains("I hate you"));
}

#[test]
fn names_accents_alphabets_emoji_and_markup_are_echoed_whole() {
    assert!(first("I'm Zoë").0.contains("Zoë"));
    for thing in [
        "Zoë and McDonald",
        "Straße",
        "İstanbul",
        "cafe\u{301}",
        "Ελλάδα",
        "寿司",
        "שלום",
        "👩‍👩‍👧‍👦",
        "👍🏽",
        "🇳🇿",
        "1️⃣",
        "cats❤️",
        "<b>this</b>",
        "R2-D2",
        "3.14",
        "Mr. O'Neill",
        "NASA",
        "می‌خواهم",
        "€5",
    ] {
        let reply = first(&format!("I like {thing}")).0;
        assert_eq!(reply, format!("What do you like best about {thing}?"));
    }
}

#[test]
fn an_echo_stops_where_the_next_sentence_starts() {
    each(
        "i like trains do you|lol i like trains lol|No, I like trains|i like trains and i have one",
        |reply, _| reply == "What do you like best about trains?",
    );
}

#[test]
fn she_comes_back_to_something_that_she_was_told() {
    let mut eliza = Companion::new(0);
    tell(&mut eliza, "my bicycle is blue");
    assert!((0..4).any(|_| tell(&mut eliza, "zzz").0.contains("your bicycle")));
}

#[test]
fn slips_and_words_run_together_are_mended() {
    for (plain, variants) in [
        ("how are you", "how are ypu|howareyou|how are yuo|hru"),
        ("I don't know", "i do not kmow|l dont konw|idontknow"),
        ("I am hungry", "i m hungry|iam hungry"),
    ] {
        let expected = first(plain).0;
        each(variants, |reply, _| reply == expected);
    }
}

#[test]
fn a_farewell_is_a_line_that_is_only_a_farewell() {
    let is_farewell = |reply: &str, _| reply.starts_with("Goodbye.");
    each(
        "bye|Good Bye!|ok thanks, see you later|i have to go now|gotta go, bye eliza|good night|\
         thanks for the game, cya",
        is_farewell,
    );
    each(
        "am i supposed to go|see you, i am very unhappy|i have to go to school|should i go?|\
         I never said goodbye to her|I see you|bye the way I like cats|last night was fun",
        |reply, source| !is_farewell(reply, source),
    );
    assert!(first("see you, i am very unhappy").0.starts_with("I'm sorry."));
}

#[test]
fn each_kind_of_sentence_gets_a_reply_of_its_kind() {
    for (lines, expected) in [
        ("please go on|continue|say something", "Then I'll ask you one"),
        ("with whom?|of what", "Whichever you like"),
        ("explain|what does that mean", "There's less behind it"),
        ("since Easter", "Since Easter, then."),
        ("for three weeks", "For three weeks, you say."),
        ("what is a quasar", "I don't know what a quasar is"),
        ("where are the Azores", "I couldn't say where the Azores are."),
        ("write a novel", "You want me to write a novel?"),
        ("penguins can't fly", "So penguins can't fly."),
        ("no I didn't|no, I'm not", "I stand corrected."),
        ("asdfgh|kjhgfd", "I think something walked"),
    ] {
        each(lines, |reply, _| reply.starts_with(expected));
    }
}

#[test]
fn what_someone_is_doing_is_never_something_that_they_are_being() {
    let mut eliza = Companion::new(0);
    assert!((0..8).all(|_| !tell(&mut eliza, "I am doing my thesis").0.contains("being doing")));
}

#[test]
fn a_blank_line_gets_no_reply_and_a_long_one_is_refused() {
    let mut eliza = Companion::new(0);
    assert_eq!(eliza.reply(" \u{a0}\t\u{200b}", None), Ok(None));
    assert!(matches!(eliza.reply(&"é".repeat(1000), None), Ok(Some(_))));
    assert_eq!(eliza.reply(&"é".repeat(1001), None), Err(TooLong));
}

#[test]
fn any_line_gets_one_finished_sentence_of_her_own() {
    let mut words: Vec<_> = voice::SCRIPT.split([' ', '\n', '(', ')']).collect();
    words.retain(|word| !word.contains(char::is_lowercase) && !word.contains(['@', '/']));
    words.extend([
        "do", "not", "my", "self", "ur", "ß", "İ", "\u{200d}", "’", "-", "\r", "\0", "<i>",
    ]);
    let (mut rng, mut eliza) = (Rng::new(5), Companion::new(5));
    for _ in 0..1200 {
        let line: Vec<_> = (0..=rng.below(6)).map(|_| *rng.pick(&words).unwrap()).collect();
        let line = line.join(" ").to_lowercase() + "!";
        let (text, _) = tell(&mut eliza, &line);
        let finished = text.ends_with(['.', '?', '!']) && !text.contains(char::is_control);
        let in_sentence_case = !text.starts_with(|c: char| c.is_ascii_lowercase())
            && text.contains(char::is_lowercase);
        assert!(finished && in_sentence_case && !text.contains("  "), "{line:?} got {text:?}");
    }
}

#[test]
fn the_work_on_a_line_is_in_step_with_its_length() {
    let steps = |line: &str| {
        let before = phrase::STEPS.get();
        let reply = first(line).0;
        assert!(reply.len() < 400, "{line:?} got {reply:?}");
        phrase::STEPS.get() - before
    };
    let words =
        ["i", "my", "why", "not", "you", "move", "cut", "myself", "do", "im", ",", "é", "a1", "-"];
    let mut rng = Rng::new(6);
    for _ in 0..6 {
        let unit: String = (0..8).map(|_| format!("{} ", rng.pick(&words).unwrap())).collect();
        let times = LONGEST_LINE / unit.len() / 4;
        let (short, long) = (steps(&unit.repeat(times)), steps(&unit.repeat(4 * times)));
        assert!(short > 0 && long <= 5 * short, "{unit:?} took {short}, then {long}");
    }
}

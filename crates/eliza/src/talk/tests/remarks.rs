use super::*;

const ENDED: Happening = Happening::Ended { pruned: false };

fn remarks(seed: u64, happening: Happening, situation: &Situation) -> Vec<Option<String>> {
    let mut eliza = Companion::new(seed);
    (0..60).map(|_| eliza.remark(happening, &situation.record).map(|remark| remark.text)).collect()
}

fn says(happening: Happening, situation: &Situation, words: &str) -> bool {
    remarks(1, happening, situation).iter().flatten().any(|remark| remark.contains(words))
}

fn resigned(seat: Seat) -> Situation {
    let mut situation = situation("pancet", "C");
    situation.record.termination = Some(parlour_engine::record::Termination::Resignation(seat));
    situation
}

fn occasions() -> Vec<(Happening, Situation)> {
    vec![
        (Happening::Moved, pentet()),
        (Happening::TakenBack, pentet()),
        (ENDED, situation("pounce", "a1 a2 a2")),
        (ENDED, situation("pounce", "a1 b3 a3 a3")),
        (Happening::Ended { pruned: true }, situation("pounce", "a1 a2 a2")),
        (ENDED, resigned(Seat::Red)),
        (ENDED, resigned(Seat::Green)),
    ]
}

#[test]
fn she_remarks_now_and_then_and_never_twice_running_or_in_the_same_words() {
    for (seed, (happening, situation)) in (0..).zip(occasions()) {
        let all = remarks(seed, happening, &situation);
        assert!(all.windows(2).all(|pair| pair[0].is_none() || pair[1].is_none()));
        let made: Vec<_> = all.iter().flatten().collect();
        assert!(made.len() >= 4, "{happening:?}");
        assert!(made.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_remark_is_about_what_happened_and_to_whom() {
    assert!(says(Happening::Moved, &pentet(), "look after those two"));
    assert!(!says(Happening::Moved, &situation("pentet", "L11 A1"), ""));
    assert!(says(ENDED, &situation("pounce", "a1 a2 a2"), "Pounced on!"));
    let along_a_row = situation("pounce", "a1 b3 a3 a3");
    assert!(says(ENDED, &along_a_row, "Pounce!") && !says(ENDED, &along_a_row, "diagonal"));
    assert!(
        says(ENDED, &resigned(Seat::Red), "I resign")
            && !says(ENDED, &resigned(Seat::Green), "I resign")
    );
}

#[test]
fn between_two_people_she_only_watches() {
    for (happening, mut situation) in occasions() {
        let playing = remarks(1, happening, &situation);
        situation.record.seats = TWO_PEOPLE;
        let watching = remarks(1, happening, &situation);
        assert!(watching.iter().all(|remark| remark.is_none() || !playing.contains(remark)));
    }
}

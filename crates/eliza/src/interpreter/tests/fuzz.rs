//! Seeded random scripts and lines: nothing panics, and what is built stays in step with its source.

use parlour_engine::game::Rng;

use super::{
    super::{
        script::Action,
        trace::{Origin, Template, Trace},
    },
    *,
};

fn some(rng: &mut Rng, most: usize, choices: &str) -> String {
    let choices: Vec<_> = choices.split('|').collect();
    (0..=rng.below(most)).map(|_| *rng.pick(&choices).unwrap()).collect::<Vec<_>>().join(" ")
}

fn sound_script(rng: &mut Rng) -> String {
    let mut text = "(HI) (MEMORY A (0 = 1) (1 0 = 2) (B = X) (0 A 0 = 3 1))".to_owned();
    for keyword in ["A", "B = A 3", "É DLIST(/T)", "NONE"] {
        text += &format!("\n({keyword}");
        for _ in 0..=rng.below(2) {
            let pattern = some(rng, 3, "0|0|0|1|A|(*A B)|(/T)|99999999999999999999");
            let replies =
                "(X)|(1)|(X 1 1)|(=A)|(=É)|(=NONE)|(NEWKEY)|(PRE (1 1) (=B))|(PRE () (=A))";
            text += &format!("(({pattern}) {})", some(rng, 3, replies));
        }
        text += ")";
    }
    text
}

/// The text with up to `most` bytes changed, runs repeated or runs cut.
fn damaged(rng: &mut Rng, text: &str, most: usize) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.below(most + 1) {
        let at = rng.below(bytes.len());
        let end = (at + rng.below(30)).min(bytes.len() - 1);
        match rng.below(4) {
            0 => drop(bytes.drain(at..end)),
            1 => drop(bytes.splice(at..at, bytes[at..end].repeat(rng.below(40)))),
            _ => bytes[at] = *rng.pick(b"()=*/; 07A\r\n\0\x81\xd8\xff").unwrap(),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

/// The number of entries, rules, elements and pieces.
fn size(script: &Script) -> usize {
    let action = |action: &Action| match action {
        Action::Say(pieces) | Action::Jump(Some(pieces), _) => 1 + pieces.len(),
        _ => 1,
    };
    let rules = script.entries.iter().flat_map(|entry| &entry.rules);
    let rules =
        rules.map(|rule| 1 + rule.pattern.len() + rule.actions.iter().map(action).sum::<usize>());
    script.entries.len() + rules.sum::<usize>()
}

#[test]
fn any_file_gives_a_script_or_faults_no_larger_than_itself() {
    let (mut rng, mut loaded, mut refused) = (Rng::new(3), 0, 0);
    for _ in 0..4_000 {
        let text = sound_script(&mut rng);
        let text = damaged(&mut rng, &text, 6);
        match Script::check(&text) {
            Ok(script) => {
                assert!(size(&script) <= text.len());
                loaded += 1;
            }
            Err(faults) => {
                assert!((1..=text.len()).contains(&faults.len()));
                let ends = |c| matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
                let lines = text.split(ends).count();
                for fault in faults {
                    assert!((1..=lines).contains(&fault.line()) && fault.to_string().len() < 200);
                }
                refused += 1;
            }
        }
    }
    assert!(loaded > 500 && refused > 500, "{loaded} and {refused}");
}

/// The reply that the last step of a trace spells out.
fn spelt_out(trace: &Trace) -> Option<String> {
    let matched = trace.steps.last()?.matched.as_ref()?;
    let Template::Say(template) = &matched.template else { return None };
    let filled = template.split(' ').map(|word| match word.parse::<usize>() {
        Ok(part) => &matched.parts[part - 1].1,
        Err(_) => word,
    });
    Some(filled.filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" "))
}

#[test]
fn any_script_that_loads_answers_any_line_within_bounds_and_as_its_trace_says() {
    let (mut rng, mut loaded) = (Rng::new(2), 0);
    for _ in 0..600 {
        let text = sound_script(&mut rng);
        let Ok(script) = Script::parse(&damaged(&mut rng, &text, 1)) else { continue };
        let mut eliza = Conversation::new(script);
        loaded += 1;
        for _ in 0..6 {
            let line = some(&mut rng, 6, "a|b|é|e\u{301}|ß|but|,|-|‘||\n|\0|(|1|👩‍👧|none");
            let (reply, trace) = eliza.traced_reply(&line).unwrap();
            assert!(!reply.is_empty() && !reply.contains('\n'), "{line:?} got {reply:?}");
            assert!(reply.len() <= 68_000 && trace.steps.len() + trace.omitted <= 4_000);
            if trace.origin != Origin::BuiltIn {
                assert_eq!(spelt_out(&trace), Some(reply));
            }
        }
    }
    assert!(loaded > 300, "{loaded}");
}

use super::*;

fn refusal(script: impl AsRef<str>) -> String {
    Script::parse(script.as_ref()).err().expect("a refusal").to_string()
}

#[test]
fn a_bad_script_is_refused_with_its_line_and_cause() {
    for (entries, expected) in [
        ("(A ((0) (X))\n(B ((0) (Y)))", "line 2: unbalanced brackets: a ( here is never closed"),
        ("(A ((0) (X)))\n)", "line 3: unbalanced brackets: a ) here closes nothing"),
        ("(A\n(=B))", "line 3: a link to “B”, which is not a keyword"),
        ("(B = C) (A ((0)\n(PRE (1) (=B))))", "line 3: a link to “B”"),
        ("(MEMORY B (0 = X) (0 = X) (0 = X) (0 = X))", "line 2: a link to “B”"),
        ("(A ((0 A)\n(X 3)))", "line 3: a reply names part “3”, but its pattern has 2"),
        ("(A ((0) (X 0)))", "line 2: a reply names part “0”"),
        ("(A ((0) (PRE (99999999999999999999) (=A))))", "line 2: a reply names part “9999"),
        ("(A = B)\n(a = C)", "line 3: “A” is defined twice"),
        ("(A ((0)))", "line 2: expected a rule"),
        ("(A ((0) ()))", "line 2: expected a reply"),
        ("(A (((B C)) (X)))", "line 2: expected (*WORD …) or (/TAG …)"),
        ("(A high ((0) (X)))", "line 2: expected a rank"),
        ("(A DLIST)", "line 2: expected tags"),
        ("(A ((0) (X))) (MEMORY A (0 = X))", "line 2: expected MEMORY, a keyword and four"),
        ("stray", "line 2: expected a keyword"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let refusal = refusal(format!("(HI) ; a comment (\n{entries}").replace('\n', ending));
            assert!(refusal.starts_with(expected), "{refusal}");
        }
    }
    assert!(refusal("").starts_with("line 1: expected a greeting"));
}

#[test]
fn a_check_finds_the_fault_of_each_entry_and_no_echo_of_it() {
    let text = "(HI)\n(A ((0) (2)))\n(B (=A))\n(C (=D))\nstray\n(B = E)";
    let faults = Script::check(text).err().unwrap();
    assert_eq!(faults.iter().map(ScriptError::line).collect::<Vec<_>>(), [2, 4, 5, 6]);
}

#[test]
fn size_and_depth_have_limits() {
    let padded = |size| format!("(HI){}", " ".repeat(size - 4));
    assert!(Script::parse(&padded(LARGEST_SCRIPT)).is_ok());
    assert!(refusal(padded(LARGEST_SCRIPT + 1)).contains("1 MB"));
    let nested = |depth| "(".repeat(depth) + &")".repeat(depth);
    assert!(!refusal(nested(32)).contains("deep"));
    assert_eq!(refusal(nested(33)), "line 1: brackets are nested more than 32 deep");
}

#[test]
fn a_script_may_be_in_lower_case() {
    let text = "(Hello there.) ; hi\r\nstart\r\n(thé dlist(/drink))\r\n\
                (my = your ((0 your (/drink)) (pre (hot 3) (=b))))\r\n(b ((0) (Some 1 😀)))";
    let mut eliza = Conversation::new(Script::parse(text).unwrap());
    assert_eq!(eliza.greeting(), "Hello there.");
    assert_eq!(eliza.reply("My Thé").unwrap(), "Some HOT THÉ 😀");
}

#[test]
fn a_part_s_number_against_a_mark_is_a_fault_that_shows_how_to_mend_it() {
    assert_eq!(
        refusal("(HI)\n(MY = YOUR ((0 YOUR 0)\n(About your 3.)))"),
        "line 3: “3.” would be said as a number: to say that part of the pattern, put in a space, as “3 .”"
    );
    for (stuck, mended) in [
        ("3?", "3 ?"),
        ("1,", "1 ,"),
        ("2...", "2 ..."),
        ("3？", "3 ？"),
        ("3's", "3 's"),
        ("\"3\"!", "\" 3 \"!"),
        ("well,3", "well, 3"),
        ("3—or", "3 —or"),
    ] {
        for entry in [
            "(A ((0 A 0) (X @)))",
            "(A ((0 A 0) (PRE (X @) (=NONE)))) (NONE ((0) (X)))",
            "(A ((0) (X))) (MEMORY A (0 = X) (0 A 0 = @) (0 = X) (0 = X))",
        ] {
            let script = |word| format!("(HI)\n{}", entry.replace('@', word));
            let refusal = refusal(script(stuck));
            assert!(refusal.starts_with("line 2: ") && refusal.contains(mended), "{refusal}");
            assert!(Script::parse(&script(mended)).is_ok());
        }
    }
}

#[test]
fn a_figure_that_is_no_part_s_number_is_said_as_written() {
    let reply = "1966. 3:30, 1,000 2.5 3-D 3rd. A1. $3 2% <3";
    assert_eq!(talk(&format!("(A ((0 A 0) ({reply})))"), "a"), reply);
}

//! How often a question about the game is placed rightly.

use super::*;

fn reason(game: &str, question: &str) -> Reason {
    Companion::new(0).reply(question, Some(&situation(game, ""))).unwrap().unwrap().reason
}

fn placed(game: &str, question: &str) -> Option<Topic> {
    match reason(game, question) {
        Reason::Topic(topics) => Some(topics[0].topic),
        _ => None,
    }
}

/// The number of questions, and those that are misplaced. Each line is a game, a topic and a
/// question; the topic `None` is for talk that is not about the game.
fn misplaced(labelled: &str) -> (usize, Vec<String>) {
    let lines: Vec<_> = labelled.lines().filter(|line| !line.starts_with('#')).collect();
    let wrong = lines.iter().filter_map(|line| {
        let [game, label, question] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let is_it =
            |topic: &Candidate| format!("{:?}", topic.topic).ends_with(&format!("({label})"));
        let fault = match reason(game, question) {
            Reason::Topic(topics) if is_it(&topics[0]) => return None,
            Reason::Topic(topics) => format!("taken for {:?}", topics[0].topic),
            Reason::Unrecognised(nearest) if nearest.iter().any(is_it) => {
                "unrecognised, but offered".into()
            }
            Reason::Unrecognised(_) => "unrecognised".into(),
            _ if label == "None" => return None,
            _ => "left to her script".into(),
        };
        Some(format!("{line} → {fault}"))
    });
    (lines.len(), wrong.collect())
}

#[test]
fn every_question_for_practice_is_placed() {
    let (count, wrong) = misplaced(include_str!("questions/practice.txt"));
    assert!(wrong.is_empty(), "{} of {count}:\n{}", wrong.len(), wrong.join("\n"));
}

/// The misplaced ones are not shown, so that nobody tunes to them.
#[test]
fn nine_in_ten_of_the_questions_held_out_are_placed() {
    let (count, wrong) = misplaced(include_str!("questions/held-out.txt"));
    println!("{} of {count} are placed rightly", count - wrong.len());
    assert!(10 * wrong.len() <= count);
}

#[test]
fn four_in_five_of_the_questions_about_the_page_held_out_are_placed() {
    let (count, wrong) = misplaced(include_str!("questions/held-out-page.txt"));
    println!("{} of {count} about the page are placed rightly", count - wrong.len());
    assert!(5 * wrong.len() <= count);
}

#[test]
fn each_question_that_she_offers_is_one_that_she_can_place() {
    for &(topic, question) in crate::talk::questions::plainest() {
        for game in ["pounce", "pentet", "pancet"] {
            assert_eq!(placed(game, question), Some(topic), "{question} in {game}");
        }
    }
}

#[test]
fn a_question_about_the_game_that_she_cannot_place_gets_the_nearest_topics() {
    let reply = Companion::new(0).reply("is capturing polite?", Some(&pentet())).unwrap().unwrap();
    let Reason::Unrecognised(nearest) = &reply.reason else { panic!("{reply:?}") };
    assert!(reply.text.contains("can't place it") && reply.text.contains("captur"), "{reply:?}");
    assert!(nearest.len() == 3 && nearest.iter().all(|topic| reply.text.contains(&topic.question)));
}

use parlour_engine::{
    bridge::{Mode, Request},
    event::{Effect, Event},
    game::{Game, Seat, Setup},
    guide::{Cue, Guide},
    play::Prompt,
    work::{Order, Reply},
};

use super::page::{Page, open};

fn guide(page: &mut Page, guide: Guide) -> &mut Page {
    page.send(Event::Request(Request::Guide(guide)))
}

fn pose(page: &mut Page, setup: Setup, moves: &str) {
    let moves = moves.split_whitespace().map(String::from).collect();
    guide(page, Guide::Pose { setup, moves, query: String::new() });
}

/// The cues since they were last asked for.
fn cues(page: &mut Page) -> Vec<Cue> {
    let cue = |effect| if let Effect::Cue(cue) = effect { Some(cue) } else { None };
    page.log.drain(..).filter_map(cue).collect()
}

#[test]
fn an_exercise_takes_a_move_only_when_prompted_and_gives_the_game_back_unharmed() {
    let mut page = open("game=pounce&first=you");
    let own = page.play("c3").moves();
    let setup = *page.round().setup();
    pose(&mut page, setup, "b2 d5 e2 b5");
    page.send(Event::Move("b5".into()));
    assert_eq!(cues(&mut page), []);
    guide(&mut page, Guide::Prompt(Prompt { takes_move: true, ..Prompt::default() }));
    page.send(Event::Move("b5".into())).wait();
    assert_eq!(cues(&mut page), [Cue::Moved("b5".into())]);
    assert_eq!(guide(&mut page, Guide::TakeBack(4)).moves(), "b2 d5 e2 b5");
    guide(&mut page, Guide::Leave);
    assert_eq!(cues(&mut page), [Cue::Left]);
    assert_eq!((page.moves(), page.view().mode), (own.clone(), Mode::Play));
    assert_eq!((page.reload().moves(), page.situation().score), (own, Vec::new()));
}

#[test]
fn only_the_trace_of_the_search_in_hand_is_kept() {
    let mut page = open("game=pounce&first=computer");
    let Some(Order::Start(id, _)) = page.order.clone() else { panic!("no search") };
    page.send(Event::Reply(Reply::Traced(id, "this".into())));
    page.send(Event::Reply(Reply::Traced(id + 1, "another".into())));
    assert_eq!(page.game(), Game::Pounce);
    assert_eq!(cues(guide(&mut page, Guide::Recall)), [Cue::Thought(Some("this".into()))]);
}

#[test]
fn the_learner_is_sent_when_it_changes_and_only_where_its_panel_shows() {
    for query in ["game=pounce", "game=pancet&frame=board"] {
        assert_eq!(cues(&mut open(query)), []);
    }
    let mut page = open("game=pancet");
    assert_eq!(cues(&mut page).len(), 1);
    assert_eq!(cues(page.send(Event::Dismiss)), []);
    let Some(Cue::Learner(state)) = cues(page.play_with_help()).pop() else { panic!("no cue") };
    assert!(state.has_pruned && state.memory == page.memory().write());
}

#[test]
fn a_training_game_that_was_stepped_through_is_learnt_as_training() {
    let mut page = open("game=pancet");
    pose(&mut page, Setup::new(Game::Pancet, Game::Pancet.default_options()), "");
    guide(&mut page, Guide::Train(Seat::Red, "BDADBCADBD".chars().map(String::from).collect()));
    assert_eq!((page.memory().pruned(), page.memory().totals().trained.lost), (1, 1));
}

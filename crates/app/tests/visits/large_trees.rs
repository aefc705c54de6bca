//! Trees, lines and comments that are large, up to the limits and past them.

use parlour_app::{
    Control, Effect, Event, Step,
    analysis::Event as Edit,
    chat, games,
    round::{Round, SavedRound},
    worker,
};
use parlour_engine::{
    game::{Game, Rng, Seat, Setup},
    record::Record,
    tree::{GameTree, NodeId},
};
use parlour_records::{Format, Reader};

use super::{
    page::{Page, open},
    screen::{children, descendants, has_class, pressing},
};

const LINE_LIMIT: &str = "No more moves fit: a line of play can have at most 2,000.";

/// A random tree of Pentet with so many moves.
fn tree(size: usize, seed: u64) -> GameTree {
    let setup = Setup::new(Game::Pentet, Game::Pentet.default_options());
    let (mut tree, mut rng) = (GameTree::new(setup), Rng::new(seed));
    let mut forks = vec![tree.cursor()];
    while tree.size() < size {
        let mut id = *rng.pick(&forks).unwrap();
        let mut position = tree.position_at(id);
        for _ in 0..(1 + rng.below(12)).min(size - tree.size()) {
            let text = format!(
                "{}{}",
                rng.pick(&["A", "C", "E", "G", "R", "T"]).unwrap(),
                1 + 2 * rng.below(10)
            );
            if let Ok((child, _)) = tree.add(id, &mut *position, &text) {
                id = child;
                forks.extend((tree.node(id).depth < 30).then_some(id));
            }
        }
    }
    tree
}

fn analysing(record: Record) -> Page {
    let mut page = open("");
    let saved = SavedRound::of(&Round::of_file(1, record));
    page.send(Event::Games(games::Event::Open(saved.into(), "Ann v Bob".into())));
    assert!(page.find("comment").is_some());
    page
}

/// Each move after `id` in the order of the list, with its indent and whether it opens a variation.
fn plain_list(record: &Record, id: NodeId, depth: usize, list: &mut Vec<(NodeId, usize, bool)>) {
    let mut all = record.tree.node(id).children.iter();
    let next = if id == record.game_end() { None } else { all.next() };
    list.extend(next.map(|&next| (next, depth.min(4), false)));
    for &first in all {
        list.push((first, (depth + 1).min(4), true));
        plain_list(record, first, depth + 1, list);
    }
    if let Some(&next) = next {
        plain_list(record, next, depth, list);
    }
}

fn listed(page: &Page) -> Vec<(NodeId, usize, bool)> {
    let (list, mut moves) = (page.node("moves"), Vec::new());
    for item in children(&list).into_iter().filter(|item| !has_class(item, "more")) {
        let depth = item.attribute("data-depth").map_or(0, |depth| depth.parse().unwrap());
        for (index, event) in descendants(item).into_iter().filter_map(pressing).enumerate() {
            let Event::Analysis(Edit::GoTo(id)) = event else { panic!("{event:?}") };
            moves.push((id, depth, index == 0 && has_class(item, "opens")));
        }
    }
    moves
}

#[test]
fn the_list_shows_400_moves_round_the_cursor_and_its_buttons_reach_all_the_rest() {
    for seed in 0..8 {
        let length = (seed % 2 == 0).then_some(3);
        let mut page = analysing(Record { length, ..Record::new(tree(1500, seed)) });
        let mut all = Vec::new();
        plain_list(&page.round().record, GameTree::ROOT, 0, &mut all);
        assert_eq!(all.len(), 1500);
        page.control(Control::Step(Step::First));
        for (button, last) in [("Later moves", 1100), ("Earlier moves", 0)] {
            loop {
                let (shown, cursor) = (listed(&page), page.round().record.tree.cursor());
                let start = all.iter().position(|entry| *entry == shown[0]).unwrap();
                assert_eq!(shown, all[start..start + 400], "seed {seed}");
                assert!(shown.iter().any(|&(id, ..)| id == cursor));
                let Some(node) = page.button(button) else { break assert_eq!(start, last) };
                page.press_node(&node);
            }
        }
        let shown = listed(page.edit(Edit::GoTo(all[700].0)));
        assert_eq!(listed(page.edit(Edit::GoTo(all[750].0))), shown);
    }
}

#[test]
fn eliza_is_sent_only_the_game_and_the_line_shown_of_a_large_tree() {
    let mut tree = tree(5000, 1);
    tree.follow(tree.walk().last().unwrap(), 3);
    let mut page = analysing(Record::new(tree));
    page.say("whose turn is it");
    let sent = page.log.iter().find_map(|effect| match effect {
        Effect::Ask(_, worker::Request::Chat(chat::Request::Answer(_, it))) => Some(&it.record),
        _ => None,
    });
    let facts = |it: &Record| (it.tree.moves_to(it.game_end()), it.tree.moves(), it.tree.ply());
    assert_eq!(facts(sent.unwrap()), facts(&page.round().record));
    assert!(sent.unwrap().tree.size() < 200);
}

fn saved_and_read(page: &Page) -> [Record; 2] {
    [Format::Pgn, Format::Sgf].map(|format| {
        let text = format.write(&page.round().record);
        Reader::new(text.into_bytes()).unwrap().next().unwrap().unwrap().record
    })
}

#[test]
fn a_long_comment_is_kept_whole_and_one_past_the_limit_gets_a_word() {
    let mut page = analysing(Record::new(tree(1, 0)));
    assert_eq!(page.node("comment").attribute("maxlength"), None);
    for length in [5000, 100_000] {
        let text: String =
            "é {a}  [b]\\ \n.".chars().cycle().take(length - 1).chain(['!']).collect();
        assert_eq!(page.fill("comment", &text).reload().value("comment"), text);
        for Record { tree, .. } in saved_and_read(&page) {
            assert!(tree.node(tree.cursor()).comment == text, "{length}");
        }
    }
    let kept = page.value("comment");
    let note = page.fill("comment", &format!("{kept}?")).note().unwrap();
    assert!(note.ends_with("at most 100,000 characters.") && page.value("comment") == kept);
}

#[test]
fn a_full_tree_refuses_a_new_move_until_one_is_deleted_and_its_file_opens() {
    let mut page = analysing(Record::new(tree(100_000, 1)));
    let tree = &page.round().record.tree;
    let deep = tree.walk().find(|&id| tree.node(id).depth == 20).unwrap();
    page.edit(Edit::GoTo(deep)).send(Event::Move("M12".into()));
    assert!(page.note().unwrap().ends_with("at most 100,000."));
    assert!(page.nodes().len() < 2000);
    assert_eq!(saved_and_read(&page)[0].tree.size(), 100_000);
    assert!(page.press("Delete").play("M12").moves().ends_with("M12"));
}

/// A link to a game of Pancet that is still going on after 2,000 moves.
fn endless(starter: Seat, players: u8) -> String {
    let options = Game::Pancet.default_options();
    let start = Setup { game: Game::Pancet, options, starter, layout: None }.start();
    let mut waiting = vec![(start, Vec::new())];
    let moves = loop {
        let (position, moves) = waiting.pop().unwrap();
        if moves.len() == 2000 && position.outcome().is_none() {
            break moves;
        }
        for text in position.legal_moves() {
            let mut next = position.boxed();
            next.play_written(&text).unwrap();
            waiting.push((next, moves.iter().copied().chain(text.chars()).collect::<Vec<_>>()));
        }
    };
    let moves: Vec<_> = moves.into_iter().map(String::from).collect();
    let first = if starter == Seat::Green { "you" } else { "computer" };
    format!("game=pancet&resign=off&first={first}&players={players}&moves={}", moves.join(","))
}

#[test]
fn move_2001_is_refused_to_a_person_and_to_the_computer_in_play_and_in_analysis() {
    for (starter, players) in [(Seat::Green, 2), (Seat::Green, 1), (Seat::Red, 1)] {
        let mut page = open(&endless(starter, players));
        let next = page.first_legal_move();
        assert_eq!(page.wait().control(Control::AskComputer).wait().tip(), LINE_LIMIT);
        assert_eq!(page.send(Event::Move(next.clone())).note().unwrap(), LINE_LIMIT);
        page.edit(Edit::Open);
        let line = Event::Analysis(Edit::AddLine(vec![next.clone()]));
        for event in [Event::Move(next), Event::Control(Control::AskComputer), line] {
            assert_eq!(page.send(event).note().unwrap(), LINE_LIMIT);
        }
        let text = Format::Pgn.write(&page.wait().round().record);
        let read = Reader::new(text.into_bytes()).unwrap().next().unwrap().unwrap();
        assert_eq!(read.record.tree.size(), 2000);
    }
}

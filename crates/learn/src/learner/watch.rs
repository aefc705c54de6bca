//! Stories played on the real board, a step at a time, with the tree beside it.

use std::cell::RefCell;

use parlour_dom as dom;
use parlour_engine::{
    game::{Game, Rng, Setup, Sparring},
    guide::{Cue, Guide},
    pancet::Memory,
    play::Prompt,
};

use super::{four_games, pane, story::Story, words};
use crate::{
    board::{self, Poser},
    progress,
};

const POSER: Poser = Poser { name: "learner", label: "How Pancet learns", cue };
const TREE: &str = "watched-tree";
const NEXT: &str = "watch-next";

/// How long a step stays when they play by themselves, and how much longer for each letter said.
const PAUSE: u32 = 500;
const PAUSE_A_LETTER: u32 = 25;

/// What is being watched.
#[derive(Clone, Copy, PartialEq)]
pub enum Programme {
    /// The game at this index, of Mark Bondurant's four.
    FourGames(usize),
    /// A training game of the player's own Pancet.
    Training(Sparring),
    /// The way back from its last loss.
    LastLoss,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// Show the frame at this index.
    Go(usize),
    /// Start or stop playing by itself.
    Play(bool),
    NextGame,
    Leave,
}

type Node = dom::Node<Action>;

struct Watch {
    programme: Programme,
    story: Story,
    index: usize,
    is_playing: bool,
    /// Whether what the game's end does has been done: a training game learnt, or a lesson ticked.
    is_concluded: bool,
}

thread_local! {
    static WATCH: RefCell<Option<Watch>> = const { RefCell::new(None) };
}

pub fn start() {
    pane::listen(board::PANEL, TREE);
    dom::on(&dom::element(board::PANEL), "click", |event| {
        dom::pressed(&event).into_iter().for_each(act);
    });
}

/// Shows the game at `index` of the four.
pub fn four_games(index: usize) {
    begin(Programme::FourGames(index), four_games::stories().swap_remove(index));
}

/// Shows a training game. The real memory learns from it only if it is watched to its end.
pub fn training(before: Memory, sparring: Sparring) {
    let (mut after, seed) = (before.clone(), js_sys::Math::random().to_bits());
    let game = after.train(sparring, &mut Rng::new(seed)).game;
    let story = Story::of_game(before, after, game, words::TRAINING, "The trainer");
    begin(Programme::Training(sparring), story);
}

pub fn begin(programme: Programme, story: Story) {
    let game = Game::Pancet;
    let setup = Setup { starter: story.game.starter(), ..Setup::new(game, game.default_options()) };
    let query = match programme {
        Programme::FourGames(_) => progress::query(game, four_games::ID),
        Programme::Training(_) | Programme::LastLoss => format!("game={}", game.id),
    };
    board::pose(POSER, setup, story.moves()[..story.frames[0].place].to_vec(), query);
    let watch = Watch { programme, story, index: 0, is_playing: false, is_concluded: false };
    watch.show();
    WATCH.set(Some(watch));
    dom::focus_quietly(NEXT);
}

fn cue(cue: Cue) {
    if cue == Cue::Left {
        WATCH.set(None);
    }
}

fn act(action: Action) {
    let Some(mut watch) = WATCH.take() else { return };
    match (action, watch.programme) {
        (Action::NextGame, Programme::FourGames(index)) => return four_games(index + 1),
        (Action::NextGame, Programme::Training(sparring)) => {
            return training(watch.story.after, sparring);
        }
        (Action::NextGame | Action::Leave, _) => {
            board::guide(Guide::Leave);
            return dom::focus_quietly("board");
        }
        (Action::Go(index), _) => watch.go(index),
        (Action::Play(is_playing), _) => watch.is_playing = is_playing,
    }
    watch.show();
    WATCH.set(Some(watch));
}

impl Watch {
    fn last(&self) -> usize {
        self.story.frames.len() - 1
    }

    fn go(&mut self, index: usize) {
        let (from, frame) = (self.story.frames[self.index].place, &self.story.frames[index]);
        let moves = self.story.moves();
        match moves.get(from..frame.place) {
            Some(moves) => moves.iter().for_each(|pit| board::guide(Guide::Play(pit.clone()))),
            None => board::guide(Guide::TakeBack(frame.place)),
        }
        if frame.is_learnt && !std::mem::replace(&mut self.is_concluded, true) {
            match self.programme {
                Programme::Training(_) => {
                    board::guide(Guide::Train(self.story.game.starter(), moves))
                }
                Programme::FourGames(3) => progress::tick(four_games::ID),
                Programme::FourGames(_) | Programme::LastLoss => {}
            }
        }
        self.is_playing &= (self.index..self.last()).contains(&index);
        self.index = index;
    }

    fn show(&self) {
        let frame = &self.story.frames[self.index];
        let (title, status) = match self.programme {
            Programme::FourGames(index) => (four_games::TITLE, format!("Game {} of 4", index + 1)),
            Programme::Training(_) => ("Step by step", "A training game".into()),
            Programme::LastLoss => ("The walk back", "Its last loss".into()),
        };
        board::guide(Guide::Prompt(Prompt { status, ..Prompt::default() }));
        let (memory, game) = self.story.state(frame);
        let counters =
            format!("Stored moves {} · Pruned {}", memory.stored_moves(&game), memory.pruned());
        let nodes = vec![
            Node::new("div", "heading").children(vec![
                Node::new("h2", "").text(title),
                Node::new("p", "small").text(&counters),
            ]),
            self.controls(),
            Node::new("p", "told").with("aria-live", "polite").text(&frame.words),
            pane::place(TREE),
            Node::new("div", "row ways-out")
                .children(vec![Node::button("", Action::Leave).text("Back to my game")]),
        ];
        dom::fill(board::PANEL, nodes);
        pane::show(TREE, memory.tree(&game), frame.focus);
        if self.is_playing {
            let next = self.index + 1;
            board::after(PAUSE + PAUSE_A_LETTER * frame.words.len() as u32, move || {
                act(Action::Go(next))
            });
        } else {
            board::stop_waiting();
        }
    }

    /// The buttons are never disabled outright, which would drop the focus.
    fn controls(&self) -> Node {
        let (index, last) = (self.index, self.last());
        let button = |action, label, is_on: bool| match is_on {
            true => Node::button("", action).text(label),
            false => Node::new("button", "").with("aria-disabled", "true").text(label),
        };
        let (next, label) = match self.programme {
            _ if index < last => (Action::Go(index + 1), "Next"),
            Programme::FourGames(3) | Programme::LastLoss => (Action::Leave, "Play Pancet"),
            Programme::FourGames(_) | Programme::Training(_) => (Action::NextGame, "Next game"),
        };
        Node::new("div", "row").children(vec![
            button(Action::Go(index.saturating_sub(1)), "Back", index > 0),
            button(
                Action::Play(!self.is_playing),
                if self.is_playing { "Pause" } else { "Play" },
                index < last,
            ),
            button(Action::Go(last), "To the end", index < last),
            Node::button("primary", next).with("id", NEXT).text(label),
        ])
    }
}

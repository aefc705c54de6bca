//! A walkthrough played on the real board, a slide at a time, with the tree beside it.

use std::rc::Rc;

use parlour_engine::{
    game::{Game, Setup, Sparring},
    pancet::MoveHistory,
    record::Record,
};

use super::{
    drawing::{LaidOutTree, TreeDrawing},
    event::Event as TrainingEvent,
    four_games,
    mind::memory,
    pane::pane,
    walkthrough::Walkthrough,
};
use crate::{
    activity::{Activity, Mode, Screen, SidePanel, Wait},
    effect::Effect,
    event::Event,
    exercise::Exercise,
    lessons,
    session::Session,
    view::Node,
    words::{
        frame,
        training::{self as words, label},
    },
};

const GAME: Game = Game::Pancet;
const TREE: &str = "watched-tree";
const NEXT: &str = "watch-next";

/// How long a slide stays when they play by themselves, and how much longer for each letter said.
const PAUSE: u32 = 500;
const PAUSE_A_LETTER: u32 = 25;

/// What is being watched.
#[derive(Clone, Copy)]
enum Watched {
    /// The game at this index, of Mark Bondurant's four.
    FourGames(usize),
    /// A training game of the person's own Pancet.
    Training(Sparring),
    /// The way back from its last loss.
    LastLoss,
}

pub struct Demonstration {
    watched: Watched,
    walkthrough: Walkthrough,
    /// The slide that is shown, its board and its tree.
    index: usize,
    board: Exercise,
    tree: Rc<LaidOutTree>,
    is_playing: bool,
    /// Whether what the game's end does has been done: a training game learnt, or a lesson ticked.
    is_concluded: bool,
}

fn pose(walkthrough: &Walkthrough, index: usize, session: &mut Session) -> Exercise {
    let game = walkthrough.game.up_to(walkthrough.slides[index].ply);
    let setup = Setup { starter: game.starter(), ..Setup::new(GAME, GAME.default_options()) };
    Exercise::pose(setup, &game.notations(), session)
}

fn lay_out(walkthrough: &Walkthrough, index: usize) -> Rc<LaidOutTree> {
    let (memory, game) = walkthrough.state(&walkthrough.slides[index]);
    Rc::new(LaidOutTree::new(memory.tree(&game)))
}

impl Demonstration {
    /// The game at `index` of the four.
    pub fn four_games(index: usize, session: &mut Session) -> Self {
        Self::new(Watched::FourGames(index), four_games::walkthroughs().swap_remove(index), session)
    }

    /// A training game. The real memory learns from it only if it is watched to its end.
    pub fn training(sparring: Sparring, session: &mut Session) -> Option<Self> {
        let before = memory(session)?.clone();
        let mut after = before.clone();
        let game = after.train(sparring, &mut session.rng).game;
        let walkthrough = Walkthrough::of_game(
            before,
            after,
            game,
            words::NEW_TRAINING_GAME,
            words::trainer_sows,
        );
        Some(Self::new(Watched::Training(sparring), walkthrough, session))
    }

    /// The way back from `game`, which the person's Pancet has lost.
    pub fn walk_back(game: &MoveHistory, session: &mut Session) -> Option<Self> {
        let walkthrough = Walkthrough::of_ending(memory(session)?.clone(), game.clone());
        Some(Self::new(Watched::LastLoss, walkthrough, session))
    }

    fn new(watched: Watched, walkthrough: Walkthrough, session: &mut Session) -> Self {
        let (board, tree) = (pose(&walkthrough, 0, session), lay_out(&walkthrough, 0));
        session.emit(Effect::Focus(NEXT.into()));
        Self { watched, walkthrough, index: 0, board, tree, is_playing: false, is_concluded: false }
    }

    /// Moves on are played, and so are seen. Moves back are taken off at once.
    fn show(&mut self, index: usize, session: &mut Session) {
        let Some(slide) = self.walkthrough.slides.get(index) else { return };
        let moves = self.walkthrough.game.notations();
        if let Some(further) = moves.get(self.board.record().tree.ply()..slide.ply) {
            for notation in further {
                self.board.play(notation, session).expect("a walkthrough has legal moves");
            }
        } else {
            self.board = pose(&self.walkthrough, index, session);
        }
        if slide.is_learnt && !std::mem::replace(&mut self.is_concluded, true) {
            self.conclude(session);
        }
        self.is_playing &= (self.index..self.walkthrough.last()).contains(&index);
        (self.index, self.tree) = (index, lay_out(&self.walkthrough, index));
    }

    fn conclude(&self, session: &mut Session) {
        let (game, now) = (&self.walkthrough.game, session.now.millis);
        match self.watched {
            Watched::Training(_) => {
                let id = session.rng.bits();
                session.profile.teach(GAME, now, |learner| {
                    learner.learn_from_training(game.starter(), &game.notations(), id);
                });
                session.persist();
            }
            Watched::FourGames(_) if !self.has_next_game() => {
                session.profile.finish_lesson(lessons::FOUR_GAMES, now);
            }
            Watched::FourGames(_) | Watched::LastLoss => {}
        }
    }

    const fn has_next_game(&self) -> bool {
        match self.watched {
            Watched::FourGames(index) => index + 1 < four_games::COUNT,
            Watched::Training(_) => true,
            Watched::LastLoss => false,
        }
    }

    fn next_game(&self, session: &mut Session) -> Option<Self> {
        match self.watched {
            Watched::FourGames(index) if self.has_next_game() => {
                Some(Self::four_games(index + 1, session))
            }
            Watched::Training(sparring) => Self::training(sparring, session),
            Watched::FourGames(_) | Watched::LastLoss => None,
        }
    }

    /// The buttons are never disabled outright, which would drop the focus.
    fn controls(&self) -> Vec<Node> {
        let (index, last) = (self.index, self.walkthrough.last());
        let button = |label, event, is_on: bool| match is_on {
            true => Node::button(label, Event::Training(event)),
            false => Node::new("button", "").with("aria-disabled", true).text(label),
        };
        let (label, next) = match (index < last, self.has_next_game()) {
            (true, _) => (label::NEXT, TrainingEvent::Show(index + 1)),
            (false, true) => (label::NEXT_GAME, TrainingEvent::NextGame),
            (false, false) => (label::PLAY_PANCET, TrainingEvent::Leave),
        };
        let autoplay = if self.is_playing { label::PAUSE } else { label::PLAY };
        vec![
            button(label::BACK, TrainingEvent::Show(index.saturating_sub(1)), index > 0),
            button(autoplay, TrainingEvent::Autoplay(!self.is_playing), index < last),
            button(label::TO_THE_END, TrainingEvent::Show(last), index < last),
            button(label, next, true).class("primary").id(NEXT),
        ]
    }
}

impl Activity for Demonstration {
    fn mode(&self) -> Mode {
        Mode::Exercise
    }

    fn record<'a>(&'a self, _: &'a Session) -> &'a Record {
        self.board.record()
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        match event {
            Event::Training(TrainingEvent::Show(index)) => self.show(*index, session),
            Event::Training(TrainingEvent::Autoplay(is_on)) => self.is_playing = *is_on,
            Event::Training(TrainingEvent::NextGame) => {
                if let Some(next) = self.next_game(session) {
                    *self = next;
                    session.emit(Effect::RevealBoard);
                }
            }
            Event::Training(TrainingEvent::Leave) => {
                session.return_to_game();
                session.emit(Effect::Focus("board".into()));
            }
            _ => {}
        }
    }

    fn wait(&self, _: &Session) -> Option<Wait> {
        let letters = self.walkthrough.slides[self.index].words.len() as u32;
        let millis = PAUSE + PAUSE_A_LETTER * letters;
        (self.is_playing && self.index < self.walkthrough.last())
            .then_some(Wait { millis, occasion: self.index })
    }

    fn wake(&mut self, session: &mut Session) {
        self.show(self.index + 1, session);
    }

    fn screen(&self, _: &Session) -> Screen {
        let slide = &self.walkthrough.slides[self.index];
        let mut link = format!("game={}", GAME.id);
        let (title, status) = match self.watched {
            Watched::FourGames(index) => {
                link += &format!("&mode=lesson&lesson={}", lessons::FOUR_GAMES);
                (label::WATCH_IT_LEARN, words::game_of(index + 1, four_games::COUNT))
            }
            Watched::Training(_) => (label::STEP_BY_STEP, label::TRAINING_GAME.into()),
            Watched::LastLoss => (label::THE_WALK_BACK, label::LAST_LOSS.into()),
        };
        let (memory, game) = self.walkthrough.state(slide);
        let counters = words::counters(memory.stored_moves(&game), memory.pruned());
        let leave =
            Node::button(frame::label::BACK_TO_MY_GAME, Event::Training(TrainingEvent::Leave));
        let nodes = vec![
            Node::new("div", "heading").children([
                Node::new("h2", "").text(title),
                Node::new("p", "small").text(counters),
            ]),
            Node::new("p", "told").with("aria-live", "polite").text(&slide.words),
            pane(TREE),
        ];
        Screen {
            panel: Some(SidePanel { kind: "learner", label: label::HOW_IT_LEARNS, nodes }),
            tree: Some(TreeDrawing { pane: TREE, tree: self.tree.clone(), focus: slide.focus }),
            link,
            actions: self.controls(),
            way_out: Some(leave),
            ..self.board.screen(status)
        }
    }
}

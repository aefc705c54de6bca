//! The small search beside the board. A move on the board chooses another position to search.

use parlour_engine::{
    game::{Game, Notation, Refusal, Seat, Setup},
    pounce::Board,
    record::Record,
    tree::GameTree,
};

use super::{drawing, event::Event as Press, search::SmallSearch};
use crate::{
    activity::{Activity, Mode, Screen, SidePanel},
    effect::Effect,
    event::{Control, Event},
    exercise::Exercise,
    lessons::Piece,
    link::Fault,
    notice::{Notice, Refused},
    session::Session,
    view::Node,
    words::machines::{self as words, label},
};

/// A position whose search has cut-offs at both depths.
const USUAL: [&str; 6] = ["c3", "b1", "d4", "b3", "d2", "c4"];
const NEXT: &str = "search-next";

struct SearchTree {
    board: Exercise,
    depth: usize,
    /// `None` until both pieces stand, and once the game is over.
    search: Option<SmallSearch>,
    /// The step shown.
    index: usize,
}

/// Begins after `moves`, or as many of them as are legal.
pub fn start(moves: Option<&[Notation]>, session: &mut Session) -> Box<dyn Activity> {
    let setup = Setup::new(Game::Pounce, Game::Pounce.default_options());
    let (tree, fault) = GameTree::replay(setup, moves.unwrap_or(&USUAL.map(String::from)));
    session.output.notices.extend(fault.map(|bad| Notice::Link(Fault::Move(bad))));
    session.emit(Effect::Focus(NEXT.into()));
    Box::new(SearchTree::new(Exercise::pose(setup, &tree.played(), session), 2))
}

impl SearchTree {
    fn new(board: Exercise, depth: usize) -> Self {
        let mut tree = Self { board, depth, search: None, index: 0 };
        tree.search_again();
        tree
    }

    fn search_again(&mut self) {
        let board: Board = *self.board.position().typed();
        let is_open = !board.is_placing() && board.outcome().is_none();
        (self.search, self.index) = (is_open.then(|| SmallSearch::of(board, self.depth)), 0);
    }

    fn actions(&self) -> Vec<Node> {
        let (index, last) = (self.index, self.search.as_ref().map_or(0, |it| it.steps.len() - 1));
        // A button that is disabled outright would drop the focus.
        let button = |label, to: usize| {
            Node::button(label, Event::SearchTree(Press::Show(to)))
                .with("aria-disabled", to == index)
        };
        vec![
            button(label::BACK, index.saturating_sub(1)),
            button(label::TO_THE_END, last),
            button(label::NEXT, last.min(index + 1)).class("primary").id(NEXT),
        ]
    }

    fn panel(&self) -> Vec<Node> {
        let setup = self.board.record().setup();
        let told = self
            .search
            .as_ref()
            .map_or(words::NO_SEARCH.into(), |it| words::step(it, self.index, setup));
        let depths = Node::new("select", "")
            .id("look-ahead")
            .with("aria-label", label::LOOK_AHEAD)
            .children([2, 3].map(|depth| Node::option(depth, words::look_ahead(depth))))
            .value(self.depth)
            .on_input(|depth| Event::SearchTree(Press::LookAhead(depth.parse().unwrap_or(2))));
        let take_back = Node::button(label::TAKE_BACK, Event::Control(Control::Undo));
        vec![
            Node::new("div", "")
                .children(self.search.iter().map(|it| drawing::tree(it, self.index, setup))),
            Node::new("p", "told").with("aria-live", "polite").text(told),
            Node::new("p", "small more").text(words::CHOOSE_A_POSITION),
            Node::new("div", "row")
                .children([depths, take_back.disabled(self.board.record().tree.ply() == 0)]),
        ]
    }
}

impl Activity for SearchTree {
    fn mode(&self) -> Mode {
        Mode::Exercise
    }

    fn record<'a>(&'a self, _: &'a Session) -> &'a Record {
        self.board.record()
    }

    fn chooser(&self, _: &Session) -> Result<Seat, Refused> {
        self.board.record().turn().ok_or(Refused::Over)
    }

    fn play(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        self.board.play(text, session).map(|_| self.search_again())
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        match event {
            Event::SearchTree(Press::Show(index)) => {
                self.index = self.search.as_ref().map_or(0, |it| (*index).min(it.steps.len() - 1));
            }
            Event::SearchTree(Press::LookAhead(depth)) => {
                self.depth = *depth;
                self.search_again();
            }
            Event::Control(Control::Undo) => {
                let (setup, mut moves) =
                    (*self.board.record().setup(), self.board.record().tree.played());
                moves.pop();
                *self = Self::new(Exercise::pose(setup, &moves, session), self.depth);
            }
            _ => {}
        }
    }

    fn screen(&self, _: &Session) -> Screen {
        let (title, _) = words::piece(Piece::SearchTree);
        let mut screen = self.board.screen(title);
        if let Some(search) = &self.search {
            let path = search.path(search.steps[self.index].node()).into_iter();
            screen.overlay.line =
                path.filter_map(|node| Some(search.nodes[node].square?.to_string())).collect();
        }
        let moves = self.board.record().tree.played().join(",");
        Screen {
            actions: self.actions(),
            panel: Some(SidePanel { kind: "search", label: title, nodes: self.panel() }),
            link: format!(
                "game=pounce&mode=lesson&lesson={}&moves={moves}",
                Piece::SearchTree.id()
            ),
            ..screen
        }
    }
}

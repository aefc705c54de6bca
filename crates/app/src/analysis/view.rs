//! What the analysis board adds to the page: its tip and offers, and its controls in Study.

use parlour_engine::game::{Player, Seat, options};

use super::{
    edits::{self, Analysis, Undoable},
    event::Event as Request,
    leaving::can_go_back,
    marking,
};
use crate::{
    activity::Screen,
    event::{Control, Destination, Event},
    games,
    play::{learner, own_game_screen},
    review,
    round::{Origin, Round},
    session::Session,
    study::{self, panel::BoardControls},
    view::{Node, seat_class, token},
    words::{
        self,
        play::{Tip, label},
        study::label as study_label,
    },
};

fn button(label: &str, request: Request) -> Node {
    Node::button(label, Event::Analysis(request))
}

pub fn screen(analysis: &Analysis, session: &Session) -> Screen {
    let (round, tree) = (&session.round, &session.round.record.tree);
    let is_thinking = analysis.is_asked || analysis.is_proving;
    let mut screen = own_game_screen(is_thinking, is_thinking && session.cannot_search(), session);
    screen.tools.undo = Some(tree.ply() > tree.first_ply());
    screen.tools.redo = Some(!tree.is_at_end());
    screen.overlay.drawn.clone_from(&tree.node(tree.cursor()).marks);
    screen.overlay.marks.extend(analysis.arrow_start.clone());
    screen.overlay.takes_places = analysis.tool.is_some();
    let how = analysis.tool.map(|tool| words::marks::how(tool, analysis.arrow_start.as_deref()));
    let proving = analysis.is_proving.then(|| words::study::PROVING.into());
    let particular = proving
        .or(how)
        .or_else(|| study::view::hint(session))
        .or_else(|| study::view::retry(session));
    screen.tip = particular.unwrap_or_else(|| match study::help::would_count(round) {
        true => Tip::StudyIsHelp.words(),
        false if tree.size() == tree.first_ply() || session.framing.board_only => {
            Tip::EitherSide.words()
        }
        false => String::new(),
    });
    if screen.tools.hint == Some(true) && analysis.tool.is_none() {
        screen.offers.extend(study::view::move_buttons(&round.record));
    }
    screen.offers.extend(review::view::offers(session));
    if is_thinking && !session.game().solved {
        screen.offers.push(Node::button(label::MOVE_NOW, Event::Control(Control::MoveNow)));
    }
    if !session.framing.board_only {
        let (players, edits) = (players(round), edit_controls(analysis, round));
        let controls = BoardControls {
            players,
            edits,
            marks: marking::controls(analysis, session),
            play_from_here: play_from_here(round),
            making: vec![
                Node::button(study_label::SET_UP, Event::Open(Destination::Editor(None))),
                button(study_label::MAKE_PUZZLE, Request::MakePuzzle)
                    .disabled(!round.can_go_on() || is_thinking),
            ],
        };
        screen.study =
            Some(study::panel::nodes(controls, &learner::bases(session), is_thinking, session));
        screen.way_out = Some(way_out(session));
    }
    screen
}

fn way_out(session: &Session) -> Node {
    if can_go_back(&session.round) {
        return button(label::BACK_TO_GAME, Request::BackToGame);
    }
    let new_game =
        if session.round.is_borrowed { games::Event::MyGame } else { games::Event::NewGame };
    games::view::my_game(session)
        .unwrap_or_else(|| Node::button(label::PLAY_A_GAME, Event::Games(new_game)))
}

/// Whose game a record is.
fn players(round: &Round) -> Vec<Node> {
    let record = &round.record;
    if round.origin != Origin::File && (!round.is_borrowed || record.headers.is_empty()) {
        return Vec::new();
    }
    let [first, second] = Player::BOTH.map(|player| {
        let seat = record.setup().seat(player);
        Node::new("span", "").children([
            Node::new("span", &token(record.setup(), seat)),
            Node::new("bdi", "").text(words::play::name(record.name(seat))),
        ])
    });
    let facts: Vec<_> =
        ["Date", "Result"].iter().filter_map(|it| record.short_header(it)).collect();
    vec![first, second, Node::new("bdi", "small").text(facts.join(" · "))]
}

fn edit_controls(analysis: &Analysis, round: &Round) -> Vec<Node> {
    let record = &round.record;
    let comment = &record.tree.node(record.tree.cursor()).comment;
    let mut controls = vec![
        Node::new("textarea", "")
            .id("comment")
            .with("aria-label", study_label::COMMENT)
            .with("placeholder", study_label::ADD_A_COMMENT)
            .with("rows", 1)
            .value(if analysis.typed.trim() == comment { &analysis.typed } else { comment })
            .on_input(|text| Event::Analysis(Request::Comment(text))),
        button(study_label::PROMOTE, Request::Promote)
            .with("title", study_label::PROMOTE_TITLE)
            .disabled(edits::promotable(round).is_none()),
        button(study_label::DELETE, Request::Delete)
            .with("title", study_label::DELETE_TITLE)
            .disabled(!edits::can_delete(round)),
    ];
    controls.extend(analysis.undo.as_ref().map(|(kind, _)| match kind {
        Undoable::Deletion => button(study_label::UNDO_DELETE, Request::Restore),
        Undoable::Promotion => button(study_label::UNDO_PROMOTE, Request::Restore),
    }));
    controls
}

fn play_from_here(round: &Round) -> Vec<Node> {
    let [green, red] = Seat::BOTH.map(|seat| {
        let (name, shown) = words::study::play_as(round.record.colour(seat));
        Node::new("button", seat_class(seat))
            .on_press(Event::Analysis(Request::PlayFromHere(seat)))
            .with("aria-label", name)
            .disabled(!round.can_go_on())
            .children([
                Node::new("span", &token(round.record.setup(), seat)),
                Node::new("span", "").text(shown),
            ])
    });
    let levels = round.pending.iter().filter(|(spec, _)| spec.id == options::LEVEL);
    let opponent = levels.map(|(spec, chosen)| {
        let choices = games::view::listed(spec, chosen).into_iter();
        Node::new("select", "")
            .id("opponent")
            .with("aria-label", study_label::OPPONENT)
            .children(
                choices.map(|choice| Node::option(choice.id, words::study::against(choice.label))),
            )
            .value(chosen.id)
            .on_input(|id| Event::Games(games::Event::Choose(options::LEVEL, id)))
    });
    let heading = Node::new("span", "").text(study_label::PLAY_FROM_HERE);
    [heading].into_iter().chain(opponent).chain([green, red]).collect()
}

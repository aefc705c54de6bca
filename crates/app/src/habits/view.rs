//! What is shown of the person's usual mistakes.

use parlour_engine::game::Game;

use super::{
    event::Event as Request,
    findings::{self, LostGame},
};
use crate::{
    activity::{Screen, SidePanel, Status},
    event::{Destination, Event},
    games, puzzles, study,
    view::Node,
    words::{
        self,
        review::{habits, label},
    },
};

/// One player's lost games, as far as they have been gone through.
#[derive(Default)]
pub struct Survey {
    pub name: String,
    /// `None` until the library has answered.
    pub games: Option<Vec<LostGame>>,
    /// The index of the game on the board.
    pub shown: Option<usize>,
    pub has_failed: bool,
}

impl Survey {
    pub fn shown(&self) -> Option<&LostGame> {
        self.games.as_ref()?.get(self.shown?)
    }
}

pub fn screen(survey: &Survey, game: Game) -> Screen {
    let games = survey.games.as_deref().unwrap_or_default();
    let done = games.iter().filter(|game| game.review.is_finished()).count();
    let commonest = findings::kinds(games).first().copied().filter(|_| done == games.len());
    let verdict = match commonest {
        _ if survey.has_failed => habits::FAILED.into(),
        _ if survey.games.is_none() => habits::FINDING.into(),
        _ if games.is_empty() => habits::none_lost(game),
        _ if done < games.len() => habits::progress(done, games.len()),
        Some((kind, count)) => habits::commonest(kind, count, games.len()),
        None => habits::NO_REASONS.into(),
    };
    let shown = survey.shown().and_then(|game| Some((&game.record, game.review.losing_move()?)));
    let reason = shown.map(|(record, mistake)| words::review::explained(record, mistake));
    let name = Node::new("input", "")
        .id("habits-player")
        .with("autocomplete", "off")
        .value(&survey.name)
        .on_input(|name| Event::Habits(Request::Name(name)));
    let rows = games.iter().enumerate().filter_map(|(index, game)| row(game, index, survey));
    let nodes = vec![
        Node::new("p", "challenge").id("habit").with("aria-live", "polite").text(verdict),
        Node::new("p", "feedback").text(reason.unwrap_or_default()),
        Node::new("ul", "").id("lost-games").with("aria-label", label::LOST_GAMES).children(rows),
        Node::new("label", "row more").children([Node::new("span", "").text(label::PLAYER), name]),
    ];
    let practise = commonest.filter(|_| game.has_puzzles).map(|(kind, _)| {
        let puzzles = Destination::Puzzle(puzzles::Choice::Theme(findings::theme(kind)));
        Node::button(label::PRACTISE, Event::Open(puzzles)).class("primary")
    });
    Screen {
        status: Status { text: habits::STATUS.into(), ..Status::default() },
        overlay: shown.map(|(_, mistake)| study::view::mistake(mistake)).unwrap_or_default(),
        panel: Some(SidePanel { kind: "habits", label: habits::STATUS, nodes }),
        actions: Vec::from_iter(practise),
        way_out: Some(games::view::way_out()),
        link: format!("game={}", game.id),
        ..Screen::default()
    }
}

fn row(game: &LostGame, index: usize, survey: &Survey) -> Option<Node> {
    let mistake = game.review.losing_move()?;
    let button = Node::new("button", "").on_press(Event::Habits(Request::Show(index)));
    Some(
        Node::new("li", "").children([button
            .with("aria-current", survey.shown == Some(index))
            .children([
                Node::new("b", "").text(words::review::numbered(&game.record, mistake)),
                Node::new("span", "")
                    .text(format!(" {} ", words::review::summary(&game.record, mistake))),
                Node::new("bdi", "small").text(&game.title),
            ])]),
    )
}

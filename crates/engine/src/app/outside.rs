//! What others are told of the state: a host page, and the late modules.

use serde::Serialize;

use super::App;
use crate::{
    bridge::{LevelScore, Mode, Situation, Snapshot},
    game::{Game, Seat},
    message::Note,
    play::{Activity, FlatTree, Round},
};

/// The `parlour:state` message. To a host, "you" is the person, or of two, Green.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HostState {
    r#type: &'static str,
    game: &'static str,
    moves: Vec<String>,
    turn: Option<&'static str>,
    result: Option<&'static str>,
}

fn snapshot(round: &Round) -> Snapshot {
    let mut tree = round.tree.clone();
    round.game_line().pop().into_iter().for_each(|end| tree.end_main_line_at(end));
    Snapshot {
        id: format!("{:x}", round.id),
        setup: *round.setup(),
        tree: FlatTree::of(&tree),
        levels: round.seats.level_ids(),
        resigned: round.progress.resigned,
        helped: round.progress.helped,
        headers: round.headers.clone(),
        altered: round.progress.altered,
    }
}

impl App {
    /// What a host page is told.
    pub fn host_state(&self) -> HostState {
        let round = self.round();
        let you = round.seats.person_against_computer().map_or(Seat::Green, |(person, _)| person);
        HostState {
            r#type: "parlour:state",
            game: self.game().id,
            moves: round.tree.played(),
            turn: round.turn().map(|seat| if seat == you { "you" } else { "computer" }),
            result: round.finish().map(|finish| match finish.winner {
                Some(winner) if winner == you => "won",
                Some(_) => "lost",
                None => "draw",
            }),
        }
    }

    pub(super) const fn mode(&self) -> Mode {
        match self.activity {
            Activity::Playing(_) => Mode::Play,
            Activity::Analysing(_) => Mode::Analysis,
            Activity::Exercise(_) => Mode::Exercise,
        }
    }

    /// What the late modules are told.
    pub fn situation(&self) -> Situation {
        let (game, results) = (self.game(), self.profile.results());
        let pool = self.round().setup().pool();
        let score = game.levels().iter().chain(game.rungs()).map(|&level| {
            let [alone, helped] = [false, true].map(|helped| results.tally(&pool, level, helped));
            LevelScore {
                level: level.id.into(),
                won: alone.won.saturating_add(helped.won),
                lost: alone.lost.saturating_add(helped.lost),
                drawn: alone.drawn.saturating_add(helped.drawn),
            }
        });
        let elsewhere = || {
            let learner = Game::ALL.iter().find_map(|&game| self.profile.learner(game))?;
            Some(learner.learning(Seat::Green, &[]))
        };
        let refusal = self.outbox.note.as_ref().filter(|note| matches!(note, Note::Refused(..)));
        let mut situation = Situation {
            game: snapshot(self.round()),
            previous: self.previous().map(snapshot),
            mode: self.mode(),
            thinking: self.is_computers_move(),
            value: self.study.value(),
            refusal: refusal.map(Note::to_string),
            score: score.filter(|score| [score.won, score.lost, score.drawn] != [0; 3]).collect(),
            rated: results.latest_alone_as_text(&pool),
            learning: self
                .learner_view()
                .map(|view| view.learning)
                .or_else(elsewhere)
                .unwrap_or_default(),
            remarks: self.settings().remarks,
            kept: Default::default(),
        };
        for (name, value) in self.profile.preferences().iter() {
            situation.kept.insert(name.into(), value.into());
        }
        situation
    }
}

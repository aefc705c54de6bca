//! Makes the view model from the state.

mod board;
mod learner;
mod moves;
mod strip;
mod study;
mod variation;

use super::App;
use crate::{
    game::{Level, Seat, options},
    link::Link,
    message::{Note, Notice},
    play::Playing,
    view::{Field, Tools, View},
    words,
};

impl App {
    /// All that the page shows.
    pub fn view(&self) -> View<'_> {
        let (game, notices) = (self.game(), &self.outbox.notices);
        let is_new = self.profile.preferences().get(&self.tried()).is_none();
        let is_plain = self.round().options().variant().is_none();
        let (tip, offers) = self.strip();
        View {
            game,
            settings: self.settings(),
            has_timed_level: game.levels().iter().any(|level| level.timed),
            mode: self.mode(),
            board_only: self.framing.board_only,
            has_chat: self.framing.has_chat,
            notices: notices.iter().map(Notice::to_string).collect(),
            can_retry: notices.iter().any(|notice| matches!(notice, Notice::Failed(_))),
            fields: self.fields(),
            score: self.score_line().unwrap_or_default(),
            status: self.status(),
            scene: self.scene(),
            aim: (is_new && is_plain && self.activity.playing().is_some()).then_some(game.aim),
            note: self.outbox.note.as_ref().map(Note::to_string),
            tip,
            offers,
            tools: Tools {
                undo: self.activity.undo_place().is_some(),
                redo: self.activity.redo_place().is_some(),
                hint: self.is_open_to_help(),
                resign: self.activity.playing().and_then(Playing::resigner).is_some(),
            },
            study: self.study.is_open().then(|| self.study_view()),
            learner: self.learner_view(),
            link: self.link(),
            is_stored: self.storage.works(),
        }
    }

    /// A link waits on the analysis board wherever the computer would otherwise move at once.
    fn link(&self) -> String {
        let round = self.round();
        if let Some(exercise) = self.activity.exercise() {
            return exercise.query().into();
        }
        let computer_is_next = round.turn() == Some(Seat::Red) && !round.options().two_players();
        Link::write(&round.tree, round.is_analysed || computer_is_next)
    }

    fn fields(&self) -> Vec<Field> {
        let round = self.activity.kept();
        let two_players = round.pending.two_players();
        let fields = round.pending.iter().map(|(spec, chosen)| {
            let mut choices = spec.choices();
            // Adaptive heads its list. A rung is listed only once it has been chosen, on the ladder.
            let adaptive =
                choices.pop_if(|last| spec.id == options::LEVEL && last.id == Level::ADAPTIVE.id);
            choices.retain(|choice| choice.listed || *choice == chosen);
            choices.splice(..0, adaptive);
            if two_players && spec.id == options::FIRST.id {
                words::score::name_by_colour(&mut choices);
            }
            let is_idle = two_players && [options::LEVEL, options::RESIGN.id].contains(&spec.id)
                || round.pending.fixed(spec.id).is_some();
            let waits = round.options().get(spec.id) != Some(chosen.id);
            Field { id: spec.id, label: spec.label, choices, value: chosen.id, waits, is_idle }
        });
        fields.collect()
    }

    fn score_line(&self) -> Option<String> {
        let (_, level) = self.activity.playing()?.round().seats.person_against_computer()?;
        let pool = self.round().setup().pool();
        let tally = |helped| self.profile.results().tally(&pool, level, helped);
        Some(words::score::against(level, self.picked().is_some(), tally(false), tally(true)))
    }
}

//! The answers of Pancet's panel to the app: its events, and its memory as a file.

use parlour_engine::{
    format::{LARGEST_MEMORY, Mergeable},
    pancet::Memory,
};

use super::{
    drawing::TreeDrawing,
    event::Event as TrainingEvent,
    mind::{MemoryChange, Mind, memory},
    view,
};
use crate::{
    activity::{Activity, Wait},
    effect::Effect,
    event::{Dialog, Event},
    library::{self, TextFor},
    notice::Refused,
    panel::Panel,
    session::Session,
    view::Node,
    words::training as words,
};

/// How long each slide of the walk back stays, in milliseconds. The next game is not far off.
const WALK_PAUSE: u32 = 1400;

impl Panel for Mind {
    fn handle(&mut self, event: &Event, _: &dyn Activity, session: &mut Session) {
        match event {
            _ if memory(session).is_none() => {}
            Event::Training(request) => self.take(request, session),
            Event::Library(library::Event::TextRead(TextFor::Memory, _, read)) => {
                match read.as_ref().map(|text| (text, Memory::read(text))) {
                    Ok((text, Ok(_))) => self.ask(MemoryChange::Import(text.clone()), session),
                    Ok((text, Err(_))) if !text.trim_start().starts_with('{') => {
                        session.note(words::NOT_A_MEMORY)
                    }
                    Ok((_, Err(cause))) => session.note(words::not_imported(&cause)),
                    Err(sentence) => session.note(sentence),
                }
            }
            _ => {}
        }
    }

    fn follow(&mut self, activity: &dyn Activity, session: &mut Session) {
        self.training.take_if(|_| activity.chooser(session) != Err(Refused::Training));
        self.question.take_if(|_| session.dialog != Some(Dialog::MemoryQuestion));
        self.catch_up(session);
        if self.traced.is_none() {
            session
                .dialog
                .take_if(|it| matches!(it, Dialog::EnlargedTree | Dialog::MemoryQuestion));
        }
    }

    fn wait(&self) -> Option<Wait> {
        let (index, loss) = self.loss.as_ref()?;
        (*index < loss.last()).then_some(Wait { millis: WALK_PAUSE, occasion: *index })
    }

    fn wake(&mut self, _: &mut Session) {
        if let Some((index, loss)) = &mut self.loss {
            *index = loss.last().min(*index + 1);
        }
    }

    fn view(&self, _: &dyn Activity, session: &Session) -> Vec<Node> {
        view::slots(self, session)
    }

    fn trees(&self, session: &Session) -> Vec<TreeDrawing> {
        let large = (session.dialog == Some(Dialog::EnlargedTree)).then_some(view::LARGE_TREE);
        let is_grown = self
            .traced
            .as_ref()
            .zip(memory(session))
            .is_some_and(|(it, memory)| view::has_tree(it, memory));
        [is_grown.then_some(view::TREE), large]
            .into_iter()
            .filter_map(|pane| self.drawing(pane?))
            .collect()
    }
}

impl Mind {
    fn take(&mut self, event: &TrainingEvent, session: &mut Session) {
        match event {
            TrainingEvent::SetGames(games) => self.games = *games,
            TrainingEvent::SetSparring(sparring) => self.sparring = *sparring,
            TrainingEvent::Trained(game) => self.training = Some(game.clone()),
            TrainingEvent::Export => {
                if let Some(text) = memory(session).map(Memory::to_text) {
                    session.emit(Effect::Save("pancet-memory.json".into(), text));
                }
            }
            TrainingEvent::Import => session.emit(Effect::PickFiles(view::FILE_INPUT)),
            TrainingEvent::Picked(files) => match files.last() {
                Some(file) if file.size > LARGEST_MEMORY as u64 => session.note(words::too_large()),
                Some(file) => {
                    let read = library::Event::ReadText(TextFor::Memory, file.clone());
                    session.send(Event::Library(read));
                }
                None => {}
            },
            TrainingEvent::Forget => self.ask(MemoryChange::Forget, session),
            TrainingEvent::Confirm => self.confirm(session),
            TrainingEvent::Show(_)
            | TrainingEvent::Autoplay(_)
            | TrainingEvent::NextGame
            | TrainingEvent::Leave => {}
        }
    }

    fn ask(&mut self, change: MemoryChange, session: &mut Session) {
        self.question = Some(change);
        session.open_dialog(Dialog::MemoryQuestion);
    }

    /// Makes the change that was asked about. Any training was of the old memory, and stops.
    fn confirm(&mut self, session: &mut Session) {
        let (Some(change), game) = (self.question.take(), session.game()) else { return };
        session.profile.teach(game, session.now.millis, |learner| match &change {
            MemoryChange::Forget => learner.clear(),
            MemoryChange::Import(text) => learner.replace(text).expect("it was checked"),
        });
        session.note(match change {
            MemoryChange::Forget => words::FORGOTTEN,
            MemoryChange::Import(_) => words::IMPORTED,
        });
        (session.dialog, session.round.progress.pruned) = (Some(Dialog::EnlargedTree), 0);
        if self.training.is_some() {
            session.return_to_game();
        }
    }
}

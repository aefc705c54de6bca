//! Goes through the lost games, and shows their turning points on the board.

use parlour_engine::{
    game::{Game, Report, trace::Trace},
    record::Record,
    search::Search,
    tree::GameTree,
};

use super::{
    event::Event as Request,
    findings::{self, LostGame},
    view::{self, Survey},
};
use crate::{
    activity::{Activity, Mode, Screen},
    event::{Event, Happening},
    library,
    session::Session,
    worker::{News, Worker},
};

/// The name that the person has in the games that they play here.
const OWN_NAME: &str = "You";

struct Habits {
    game: Game,
    survey: Survey,
    /// The empty board, until there is a turning point to show.
    blank: Record,
}

pub fn start(session: &mut Session) -> Box<dyn Activity> {
    let blank = Record::new(GameTree::new(*session.round.record.setup()));
    let mut habits = Habits { game: session.game(), survey: Survey::default(), blank };
    habits.look_for(OWN_NAME, session);
    session.tell(Happening::Changed);
    Box::new(habits)
}

impl Habits {
    fn look_for(&mut self, name: &str, session: &mut Session) {
        self.survey = Survey { name: name.into(), ..Survey::default() };
        session.retry_search();
        session.send(Event::Library(library::Event::Ask(library::Request::Losses(
            self.game,
            name.into(),
        ))));
    }

    /// The index of the first game that has not been gone through, and the ply to search in it.
    fn next(&self) -> Option<(usize, usize)> {
        let mut games = self.survey.games.iter().flatten().enumerate();
        games.find_map(|(index, game)| Some((index, *game.review.wanted().first()?)))
    }

    fn show(&mut self, index: usize, session: &mut Session) {
        let game = self.survey.games.iter_mut().flatten().nth(index);
        if let Some((ply, game)) = game.and_then(|it| Some((it.review.losing_move()?.ply, it))) {
            game.record.tree.seek(ply + 1);
            self.survey.shown = Some(index);
            session.tell(Happening::Changed);
        }
    }
}

impl Activity for Habits {
    fn mode(&self) -> Mode {
        Mode::Exercise
    }

    fn record<'a>(&'a self, _: &'a Session) -> &'a Record {
        self.survey.shown().map_or(&self.blank, |game| &game.record)
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        match event {
            Event::Habits(Request::Name(name)) => self.look_for(name, session),
            Event::Habits(Request::Show(index)) => self.show(*index, session),
            Event::Worker(
                Worker::Library,
                News::Library(library::Reply::Losses(name, losses), _),
            ) if *name == self.survey.name && self.survey.games.is_none() => {
                let own = losses.iter().filter(|loss| loss.setup.game == self.game);
                self.survey.games = Some(own.cloned().map(LostGame::new).collect());
            }
            Event::Worker(Worker::Library, News::Failed) => self.survey.has_failed = true,
            Event::Retry => self.look_for(&self.survey.name.clone(), session),
            _ => {}
        }
    }

    fn search(&self, _: &Session) -> Option<Search> {
        let ((index, ply), games) = self.next().zip(self.survey.games.as_ref())?;
        Some(games[index].review.search(*games[index].record.setup(), ply))
            .filter(|_| !self.survey.has_failed)
    }

    fn answered(&mut self, report: Report, _: Option<Trace>, session: &mut Session) {
        let Some(((index, ply), games)) = self.next().zip(self.survey.games.as_mut()) else {
            return;
        };
        games[index].review.record(ply, report);
        let commonest =
            findings::kinds(games).first().and_then(|&(kind, _)| findings::example(games, kind));
        if self.next().is_none() && self.survey.shown.is_none() {
            self.show(commonest.unwrap_or(0), session);
        }
    }

    fn search_failed(&mut self, _: &mut Session) {
        self.survey.has_failed = true;
    }

    fn screen(&self, _: &Session) -> Screen {
        view::screen(&self.survey, self.game)
    }
}

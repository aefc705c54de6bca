//! Opens the puzzle that is wanted. An id is posed at once, and any other choice waits for the set.

use super::{activity::PosedPuzzle, diagram::Diagram, event::Choice, puzzle::Puzzle, selection};
use crate::{
    activity::{Activity, Mode, Screen, Status},
    effect::Effect,
    event::{Destination, Event},
    games,
    host::Standing,
    session::Session,
    words,
};

/// Gives the board to a puzzle, or to the wait for one. A bad id gets a note and another puzzle.
pub fn start(choice: &Choice, session: &mut Session) -> Option<Box<dyn Activity>> {
    let named = match choice {
        Choice::Id(id) => Diagram::read(id).map_err(|bad| session.note(bad.to_string())).ok(),
        Choice::Theme(theme) => {
            session.puzzles.themes.insert(session.game(), *theme);
            None
        }
        Choice::Next | Choice::Daily => None,
    };
    let game = named.as_ref().map_or(session.game(), Diagram::game);
    if let Some(path) = session.puzzles.want(game) {
        session.emit(Effect::Fetch(path));
    }
    let is_daily = *choice == Choice::Daily;
    if named.is_none() && session.puzzles.is_awaited(game) {
        return Some(Box::new(Loading { is_daily }));
    }
    let Some(diagram) = named.or_else(|| pick(is_daily, session)) else {
        session.note(words::puzzles::none_in(game));
        return None;
    };
    Some(Box::new(PosedPuzzle::new(diagram, session)))
}

/// Today's puzzle or the next, in the game shown.
fn pick(is_daily: bool, session: &mut Session) -> Option<Diagram> {
    let game = session.game();
    let Session { puzzles: sets, profile, rng, now, .. } = session;
    let set = &sets.get(game)?.puzzles;
    let puzzle = if is_daily {
        selection::daily(set, now.date())
    } else {
        let theme = sets.theme(game);
        let fits = |puzzle: &&Puzzle| theme.is_none_or(|theme| puzzle.themes.contains(&theme));
        let others = set.iter().filter(fits).filter(|it| Some(&it.id) != sets.last.as_ref());
        let next = selection::next(others, game, &profile.puzzles, now.millis / 1000, rng);
        next.or_else(|| set.iter().find(fits))
    };
    puzzle?.diagram().ok()
}

/// The wait for the set of the game shown.
struct Loading {
    is_daily: bool,
}

impl Activity for Loading {
    fn mode(&self) -> Mode {
        Mode::Exercise
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        let game = session.game();
        if !matches!(event, Event::Fetched(..)) || session.puzzles.is_awaited(game) {
            return;
        }
        match pick(self.is_daily, session) {
            Some(diagram) => {
                session.send(Event::Open(Destination::Puzzle(Choice::Id(diagram.id()))));
            }
            None => {
                session.note(words::puzzles::not_loaded(game));
                session.return_to_game();
            }
        }
    }

    fn standing(&self, _: &Session) -> Option<Standing> {
        None
    }

    fn screen(&self, session: &Session) -> Screen {
        let daily = if self.is_daily { "&puzzle=daily" } else { "" };
        Screen {
            status: Status { text: words::puzzles::status::LOADING.into(), ..Status::default() },
            link: format!("game={}&mode=puzzle{daily}", session.game().id),
            way_out: Some(games::view::way_out()),
            ..Screen::default()
        }
    }
}

//! What Eliza is told of the page.

use parlour_eliza::talk::{self, LevelScore, Situation};
use parlour_engine::{
    game::{Game, Learning, Seat, Setup},
    record::Record,
    tree::GameTree,
};
use parlour_records::limits;

use crate::{
    activity::{Activity, Mode},
    event::Happening,
    play,
    rating::{Ladder, Score},
    review,
    session::Session,
    store::Tally,
    study, words,
};

pub fn situation(activity: &dyn Activity, session: &Session) -> Situation {
    let (record, round) =
        (activity.sound_record(session).unwrap_or(&session.round.record), &session.round);
    let is_own_game = !activity.borrows_board();
    Situation {
        record: abridged(record),
        previous: session.previous().map(|previous| abridged(&previous.record)),
        mode: match activity.mode() {
            Mode::Play => talk::Mode::Play,
            Mode::Analysis => talk::Mode::Analysis,
            Mode::Exercise | Mode::Reader => talk::Mode::Exercise,
        },
        thinking: activity.is_thinking(session),
        value: session.study.value().filter(|_| is_own_game),
        refusal: session.output.refusal.clone(),
        helped: round.progress.helped || round.is_analysed() && !study::help::would_count(round),
        can_undo: activity.screen(session).tools.undo == Some(true),
        coaching: study::view::coaching(session).filter(|_| is_own_game),
        turning_point: turning_point(session).filter(|_| is_own_game),
        has_clock: record.options().clock.is_some(),
        score: score(record.setup(), session),
        rating: rating(record.setup(), session),
        learning: learning(session),
    }
}

/// The review's verdict, with its reason.
fn turning_point(session: &Session) -> Option<String> {
    let (record, review) = (&session.round.record, session.study.review()?);
    let verdict = words::review::verdict(record, review)?;
    let reason =
        review::turning_point(record, review).map(|it| words::review::explained(record, it));
    Some(reason.map_or(verdict.clone(), |reason| format!("{verdict} {reason}")))
}

/// A copy for her. Of a large tree it has only the game and the line shown, which is all that she
/// talks of.
pub fn abridged(record: &Record) -> Record {
    let whole = &record.tree;
    if whole.size() <= limits::LINE {
        return record.clone();
    }
    let (mut tree, game) = (GameTree::empty(*whole.setup()), whole.moves_to(record.game_end()));
    tree.add_line(GameTree::ROOT, &game);
    let end = tree.add_line(GameTree::ROOT, &whole.moves()).pop();
    tree.follow(end.unwrap_or(GameTree::ROOT), whole.ply());
    Record { tree, length: Some(game.len()), headers: record.headers.clone(), ..*record }
}

/// What she may remark on, if anything.
pub const fn happening(happening: Happening, session: &Session) -> Option<talk::Happening> {
    match happening {
        Happening::Moved => Some(talk::Happening::Moved),
        Happening::Ended => {
            Some(talk::Happening::Ended { pruned: session.round.progress.pruned > 0 })
        }
        Happening::TakenBack => Some(talk::Happening::TakenBack),
        Happening::Changed => None,
    }
}

fn score(setup: &Setup, session: &Session) -> Vec<LevelScore> {
    let counts = |Tally { won, lost, drawn }| [won, lost, drawn];
    let scores = Score::all(setup, &session.profile.results).into_iter().filter(Score::has_games);
    scores
        .map(|it| LevelScore {
            level: it.level,
            alone: counts(it.alone),
            helped: counts(it.helped),
        })
        .collect()
}

fn rating(setup: &Setup, session: &Session) -> Option<i32> {
    let history = Ladder::of(setup.game)?.history(&session.profile.results.rated_games(setup));
    history.last().map(|(_, rating)| rating.value.round() as i32)
}

/// What the learner knows. In a game against it, that includes its guesses so far.
fn learning(session: &Session) -> Learning {
    let (round, profile) = (&session.round, &session.profile);
    if let Some(learner) = profile.learner(session.game())
        && round.learner_seat().is_some()
        && !round.is_analysed()
        && round.record.turn().is_some()
    {
        let (starter, moves) = play::learner::as_seen(round.record.tree.ply(), session);
        return learner.learning(starter, &moves);
    }
    let learner = Game::ALL.iter().find_map(|&game| profile.learner(game));
    learner.map(|learner| learner.learning(Seat::Green, &[])).unwrap_or_default()
}

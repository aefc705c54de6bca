//! The person's rating: a figure beside the score, and the dialog Your score, with its chart and the ladder.

use parlour_engine::{
    game::{Controller, Level},
    record::Record,
};

use super::{glicko::Rating, ladder::Ladder, rated::RatedGame, score::Score};
use crate::{
    activity::Activity,
    event::{Destination, Dialog, Event},
    games,
    panel::Panel,
    session::Session,
    view::{Node, dialog::heading},
    words::{self, score::label},
};

/// The chart's size, and how many of the latest games it shows.
const WIDTH: f64 = 300.0;
const HEIGHT: f64 = 80.0;
const CHARTED: usize = 60;

/// The panel. All that it shows follows from the stored results.
#[derive(Default)]
pub struct Standings {
    /// The pool and the revision of the results that `history` was worked out for.
    source: Option<(String, usize)>,
    history: Vec<(RatedGame, Rating)>,
}

impl Panel for Standings {
    fn handle(&mut self, _: &Event, _: &dyn Activity, _: &mut Session) {}

    fn follow(&mut self, activity: &dyn Activity, session: &mut Session) {
        let (setup, results) = (activity.record(session).setup(), &session.profile.results);
        let source = Some((setup.pool(), results.revision()));
        if self.source != source {
            let history = Ladder::of(setup.game).map(|it| it.history(&results.rated_games(setup)));
            *self = Self { source, history: history.unwrap_or_default() };
        }
    }

    fn view(&self, activity: &dyn Activity, session: &Session) -> Vec<Node> {
        let (record, results) = (activity.record(session), &session.profile.results);
        let ladder = Ladder::of(record.game());
        let rating = ladder.as_ref().zip(self.history.last());
        let rating = rating.map(|(ladder, last)| ladder.rested(Some(last), session.now.millis));
        // Until it has settled, a rating would tell a newcomer nothing.
        let settled = rating.filter(|rating| !rating.is_provisional());
        let mut slots = vec![
            Node::slot("score-button").on_press(Event::OpenDialog(Dialog::Score)),
            Node::slot("rating").text(settled.map(words::score::rating).unwrap_or_default()),
        ];
        if session.dialog != Some(Dialog::Score) {
            return slots;
        }
        let mut nodes = vec![heading(Dialog::Score, words::score::your_score(record.setup()))];
        if let Some(ladder) = ladder {
            let history: Vec<_> = self.history.iter().map(|&(_, rating)| rating).collect();
            let rungs = ladder.rungs().map(|(level, _)| rung(level, &ladder, record, session));
            nodes.extend([
                Node::new("div", "standing").children(summary(rating, &history)),
                Node::new("div", "adaptive").children([
                    paragraph("", words::score::ABOUT_ADAPTIVE),
                    plays(Level::ADAPTIVE).class("primary").text(label::PLAY_ADAPTIVE),
                ]),
                Node::new("ol", "rungs").with("aria-label", label::RUNGS).children(rungs),
                paragraph("small", words::score::ABOUT_RATINGS),
            ]);
        }
        let habits = Node::button(words::review::label::HABITS, Event::Open(Destination::Habits));
        nodes.extend([
            Score::table("score", &Score::all(record.setup(), results)),
            Node::new("div", "row").children([habits.closes()]),
        ]);
        slots.push(Node::slot(Dialog::Score.id()).children(nodes));
        slots
    }
}

fn paragraph(class: &str, text: impl Into<String>) -> Node {
    Node::new("p", class).text(text)
}

fn plays(level: Level) -> Node {
    Node::new("button", "").closes().on_press(Event::Games(games::Event::PlayLevel(level)))
}

fn summary(rating: Option<Rating>, history: &[Rating]) -> Vec<Node> {
    let Some(rating) = rating.filter(|_| !history.is_empty()) else {
        return vec![paragraph("", words::score::NO_RATING)];
    };
    let figures = [
        paragraph("small", label::YOUR_RATING),
        paragraph("figure", words::score::figure(rating)),
        paragraph("small", words::score::margin(rating, history.len())),
    ];
    vec![Node::new("div", "").children(figures), chart(history)]
}

fn rung(rung: Level, ladder: &Ladder, record: &Record, session: &Session) -> Node {
    let named = record.game().levels().iter().filter(|&&named| ladder.place(named) == Some(rung));
    let against = |&level| Score::against(level, record.setup(), &session.profile.results);
    let scores = [&rung].into_iter().chain(named.clone().filter(|&&it| it != rung)).map(against);
    let scores = scores.filter(Score::has_games).map(|Score { level, alone, helped }| {
        words::score::on_ladder((level != rung).then_some(level), alone, helped)
    });
    let score = scores.collect::<Vec<_>>().join("; ");
    let named: Vec<_> = named.map(|level| level.name).collect();
    let rating = ladder.strength(rung).map_or(0.0, |strength| strength.rating);
    let is_seated = record.seats.0.contains(&Controller::Computer(rung));
    Node::new("li", "").children([plays(rung).with("aria-current", is_seated).children([
        Node::new("b", "").text(rung.name),
        Node::new("span", "named").text(format!(" {} ", named.join(", "))),
        Node::new("span", "small").text(words::score::strength(rating)),
        Node::new("span", "small score").text(score),
    ])])
}

/// The rating game by game, inside the band of its uncertainty. `history` is not empty.
fn chart(history: &[Rating]) -> Node {
    let mut shown = history[history.len().saturating_sub(CHARTED)..].to_vec();
    if let [only] = shown[..] {
        shown.push(only);
    }
    let edge = |side: f64| shown.iter().map(move |rating| rating.value + side * rating.deviation);
    let (low, high) = (edge(-1.0).fold(f64::MAX, f64::min), edge(1.0).fold(f64::MIN, f64::max));
    let point = |(index, value): (usize, f64)| {
        let x = WIDTH * index as f64 / (shown.len() - 1) as f64;
        format!("{x:.0},{:.0}", HEIGHT * (high - value) / (high - low))
    };
    let line: Vec<_> = edge(0.0).enumerate().map(point).collect();
    let band: Vec<_> =
        edge(1.0).enumerate().chain(edge(-1.0).enumerate().rev()).map(point).collect();
    Node::new("svg", "")
        .with("viewBox", format!("0 0 {WIDTH} {HEIGHT}"))
        .with("preserveAspectRatio", "none")
        .with("role", "img")
        .with("aria-label", words::score::chart(shown[0], shown[shown.len() - 1]))
        .children([
            Node::new("polygon", "").with("points", band.join(" ")),
            Node::new("polyline", "").with("points", line.join(" ")),
        ])
}

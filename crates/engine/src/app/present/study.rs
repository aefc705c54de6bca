//! The study panel.

use super::moves::go_to;
use crate::{
    app::App,
    event::{Board, Event, Study},
    game::{Player, Seat},
    play::{Activity, Edit, GameTree, Name, Origin},
    study::{LINE_SHOWN, Mistake, Review},
    view::{
        AnalysisView, BoardView, Button, LineView, MistakeView, ReviewView, ScoreRow, Standing,
        StudyView,
    },
    words::{self, play::label},
};

impl App {
    pub(super) fn study_view(&self) -> StudyView {
        let tree = &self.round().tree;
        StudyView {
            setup: *tree.setup(),
            names: Seat::BOTH.map(|seat| words::play::name(self.round().name(seat)).into()),
            rows: self.move_rows(),
            preface: tree.node(GameTree::ROOT).comment.clone(),
            place: tree.place(),
            floor: tree.floor(),
            length: tree.length(),
            board: self.board_view(),
            has_numbers: self.shows_numbers(),
            analysis: self.study.is_analysing().then(|| self.analysis_view()),
            review: self.study.review().map(|review| self.review_view(review)),
            can_review: self.round().game_line().len() > tree.floor() + 1,
            can_ask_computer: self.is_open_to_help(),
            can_explain: self.learner().is_none() && !self.round().is_analysed,
            score: self.score_rows(),
        }
    }

    fn board_view(&self) -> Option<BoardView> {
        let Activity::Analysing(analysing) = &self.activity else { return None };
        let round = analysing.round();
        let facts = ["Date", "Result"].into_iter().filter_map(|name| round.header(name));
        let seats = Player::BOTH.map(|player| round.setup().seat(player));
        Some(BoardView {
            record: (round.origin == Origin::Record)
                .then(|| (seats, facts.collect::<Vec<_>>().join(" · "))),
            comment: round.tree.node(round.tree.cursor()).comment.clone(),
            can_promote: analysing.variation().is_some(),
            can_delete: analysing.can_delete(),
            undo: analysing.restorable().map(|edit| Button {
                label: if *edit == Edit::Delete { label::UNDO_DELETE } else { label::UNDO_PROMOTE },
                event: Event::Board(Board::Edit(Edit::Restore)),
            }),
            can_play: round.can_go_on(),
            can_go_back: self.can_go_back(),
        })
    }

    fn analysis_view(&self) -> AnalysisView {
        let report = self.study.analysis();
        let lines = report.iter().flat_map(|report| &report.lines).map(|line| {
            let moves = line.moves[..line.moves.len().min(LINE_SHOWN)].to_vec();
            LineView {
                notation: line.moves[0].clone(),
                text: words::study::line(line, self.game().solved),
                event: Event::Board(Board::Edit(Edit::AddLine(moves))),
            }
        });
        AnalysisView {
            heading: words::study::analysis_heading(self.round(), report),
            lines: lines.collect(),
        }
    }

    fn review_view(&self, review: &Review) -> ReviewView {
        let (round, game, losing) = (self.round(), self.round().game_line(), review.losing_move());
        let standing = |place| {
            let known = review.standing(place, round.setup().player(Seat::Green));
            Standing {
                event: go_to(game[place]),
                is_shown: game[place] == round.tree.cursor(),
                chance: known.map(|(chance, _)| chance),
                proven: known.is_some_and(|(_, proven)| proven),
                losing: losing.is_some_and(|mistake| mistake.place + 1 == place),
            }
        };
        let row = |mistake: &Mistake| {
            let seat = round.setup().seat(mistake.player);
            let label =
                if round.name(seat) == Name::Computer { label::SHOW } else { label::TRY_AGAIN };
            MistakeView {
                seat,
                who: words::review::culprit(round, mistake),
                text: words::review::mistake(mistake),
                losing: Some(mistake) == losing,
                button: Button { label, event: Event::Study(Study::TryAgain(mistake.place)) },
            }
        };
        let button = if review.is_stopped() {
            Button { label: label::GO_ON, event: Event::Study(Study::Review) }
        } else {
            Button { label: label::STOP, event: Event::Study(Study::StopReview) }
        };
        let (done, all) = review.progress();
        ReviewView {
            progress: (!review.is_finished()).then_some((done, all, button)),
            verdict: words::review::verdict(round, review).unwrap_or_default(),
            standings: (round.tree.floor()..=review.length()).map(standing).collect(),
            mistakes: review.mistakes().map(row).collect(),
        }
    }

    fn score_rows(&self) -> Vec<ScoreRow> {
        let (game, pool) = (self.game(), self.round().setup().pool());
        let rows = game.levels().iter().map(|&level| {
            let tally =
                |helped| words::play::tally(self.profile.results().tally(&pool, level, helped));
            ScoreRow { level: level.name, alone: tally(false), helped: tally(true) }
        });
        rows.collect()
    }
}

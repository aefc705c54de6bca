//! How machines play: its three pieces, and the steps of the small search.

use parlour_engine::game::{Name, Player, Setup};

use crate::{
    lessons::Piece,
    search_tree::search::{SearchStep, SmallSearch, WIN, room},
};

pub mod label {
    pub const LINK: &str = "Link for a class";
    pub const TREE: &str = "The tree of moves. The words below it tell each step.";
    pub const ROOT: &str = "now";
    pub const LOOK_AHEAD: &str = "How far it looks";
    pub const TAKE_BACK: &str = "Take a move back";
    pub const BACK: &str = "Back";
    pub const NEXT: &str = "Next";
    pub const TO_THE_END: &str = "To the end";
}

pub const TITLE: &str = "How machines play";
pub const CHOOSE_A_POSITION: &str = "Move the cats on the board to choose another position.";
pub const NO_SEARCH: &str = "The search needs both cats on the board, and a game that is not over.";

/// A piece's title, and what it offers.
pub const fn piece(piece: Piece) -> (&'static str, &'static str) {
    match piece {
        Piece::SearchTree => {
            ("Looking ahead", "Step through a computer’s search for a move in Pounce.")
        }
        Piece::PancetTree => {
            ("Learning from losses", "Train Pancet, and watch its tree of choices grow.")
        }
        Piece::ElizaRules => {
            ("Talking by rules", "Read Eliza’s rules, change them, and try them out.")
        }
    }
}

pub fn link_to(title: &str) -> String {
    format!("{}: {title}", label::LINK)
}

pub fn look_ahead(moves: usize) -> String {
    format!("Look {moves} moves ahead")
}

/// A score, as the tree and the words both write it.
fn points(score: i32) -> String {
    match score {
        WIN => "win".into(),
        _ if score == -WIN => "lose".into(),
        ..0 => format!("−{}", -score),
        _ => score.to_string(),
    }
}

/// What a step writes in its position's box. After a cut-off, the score is only a limit.
pub fn figure(step: SearchStep, depth: usize) -> String {
    match step {
        SearchStep::CutOff { score, .. } if score.abs() != WIN => {
            format!("{}{}", if depth.is_multiple_of(2) { "≥" } else { "≤" }, points(score))
        }
        _ => step.score().map(points).unwrap_or_default(),
    }
}

/// The step at `index`, told to a class.
pub fn step(search: &SmallSearch, index: usize, setup: &Setup) -> String {
    let colour = |player: Player| Name::Colour(setup.seat(player)).label();
    let square =
        |node: usize| search.nodes[node].square.map(|it| it.to_string()).unwrap_or_default();
    let step = search.steps[index];
    let (board, own) = (&search.nodes[step.node()].board, search.nodes[0].board.to_move());
    let [we, they, next, last] =
        [own, own.other(), board.to_move(), board.to_move().other()].map(colour);
    let here = square(step.node());
    match step {
        SearchStep::Enter(0) => format!(
            "The computer is choosing a move for {we}. It tries moves, and scores where they lead. {we} wants a high score, and {they} a low one. To keep this tree small, it tries only the moves that look best."
        ),
        SearchStep::Enter(_) => {
            format!("Suppose that {last} goes to {here}. What can {next} do then?")
        }
        SearchStep::Score(_, score) if score.abs() == WIN => {
            let winner = if score == WIN { we } else { they };
            match board.outcome() {
                Some(_) => format!(
                    "If {last} goes to {here}, {winner} has won. The score is “{}”.",
                    points(score)
                ),
                None => format!(
                    "If {last} goes to {here}, {winner} can pounce. The score is “{}”.",
                    points(score)
                ),
            }
        }
        SearchStep::Score(_, score) => {
            let [ours, theirs] = [own, own.other()].map(|player| room(board, player));
            format!(
                "If {last} goes to {here}, count the squares that each cat can reach: {ours} for {we}, and {theirs} for {they}. The score is {ours} − {theirs} = {}.",
                points(score)
            )
        }
        SearchStep::Choose { node: 0, child, score } => {
            let all = search.leaves().count();
            let scored =
                search.steps.iter().filter(|it| matches!(it, SearchStep::Score(..))).count();
            format!(
                "{we} chooses {}, which has the best score: {}. The computer had to score {scored} of the {all} ends of the tree.",
                square(child),
                points(score)
            )
        }
        SearchStep::Choose { child, score, .. } => format!(
            "After {here}, {next} would choose {}, its best move. So {here} gets the same score: {}.",
            square(child),
            points(score)
        ),
        SearchStep::CutOff { child, score, rival, .. } => format!(
            "A cut-off! {next} can answer {here} with {}, which scores {}. {last} is already sure of {} another way, so {here} cannot be better. The other answers need not be tried.",
            square(child),
            points(score),
            points(rival)
        ),
    }
}

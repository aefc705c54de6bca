//! One score, wherever it is shown.

use parlour_app::{Control, Dialog, Event, games, study::Event as Study};
use parlour_engine::game::Game;

use super::{
    page::*,
    screen::{children, descendants, has_class, text},
};

/// Games won and lost without help, and then with it.
pub type Counts = [u32; 4];

/// The whole numbers in `text`, and then noughts.
fn counts(text: &str) -> Counts {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    [(); 4].map(|()| numbers.next().unwrap_or(0))
}

impl Page {
    fn row(&self, table: &str, level: &str) -> Counts {
        let body = self.find(table);
        let cells = |row| children(row).into_iter().map(text).collect::<Vec<_>>();
        let row = body.iter().flat_map(children).map(cells).find(|cells| cells[0] == level);
        row.map_or([0; 4], |cells| counts(&cells[1..].join(" ")))
    }

    /// The score against the level in play: on the card, in Study, in Games, by Eliza, and on the
    /// ladder if the game has one.
    pub fn scores(&mut self) -> Vec<Counts> {
        let level = self.round().record.seats.person_against_computer().unwrap().1;
        let after_name =
            |text: &str| counts(text.split_once(level.name).map_or("", |(_, rest)| rest));
        let mut scores = vec![after_name(&self.text("tally"))];
        scores.push(self.study(Study::Show(true)).row("score", level.name));
        self.library_games();
        scores.push(self.row("library-score", level.name));
        let said = self.close_games().say("what is the score");
        scores.push(after_name(said.split("Over all").next().unwrap()));
        if !self.game().rungs().is_empty() {
            let ladder = self.send(Event::OpenDialog(Dialog::Ladder)).node(Dialog::Ladder.id());
            let buttons = descendants(&ladder).into_iter().filter(|node| node.tag == "button");
            let rung = buttons.map(children).find(|parts| {
                parts.len() == 4
                    && (text(parts[0]) == level.name || text(parts[1]).contains(level.name))
            });
            let beside = text(rung.unwrap().into_iter().find(|it| has_class(it, "score")).unwrap());
            let is_rung = self.game().rungs().contains(&level);
            scores.push(if is_rung {
                counts(beside.split(';').next().unwrap())
            } else {
                after_name(&beside)
            });
            self.send(Event::CloseDialog(Dialog::Ladder));
        }
        scores
    }
}

#[test]
fn a_loss_stands_for_the_rating_and_a_win_after_undo_counts_with_help() {
    let mut page = open("");
    while page.play_carelessly().status() != "Computer wins by a pounce" {
        page = Browser::with_entropy(page.tab.number + 1).visit("");
    }
    let rating = page.text("rating");
    for _ in 0..200 {
        if page.status().starts_with("You win") {
            break;
        }
        page.control(Control::Undo).control(Control::Undo).control(Control::Undo);
        while page.wait().round().record.turn().is_some() {
            let hint = page.control(Control::Hint).wait().view().scene.overlay.hint.unwrap();
            page.play(&hint);
        }
    }
    assert_eq!(
        page.note().unwrap(),
        "This ending counts with help. The first one stands for your rating."
    );
    assert_eq!((page.scores(), page.text("rating")), (vec![[0, 1, 1, 0]; 5], rating));
    assert!(page.library_games()[0].contains("You lost · You won with help"));
    page.close_games().control(Control::Undo).play_with_help();
    assert_eq!(page.reload().scores(), [[0, 1, 1, 0]; 5]);
}

#[test]
fn games_against_a_rung_are_counted_alike_everywhere() {
    let (mut page, rung) = (open(""), Game::Pounce.rungs()[1]);
    page.send(Event::Games(games::Event::PlayLevel(rung))).play("c3").send(RESIGN);
    page.send(host_new(&format!("level={}&moves=a1,a2", rung.id))).play("a2");
    assert_eq!(page.scores(), [[0, 1, 1, 0]; 5]);
}

//! One score, wherever it is shown.

use parlour_app::{Control, Dialog, Event, games};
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

    /// The score against the level in play: on the card, in Your score, in Games, by Eliza, and on the
    /// ladder if the game has one.
    pub fn scores(&mut self) -> Vec<Counts> {
        let level = self.round().record.seats.person_against_computer().unwrap().1;
        let after_name =
            |text: &str| counts(text.split_once(level.name).map_or("", |(_, rest)| rest));
        let card = self.text("tally");
        let mut scores = vec![self.press("#score-button").row("score", level.name)];
        // The card sums the rungs, and the games with help and without.
        let levels =
            if level.rung().is_some() { self.game().rungs().to_vec() } else { vec![level] };
        let rows = levels.iter().map(|level| self.row("score", level.name));
        let [won, lost, won_helped, lost_helped] =
            rows.fold([0; 4], |sum, row| std::array::from_fn(|at| sum[at] + row[at]));
        let aided =
            if won_helped > 0 { format!(" ({won_helped} with help)") } else { String::new() };
        let expected = format!(": {} won{aided}, {} lost", won + won_helped, lost + lost_helped);
        assert!(card.contains(&expected), "{card} for {expected}");
        self.library_games();
        scores.push(self.row("library-score", level.name));
        let said = self.close_games().say("what is the score");
        if level.rung().is_none() {
            scores.push(after_name(said.split("Over all").next().unwrap()));
        } else if won + won_helped + lost + lost_helped > 0 {
            assert!(
                said.contains(&format!("you have won {} game", won + won_helped)),
                "{said} for {card}"
            );
        }
        if !self.game().rungs().is_empty() {
            let ladder = self.send(Event::OpenDialog(Dialog::Score)).node(Dialog::Score.id());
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
            self.send(Event::CloseDialog(Dialog::Score));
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
    let rating = page.profile().results.rated_games(page.round().record.setup());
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
    assert_eq!(
        (page.scores(), page.profile().results.rated_games(page.round().record.setup())),
        (vec![[0, 1, 1, 0]; 4], rating)
    );
    assert!(page.library_games()[0].contains("You lost · You won with help"));
    page.close_games().control(Control::Undo).play_with_help();
    assert_eq!(page.reload().scores(), [[0, 1, 1, 0]; 4]);
}

#[test]
fn games_against_a_rung_are_counted_alike_everywhere() {
    let (mut page, rung) = (open(""), Game::Pounce.rungs()[1]);
    page.send(Event::Games(games::Event::PlayLevel(rung))).play("c3").send(RESIGN);
    page.send(host_new(&format!("level={}&moves=a1,a2", rung.id))).play("a2");
    assert_eq!(page.scores(), [[0, 1, 1, 0]; 3]);
}

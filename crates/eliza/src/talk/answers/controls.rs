//! What the page's controls do.

use parlour_engine::game::Game;

use super::{
    players,
    question::{Question, all_of},
};
use crate::talk::{phrase::has, topic::Control};

pub fn answer(control: Control, question: &Question) -> String {
    let now = question.now;
    let is_over = now.record.finish().is_some();
    String::from(match control {
        Control::Advice if !now.is_in_play() => "Hint will help you along, when it is on offer.",
        Control::Advice if is_over => "This game is over, so there is no move to suggest. Review shows the better ones.",
        Control::Advice => question.either([
            "Press Hint on your turn, and you'll be shown a good move and why. The game then counts as one with help.",
            "The Hint button gives better advice than I do, and it isn't trying to win. It does mark the game as one with help.",
        ]),
        Control::Undo if has(question.words, "redo") => "Redo plays again the moves that Undo took back.",
        Control::Undo if !now.can_undo => "Undo takes your last move back, but there is none to take back yet.",
        Control::Undo => question.either([
            "Press Undo, and we'll say no more about it, except that the game counts as one with help.",
            "Undo takes a move back, and marks the game as one with help. I wish everything had that button.",
        ]),
        Control::NewGame if is_over => "Gladly. Rematch starts another like this one, and New Game takes up any options that you have changed.",
        Control::NewGame => question.either([
            "Gladly. Press New Game when you're ready.",
            "Press New Game. I never get tired, which is my one unfair advantage.",
        ]),
        Control::Resign if is_over => "This game is over already. During one, Resign gives it up.",
        Control::Resign => "Press Resign to give this game up, as a loss. Or press New Game, and we'll call it unfinished.",
        Control::LastGame if now.previous.is_some() => "Press Last game, and it comes back as it ended.",
        Control::LastGame => "Once a new game has taken the place of a finished one, Last game brings that one back.",
        Control::Countdown => "A few seconds after a game ends, the next starts by itself. Stay stops the countdown, and Last game brings the finished one back.",
        Control::Clock => "There is no clock. Take as long as you like.",
        Control::Learn => "Press Learn for short lessons that you play on the board itself.",
        Control::Library => "Every game is kept in this browser from its first move, even if you close the page. You'll find them all under Games, with Open and Save for files.",
        Control::ChangeLevel => {
            let Some((_, level)) = now.against_her().filter(|_| now.is_in_play()) else { return players::NO_LEVEL.into() };
            return format!("I'm set to {}. Choose another Difficulty and press New Game, and I shan't be offended.", level.name);
        }
        Control::Adaptive => "My strengths form a ladder, and each step is a rung. With Difficulty on Adaptive, each game is played at the rung where you should win about half the time. The Ladder button, which later shows your rating, lists them.",
        Control::OtherGame => {
            let names: Vec<_> = Game::ALL.iter().map(|game| game.name).collect();
            return format!("We have {}. Each has a tab, and keeps its own game while you are away.", all_of(&names));
        }
        Control::TwoPlayers => "Two people can take turns at this screen: set Players to Two and press New Game. There is no online play.",
        Control::Sound => "The Sound button turns the sounds off and on. Pentet's beep has a switch of its own, called Beep.",
        Control::Theme => "Colours, in Settings, can be light, dark or as the device has it.",
        Control::Study => "Study lists the moves. From there, Analysis board lets you try moves for either side and see what they are worth, and Review game finds the mistakes.",
        Control::Share => "Share, in Study, copies a link to the position shown.",
        Control::Zoom => "The board takes all the room that the window gives it. On a touch screen, a large board can be pinched and dragged.",
        Control::Options => "Difficulty, Who moves first and the other options take effect when you press New Game; on a small screen, that button opens them first. Settings has the rest, and may be under Menu.",
        Control::Voice => "In Settings you can turn my remarks off, give me the classic voice of 1966, or write me a script of your own.",
        Control::Offline => "After one visit everything works offline, and that includes me.",
    })
}

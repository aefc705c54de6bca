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
        Control::Advice if is_over => "This game is over, so there is no move to suggest. Review, in Study, shows the better ones.",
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
        Control::Clock if now.has_clock => "This game has a clock, and whoever runs out of time loses. To change it, choose Clock under More options and press New Game.",
        Control::Clock => "This game has no clock, so take as long as you like. To have one, choose Clock under More options and press New Game.",
        Control::Learn => "Show me how starts the first lesson, which you play on the board itself. Learn has them all, and also How machines play.",
        Control::Library => "Every game is kept in this browser from its first move, even if you close the page. You'll find them all under Games, with Open and Save for files.",
        Control::ChangeLevel => {
            let Some((_, level)) = now.against_her().filter(|_| now.is_in_play()) else { return players::NO_LEVEL.into() };
            return format!("I'm set to {}. Choose another Difficulty and press New Game, and I shan't be offended.", players::level_name(now.record.game(), level));
        }
        Control::Adaptive => "My levels are numbered from 1, the weakest. With Difficulty on Adaptive, each game is at the level where you should win about half the time. Press the score line for Your score, which has every level and your rating.",
        Control::OtherGame => {
            let names: Vec<_> = Game::ALL.iter().map(|game| game.name).collect();
            return format!("We have {}. Each has a tab, and keeps its own game while you are away.", all_of(&names));
        }
        Control::TwoPlayers => "Press Play a friend. With On this device, you take turns at this screen. With By link, you move and press Send, and your friend answers the same way. There is no account and no server.",
        Control::Sound => "The Sound button turns the sounds off and on. Pentet's beep has a switch of its own, called Beep.",
        Control::Theme => "Colours, in Settings, can be light, dark or as the device has it.",
        Control::Study => match now.turning_point.as_ref().filter(|_| has(question.words, "wrong|mistake-|blunder-|turning")) {
            Some(verdict) => verdict,
            None => "In Study you can move for either side. Its Moves tab lists the game, and has Best moves. Review finds the mistakes and says why, and Explorer shows what your games played from here.",
        },
        Control::Share => "Share, beside Undo and Hint, gives you a link to the position shown. To play someone by link, press Play a friend.",
        Control::Zoom => "The board takes all the room that the window gives it. On a touch screen, a large board can be pinched and dragged.",
        Control::Options => "Difficulty, Who moves first and the other options take effect when you press New Game; on a small screen, that button opens them first. More options has those that are seldom needed, such as Players and Clock. Settings has the rest, and may be in the Menu.",
        Control::Voice => "In Settings you can turn my remarks off, give me the classic voice of 1966, or write me a script of your own.",
        Control::Offline => "After one visit everything works offline, and that includes me.",
    })
}

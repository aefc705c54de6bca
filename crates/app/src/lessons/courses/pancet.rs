//! Pancet's lessons.

use parlour_engine::game::Game;

use crate::lessons::course::{Challenge, Course, FOUR_GAMES, Lesson, Objective, winning_move};

pub const COURSE: Course = Course {
    game: Game::Pancet,
    lessons: &[SOWING, STARVING, LOOKING_AHEAD, WATCHING],
    candidates: |position| position.legal_moves(),
    winning_move,
};

const SOWING: Lesson = Lesson {
    id: "sowing",
    title: "Sow the stones",
    options: &[],
    challenges: &[
        Challenge {
            moves: "",
            objective: Objective::Move,
            text: "The near pits, C and D, are yours. Choose one, and watch where its stones go.",
            hint: "Either pit will do.",
            praise: "They went clockwise, one to a pit. Some ended on Red’s side, for Red to sow.",
        },
        Challenge {
            moves: "C B",
            objective: Objective::Take(1),
            text: "If the last stone lands in an empty pit, it leaves the game. Make that happen.",
            hint: "B is empty. Count clockwise from each of your pits.",
            praise: "The third stone fell in the empty pit, and is gone for good.",
        },
    ],
};

const STARVING: Lesson = Lesson {
    id: "empty-side",
    title: "Leave Red nothing",
    options: &[],
    challenges: &[
        Challenge {
            moves: "B D A C A C B",
            objective: Objective::Win(1),
            text: "Whoever has no stones on their turn loses. Red has none now. Keep it that way.",
            hint: "A last stone that lands in an empty pit does not stay there.",
            praise: "Your stone reached A and left the game, so Red has nothing to sow.",
        },
        Challenge {
            moves: "D A D B",
            objective: Objective::Win(1),
            text: "There is another way to give Red nothing. Find it.",
            hint: "One of your pits sows only into your other pit.",
            praise: "A single stone from D stays on your side. It is a handy move to have in store.",
        },
    ],
};

const LOOKING_AHEAD: Lesson = Lesson {
    id: "look-ahead",
    title: "Look ahead",
    options: &[],
    challenges: &[
        Challenge {
            moves: "D A",
            objective: Objective::Win(2),
            text: "With one pit empty, Red has no choice of move. Work out its reply, and win in two.",
            hint: "Red will have to empty B. Which move gives it nothing more?",
            praise: "When Red has only one move, you can see the future.",
        },
        Challenge {
            moves: "A D B C A D B",
            objective: Objective::Win(3),
            text: "Now look one move further. Keep Red to a single pit, and win in three.",
            hint: "Begin with the move that takes a stone out of the game.",
            praise: "Well seen. Now try Pancet itself: it learns from every game that you win.",
        },
    ],
};

const WATCHING: Lesson =
    Lesson { id: FOUR_GAMES, title: "Watch it learn", options: &[], challenges: &[] };

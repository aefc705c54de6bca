//! Pounce's lessons.

use parlour_engine::game::Game;

use crate::lessons::course::{Challenge, Course, Lesson, Objective, winning_move};

pub const COURSE: Course = Course {
    game: Game::Pounce,
    lessons: &[QUEEN, POUNCE, SAFE_SQUARE, TRAP],
    candidates: |position| position.legal_moves(),
    winning_move,
};

const QUEEN: Lesson = Lesson {
    id: "queen-move",
    title: "Move like a queen",
    options: &[],
    challenges: &[
        Challenge {
            moves: "",
            objective: Objective::Move,
            text: "You are Green, and you have one piece. Place it on any square.",
            hint: "Any square will do. The centre sees the most of the board.",
            praise: "Red places next, and then you take turns to move.",
        },
        Challenge {
            moves: "b1 a5",
            objective: Objective::Reach("e4"),
            text: "Your piece goes any distance along a row, a column or a diagonal. Move it to \
                the ring.",
            hint: "Go all the way along the diagonal, up and to the right.",
            praise: "The square that you left is now a block. Nobody may land on it or cross it.",
        },
    ],
};

const POUNCE: Lesson = Lesson {
    id: "pounce",
    title: "Pounce",
    options: &[],
    challenges: &[
        Challenge {
            moves: "b2 d5 e2 b5",
            objective: Objective::Win(1),
            text: "Land on the other piece and you win. Red has been careless: pounce!",
            hint: "Red is on your diagonal, with no block between you.",
            praise: "Pounced. That is the quick way to win.",
        },
        Challenge {
            moves: "c5 b2 c4 a3 e2 a2 d1 a1",
            objective: Objective::Win(1),
            text: "Red is hiding behind its blocks, but it has left one line open. Find it.",
            hint: "Look along the bottom row.",
            praise: "Yes. Look down all your lines before every move.",
        },
    ],
};

const SAFE_SQUARE: Lesson = Lesson {
    id: "safe-square",
    title: "Stay out of reach",
    options: &[],
    challenges: &[
        Challenge {
            moves: "c3",
            objective: Objective::Survive(1),
            text: "Red can pounce too, and it has taken the centre. Place your piece where Red \
                cannot reach it.",
            hint: "Keep off Red’s row, column and diagonals. A knight’s move away is always safe.",
            praise: "Safe. None of Red’s lines passes through you.",
        },
        Challenge {
            moves: "e3 b2 e1 e5 e2 d5",
            objective: Objective::Survive(1),
            text: "You have six moves, and five of them end in Red’s reach. Find the safe one.",
            hint: "Red sees down its column and its diagonal. Stay low, and pass its column.",
            praise: "Safe again. As the blocks spread, safe squares grow scarce.",
        },
    ],
};

const TRAP: Lesson = Lesson {
    id: "trap",
    title: "Leave no way out",
    options: &[],
    challenges: &[
        Challenge {
            moves: "c1 e4 c3 d5 e1",
            objective: Objective::Win(2),
            text: "Red must always move. Stand where you can reach every square that it can go \
                to, then pounce.",
            hint: "Red can go along the bottom row, or up the right edge, or to d2. One square \
                near the middle sees them all.",
            praise: "Red had moves, but no safe one.",
        },
        Challenge {
            moves: "a5 b1 a4 b2 e4 a1",
            objective: Objective::Win(3),
            text: "Red has walled itself into a corner. Take away its room, one move at a time.",
            hint: "Red can go only to a2 or a3. Guard a3, so that it must go to a2.",
            praise: "Cornered. And a piece with no move at all is trapped, which wins as well.",
        },
    ],
};

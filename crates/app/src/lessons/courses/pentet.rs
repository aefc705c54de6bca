//! Pentet's lessons.

use parlour_engine::game::Game;
use parlour_engine::pentet::Point;

use super::pentet_moves::{candidates, winning_move};
use crate::lessons::course::{Challenge, Course, Lesson, Objective};

pub const COURSE: Course = Course {
    game: Game::Pentet,
    lessons: &[FIVE, CAPTURE, SAFE_PAIR, OPEN_FOUR, OPEN_THREE, FORK, BREAK_A_FOUR, TOURNAMENT],
    candidates,
    winning_move,
};

const FREE_OPENING: &[(&str, &str)] = &[("size", "19"), ("tournament", "off")];

const FIVE: Lesson = Lesson {
    id: "five-in-line",
    title: "Five in line",
    options: FREE_OPENING,
    challenges: &[
        Challenge {
            moves: "K10 L12 J10 J12 L10 H10 M10 K8",
            objective: Objective::Win(1),
            text: "You are Green. Five stones in a line win, and you have four. Add the fifth.",
            hint: "Red has closed the left end of your row. The right end is free.",
            praise: "Five in line. That is the first way to win.",
        },
        Challenge {
            moves: "K10 L9 J9 J11 H8 G7 M12 N13 K8 M10",
            objective: Objective::Win(1),
            text: "A line may run up, across or aslant, and the last stone may go in its middle. \
                Find the win.",
            hint: "Follow the diagonal between Red’s two farthest stones.",
            praise: "Yes. A line with a gap is easy to miss, for both of you.",
        },
        Challenge {
            moves: "K10 K9 L11 J10 M7 L8 K12 G12",
            objective: Objective::Survive(1),
            text: "Red can win in the same way, and is about to. Stop it.",
            hint: "Look along the diagonals for four red stones with a gap.",
            praise: "Blocked. Before every move, look for your opponent’s fours.",
        },
    ],
};

const CAPTURE: Lesson = Lesson {
    id: "capture",
    title: "Capture a pair",
    options: FREE_OPENING,
    challenges: &[
        Challenge {
            moves: "K10 L10 J12 M10",
            objective: Objective::Take(2),
            text: "Close exactly two red stones between two of yours, and you capture them. \
                Take the pair.",
            hint: "Your stone is at one end of the red pair. Play at the other.",
            praise: "Captured. Only pairs can be taken: never one stone, and never three.",
        },
        Challenge {
            moves: "K10 L10 N13 M10 K7 L8 H12 M9 G9 J11",
            objective: Objective::Take(4),
            text: "One stone can capture in several directions. Take two pairs at once.",
            hint: "Two red pairs point at the same empty place.",
            praise: "Two pairs with one stone.",
        },
        Challenge {
            moves: "K10 L10 M13 M10 N10 K11 G7 K12 K13 J10 O8 H10 G10 K9 F12 K8 K7 L9 H13 J11 P11 M8",
            objective: Objective::Win(1),
            text: "Five captures win too, and you have four. Win the game.",
            hint: "Find a red pair with a green stone at one end.",
            praise: "Five captures. That is the second way to win.",
        },
    ],
};

const SAFE_PAIR: Lesson = Lesson {
    id: "safe-pair",
    title: "The safe pair",
    options: FREE_OPENING,
    challenges: &[
        Challenge {
            moves: "K10 M9 L11 J9",
            objective: Objective::Guard,
            text: "Red has touched one end of your pair, and will capture it next. Save it.",
            hint: "Three in a row cannot be captured.",
            praise: "Safe. Stones side by side invite a capture, so watch their ends.",
        },
        Challenge {
            moves: "K10 J10 L7 M10 H12 L8 N13 L9 J7 L11 N7 L12",
            objective: Objective::Survive(1),
            text: "Red threatens five. The only block puts two of your stones between two red \
                ones. Dare you?",
            hint: "Only the stone that closes a pair captures it. Red’s stones are there already.",
            praise: "Nothing is taken. Moving in between two enemy stones is always safe.",
        },
    ],
};

const OPEN_FOUR: Lesson = Lesson {
    id: "open-four",
    title: "The open four",
    options: FREE_OPENING,
    challenges: &[
        Challenge {
            moves: "K10 L9 J9 J12 L11 N10",
            objective: Objective::Win(2),
            text: "Four in a row with both ends free is an open four. Red can block only one end. \
                Make one, then win.",
            hint: "Add a stone to either end of your diagonal.",
            praise: "Red blocked one end, and you took the other.",
        },
        Challenge {
            moves: "K10 K9 K11 M12 K12 H12 H10 G8 L10 M8",
            objective: Objective::Win(2),
            text: "You can make a four in two directions, but only one of them is open. Win in two.",
            hint: "Red has closed the foot of your column. Fill the gap in your row.",
            praise: "Yes. A four with one end closed is only a threat. An open four is a win.",
        },
    ],
};

const OPEN_THREE: Lesson = Lesson {
    id: "open-three",
    title: "The open three",
    options: FREE_OPENING,
    challenges: &[
        Challenge {
            moves: "K10 L9 M10 J12",
            objective: Objective::Threaten,
            text: "Three stones with room to become an open four are an open three. Make one.",
            hint: "Add a third stone to your row, between the two or just beside them.",
            praise: "Now Red must answer, or you make an open four. You lead the play.",
        },
        Challenge {
            moves: "K10 L11 H9 M10 K7 N9",
            objective: Objective::Survive(2),
            text: "This time the open three is Red’s. Stop it before it grows.",
            hint: "Play right against either end of Red’s diagonal.",
            praise: "Just in time. Once it is an open four, a block comes too late.",
        },
    ],
};

const FORK: Lesson = Lesson {
    id: "fork",
    title: "The fork",
    options: FREE_OPENING,
    challenges: &[
        Challenge {
            moves: "K10 H12 J10 L8 M11 O9 N12 K13",
            objective: Objective::Win(3),
            text: "A fork is two threats from one stone, and Red can answer only one. Make two \
                open threes at once, then win.",
            hint: "Find where your row and your diagonal cross.",
            praise: "That is how most games are won: two threats, and one move to meet them.",
        },
        Challenge {
            moves: "K10 H10 J10 K13 L10 J7 M12 P12 M9 H12",
            objective: Objective::Win(3),
            text: "A four must be answered at once. Make a four and an open three with one stone, \
                then win.",
            hint: "Lengthen your row where it meets the column of your other two stones.",
            praise: "Red had to block the four, which left your three free to grow.",
        },
    ],
};

const BREAK_A_FOUR: Lesson = Lesson {
    id: "break-a-four",
    title: "Break a four",
    options: FREE_OPENING,
    challenges: &[
        Challenge {
            moves: "K10 K11 H8 J11 M8 K12 N14 L11 G13 M11",
            objective: Objective::Survive(1),
            text: "Red has an open four, and no block will do. But one of its stones is half of \
                a pair. Stay alive.",
            hint: "Capture upwards from the centre.",
            praise: "The four is broken. Red can fill the gap again, so this buys just one move.",
        },
        Challenge {
            moves: "K10 K11 M10 J11 J13 K12 L13 L11 H13 M12 G8 M11",
            objective: Objective::Win(2),
            text: "Make that one move count. Break Red’s four with a capture that also makes a \
                four of your own, then win.",
            hint: "Two captures break the four. One of them lands in your own row.",
            praise: "Defence and attack with one stone. Look for pairs in every line, yours too.",
        },
    ],
};

const TOURNAMENT: Lesson = Lesson {
    id: "tournament-rules",
    title: "Tournament Rules",
    options: &[("size", "19"), ("tournament", "on")],
    challenges: &[Challenge {
        moves: "K10 L9",
        objective: Objective::Fit(
            is_just_outside,
            "That is allowed, but farther off than it need be. Stones work best close together.",
        ),
        text: "Moving first is a great help, so the first player’s second stone must go at least \
            three points from the centre. Play as close as the rule allows.",
        hint: "Any point that touches the shaded square will do.",
        praise: "That is all the rule asks. From here on, play anywhere.",
    }],
};

fn is_just_outside(notation: &str) -> bool {
    Point::read(notation).is_some_and(|point| point.distance(Point::new(9, 9)) == 3)
}

//! Who made the programs that Parlour remakes.

use parlour_engine::game::Game;

use crate::talk::{games, phrase::has, token::Token};

/// Words that name an author, each with what they did.
const AUTHORS: &[(&str, &str)] = &[
    (
        "hayden",
        "Charles Hayden wrote the Java version of Eliza that chatted in the first Pounce, in 1997.",
    ),
    (
        "macdonald|mcdonald|minkoff",
        "Andrew MacDonald and Max Minkoff made the first Pounce, a Java applet, in 1997.",
    ),
    ("guzik", "Christopher Guzik wrote the first Pentet, a game of Pente for Windows, in 1991."),
    (
        "bondurant",
        "Mark Bondurant wrote the first Pancet, a Java applet of a game that he met in 1972.",
    ),
    (
        "weizenbaum",
        "Joseph Weizenbaum described the first Eliza in 1966. I have her method and my own lines.",
    ),
];

/// About the authors named, or else the author of the game named or of the one on the board.
pub fn answer(words: &[Token], on_board: Option<Game>) -> String {
    let named_game = Game::ALL.iter().copied().find(|game| has(words, game.id));
    let game =
        named_game.or(on_board.filter(|_| !has(words, "games|authors|credits|originals|parlour")));
    let author = game.and_then(|game| games::talk(game).author());
    let about = |is_wanted: &dyn Fn(&str) -> bool| {
        let wanted = AUTHORS.iter().filter(|(names, _)| is_wanted(names));
        wanted.map(|&(_, sentence)| sentence).collect::<Vec<_>>().join(" ")
    };
    let mut text = about(&|names| has(words, names));
    if text.is_empty() {
        text = about(&|names| author.is_none_or(|author| names.contains(author)));
    }
    if on_board.is_some() { text + " About, in the Menu, has the whole story." } else { text }
}

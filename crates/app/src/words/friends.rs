//! Playing a friend. `friend` is always their name, or nothing if they have given none.

use parlour_engine::{format::Unreadable, game::Outcome, record::Record, tree::GameTree};
use parlour_records::{
    brief,
    library::{FriendGame, FriendScore},
    link::BadLink,
    round::{Awaited, BadLetter},
};

use super::play::number;

pub mod label {
    pub const PLAY_A_FRIEND: &str = "Play a friend";
    pub const BY_LINK: &str = "By link";
    pub const ON_THIS_DEVICE: &str = "On this device";
    pub const YOUR_NAME: &str = "Your name";
    pub const FRIENDS_NAME: &str = "Friend’s name";
    pub const TABLE_CLOCK: &str = "Time each";
    pub const SEND: &str = "Send";
    pub const MORE: &str = "Note, draw or QR…";
    pub const SEND_AGAIN: &str = "Send again…";
    pub const ACCEPT_DRAW: &str = "Accept the draw";
    pub const OFFER_DRAW: &str = "Offer a draw";
    pub const MESSAGE: &str = "A note, if you like";
    pub const LINK: &str = "Link";
    pub const COPY: &str = "Copy";
    pub const SHARE: &str = "Send…";
    pub const QR: &str = "The link as a QR code";
    pub const FRIENDS: &str = "Friends by link";
}

pub const ABOUT_LINKS: &str = "Make a move, and send a link in any chat. Your friend moves, and sends one back. Nobody needs an account.";
pub const ABOUT_TABLE: &str = "Take turns at one board.";
pub const ABOUT_QR: &str = "Or let your friend scan this.";
pub const DRAW_IS_OFFERED: &str = "The link offers a draw.";
pub const OPENING: &str = "Opening the game…";
pub const YOUR_MOVE: &str = "Your move.";
pub const WAITING: &str = "Their move will come as a link. This game is kept in Games.";
pub const OLD_LINK: &str = "That link has nothing new. Here is the game as it now stands.";
pub const OWN_LINK: &str = "That is your own link. Here is the game as it now stands.";
pub const REMATCH_BEGUN: &str = "The rematch has begun already. Here it is as it now stands.";
pub const REMATCH_SENT: &str = "You have asked for a rematch.";

/// The friend, at the start of a sentence.
pub fn subject(friend: &str) -> &str {
    if friend.is_empty() { "Your friend" } else { friend }
}

/// The friend, anywhere else in one.
fn object(friend: &str) -> &str {
    if friend.is_empty() { "your friend" } else { friend }
}

pub fn invitation(game: &str) -> String {
    format!("Play a friend at {game}")
}

pub fn send_to(friend: &str) -> String {
    format!("Send to {}", object(friend))
}

pub fn status(awaited: Awaited, friend: &str) -> String {
    match awaited {
        Awaited::Move => "Your turn".into(),
        Awaited::Sending => "Send the link".into(),
        Awaited::Friend => format!("Waiting for {}", object(friend)),
    }
}

/// `has_won` is whether the person has, unless it is a draw.
pub fn result(has_won: Option<bool>, friend: &str) -> String {
    match has_won {
        Some(true) => "You win".into(),
        Some(false) => format!("{} wins", subject(friend)),
        None => "Draw".into(),
    }
}

/// `told` announces the friend's last move, and `tip` is the game's own advice.
pub fn your_move(told: Option<String>, tip: &str, is_first: bool) -> String {
    match told {
        Some(told) => format!("{told} {tip}"),
        None if is_first => format!("{tip} Then send the link."),
        None => format!("{YOUR_MOVE} {tip}"),
    }
}

pub fn must_send(is_over: bool, friend: &str) -> String {
    let aim = if is_over { "sees how it ended" } else { "can move" };
    format!("Press Send, so that {} {aim}.", object(friend))
}

pub fn draw_offered(friend: &str) -> String {
    format!("{} offers a draw. Accept it, or move to play on.", subject(friend))
}

pub fn rematch_asked(friend: &str) -> String {
    format!("{} asks for a rematch.", subject(friend))
}

pub fn quote(friend: &str, message: &str) -> String {
    if message.is_empty() { String::new() } else { format!("{}: “{message}”", subject(friend)) }
}

/// The words that go beside a link in a chat. `sender` is the person's own name.
pub fn shared(record: &Record, sender: &str) -> String {
    let (game, against) = (record.setup().name(), if sender.is_empty() { "me" } else { sender });
    match record.turn_at_end() {
        Some(_) => format!("Your move in {game}, against {against}."),
        None => format!("Your game of {game} against {against} has ended."),
    }
}

/// The move with this index in `tree`, as "3… K12".
pub fn changed_move(tree: &GameTree, index: usize) -> String {
    match tree.line().get(index + 1) {
        Some(&id) => format!("{} {}", number(tree, id), tree.node(id).notation),
        None => "another start".into(),
    }
}

pub fn bad_letter(bad: &BadLetter) -> String {
    let cause = match bad {
        BadLetter::Link(BadLink::CutShort) => {
            return "Your friend’s link is cut short, so its move has not been played. Copy the whole link, or ask them to send it again.".into();
        }
        BadLetter::Unreadable(newer @ Unreadable::Newer(_)) => {
            return format!(
                "Your friend’s link cannot be opened: {newer}. Update Parlour, and open it again."
            );
        }
        BadLetter::Link(BadLink::Damaged) => "it is damaged".into(),
        BadLetter::Link(BadLink::TooLarge) => "it unpacks to over 1 MB".into(),
        BadLetter::Unreadable(cause) => cause.to_string(),
    };
    format!("Your friend’s link cannot be opened: {cause}. Ask them to send it again.")
}

/// How a game by link stands, in the list of games.
pub fn listed(game: &FriendGame, result: Option<Outcome>) -> String {
    match (game.awaited, result) {
        (Some(awaited), _) => status(awaited, &brief(&game.friend)),
        (None, Some(Outcome::Win(winner))) if winner == game.player => "You won".into(),
        (None, Some(Outcome::Win(_))) => "You lost".into(),
        (None, _) => "Drawn".into(),
    }
}

pub fn name(friend: &str) -> String {
    if friend.is_empty() { "No name yet".into() } else { brief(friend) }
}

/// "2 won, 1 lost"
pub fn score(&FriendScore { results: [won, lost, drawn], .. }: &FriendScore) -> String {
    match drawn {
        0 => format!("{won} won, {lost} lost"),
        _ => format!("{won} won, {lost} lost, {drawn} drawn"),
    }
}

/// "1 waits for you"
pub fn waiting(&FriendScore { waiting, .. }: &FriendScore) -> [String; 2] {
    [(waiting[0], "you"), (waiting[1], "them")].map(|(count, whom)| match count {
        0 => String::new(),
        1 => format!("1 game waits for {whom}"),
        _ => format!("{count} games wait for {whom}"),
    })
}

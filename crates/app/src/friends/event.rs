//! The events of playing a friend.

/// A request about a game with a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The person's own name now reads so.
    Name(String),
    /// That of the friend at their table does.
    FriendsName(String),
    /// This is the clock for a game at one table, as a link would write it.
    Clock(String),
    /// Start a game by link.
    Invite,
    /// Start a game at one table.
    SitDown,
    /// Send the link in the quickest way that the device has.
    Send,
    /// Show the link, its QR code, and what can go with it.
    Compose,
    /// Offer it in the share sheet.
    Share,
    /// Copy it.
    Copy,
    /// The share sheet has taken it.
    Sent,
    /// The message now reads so.
    Message(String),
    /// Offer a draw with the link.
    OfferDraw,
    /// Take the friend's offer.
    AcceptDraw,
    /// Ask for another game, or start it.
    Rematch,
}

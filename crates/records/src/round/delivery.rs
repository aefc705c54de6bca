//! What a letter does to the game that it is about.
//!
//! A letter holds the whole game, so letters may come late, twice or out of order: the longer list
//! of moves stands, and so does an ending. Both sides therefore reach the same game.

use parlour_engine::{
    game::{Notation, Options, Seat, Seats, Setup},
    record::Termination,
    tree::GameTree,
};

use super::{
    correspondence::Correspondence,
    letter::Letter,
    state::{Origin, Round, Use},
};

/// What a letter turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It began the game here, or added to it.
    News,
    /// The same, and it acts for the person in a way that they did not here.
    ActsForThem,
    /// It is the friend's, and has nothing new.
    Old,
    /// It is the person's own, and has nothing new.
    Own,
    /// It differs from the game here at the move with this index, and so is another game.
    Rewritten(usize),
}

/// The index of the first move at which two games part, unless one only adds to the other.
fn parting(ours: &[Notation], theirs: &[Notation]) -> Option<usize> {
    ours.iter().zip(theirs).position(|(our, their)| our != their)
}

impl Letter {
    /// Its game, for a person in `seat` who has never had it. `options` are their own, and give
    /// all but the rules.
    pub fn to_round(&self, seat: Seat, options: Options) -> Round {
        let mut options = options.with_rules_of(&self.tree.setup().options);
        options.clock = None;
        let tree = GameTree::new(Setup { options, ..*self.tree.setup() });
        let mut round = Round::new(self.id, self.id, tree, Origin::Link);
        round.record.seats = Seats::TWO_PEOPLE;
        round.correspondence = Some(Correspondence {
            seat,
            settled: 0,
            is_unsent: seat == self.from && self.tree.length() == self.tree.first_ply(),
            draw: None,
            rematch: None,
            said: String::new(),
            heard: String::new(),
        });
        round.set_names(&self.names);
        self.add_to(&mut round);
        round
    }

    /// The game to show for it. `known` are the games here with its id, and `seat` and `options`
    /// are for [`Self::to_round`] if there is none.
    pub fn deliver(
        &self,
        mut known: Vec<Round>,
        seat: Seat,
        options: Options,
    ) -> (Round, Delivery) {
        known
            .retain(|it| it.correspondence.is_some() && it.record.game() == self.tree.setup().game);
        known.sort_by_key(|round| std::cmp::Reverse((round.changed, round.touched)));
        let parts_at = |round: &Round| match round.record.setup().same_start(self.tree.setup()) {
            true => parting(&round.moves(), &self.tree.moves()),
            false => Some(0),
        };
        if let Some(index) = known.iter().position(|round| parts_at(round).is_none()) {
            let mut round = known.swap_remove(index);
            let delivery = self.add_to(&mut round);
            return (round, delivery);
        }
        let seat =
            known.iter().find_map(|it| Some(it.correspondence.as_ref()?.seat)).unwrap_or(seat);
        let parted = known.iter().filter_map(parts_at).max();
        (self.to_round(seat, options), parted.map_or(Delivery::News, Delivery::Rewritten))
    }

    /// Adds all that is new in it to a game that it does not part from, and shows that game's end.
    fn add_to(&self, round: &mut Round) -> Delivery {
        let (mut own, mut names) =
            (round.correspondence.take().expect("a game by link"), round.names());
        let (was, old_names, had) = (own.clone(), names.clone(), round.moves().len());
        let (moves, record) = (self.tree.moves(), &mut round.record);
        let (old_termination, length) = (record.termination, had.max(moves.len()));

        let start = record.game_line()[had];
        let added = record.tree.add_line(start, moves.get(had..).unwrap_or_default());
        record.tree.follow(added.last().copied().unwrap_or(start), length);
        record.adopt_line();
        // Of two that crossed in the post, both sides keep the same one.
        let rank = |it: &Termination| it.loser().map(Seat::index);
        let termination = old_termination.into_iter().chain(self.termination).min_by_key(rank);
        record.termination = termination.filter(|_| record.tree.position().outcome().is_none());

        let is_friends = self.from != own.seat;
        let needs_consent = |it: Termination| match it.loser() {
            Some(loser) => loser == own.seat,
            None => own.draw != Some(own.seat),
        };
        let new_termination = record.termination.filter(|&it| Some(it) != old_termination);
        let acts_for_them = added.iter().any(|&id| record.mover(id) == own.seat)
            || new_termination.is_some_and(needs_consent);
        if !added.is_empty() {
            (own.draw, own.is_unsent) = (None, own.is_unsent && old_termination.is_some());
            (own.said, own.heard) = Default::default();
        }
        let turn = record.turn_at_end();
        own.settled = own.settled.max(if turn.is_none() { length } else { moves.len() });
        if moves.len() == length && self.termination == record.termination
            || new_termination.is_some()
        {
            if self.offers_draw && turn == Some(self.from.other()) {
                own.draw = Some(self.from);
            }
            if self.wants_rematch && turn.is_none() {
                own.rematch = own.rematch.or(Some(self.from));
            }
            if is_friends && !self.message.is_empty() {
                own.heard.clone_from(&self.message);
            }
        }
        for seat in Seat::BOTH {
            let (ours, theirs) = (&mut names[seat.index()], &self.names[seat.index()]);
            let is_latest = seat == self.from && !added.is_empty();
            if !theirs.is_empty() && (ours.is_empty() || is_latest) {
                ours.clone_from(theirs);
            }
        }

        let told = |it: &Correspondence| (it.draw, it.rematch, it.heard.clone());
        let is_news = !added.is_empty()
            || record.termination != old_termination
            || told(&own) != told(&was)
            || names != old_names;
        round.set_names(&names);
        (round.correspondence, round.usage) = (Some(own), Use::Play);
        match (is_news, is_friends) {
            (true, true) if acts_for_them => Delivery::ActsForThem,
            (true, _) => Delivery::News,
            (false, true) => Delivery::Old,
            (false, false) => Delivery::Own,
        }
    }
}

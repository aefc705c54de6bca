//! The numbers that shape the search. Depths are in sixteenths of a ply, surprises in sixteenths
//! of a bit.
//!
//! An Elo figure beside a number is what another value scores against it, with its 95% interval:
//! 300 to 600 games from level openings with sides swapped, at 4 to 12 ms a move. Such differences
//! are small, because most pairs split: twice the nodes are worth only +87 ± 27. A figure within
//! ± 10 is from 2,600 to 3,800 games at 12 ms, in which a dozen numbers were varied at random at once.
//!
//! The prover's numbers are those with which it proves the wins of self-play in the least work.

/// Threats in a row that a forcing search tries at a leaf. One: −30 ± 28.
pub const LEAF_THREATS: u32 = 4;
/// Moves that it may play there.
pub const LEAF_VISITS: u64 = 24;
/// Threats in a row that a forcing search tries inside the tree.
pub const INNER_THREATS: u32 = 8;
/// Moves that it may play there.
pub const INNER_VISITS: u64 = 60;
/// Moves that it may play at the root, where a win once announced must be found again.
pub const ROOT_VISITS: u64 = 400;

/// The surprise up to which a move is searched in full.
pub const UNSURPRISING: i32 = 16;
/// The depth taken off for each further bit. Against 9, 6 is −33 ± 33 and 13 is +14 ± 25.
pub const REDUCTION: i32 = 11;
/// The depth given back on the principal variation.
pub const PRINCIPAL_BONUS: i32 = 8;
/// The depth given back at the root. 16: −6 ± 7.
pub const ROOT_BONUS: i32 = 36;
/// A move that was reduced by no more is not searched again when it succeeds. None: −8 ± 8.
pub const SLIGHT_REDUCTION: i32 = 10;
/// From this depth on, a position for which the table has no move is searched less deeply.
pub const UNHINTED_DEPTH: i32 = 48;
/// By so much. None: −5 ± 7.
pub const UNHINTED_REDUCTION: i32 = 10;
/// A move whose reduced depth is this far below zero is not searched. Half the margin: −20 ± 19.
/// A ply more: −19 ± 32.
pub const PRUNING: i32 = 28;
/// The same at the root.
pub const ROOT_PRUNING: i32 = 40;
/// Moves that are searched however surprising they are.
pub const FEWEST_MOVES: i32 = 2;
/// The surprise taken off the move that last refuted a position at the same ply.
/// None: −26 ± 18. A history table beside it adds nothing: +2 ± 25.
pub const KILLER_BONUS: i32 = 24;

/// The depth used by a reply to a threat to win by force. It matters little. 12: −6 ± 9.
pub const DEFENCE_COST: i32 = 7;
/// And by a reply to a four. None: −5 ± 9.
pub const PARRY_COST: i32 = 5;

/// A position's value is moved one part in so many towards that of the position before.
/// Not at all: −9 ± 9. One in three: +1 ± 10.
pub const STEADYING: i32 = 5;
/// Of a larger difference between them, only this much counts.
pub const SWING: i32 = 500;

/// A value this far above beta is believed,
pub const LEAD: i32 = 90;
/// with so much more for each ply left. 160 a ply and no more: −12 ± 8.
pub const LEAD_PER_PLY: i32 = 95;
/// A value this far below alpha, for each ply left and one more, is believed. 300: −13 ± 9.
/// 640: +3 ± 10.
pub const DEFICIT_PER_PLY: i32 = 420;
/// A score from too shallow a search is believed if it is this far outside the window,
pub const SHALLOW_MARGIN: i32 = 60;
/// and so much more for each ply that it lacks. Never: −8 ± 8. Half of both: −11 ± 9.
pub const SHALLOW_MARGIN_PER_PLY: i32 = 100;

/// From this depth on, a calm position in which every move so far loses tries them all.
pub const PROOF_DEPTH: i32 = 128;
/// Short of it, this many are tried, and two more for each ply.
pub const DOOMED_MOVES: i32 = 6;

/// The most by which chance may favour one of Master's first moves.
pub const OPENING_NOISE: usize = 100;
/// The same for any of Expert's.
pub const EXPERT_NOISE: usize = 100;
/// Expert's limit in nodes.
pub const EXPERT_NODES: u64 = 5000;
/// Expert's limit in plies.
pub const EXPERT_DEPTH: u32 = 3;

/// The prover has no share of a search until the main search has made so many visits.
pub const PROVER_DELAY: u64 = 1500;
/// Nor unless one side leads by more than this.
pub const PROVER_LEAD: i32 = 600;
/// Beyond that, it gets as many visits as the main search for each so many points.
pub const PROVER_SLOPE: i32 = 150;
/// But at most so many times as many.
pub const PROVER_SHARE: i32 = 7;
/// In play, a side that is behind has this in place of [`PROVER_LEAD`]: it needs its nodes to find a
/// defence. 1,200: −9 ± 9. While Master swindles, the prover has no share: a proof of its loss would
/// only make it give up lines that few opponents could win.
pub const PROVER_DEFICIT: i32 = 2200;
/// Threats in a row that its forcing searches try.
pub const PROVER_THREATS: u32 = 6;
/// Moves that they may play, to find a win.
pub const PROVER_VISITS: u64 = 60;
/// And to find a threat, for want of which every reply must be tried.
pub const PROVER_THREAT_VISITS: u64 = 150;
/// Attacking moves that it tries in a position.
pub const ATTACKS: usize = 12;
/// The attacker's value at which it expects a likely move to be proved in two visits.
pub const EASY_VALUE: i32 = 5000;
/// It expects twice the work for each so many points less.
pub const DOUBLING_VALUE: i32 = 700;
/// What a bit of surprise adds to the work of an attack, in sixteenths of a doubling.
pub const ATTACK_SURPRISE: i32 = 12;
/// What it takes off the work of refuting a defence.
pub const DEFENCE_SURPRISE: i32 = 5;
/// A move that threatens nothing is expected to take so many times the work.
pub const QUIET_FACTOR: i32 = 24;
/// And this much more, since every reply must be tried.
pub const QUIET_COST: i32 = 100;
/// Each of those replies is expected to take so many times the work of one to a threat.
pub const QUIET_REPLY_FACTOR: i32 = 7;
/// By how many sixteenths an attack may grow dearer than the next before the prover turns to that.
pub const PATIENCE: i32 = 6;
/// In an analysis, the solver takes over after so many of its visits. Its wins are often longer.
pub const SOLVER_DELAY: u64 = 20_000;
/// The visits in which the prover looks for a shorter win, once one is proven.
pub const SHORTENING_NODES: u64 = 30_000;

/// In a lost position, so many of the longest defences are compared.
pub const DEFENCES: usize = 12;
/// The visits in which a fresh search must refute each.
pub const ATTACK_NODES: u64 = 1500;

/// Master plays for the opponent's mistakes when it is further behind than this. Against a Master
/// that never does, that is −4 ± 7, and 400 is −18 ± 10 (800 games each, at 30,000 nodes).
pub const SWINDLE_DEFICIT: i32 = 900;
/// And only once the main search has made so many visits.
pub const SWINDLE_DELAY: u64 = 3000;
/// The swindle then has so many visits for each of the main search's.
pub const SWINDLE_SHARE: i64 = 6;
/// The defences that it compares in its first round.
pub const FIRST_DEFENCES: usize = 12;
/// Those that it keeps after each round. The last number holds from then on.
pub const KEPT_DEFENCES: [usize; 4] = [12, 6, 6, 4];
/// The rounds after which its choice is played.
pub const TRUSTED_ROUNDS: u32 = 5;
/// The most replies to a defence that it searches. To search Master's next move, and the replies to
/// that, in the same way gains nothing at 100 ms.
pub const REPLIES: usize = 10;
/// The greatest surprise of any but the first two.
pub const REPLY_SURPRISE: i32 = 144;
/// The depth taken off a reply for each bit of surprise beyond [`UNSURPRISING`].
pub const REPLY_REDUCTION: i32 = 8;

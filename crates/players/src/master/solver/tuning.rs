//! The numbers that shape the solver. Surprises are in sixteenths of a bit.
//!
//! Those of the search were fitted to the nodes that it takes to prove positions from Master's own
//! games. A stored proof leaves most of its steps to that search, so a change to any of them means
//! that the proof must be made again. Those of storing and analysis can change at any time.

/// Threats in a row that a forcing search tries.
pub const THREATS: u32 = 6;
/// Moves that it may play, to find a win.
pub const WIN_VISITS: u64 = 25;
/// And to find the win after a pass, for want of which an attack counts as quiet.
pub const PASS_VISITS: u64 = 65;
/// Attacks that are tried in a position.
pub const ATTACKS: usize = 11;

/// The attacker's value at which a likely move is expected to cost two.
pub const EASY_VALUE: i32 = 6000;
/// It is expected to cost twice as much for each so many points less.
pub const DOUBLING_VALUE: i32 = 700;
/// What a bit of surprise takes off the cost of refuting a reply, in sixteenths of a doubling.
pub const REPLY_SURPRISE: i32 = 4;
/// What each ply from the root adds to a new move's cost, in sixteenths of a doubling.
pub const PLY_HANDICAP: i32 = 1;
/// An attack costs so many times its replies together. This and the last keep the search out of
/// long forcing lines that lead nowhere.
pub const ATTACK_FACTOR: f32 = 1.12;
/// A quiet attack is expected to cost so many times as much as a threat.
pub const QUIET_FACTOR: f32 = 10.0;
/// And this much more.
pub const QUIET_COST: f32 = 30.0;
/// Until the win after a pass is proved, its cost counts so many times.
pub const PASS_FACTOR: f32 = 12.0;
/// A reply to a quiet attack is expected to cost so many times as much as one to a threat.
pub const QUIET_REPLY_FACTOR: f32 = 1.75;
/// A win after a pass that has more attacks than this is no forcing one, though it was known.
pub const FORCING_ATTACKS: u32 = 30;
/// An attack keeps the work until it costs so many times as much as the next.
pub const PATIENCE: f32 = 1.375;

/// A win with more attacks than this is stored, so that like positions can share its branches.
pub const LEAF_ATTACKS: u32 = 4000;
/// A stored win is followed in spite of extra stones that are so far from the attacker's.
pub const DISTANT: u8 = 3;
/// It is given up if the search after one reply takes so many nodes.
pub const ADAPTING_NODES: u64 = 400_000;

/// An analysis gives a search up when it has listed so many moves.
pub const MOST_BRANCHES: usize = 400_000;
/// And uses the solver no more when so many wins are kept. Each takes up to 2 kB.
pub const MOST_WINS: usize = 20_000;

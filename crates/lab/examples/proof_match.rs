//! Plays Master, as first player by the proof, against a seeded mix of defenders.
//!
//! Its arguments are the board's size and the number of games. It fails unless Master wins each
//! as it announced.

use std::{collections::HashSet, env, error::Error};

use parlour_lab::proof::matches::{Defender, play};
use parlour_players::master::proven::ProofFile;

fn main() -> Result<(), Box<dyn Error>> {
    let [size, count] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give the board's size and the number of games".into());
    };
    let file = ProofFile::of(size.parse()?).ok_or("there is no proof for that size")?;
    let count: u64 = count.parse()?;
    let mut won = Vec::new();
    for seed in 0..count {
        match play(file, seed) {
            Ok(game) => won.push(game),
            Err(failed) => println!("Game {seed}: {failed}."),
        }
        if (seed + 1) % 100 == 0 {
            println!("{} of {} won", won.len(), seed + 1);
        }
    }
    for defender in Defender::ALL {
        let games = won.iter().filter(|game| game.defender == defender);
        let lengths: Vec<_> = games.map(|game| game.moves.len()).collect();
        if let Some(longest) = lengths.iter().max() {
            let (games, moves) = (lengths.len(), lengths.iter().sum::<usize>());
            let mean = moves as f64 / games as f64;
            println!(
                "{defender:?}: {games} won, in {mean:.1} moves on average and {longest} at most"
            );
        }
    }
    let distinct = won.iter().map(|game| &game.moves).collect::<HashSet<_>>().len();
    let nodes = won.iter().map(|game| game.most_nodes).max().unwrap_or(0);
    println!(
        "Master won {} of {count} as it announced, in {distinct} different games, with at most {nodes} nodes a move.",
        won.len()
    );
    if won.len() as u64 == count { Ok(()) } else { Err("not every game was won".into()) }
}

//! Times the solver and Master's own prover on the positions that are kept for that.
//!
//! Its arguments are the file of reference games, the limit in nodes, and how many of the 200 to use.

use std::{env, error::Error, fs};

use parlour_engine::pentet::Point;
use parlour_lab::proof::speed::{MEASURED_MOVES, compare, measured_games};
use parlour_records::Reader;
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let [file, limit, count] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give the file of games, a limit in nodes and a count of positions".into());
    };
    let (limit, count): (u64, usize) = (limit.parse()?, count.parse()?);
    let games: Vec<_> = Reader::new(fs::read(file)?)?.collect::<Result<_, _>>()?;
    let mut positions = Vec::new();
    for (_, number) in measured_games().enumerate().filter(|(index, _)| index * count % 200 < count)
    {
        let line = games.get(number - 1).ok_or("the file has too few games")?.summary().moves;
        let moves = line.iter().take(MEASURED_MOVES).map(|name| Point::read(name));
        positions.push((number, moves.collect::<Option<Vec<_>>>().ok_or("a move is no point")?));
    }
    let measure = |(number, moves): &(usize, Vec<Point>)| {
        let works = compare(moves, limit);
        println!("game {number}: solver {:?}, Master {:?}", works[0], works[1]);
        works
    };
    let (mut proved, mut both, mut nodes, mut seconds) = ([0; 2], 0, [0; 2], [0.0; 2]);
    for works in positions.par_iter().with_max_len(1).map(measure).collect::<Vec<_>>() {
        let is_shared = works.iter().all(Option::is_some);
        both += usize::from(is_shared);
        for (side, work) in works.iter().enumerate() {
            proved[side] += usize::from(work.is_some());
            if let Some(work) = work.filter(|_| is_shared) {
                nodes[side] += work.nodes;
                seconds[side] += work.time.as_secs_f64();
            }
        }
    }
    for (side, name) in ["The solver", "Master"].iter().enumerate() {
        let (proved, nodes, seconds) = (proved[side], nodes[side], seconds[side]);
        println!(
            "{name} proved {proved}. The {both} that both proved took {nodes} nodes, {seconds:.1} s."
        );
    }
    Ok(())
}

//! Measures how many turning points of real games get a reason that passes the plain check.
//!
//! ```sh
//! cargo run --release -p parlour-coach --example turning_points -- GAMES.pgn SET COUNT [CACHE]
//! ```
//!
//! `SET`, from 0 to 19, chooses the games whose numbers leave that remainder when divided by 20.
//! The first `COUNT` turning points among them are measured. Searches are kept in the folder `CACHE`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{collections::BTreeMap, env, path::Path, process::ExitCode, time::Instant};

use parlour_coach::{
    Purpose, Reason,
    pentet::{Answer, Fault},
};
use parlour_engine::game::{Name, Seat};
use support::games;

/// What Master searches in a browser in the review's 300 ms.
const NODES: u64 = 190_000;
const SETS: usize = 20;
/// The games' first so many moves are counted as their opening.
const OPENING: usize = 6;

fn classes(reason: &Reason) -> [String; 3] {
    let Reason::Pentet(facts) = reason else { unreachable!("the games are of Pente") };
    let ending = match &facts.fault {
        Fault::Allowed(attack) | Fault::Missed { attack, .. } if !attack.is_decisive() => {
            "a single threat"
        }
        Fault::MissedTwos(_) => "an open two",
        _ => "a blow",
    };
    let answer = match facts.answer {
        Answer::Starts => "starts what was missed",
        Answer::TakesPoint => "takes the point",
        Answer::Blocks(_) => "blocks",
        Answer::Captures(_) => "captures",
        Answer::NoPair(_) => "leaves no such pair",
        Answer::Guards(_) => "has a capture ready",
        Answer::ComesFirst(_) => "threatens first",
    };
    [
        format!("Kind: {:?}", reason.kind()),
        format!("Ends in: {ending}"),
        format!("Answer: {answer}"),
    ]
}

fn measure(file: &Path, set: usize, count: usize, cache: Option<&Path>) {
    let (mut counts, mut total) = (BTreeMap::<String, usize>::new(), 0);
    let (mut finding, mut hinting) = (Vec::new(), Vec::new());
    for game in games::decided(file).filter(|game| game.number % SETS == set) {
        if total == count {
            break;
        }
        let review = games::review(&game, NODES, cache);
        let Some(mistake) = review.losing_move() else { continue };
        total += 1;
        let before = game.setup.after(&game.moves[..mistake.ply]).expect("the game is legal");
        let answers = review.best_lines(mistake.ply + 1);
        finding.push(micros(|| Reason::find(&*before, &mistake.played, answers, &mistake.better)));
        hinting.push(micros(|| Purpose::of(&*before, &mistake.better.moves)));

        let mut found = Vec::new();
        let words = match (&mistake.reason, games::verdict(&game, &review, mistake)) {
            (Some(reason), Some(Ok(()))) => {
                found.extend(classes(reason));
                found.push("A checked reason".into());

                format!("{} {}", reason.fault(Seat::BOTH.map(Name::Colour)), reason.remedy())
            }
            (_, Some(Err(claim))) => {
                found.push("A false reason".into());
                format!("It is false that {claim}.")
            }
            _ => {
                let stage = if mistake.ply < OPENING { "in the opening" } else { "later" };
                found.push(format!("No reason, {stage}"));
                "No reason.".into()
            }
        };
        println!("Game {}, move {}: {words}", game.number, mistake.ply + 1);
        for class in found {
            *counts.entry(class).or_default() += 1;
        }
    }
    println!("\n{total} turning points");
    for (class, count) in counts {
        println!("{count:4} {:5.1}%  {class}", 100.0 * count as f64 / total as f64);
    }
    for (name, mut times) in [("Reason::find", finding), ("Purpose::of", hinting)] {
        times.sort_unstable();
        if let Some(longest) = times.last() {
            println!("{name}: median {} µs, longest {longest} µs", times[times.len() / 2]);
        }
    }
}

/// The least of five timings, since other programs share the processor.
fn micros<T>(work: impl Fn() -> T) -> u128 {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_micros()
    };
    (0..5).map(time).min().unwrap_or_default()
}

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let number = |index: usize| args.get(index).and_then(|text| text.parse().ok());
    let (Some(set @ ..SETS), Some(count)) = (number(1), number(2)) else {
        eprintln!("Usage: turning_points GAMES.pgn SET COUNT [CACHE], where SET is from 0 to 19");
        return ExitCode::FAILURE;
    };
    measure(Path::new(&args[0]), set, count, args.get(3).map(Path::new));
    ExitCode::SUCCESS
}

//! The run, the shipped proof, and proofs that have been tampered with.

mod games;

use std::{fs, time::Duration};

use parlour_engine::{game::Rng, pentet::Point};
use parlour_players::master::{
    proven::FILES,
    solver::{Solver, afresh, layout_after},
};
use parlour_proof::{Attack, Cause, Checker, Claim, IDENTITY, Layout, Proof, Standing, Step};

use super::{
    RunPlan, Targets, check, extend, file, matches, read,
    run::Run,
    schedule::{Job, Schedule},
    shipped,
};

fn points(names: &str) -> Vec<Point> {
    names.split(' ').map(|name| Point::read(name).unwrap()).collect()
}

/// A win of some hundreds of attacks, all written out.
fn written_proof() -> Proof {
    let moves = points("K10 M10 K12 K8 H12 J11");
    let parts = afresh(19, &layout_after(&moves), 100_000).win.unwrap();
    let claim = Claim { moves, length: 60, step: Step::Part(parts.len() - 1, IDENTITY) };
    Proof { size: 19, nodes: 0, parts, claims: vec![claim] }
}

/// Makes a change to a seeded attack in each of many copies, and gives the checker's causes.
fn causes_after(change: impl Fn(&mut Attack, &mut Rng)) -> Vec<Cause> {
    let proof = written_proof();
    assert!(check(&proof, &proof.claims, |_| ()).faults.is_empty());
    let cause = |seed| {
        let (mut proof, mut rng) = (proof.clone(), Rng::new(seed));
        let index = rng.below(proof.parts.len());
        let Step::Attack(attack) = &mut proof.parts[index].step else { panic!("a part attacks") };
        let mut attack = &mut **attack;
        for _ in 0..rng.below(6) {
            let index = rng.below(attack.replies.len());
            if let Step::Attack(_) = attack.replies[index].1 {
                let Step::Attack(below) = &mut attack.replies[index].1 else { unreachable!() };
                attack = below;
            }
        }
        change(attack, &mut rng);
        let checked = Checker::new(&proof, &|_| None).check(&proof.claims[0]);
        checked.expect_err(&format!("the change with seed {seed} passes")).cause
    };
    (0..60).map(cause).collect()
}

#[test]
fn a_move_changed_to_a_losing_one_is_refused() {
    let causes = causes_after(|attack, rng| attack.point = Point::new(rng.below(19) as u8, 0));
    assert!(causes.iter().any(|cause| matches!(cause, Cause::NoWin(_))));
}

#[test]
fn a_branch_that_is_left_out_is_missed() {
    let causes =
        causes_after(|attack, rng| _ = attack.replies.remove(rng.below(attack.replies.len())));
    assert!(causes.iter().all(|cause| matches!(cause, Cause::Unanswered(_))));
}

#[test]
fn a_zone_without_its_outermost_points_is_refused() {
    let causes = causes_after(|attack, _| {
        let point = attack.point;
        let reach = attack.replies.iter().map(|(reply, _)| reply.distance(point)).max();
        attack.replies.retain(|(reply, _)| Some(reply.distance(point)) < reach);
    });
    assert!(causes.iter().all(|cause| matches!(cause, Cause::Unanswered(_))));
}

/// The searches from afresh under a step, given those under each part.
fn searches(step: &Step, parts: &[u64]) -> u64 {
    match step {
        Step::Win(_) => 0,
        Step::Afresh => 1,
        Step::Part(index, _) => parts[*index],
        Step::Attack(attack) => {
            let below = attack.replies.iter().map(|(_, step)| step).chain(&attack.others);
            below.fold(0, |sum, step| sum.saturating_add(searches(step, parts)))
        }
    }
}

/// This fails if the solver or its weights have changed, and the proof has not been made again.
#[test]
fn a_seeded_sample_of_each_proof_holds() {
    FILES.iter().for_each(|file| check_sample(&shipped(file)));
    check_sample(&read(include_bytes!("../../../../proof/data/tournament19.proof")).unwrap());
}

fn check_sample(proof: &Proof) {
    let mut counts = Vec::new();
    for part in &proof.parts {
        counts.push(searches(&part.step, &counts));
    }
    let mut sample: Vec<_> =
        (0..counts.len()).filter(|&i| (2..=120).contains(&counts[i])).collect();
    Rng::new(1).shuffle(&mut sample);
    let source = |layout: &Layout| afresh(proof.size, layout, proof.nodes).win;
    let checker = Checker::new(proof, &source);
    for &index in &sample[..8] {
        assert_eq!(checker.check_part(index), Ok(()), "part {index}");
    }
}

#[test]
fn master_wins_by_the_proof_within_the_moves_that_it_announces() {
    for (file, seed) in FILES.iter().flat_map(|file| (0..12).map(move |seed| (file, seed))) {
        if let Err(failed) = matches::play(file, seed) {
            panic!("{}, seed {seed}: {failed}", file.name);
        }
    }
}

#[test]
fn a_position_that_fails_waits_for_all_others_and_is_given_up_in_the_end() {
    let (mut schedule, _) = Schedule::new(19, Vec::new(), &points("P10 T19"), &[1, 2]);
    assert_eq!(schedule.open(), 2 * 358);
    let first = schedule.next().unwrap();
    assert_eq!(first.moves[..], points("K10 T19 H10 A1"));
    schedule.put_off(first);
    let last = std::iter::from_fn(|| schedule.next()).last();
    assert_eq!(last, Some(Job { round: 1, ..first }));
    schedule.put_off(Job { round: 1, ..first });
    assert_eq!((schedule.next(), &schedule.given_up[..]), (None, &[first.moves][..]));
}

#[test]
fn a_run_goes_on_from_what_was_saved() {
    let empty = Proof { size: 19, nodes: 100_000, parts: Vec::new(), claims: Vec::new() };
    let (schedule, _) = Schedule::new(19, Vec::new(), &points("T19"), &[8_000_000]);
    let run = Run::new(Solver::resume(&empty).0, schedule);
    let job = run.schedule().next().unwrap();
    run.attempt(job);
    let proof = run.solver.proof(&run.schedule().claims);
    let verdict = check(&proof, &proof.claims, |_| ());
    let standing = verdict.coverage.second_moves.last().unwrap().standing;
    assert!(matches!(standing, Standing::Begun(_, 1)), "{standing:?}");

    let file = std::env::temp_dir().join(format!("parlour-proof-{}.gz", std::process::id()));
    file::write(&file, &proof).unwrap();
    let plan = RunPlan {
        file,
        size: 19,
        targets: Targets::SecondMoves(points("T19")),
        nodes: vec![1],
        threads: 1,
        time: Some(Duration::ZERO),
    };
    let mut open = Vec::new();
    extend(&plan, |progress| {
        open.push(progress.open);
        Ok(())
    })
    .unwrap();
    let saved = read(&fs::read(&plan.file).unwrap()).unwrap();
    fs::remove_file(&plan.file).unwrap();
    assert_eq!((open.last(), saved), (Some(&357), proof));
}

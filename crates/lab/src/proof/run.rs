//! The long run: it proves the open positions on all cores, and saves the proof as it grows.

use std::{
    collections::HashMap,
    error::Error,
    fs, io,
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, OnceLock,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use parlour_engine::pentet::{Colour, Point};
use parlour_players::master::solver::{self, Solver, layout_after};
use parlour_proof::{Coverage, Layout, Proof, Step};

use super::{
    file,
    schedule::{Job, Schedule},
};

/// The limit of a search from afresh in a new proof: about an eighth of a second.
const AFRESH_NODES: u64 = 100_000;
const SAVING_INTERVAL: Duration = Duration::from_secs(60);
/// Searches and stored wins are recursive.
const STACK: usize = 64 << 20;

/// The wins that a run is to prove.
pub enum Targets {
    /// After these second moves, or after all if there are none.
    SecondMoves(Vec<Point>),
    /// After these legal starts of a game.
    Openings(Vec<[Point; 4]>),
}

/// What a run is to do.
pub struct RunPlan {
    /// The proof to extend. It is begun if there is no such file.
    pub file: PathBuf,
    /// Lines on a side of the board.
    pub size: u8,
    /// What to work on.
    pub targets: Targets,
    /// The nodes of the search in each attempt at a position. There is at least one.
    pub nodes: Vec<u64>,
    /// How many positions it works on at once.
    pub threads: usize,
    /// It starts on no position after so long.
    pub time: Option<Duration>,
}

/// How a run stands when it has saved the proof.
pub struct Progress {
    /// What the solver claims. Only the checker can say that it holds.
    pub coverage: Coverage,
    /// The positions after four moves that this run has proved.
    pub proved: usize,
    /// Those that are open.
    pub open: usize,
    /// Those among them that it has stopped trying.
    pub given_up: Vec<[Point; 4]>,
    /// The nodes that it has searched.
    pub nodes: u64,
    /// The time that it has taken.
    pub time: Duration,
    /// The size of the file.
    pub bytes: usize,
}

impl Progress {
    /// The time that the open positions would take at the pace so far. They are the dearer ones, so
    /// it is a lower bound.
    pub fn time_left(&self) -> Option<Duration> {
        (self.proved > 0).then(|| self.time.mul_f64(self.open as f64 / self.proved as f64))
    }
}

pub(super) struct Run {
    pub solver: Solver,
    schedule: Mutex<Schedule>,
    /// The positions that have been tried for the sake of others.
    bases: Mutex<HashMap<Layout, Arc<OnceLock<()>>>>,
    nodes: AtomicU64,
    is_stopped: AtomicBool,
}

impl Run {
    pub fn new(solver: Solver, schedule: Schedule) -> Self {
        let (schedule, bases) = (Mutex::new(schedule), Mutex::default());
        Self { solver, schedule, bases, nodes: 0.into(), is_stopped: false.into() }
    }

    pub fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().expect("no thread panics in the schedule")
    }

    fn work(&self) {
        while !self.is_stopped.load(Relaxed) {
            let Some(job) = self.schedule().next() else { return };
            self.attempt(job);
        }
    }

    pub fn attempt(&self, job: Job) {
        let [first, second, third, _] = job.moves;
        let limit = self.schedule().limit(job);
        let step = self.prove(&layout_after(&job.moves), limit);
        let Some(claim) = step.and_then(|step| self.solver.claim(&job.moves, step)) else {
            return self.schedule().put_off(job);
        };
        let was_last = self.schedule().add(job, claim);
        if was_last {
            self.join([first, second, third]);
        }
    }

    /// Proves the position without the defender's farthest stone first, if that is a distant one.
    /// Many positions share that base, and most of its win will serve.
    fn prove(&self, layout: &Layout, nodes: u64) -> Option<Step> {
        let [attacker, defender] = &layout.stones;
        let distance = |&stone: &Point| attacker.iter().map(|own| own.distance(stone)).min();
        let farthest = defender.iter().copied().max_by_key(distance);
        if let Some(farthest) = farthest.filter(|stone| distance(stone) >= Some(solver::DISTANT)) {
            let mut base = layout.clone();
            base.stones[Colour::Second.index()].retain(|&stone| stone != farthest);
            let bases = self.bases.lock();
            let tried = bases
                .expect("no thread panics in a look-up")
                .entry(base.clone())
                .or_default()
                .clone();
            tried.get_or_init(|| _ = self.prove(&base, nodes));
        }
        let attempt = self.solver.prove(layout, nodes);
        self.nodes.fetch_add(attempt.nodes, Relaxed);
        attempt.win
    }

    /// Makes one claim of those about every reply to the third move.
    fn join(&self, [first, second, third]: [Point; 3]) {
        let step = self.solver.join(&layout_after(&[first, second]), third);
        if let Some(claim) = step.and_then(|step| self.solver.claim(&[first, second], step)) {
            self.schedule().join(claim);
        }
    }
}

fn open(plan: &RunPlan) -> Result<Proof, Box<dyn Error>> {
    let proof = match fs::read(&plan.file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Proof { size: plan.size, nodes: AFRESH_NODES, parts: Vec::new(), claims: Vec::new() }
        }
        bytes => file::read(&bytes?)?,
    };
    if proof.size != plan.size {
        return Err(format!("it is for a board of size {}, not {}", proof.size, plan.size).into());
    }
    let Targets::SecondMoves(wanted) = &plan.targets else { return Ok(proof) };
    let seconds = Coverage::new(proof.size, []).second_moves;
    match wanted.iter().find(|&&point| seconds.iter().all(|it| it.point != point)) {
        Some(point) => {
            let names: Vec<_> = seconds.iter().map(|second| second.point.to_string()).collect();
            Err(format!("{point} is not one of its second moves: {}", names.join(" ")).into())
        }
        None => Ok(proof),
    }
}

/// Works until nothing is left to try or the time is up. It saves the proof and calls `report` at
/// the start, every minute and at the end.
pub fn extend(
    plan: &RunPlan,
    mut report: impl FnMut(&Progress) -> io::Result<()>,
) -> Result<(), Box<dyn Error>> {
    let (started, proof) = (Instant::now(), open(plan)?);
    let (solver, claims) = Solver::resume(&proof);
    let (schedule, whole) = match &plan.targets {
        Targets::SecondMoves(only) => Schedule::new(proof.size, claims, only, &plan.nodes),
        Targets::Openings(all) => {
            (Schedule::of(claims, all.iter().copied(), &plan.nodes), Vec::new())
        }
    };
    let (open_at_start, run) = (schedule.open(), Run::new(solver, schedule));
    run.is_stopped.store(plan.time == Some(Duration::ZERO), Relaxed);
    whole.into_iter().for_each(|opening| run.join(opening));
    let mut save = || {
        let schedule = run.schedule();
        let (mut claims, open, given_up) =
            (schedule.claims.clone(), schedule.open(), schedule.given_up.clone());
        drop(schedule);
        claims.sort_by(|a, b| a.moves.cmp(&b.moves));
        let bytes = file::write(&plan.file, &run.solver.proof(&claims))?;
        let (coverage, proved) = (Coverage::new(proof.size, &claims), open_at_start - open);
        let (nodes, time) = (run.nodes.load(Relaxed), started.elapsed());
        report(&Progress { coverage, proved, open, given_up, nodes, time, bytes })
    };
    save()?;
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when the last thread ends.
        let (working, ended) = mpsc::channel::<()>();
        for working in vec![working; plan.threads] {
            let run = &run;
            thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
                run.work();
                drop(working);
            })?;
        }
        loop {
            let left = plan.time.map(|time| time.saturating_sub(started.elapsed()));
            run.is_stopped.store(left == Some(Duration::ZERO), Relaxed);
            let wait = left.filter(|left| !left.is_zero()).unwrap_or(SAVING_INTERVAL);
            let has_ended = ended.recv_timeout(wait.min(SAVING_INTERVAL))
                == Err(RecvTimeoutError::Disconnected);
            let saved = save();
            if has_ended || saved.is_err() {
                run.is_stopped.store(true, Relaxed);
                return Ok(saved?);
            }
        }
    })
}

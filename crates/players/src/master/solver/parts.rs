//! Wins as the parts of a proof, and back.

use parlour_proof::{Attack, IDENTITY, Part, Step};
use rustc_hash::FxHashMap;

use super::{
    stones::{ATTACKER, DEFENDER, Stones},
    wins::Wins,
};

/// An attack with each step below it changed. `change` also gets the position that the step is for.
fn changed(
    stones: &Stones,
    attack: &Attack,
    mut change: impl FnMut(&Stones, &Step) -> Step,
) -> Step {
    let after = stones.after(attack.point, ATTACKER);
    let others = attack.others.as_ref().map(|step| change(&after, step));
    let replies = attack.replies.iter();
    let replies =
        replies.map(|(reply, step)| (*reply, change(&after.after(*reply, DEFENDER), step)));
    Step::Attack(Box::new(Attack { point: attack.point, replies: replies.collect(), others }))
}

/// Writes out the wins that some steps need. One that is used once, and in its own position, takes
/// the place of its name.
pub(super) struct Writer<'a> {
    wins: &'a Wins,
    uses: FxHashMap<usize, usize>,
    /// The index among the parts of each win that is one.
    written: FxHashMap<usize, usize>,
    pub parts: Vec<Part>,
}

impl<'a> Writer<'a> {
    pub fn new<'s>(wins: &'a Wins, steps: impl IntoIterator<Item = &'s Step>) -> Self {
        let mut writer = Self {
            wins,
            uses: FxHashMap::default(),
            written: FxHashMap::default(),
            parts: Vec::new(),
        };
        steps.into_iter().for_each(|step| writer.count(step));
        writer
    }

    fn count(&mut self, step: &Step) {
        match step {
            Step::Attack(attack) => {
                let replies = attack.replies.iter().map(|(_, step)| step);
                replies.chain(&attack.others).for_each(|step| self.count(step));
            }
            &Step::Part(number, _) => {
                let uses = self.uses.entry(number).or_default();
                *uses += 1;
                if *uses == 1 {
                    self.count(&self.wins.get(number).step);
                }
            }
            Step::Win(_) | Step::Afresh => {}
        }
    }

    /// One of the steps that it was made for, in terms of its parts.
    pub fn write(&mut self, stones: &Stones, step: &Step) -> Step {
        match step {
            Step::Attack(attack) => changed(stones, attack, |after, step| self.write(after, step)),
            &Step::Part(number, symmetry) => {
                if let Some(&index) = self.written.get(&number) {
                    return Step::Part(index, symmetry);
                }
                let win = self.wins.get(number);
                let step = self.write(&win.start, &win.step);
                if self.uses[&number] == 1 && symmetry == IDENTITY && win.start == *stones {
                    return step;
                }
                self.written.insert(number, self.parts.len());
                self.parts.push(Part { layout: win.start.layout(), step });
                Step::Part(self.parts.len() - 1, symmetry)
            }
            Step::Win(_) | Step::Afresh => step.clone(),
        }
    }
}

/// Files every step of a proof as a win.
pub(super) struct Reader<'a> {
    wins: &'a Wins,
    /// The number of each part's win.
    numbers: Vec<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(wins: &'a Wins, parts: &[Part]) -> Self {
        let mut reader = Self { wins, numbers: Vec::new() };
        for Part { layout, step } in parts {
            let stones = Stones::new(layout);
            reader.numbers.push(reader.file(&stones, step));
        }
        reader
    }

    fn file(&self, stones: &Stones, step: &Step) -> usize {
        let step = match step {
            Step::Attack(attack) => changed(stones, attack, |after, step| self.read(after, step)),
            Step::Afresh => Step::Afresh,
            _ => self.read(stones, step),
        };
        self.wins.add(stones, step, None);
        self.wins.count() - 1
    }

    /// A step of that proof, in terms of the wins.
    pub fn read(&self, stones: &Stones, step: &Step) -> Step {
        match *step {
            Step::Part(index, symmetry) => Step::Part(self.numbers[index], symmetry),
            Step::Win(point) => Step::Win(point),
            _ => Step::Part(self.file(stones, step), IDENTITY),
        }
    }
}

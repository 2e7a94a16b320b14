//! Tries generated cases on several threads, against the reference or against another program.

use super::*;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const SHORTEST_RUN_WITH_EDGES: usize = 300;
/// A problem with more inputs than this gets random ones, however long the run.
const MOST_LISTED: usize = 2_000_000;
const LARGEST_BATCH: usize = 125;
const BLAME: &str = "the program given with --against is at fault, not the solution";

/// The inputs of a run. Each depends on the seed, the count and its own index alone.
pub struct Inputs {
    pub problem: &'static Problem,
    pub seed: u64,
    pub count: usize,
    pub max_n: usize,
    /// Every input that there is, if the run covers them all.
    pub all: Option<Vec<String>>,
    /// The problem's edge cases, shortest first, to be spread evenly over the run.
    edges: Vec<String>,
}

impl Inputs {
    pub fn new(problem: &'static Problem, seed: u64, most: usize, max_n: usize) -> Inputs {
        let room = most.min(MOST_LISTED);
        let all = Vec::from_iter(problem.rules.every_input(max_n).take(room + 1));
        let all = (1..=room).contains(&all.len()).then_some(all);
        let count = all.as_ref().map_or(most, Vec::len);
        let mut edges = Vec::new();
        if all.is_none() && count >= SHORTEST_RUN_WITH_EDGES {
            edges.extend(problem.rules.edge_cases().into_iter().map(|(_, input)| input));
        }
        let fits = |input: &str| problem.read(input).is_ok_and(|(_, reader)| reader.n <= max_n);
        edges.retain(|input| max_n == usize::MAX || fits(input));
        edges.sort_by_key(String::len);
        Inputs { problem, seed, count, max_n, all, edges }
    }

    pub fn nth(&self, index: usize) -> String {
        if let Some(all) = &self.all {
            return all[index].clone();
        }
        let gap = self.count / self.edges.len().max(1);
        if gap >= 2 && index % gap == gap - 2 && index / gap < self.edges.len() {
            return self.edges[index / gap].clone();
        }
        let size = Size { max_n: self.max_n, ..Size::of_case(index, self.count) };
        self.problem.rules.generate(&mut Random::new(self.seed, index), size)
    }
}

pub struct Tester<'a> {
    pub solution: Solution<'a>,
    against: Option<Solution<'a>>,
    /// None beside another program, whose times are compared case by case.
    batches: Option<Batches>,
    /// The longest time of each program on a case that passed.
    pub slowest: Mutex<[Duration; 2]>,
}

pub struct Failed {
    pub case: Case,
    pub trial: Trial,
}

impl<'a> Tester<'a> {
    /// Builds the other program, if there is one, in its own context.
    pub fn new(solution: Solution<'a>, other: Option<Context<'a>>) -> Result<Self> {
        let compiled = other.map(languages::build).transpose()?.transpose();
        let against = compiled.map_err(|error| blame(Judged::compile_error(&error), 0))?;
        let batches = against.is_none().then(|| Batches::new(&solution)).flatten();
        Ok(Tester { solution, against, batches, slowest: Mutex::default() })
    }

    /// An error means that the solution is not to blame.
    pub fn test(&self, case: Case) -> Result<Option<Failed>> {
        let trial = self.solution.judge_quickly(&case)?;
        let mut time_against = Duration::ZERO;
        if let Some(against) = &self.against {
            let other = against.judge_quickly(&case)?;
            time_against = other.run.usage.time;
            let agree = || text::words(&trial.run.output).eq(text::words(&other.run.output));
            match other.verdict() {
                Verdict::Accepted | Verdict::PresentationError => {}
                // The same wrong answer from both is still the solution's failure.
                Verdict::WrongAnswer if agree() => {}
                _ => return Err(blame(Judged::new(&case, &other, against), case.n)),
            }
        }
        if !trial.is_accepted() {
            return Ok(Some(Failed { case, trial }));
        }
        explain::note_remarks(&trial, &self.solution);
        let mut slowest = self.slowest.lock().expect("no worker panics");
        *slowest = [slowest[0].max(trial.run.usage.time), slowest[1].max(time_against)];
        Ok(None)
    }
}

fn blame(Judged { verdict, input, explanation }: Judged, n: usize) -> String {
    let mut message = format!("{BLAME}: {verdict} {}\n\n{input}", explanation.message());
    if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && n > 1 {
        let n = n - 1;
        message += &format!("\nIf it is a brute force, keep the inputs small with --max-n {n}.");
    }
    message.trim_end().to_string()
}

/// Returns how many cases were run, and how the last one failed. Threads finish the cases before a
/// failure, so their number and their timing do not change which one is the first.
pub fn search(tester: &Tester, options: &Options) -> (usize, Result<Option<Failed>>) {
    let inputs = &options.inputs;
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(inputs.count);
    let started = Instant::now();
    let batches = || tester.batches.as_ref().filter(|batches| batches.are_worth_it());
    let share = inputs.count.div_ceil(options.jobs).min(LARGEST_BATCH);
    // It leaves `index` just past the case that it stops at.
    let work = |index: &mut usize| -> Result<Option<Failed>> {
        let mut cases: Vec<Case> = Vec::new();
        loop {
            if cases.is_empty() {
                let length = batches().map_or(1, |_| share);
                *index = next.fetch_add(length, Relaxed);
                for each in *index..end.load(Relaxed).min(*index + length) {
                    cases.push(inputs.problem.generated_case(inputs.nth(each))?);
                }
            }
            if *index >= end.load(Relaxed) {
                return Ok(None);
            }
            if *index % 10 == 0 || cases.len() > 1 {
                (options.progress)(&progress_line(inputs, *index, started.elapsed()));
            }
            if let Some(batches) = batches().filter(|_| cases.len() > 2) {
                let passed = batches.pass(&cases);
                passed.iter().for_each(|trial| _ = explain::note_remarks(trial, &tester.solution));
                cases.drain(..passed.len());
                *index += passed.len();
            }
            // The case at which a batch stops gets a plain run.
            if !cases.is_empty() {
                *index += 1;
                if let Some(failed) = tester.test(cases.remove(0))? {
                    return Ok(Some(failed));
                }
            }
        }
    };
    let worker = || {
        let mut index = 0;
        let found = work(&mut index);
        end.fetch_min(index, Relaxed);
        (index, found)
    };
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..options.jobs).map(|_| scope.spawn(worker)));
        let stops = workers.into_iter().map(|worker| worker.join().expect("no worker panics"));
        let failures = stops.filter(|stop| !matches!(stop.1, Ok(None)));
        failures.min_by_key(|stop| stop.0).unwrap_or((inputs.count, Ok(None)))
    })
}

fn progress_line(inputs: &Inputs, passed: usize, elapsed: Duration) -> String {
    let Inputs { problem, seed, count, .. } = inputs;
    let line = format!("{}  seed {seed}  {passed} of {count} cases", problem.id);
    match (elapsed.as_secs_f64() * (count - passed) as f64 / passed as f64).ceil() as u64 {
        _ if passed == 0 => line,
        seconds @ ..100 => format!("{line}, about {seconds} s left"),
        seconds => format!("{line}, about {} min left", seconds.div_ceil(60)),
    }
}

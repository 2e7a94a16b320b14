//! The rules of a problem whose whole input is n.

use crate::problems::{Bound, Candidates, Fault, Input, NamedInput, Reader, Rules, Size, Space};
use crate::puzzle::slips::Diagnosis;
use crate::random::Random;
use crate::Result;
use std::fmt;

/// `hanoi test` runs every n up to here, which is past where 64 bits end.
const FEW: usize = 70;

#[derive(Clone, Copy)]
pub struct OneNumber {
    pub n: Bound,
    pub task: &'static dyn Task,
}

/// The parts of `Input` in which these problems differ.
pub trait Task: Sync {
    fn answer(&self, n: usize) -> String;
    fn explain(&self, n: usize, output: &[u8], answer: &str) -> Option<Fault>;
    fn diagnose(&self, _n: usize, _output: &[u8]) -> Option<Diagnosis> {
        None
    }
}

impl Rules for OneNumber {
    fn bounds(&self) -> Vec<Bound> {
        vec![self.n]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>> {
        Ok(Box::new(Number { n: reader.number(&self.n)?, rules: *self }))
    }

    fn test_inputs(&self) -> Vec<NamedInput> {
        self.edge_cases()
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        let Bound { min, max, .. } = self.n;
        let is_edge = |n: usize| n == max || n.is_power_of_two() || (n + 1).is_power_of_two();
        let chosen = (min..=max).filter(|&n| n <= FEW || is_edge(n));
        chosen.map(|n| (format!("n-{n:02}"), format!("{n}\n"))).collect()
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        format!("{}\n", self.n.pick(random, size))
    }

    fn space(&self, max_n: usize) -> Option<Space> {
        let Bound { min, max, .. } = self.n;
        let max = max.min(max_n);
        Some(Space {
            count: max - min + 1,
            nth: Box::new(move |index| format!("{}\n", min + index)),
        })
    }
}

struct Number {
    n: usize,
    rules: OneNumber,
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.n)
    }
}

impl Input for Number {
    fn answer(&self) -> String {
        self.rules.task.answer(self.n)
    }

    fn explain(&self, output: &[u8], answer: &str) -> Option<Fault> {
        self.rules.task.explain(self.n, output, answer)
    }

    fn diagnose(&self, output: &[u8]) -> Option<Diagnosis> {
        self.rules.task.diagnose(self.n, output)
    }

    fn smaller(&self) -> Candidates<'_> {
        let (bound, n) = (self.rules.n, self.n);
        Box::new((bound.min..n.min(FEW)).chain(bound.lesser(n)).map(|n| format!("{n}\n")))
    }
}

//! The rules of a problem whose whole input is n.

use crate::problems::{Bound, Candidates, Input, Reader, Rules, Size, Space};
use crate::random::Random;
use crate::Result;

/// Up to this many inputs, `hanoi test` runs them all.
const FEW: usize = 64;

pub struct OneNumber {
    pub n: Bound,
    pub input: fn(usize) -> Box<dyn Input>,
}

impl Rules for OneNumber {
    fn bounds(&self) -> Vec<Bound> {
        vec![self.n]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>> {
        reader.number(&self.n).map(self.input)
    }

    fn test_inputs(&self) -> Vec<(String, String)> {
        let Bound { min, max, .. } = self.n;
        let is_edge = |n: usize| n == max || n.is_power_of_two() || (n + 1).is_power_of_two();
        let chosen = (min..=max).filter(|&n| max - min < FEW || is_edge(n));
        chosen.map(|n| (format!("n-{n:02}"), format!("{n}\n"))).collect()
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        format!("{}\n", self.n.pick(random, size))
    }

    fn space(&self) -> Option<Space> {
        let Bound { min, max, .. } = self.n;
        Some(Space {
            count: max - min + 1,
            nth: Box::new(move |index| format!("{}\n", min + index)),
        })
    }
}

pub fn smaller(n: usize) -> Candidates<'static> {
    let any = Bound::new("n", 0..=n, 0..=n);
    Box::new((0..n.min(FEW)).chain(any.lesser(n)).map(|n| format!("{n}\n")))
}

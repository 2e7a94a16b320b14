//! The rules of a problem whose whole input is a few numbers on one line, n first.

use super::edge_values;
use crate::problems::*;

/// A problem with no more inputs than this gets no random ones.
const TOO_FEW_TO_PICK_FROM: u128 = 100;

#[derive(Clone, Copy)]
pub struct Numbers {
    pub bounds: &'static [Bound],
    /// Named inputs for traps that the bounds alone do not show.
    pub traps: &'static [(&'static str, &'static [u64])],
    pub answer: fn(&[u64]) -> Answer,
}

fn line(numbers: &[u64]) -> String {
    text::join(numbers, " ") + "\n"
}

impl Numbers {
    /// For an input that is n alone.
    pub const fn of_n(bound: &'static [Bound; 1], answer: fn(&[u64]) -> Answer) -> Numbers {
        Numbers { bounds: bound, traps: &[], answer }
    }

    /// Every way to go on from `start`, where `choose` offers values for each further number.
    fn complete(&self, start: &[u64], choose: &mut dyn FnMut(Bound) -> Vec<u64>) -> Vec<Vec<u64>> {
        let Some(bound) = self.bounds.get(start.len()) else {
            return vec![start.to_vec()];
        };
        let mut inputs = Vec::new();
        for value in choose(bound.after(start)) {
            inputs.extend(self.complete(&[start, &[value]].concat(), choose));
        }
        inputs
    }

    /// How many inputs begin with these numbers.
    fn count(&self, start: &[u64], max_n: usize) -> u128 {
        let Some(bound) = self.bounds.get(start.len()) else { return 1 };
        let Bound { least, most, .. } = bound.after(start).up_to(max_n);
        let values = u128::from(most - least) + 1;
        // A range too long to walk through makes too many inputs anyway.
        if start.len() + 1 == self.bounds.len() || values > u128::from(u32::MAX) {
            return values;
        }
        (least..=most).map(|value| self.count(&[start, &[value]].concat(), max_n)).sum()
    }

    fn nth(&self, mut index: u128) -> Vec<u64> {
        let mut numbers = Vec::new();
        for bound in self.bounds {
            numbers.push(bound.least);
            let last = numbers.len() - 1;
            if numbers.len() == self.bounds.len() {
                numbers[last] += index as u64;
                break;
            }
            while let Some(rest) = index.checked_sub(self.count(&numbers, usize::MAX)) {
                index = rest;
                numbers[last] += 1;
            }
        }
        numbers
    }
}

impl Rules for Numbers {
    fn bounds(&self) -> Vec<Bound> {
        self.bounds.to_vec()
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>> {
        let mut numbers = Vec::new();
        for bound in self.bounds {
            numbers.push(reader.wide_number(&bound.after(&numbers))?);
        }
        Ok(Box::new(NumberLine { numbers, rules: *self }))
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        let n_bound = self.bounds[0];
        let mut random = Random::new(0, 0);
        let mut inputs = Vec::new();
        for n in edge_values::values_of_n(n_bound, self.bounds.len() == 1) {
            inputs.extend(self.complete(&[n], &mut |bound| match n {
                _ if n < n_bound.least + 3 => (bound.least..=bound.most).take(7).collect(),
                _ if n + 1 >= n_bound.most => edge_values::landmarks(bound),
                _ => vec![edge_values::any(bound, &mut random)],
            }));
        }
        let mut cases: Vec<NamedInput> =
            self.traps.iter().map(|(name, numbers)| named(name, line(numbers))).collect();
        for numbers in inputs {
            let parts = self.bounds.iter().zip(&numbers);
            let parts = parts.map(|(bound, value)| format!("{}-{value:02}", bound.name));
            cases.push(named(text::join(parts, "-"), line(&numbers)));
        }
        cases
    }

    fn test_inputs(&self) -> Vec<NamedInput> {
        let mut inputs = self.edge_cases();
        if self.count(&[], usize::MAX) > TOO_FEW_TO_PICK_FROM {
            inputs.extend(self.seeded_inputs());
        }
        inputs
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        let bound = self.bounds[0];
        let mut n = bound.pick(random, size);
        // Nearly all values of a long range are large, so also take some of every length.
        if size.level < Size::FULL && bound.most > 1000 && random.one_in(2) {
            n = edge_values::any(Bound { most: n, ..bound }, random);
        }
        line(&self.complete(&[n], &mut |bound| vec![edge_values::any(bound, random)])[0])
    }

    fn space(&self, max_n: usize) -> Option<Space> {
        let rules = *self;
        let count = u32::try_from(self.count(&[], max_n)).ok()? as usize;
        Some(Space { count, nth: Box::new(move |index| line(&rules.nth(index as u128))) })
    }
}

struct NumberLine {
    numbers: Vec<u64>,
    rules: Numbers,
}

impl NumberLine {
    /// One number is replaced. Each later one must then fit its bound, and is cut down by `fit`.
    fn with(&self, index: usize, value: u64, fit: fn(u64, u64) -> u64) -> String {
        let mut numbers = self.numbers.clone();
        numbers[index] = value;
        for later in index + 1..numbers.len() {
            numbers[later] =
                fit(numbers[later], self.rules.bounds[later].after(&numbers[..later]).most);
        }
        line(&numbers)
    }
}

impl fmt::Display for NumberLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&line(&self.numbers))
    }
}

impl Input for NumberLine {
    fn answer(&self) -> Answer {
        (self.rules.answer)(&self.numbers)
    }

    fn smaller(&self) -> Candidates<'_> {
        let mut candidates = Vec::new();
        for (index, (bound, &value)) in self.rules.bounds.iter().zip(&self.numbers).enumerate() {
            for lesser in (bound.least..value.min(edge_values::SMALL)).chain(bound.lesser(value)) {
                candidates.push(self.with(index, lesser, |later, most| later % (most + 1)));
                candidates.push(self.with(index, lesser, u64::min));
            }
        }
        Box::new(candidates.into_iter())
    }
}

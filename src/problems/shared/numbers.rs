//! The rules of a problem whose whole input is a few numbers on one line, n first.

use super::bound::{Bound, Size};
use super::reader::Reader;
use super::reference::{Input, NamedInput, Rules};
use crate::judge::{Answer, InputIterator, WithName};
use crate::util::random::Random;
use crate::util::text;

/// Every n up to this is tried, which is just past the n at which 2^n leaves 64 bits.
const SMALL: u64 = 66;
/// A lone n with no more values than this is tried on all of them.
const FEW: u64 = 300;
/// The bit widths at which signed and unsigned integers and doubles stop being exact.
const WIDTHS: [u64; 5] = [31, 32, 53, 63, 64];

#[derive(Clone, Copy)]
pub struct FewNumbers {
    pub bounds: &'static [Bound],
    pub traps: &'static [Trap],
    pub answer: fn(&[u64]) -> Answer,
}

/// A named input for a mistake that the bounds alone do not show.
pub struct Trap {
    pub name: &'static str,
    pub numbers: &'static [u64],
}

fn line(numbers: &[u64]) -> String {
    text::join(numbers, " ") + "\n"
}

impl FewNumbers {
    /// For an input that is n alone.
    pub const fn of_n(bound: &'static [Bound; 1], answer: fn(&[u64]) -> Answer) -> FewNumbers {
        FewNumbers { bounds: bound, traps: &[], answer }
    }

    /// Every way to go on from `start`, where `choose` offers values for each further number.
    fn complete(&self, start: &[u64], choose: &mut dyn FnMut(Bound) -> Vec<u64>) -> Vec<Vec<u64>> {
        let Some(bound) = self.bounds.get(start.len()) else { return vec![start.to_vec()] };
        let mut inputs = Vec::new();
        for value in choose(bound.after(start)) {
            inputs.extend(self.complete(&[start, &[value]].concat(), choose));
        }
        inputs
    }

    /// Every input that begins with these numbers.
    fn every_after(&self, start: Vec<u64>, max_n: usize) -> InputIterator<'_> {
        let Some(bound) = self.bounds.get(start.len()) else {
            return Box::new(std::iter::once(line(&start)));
        };
        let Bound { least, most, .. } = bound.after(&start).up_to(max_n);
        let starts = (least..=most).map(move |value| [&start[..], &[value]].concat());
        Box::new(starts.flat_map(move |start| self.every_after(start, max_n)))
    }
}

impl Rules for FewNumbers {
    fn bounds(&self) -> Vec<Bound> {
        self.bounds.to_vec()
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>, String> {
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
        let values =
            if self.bounds.len() == 1 { values_of_a_lone_n(n_bound) } else { values_of_n(n_bound) };
        for n in values {
            inputs.extend(self.complete(&[n], &mut |bound| {
                if n < n_bound.least + 3 {
                    (bound.least..=bound.most).take(7).collect()
                } else if n + 1 >= n_bound.most {
                    landmarks(bound)
                } else {
                    vec![any_value(bound, &mut random)]
                }
            }));
        }
        let traps = self.traps.iter().map(|trap| WithName::new(trap.name, line(trap.numbers)));
        let mut cases = Vec::from_iter(traps);
        for numbers in inputs {
            let parts = self.bounds.iter().zip(&numbers);
            let parts = parts.map(|(bound, value)| format!("{}-{value:02}", bound.name));
            cases.push(WithName::new(text::join(parts, "-"), line(&numbers)));
        }
        cases
    }

    fn test_inputs(&self) -> Vec<NamedInput> {
        let mut inputs = self.edge_cases();
        if self.every_input(usize::MAX).nth(FEW as usize).is_some() {
            inputs.extend(self.seeded_inputs());
        }
        inputs
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        let bound = self.bounds[0];
        let mut n = bound.pick(random, size) as u64;
        // Nearly all values of a long range are large, so also take some of every length.
        if size.level < Size::FULL && bound.most > 1000 && random.one_in(2) {
            n = any_value(Bound { most: n, ..bound }, random);
        }
        line(&self.complete(&[n], &mut |bound| vec![any_value(bound, random)])[0])
    }

    fn every_input(&self, max_n: usize) -> InputIterator<'_> {
        self.every_after(Vec::new(), max_n)
    }
}

struct NumberLine {
    numbers: Vec<u64>,
    rules: FewNumbers,
}

impl NumberLine {
    /// One number is replaced. Each later one must then fit its bound, and is cut down by `fit`.
    fn with(&self, index: usize, value: u64, fit: fn(u64, u64) -> u64) -> String {
        let mut numbers = self.numbers.clone();
        numbers[index] = value;
        for later in index + 1..numbers.len() {
            let most = self.rules.bounds[later].after(&numbers[..later]).most;
            numbers[later] = fit(numbers[later], most);
        }
        line(&numbers)
    }
}

impl Input for NumberLine {
    fn text(&self) -> String {
        line(&self.numbers)
    }

    fn answer(&self) -> Answer {
        (self.rules.answer)(&self.numbers)
    }

    fn smaller(&self) -> InputIterator<'_> {
        let mut candidates = Vec::new();
        for (index, (bound, &value)) in self.rules.bounds.iter().zip(&self.numbers).enumerate() {
            for lesser in (bound.least..value.min(SMALL)).chain(bound.lesser(value)) {
                candidates.push(self.with(index, lesser, |later, most| later % (most + 1)));
                candidates.push(self.with(index, lesser, u64::min));
            }
        }
        Box::new(candidates.into_iter())
    }
}

/// The values of n at which programs tend to go wrong.
fn values_of_a_lone_n(bound: Bound) -> Vec<u64> {
    let mut values = vec![bound.most];
    values.extend(0..=if bound.most <= FEW { FEW } else { SMALL });
    values.extend(126..=129);
    values.extend((1..14).flat_map(|bits| [(1 << bits) - 1, 1 << bits]));
    values.extend((16..64).step_by(4).map(|bits| 1 << bits));
    inside(bound, values)
}

/// Fewer of them, for when more numbers follow n.
fn values_of_n(bound: Bound) -> Vec<u64> {
    let mut values = vec![bound.most - 1, bound.most];
    values.extend(0..=16);
    values.extend(WIDTHS.iter().flat_map(|&bits| [bits, bits + 1]));
    inside(bound, values)
}

/// Values at both ends and the middle of the range, and at or just past each power in `WIDTHS`.
fn landmarks(bound: Bound) -> Vec<u64> {
    let Bound { least, most, .. } = bound;
    let mut values = Vec::new();
    for place in [least, least + (most - least) / 2, most] {
        values.extend(place.saturating_sub(1)..=place + 1);
    }
    for power in WIDTHS.iter().filter_map(|&bits| 1u64.checked_shl(bits as u32)) {
        values.extend([power, power + 1, power + 12_346]);
    }
    inside(bound, values)
}

fn inside(bound: Bound, mut values: Vec<u64>) -> Vec<u64> {
    values.retain(|value| (bound.least..=bound.most).contains(value));
    values.sort();
    values.dedup();
    values
}

/// A value from anywhere, from near either end, or with many zeros at its low end.
fn any_value(bound: Bound, random: &mut Random) -> u64 {
    let Bound { least, most, .. } = bound;
    let offset = random.up_to(most - least);
    let bits = random.up_to((most - least).max(1).ilog2().into());
    match random.below(4) {
        0 => least + offset,
        1 => least + (offset >> bits),
        2 => most - (offset >> bits),
        _ => ((least + offset) >> bits << bits).max(least),
    }
}

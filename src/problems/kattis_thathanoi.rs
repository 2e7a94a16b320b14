//! Kattis thathanoi: is this position on the shortest path? The reference uses the formula for the
//! position after k moves, and finds k bit by bit.

use super::shared::{
    named, word, Bound, Input, InputIterator, NamedInput, Reader, Reference, Rules, Size,
};
use crate::judge::{Answer, WithName};
use crate::messages::explanation::Explanation;
use crate::puzzle::{third, Peg, PegNames, Position, THREE_PEGS};
use crate::site::{ours, second_hand, Site, SiteLimits};
use crate::util::random::Random;
use std::collections::BTreeMap;

pub const PROBLEM: Reference = Reference {
    id: "kattis_thathanoi",
    title: "is this position on the shortest path?",
    site_limits: SiteLimits { site: &Site::KATTIS, seconds: ours(1), megabytes: second_hand(1024) },
    rules: &PositionsOnThePath,
};

const DISKS: Bound = Bound::new("n", 1..=50, 0..=64);

/// Disk d first moves at step 2^(d-1), then every 2^d steps, always the same way round.
fn places_after(disks: usize, moves: u128) -> Vec<Peg> {
    let mut places = Vec::new();
    for disk in 1..=disks {
        let moved = (moves >> (disk - 1)).div_ceil(2);
        let stride = 2 - (disks - disk) as u128 % 2;
        places.push((moved * stride % 3) as Peg + 1);
    }
    places
}

fn after(disks: usize, moves: u128) -> Snapshot {
    Snapshot(Position::new(&places_after(disks, moves), 3))
}

struct PositionsOnThePath;

impl Rules for PositionsOnThePath {
    fn bounds(&self) -> Vec<Bound> {
        vec![DISKS]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>, String> {
        let position = reader.stacks(DISKS.most_tolerated as usize)?;
        reader.hold(&DISKS, position.disks() as u64)?;
        Ok(Box::new(Snapshot(position)))
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        let half = 1 << (DISKS.max() - 1);
        let mut cases = vec![
            named("largest", after(DISKS.max(), 0)),
            named("before-half", after(DISKS.max(), half - 1)),
            named("after-half", after(DISKS.max(), half)),
            named("finished", after(DISKS.max(), 2 * half - 1)),
        ];
        for (bits, disks) in [(31, 32), (32, 33), (31, DISKS.max() - 1), (32, DISKS.max())] {
            let moves = (1 << disks) - 1 - ((1 << bits) + 12_345);
            cases.push(named(format!("past-{bits}-bits-of-{disks}"), after(disks, moves)));
        }
        for (name, disks, moves) in [("not-begun", 1, 0), ("not-begun", 2, 0), ("finished", 2, 3)] {
            cases.push(named(format!("{name}-{disks}"), after(disks, moves)));
        }
        cases.push(named("one-disk-off-path", Snapshot(Position::tower(1, 2, 3))));
        cases.extend(one_rule_broken().into_iter().map(|(name, text)| WithName::new(name, text)));
        cases
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        let disks = DISKS.pick(random, size);
        let bits: &[u128] =
            random.pick(&[&[0, 1], &[0, 1], &[0, 0, 0, 0, 0, 1], &[0, 1, 1, 1, 1, 1], &[0], &[1]]);
        let moves = random.picks(disks, bits).into_iter().fold(0, |moves, bit| 2 * moves + bit);
        let mut places = places_after(disks, moves);
        let any = random.below(disks);
        // Nearly all positions are off the path, so stay on it or spoil it in just one way.
        let spoil = random.below(8);
        match spoil {
            0 | 1 => places[random.pick(&[0, any, disks - 1])] = random.pick(&THREE_PEGS),
            2 => places = random.picks(disks, &THREE_PEGS),
            _ => {}
        }
        let mut position = Position::new(&places, 3);
        let stack = &mut position.stacks[usize::from(places[any]) - 1];
        if matches!(spoil, 3 | 4) && stack.len() > 1 {
            let lower = random.below(stack.len() - 1);
            stack.swap(lower, lower + 1);
        }
        position.text()
    }
}

/// Positions on the path with a single change: one disk elsewhere, or two disks of a peg swapped.
/// The name says which change, so enough random tries give one case for each.
fn one_rule_broken() -> BTreeMap<String, String> {
    let mut cases = BTreeMap::new();
    let mut random = Random::new(0, 0);
    for _ in 0..40 {
        let moves = random.picks(DISKS.max(), &[0, 1]).iter().fold(0, |moves, bit| 2 * moves + bit);
        let on_path = places_after(DISKS.max(), moves);
        for disk in [1, 2, DISKS.max() - 1, DISKS.max()] {
            // Under the same larger disks, a disk can be on just two of the pegs.
            let usual = on_path[disk - 1];
            let wrong =
                third(usual, places_after(DISKS.max(), moves ^ (1 << (disk - 1)))[disk - 1]);
            let mut places = on_path.clone();
            places[disk - 1] = wrong;
            let name = format!("disk-{disk}-on-{wrong}-not-{usual}");
            cases.insert(name, Position::new(&places, 3).text());
        }
        for peg in THREE_PEGS {
            let tidy = Position::new(&on_path, 3);
            let Some(below_top) = tidy.height(peg).checked_sub(2) else { continue };
            for (end, lower) in [("bottom", 0), ("top", below_top)] {
                let mut position = tidy.clone();
                let stack = &mut position.stacks[usize::from(peg) - 1];
                stack.swap(lower, lower + 1);
                // The largest disk that can be on peg 2 is the second largest.
                if stack[lower] == 1 || stack[lower + 1] >= DISKS.max() - usize::from(peg == 2) {
                    cases.insert(format!("swapped-{end}-of-{peg}"), position.text());
                }
            }
        }
    }
    cases
}

struct Snapshot(Position);

impl Snapshot {
    /// The moves made so far, or why the shortest transfer never gets here.
    fn moves_made(&self) -> Result<u128, String> {
        if let Some(disorder) = self.0.disorder() {
            return Err(disorder);
        }
        let places = self.0.places();
        let mut moves = 0;
        for (index, &peg) in places.iter().enumerate().rev() {
            if places_after(places.len(), moves)[index] != peg {
                moves += 1 << index;
            }
            if places_after(places.len(), moves)[index] != peg {
                let disk = index + 1;
                return Err(format!(
                    "with any larger disks where they are, disk {disk} is never on peg {peg}"
                ));
            }
        }
        Ok(moves)
    }
}

impl Input for Snapshot {
    fn text(&self) -> String {
        self.0.text()
    }

    fn answer(&self) -> Answer {
        let position = self.0.clone();
        let drawn =
            move |reason: String| Explanation::new(reason).with(position.draw(PegNames::Numbers));
        let made = match self.moves_made().map_err(|why| format!("the answer is No: {why}")) {
            Ok(made) => made,
            Err(reason) => return word::answer("No", move |_| drawn(reason.clone())),
        };
        let all = (1 << self.0.disks()) - 1;
        let left = all - made;
        word::answer(left, move |word| {
            drawn(if word == made.to_string() {
                format!("{made} counts the moves made, not the {left} that remain")
            } else {
                format!("this comes after {made} of {all} moves, so {left} remain")
            })
        })
    }

    fn smaller(&self) -> InputIterator<'_> {
        let disks = (1..=self.0.disks()).rev();
        let one_less = disks.clone().map(|disk| self.0.without(disk));
        // Dropping a pair keeps the direction in which the smaller disks go round.
        let two_less = disks.skip(1).map(|disk| self.0.without(disk).without(disk));
        Box::new(two_less.chain(one_less).map(|position| position.text()))
    }
}

//! Luogu P1242: from any position to any other. Any shortest way is right.

use super::shared::{
    named, review, Bound, Format, Frame, Input, InputIterator, NamedInput, Reader, Reference,
    Rules, Size,
};
use crate::judge::Answer;
use crate::puzzle::routes::{moves_to_gather, Route};
use crate::puzzle::{third, Move, Peg, PegNames, Position, THREE_PEGS};
use crate::site::{second_hand, Site, SiteLimits};
use crate::util::random::Random;

pub const PROBLEM: Reference = Reference {
    id: "luogu1242",
    title: "from any position to any other",
    site_limits: SiteLimits {
        site: &Site::LUOGU,
        seconds: second_hand(1),
        megabytes: second_hand(128),
    },
    rules: &JourneyRules,
};

/// With at most this many disks, the shortest way between any two positions is within the limit.
const FREE_DISKS: usize = 15;
const DISKS: Bound = Bound::new("n", 1..=45, 0..=63);
const MOVES: Bound = Bound::new("the optimum", 0..=(1 << FREE_DISKS) - 1, 0..=1 << 20);
const FORMAT: Format = Format {
    is_transfer: false,
    ..Format::new("move {disk} from {from} to {to}", PegNames::Letters, Frame::CountLast)
};

struct JourneyRules;

impl Rules for JourneyRules {
    fn bounds(&self) -> Vec<Bound> {
        vec![DISKS, MOVES]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>, String> {
        let disks = reader.number(&DISKS)?;
        let start = read_position(reader, disks)?;
        let journey = Journey { start, goal: read_position(reader, disks)? };
        reader.hold(&MOVES, journey.route().length.try_into().unwrap_or(u64::MAX))?;
        Ok(Box::new(journey))
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        let mut cases = vec![
            named("largest-disk-only", in_layers(DISKS.max() - 1, [3, 1], [3, 2])),
            named("long-stopover", in_layers(FREE_DISKS - 1, [3, 1], [1, 3])),
            named("largest", in_layers(FREE_DISKS - 1, [1, 1], [2, 2])),
        ];
        // The way that is not taken has just over 2^31 and 2^32 moves here.
        for disk in [31, 32, 33] {
            cases.push(named(format!("disk-{disk}-only"), in_layers(disk - 1, [2, 3], [2, 1])));
        }
        for (step, disks) in Move::ALL.into_iter().zip(4..) {
            for (name, saving) in [("saves", 1), ("costs", -1)] {
                let pegs = [step.from, step.to].map(|peg| PegNames::Letters.of(peg)).concat();
                let input = near_tie(step, disks, saving);
                cases.push(named(format!("stopover-{name}-1-{pegs}"), input));
            }
        }
        cases
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        let disks = DISKS.pick(random, size);
        let mut start = random.picks(disks, &THREE_PEGS);
        let mut goal = start.clone();
        let kind = random.below(4);
        let Move { from, to } = random.pick(&Move::ALL);
        let reach = if kind == 0 { disks } else { disks.min(FREE_DISKS) };
        let largest = if random.one_in(2) { reach - 1 } else { random.below(reach) };
        (start[largest], goal[largest]) = (from, to);
        match kind {
            // A huge disk can move too, if the disks between wait on the spare peg.
            0 => {
                start[..largest].fill(third(from, to));
                goal[..largest].fill(third(from, to));
            }
            // The smaller disks change places with it, which invites a stopover.
            1 | 2 => {
                start[..largest].fill(to);
                goal[..largest].fill(from);
            }
            _ => {}
        }
        let scattered =
            if kind == 3 { largest } else { random.within(0..=largest.min(FREE_DISKS - 1)) };
        for places in [&mut start, &mut goal] {
            places[..scattered].copy_from_slice(&random.picks(scattered, &THREE_PEGS));
        }
        Journey::new(&start, if random.one_in(40) { &start } else { &goal }).text()
    }
}

/// A journey of `small` disks together, and of the one above them in size. Each array has the peg
/// of the small disks, and then that of the one. All larger disks stay on peg C.
fn in_layers(small: usize, start: [Peg; 2], goal: [Peg; 2]) -> Journey {
    let [start, goal] = [start, goal].map(|[of_the_small, of_the_next]| {
        let mut places = vec![of_the_small; small];
        places.push(of_the_next);
        places.resize(DISKS.max(), 3);
        places
    });
    Journey::new(&start, &goal)
}

/// A journey in which the largest misplaced disk makes this move, and in which taking that disk by
/// way of the spare peg (a stopover) saves `saving` moves.
fn near_tie(Move { from, to }: Move, disks: usize, saving: i128) -> Journey {
    let mut random = Random::new(0, disks);
    let spare = third(from, to);
    loop {
        let mut start = random.picks(disks - 1, &THREE_PEGS);
        let mut goal = random.picks(disks - 1, &THREE_PEGS);
        let once = moves_to_gather(&start, spare) + 1 + moves_to_gather(&goal, spare);
        let twice =
            moves_to_gather(&start, to) + 1 + (1 << (disks - 1)) + moves_to_gather(&goal, from);
        if once as i128 - twice as i128 == saving {
            // Larger disks that stay where they are must not hide the stopover.
            let staying = random.picks(disks % 3, &THREE_PEGS);
            start.extend([from].iter().chain(&staying));
            goal.extend([to].iter().chain(&staying));
            return Journey::new(&start, &goal);
        }
    }
}

fn read_position(reader: &mut Reader, disks: usize) -> Result<Position, String> {
    let position = reader.stacks(disks)?;
    if position.disks() < disks {
        return Err(format!("disk {disks} is on no peg"));
    }
    match position.disorder() {
        Some(disorder) => Err(disorder),
        None => Ok(position),
    }
}

struct Journey {
    start: Position,
    goal: Position,
}

impl Journey {
    fn new(start: &[Peg], goal: &[Peg]) -> Journey {
        Journey { start: Position::new(start, 3), goal: Position::new(goal, 3) }
    }

    fn route(&self) -> Route {
        Route::new(&self.start.places(), &self.goal.places())
    }
}

impl Input for Journey {
    fn text(&self) -> String {
        let Journey { start, goal } = self;
        format!("{}\n{}{}", start.disks(), start.text(), goal.text())
    }

    fn answer(&self) -> Answer {
        review::answer(&FORMAT, self.start.clone(), self.goal.clone(), self.route().moves())
    }

    fn smaller(&self) -> InputIterator<'_> {
        let start = self.start.places();
        let goal = self.goal.places();
        let without =
            |disk| Journey { start: self.start.without(disk), goal: self.goal.without(disk) };
        let one_less = (1..=start.len()).rev().map(without);
        // Removing disks can get stuck, so also try the largest disk's move over any two others.
        let largest = start.into_iter().zip(goal).rfind(|(from, to)| from != to);
        let three_disks = largest.into_iter().flat_map(|(from, to)| {
            (0..81).map(move |code| {
                let [a, b, c, d] = [1, 3, 9, 27].map(|unit| THREE_PEGS[code / unit % 3]);
                Journey::new(&[a, b, from], &[c, d, to])
            })
        });
        Box::new(one_less.chain(three_disks).map(|journey| journey.text()))
    }
}

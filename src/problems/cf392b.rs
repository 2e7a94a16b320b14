//! Codeforces 392B: moves have prices. The reference searches the `CornerGraph` of the puzzle, size by size.

use super::shared::{
    named, word, Bound, Input, InputIterator, NamedInput, Reader, Reference, Rules, Size,
};
use crate::judge::Answer;
use crate::messages::explanation::Explanation;
use crate::puzzle::routes::{Corner, CornerGraph};
use crate::puzzle::{Move, Peg, THREE_PEGS};
use crate::site::{published, Site, SiteLimits};
use crate::util::random::Random;
use crate::util::text;

pub const PROBLEM: Reference = Reference {
    id: "cf392b",
    title: "moves have prices",
    site_limits: SiteLimits {
        site: &Site::USUAL,
        seconds: published(1),
        megabytes: published(256),
    },
    rules: &Prices,
};

const DISKS: Bound = Bound::new("n", 1..=40, 0..=64);
const PRICE: Bound = Bound::new("a price", 1..=10_000, 0..=1_000_000_000);
const DIAGONAL: Bound = Bound::new("the diagonal", 0..=0, 0..=PRICE.most_tolerated);

struct Prices;

impl Rules for Prices {
    fn bounds(&self) -> Vec<Bound> {
        vec![DISKS, PRICE]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>, String> {
        let mut prices = [0; 9];
        for (cell, price) in prices.iter_mut().enumerate() {
            *price = reader.number(if cell / 3 == cell % 3 { &DIAGONAL } else { &PRICE })?;
        }
        Ok(Box::new(PricedTower { prices, disks: reader.number(&DISKS)? }))
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        let low = PRICE.min();
        let high = PRICE.max();
        let dear_ends = |step: Move| if step.from + step.to == 4 { high } else { low };
        let one_way_round = |step: Move| if step.to == step.from % 3 + 1 { low } else { high };
        let mut cases = vec![
            named("dear-ends", PricedTower::new(DISKS.max(), dear_ends)),
            named("one-way-round", PricedTower::new(DISKS.max(), one_way_round)),
            named("largest", PricedTower::new(DISKS.max(), |_| high)),
            named("nearly-largest", odd_answer(DISKS.max(), high - 9)),
        ];
        // With prices just over 2^13, n disks cost just over 2^(n + 13).
        for bits in [31, 32, 53] {
            cases.push(named(format!("past-{bits}-bits"), odd_answer(bits - 13, 8193)));
        }
        for dear in Move::ALL {
            let tower = PricedTower::new(4, |step| if step == dear { high } else { low });
            cases.push(named(format!("dear-{}-{}", dear.from, dear.to), tower));
        }
        for disks in [1, 2, 3, 6] {
            let NearTie { straight, detour } = near_tie(disks);
            cases.push(named(format!("just-straight-{disks}"), straight));
            cases.push(named(format!("just-detour-{disks}"), detour));
        }
        cases
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        let disks = DISKS.pick(random, size);
        let high = PRICE.pick(random, size);
        // Detours pay where cheap and dear moves are mixed.
        let cheap_one_in = random.pick(&[2, 3, 100]);
        let low = random.pick(&[1, 1, high - high / 10]);
        let tower = PricedTower::new(disks, |_| {
            if random.one_in(cheap_one_in) {
                random.within(1..=3)
            } else if random.one_in(3) {
                high
            } else {
                random.within(low..=high)
            }
        });
        tower.text()
    }
}

/// Prices from `low` to `low + 9` whose answer is odd, so that a double cannot hold a large one.
fn odd_answer(disks: usize, low: usize) -> PricedTower {
    let mut random = Random::new(0, disks);
    loop {
        let tower = PricedTower::new(disks, |_| low + random.below(10));
        if tower.least_price() % 2 == 1 {
            return tower;
        }
    }
}

/// Two inputs that differ by 1 in one price, where the largest disk begins to make a detour.
struct NearTie {
    straight: PricedTower,
    detour: PricedTower,
}

fn near_tie(disks: usize) -> NearTie {
    let mut random = Random::new(0, disks);
    let mut straight = PricedTower::new(disks, |_| random.within(1..=5));
    straight.prices[cell(1, 3)] = 1;
    loop {
        let mut dearer = straight;
        dearer.prices[cell(1, 3)] += 1;
        if dearer.makes_detour() {
            return NearTie { straight, detour: dearer };
        }
        straight = dearer;
    }
}

#[derive(Clone, Copy)]
struct PricedTower {
    /// Row by row, as in the input.
    prices: [usize; 9],
    disks: usize,
}

fn cell(from: Peg, to: Peg) -> usize {
    usize::from(3 * (from - 1) + to - 1)
}

impl PricedTower {
    fn new(disks: usize, mut price: impl FnMut(Move) -> usize) -> PricedTower {
        let mut prices = [0; 9];
        for step in Move::ALL {
            prices[cell(step.from, step.to)] = price(step);
        }
        PricedTower { prices, disks }
    }

    fn corners(&self) -> CornerGraph {
        let mut corners = CornerGraph::new(|_, _| 0, |_, _| 0);
        for _ in 0..self.disks {
            corners = CornerGraph::new(
                |from, to| corners.cost(Corner::tower(from), Corner::tower(to)),
                |from, to| self.prices[cell(from, to)] as u128,
            );
        }
        corners
    }

    fn least_price(&self) -> u128 {
        self.corners().cost(Corner::tower(1), Corner::tower(3))
    }

    fn makes_detour(&self) -> bool {
        let way = self.corners().way(Corner::tower(1), Corner::tower(3));
        way.iter().any(|corner| corner.largest == 2)
    }

    fn why_not(&self, word: &str) -> Explanation {
        let corners = self.corners();
        let least = self.least_price();
        let mut legs = String::new();
        for leg in corners.way(Corner::tower(1), Corner::tower(3)).windows(2) {
            let (who, from, to) = if leg[0].largest != leg[1].largest {
                (format!("disk {} goes", self.disks), leg[0].largest, leg[1].largest)
            } else if self.disks > 1 {
                ("the smaller disks go".into(), leg[0].rest, leg[1].rest)
            } else {
                continue;
            };
            let price = corners.cost(leg[0], leg[1]);
            legs += &format!("  {who} from peg {from} to {to}, at a price of {price}\n");
        }
        let how = if self.makes_detour() { "makes a detour over peg 2" } else { "goes straight" };
        let reason = match word.parse::<i128>() {
            Ok(got) if got < least as i128 => {
                format!("no legal transfer is as cheap as {got}: the least is {least}")
            }
            _ => format!("the least total price is {least}, for which the largest disk {how}"),
        };
        Explanation::new(reason).with(legs)
    }
}

impl Input for PricedTower {
    fn text(&self) -> String {
        let rows = self.prices.chunks(THREE_PEGS.len()).map(|row| text::join(row, " "));
        format!("{}\n{}\n", text::join(rows, "\n"), self.disks)
    }

    fn answer(&self) -> Answer {
        let tower = *self;
        word::answer(self.least_price(), move |word| tower.why_not(word))
    }

    fn smaller(&self) -> InputIterator<'_> {
        let fewer = DISKS.lesser_counts(self.disks).map(|disks| PricedTower { disks, ..*self });
        let mut towers = Vec::from_iter(fewer);
        towers.push(PricedTower { prices: self.prices.map(|price| price.div_ceil(2)), ..*self });
        for cell in 0..self.prices.len() {
            for price in PRICE.lesser_counts(self.prices[cell]) {
                let mut cheaper = *self;
                cheaper.prices[cell] = price;
                towers.push(cheaper);
            }
        }
        Box::new(towers.into_iter().map(|tower| tower.text()))
    }
}

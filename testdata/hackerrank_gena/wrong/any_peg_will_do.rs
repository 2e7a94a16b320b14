// verdict: WA
// The search stops at a tower on any peg. It answers as the site's templates do.

use std::collections::{HashSet, VecDeque};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let start: Vec<usize> = (0..next()).map(|_| next()).collect();
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), HashSet::new());
    while let Some((places, moves)) = queue.pop_front() {
        if places.iter().all(|&peg| peg == places[0]) {
            let path = std::env::var("OUTPUT_PATH").unwrap();
            return std::fs::write(path, format!("{moves}\n")).unwrap();
        }
        for disk in (0..places.len()).filter(|&disk| !places[..disk].contains(&places[disk])) {
            for to in (1..=4).filter(|to| !places[..disk].contains(to)) {
                let mut after = places.clone();
                after[disk] = to;
                if seen.insert(after.clone()) {
                    queue.push_back((after, moves + 1));
                }
            }
        }
    }
}

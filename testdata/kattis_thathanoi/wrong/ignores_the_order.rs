// verdict: WA
// Only each disk's peg is looked at, so a larger disk on a smaller goes unseen.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut peg_of = std::collections::BTreeMap::new();
    for peg in 0..3 {
        for _ in 0..next() {
            peg_of.insert(next(), peg);
        }
    }
    let (mut from, mut to, mut moves) = (0, 2, 0u64);
    for (disk, peg) in peg_of.into_iter().rev() {
        let spare = 3 - from - to;
        if peg == spare {
            return println!("No");
        }
        if peg == from {
            moves += 1 << (disk - 1);
        }
        (from, to) = if peg == from { (from, spare) } else { (spare, to) };
    }
    println!("{moves}");
}

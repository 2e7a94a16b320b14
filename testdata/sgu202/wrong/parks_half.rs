// verdict: WA
// Half of the disks are parked, instead of the best number.

fn tower(n: usize, from: usize, to: usize, spares: &[usize], moves: &mut Vec<(usize, usize)>) {
    if n == 1 {
        return moves.push((from, to));
    }
    let (park, others) = (spares[0], &spares[1..]);
    let top = if others.is_empty() { n - 1 } else { n / 2 };
    tower(top, from, park, &[others, &[to]].concat(), moves);
    tower(n - top, from, to, others, moves);
    tower(top, park, to, &[others, &[from]].concat(), moves);
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m, mut moves) = (next(), next(), Vec::new());
    tower(n, 1, m, &Vec::from_iter(2..m), &mut moves);
    let mut pegs = vec![Vec::new(); m + 1];
    pegs[1].extend((1..=n).rev());
    println!("{}", moves.len());
    for (from, to) in moves {
        let disk = pegs[from].pop().unwrap();
        let atop = pegs[to].last().map_or(String::new(), |top| format!(" atop {top}"));
        println!("move {disk} from {from} to {to}{atop}");
        pegs[to].push(disk);
    }
}

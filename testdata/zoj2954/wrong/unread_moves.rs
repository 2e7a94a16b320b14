// verdict: WA
// A decided game's remaining moves are left in the input.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap_or(0);
    for _ in 0..next() {
        let (n, m) = (next(), next() as i32);
        let mut pegs = [vec![], (1..=n).rev().collect(), vec![], vec![]];
        let mut answer = 0;
        for step in 1..=m {
            let (from, to) = (next().min(3), next().min(3));
            let legal = match (pegs[from].last(), pegs[to].last()) {
                (Some(disk), Some(top)) => disk < top,
                (disk, _) => disk.is_some(),
            };
            if !legal {
                answer = -step;
            } else {
                let disk = pegs[from].pop();
                pegs[to].extend(disk);
                if pegs[3].len() == n {
                    answer = step;
                }
            }
            if answer != 0 {
                break;
            }
        }
        println!("{answer}");
    }
}

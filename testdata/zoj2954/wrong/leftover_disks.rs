// verdict: WA
// Peg 2 keeps the disks of the game before.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut pegs = [vec![], vec![], vec![], vec![]];
    for _ in 0..next() {
        let (n, m) = (next(), next() as i32);
        pegs[1] = (1..=n).rev().collect();
        pegs[3].clear();
        let mut answer = 0;
        for step in 1..=m {
            let (from, to) = (next(), next());
            if answer != 0 {
                continue;
            }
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
        }
        println!("{answer}");
    }
}

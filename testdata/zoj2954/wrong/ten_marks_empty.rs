// verdict: WA
// An empty peg counts as disk 10, so the real disk 10 can never move.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let (n, m) = (next(), next() as i32);
        let mut pegs = [vec![], (1..=n).rev().collect(), vec![], vec![]];
        let mut answer = 0;
        for step in 1..=m {
            let (from, to) = (next(), next());
            if answer != 0 {
                continue;
            }
            let legal = pegs[from].last().unwrap_or(&10) < pegs[to].last().unwrap_or(&10);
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

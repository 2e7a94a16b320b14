// verdict: WA
// Prices are added up in 32 bits.

use std::num::Wrapping;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let price = [(); 3].map(|_| [(); 3].map(|_| Wrapping(next() as i32)));
    let mut best = [[Wrapping(0); 3]; 3];
    for _ in 0..next() {
        let rest = best;
        for (a, c) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let b = 3 - a - c;
            let detour = rest[a][c] + price[a][b] + rest[c][a] + price[b][c] + rest[a][c];
            best[a][c] = detour.min(rest[a][b] + price[a][c] + rest[b][c]);
        }
    }
    println!("{}", best[0][2]);
}

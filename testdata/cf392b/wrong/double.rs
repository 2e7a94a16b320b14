// verdict: WA
// Prices are added up in a double, which drops the last bit of the largest answers.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let price = [(); 3].map(|_| [(); 3].map(|_| next() as f64));
    let mut best = [[0.0f64; 3]; 3];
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

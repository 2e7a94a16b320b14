// verdict: WA
// The count is printed as two halves, and the lower one loses its leading zero.

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let count = (1u128 << n) - 1;
    match (count / 10u128.pow(18), count % 10u128.pow(18)) {
        (0, low) => println!("{low}"),
        (high, low) => println!("{high}{low}"),
    }
    if n <= 20 {
        let mut moves = String::new();
        tower(n, 1, 3, &mut moves);
        print!("{moves}");
    }
}

fn tower(n: u32, from: u8, to: u8, moves: &mut String) {
    if n > 0 {
        tower(n - 1, from, 6 - from - to, moves);
        *moves += &format!("{from} {to}\n");
        tower(n - 1, 6 - from - to, to, moves);
    }
}

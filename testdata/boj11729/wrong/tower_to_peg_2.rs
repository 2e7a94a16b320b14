// verdict: WA
// The goal and the spare peg are swapped.

fn tower(n: u32, from: u8, to: u8) {
    if n > 0 {
        tower(n - 1, from, 6 - from - to);
        println!("{from} {to}");
        tower(n - 1, 6 - from - to, to);
    }
}

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", (1 << n) - 1);
    tower(n, 1, 2);
}

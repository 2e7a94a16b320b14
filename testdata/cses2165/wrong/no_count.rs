// verdict: WA
// The count is left out.

fn tower(n: u32, from: u8, to: u8) {
    if n > 0 {
        tower(n - 1, from, 6 - from - to);
        println!("{from} {to}");
        tower(n - 1, 6 - from - to, to);
    }
}

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    tower(n, 1, 3);
}

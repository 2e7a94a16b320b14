// verdict: WA
// The widest integer type is still too narrow.

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", 2u128.wrapping_pow(n + 1).wrapping_sub(2));
}

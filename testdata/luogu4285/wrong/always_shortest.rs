// verdict: WA
// The ranking is assumed to play the shortest transfer.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: u32 = input.split_whitespace().next().unwrap().parse().unwrap();
    println!("{}", (1u64 << n) - 1);
}

// verdict: WA
// A run's length times its step overflows 32 bits.

fn main() {
    let mut n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let (mut moves, mut step, mut run) = (0, 1, 1);
    while n > 0 {
        let disks = n.min(run);
        moves = (moves + disks.wrapping_mul(step) % 1_000_007) % 1_000_007;
        step = 2 * step % 1_000_007;
        n -= disks;
        run += 1;
    }
    println!("{moves}");
}

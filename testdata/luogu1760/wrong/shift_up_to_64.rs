// verdict: WA
// Small towers take a shortcut, but a 64-bit shift by 64 is a shift by 0.

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    if n <= 64 {
        return println!("{}", 1u64.wrapping_shl(n) - 1);
    }
    let mut digits = vec![0];
    for _ in 0..n {
        let mut carry = 1;
        for digit in &mut digits {
            (*digit, carry) = ((2 * *digit + carry) % 10, *digit / 5);
        }
        digits.extend((carry > 0).then_some(carry));
    }
    println!("{}", digits.iter().rev().map(u8::to_string).collect::<String>());
}

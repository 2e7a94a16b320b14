// verdict: WA
// Groups of four digits are printed without their leading zeros.

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let mut limbs = vec![0];
    for _ in 0..n {
        let mut carry = 1;
        for limb in &mut limbs {
            carry += 2 * *limb;
            (*limb, carry) = (carry % 10_000, carry / 10_000);
        }
        if carry > 0 {
            limbs.push(carry);
        }
    }
    limbs.iter().rev().for_each(|limb| print!("{limb}"));
    println!();
}

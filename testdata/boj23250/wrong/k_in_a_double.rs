// verdict: WA
// k is read as a double, which drops its last bits past 2^53.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (n, k) = input.trim().split_once(' ').unwrap();
    let mut k = k.parse::<f64>().unwrap() as u64;
    let (mut from, mut to) = (1, 3);
    for smaller in (0..n.parse().unwrap()).rev() {
        let middle = 2u64.pow(smaller);
        if k == middle {
            break;
        } else if k < middle {
            to = 6 - from - to;
        } else {
            from = 6 - from - to;
            k -= middle;
        }
    }
    println!("{from} {to}");
}

// The largest sum of a stretch, by trying them all.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> =
        input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let mut best = i32::MIN;
    for start in 0..numbers.len() {
        for last in start..numbers.len() {
            best = best.max(numbers[start..=last].iter().sum());
        }
    }
    println!("{best}");
}

// The largest sum of a stretch, in one pass.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut best = i32::MIN;
    let mut ending_here = 0;
    for word in input.split_whitespace().skip(1) {
        ending_here = ending_here.max(0) + word.parse::<i32>().unwrap();
        best = best.max(ending_here);
    }
    println!("{best}");
}

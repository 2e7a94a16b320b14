// verdict: WA
// The step is counted after it is printed.

fn tower(n: u32, from: u8, to: u8, step: &mut u32) {
    if n > 0 {
        tower(n - 1, from, 6 - from - to, step);
        println!("#{step} : move the dish from #{from} to #{to}");
        *step += 1;
        tower(n - 1, 6 - from - to, to, step);
    }
}

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    tower(n, 1, 3, &mut 0);
}

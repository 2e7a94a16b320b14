// verdict: WA
// The solution of 1355, whose disks go straight from peg 1 to peg 3.

fn tower(n: u32, from: u8, to: u8, step: &mut u32) {
    if n > 0 {
        tower(n - 1, from, 6 - from - to, step);
        *step += 1;
        println!("#{step} : move the dish from #{from} to #{to}");
        tower(n - 1, 6 - from - to, to, step);
    }
}

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    tower(n, 1, 3, &mut 0);
}

// verdict: WA
// Disks are numbered from 0.

fn tower(n: u32, from: u8, to: u8) {
    if n > 0 {
        tower(n - 1, from, 6 - from - to);
        println!("원판 {}을 {}에서 {}로 이동 ", n - 1, char::from(64 + from), char::from(64 + to));
        tower(n - 1, 6 - from - to, to);
    }
}

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    tower(n, 1, 3);
}

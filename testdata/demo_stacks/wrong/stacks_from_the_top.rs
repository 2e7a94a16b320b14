// verdict: WA
// The stacks are shown from the top down.

fn tower(n: u32, from: u8, to: u8) {
    if n > 0 {
        tower(n - 1, from, 6 - from - to);
        println!("{}에서 {}으로 옮김.", char::from(64 + from), char::from(64 + to));
        tower(n - 1, 6 - from - to, to);
    }
}

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let disks: Vec<u32> = (1..=n).collect();
    println!("== 현재 상황 ==\n{disks:?}\n[]\n[]\n==============");
    tower(n, 1, 2);
    println!("== 현재 상황 ==\n[]\n{disks:?}\n[]\n==============");
}

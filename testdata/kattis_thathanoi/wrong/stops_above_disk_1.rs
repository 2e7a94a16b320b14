// verdict: WA
// Disk 1 counts as "one move to go" wherever it is, unless it has arrived.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut peg_of = [0; 51];
    let (mut n, mut in_order) = (0, true);
    for (peg, line) in input.lines().enumerate() {
        let disks: Vec<usize> = line.split(' ').skip(1).map(|disk| disk.parse().unwrap()).collect();
        in_order &= disks.windows(2).all(|pair| pair[0] > pair[1]);
        n += disks.len();
        for disk in disks {
            peg_of[disk] = peg;
        }
    }
    let (mut from, mut to, mut left) = (0, 2, 0u64);
    for disk in (1..=n).rev() {
        let spare = 3 - from - to;
        if !in_order || (peg_of[disk] == spare && disk > 1) {
            return println!("No");
        } else if peg_of[disk] == to {
            from = spare;
        } else {
            left += 1 << (disk - 1);
            to = spare;
        }
    }
    println!("{left}");
}

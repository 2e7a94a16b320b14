// verdict: WA
// The stopover is counted one move too long, so it is missed where it saves just one.

fn place(disk: usize, to: usize, now: &mut [usize], moves: &mut usize) {
    let from = now[disk];
    if from != to {
        (1..disk).rev().for_each(|smaller| place(smaller, 3 - from - to, now, moves));
        let name = ['A', 'B', 'C'];
        println!("move {disk} from {} to {}", name[from], name[to]);
        now[disk] = to;
        *moves += 1;
    }
}

fn gather(peg_of: &[usize], n: usize, to: usize) -> u64 {
    match n {
        0 => 0,
        _ if peg_of[n] == to => gather(peg_of, n - 1, to),
        _ => gather(peg_of, n - 1, 3 - peg_of[n] - to) + (1 << (n - 1)),
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next();
    let [mut now, goal] = [(); 2].map(|_| {
        let mut peg_of = vec![0; n + 1];
        for peg in 0..3 {
            for _ in 0..next() {
                peg_of[next()] = peg;
            }
        }
        peg_of
    });
    let mut moves = 0;
    if let Some(rest) = (0..n).rfind(|&rest| now[rest + 1] != goal[rest + 1]) {
        let (from, to) = (now[rest + 1], goal[rest + 1]);
        let spare = 3 - from - to;
        let once = gather(&now, rest, spare) + 1 + gather(&goal, rest, spare);
        let twice = gather(&now, rest, to) + 2 + (1 << rest) + gather(&goal, rest, from);
        if twice < once {
            place(rest + 1, spare, &mut now, &mut moves);
        }
    }
    (1..=n).rev().for_each(|disk| place(disk, goal[disk], &mut now, &mut moves));
    println!("{moves}");
}

// verdict: WA
// The largest misplaced disk always moves just once.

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
    (1..=n).rev().for_each(|disk| place(disk, goal[disk], &mut now, &mut moves));
    println!("{moves}");
}

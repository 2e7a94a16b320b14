use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut out = BufWriter::new(io::stdout());

    let n: usize = words.next().unwrap().parse().unwrap();
    writeln!(out, "{}", n).unwrap();
}

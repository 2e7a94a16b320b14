// TIOJ 1356: print the numbered moves from peg 1 to peg 3, between neighbouring pegs only.
// https://tioj.ck.tp.edu.tw/problems/1356  1 s, 64 MiB, n from 1 to 10
// This file takes n from 0 to 15.
//
// Idea: the largest disk crosses in two steps, by way of peg 2. For each step the smaller disks
// must wait on the end peg that it does not touch, so they cross three times:
//
//     tower(n, 1 -> 3) = tower(n-1, 1 -> 3), 1 -> 2, tower(n-1, 3 -> 1), 2 -> 3, tower(n-1, 1 -> 3)
//
// Formatting would cost more than the writing. Ten lines in a row differ in just three digits, so
// each line is a copy of a template with those digits filled in.
//
// Cost: 3^n - 1 moves, one short copy each. Memory is constant.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 15;
/// A line without its `#` and the tens of its step number. The blanks are units, from and to.
const LINE_END: &[u8] = b"_ : move the dish from #_ to #_\n";
const PAGE_BYTES: usize = 1 << 16;

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    let mut printer = Printer {
        out,
        page: Vec::with_capacity(2 * PAGE_BYTES),
        template: [b"#", LINE_END].concat(),
        units: 0,
    };
    if n > 0 {
        move_tower(n, b'1', b'3', &mut printer)?;
    }
    printer.out.write_all(&printer.page)
}

fn move_tower(n: usize, from: u8, to: u8, printer: &mut Printer<impl Write>) -> io::Result<()> {
    if n == 1 {
        printer.print_move(from, b'2')?;
        return printer.print_move(b'2', to);
    }
    move_tower(n - 1, from, to, printer)?;
    printer.print_move(from, b'2')?;
    move_tower(n - 1, to, from, printer)?;
    printer.print_move(b'2', to)?;
    move_tower(n - 1, from, to, printer)
}

struct Printer<W> {
    out: W,
    page: Vec<u8>,
    template: Vec<u8>,
    units: u8,
}

impl<W: Write> Printer<W> {
    #[inline(always)]
    fn print_move(&mut self, from: u8, to: u8) -> io::Result<()> {
        self.units += 1;
        if self.units == 10 {
            self.carry();
            self.write_full_page()?;
        }
        self.page.extend_from_slice(&self.template);
        let start = self.page.len() - LINE_END.len();
        let line_end = &mut self.page[start..];
        line_end[0] = b'0' + self.units;
        line_end[24] = from;
        line_end[30] = to;
        Ok(())
    }

    /// Adds one to the tens in the template, as on paper.
    fn carry(&mut self) {
        self.units = 0;
        let mut digit = self.template.len() - LINE_END.len() - 1;
        while self.template[digit] == b'9' {
            self.template[digit] = b'0';
            digit -= 1;
        }
        match self.template[digit] {
            b'#' => self.template.insert(1, b'1'),
            _ => self.template[digit] += 1,
        }
    }

    /// The system stores whole pages fastest, and stdout would cut a plain write at a line end.
    fn write_full_page(&mut self) -> io::Result<()> {
        if let Some(page) = self.page.get(..PAGE_BYTES) {
            let written = self.out.write_vectored(&[io::IoSlice::new(page)])?;
            self.page.drain(..written);
        }
        Ok(())
    }
}

/// Reads one word and no further, so a terminal is answered on Enter. Skips a byte-order mark.
fn read_word(input: &mut impl BufRead) -> io::Result<String> {
    let word = input
        .bytes()
        .skip_while(|byte| matches!(byte, Ok(b) if b" \t\r\n\xEF\xBB\xBF".contains(b)))
        .take_while(|byte| !matches!(byte, Ok(b) if b.is_ascii_whitespace()))
        .take(64)
        .collect::<io::Result<Vec<u8>>>()?;
    Ok(String::from_utf8_lossy(&word).into_owned())
}

fn read_number(input: &mut impl BufRead, name: &str, min: usize, max: usize) -> io::Result<usize> {
    let word = read_word(input)?;
    let found = match word.parse() {
        Ok(number) if min <= number && number <= max => return Ok(number),
        _ if word.is_empty() => "the end of the input".to_string(),
        _ => format!("{:?}", word),
    };
    let rule = format!("{} must be a whole number from {} to {}", name, min, max);
    Err(invalid(format!("{}, found {}", rule, found)))
}

fn invalid(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

fn main() {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout());
    let mut input = io::BufReader::with_capacity(1 << 16, io::stdin());
    if let Err(error) = solve(&mut input, &mut out).and(out.flush()) {
        // A closed pipe only means that the reader, such as `head`, has seen enough.
        if error.kind() != io::ErrorKind::BrokenPipe {
            eprintln!("error: {}", error);
            std::process::exit(1);
        }
    }
}

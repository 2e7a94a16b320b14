use super::case;
use super::{judge, lines};
use crate::harness::Verdict;
use crate::problems::find;

/// Each row is: problem | input | wrong output | part of the headline.
const WRONG_ANSWERS: &str = "\
boj11729 | 2 | 3 / 1 2 / 3 2 / 2 3 | line 3: move 2 takes from the empty peg 3
boj11729 | 2 | 3 / 1 2 / 1 2 / 2 3 | line 3: move 2 puts disk 2 on the smaller disk 1
boj11729 | 2 | 3 / 1 3 / 1 2 / 2 3 | line 4: move 3 puts disk 2 on the smaller disk 1
boj11729 | 2 | 3 / 1 1 | move 1 goes from peg 1 to itself
boj11729 | 2 | 3 / 0 1 | move 1 names peg 0, which does not exist
boj11729 | 2 | 3 / A B | line 2: move 1 is in the wrong format
boj11729 | 2 | 4 / 1 2 / 1 3 / 2 3 | line 1: wrong count 4
boj11729 | 2 | 3.0 / 1 2 / 1 3 / 2 3 | floating-point
luogu1096 | 3 | 4. | the count must be 2^4 - 2
boj11729 | 2 | 1 2 / 1 3 / 2 3 / 3 | must come before the moves
boj11729 | 2 | 3 / 1 2 / 1 3 | too few moves: they stop after 2 of 3
boj11729 | 2 | 3 / 1 2 / 1 3 / 2 3 / 3 1 | line 5: too many moves
boj11729 | 2 | 3 / 1 2 / 1 3 / 2 3 / done | line 5: \"done\" does not belong
boj11729 | 2 | 3 / 1 3 / 1 2 / 3 2 | the tower ends on the wrong peg: 2 instead of 3
boj11729 | 2 | 4 / 1 2 / 1 3 / 2 1 / 1 3 | line 4: legal but not shortest: 4 moves instead of 3
boj11729 | 2 | 3 / 1 2 / 1 3 / 2 1 | the goal is not reached after 3 moves
boj11729 | 1 | 1 / 1 2 / 1 3 / 2 3 | too many moves: 3 instead of 1
boj11729 | 3 | 7 / 1 3 / 1 2 / 3 2 | line 5: too few moves
boj11729 | 1 | 3 / 1 2 / 1 3 / 2 3 | this is the answer for n = 2, not for n = 1
boj11729 | 1 | n: 1 / 1 3 | line 1: remove the prompt \"n:\"
boj11729 | 1 | n: 1 / 1 2 | remove the prompt
boj11729 | 1 | How many disks / 1 / 1 3 | remove the prompt \"How many disks\"
boj11729 | 1 | 请输入层数1 / 1 3 | remove the prompt
boj11729 | 2 | 3 / 1->2 / 1->3 / 2->3 | line 2: the moves are right
boj11729 | 2 | 3 / 1->2 / 1->2 / 2->3 | line 2: move 1 is in the wrong format
boj11729 | 1 | How tall? The steps: / Ring 1 goes from post A to post C | the moves are right
boj11729 | 2 | 3 / from: 1 to: 2 / from: 1 to: 3 | wrong format
boj11729 | 1 | 11 / 1 3 | wrong count 11
tioj1355 | 1 | n? #1 : move the dish from #1 to #3 | remove the prompt \"n?\"
tioj1355 | 1 | #1 : Move the dish from #1 to #3 | \"Move\" must be \"move\"
kattis_thathanoi | 1 3 / 0 / 2 2 1 | NO | the letter case is wrong
kattis_thathanoi | 1 3 / 2 2 1 / 0 | No / 4 | must stand alone
luogu1760 | 32 | -1 | cut to 32 bits
luogu1760 | 64 | -1 | cut to 64 bits
luogu1760 | 65 | 18446744073709551615 | cut to 64 bits
luogu1760 | 15000 | -1 | cut short: the number overflowed
luogu1760 | 54 | 18014398509481984 | rounded, as a double does
luogu1760 | 25 | 33554432 | rounded, as a float does
luogu1242 | 2 / 1 2 / 1 1 / 0 / 1 1 / 1 2 / 0 | move 2 from A to C / move 1 from B to A / move 2 from C to B | line 4: the output ends
sgu202 | 2 4 | 4 / move 1 from 1 to 3 / move 2 from 1 to 4 / move 1 from 3 to 2 / move 1 from 2 to 4 atop 2 | line 1: legal but not shortest
boj11729 | 2 |   | there is no output
tioj1355 | 1 | #0 : move the dish from #1 to #3 | wrong step number 0
tioj1355 | 1 | #1 : move the disk from #1 to #3 | the moves are right
tioj1356 | 1 | #1 : move the dish from #1 to #3 | jumps from peg 1 to peg 3
demo_abc | 1 | 원판 2을 A에서 C로 이동 | names disk 2, but the top of peg A is disk 1
demo_stacks | 1 | == 현재 상황 == / [1] / [] / [] / ============== / A에서 C으로 옮김. / == 현재 상황 == | wrong peg: C instead of B
demo_stacks | 1 | == 현재 상황 == / [1] / [] / [] / ============== / A에서 B으로 옮김. | the output ends where
zoj2954 | 2 / 1 1 / 1 3 / 2 2 / 1 2 / 1 2 | 1 / 0 | line 2: game 2: move 2 puts disk 2 on the smaller disk 1
zoj2954 | 1 / 1 2 / 1 3 / 1 2 | -2 | game 1: move 1 completes the tower on peg 3
zoj2954 | 1 / 1 1 / 1 2 | 1 | game 1: no move is illegal
zoj2954 | 2 / 1 1 / 1 3 / 1 1 / 1 3 | 1 | game 2: move 1 completes the tower on peg 3, so the answer is 1 (got nothing)
zoj2954 | 1 / 1 1 / 1 3 | 1 / 1 | line 2: the output goes on
leetcode509 | 5 | 8 | 8 is F(6), but F(5) = F(4) + F(3) = 3 + 2 = 5
leetcode509 | 5 | F = 5 | remove the prompt
leetcode509 | 5 | 5 5 | must stand alone
cf392b | 0 1 3 / 1 0 1 / 1 1 0 / 1 | 3 | total price is 2, for which the largest disk makes a detour over peg 2
cf392b | 0 1 1 / 1 0 1 / 1 1 0 / 3 | 6 | no legal transfer is as cheap as 6
cf392b | 0 1 1 / 1 0 1 / 1 1 0 / 40 | -1 | cut to 32 bits
kattis_thathanoi | 1 3 / 2 2 1 / 0 | 3 | counts the moves made
kattis_thathanoi | 1 3 / 0 / 2 2 1 | 4 | disk 2 is never on peg 3
luogu1242 | 1 / 1 1 / 0 / 0 / 0 / 1 1 / 0 | move 1 from A to B / 2 | line 2: wrong count 2
luogu1242 | 1 / 1 1 / 0 / 0 / 0 / 1 1 / 0 | move 1 from A to B | the count, 1, is expected
luogu1242 | 1 / 1 1 / 0 / 0 / 0 / 1 1 / 0 | 1 / move 1 from A to B | line 1: the count must come after the moves
luogu1760 | 10 | 1024 | was the 1 subtracted?
boj1914 | 64 | -9223372036854775808 | the count must be 2^64 - 1
luogu1760 | 64 | 0 | a shift by 64
boj1914 | 2 | 3 | the moves are missing
boj1914 | 21 | 2097151 / 1 3 | line 2: the answer must stand alone
boj1914 | 54 | 18014398509481984 | as a double does
boj1914 | 80 | 128925819614629174706175 | zeros are missing
luogu1096 | 3 | 7 | one disk of every size
luogu1096 | 3 | 16 | was the 2 subtracted?
luogu1096 | 64 | 18446744073709551614 | cut to 64 bits
boj23250 | 3 5 |   | there is no output
boj23250 | 3 5 | 2 3 | move 5 takes disk 1 from peg 2 to peg 1
boj23250 | 3 5 | 2 1 / 2 3 | the answer is one move
luogu1573 | 137 | 1048577 | is not reduced
luogu1573 | 8 | 255 | which makes 33
luogu4285 | 2 / AB BA CA BC CB AC | 3 | the count is 5
sgu202 | 1 4 | 2 / move 1 from 1 to 2 / move 1 from 2 to 4 | legal but not shortest
sgu202 | 1 4 | 1 / move 1 from 1 to 4 atop 2 | peg 4 is empty
sgu202 | 2 4 | 3 / move 1 from 1 to 2 / move 2 from 1 to 4 / move 1 from 2 to 4 | must say that it covers disk 2
hackerrank_gena | 3 / 1 4 1 | 2 | 2 is too few";

/// Each row is: problem | malformed input | part of the error.
const BAD_INPUTS: &str = "\
boj11729 |   | n must be a whole number from 1 to 20 (the local judge stretches to 0..24), found the end
boj11729 |  /  / -3 | line 3: n must be a whole number
boj11729 | 25 | found 25
boj11729 | 99999999999999999999999 | found \"99999999999999999999999\"
boj11729 | 3 / 4 | line 2: the input should end here
zoj2954 | 2 / 1 1 / 1 3 / 1 2 / 1 x | line 5: game 2: a peg must be
kattis_thathanoi | 2 2 1 / 1 2 / 0 | line 2: disk 2 appears twice
kattis_thathanoi | 1 2 / 0 / 0 | disk 1 is on no peg
luogu1242 | 2 / 2 1 2 / 0 / 0 / 2 2 1 / 0 / 0 | disk 2 lies on the smaller disk 1
luogu1242 | 2 / 1 1 / 0 / 0 / 2 2 1 / 0 / 0 | disk 2 is on no peg
luogu4285 | 3 / AB AB | line 2: the next move must be one of AC BA BC CA CB
sgu202 | 5 3 | m must be
boj23250 | 3 8 | k must be a whole number from 1 to 7, found 8
boj23250 | 64 1 | found 64
hackerrank_gena | 2 / 1 5 | line 2: a peg must be a whole number from 1 to 4, found 5";

fn table<const COLUMNS: usize>(text: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    text.lines().map(|row| Vec::from_iter(row.split(" | ")).try_into().unwrap())
}

#[test]
fn a_wrong_answer_is_explained_in_the_terms_of_the_puzzle() {
    for [id, input, output, reason] in table(WRONG_ANSWERS) {
        let (verdict, report) = judge(&case(id, input), lines(output), false);
        assert_eq!(verdict, Verdict::WrongAnswer, "{id}: {output}");
        assert!(report.headline.contains(reason), "{id}: {output}: {}", report.headline);
    }
}

#[test]
fn the_rule_for_printing_moves_is_recalled_on_both_sides_of_it() {
    for (n, output) in [("20", "1048575\n"), ("21", "2097151\n1 3\n")] {
        let (_, reason) = judge(&case("boj1914", n), output, false);
        assert!(reason.hints.chosen().contains("20 or less"), "{}", reason.message());
    }
}

#[test]
fn other_names_for_the_pegs_are_pointed_out() {
    for output in ["1 / A C", "1 / A B"] {
        let (_, reason) = judge(&case("boj11729", "1"), lines(output), false);
        assert_eq!(reason.hints.chosen(), "The pegs are called 1, 2 and 3 here.");
        assert_eq!(reason.headline.contains("moves are right"), output.ends_with('C'));
    }
}

#[test]
fn the_pegs_are_drawn_as_they_stand_before_the_faulty_move() {
    let (_, report) = judge(&case("boj11729", "3"), "7\n1 3\n1 2\n2 3\n", false);
    let expected = "\
line 4: move 3 puts disk 2 on the smaller disk 1

     |       |       |
     |       |       |
  =======  =====    ===
     1       2       3

  line  expected    got
     1  7           7
     2  1 3         1 3
     3  1 2         1 2
>    4  3 2       ≠ 2 3
                    ^
     5  1 3       ≠ (the end)
     6  2 1       ≠ (the end)
     7  2 3       ≠ (the end)
     8  1 3       ≠ (the end)

  The first wrong move is move 3: it must go from 3 to 2.";
    assert_eq!(report.message(), expected);
}

#[test]
fn a_journey_is_drawn_with_its_start_and_goal() {
    let case = case("luogu1242", "2 / 1 2 / 1 1 / 0 / 1 1 / 1 2 / 0");
    let message = judge(&case, "move 2 from A to B\n1\n", false).1.message();
    assert!(message.contains("  start                goal                 by then\n"), "{message}");
}

#[test]
fn no_pegs_are_drawn_for_a_count_or_a_format() {
    for output in ["4 / 1 2 / 1 3 / 2 3", "3 / 1->2", "n: 3 / 1 2 / 1 3 / 2 3", ""] {
        let message = judge(&case("boj11729", "2"), lines(output).as_bytes(), false).1.message();
        assert!(!message.contains('|'), "{message}");
    }
}

#[test]
fn a_long_output_is_shown_around_the_wrong_column() {
    let digits = case("luogu1760", "15000");
    let mut output = digits.answer_text().to_string().into_bytes();
    output[999] ^= 1;
    let message = judge(&digits, &output, false).1.message();
    assert!(message.ends_with("^ column 1000 of line 1") && message.len() < 400, "{message}");

    let moves = case("demo_abc", "10");
    let output = moves.answer_text().replace("원판 10을 A에서 C", "원판 10을 A에서 B");
    let table = "\
>  512  원판 10을 A에서 C로 이동 ≠ 원판 10을 A에서 B로 이동
                                                   ^
   513  원판 1을 B에서 C로 이동    원판 1을 B에서 C로 이동
";
    let message = judge(&moves, output.as_bytes(), false).1.message();
    assert!(message.contains(table), "{message}");
}

#[test]
fn a_malformed_input_is_refused_with_its_line() {
    for [id, input, reason] in table(BAD_INPUTS) {
        let error = find(id).unwrap().typed(lines(input)).err().unwrap();
        assert!(error.contains(reason), "{id}: {input}: {error}");
    }
}

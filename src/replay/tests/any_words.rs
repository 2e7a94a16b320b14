//! Seeded lists, right ones and ones with one fault, in many wordings.

use super::lists::replay;
use super::slips::{right, single_slips};
use crate::puzzle::slips::ORDERS;
use crate::puzzle::Move;
use crate::util::random::Random;

/// `{s}` is the step, `{d}` the disk, and `{f}`, `{t}` and `{h}` are from, to and the helper.
/// What follows `|` is the wording for disk 1.
const WORDINGS: &[&str] = &[
    "{f} {t}",
    "{f}-->{t}",
    "({f}, {t})",
    "{d} {f} {t}",
    "Move disk {d} from {f} to {t}",
    "Move disk {d} from rod {f} to rod {t}|Move the top disk from {f} to {t}",
    "Disk {d} moved from {f} to {t}|Move disk 1 from source {f} to destination {t}",
    "Step {s}: move disk {d} from peg {f} to peg {t}.",
    "{s}. {f} => {t} (disk {d})",
    "Move 1 disk from {f} to {t}",
    "from {f} to {t} using {h}",
    "MOVE {d} FROM '{f}' TO '{t}'",
    "Mover disco {d} de {f} a {t}",
    "Переместить диск {d} со стержня {f} на стержень {t}",
    "{d}번 원판을 {f}에서 {t}로 이동",
    "第{s}步：将{d}号盘从{f}移动到{t}",
    "円盤{d}を{f}から{t}へ移動",
    "حرك القرص {d} من {f} إلى {t}",
    "\x1b[32m{f}\x1b[0m to \x1b[31m{t}\x1b[0m\x1b[K",
    "Put on {t} the disk from {f}",
    "Move disk {d} to {t} from {f}",
    "{t} <- {f}",
    "{f} via {h} to {t}",
    "Ring {d} leaves {f} for {t}|The tiniest ring jumps off {f} onto {t}",
    "[{s}] {f} ==> {t}",
    "{f}->{d}->{t}",
    "{s}\t{d}\t{f}\t{t}",
    "move({f},{t})",
    "Move #{s}: disk #{d}, {f} -> {t}",
    "Mova o disco {d} da torre {f} para a torre {t}",
    "Bewege Scheibe {d} von {f} nach {t}",
    "Pindahkan cakram {d} dari {f} ke {t}",
    "把{f}上的盘子移到{t}上",
    "{f} -> {t}\n{a}: [3, 2]  {b}: [{d}]  {c}: []",
    "{f} -> {t}\n{a}: 3 {d}\n{b}:\n{c}: {s}",
    "{f} -> {t}\n",
    "{f} -> {t}\n  |   |   |\n ### ##### |\n-----------",
    "{f} -> {t}\n[3, {d}] [] [{s}]",
];
const NAMES: [[&str; 3]; 15] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["S", "A", "D"],
    ["left", "middle", "right"],
    ["Source", "Auxiliary", "Destination"],
    ["SRC", "TMP", "DEST"],
    ["first peg", "middle peg", "last peg"],
    ["Tower 1", "Tower 2", "Tower 3"],
    ["левый", "средний", "правый"],
    ["左", "中", "右"],
    ["源柱", "辅助柱", "目标柱"],
    ["왼쪽", "가운데", "오른쪽"],
];
const OPENINGS: &[&str] = &[
    "",
    "{m}\n",
    "Enter the number of disks: ",
    "*** Tower of Hanoi ***\n\nHow many disks (1-9)? The steps are:\n",
    "Digite o valor de n: ",
    "请输入盘子数：",
    "Moving the tower from {a} to {c}\n",
    "Solving for {n} disks on 3 pegs\n",
    "Take {n} disks from {a} to {c} with the help of {b}\n",
];
const CLOSINGS: &[&str] = &[
    "All disks went from {a} to {c}\n",
    "\n{m}\n",
    "",
    "Total: {m} moves\n",
    "Done! All {n} disks are on {c}.\n",
];

/// A program's output for these moves, in a seeded choice of words.
fn printed(moves: &[Move], disks: usize, names: [&str; 3], random: &mut Random) -> String {
    let wording = random.pick(WORDINGS);
    let (usual, for_disk_1) =
        wording.split_once('|').filter(|_| !wording.contains('\n')).unwrap_or((wording, wording));
    let mut output = random.pick(OPENINGS).to_string();
    for (index, &Move { from, to }) in moves.iter().enumerate() {
        let disk = (index.trailing_ones() as usize + 1).min(disks);
        let mut line = if disk == 1 { for_disk_1 } else { usual }.to_string();
        for (field, peg) in [("{f}", from), ("{t}", to), ("{h}", 6 - from - to)] {
            line = line.replace(field, names[usize::from(peg) - 1]);
        }
        output += &line.replace("{d}", &disk.to_string()).replace("{s}", &(index + 1).to_string());
        output += "\n";
    }
    output += random.pick(CLOSINGS);
    let output = output.replace("{n}", &disks.to_string()).replace("{m}", &moves.len().to_string());
    output.replace("{a}", names[0]).replace("{b}", names[1]).replace("{c}", names[2])
}

/// `.ci/run` asks for more.
fn seeds() -> std::ops::Range<usize> {
    0..std::env::var("HANOI_SEEDS").map_or(36, |seeds| seeds.parse().unwrap())
}

#[test]
fn every_right_list_is_shortest_in_any_words() {
    let mut misses = Vec::new();
    for seed in seeds() {
        let random = &mut Random::new(17, seed);
        let disks = random.within(2..=4);
        let output = printed(
            &right((0, "", true)).moves(disks, [1, 2, 3]),
            disks,
            random.pick(&NAMES),
            random,
        );
        match replay(&output, random.one_in(2).then_some(disks), None) {
            Ok(read) if read.verdict == "shortest" && read.disks == disks => {}
            read => misses.push(format!("{output:.160}\n=> {read:?}")),
        }
    }
    assert!(misses.is_empty(), "{}:\n{}", misses.len(), misses.join("\n\n"));
}

#[test]
fn no_wrong_list_is_shortest_in_any_words() {
    let slips = single_slips();
    let mut misses = Vec::new();
    let mut refusals = 0;
    for seed in seeds() {
        let random = &mut Random::new(18, seed);
        let disks = random.within(3..=4);
        let mut moves = right((0, "", true)).moves(disks, [1, 2, 3]);
        let any = random.pick(&[0, moves.len() - 1, seed % moves.len(), seed % moves.len()]);
        match random.below(6) {
            0 => _ = moves.remove(any),
            1 => moves.insert(any + random.below(2), random.pick(&Move::ALL)),
            2 => moves[any] = moves[any].reversed(),
            _ => moves = slips[random.below(slips.len())].1.moves(disks, [1, 2, 3]),
        }
        // Some slips give a right transfer of other disks, or between other pegs. Only the options
        // show those, so they get them.
        let is_a_transfer =
            |disks| ORDERS.iter().any(|&pegs| right((0, "", true)).moves(disks, pegs) == moves);
        let needs_options = (1..=5).any(is_a_transfer);
        let names = random.pick(&NAMES);
        let output = printed(&moves, disks, names, random);
        let given = (needs_options || random.one_in(2)).then_some(disks);
        match replay(&output, given, is_a_transfer(disks).then_some(names)) {
            Ok(read) if read.verdict == "shortest" => {
                misses.push(format!("{output:.300}\n=> {read:?}"))
            }
            read => refusals += usize::from(read.is_err()),
        }
    }
    assert!(misses.is_empty(), "{}:\n{}", misses.len(), misses.join("\n\n"));
    assert!(refusals < seeds().len() / 6, "{refusals} lists got no verdict");
}

//! The inputs that are measured, and their targets.

pub enum Goal {
    /// At most this many times the floor.
    Floor(f64),
    /// At least this many times as fast as the usual solution.
    Faster(f64),
    /// Ten times the work of the row before: no more time per byte.
    Scales,
}

pub struct Workload {
    pub id: &'static str,
    pub label: &'static str,
    pub input: String,
    pub target: Goal,
}

pub fn all() -> Vec<Workload> {
    use Goal::*;
    let disks = |high: u32, low: u32| {
        (low..=high).rev().fold((high - low + 1).to_string(), |line, disk| format!("{line} {disk}"))
    };
    let journey = format!("45\n{0}\n0\n{1}\n0\n{0}\n{1}\n", disks(15, 1), disks(45, 16));
    let rows = [
        ("boj11729", "n = 20", "20".into(), Floor(1.4)),
        ("boj11729", "n = 24", "24".into(), Scales),
        ("tioj1356", "n = 10", "10".into(), Floor(1.65)),
        ("tioj1356", "n = 13", "13".into(), Scales),
        ("tioj1355", "n = 10", "10".into(), Floor(1.2)),
        ("tioj1355", "n = 14", "14".into(), Scales),
        ("zoj2954", "55 games", legal_games(55), Faster(10.0)),
        ("zoj2954", "550 games", legal_games(550), Scales),
        ("cf392b", "n = 40", "0 9999 10000\n9998 0 9997\n9996 9995 0\n40".into(), Floor(1.5)),
        ("kattis_thathanoi", "n = 50", format!("{}\n0\n0", disks(50, 1)), Floor(1.5)),
        ("luogu1242", "32,767 moves", journey, Floor(4.5)),
        ("luogu1760", "n = 15,000", "15000".into(), Floor(1.5)),
        ("luogu4285", "n = 30", "30\nAB BA CA BC CB AC".into(), Floor(1.5)),
        ("sgu202", "n = 64, m = 4", "64 4".into(), Floor(4.5)),
        ("sgu202", "n = 64, m = 65", "64 65".into(), Floor(3.5)),
        ("boj1914", "n = 20", "20".into(), Floor(1.5)),
        ("luogu1096", "n = 200", "200".into(), Floor(1.5)),
        ("boj23250", "the last of 60 disks' moves", "60 1152921504606846975".into(), Floor(1.5)),
        ("luogu1573", "n = 2,000,000,000", "2000000000".into(), Floor(1.5)),
        ("hackerrank_gena", "a tower of 10", "10\n2 2 2 2 2 2 2 2 2 2".into(), Faster(10.0)),
        // Of all positions of ten disks, this one makes the submission visit the most.
        ("hackerrank_gena", "widest search", "10\n3 3 2 2 2 1 1 3 4 4".into(), Faster(10.0)),
    ];
    rows.map(|(id, label, input, target)| Workload { id, label, input: input + "\n", target })
        .into()
}

/// Games of 12,000 random legal moves with ten disks, which never come near a win.
fn legal_games(games: usize) -> String {
    let mut text = games.to_string();
    let mut random = 1u64;
    for _ in 0..games {
        text += "\n10 12000";
        let mut pegs = [(1..=10).rev().collect(), Vec::new(), Vec::new()];
        let mut moves = 0;
        while moves < 12_000 {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let from = (random >> 33) as usize % 3;
            let to = (random >> 48) as usize % 3;
            if pegs[from].last().unwrap_or(&99) < pegs[to].last().unwrap_or(&99) {
                let disk = pegs[from].pop();
                pegs[to].extend(disk);
                text += &format!("\n{} {}", from + 1, to + 1);
                moves += 1;
            }
        }
    }
    text
}

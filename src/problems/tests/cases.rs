use crate::problems;

#[test]
fn a_few_hundred_inputs_are_all_tried() {
    let inputs = problems::find("luogu1096").unwrap().rules.test_inputs();
    for n in 1..=200 {
        assert!(inputs.iter().any(|input| input.content == format!("{n}\n")), "{n}");
    }
}

#[test]
fn a_game_crosses_64_kb_and_a_tiny_one_follows() {
    let inputs = problems::find("zoj2954").unwrap().rules.test_inputs();
    let input = &inputs.iter().find(|input| input.name == "tiny-after-long").unwrap().content;
    let next_game = input[1 << 16..].find("\n1 1\n1 3\n").unwrap();
    assert!(next_game > 0 && !input[1 << 16..][..next_game].contains("12000"));
}

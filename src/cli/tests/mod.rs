use super::json::{JsonObject, ToJson};
use super::shell_words::{split, UnclosedQuote};

#[test]
fn words_are_cut_as_in_a_shell() {
    let rows: [(&str, &[&str]); 9] = [
        ("a \\\n  b\\\nc \\ \t\nd \\", &["a", "bc", "d"]),
        (r#"-DX=\"a\ b\" \#c \\"#, &["-DX=\"a b\"", "#c", "\\"]),
        (r#""a \"b\" \\ \n" 'c\' ''"#, &[r#"a "b" \ \n"#, "c\\", ""]),
        ("\"a\\\nb\" 'it'\\''s'", &["ab", "it's"]),
        ("a#b # it's \\\nc", &["a#b", "c"]),
        ("'~/a' \\~/b c~/ ~d", &["~/a", "~/b", "c~/", "~d"]),
        (r"C:\libs\2 $HOME *", &[r"C:\libs\2", "$HOME", "*"]),
        ("\\\n# a", &[]),
        ("", &[]),
    ];
    for (text, expected) in rows {
        let words = Vec::from_iter(split(text).unwrap().into_iter().map(|word| word.text));
        assert_eq!(words, expected, "{text}");
    }
    assert_eq!(split("a \\\n'b\nc'").err(), Some(UnclosedQuote { line: 2, quote: '\'' }));
    assert_eq!(split(r#""a\""#).err(), Some(UnclosedQuote { line: 1, quote: '"' }));
}

#[test]
fn escapes_text_and_nests() {
    let object = JsonObject::default()
        .with("a", vec![None, Some(String::from("\"원\\\n\u{1b}"))])
        .with("b", 7u64);
    assert_eq!(object.to_json(), r#"{"a":[null,"\"원\\\n\u001b"],"b":7}"#);
}

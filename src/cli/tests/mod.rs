use super::json::{Json, Object};

#[test]
fn escapes_text_and_nests() {
    let object = Object::default()
        .with("a", vec![None, Some(String::from("\"원\\\n\u{1b}"))])
        .with("b", 7u64);
    assert_eq!(object.to_json(), r#"{"a":[null,"\"원\\\n\u001b"],"b":7}"#);
}

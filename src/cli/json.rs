//! Writes JSON. Each function returns the text of one value.

use crate::text::join;

pub fn string(text: impl ToString) -> String {
    let escaped = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '\n' => "\\n".into(),
        _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
        _ => character.into(),
    };
    format!("\"{}\"", text.to_string().chars().map(escaped).collect::<String>())
}

pub fn string_or_null(text: Option<impl ToString>) -> String {
    text.map_or("null".into(), string)
}

pub fn list(values: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", join(values, ","))
}

pub fn object(fields: &[(&str, String)]) -> String {
    format!("{{{}}}", join(fields.iter().map(|(key, value)| format!("\"{key}\":{value}")), ","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_text_and_nests() {
        let values = list([string_or_null(None::<&str>), 7.to_string(), string("\"원\\\n\u{1b}")]);
        assert_eq!(object(&[("key", values)]), r#"{"key":[null,7,"\"원\\\n\u001b"]}"#);
    }
}

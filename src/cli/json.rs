//! Writes JSON.

use crate::text;
use std::fmt::{self, Write};

pub enum Json {
    Null,
    Number(u64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(&'static str, Json)>),
}

impl<T: Into<String>> From<T> for Json {
    fn from(text: T) -> Json {
        Json::Text(text.into())
    }
}

impl Json {
    pub fn or_null(text: Option<impl Into<String>>) -> Json {
        text.map_or(Json::Null, Json::from)
    }
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Json::Null => out.write_str("null"),
            Json::Number(number) => write!(out, "{number}"),
            Json::List(items) => write!(out, "[{}]", text::join(items, ",")),
            Json::Object(fields) => {
                let fields = fields.iter().map(|(key, value)| format!("\"{key}\":{value}"));
                write!(out, "{{{}}}", text::join(fields, ","))
            }
            Json::Text(text) => {
                out.write_char('"')?;
                text.chars().try_for_each(|character| match character {
                    '"' | '\\' => write!(out, "\\{character}"),
                    '\n' => out.write_str("\\n"),
                    _ if character.is_control() => write!(out, "\\u{:04x}", u32::from(character)),
                    _ => out.write_char(character),
                })?;
                out.write_char('"')
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_text_and_nests() {
        let list = Json::List(vec![Json::Null, Json::Number(7), "\"원\\\n\u{1b}".into()]);
        assert_eq!(
            Json::Object(vec![("key", list)]).to_string(),
            r#"{"key":[null,7,"\"원\\\n\u001b"]}"#
        );
    }
}

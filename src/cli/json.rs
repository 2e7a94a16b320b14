//! Writes JSON.

use crate::text;

pub trait Json {
    fn to_json(&self) -> String;
}

#[derive(Default)]
pub struct Object {
    fields: Vec<String>,
}

impl Object {
    pub fn with(mut self, key: &str, value: impl Json) -> Object {
        self.fields.push(format!("\"{key}\":{}", value.to_json()));
        self
    }
}

impl Json for Object {
    fn to_json(&self) -> String {
        format!("{{{}}}", self.fields.join(","))
    }
}

impl Json for String {
    fn to_json(&self) -> String {
        let mut json = String::from('"');
        for character in self.chars() {
            match character {
                '"' | '\\' => json.extend(['\\', character]),
                '\n' => json += "\\n",
                _ if character.is_control() => json += &format!("\\u{:04x}", u32::from(character)),
                _ => json.push(character),
            }
        }
        json + "\""
    }
}

impl Json for u64 {
    fn to_json(&self) -> String {
        self.to_string()
    }
}

impl<T: Json> Json for Option<T> {
    fn to_json(&self) -> String {
        self.as_ref().map_or("null".into(), T::to_json)
    }
}

impl<T: Json> Json for Vec<T> {
    fn to_json(&self) -> String {
        format!("[{}]", text::join(self.iter().map(T::to_json), ","))
    }
}

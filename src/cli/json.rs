//! Writes JSON.

use crate::util::text;

pub trait ToJson {
    fn to_json(&self) -> String;
}

#[derive(Default)]
pub struct JsonObject {
    fields: Vec<String>,
}

impl JsonObject {
    pub fn with(mut self, key: &str, value: impl ToJson) -> JsonObject {
        self.fields.push(format!("\"{key}\":{}", value.to_json()));
        self
    }
}

impl ToJson for JsonObject {
    fn to_json(&self) -> String {
        format!("{{{}}}", self.fields.join(","))
    }
}

impl ToJson for String {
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

impl ToJson for u64 {
    fn to_json(&self) -> String {
        self.to_string()
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn to_json(&self) -> String {
        self.as_ref().map_or("null".into(), T::to_json)
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn to_json(&self) -> String {
        format!("[{}]", text::join(self.iter().map(T::to_json), ","))
    }
}

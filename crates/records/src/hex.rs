//! For `#[serde(with = "hex")]`: a number as hexadecimal text, since JavaScript's cannot hold it.

use serde::{Deserialize, Deserializer, Serializer, de};

pub fn serialize<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{number:x}"))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    u64::from_str_radix(&String::deserialize(deserializer)?, 16).map_err(de::Error::custom)
}

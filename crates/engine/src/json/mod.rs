//! Reads JSON into types that derive `Deserialize`, for stored formats and the worker's messages.
//!
//! `serde_json` writes them, but its reader is not used: with the float parsing and printing that
//! it links in, it would take a tenth of the download. None of our formats has a fraction.

mod parse;
#[cfg(test)]
mod tests;
mod visit;

use std::fmt;

use serde::de::{self, DeserializeOwned, Expected, Unexpected};

use crate::game::quoted;

/// Why some text could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

/// A whole JSON text, parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Json {
    Null,
    Bool(bool),
    /// As it was written. It is read only if a whole number is wanted.
    Number(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

/// Reads a value of type `T`.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    T::deserialize(&Json::parse(text)?)
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Serde's own messages print what was found, which may be a float or a page of someone's text.
impl de::Error for Error {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self(cause.to_string())
    }

    fn invalid_type(_: Unexpected<'_>, _: &dyn Expected) -> Self {
        Self("a value is of the wrong kind".into())
    }

    fn invalid_value(_: Unexpected<'_>, _: &dyn Expected) -> Self {
        Self("a number is out of range".into())
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self("a list is of the wrong length".into())
    }

    fn unknown_variant(name: &str, _: &[&str]) -> Self {
        Self(format!("{} is not a known value", quoted(name)))
    }

    fn missing_field(name: &str) -> Self {
        Self(format!("{} is missing", quoted(name)))
    }

    fn duplicate_field(name: &str) -> Self {
        Self(format!("{} is given twice", quoted(name)))
    }
}

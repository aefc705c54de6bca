//! [`Json`] to typed values. Each method calls one of its visitor's and no other, so that the rest
//! of what serde derives is never linked in.

use std::slice::Iter;

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
    value::StrDeserializer,
};

use super::{Error, Json};

type Read<T> = Result<T, Error>;

fn wanted(kind: &str) -> Error {
    Error(format!("{kind} was expected"))
}

impl Json {
    fn whole(&self) -> Read<i128> {
        let (sign, digits) = match self {
            Self::Number(text) => text.strip_prefix('-').map_or((1, &**text), |rest| (-1, rest)),
            _ => (0, ""),
        };
        digits.parse::<u64>().map(|n| sign * i128::from(n)).map_err(|_| wanted("a whole number"))
    }

    fn unsigned(&self) -> Read<u64> {
        self.whole()?.try_into().map_err(|_| wanted("a number from 0 up"))
    }

    fn text(&self) -> Read<&str> {
        if let Self::Text(text) = self { Ok(text) } else { Err(wanted("text")) }
    }

    fn items(&self) -> Read<Items<'_>> {
        if let Self::List(items) = self { Ok(Items(items.iter())) } else { Err(wanted("a list")) }
    }

    fn fields(&self) -> Read<Fields<'_>> {
        let Self::Object(fields) = self else { return Err(wanted("an object")) };
        Ok(Fields { rest: fields.iter(), value: &Self::Null })
    }

    /// A variant is its name alone, or an object of one field with that name.
    fn variant(&self) -> Read<Variant<'_>> {
        match self {
            Self::Object(fields) if fields.len() == 1 => Ok(Variant(&fields[0].0, &fields[0].1)),
            _ => Ok(Variant(self.text()?, &Self::Null)),
        }
    }
}

/// Methods that differ only in their name, and in arguments that they ignore.
macro_rules! methods {
    ($($name:ident($($ignored:ty),*))+ => |$json:pat_param, $visitor:pat_param| $body:expr) => {$(
        fn $name<V: Visitor<'de>>(self, $(_: $ignored,)* visitor: V) -> Read<V::Value> {
            let ($json, $visitor) = (self, visitor);
            $body
        }
    )+};
}

impl<'de> Deserializer<'de> for &Json {
    type Error = Error;

    methods!(deserialize_bool() => |json, visitor| match json {
        Json::Bool(value) => visitor.visit_bool(*value),
        _ => Err(wanted("true or false")),
    });
    methods!(deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
        => |json, visitor| visitor.visit_u64(json.unsigned()?));
    methods!(deserialize_i32() => |json, visitor| {
        visitor.visit_i64(json.whole()?.try_into().map_err(|_| wanted("a smaller number"))?)
    });
    methods!(deserialize_string() => |json, visitor| visitor.visit_str(json.text()?));
    methods!(deserialize_option() => |json, visitor| match json {
        Json::Null => visitor.visit_none(),
        _ => visitor.visit_some(json),
    });
    methods!(deserialize_newtype_struct(&str) => |json, visitor| visitor.visit_newtype_struct(json));
    methods!(deserialize_seq() deserialize_tuple(usize)
        => |json, visitor| visitor.visit_seq(json.items()?));
    methods!(deserialize_struct(&str, &[&str]) => |json, visitor| visitor.visit_map(json.fields()?));
    methods!(deserialize_enum(&str, &[&str]) => |json, visitor| visitor.visit_enum(json.variant()?));
    methods!(deserialize_ignored_any() => |_, visitor| visitor.visit_unit());
    methods!(deserialize_any() => |_, _| Err(de::Error::custom("no format of ours has this type")));

    serde::forward_to_deserialize_any! {
        i8 i16 i64 f32 f64 char str bytes byte_buf unit unit_struct tuple_struct map identifier
    }
}

struct Items<'a>(Iter<'a, Json>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}

struct Fields<'a> {
    rest: Iter<'a, (String, Json)>,
    /// That of the name last read.
    value: &'a Json,
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((name, value)) = self.rest.next() else { return Ok(None) };
        self.value = value;
        seed.deserialize(StrDeserializer::new(name)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(self.value)
    }
}

struct Variant<'a>(&'a str, &'a Json);

impl<'de, 'a> EnumAccess<'de> for Variant<'a> {
    type Error = Error;
    type Variant = &'a Json;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<(S::Value, &'a Json)> {
        Ok((seed.deserialize(StrDeserializer::new(self.0))?, self.1))
    }
}

impl<'de> VariantAccess<'de> for &Json {
    type Error = Error;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    methods!(tuple_variant(usize) => |json, visitor| visitor.visit_seq(json.items()?));
    methods!(struct_variant(&[&str]) => |json, visitor| visitor.visit_map(json.fields()?));
}

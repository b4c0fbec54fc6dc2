//! Single values, as people write them.

use serde::Deserialize;
use serde::de::{Deserializer, Error as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

/// For `#[serde(deserialize_with)]`: a whole number, which may be written as `3.0`.
pub fn whole<'de, D: Deserializer<'de>, T: TryFrom<u64>>(reader: D) -> Result<T, D::Error> {
    let number = serde_json::Number::deserialize(reader)?;
    let value = number.as_u64().or_else(|| exactly_whole(number.as_f64()?)).and_then(|n| T::try_from(n).ok());
    value.ok_or_else(|| {
        // A type of eight bytes has no limit that is worth naming.
        let most = 1u64.checked_shl(8 * size_of::<T>() as u32).map(|count| count - 1);
        let range = most.map_or("from 0 up".into(), |most| format!("from 0 to {most}"));
        D::Error::custom(format!("{number} is not a whole number {range}"))
    })
}

/// A float as a whole number, if it is one and is small enough to be exact.
pub(super) fn exactly_whole(number: f64) -> Option<u64> {
    (number.fract() == 0.0 && (0.0..9e15).contains(&number)).then_some(number as u64)
}

/// The `$schema` key, which is for an editor and is not kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct SchemaKey;

impl From<String> for SchemaKey {
    fn from(_: String) -> Self {
        Self
    }
}

/// A value where only a number, a word or a switch can be right. A list or an object is read as an empty one, since it
/// could take a hundred times its text's memory.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Scalar(pub Value);

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(Self(Value::Null)).map(Self)
    }
}

impl<'de> Visitor<'de> for Scalar {
    type Value = Value;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        while list.next_element::<Self>()?.is_some() {}
        Ok(Value::Array(Vec::new()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        while map.next_entry::<IgnoredAny, Self>()?.is_some() {}
        Ok(Value::Object(serde_json::Map::new()))
    }
}

impl std::fmt::Display for Scalar {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.0 {
            Value::Array(_) => f.write_str("a list"),
            Value::Object(_) => f.write_str("an object"),
            other => other.fmt(f),
        }
    }
}

//! A deserializer that keeps the path to where it is, and shows a watcher what it finds there.
//!
//! Serde reads a list as a struct without saying so, and only a deserializer can see that happen.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// One step of the way to a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Into an object.
    Key(String),
    /// Into a list.
    Index(usize),
}

impl Step {
    /// Its key, if it goes into an object.
    pub fn key(&self) -> Option<&str> {
        match self {
            Self::Key(key) => Some(key),
            Self::Index(_) => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(f),
            Self::Index(index) => index.fmt(f),
        }
    }
}

/// A value that is about to be read.
#[derive(Clone, Copy, Debug)]
pub enum Found {
    /// A number.
    Number(f64),
    /// An object.
    Object,
    /// A list where an object belongs. Its values are taken for these keys, in order.
    ListForObject(&'static [&'static str]),
}

/// Is shown each value with its path, and can refuse it with a cause.
pub type Watcher<'a> = &'a mut dyn FnMut(&[Step], Found) -> Result<(), String>;

/// What lasts through one parse. After an error, `path` leads to it.
pub(super) struct Walk<'w> {
    pub path: Vec<Step>,
    pub watcher: Watcher<'w>,
}

impl<'w> Walk<'w> {
    /// Wraps a deserializer, a seed, a visitor, a list or an object.
    pub fn over<T>(&mut self, inner: T) -> Watched<'_, 'w, T> {
        Watched { inner, walk: self, wanted: Wanted::Anything, index: 0 }
    }

    fn show<E: Error>(&mut self, found: Found) -> Result<(), E> {
        (self.watcher)(&self.path, found).map_err(E::custom)
    }
}

/// What the type that is being read has asked for.
#[derive(Clone, Copy)]
enum Wanted {
    Anything,
    WholeNumber,
    Keys(&'static [&'static str]),
}

pub(super) struct Watched<'a, 'w, T> {
    inner: T,
    walk: &'a mut Walk<'w>,
    wanted: Wanted,
    /// In a list, the index of the next value.
    index: usize,
}

macro_rules! forward_requests {
    ($wanted:expr => $($method:ident($($name:ident: $type:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($name: $type,)* visitor: V) -> Result<V::Value, D::Error> {
            self.inner.$method($($name,)* Watched { wanted: $wanted, ..self.walk.over(visitor) })
        }
    )*};
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Watched<'_, '_, D> {
    type Error = D::Error;

    forward_requests! { Wanted::Anything =>
        deserialize_any() deserialize_ignored_any() deserialize_bool() deserialize_f32() deserialize_f64()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_char() deserialize_str()
        deserialize_string() deserialize_bytes() deserialize_byte_buf() deserialize_option() deserialize_unit()
        deserialize_seq() deserialize_map() deserialize_identifier() deserialize_tuple(length: usize)
        deserialize_unit_struct(name: &'static str) deserialize_newtype_struct(name: &'static str)
        deserialize_tuple_struct(name: &'static str, length: usize)
    }
    forward_requests! { Wanted::WholeNumber => deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.inner.deserialize_struct(name, keys, Watched { wanted: Wanted::Keys(keys), ..self.walk.over(visitor) })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.inner.deserialize_any(Choice { names, visitor })
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Watched<'_, '_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<S::Value, D::Error> {
        self.inner.deserialize(self.walk.over(reader))
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Watched<'_, '_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<V::Value, E> {
        self.walk.show(Found::Number(number as f64))?;
        self.inner.visit_u64(number)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<V::Value, E> {
        self.walk.show(Found::Number(number as f64))?;
        self.inner.visit_i64(number)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<V::Value, E> {
        self.walk.show(Found::Number(number))?;
        match (self.wanted, super::values::exactly_whole(number)) {
            (Wanted::WholeNumber, Some(whole)) => self.inner.visit_u64(whole),
            _ => self.inner.visit_f64(number),
        }
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<V::Value, E> {
        self.inner.visit_bool(value)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<V::Value, E> {
        self.inner.visit_str(text)
    }

    fn visit_unit<E: Error>(self) -> Result<V::Value, E> {
        self.inner.visit_unit()
    }

    fn visit_none<E: Error>(self) -> Result<V::Value, E> {
        self.inner.visit_none()
    }

    fn visit_some<D: Deserializer<'de>>(self, reader: D) -> Result<V::Value, D::Error> {
        self.inner.visit_some(self.walk.over(reader))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, reader: D) -> Result<V::Value, D::Error> {
        self.inner.visit_newtype_struct(self.walk.over(reader))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<V::Value, A::Error> {
        if let Wanted::Keys(keys) = self.wanted {
            self.walk.show(Found::ListForObject(keys))?;
        }
        self.inner.visit_seq(Watched { wanted: self.wanted, ..self.walk.over(list) })
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<V::Value, A::Error> {
        self.walk.show(Found::Object)?;
        self.inner.visit_map(self.walk.over(object))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Watched<'_, '_, A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        let step = match self.wanted {
            Wanted::Keys(keys) if self.index < keys.len() => Step::Key(keys[self.index].into()),
            _ => Step::Index(self.index),
        };
        self.index += 1;
        self.inner.next_element_seed(Below { step, seed: self.walk.over(seed) })
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Watched<'_, '_, A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        let Some(key) = self.inner.next_key::<String>()? else { return Ok(None) };
        let read = seed.deserialize(StrDeserializer::new(&key));
        self.walk.path.push(Step::Key(key));
        read.map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        let value = self.inner.next_value_seed(self.walk.over(seed))?;
        self.walk.path.pop();
        Ok(value)
    }
}

/// Reads a value of a list. The step is taken only once there is known to be one.
struct Below<'a, 'w, S> {
    step: Step,
    seed: Watched<'a, 'w, S>,
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Below<'_, '_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<S::Value, D::Error> {
        let Watched { inner, walk, .. } = self.seed;
        walk.path.push(self.step);
        let value = inner.deserialize(walk.over(reader))?;
        walk.path.pop();
        Ok(value)
    }
}

/// Reads one of some names. Left to itself, serde_json calls a number in their place an error of syntax.
struct Choice<V> {
    names: &'static [&'static str],
    visitor: V,
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Choice<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "one of \"{}\"", self.names.join("\", \""))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<V::Value, E> {
        self.visitor.visit_enum(StrDeserializer::new(name))
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<V::Value, A::Error> {
        self.visitor.visit_enum(MapAccessDeserializer::new(object))
    }
}

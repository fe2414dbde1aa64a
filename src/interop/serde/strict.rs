//! Refuses an array that is too long.
//!
//! The visitor of a tuple, an array or a struct stops reading when it has its parts, and leaves it
//! to the format to notice any more. TOML does not, so it would read `[0, 0, 7]` as `[0, 0]`.

use core::fmt;

use serde::de::{DeserializeSeed, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, forward_to_deserialize_any};

/// A tuple, array, struct or enum that is stored as `T` is, and is read by a [`StrictReader`].
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Strict<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Strict<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(StrictReader(deserializer)).map(Self)
    }
}

/// Wraps a deserializer, and for an enum each step on the way to the variant's fields.
///
/// It checks the outermost array only. A part that is a tuple, an array or a private type needs a
/// [`Strict`] of its own, and the public types check themselves.
pub(super) struct StrictReader<R>(pub R);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for StrictReader<D> {
    type Error = D::Error;

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_tuple(len, AtMost { len, visitor })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_struct(name, fields, AtMost { len: fields.len(), visitor })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_enum(name, variants, StrictReader(visitor))
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, D::Error> {
        Err(Error::custom("only a tuple, an array, a struct or an enum can be read strictly"))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple_struct map identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for StrictReader<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<V::Value, A::Error> {
        self.0.visit_enum(StrictReader(access))
    }
}

impl<'de, A: EnumAccess<'de>> EnumAccess<'de> for StrictReader<A> {
    type Error = A::Error;
    type Variant = StrictReader<A::Variant>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self::Variant), A::Error> {
        self.0.variant_seed(seed).map(|(name, variant)| (name, StrictReader(variant)))
    }
}

impl<'de, A: VariantAccess<'de>> VariantAccess<'de> for StrictReader<A> {
    type Error = A::Error;

    fn unit_variant(self) -> Result<(), A::Error> {
        self.0.unit_variant()
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, A::Error> {
        self.0.newtype_variant_seed(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, A::Error> {
        self.0.tuple_variant(len, AtMost { len, visitor })
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, A::Error> {
        self.0.struct_variant(fields, AtMost { len: fields.len(), visitor })
    }
}

/// Lets `visitor` read its `len` parts, and then checks that the array has ended.
struct AtMost<V> {
    len: usize,
    visitor: V,
}

impl<'de, V: Visitor<'de>> Visitor<'de> for AtMost<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.visitor.expecting(f)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<V::Value, A::Error> {
        let Self { len, visitor } = self;
        let value = visitor.visit_seq(&mut seq)?;
        match seq.next_element()? {
            None | Some(Next::RestOfRow) => Ok(value),
            Some(Next::Item) => {
                Err(Error::custom(format_args!("an array is too long, expected length {len}")))
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.visitor.visit_map(map)
    }
}

/// What a format offers after the last part. `postcard` is told the length, so it offers nothing.
enum Next {
    /// An item too many.
    Item,
    /// The columns of the next value, in a format such as CSV that marks no end to a struct.
    RestOfRow,
}

impl<'de> Deserialize<'de> for Next {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Units take no room in a row, so reading them succeeds there and uses up no column. An
        // item fails to read as them, unless it is an array of exactly this many nulls.
        Ok(if <[(); 8]>::deserialize(deserializer).is_ok() { Self::RestOfRow } else { Self::Item })
    }
}

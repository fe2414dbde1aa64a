//! In a row of CSV without a header, nothing marks where one struct ends and the next begins.

use std::collections::VecDeque;

use serde::de::value::Error;
use serde::de::{DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use spiral_grid::{Position, Size};

/// Reads as the `csv` crate does: every struct and tuple is offered all the columns that remain.
struct Row(VecDeque<u32>);

impl<'de> Deserializer<'de> for &mut Row {
    type Error = Error;

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u32(self.0.pop_front().unwrap())
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u64 f32 f64 char str string bytes byte_buf option unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de> SeqAccess<'de> for Row {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        if self.0.is_empty() { Ok(None) } else { seed.deserialize(self).map(Some) }
    }
}

#[test]
fn the_columns_after_a_struct_are_left_for_the_next_value() {
    let read = Deserialize::deserialize(&mut Row([1, 2, 3, 4, 5].into()));
    assert_eq!(read, Ok((Position::new(1, 2), 3_u32, Size::new(4, 5))));
}

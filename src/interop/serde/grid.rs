//! A grid as a sequence of rows, each a sequence of cells. This is a stored format.
//!
//! Sequences carry their length even in formats such as `postcard`, where tuples do not. That is
//! what lets a 2×3 grid be refused as a 3×2 one.

use core::fmt;
use core::marker::PhantomData;

use arrayvec::ArrayVec;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Grid;

impl<T: Serialize, const N: usize, const M: usize> Serialize for Grid<T, N, M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows().map(<[T; M]>::as_slice))
    }
}

impl<'de, T: Deserialize<'de>, const N: usize, const M: usize> Deserialize<'de> for Grid<T, N, M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = deserializer.deserialize_seq(Exactly::<Row<T, M>, N>("rows", PhantomData))?;
        Ok(Self::from_rows(rows.map(|row| row.0)))
    }
}

struct Row<T, const M: usize>([T; M]);

impl<'de, T: Deserialize<'de>, const M: usize> Deserialize<'de> for Row<T, M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Exactly("cells in a row", PhantomData)).map(Self)
    }
}

/// Reads `LEN` items, which its errors call by the name it holds.
struct Exactly<T, const LEN: usize>(&'static str, PhantomData<T>);

impl<'de, T: Deserialize<'de>, const LEN: usize> Visitor<'de> for Exactly<T, LEN> {
    type Value = [T; LEN];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{LEN} {}", self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<[T; LEN], A::Error> {
        let mut items = ArrayVec::new();
        while let Some(item) = seq.next_element()? {
            if items.try_push(item).is_err() {
                return Err(A::Error::custom(format_args!("more than {LEN} {}", self.0)));
            }
        }
        items.into_inner().map_err(|short| A::Error::invalid_length(short.len(), &self))
    }
}

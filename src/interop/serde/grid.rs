//! A grid as a sequence of rows, each a sequence of cells. This is a stored format.
//!
//! Sequences carry their length even in formats such as `postcard`, where tuples do not. That is
//! what lets a 2×3 grid be refused as a 3×2 one.

use core::marker::PhantomData;
use core::{array, fmt};

use arrayvec::ArrayVec;
use serde::de::{DeserializeSeed, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Grid;

impl<T: Serialize, const N: usize, const M: usize> Serialize for Grid<T, N, M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows().map(<[T; M]>::as_slice))
    }
}

/// A grid is read on the stack, and copied on its way back to the caller. With `serde_json` or
/// `postcard`, that takes up to 4 times its size in a release build and 13 times in a debug build.
/// Read one too large for that as a `Vec`, and use a [`ViewMut`](crate::ViewMut).
impl<'de, T: Deserialize<'de>, const N: usize, const M: usize> Deserialize<'de> for Grid<T, N, M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut rows = ArrayVec::new();
        read_exactly(deserializer, N, "rows", |row| drop(rows.try_push(row)))?;
        gathered(&mut rows)
    }
}

/// Out of line, and a `Result` already, so that the grid is written where the caller wants it.
#[inline(never)]
#[expect(clippy::unnecessary_wraps)]
fn gathered<T, E, const N: usize, const M: usize>(
    rows: &mut ArrayVec<Row<T, M>, N>,
) -> Result<Grid<T, N, M>, E> {
    Ok(Grid::from_rows(array_of(rows, |row| row.0)))
}

/// Reads over a grid that exists already, which takes one row of stack.
pub(super) struct InPlace<'a, T, const N: usize>(pub &'a mut Grid<T, N>);

impl<'de, T: Deserialize<'de>, const N: usize> DeserializeSeed<'de> for InPlace<'_, T, N> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let mut rows = self.0.rows_mut();
        read_exactly(deserializer, N, "rows", |Row(cells)| {
            if let Some(row) = rows.next() {
                *row = cells;
            }
        })
    }
}

struct Row<T, const M: usize>([T; M]);

impl<'de, T: Deserialize<'de>, const M: usize> Deserialize<'de> for Row<T, M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut cells = ArrayVec::new();
        read_exactly(deserializer, M, "cells in a row", |cell| drop(cells.try_push(cell)))?;
        Ok(Self(array_of(&mut cells, |cell| cell)))
    }
}

/// Moves the items of a full list one by one. `ArrayVec::into_inner` moves them all at once, which
/// can take the optimiser minutes when they are arrays themselves.
fn array_of<T, U, const LEN: usize>(full: &mut ArrayVec<T, LEN>, open: fn(T) -> U) -> [U; LEN] {
    let mut items = full.drain(..);
    array::from_fn(|_| items.next().map_or_else(|| unreachable!("the list is full"), open))
}

/// Reads a sequence of `len` items, which errors call by `name`. Each goes to `keep`, as a result
/// would be copied by every function of the deserializer that it came back through.
fn read_exactly<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    len: usize,
    name: &'static str,
    keep: impl FnMut(T),
) -> Result<(), D::Error> {
    deserializer.deserialize_seq(Exactly { len, name, keep, item: PhantomData })
}

struct Exactly<T, F> {
    len: usize,
    name: &'static str,
    keep: F,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>, F: FnMut(T)> Visitor<'de> for Exactly<T, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.len, self.name)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<(), A::Error> {
        let mut count = 0;
        while let Some(item) = seq.next_element()? {
            if count == self.len {
                return Err(A::Error::custom(format_args!("more than {count} {}", self.name)));
            }
            (self.keep)(item);
            count += 1;
        }
        if count == self.len { Ok(()) } else { Err(A::Error::invalid_length(count, &self)) }
    }
}

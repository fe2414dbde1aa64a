//! Indexing a grid or a view with `[]`, which panics outside it.

use core::ops::{Index, IndexMut};

use super::index::{GridIndex, flat_or_panic};
use super::{Grid, View, ViewMut};

impl<T, I: GridIndex, const N: usize, const M: usize> Index<I> for Grid<T, N, M> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: I) -> &T {
        &self.as_slice()[flat_or_panic(at, Self::SIZE)]
    }
}

impl<T, I: GridIndex, const N: usize, const M: usize> IndexMut<I> for Grid<T, N, M> {
    #[track_caller]
    fn index_mut(&mut self, at: I) -> &mut T {
        &mut self.as_mut_slice()[flat_or_panic(at, Self::SIZE)]
    }
}

impl<T, I: GridIndex> Index<I> for View<'_, T> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: I) -> &T {
        &self.cells[flat_or_panic(at, self.size)]
    }
}

impl<T, I: GridIndex> Index<I> for ViewMut<'_, T> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: I) -> &T {
        &self.cells[flat_or_panic(at, self.size)]
    }
}

impl<T, I: GridIndex> IndexMut<I> for ViewMut<'_, T> {
    #[track_caller]
    fn index_mut(&mut self, at: I) -> &mut T {
        &mut self.cells[flat_or_panic(at, self.size)]
    }
}

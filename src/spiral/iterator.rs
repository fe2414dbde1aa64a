//! The iterator traits, written once for the wrappers round a spiral's [`Stretch`](crate::walking::Stretch).

/// Implements `Iterator`, `DoubleEndedIterator` and `FusedIterator` for a type.
///
/// `cells` is the path of the field that holds its stretch, and `item` turns a cell of the route
/// into an `Option` of its item. The last two blocks hold further methods of the first two traits.
macro_rules! iterator {
    (
        impl[$($generics:tt)*] $Wrapper:ty => $Item:ty;
        cells: $($cells:ident).+;
        item: |$this:ident, $cell:ident| $item:expr;
        forward { $($forward:tt)* }
        backward { $($backward:tt)* }
    ) => {
        impl<$($generics)*> Iterator for $Wrapper {
            type Item = $Item;

            #[inline(always)]
            fn next(&mut self) -> Option<$Item> {
                let $this = self;
                let $cell = $this.$($cells).+.next(false)?;
                $item
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.$($cells).+.size_hint()
            }

            #[inline(always)]
            fn nth(&mut self, n: usize) -> Option<$Item> {
                self.$($cells).+.jump(n as u64, false);
                self.next()
            }

            fn last(mut self) -> Option<$Item> {
                self.next_back()
            }

            $($forward)*
        }

        impl<$($generics)*> DoubleEndedIterator for $Wrapper {
            #[inline(always)]
            fn next_back(&mut self) -> Option<$Item> {
                let $this = self;
                let $cell = $this.$($cells).+.next(true)?;
                $item
            }

            #[inline(always)]
            fn nth_back(&mut self, n: usize) -> Option<$Item> {
                self.$($cells).+.jump(n as u64, true);
                self.next_back()
            }

            $($backward)*
        }

        impl<$($generics)*> core::iter::FusedIterator for $Wrapper {}
    };
}

pub(super) use iterator;

//! What gives a shape's gaps one by one, wherever a list does not.

use crate::geometry::Shareable;
use crate::geometry::rect::{Gap, Rect};

/// A place among the gaps of a region, and a direction.
///
/// It has some gaps *ready*, which take only a read or an addition each: a straight side, a column or
/// a buffer. When those run out, it must be refilled.
pub(crate) trait Cursor<const D: usize>: Shareable {
    fn next_ready(&mut self) -> Option<Gap<D>>;

    /// Goes on to the next side, column or bufferful, which may turn out to be empty. After the region's
    /// last, it gives `None` for ever.
    fn refill(&mut self) -> Option<()>;

    /// Jumps over as many gaps as it can without a search, up to `most`, and says how many.
    fn jump(&mut self, most: u64) -> u64;

    /// May drop the gaps that are ready, if `is_unwanted` holds for a box that has them all. That is
    /// worth asking only where they can be very many.
    #[inline]
    fn drop_ready_if(&mut self, _is_unwanted: impl Fn(Rect<i32, D>) -> bool) {}

    #[inline]
    fn next(&mut self) -> Option<Gap<D>> {
        loop {
            if let Some(gap) = self.next_ready() {
                return Some(gap);
            }
            self.refill()?;
        }
    }

    /// Goes over `gaps` gaps of one ring, by jumps where it can.
    fn jump_exactly(&mut self, mut gaps: u64) {
        while gaps > 0 {
            self.next();
            gaps -= 1;
            gaps -= self.jump(gaps);
        }
    }
}

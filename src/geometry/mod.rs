//! Positions, sizes, headings and turns. Rows grow downward and columns to the right.

mod axis;
mod cell;
mod convert;
pub(crate) mod integer;
pub(crate) mod metric;
mod offsets;
mod orientation;
pub(crate) mod rect;

use core::panic::{RefUnwindSafe, UnwindSafe};

pub use axis::Axis;
pub use cell::{Offset, Position, Size};
pub use orientation::{Heading, Orientation, Turn};

/// Plain data. Code that is generic over a shape sees its cursor only through bounds, so without these
/// it could not send a walk to another thread.
pub(crate) trait Shareable:
    Copy + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
{
}

impl<T: Copy + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Shareable for T {}

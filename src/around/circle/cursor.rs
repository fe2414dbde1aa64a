//! The circle beyond its list: a [`Tracer`], made only when it is needed.

use core::ops::ControlFlow;

use super::first_rings;
use super::tracer::Tracer;
use crate::arithmetic::rare;
use crate::around::listed::{AfterList, List};
use crate::around::rect::{Gap, Rect};
use crate::around::region::Region;
use crate::around::shape::{FlatCursor, RingCursor, Units};

#[derive(Clone, Copy)]
pub(crate) struct TracingCursor {
    /// The levels that the tracer has not taken yet.
    untraced: Region<2>,
    backward: bool,
    /// It is large, and most walks end in the list, so it is made when it is first needed.
    tracer: Option<Tracer>,
}

impl TracingCursor {
    /// The next gap when there is none in the tracer's batch.
    #[inline(never)]
    fn next_by_tracing(&mut self) -> Option<Gap<2>> {
        self.tracer.get_or_insert_with(Tracer::new).next(&mut self.untraced, self.backward)
    }
}

impl RingCursor<2> for TracingCursor {
    #[inline(always)]
    fn next(&mut self) -> Option<Gap<2>> {
        if let Some(tracer) = &mut self.tracer {
            if let Some(gap) = tracer.next_in_batch() {
                return Some(gap);
            }
        } else if !self.untraced.has_levels() {
            return None;
        }
        rare();
        // Unless this is taken apart, every path's result is passed through the same memory.
        let [row, col] = self.next_by_tracing()?;
        Some([row, col])
    }

    #[inline(always)]
    fn try_fold<B, T>(
        &mut self,
        mut sum: B,
        mut f: impl FnMut(B, Gap<2>) -> ControlFlow<T, B>,
    ) -> ControlFlow<T, B> {
        while let Some(gap) = self.next() {
            sum = f(sum, gap)?;
        }
        ControlFlow::Continue(sum)
    }
}

impl FlatCursor for TracingCursor {
    #[inline(always)]
    fn new(untraced: Region<2>, backward: bool) -> Self {
        Self { untraced, backward, tracer: None }
    }

    #[inline(always)]
    fn restart(&mut self, near: u64, far: u64) -> bool {
        self.untraced.near = near;
        self.untraced.far = far;
        true
    }
}

impl AfterList for TracingCursor {
    const UNITS: Units = Units::Squared;

    #[inline(always)]
    fn list() -> List {
        first_rings::list()
    }

    #[inline(always)]
    fn border(&self) -> Rect<i32, 2> {
        self.untraced.border
    }

    #[inline(always)]
    fn is_backward(&self) -> bool {
        self.backward
    }
}

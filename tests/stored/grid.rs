use std::cell::Cell;
use std::thread;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use spiral_grid::Grid;
use spiral_grid::tornado::{OwnedStepper, Tornado};

use crate::{pinned, refused};

/// Reads `value` back from both formats, on a thread with `times` its size in stack. Too little
/// aborts the test. `.ci/run` also builds this in release, where such a read can stall the compiler.
fn reads_in_stack<T: Serialize + DeserializeOwned + PartialEq + Sync>(
    make: fn() -> T,
    times: usize,
) {
    #[inline(never)]
    fn check<T: PartialEq, E>(read: impl Fn() -> Result<T, E>, expected: &T) {
        assert!(matches!(&read(), Ok(found) if found == expected));
    }
    fn with_stack(bytes: usize, work: impl FnOnce() + Send) {
        thread::scope(|scope| {
            drop(thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work).unwrap());
        });
    }

    with_stack(32 * size_of::<T>(), || {
        let (value, mut buffer) = (make(), vec![0; 2 * size_of::<T>()]);
        let json = serde_json::to_string(&value).unwrap();
        let bytes = &*postcard::to_slice(&value, &mut buffer).unwrap();
        with_stack(times * size_of::<T>() + 65_536, || {
            check(|| serde_json::from_str(&json), &value);
            check(|| postcard::from_bytes(bytes), &value);
        });
    });
}

fn large() -> Grid<u32, 499> {
    Grid::from_fn(|row, col| (row * col) as u32)
}

#[test]
fn side_499_is_read_in_the_stack_that_is_documented() {
    let (grid, stepper) = if cfg!(debug_assertions) { (13, 9) } else { (4, 3) };
    // One copy to spare, as the count depends on the compiler.
    reads_in_stack(large, grid + 1);
    reads_in_stack::<OwnedStepper<u32, 499>>(
        || Tornado::STANDARD.owned_stepper(large()),
        stepper + 1,
    );
}

#[test]
fn empty_rows_are_still_counted() {
    pinned(&Grid::<u8, 2, 0>::filled(0), "[[],[]]", &[2, 0, 0]);
    refused::<Grid<u8, 2, 0>>("[[]]", "invalid length 1, expected 2 rows");
    refused::<Grid<u8, 2, 0>>("[[],[1]]", "more than 0 cells in a row");
    refused::<Grid<u8, 0>>("[[]]", "more than 0 rows");
}

#[test]
fn each_cell_read_is_dropped_once_whether_or_not_the_grid_is_whole() {
    thread_local!(static ALIVE: Cell<i32> = const { Cell::new(0) });
    /// Neither `Copy`, `Clone` nor `Default`.
    struct Counted;

    impl<'de> Deserialize<'de> for Counted {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            u8::deserialize(deserializer)?;
            ALIVE.set(ALIVE.get() + 1);
            Ok(Self)
        }
    }
    impl Drop for Counted {
        fn drop(&mut self) {
            ALIVE.set(ALIVE.get() - 1);
        }
    }

    for (json, alive) in [("[[1,2],[3,4]]", 4), ("[[1,2],[3]]", 0), ("[[1,2],[3,4],[5,6]]", 0)] {
        let grid = serde_json::from_str::<Grid<Counted, 2>>(json);
        assert_eq!(ALIVE.get(), alive);
        drop(grid);
        assert_eq!(ALIVE.get(), 0);
    }
}

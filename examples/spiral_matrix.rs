//! The two "spiral matrix" puzzles: number a matrix inward, and read one in that order.
//!
//!     cargo run --example spiral_matrix

use spiral_grid::{Error, Grid, Heading, Orientation, Size, Spiral, Turn, View, ViewMut};

/// From the top left.
const PEEL: Orientation = Orientation::new(Heading::Right, Turn::Clockwise);

static FOUR_BY_SIX: Grid<u8, 4, 6> = Spiral::inward(Size::new(4, 6), PEEL).number_table();

/// The same for a size known at run time.
fn numbered(size: Size) -> Result<Vec<u64>, Error> {
    let mut cells = vec![0; size.area() as usize];
    ViewMut::new(&mut cells, size)?.fill_along(Spiral::inward(size, PEEL), 1..)?;
    Ok(cells)
}

fn peeled(matrix: View<'_, char>) -> Result<String, Error> {
    Ok(matrix.along(Spiral::inward(matrix.size(), PEEL))?.collect())
}

const LETTERS: Grid<char, 2, 3> = Grid::from_rows([['s', 'p', 'i'], ['l', 'a', 'r']]);

fn main() -> Result<(), Error> {
    println!("{FOUR_BY_SIX}\n");
    println!("{}\n", View::new(&numbered(Size::square(3))?, Size::square(3))?);
    println!("{}", peeled(LETTERS.view())?);
    Ok(())
}

#[test]
fn both_puzzles_are_solved() {
    assert_eq!(FOUR_BY_SIX.as_rows()[1], [16, 17, 18, 19, 20, 7]);
    assert_eq!(numbered(Size::square(3)), Ok(vec![1, 2, 3, 8, 9, 4, 7, 6, 5]));
    assert_eq!(peeled(LETTERS.view()).as_deref(), Ok("spiral"));
}

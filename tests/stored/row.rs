//! In a row of CSV without a header, nothing marks where one struct ends and the next begins.

use spiral_grid::{Position, Size};

#[test]
fn the_columns_after_a_struct_are_left_for_the_next_value() {
    let row = (Position::new(1, 2), 3_u32, Size::new(4, 5));
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    writer.serialize(row).unwrap();
    let text = writer.into_inner().unwrap();
    assert_eq!(text, b"1,2,3,4,5\n");

    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&text[..]);
    assert_eq!(reader.deserialize().next().map(Result::unwrap), Some(row));
}

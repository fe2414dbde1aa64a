//! What `serde` stores. Users keep these bytes, so they must open in every later release.

#![cfg(feature = "serde")]

mod around;
mod geometry;
mod grid;
mod row;
mod spiral;
mod too_long;
mod tornado;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Checks that `value` is written as exactly this JSON and these `postcard` bytes, and read back.
/// It must also come back from TOML.
#[track_caller]
fn pinned<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: &T,
    json: &str,
    bytes: &[u8],
) {
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(&serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::to_slice(value, &mut [0; 256]).unwrap(), bytes);
    assert_eq!(&postcard::from_bytes::<T>(bytes).unwrap(), value);
    assert_eq!(&through_toml(value), value);
}

/// A TOML document is a table, so the value is written as one of its entries. Going by way of a
/// `toml::Value` compiles the text's reader and writer once, and not for each type.
#[track_caller]
fn through_toml<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let entry = ("value".to_owned(), toml::Value::try_from(value).unwrap());
    let text = toml::Table::from_iter([entry]).to_string();
    text.parse::<toml::Table>().unwrap().remove("value").unwrap().try_into().unwrap()
}

/// Checks that `json` is refused as a `T`, with a message that holds `why`.
#[track_caller]
fn refused<T: DeserializeOwned + Debug>(json: &str, why: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(why), "{error}");
}

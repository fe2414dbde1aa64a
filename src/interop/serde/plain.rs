//! The structs that are stored as their public fields. These are stored formats.
//!
//! A derive on the struct itself could not be made strict, so each has a private twin that holds
//! the derive. The compiler checks that the two have the same fields.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::strict::StrictReader;
use crate::tornado::Progress;
use crate::{Heading, Offset, Orientation, Position, Size, Turn};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Position", rename = "Position")]
struct StoredPosition {
    row: u32,
    col: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Offset", rename = "Offset")]
struct StoredOffset {
    row: i64,
    col: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Size", rename = "Size")]
struct StoredSize {
    rows: u32,
    cols: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Orientation", rename = "Orientation")]
struct StoredOrientation {
    heading: Heading,
    turn: Turn,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Progress", rename = "Progress")]
struct StoredProgress {
    moves: u64,
    outflow: u64,
}

macro_rules! store {
    ($Public:ty as $Twin:ty) => {
        impl Serialize for $Public {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$Twin>::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Public {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$Twin>::deserialize(StrictReader(deserializer))
            }
        }
    };
}

store!(Position as StoredPosition);
store!(Offset as StoredOffset);
store!(Size as StoredSize);
store!(Orientation as StoredOrientation);
store!(Progress as StoredProgress);

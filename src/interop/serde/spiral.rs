//! A spiral as the calls that made it, and a walk as its spiral and its indices. These are stored
//! formats.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::strict::Strict;
use crate::spiral::path::{Kind, Path};
use crate::{Coordinates, Orientation, Spiral, Walk};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Spiral")]
struct StoredSpiral {
    kind: Strict<Kind>,
    orientation: Orientation,
    reversed: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Walk", bound = "C: Coordinates")]
struct StoredWalk<C> {
    spiral: Spiral<C>,
    start: u64,
    end: u64,
}

impl<C: Coordinates> Serialize for Spiral<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Path { kind, orientation, reversed } = self.path;
        StoredSpiral { kind: Strict(kind), orientation, reversed }.serialize(serializer)
    }
}

impl<'de, C: Coordinates> Deserialize<'de> for Spiral<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Strict(StoredSpiral { kind: Strict(kind), orientation, reversed }) =
            Deserialize::deserialize(deserializer)?;
        match (kind == Kind::Plane, C::ON_PLANE) {
            (true, false) => Err(Error::custom("the spiral covers the plane, not a rectangle")),
            (false, true) => Err(Error::custom("the spiral covers a rectangle, not the plane")),
            _ => Ok(Self::of(Path { kind, orientation, reversed })),
        }
    }
}

/// The cells still to come.
impl<C: Coordinates> Serialize for Walk<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (spiral, indices) = (Spiral::<C>::of(self.cells.route), self.cells.indices());
        StoredWalk { spiral, start: indices.start, end: indices.end }.serialize(serializer)
    }
}

impl<'de, C: Coordinates> Deserialize<'de> for Walk<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Strict(StoredWalk::<C> { spiral, start, end }) =
            Deserialize::deserialize(deserializer)?;
        let cells = spiral.path.len();
        if start > end || end > cells {
            return Err(Error::custom(format_args!(
                "the indices {start}..{end} are not a stretch of {cells} cells"
            )));
        }
        Ok(spiral.range(start..end))
    }
}

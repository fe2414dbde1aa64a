//! The cells around a centre as the calls that made them. This is a stored format.
//!
//! Cells are stored as arrays of integers, so they can be read into another point type.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::strict::Strict;
use crate::around::definition::Beyond;
use crate::around::shapes::rings::Name;
use crate::around::{Cylinder, Integer, Shape};
use crate::{Around, Axis, Orientation};

/// `C` is a cell. A limit that is missing is no limit, because TOML leaves out a `None`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Around")]
struct Stored<C> {
    shape: Strict<StoredShape<C>>,
    centre: Strict<C>,
    orientation: Orientation,
    beyond: Option<u32>,
    within: Option<Strict<[Strict<C>; 2]>>,
}

/// `postcard` has no field names, so whatever is new must be a new variant at the end.
///
/// An unknown field is refused here. Otherwise a circle with a `radius` would open with no limit.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Shape", rename_all = "snake_case", deny_unknown_fields)]
enum StoredShape<C> {
    Square {
        radius: Option<u32>,
    },
    Diamond {
        radius: Option<u32>,
    },
    Circle {
        radius_squared: Option<u64>,
    },
    CircleBand {
        radius_squared: Option<u64>,
        #[serde(default)]
        beyond_squared: BareLimit,
    },
    WideSquare {
        radius: Option<u32>,
        corner: Strict<C>,
    },
    WideDiamond {
        radius: Option<u32>,
        corner: Strict<C>,
    },
    WideCircle {
        radius_squared: Option<u64>,
        beyond_squared: Option<u64>,
        corner: Strict<C>,
    },
    Cube {
        radius: Option<u32>,
    },
    Octahedron {
        radius: Option<u32>,
    },
    Sphere {
        radius_squared: Option<u64>,
        beyond_squared: Option<u64>,
    },
    Cylinder {
        axis: Axis,
        half_height: u32,
        radius_squared: Option<u64>,
        beyond_squared: Option<u64>,
    },
}

/// A limit that may be missing, but is stored as a bare integer. As an `Option` it would take
/// another byte in `postcard`.
#[derive(Default)]
struct BareLimit(Option<u64>);

impl Serialize for BareLimit {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        // A circle without this limit is written as another variant.
        let level = self.0.ok_or_else(|| ser::Error::custom("a band has no inner limit"))?;
        serializer.serialize_u64(level)
    }
}

impl<'de> Deserialize<'de> for BareLimit {
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        u64::deserialize(deserializer).map(Some).map(Self)
    }
}

/// What a [`StoredShape`] says, whichever its variant.
struct Parts<C> {
    name: Name,
    outer: Option<u64>,
    beyond_squared: Option<u64>,
    corner: Option<Strict<C>>,
    cylinder: Option<Cylinder>,
}

impl<C> From<Parts<C>> for StoredShape<C> {
    fn from(Parts { name, outer, beyond_squared, corner, cylinder }: Parts<C>) -> Self {
        // Only a squared limit can pass 32 bits.
        let radius = outer.and_then(|level| level.try_into().ok());
        let radius_squared = outer;
        match (name, corner, beyond_squared) {
            (Name::Square, None, _) => Self::Square { radius },
            (Name::Diamond, None, _) => Self::Diamond { radius },
            (Name::Circle, None, None) => Self::Circle { radius_squared },
            (Name::Circle, None, Some(_)) => {
                Self::CircleBand { radius_squared, beyond_squared: BareLimit(beyond_squared) }
            }
            (Name::Square, Some(corner), _) => Self::WideSquare { radius, corner },
            (Name::Diamond, Some(corner), _) => Self::WideDiamond { radius, corner },
            (Name::Circle, Some(corner), _) => {
                Self::WideCircle { radius_squared, beyond_squared, corner }
            }
            (Name::Cube, ..) => Self::Cube { radius },
            (Name::Octahedron, ..) => Self::Octahedron { radius },
            (Name::Sphere | Name::Cylinder, ..) => match cylinder {
                None => Self::Sphere { radius_squared, beyond_squared },
                Some(Cylinder { axis, half_height }) => {
                    Self::Cylinder { axis, half_height, radius_squared, beyond_squared }
                }
            },
        }
    }
}

impl<C> From<StoredShape<C>> for Parts<C> {
    fn from(shape: StoredShape<C>) -> Self {
        let plain = |name, radius: Option<u32>, corner| Self {
            name,
            outer: radius.map(u64::from),
            beyond_squared: None,
            corner,
            cylinder: None,
        };
        let round = |name, outer, beyond_squared, corner| Self {
            name,
            outer,
            beyond_squared,
            corner,
            cylinder: None,
        };
        match shape {
            StoredShape::Square { radius } => plain(Name::Square, radius, None),
            StoredShape::Diamond { radius } => plain(Name::Diamond, radius, None),
            StoredShape::Circle { radius_squared } => {
                round(Name::Circle, radius_squared, None, None)
            }
            StoredShape::CircleBand { radius_squared, beyond_squared } => {
                round(Name::Circle, radius_squared, beyond_squared.0, None)
            }
            StoredShape::WideSquare { radius, corner } => plain(Name::Square, radius, Some(corner)),
            StoredShape::WideDiamond { radius, corner } => {
                plain(Name::Diamond, radius, Some(corner))
            }
            StoredShape::WideCircle { radius_squared, beyond_squared, corner } => {
                round(Name::Circle, radius_squared, beyond_squared, Some(corner))
            }
            StoredShape::Cube { radius } => plain(Name::Cube, radius, None),
            StoredShape::Octahedron { radius } => plain(Name::Octahedron, radius, None),
            StoredShape::Sphere { radius_squared, beyond_squared } => {
                round(Name::Sphere, radius_squared, beyond_squared, None)
            }
            StoredShape::Cylinder { axis, half_height, radius_squared, beyond_squared } => Self {
                cylinder: Some(Cylinder { axis, half_height }),
                ..round(Name::Cylinder, radius_squared, beyond_squared, None)
            },
        }
    }
}

impl<S: Shape<D>, P: Copy + Into<[I; D]>, I: Integer, const D: usize> Serialize
    for Around<S, P, I, D>
where
    [I; D]: Serialize,
{
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let (beyond, beyond_squared) = match self.inner_limit() {
            Beyond::Radius(radius) => (radius, None),
            Beyond::Squared(level) => (None, Some(level)),
        };
        let corner = self.is_spanning.then(|| Strict(self.corner.into()));
        let parts = Parts {
            name: S::NAME,
            outer: self.outer_level(),
            beyond_squared,
            corner,
            cylinder: self.shape.cylinder(),
        };
        let stored = Stored::<[I; D]> {
            shape: Strict(parts.into()),
            centre: Strict(self.centre.into()),
            orientation: self.orientation,
            beyond,
            within: self.within.map(|ends| Strict(ends.map(|end| Strict(end.into())))),
        };
        stored.serialize(serializer)
    }
}

impl<'de, S, P, I, const D: usize> Deserialize<'de> for Around<S, P, I, D>
where
    S: Shape<D>,
    P: Copy + Into<[I; D]> + From<[I; D]>,
    I: Integer,
    [I; D]: Deserialize<'de>,
{
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        let Strict(stored) = Strict::<Stored<[I; D]>>::deserialize(deserializer)?;
        let Parts { name, outer, beyond_squared, corner, cylinder } = stored.shape.0.into();
        let Some(shape) = S::restored(cylinder).filter(|_| name == S::NAME) else {
            return Err(Error::custom(format_args!("the shape is {name:?}, not {:?}", S::NAME)));
        };
        if stored.beyond.is_some() && beyond_squared.is_some() {
            return Err(Error::custom("`beyond` and `beyond_squared` are both set"));
        }
        let inner = beyond_squared.or(stored.beyond.map(|radius| S::METRIC.level_at(radius)));
        let mut around = Self::new(shape, stored.centre.0.into()).with_levels(inner, outer);
        around.orientation = stored.orientation;
        around.within = stored.within.map(|Strict(ends)| ends.map(|Strict(end)| end.into()));
        if let Some(Strict(corner)) = corner {
            around.corner = corner.into();
            around.is_spanning = true;
        }
        Ok(around)
    }
}

//! The cells around a centre as the calls that made them. This is a stored format.
//!
//! Cells are stored as arrays of integers, so they can be read into another point type.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::strict::Strict;
use crate::around::definition::Beyond;
use crate::around::shapes::rings::Name;
use crate::around::{Cylinder, Integer, Shape};
use crate::{Around, Axis, Heading, Orientation, Turn};

/// `C` is a cell. A limit that is missing is no limit, because TOML leaves out a `None`. So an
/// unknown field is refused at every level, or a misspelt limit would open as no limit.
///
/// Under `#[serde(flatten)]` a struct is offered only the fields that it names, so a misspelt one is
/// never seen. The manual therefore asks for a field of its own, but what was stored flattened must open.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Around", deny_unknown_fields)]
struct Stored<C> {
    shape: Strict<StoredShape<C>>,
    centre: Strict<C>,
    orientation: Strict<StoredOrientation>,
    beyond: Option<u32>,
    within: Option<Strict<[Strict<C>; 2]>>,
}

/// It is stored as an [`Orientation`] is, which on its own ignores an unknown field. In TOML, a
/// limit that is typed at the end of the file lands here.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Orientation", deny_unknown_fields)]
struct StoredOrientation {
    heading: Heading,
    turn: Turn,
}

/// `postcard` has no field names, so whatever is new must be a new variant at the end.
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

impl<C> StoredShape<C> {
    fn name(&self) -> Name {
        match self {
            Self::Square { .. } | Self::WideSquare { .. } => Name::Square,
            Self::Diamond { .. } | Self::WideDiamond { .. } => Name::Diamond,
            Self::Circle { .. } | Self::CircleBand { .. } | Self::WideCircle { .. } => Name::Circle,
            Self::Cube { .. } => Name::Cube,
            Self::Octahedron { .. } => Name::Octahedron,
            Self::Sphere { .. } => Name::Sphere,
            Self::Cylinder { .. } => Name::Cylinder,
        }
    }

    fn cylinder(&self) -> Option<Cylinder> {
        let Self::Cylinder { axis, half_height, .. } = *self else { return None };
        Some(Cylinder { axis, half_height })
    }

    /// The level of `beyond_squared`, and that of the outer limit.
    fn levels(&self) -> (Option<u64>, Option<u64>) {
        match *self {
            Self::Square { radius }
            | Self::Diamond { radius }
            | Self::WideSquare { radius, .. }
            | Self::WideDiamond { radius, .. }
            | Self::Cube { radius }
            | Self::Octahedron { radius } => (None, radius.map(u64::from)),
            Self::Circle { radius_squared } => (None, radius_squared),
            Self::CircleBand { radius_squared, beyond_squared: BareLimit(beyond_squared) }
            | Self::WideCircle { radius_squared, beyond_squared, .. }
            | Self::Sphere { radius_squared, beyond_squared }
            | Self::Cylinder { radius_squared, beyond_squared, .. } => {
                (beyond_squared, radius_squared)
            }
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
        let radius_squared = self.outer_level();
        // Only a squared limit can pass 32 bits.
        let radius = radius_squared.and_then(|level| level.try_into().ok());
        let shape = match (S::NAME, corner) {
            (Name::Square, None) => StoredShape::Square { radius },
            (Name::Diamond, None) => StoredShape::Diamond { radius },
            (Name::Circle, None) if beyond_squared.is_none() => {
                StoredShape::Circle { radius_squared }
            }
            (Name::Circle, None) => StoredShape::CircleBand {
                radius_squared,
                beyond_squared: BareLimit(beyond_squared),
            },
            (Name::Square, Some(corner)) => StoredShape::WideSquare { radius, corner },
            (Name::Diamond, Some(corner)) => StoredShape::WideDiamond { radius, corner },
            (Name::Circle, Some(corner)) => {
                StoredShape::WideCircle { radius_squared, beyond_squared, corner }
            }
            (Name::Cube, _) => StoredShape::Cube { radius },
            (Name::Octahedron, _) => StoredShape::Octahedron { radius },
            (Name::Sphere | Name::Cylinder, _) => match self.shape.cylinder() {
                None => StoredShape::Sphere { radius_squared, beyond_squared },
                Some(Cylinder { axis, half_height }) => {
                    StoredShape::Cylinder { axis, half_height, radius_squared, beyond_squared }
                }
            },
        };
        let Orientation { heading, turn } = self.orientation;
        let stored = Stored::<[I; D]> {
            shape: Strict(shape),
            centre: Strict(self.centre.into()),
            orientation: Strict(StoredOrientation { heading, turn }),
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
        let Strict(stored_shape) = stored.shape;
        let name = stored_shape.name();
        let Some(shape) = S::restored(stored_shape.cylinder()).filter(|_| name == S::NAME) else {
            return Err(Error::custom(format_args!("the shape is {name:?}, not {:?}", S::NAME)));
        };
        let (beyond_squared, outer) = stored_shape.levels();
        if stored.beyond.is_some() && beyond_squared.is_some() {
            return Err(Error::custom("`beyond` and `beyond_squared` are both set"));
        }
        let mut around =
            Self::new(shape, stored.centre.0.into()).with_levels(beyond_squared, outer);
        if let Some(radius) = stored.beyond {
            around = around.beyond(radius);
        }
        let Strict(StoredOrientation { heading, turn }) = stored.orientation;
        around.orientation = Orientation { heading, turn };
        around.within = stored.within.map(|Strict(ends)| ends.map(|Strict(end)| end.into()));
        if let StoredShape::WideSquare { corner, .. }
        | StoredShape::WideDiamond { corner, .. }
        | StoredShape::WideCircle { corner, .. } = stored_shape
        {
            around.corner = corner.0.into();
            around.is_spanning = true;
        }
        Ok(around)
    }
}

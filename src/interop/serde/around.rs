//! The cells around a centre as the calls that made them. This is a stored format.
//!
//! Cells are stored as `[I; 2]`, so they can be read into another point type.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::around::shape::Name;
use crate::around::{Integer, Shape};
use crate::{Around, Orientation};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Around")]
struct Stored<I> {
    shape: Limited,
    centre: [I; 2],
    orientation: Orientation,
    // With a function named, a missing field is an error instead of `None`.
    #[serde(deserialize_with = "Option::deserialize")]
    beyond: Option<u32>,
    #[serde(deserialize_with = "Option::deserialize", bound(deserialize = "I: Deserialize<'de>"))]
    within: Option<[[I; 2]; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Shape", rename_all = "lowercase")]
enum Limited {
    Square {
        #[serde(deserialize_with = "Option::deserialize")]
        radius: Option<u32>,
    },
    Diamond {
        #[serde(deserialize_with = "Option::deserialize")]
        radius: Option<u32>,
    },
    Circle {
        #[serde(deserialize_with = "Option::deserialize")]
        radius_squared: Option<u64>,
    },
}

impl<S: Shape, P: Copy + Into<[I; 2]>, I: Integer + Serialize> Serialize for Around<S, P, I> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        // Only a circle's limit can pass 32 bits.
        let radius = self.limit.and_then(|limit| limit.try_into().ok());
        let shape = match S::NAME {
            Name::Square => Limited::Square { radius },
            Name::Diamond => Limited::Diamond { radius },
            Name::Circle => Limited::Circle { radius_squared: self.limit },
        };
        let (centre, within) = (self.centre.into(), self.within.map(|ends| ends.map(P::into)));
        let (orientation, beyond) = (self.orientation, self.beyond);
        Stored { shape, centre, orientation, beyond, within }.serialize(serializer)
    }
}

impl<'de, S, P, I> Deserialize<'de> for Around<S, P, I>
where
    S: Shape,
    P: Copy + Into<[I; 2]> + From<[I; 2]>,
    I: Integer + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::<I>::deserialize(deserializer)?;
        let (name, limit) = match stored.shape {
            Limited::Square { radius } => (Name::Square, radius.map(u64::from)),
            Limited::Diamond { radius } => (Name::Diamond, radius.map(u64::from)),
            Limited::Circle { radius_squared } => (Name::Circle, radius_squared),
        };
        if name != S::NAME {
            return Err(Error::custom(format_args!("the shape is {name:?}, not {:?}", S::NAME)));
        }
        let mut around = Self::new(stored.centre.into()).oriented(stored.orientation);
        (around.limit, around.beyond) = (limit, stored.beyond);
        around.within = stored.within.map(|ends| ends.map(P::from));
        Ok(around)
    }
}

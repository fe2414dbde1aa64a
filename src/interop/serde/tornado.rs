//! An owned stepper as its stencil, orientation, progress and grid. This is a stored format.
//!
//! The stencil is a type, so it cannot be restored. It is stored to be compared: a tornado that
//! went on with another would give a wrong answer and no sign of it.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::grid::InPlace;
use super::strict::{Strict, StrictReader};
use crate::stencil::Landing;
use crate::tornado::{OwnedStepper, Progress, Tornado};
use crate::{CellType, Grid, Orientation, Scatter};

const ANOTHER_STENCIL: &str = "the tornado was saved with another stencil";
const FIELDS: &[&str; 4] = &["stencil", "orientation", "progress", "grid"];

#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Stencil,
    Orientation,
    Progress,
    Grid,
    #[serde(other)]
    Unknown,
}

impl<T: CellType + Serialize, const N: usize, S: Scatter> Serialize for OwnedStepper<T, N, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let mut fields = serializer.serialize_struct("OwnedStepper", FIELDS.len())?;
        fields.serialize_field(FIELDS[0], &Written::<S>::STENCIL)?;
        fields.serialize_field(FIELDS[1], &self.orientation())?;
        fields.serialize_field(FIELDS[2], &self.progress())?;
        fields.serialize_field(FIELDS[3], self.grid())?;
        fields.end()
    }
}

/// Another stencil or side, or more moves than the grid has, is an error. An even side is a
/// compile error.
///
/// It is read on the stack. With `serde_json` or `postcard`, it takes up to 3 times its size in a
/// release build and 9 times in a debug build.
impl<'de, T, const N: usize, S: Scatter> Deserialize<'de> for OwnedStepper<T, N, S>
where
    T: CellType + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stepper = blank();
        StrictReader(deserializer).deserialize_struct(
            "OwnedStepper",
            FIELDS,
            Restore(&mut stepper),
        )?;
        Ok(stepper)
    }
}

/// Out of line, so that its copies of the grid do not stay on the stack.
#[inline(never)]
fn blank<T: CellType, const N: usize, S: Scatter>() -> OwnedStepper<T, N, S> {
    Tornado::new(Orientation::TORNADO).owned_stepper(Grid::filled(T::zero()))
}

/// Reads over a blank stepper. A derived visitor would take up to three times the stack.
struct Restore<'a, T, const N: usize, S>(&'a mut OwnedStepper<T, N, S>);

impl<T: CellType, const N: usize, S: Scatter> Restore<'_, T, N, S> {
    /// Each part is `None` if it was not there. The grid has been read already.
    fn finish<E: Error>(
        self,
        stencil: Option<Strict<Written<S>>>,
        orientation: Option<Orientation>,
        progress: Option<Progress>,
        grid: Option<()>,
    ) -> Result<(), E> {
        let missing = |field: Field| move || E::missing_field(FIELDS[field as usize]);
        let Strict(theirs) = stencil.ok_or_else(missing(Field::Stencil))?;
        let ours = Written::<S>::STENCIL;
        if (theirs.denominator, theirs.rest.0) != (ours.denominator, ours.rest.0) {
            return Err(E::custom(ANOTHER_STENCIL));
        }
        self.0.restart(orientation.ok_or_else(missing(Field::Orientation))?);
        self.0.resume(progress.ok_or_else(missing(Field::Progress))?).map_err(E::custom)?;
        grid.ok_or_else(missing(Field::Grid))
    }
}

impl<'de, T, const N: usize, S: Scatter> Visitor<'de> for Restore<'_, T, N, S>
where
    T: CellType + Deserialize<'de>,
{
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved tornado")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<(), A::Error> {
        let stencil = seq.next_element()?;
        let orientation = seq.next_element()?;
        let progress = seq.next_element()?;
        let grid = seq.next_element_seed(InPlace(self.0.grid_mut()))?;
        self.finish(stencil, orientation, progress, grid)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut stencil = None;
        let mut orientation = None;
        let mut progress = None;
        let mut grid = None;
        while let Some(field) = map.next_key()? {
            let is_repeat = match field {
                Field::Stencil => stencil.replace(map.next_value()?).is_some(),
                Field::Orientation => orientation.replace(map.next_value()?).is_some(),
                Field::Progress => progress.replace(map.next_value()?).is_some(),
                Field::Grid => {
                    map.next_value_seed(InPlace(self.0.grid_mut()))?;
                    grid.replace(()).is_some()
                }
                Field::Unknown => map.next_value().map(|IgnoredAny| false)?,
            };
            if is_repeat {
                return Err(A::Error::duplicate_field(FIELDS[field as usize]));
            }
        }
        self.finish(stencil, orientation, progress, grid)
    }
}

/// The arguments of `Stencil::new`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Stencil", bound = "S: Scatter")]
struct Written<S> {
    shares: Shares<S>,
    denominator: u32,
    rest: Strict<(i32, i32)>,
}

impl<S: Scatter> Written<S> {
    const STENCIL: Self = {
        let [.., rest] = S::STENCIL.landings() else { panic!("every stencil has a rest") };
        let (forward, right, _) = share(rest);
        let denominator = S::STENCIL.denominator();
        Self { shares: Shares(PhantomData), denominator, rest: Strict((forward, right)) }
    };
}

const fn share(landing: &Landing) -> (i32, i32, u32) {
    let (forward, right) = landing.written();
    (forward as i32, right as i32, landing.weight)
}

/// The shares of `S`, which read only if they are the same and in the same order.
struct Shares<S>(PhantomData<S>);

impl<S: Scatter> Shares<S> {
    fn all() -> impl Iterator<Item = (i32, i32, u32)> {
        let landings = const { &S::STENCIL }.landings();
        landings.split_last().map(|(_, shares)| shares).unwrap_or_default().iter().map(share)
    }
}

impl<S: Scatter> Serialize for Shares<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializer.collect_seq(Self::all())
    }
}

impl<'de, S: Scatter> Deserialize<'de> for Shares<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(PhantomData))
    }
}

impl<'de, S: Scatter> Visitor<'de> for Shares<S> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stencil's shares")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Self, A::Error> {
        for ours in Self::all().map(Some).chain([None]) {
            if seq.next_element()?.map(|Strict(theirs)| theirs) != ours {
                return Err(A::Error::custom(ANOTHER_STENCIL));
            }
        }
        Ok(self)
    }
}

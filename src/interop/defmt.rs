//! `defmt::Format` for the value types whose fields are not what a user would want to read. The
//! others derive it.

use defmt::{Format, Formatter, write};

use crate::around::definition::Beyond;
use crate::around::{Cylinder, Shape};
use crate::spiral::path::Path;
use crate::tornado::{Deposit, Move};
use crate::{Around, CellType, Coordinates, Leg, Nearest, Spiral, Stencil};

impl<C> Format for Spiral<C> {
    fn format(&self, f: Formatter<'_>) {
        let Path { kind, orientation, reversed } = self.path;
        write!(
            f,
            "Spiral {{ kind: {}, orientation: {}, reversed: {} }}",
            kind, orientation, reversed
        );
    }
}

impl<S: Shape<D>, P: Copy + Into<[I; D]>, I: Format, const D: usize> Format for Around<S, P, I, D> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Around {{ shape: {}, centre: {}, ", S::NAME, self.centre.into());
        if let Some(Cylinder { axis, half_height }) = self.shape.cylinder() {
            write!(f, "axis: {}, half_height: {}, ", axis, half_height);
        }
        if self.is_spanning {
            write!(f, "spanning: {}, ", self.corner.into());
        }
        let outer = self.outer_level();
        write!(f, "orientation: {}, {=str}: {}, ", self.orientation, Self::OUTER_NAME, outer);
        match self.inner_limit() {
            Beyond::Radius(radius) => write!(f, "beyond: {}, ", radius),
            Beyond::Squared(level) => write!(f, "beyond_squared: {}, ", Some(level)),
        }
        write!(f, "within: {} }}", self.within.map(|ends| ends.map(P::into)));
    }
}

impl<P: Copy + Into<[I; D]>, I: Format, const D: usize> Format for Nearest<P, I, D> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Nearest {{ by: {}, point: {}, ", self.by, self.point.into());
        write!(f, "size: {}, radius: {}, ", self.size.into(), self.radius);
        write!(f, "within: {} }}", self.within.map(|ends| ends.map(P::into)));
    }
}

impl<C: Coordinates + Format> Format for Leg<C> {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "Leg {{ first: {}, heading: {}, len: {} }}",
            self.first(),
            self.heading(),
            self.len()
        );
    }
}

impl<T: CellType + Format> Format for Move<T> {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "Move {{ cell: {}, heading: {}, lifted: {}, deposits: {} }}",
            self.cell(),
            self.heading(),
            self.lifted(),
            self.deposits()
        );
    }
}

impl<T: CellType + Format> Format for Deposit<T> {
    fn format(&self, f: Formatter<'_>) {
        let inside = self.cell().is_some();
        write!(
            f,
            "Deposit {{ offset: {}, inside: {}, amount: {} }}",
            self.offset(),
            inside,
            self.amount()
        );
    }
}

impl Format for Stencil {
    fn format(&self, f: Formatter<'_>) {
        if let [shares @ .., rest] = self.landings() {
            write!(f, "Stencil {{ ");
            for share in shares {
                write!(f, "{}: {}/{}, ", share.written(), share.weight, self.denominator());
            }
            write!(f, "{}: rest }}", rest.written());
        }
    }
}

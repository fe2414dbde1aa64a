//! How far a tornado has come.

/// How far a [`Stepper`](super::Stepper) has come, for
/// [`Stepper::resume`](super::Stepper::resume). It does not record the grid, the stencil or the
/// orientation: resume with the same ones, or save an [`OwnedStepper`](super::OwnedStepper), which
/// does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Progress {
    /// The number of moves made.
    pub moves: u64,
    /// Their outflow.
    pub outflow: u64,
}

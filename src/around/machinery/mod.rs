//! What the shapes and the public types share. The only shape that is known here by name is the
//! cylinder, whose distance ignores one axis.

pub mod axes;
pub mod batch;
pub mod block;
pub mod listed;
mod overlap;
pub mod pending;
pub mod rect;
pub mod region;
pub mod rings;
pub mod scope;
pub mod search;
pub mod spots;
pub mod suspects;

//! What the shapes and the public types share. Nothing here knows one shape from another.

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

//! What the public types are made of, for any shape.

pub mod block;
pub mod head;
pub mod locate;
mod overlap;
pub mod rest;
pub mod scope;
pub mod spots;
pub mod suspects;

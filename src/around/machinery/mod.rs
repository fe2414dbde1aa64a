//! What the public types are made of, for any shape.

pub mod block;
mod overlap;
pub mod rest;
pub mod scope;
pub mod search;
pub mod spots;
pub mod suspects;

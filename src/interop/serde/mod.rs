//! The stored formats that need more than a derive. `docs/stored-format.md` lists them all.

mod around;
mod grid;
mod plain;
mod spiral;
mod strict;
mod tornado;

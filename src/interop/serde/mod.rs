//! The stored formats that need more than a derive. `docs/stored-format.md` lists them all.

mod grid;
mod tornado;

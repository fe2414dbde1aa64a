//! Where `--svg` writes, without losing anything that is there.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;

use crate::{args, output};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// The argument of `--svg`, known not to be the input.
#[derive(Clone, Copy)]
pub struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    /// Refuses a `path` that reaches the `input` file, or the file on standard input.
    pub fn new(path: Option<&'a Path>, input: Option<&Path>) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        if let Some(file) = regular_file(path) {
            let inputs = [input.and_then(regular_file), Handle::stdin().ok()];
            ensure!(
                !inputs.contains(&Some(file)),
                "cannot write {}: it is the input, which the picture would overwrite",
                path.display()
            );
        }
        Ok(Some(Self(path)))
    }

    /// Whether the picture takes the place of the usual output, as with `--svg -`.
    pub fn is_sole_output(self) -> bool {
        args::is_dash(self.0)
    }

    /// Adds `bytes` to a stream. A file gets them whole, or stays as it was.
    pub fn write(self, bytes: &[u8]) -> Result<()> {
        if self.is_sole_output() {
            return output::write(bytes);
        }
        write_to(self.0, bytes).with_context(|| format!("cannot write {}", self.0.display()))
    }
}

/// Only a regular file has something to lose, and opening a pipe to look would wait.
fn regular_file(path: &Path) -> Option<Handle> {
    (!args::is_dash(path) && path.is_file()).then(|| Handle::from_path(path).ok())?
}

fn write_to(path: &Path, bytes: &[u8]) -> Result<()> {
    // Opening refuses a folder, a read-only file and a loop of links.
    let mut existing = match File::options().append(true).open(path) {
        Ok(file) => Handle::from_file(file)?,
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok(replace(&followed(path)?, bytes, None)?);
        }
        Err(error) => bail!(error),
    };
    // Our own streams have their own place in the file, and later output goes on from it.
    if Handle::stdout().is_ok_and(|stdout| stdout == existing) {
        return output::write(bytes);
    }
    if Handle::stderr().is_ok_and(|stderr| stderr == existing) {
        return Ok(io::stderr().write_all(bytes)?);
    }
    let (metadata, path) = (existing.as_file().metadata()?, followed(path)?);
    if is_descriptor(&path) {
        ensure!(!path.ends_with("0"), "it is standard input");
    } else if metadata.is_file() {
        drop(existing);
        return Ok(replace(&path, bytes, Some(metadata.permissions()))?);
    }
    Ok(existing.as_file_mut().write_all(bytes)?)
}

/// Where the links from `path` end, even if no file is there yet.
fn followed(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() || is_descriptor(&path) {
            break;
        }
        let target = fs::read_link(&path)?;
        path.pop();
        path.push(target);
    }
    Ok(path)
}

/// Whether `path` names a stream that we were started with, as `/dev/fd/3` does after `3>> log`.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
    folder.is_some() && folder == fs::canonicalize("/dev/fd").ok()
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let mut draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

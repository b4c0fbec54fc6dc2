//! Errors that name a file, and the reading of files.

use std::cell::RefCell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use gristle_core::ErrorKind;

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", .path.display())]
#[non_exhaustive]
pub struct Error {
    /// The file.
    pub path: PathBuf,
    /// The place in it, if there is one, and what is wrong.
    pub cause: String,
}

impl Error {
    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        ErrorKind::of_cause(&self.cause)
    }

    /// Makes errors about one file, as in `.map_err(Error::in_file(path))`.
    #[doc(hidden)]
    pub fn in_file<E: ToString>(path: &Path) -> impl Fn(E) -> Self + '_ {
        move |cause| Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

thread_local! {
    static ASKED_FOR: RefCell<Option<Vec<PathBuf>>> = const { RefCell::new(None) };
}

/// Runs `load`, and lists every file that it asked this crate for, there or not: those to watch for a hot reload.
#[doc(hidden)]
pub fn list_files<T>(load: impl FnOnce() -> T) -> (T, Vec<PathBuf>) {
    let outer = ASKED_FOR.replace(Some(Vec::new()));
    let loaded = load();
    let files = ASKED_FOR.replace(outer).unwrap_or_default();
    files.iter().for_each(|file| note(file));
    (loaded, files)
}

pub(crate) fn note(path: &Path) {
    ASKED_FOR.with_borrow_mut(|files| files.iter_mut().for_each(|files| files.push(path.into())));
}

/// The bytes of a file that has at most `megabytes`.
pub(crate) fn read_bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, Error> {
    note(path);
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take((megabytes << 20) + 1).read_to_end(&mut bytes));
    read.map_err(|error| Error::in_file(path)(format!("cannot be read: {error}")))?;
    if bytes.len() as u64 > megabytes << 20 {
        return Err(Error::in_file(path)(format!("is larger than the limit of {megabytes} MB")));
    }
    Ok(bytes)
}

/// A text file of at most 32 MB, in UTF-8 or in the encoding that its byte-order mark names.
#[doc(hidden)]
pub fn read_text(path: &Path) -> Result<String, Error> {
    match encoding_rs::UTF_8.decode(&read_bytes(path, 32)?) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Error::in_file(path)("is not UTF-8 text: save it as UTF-8")),
    }
}

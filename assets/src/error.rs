//! Errors that name a file, and the reading of files.

use std::cell::RefCell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use gristle_core::ErrorKind;
use gristle_core::json::BACKSLASH_ADVICE;

use crate::signature::Signature;

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", shown(.path))]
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
#[doc(hidden)]
pub fn read_bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, Error> {
    within_limit(path, read_start(path, (megabytes << 20) + 1)?, megabytes)
}

fn within_limit(path: &Path, bytes: Vec<u8>, megabytes: u64) -> Result<Vec<u8>, Error> {
    match Signature::of(&bytes) {
        Some(pointer @ Signature::LfsPointer) => Err(Error::in_file(path)(format!("is {pointer}"))),
        _ if bytes.len() as u64 > megabytes << 20 => {
            Err(Error::in_file(path)(format!("is larger than the limit of {megabytes} MB")))
        }
        _ => Ok(bytes),
    }
}

/// The first `most` bytes of a file.
pub(crate) fn read_start(path: &Path, most: u64) -> Result<Vec<u8>, Error> {
    note(path);
    let read = || {
        let file = File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
        file.take(most).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|error| {
        let name = path.to_string_lossy();
        let advice = match escaped_by_mistake(&name) {
            Some(cause) => format!(": its name {cause}"),
            None if cfg!(not(windows)) && name.contains('\\') => ": on this system, write / between folders".into(),
            None => String::new(),
        };
        Error::in_file(path)(format!("cannot be read: {error}{advice}"))
    })
}

/// What is wrong with a path from JSON in which a backslash and the letter after it have become one control character.
#[doc(hidden)]
pub fn escaped_by_mistake(name: &str) -> Option<String> {
    const ESCAPES: [(char, &str); 5] = [('\u{8}', "/b"), ('\u{c}', "/f"), ('\n', "/n"), ('\r', "/r"), ('\t', "/t")];
    let meant = ESCAPES.iter().fold(name.to_owned(), |name, (control, letters)| name.replace(*control, letters));
    (meant != name).then(|| format!("has a control character: {BACKSLASH_ADVICE}, as in {meant:?}"))
}

/// A text file of at most 32 MB, in UTF-8 or in the encoding that its byte-order mark names.
#[doc(hidden)]
pub fn read_text(path: &Path) -> Result<String, Error> {
    const MEGABYTES: u64 = 32;
    let bytes = read_start(path, (MEGABYTES << 20) + 1)?;
    if let Some(signature) = Signature::of(&bytes) {
        return Err(Error::in_file(path)(signature.instead_of("JSON")));
    }
    let bytes = within_limit(path, bytes, MEGABYTES)?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, ..) if text.contains('\0') => {
            Err(Error::in_file(path)("is not JSON: it is binary data, or UTF-16 text with no byte-order mark"))
        }
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Error::in_file(path)("is not UTF-8 text: save it as UTF-8")),
    }
}

/// A path on one line.
fn shown(path: &Path) -> String {
    let escape = |letter: char| if letter.is_control() { letter.escape_debug().to_string() } else { letter.into() };
    path.to_string_lossy().chars().map(escape).collect()
}

//! The one error type of the crate.

/// Why an input was refused. Nothing has changed when one is returned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A JSON text is malformed, or does not hold what it should.
    #[error("line {line}, column {column}{}: {cause}", at(.path))]
    Json {
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
        /// The keys that lead to the place, such as `events[2].hit`.
        path: String,
        /// What is wrong there.
        cause: String,
    },
    /// A value is out of range, or disagrees with another.
    #[error("{place}: {cause}")]
    Invalid {
        /// The value's name.
        place: String,
        /// What is wrong with it.
        cause: String,
    },
}

fn at(path: &str) -> String {
    if path.is_empty() { String::new() } else { format!(", in {}", path.escape_debug()) }
}

impl Error {
    /// An [`Error::Invalid`].
    #[doc(hidden)]
    pub fn invalid(place: impl ToString, cause: impl ToString) -> Self {
        Self::Invalid { place: place.to_string(), cause: cause.to_string() }
    }

    /// The error for a `name` that is none of the `known` ones, which suggests the nearest.
    #[doc(hidden)]
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::invalid(format!("unknown {what} {name:?}"), suggest(name, known))
    }
}

/// Offers the known name that is nearest to `name`, or lists them if none is near.
pub(crate) fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 40;
    let known: Vec<&str> = known.into_iter().collect();
    let likeness = |other: &str| strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= 0.5 => format!("did you mean {nearest:?}?"),
        Some(_) => {
            let names: Vec<String> = known.iter().take(LISTED).map(|name| format!("{name:?}")).collect();
            format!("the choices are {}{}", names.join(", "), if known.len() > LISTED { ", ..." } else { "" })
        }
        None => "there is none to choose from".into(),
    }
}

/// Fails with `cause` at `place` unless `holds`.
pub(crate) fn ensure(holds: bool, place: impl std::fmt::Display, cause: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::invalid(place, cause)) }
}

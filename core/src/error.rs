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

/// What a host can do about an error. Every crate's error has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong, missing or damaged. Mend it.
    BadInput,
    /// An id names nothing: what it named has been removed. Forget the id.
    StaleId,
    /// The input is sound, but larger than one of Gristle's limits. Give it less.
    Capacity,
    /// The data is from a newer release, or is a checkpoint from another build. Keep it, and use the build that wrote it.
    Version,
    /// The Vulkan device lacks something, is out of memory or is lost.
    Device,
}

// Hosts match on the variants of `Error` and on their fields, so an error cannot move to another variant or gain a field.
// Its kind is therefore in its cause, where each kind but bad input has a set phrase.
const STALE_ID: &str = "was never spawned, or has been removed";
const OVER_LIMIT: &str = "the limit of ";
pub(crate) const NEWER_RELEASE: &str = "use a newer Gristle";
pub(crate) const OTHER_BUILD: &str = "was made by another build of Gristle: only a save outlasts its build";

impl ErrorKind {
    /// The kind that a cause names. What it quotes is the user's text, and does not count.
    #[doc(hidden)]
    pub fn of_cause(cause: &str) -> Self {
        let unescaped = cause.replace("\\\\", "").replace("\\\"", "");
        let says = |phrase| unescaped.split('"').step_by(2).any(|own_words| own_words.contains(phrase));
        let phrases = [
            (STALE_ID, Self::StaleId),
            (NEWER_RELEASE, Self::Version),
            (OTHER_BUILD, Self::Version),
            (OVER_LIMIT, Self::Capacity),
        ];
        phrases.into_iter().find(|(phrase, _)| says(*phrase)).map_or(Self::BadInput, |(_, kind)| kind)
    }
}

fn at(path: &str) -> String {
    if path.is_empty() { String::new() } else { format!(", in {}", path.escape_debug()) }
}

impl Error {
    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        let (Self::Json { cause, .. } | Self::Invalid { cause, .. }) = self;
        ErrorKind::of_cause(cause)
    }

    /// The error for an id that names nothing.
    #[doc(hidden)]
    pub fn stale(place: impl ToString) -> Self {
        Self::invalid(place, STALE_ID)
    }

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

/// How alike two names are, from 0 to 1.
pub fn likeness(a: &str, b: &str) -> f64 {
    /// The work and the memory grow with the product of the lengths.
    const COMPARED: usize = 64;
    let start = |name: &str| name[..name.floor_char_boundary(COMPARED)].to_lowercase();
    strsim::normalized_damerau_levenshtein(&start(a), &start(b))
}

/// Offers the known name that is nearest to `name`, or lists them if none is near.
pub(crate) fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 40;
    let known: Vec<&str> = known.into_iter().collect();
    let likeness = |other: &str| likeness(name, other);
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

/// Fails at `place`, with an error of the kind [`ErrorKind::Capacity`], if there are over `most` of `what`.
pub(crate) fn ensure_within(count: usize, most: usize, place: impl std::fmt::Display, what: &str) -> Result<(), Error> {
    if count <= most { Ok(()) } else { Err(Error::invalid(place, format!("has more than {OVER_LIMIT}{most} {what}"))) }
}

//! The one error type of the crate.

use gristle_core::ErrorKind;

/// Why the renderer could not do something. A call that fails has recorded nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The device lacks something.
    #[error("the device lacks {0}")]
    Unfit(String),
    /// A target or a view is not what the renderer can draw to.
    #[error("{0}")]
    Invalid(String),
    /// A Vulkan call, or an allocation, failed.
    #[error("{0}")]
    Device(String),
}

impl Error {
    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Invalid(cause) => ErrorKind::of_cause(cause),
            Self::Unfit(_) | Self::Device(_) => ErrorKind::Device,
        }
    }
}

pub(crate) trait OrError<T> {
    fn or_error(self) -> Result<T, Error>;
}

// A `From` would make the helper crate's error a part of the public interface.
impl<T> OrError<T> for Result<T, gristle_vulkan::Error> {
    fn or_error(self) -> Result<T, Error> {
        self.map_err(|error| Error::Device(error.to_string()))
    }
}

/// Fails with `message` unless `holds`.
pub(crate) fn ensure(holds: bool, message: impl std::fmt::Display) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Invalid(message.to_string())) }
}

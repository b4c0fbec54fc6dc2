//! An effects file, with the sheets beside it.

use std::path::Path;
use std::sync::Arc;

use gristle_core::{Effects, Space};

use crate::error::{Error, read_text};
use crate::read_sheet;

/// Tells an error in the effects file from one in a sheet, which already names its own file.
enum Failure {
    Effects(gristle_core::Error),
    Sheet(Error),
}

impl From<gristle_core::Error> for Failure {
    fn from(error: gristle_core::Error) -> Self {
        Self::Effects(error)
    }
}

/// Reads an effects file. A sheet named `fx` is `fx.json` beside it. To keep sheets elsewhere, give
/// [`Effects::from_json`] a function that calls [`read_sheet`].
pub fn read_effects(path: &Path, space: Space) -> Result<Arc<Effects>, Error> {
    let sheet = |name: &str| {
        let file = path.with_file_name(format!("{name}.json"));
        crate::error::note(&file);
        // An effects file that is itself called fx.json has no sheet of that name beside it.
        (file != path && file.exists()).then(|| read_sheet(&file)).transpose().map_err(Failure::Sheet)
    };
    Effects::from_json(&read_text(path)?, space, sheet).map_err(|failure| match failure {
        Failure::Effects(error) => Error::in_file(path)(error),
        Failure::Sheet(error) => error,
    })
}

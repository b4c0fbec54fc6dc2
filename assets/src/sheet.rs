//! Sprite sheets from files.

use std::path::Path;

use gristle_core::{Sheet, SheetLayout};

use crate::error::{Error, read_bytes, read_text};
use crate::picture;

/// Reads a sheet's JSON, and the PNG, JPEG or WebP picture that it names.
pub fn read_sheet(path: &Path) -> Result<Sheet, Error> {
    read_sheet_with_warnings(path).map(|(sheet, _)| sheet)
}

/// The top-level keys of a sheet's JSON.
#[doc(hidden)]
pub fn sheet_keys() -> &'static [&'static str] {
    SheetLayout::keys()
}

/// [`read_sheet`], and what was doubtful in the file.
#[doc(hidden)]
pub fn read_sheet_with_warnings(path: &Path) -> Result<(Sheet, Vec<String>), Error> {
    const MOST_MEGABYTES: u64 = 256;
    let layout = SheetLayout::from_json(&read_text(path)?).map_err(Error::in_file(path))?;
    let file = path.with_file_name("").join(layout.picture());
    let picture = picture::decode(&read_bytes(&file, MOST_MEGABYTES)?).map_err(Error::in_file(&file))?;
    let sheet = layout.cut(picture.dimensions().into(), picture.as_chunks().0).map_err(Error::in_file(path))?;
    Ok((sheet, layout.warnings().into()))
}

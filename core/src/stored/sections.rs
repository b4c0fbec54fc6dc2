//! The container of a save: named sections, each with a version of its own.
//!
//! A save's body is its version, and then a deflated list of sections. Each section holds records in postcard, which has
//! no field names. So a record that has been released never changes. To store something new, add a section: older saves
//! lack it, and get its default. To change a record, even by a variant of an enum, copy it and make its section
//! [`Section::revised`], so that older saves are converted and older builds refuse the new ones by name.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::Error;
use crate::error::NEWER_RELEASE;

const VERSION: u32 = 2;
/// The most megabytes that a save may inflate to.
const MOST_MEGABYTES: usize = 256;
/// From 0 to 10. Above this, deflate takes much longer and saves little more.
const COMPRESSION: u8 = 6;

/// The name and the version under which records of one type are stored.
pub struct Section<Records> {
    name: &'static str,
    version: u32,
    upgrade: Upgrade<Records>,
}

/// Reads the bytes of an earlier version of a section, and converts them.
type Upgrade<Records> = fn(version: u32, bytes: &[u8]) -> postcard::Result<Records>;

impl<Records> Section<Records> {
    /// A section in its first version.
    pub const fn new(name: &'static str) -> Self {
        Self::revised(name, 1, |_, _| Err(postcard::Error::DeserializeBadEncoding))
    }

    pub const fn revised(name: &'static str, version: u32, upgrade: Upgrade<Records>) -> Self {
        Self { name, version, upgrade }
    }
}

#[derive(Serialize, Deserialize)]
struct RawSection {
    name: String,
    version: u32,
    records: Vec<u8>,
}

/// The sections of one save.
pub struct Sections {
    kind: Kind,
    list: Vec<RawSection>,
}

/// What a save turns out to hold.
pub enum Contents<'a> {
    /// The bytes after its version.
    Version1(&'a [u8]),
    Sections(Sections),
}

impl Sections {
    pub fn new(kind: Kind) -> Self {
        Self { kind, list: Vec::new() }
    }

    pub fn put<Records: Serialize>(&mut self, section: &Section<Records>, records: &Records) -> Result<(), Error> {
        let records = postcard::to_allocvec(records).map_err(|cause| self.kind.error(cause))?;
        self.list.push(RawSection { name: section.name.into(), version: section.version, records });
        Ok(())
    }

    /// The bytes of the save. One that could not be opened again is refused now.
    pub fn seal(self) -> Result<Vec<u8>, Error> {
        let plain = postcard::to_allocvec(&self.list).map_err(|cause| self.kind.error(cause))?;
        if plain.len() > MOST_MEGABYTES << 20 {
            return Err(self.kind.too_large());
        }
        self.kind.wrap(&(VERSION, miniz_oxide::deflate::compress_to_vec(&plain, COMPRESSION)))
    }

    /// A section's records, or their default if the save has no such section.
    pub fn take<Records: DeserializeOwned + Default>(&mut self, section: &Section<Records>) -> Result<Records, Error> {
        let Some(index) = self.list.iter().position(|raw| raw.name == section.name) else {
            return Ok(Records::default());
        };
        let RawSection { name, version, records } = self.list.remove(index);
        if version > section.version {
            return Err(self.kind.error(format!(
                "its section {name:?} is of version {version}, and this release reads up to {}: {NEWER_RELEASE}",
                section.version
            )));
        }
        let read = if version < section.version {
            (section.upgrade)(version, &records)
        } else {
            postcard::from_bytes(&records)
        };
        read.map_err(|cause| self.kind.error(format!("its section {name:?} is damaged: {cause}")))
    }

    /// What `take_all` makes of them. A section that it leaves is refused, because to pass one over would lose it the next
    /// time that the game is saved.
    pub fn read<T>(mut self, take_all: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        let taken = take_all(&mut self)?;
        self.list.first().map_or(Ok(taken), |RawSection { name, .. }| {
            Err(self.kind.error(format!("has a section {name:?}, which this release does not know: {NEWER_RELEASE}")))
        })
    }
}

impl Kind {
    /// What is in a save of this kind, if it is whole and this release reads its version.
    pub fn open_save(self, bytes: &[u8]) -> Result<Contents<'_>, Error> {
        match self.take(self.unwrap(bytes)?)? {
            (1, rest) => Ok(Contents::Version1(rest)),
            (VERSION, rest) => Ok(Contents::Sections(Sections { kind: self, list: self.inflate(rest)? })),
            (other, _) => {
                Err(self
                    .error(format!("is of version {other}, and this release reads up to {VERSION}: {NEWER_RELEASE}")))
            }
        }
    }

    /// The value in a deflated list of bytes.
    pub fn inflate<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Error> {
        let (packed, _): (Vec<u8>, _) = self.take(bytes)?;
        match miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, MOST_MEGABYTES << 20) {
            Ok(plain) => Ok(self.take(&plain)?.0),
            Err(error) if error.status == miniz_oxide::inflate::TINFLStatus::HasMoreOutput => Err(self.too_large()),
            Err(_) => Err(self.error("is damaged")),
        }
    }

    fn too_large(self) -> Error {
        self.error(format!("is over the limit of {MOST_MEGABYTES} MB, unpacked"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    const METRES: Section<u8> = Section::new("length");
    const MILLIMETRES: Section<u32> = Section::revised("length", 2, |_, bytes| {
        postcard::from_bytes(bytes).map(|metres: u8| u32::from(metres) * 1000)
    });

    fn holding<Records: Serialize>(section: &Section<Records>, records: Records) -> Sections {
        let mut sections = Sections::new(Kind { tag: *b"GristTs\0", name: "test" });
        sections.put(section, &records).unwrap();
        sections
    }

    #[test]
    fn a_revised_section_converts_the_old_and_is_refused_by_it() {
        assert_eq!(holding(&METRES, 3).take(&MILLIMETRES), Ok(3000));
        assert_eq!(holding(&MILLIMETRES, 3).take(&MILLIMETRES), Ok(3));
        assert_eq!(holding(&MILLIMETRES, 3).take(&METRES).unwrap_err().kind(), ErrorKind::Version);
    }
}

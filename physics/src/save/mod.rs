//! Saves of gameplay.

mod read;
mod records;
mod version_1;
mod write;

use gristle_core::stored::{Contents, Kind, Sections};
use gristle_core::{Catalog, Error, IgnoreReason, Level, LoadReport, StateHash};

pub(crate) use records::WorldSave;

use crate::World;

pub(crate) const SAVE: Kind = Kind { tag: *b"GristWs\0", name: "gameplay save" };

impl WorldSave {
    /// The records in what [`World::save`] wrote, in this release or an earlier one.
    pub fn open(save: &[u8]) -> Result<Self, Error> {
        match SAVE.open_save(save)? {
            Contents::Version1(bytes) => version_1::read(SAVE, bytes),
            Contents::Sections(sections) => sections.read(Self::take),
        }
    }
}

impl World {
    /// Every body, piece, crater and effect, as bytes that every later release reads. Unlike a checkpoint, it does not
    /// go on to the same hashes: what is loose starts where it was, as fast as it was, and settles afresh.
    pub fn save(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        let mut sections = Sections::new(SAVE);
        WorldSave::of(self, catalog)?.put(&mut sections)?;
        sections.seal()
    }

    /// Takes a save in place of all that it has: [`Self::load_with_report`], without the report.
    pub fn load(&mut self, save: &[u8], catalog: &Catalog) -> Result<(), Error> {
        self.load_with_report(save, catalog).map(drop)
    }

    /// Takes a save from the level of the same name in place of all that it has. The level and the models may have been
    /// edited since, and the report says how much no longer had a place. After an error nothing has changed.
    pub fn load_with_report(&mut self, save: &[u8], catalog: &Catalog) -> Result<LoadReport, Error> {
        let loaded = WorldSave::open(save)?.build(self, catalog)?;
        let report = self.adopt(loaded);
        self.ignored.note_many(IgnoreReason::NoSurface, report.total() as u64);
        Ok(report)
    }
}

/// A hash of what an edit can change in a level without moving a vertex. Saves hold it, so what goes into it never changes.
fn layout_hash(level: &Level) -> u64 {
    let mut hash = StateHash::default();
    for mesh in level.meshes.iter().chain(level.props.iter().map(|prop| &prop.mesh)) {
        hash.number(mesh.triangles.len() as u64);
        mesh.triangles.as_flattened().iter().for_each(|&corner| _ = hash.number(corner));
    }
    for prop in &level.props {
        hash.floats(&prop.rest.position).floats(&prop.rest.rotation);
        hash.floats(&prop.swing.map_or([0.0; 2], |swing| [swing.angle, swing.period]));
    }
    let ground = level.ground.iter().filter_map(|ground| ground.chunk_vertices(0).next());
    ground.for_each(|corner| _ = hash.floats(&[corner.position[0], corner.position[2]]));
    hash.finish()
}

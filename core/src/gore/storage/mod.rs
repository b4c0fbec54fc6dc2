//! Checkpoints and saves of the cosmetic side.

mod authored;
mod checkpoint;
mod liquid;
mod read;
mod records;
mod version_1;
mod write;

pub use records::GoreSave;

use glam::Vec3;

use crate::stored::{Contents, Kind, LYING_SPEED, Sections, footing};
use crate::{BodyId, Catalog, Error, Gore, IgnoreReason, LoadReport, PieceId, Scenery, Segment};

const SAVE: Kind = Kind { tag: *b"GristGs\0", name: "gore save" };

impl GoreSave {
    /// What [`Gore::save`] writes.
    pub const KIND: Kind = SAVE;

    /// The records in what [`Gore::save`] wrote, in this release or an earlier one.
    pub fn open(save: &[u8]) -> Result<Self, Error> {
        match SAVE.open_save(save)? {
            Contents::Version1(bytes) => version_1::read(SAVE, bytes),
            Contents::Sections(sections) => sections.read(Self::take),
        }
    }
}

impl Gore {
    /// Every figure, mark, stain, pool, gut and gib, as bytes that every later release reads. Particles, scorches and what is
    /// fading away are left out, and so are the settings.
    pub fn save(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        let mut sections = Sections::new(SAVE);
        GoreSave::of(self, catalog)?.put(&mut sections)?;
        sections.seal()
    }

    /// Takes a save in place of all that it has. The next step tells the gib motion. After an error nothing has changed.
    /// It is [`Self::load_with_report`] with no scenery.
    pub fn load(&mut self, save: &[u8], catalog: &Catalog) -> Result<(), Error> {
        self.load_with_report(save, catalog, None).map(drop)
    }

    /// Takes a save whose models or level may have been edited since, and says how much of it had to be dropped.
    ///
    /// Marks and guts move onto their model's skin as it is now. With `scenery`, which must stand as it did when the save
    /// was made, stains move onto the surface within 5 cm of them, and gibs need a floor. Without it, both stay as they
    /// were. After an error nothing has changed.
    pub fn load_with_report(
        &mut self,
        save: &[u8],
        catalog: &Catalog,
        scenery: Option<&dyn Scenery>,
    ) -> Result<LoadReport, Error> {
        let (gore, of_models) = GoreSave::open(save)?.build(self, catalog)?;
        *self = gore;
        let report = of_models + scenery.map(|scenery| self.fit_to_level(scenery)).unwrap_or_default();
        self.count_dropped(report);
        Ok(report)
    }

    /// Moves the stains and gibs that have just been loaded onto an edited level, and drops those that find no place.
    #[doc(hidden)]
    pub fn fit_to_level(&mut self, scenery: &dyn Scenery) -> LoadReport {
        let shed = self.state.litres().shed;
        let (stains, blood_tiles) = self.state.stains.reseat(scenery, &self.state.context);
        self.state.resume_tally(shed);
        let gibs = self.state.gibs.reseat(|gib| {
            footing(gib.transform.position.into(), Vec3::from(gib.velocity).length() < LYING_SPEED, scenery)
        });
        LoadReport { stains, blood_tiles, gibs, ..LoadReport::default() }
    }

    /// Keeps only the figures that gameplay has loaded too, and their guts.
    #[doc(hidden)]
    pub fn keep_figures(&mut self, exists: impl Fn(BodyId, Option<PieceId>) -> bool) -> LoadReport {
        let state = &mut self.state;
        state.poses.retain(|posed| exists(posed.body, posed.piece));
        let guts = state.guts.list.extract_if(.., |gut| state.poses.holder(gut.body, Segment::Torso).is_none()).count();
        LoadReport { guts, ..LoadReport::default() }
    }

    /// Counts what a load has dropped, for a host that does not ask for the report.
    #[doc(hidden)]
    pub fn count_dropped(&mut self, report: LoadReport) {
        self.state.ignored.note_many(IgnoreReason::NoSurface, report.total() as u64);
    }
}

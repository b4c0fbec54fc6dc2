//! Moving the origin of the cosmetic side.

use glam::Vec3;

use crate::{Error, Gore, stored};

impl Gore {
    /// Makes the point `to` the origin, so that a scene that has strayed far from it gets its precision back. Call it
    /// between steps. The host moves its own scenery, ledger and gib motion as far.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>) -> Result<(), Error> {
        let by = stored::origin_shift(to.into())?;
        self.spill.shift(by);
        self.poses.shift(by);
        self.spheres.shift(by);
        self.victims.iter_mut().for_each(|victim| victim.shift(by));
        self.guts.iter_mut().for_each(|gut| gut.shift(by));
        self.laid.iter_mut().for_each(|stain| stain.at = (Vec3::from(stain.at) + by).into());
        self.flat_ground.feet.iter_mut().for_each(|feet| *feet += by);
        Ok(())
    }
}

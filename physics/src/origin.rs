//! Moving the origin of gameplay.

use glam::Vec3;
use gristle_core::stored::{events, origin_shift};
use gristle_core::{Capsule, Error};

use crate::World;

pub(crate) fn shift_capsule(capsule: &mut Capsule, by: Vec3) {
    [capsule.a, capsule.b] = [capsule.a, capsule.b].map(|end| (Vec3::from(end) + by).into());
}

impl World {
    /// Makes the point `to` the origin, so that a scene that has strayed far from it gets its precision back. What was
    /// asleep may wake.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>) -> Result<(), Error> {
        let to = to.into();
        let by = origin_shift(to)?;
        self.terrain.shift_origin(to)?;
        self.ledger.shift_origin(to)?;
        self.physics.shift(by, &self.terrain);
        self.bodies.iter_mut().for_each(|body| body.shift(by));
        self.pieces.iter_mut().for_each(|piece| piece.shift(by));
        self.obstacles.iter_mut().flatten().for_each(|obstacle| shift_capsule(&mut obstacle.capsule, by));
        [&mut self.events, &mut self.untold].into_iter().for_each(|list| events::shift(list, by));
        Ok(())
    }
}

//! Tells the sources of a host's effects file about shots, explosions and landings.

use glam::Vec3;

use super::Sprays;
use crate::gore::poses::Poses;
use crate::rolls::Key;
use crate::{EventKind, Trigger};

impl Sprays {
    /// Throws whatever the host's sources answer an event with. `key` is the event's.
    pub fn tell_sources(&mut self, event: &EventKind, key: Key, poses: &Poses) {
        let Some(particles) = &mut self.authored else { return };
        let detonation = |at: [f32; 3], dir: Vec3, normal: [f32; 3]| Trigger::Detonation {
            at: at.into(),
            dir: dir.to_array().into(),
            normal: normal.into(),
        };
        match *event {
            EventKind::Shot { path, normal, ref weapon } => {
                particles.trigger(&weapon.name, Trigger::Contrail { at: path.from.into(), to: path.to.into() }, key.0);
                if let Some(normal) = normal {
                    let flight = Vec3::from(path.to) - Vec3::from(path.from);
                    particles.trigger(&weapon.name, detonation(path.to, flight, normal), key.0);
                }
            }
            EventKind::Explosion { at, .. } => {
                particles.trigger("explosion", detonation(at, Vec3::NEG_Y, Vec3::Y.into()), key.0);
            }
            EventKind::Landed { body, at, speed } => {
                let profile = poses.of(body).first().map_or("", |posed| &posed.profile.name);
                particles.trigger(profile, Trigger::Landing { at: at.into(), speed }, key.0);
            }
            _ => {}
        }
    }
}

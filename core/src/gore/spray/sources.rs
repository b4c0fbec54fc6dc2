//! The effects that come from no body: those of a weapon's muzzle, and of the sources of a host's effects file.

use glam::Vec3;

use super::{Priority, Sprays};
use crate::gore::context::Context;
use crate::gore::poses::Poses;
use crate::rolls::Key;
use crate::rules::SprayAim;
use crate::{Cast, EventKind, Trigger, Weapon};

impl Sprays {
    /// Throws a weapon's muzzle sprays along the path of one pellet.
    pub fn fire(&mut self, weapon: &Weapon, path: Cast, key: Key, context: &Context) {
        let [from, to] = [path.from, path.to].map(Vec3::from);
        let Some(aim) = (to - from).try_normalize() else { return };
        for (index, spray) in (0u32..).zip(&weapon.sprays).filter(|(_, spray)| spray.aim == SprayAim::Muzzle) {
            for key in (0..spray.repeat).map(|repeat| key.with(index).with(repeat)) {
                self.spray(&spray.effect, Priority::Hit, key, from, context, |launch| {
                    launch.dir = Some(key.named("scatter").rolls().cone(aim, spray.scatter));
                    launch.to = Some(to);
                    launch.life = spray.life;
                    launch.tint = Some(context.settings.color);
                });
            }
        }
    }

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

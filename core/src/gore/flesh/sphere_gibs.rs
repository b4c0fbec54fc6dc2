//! Gib motion for a host with no physics engine: each gib is a sphere against the scenery.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::math::GRAVITY;
use crate::scenery::Probe;
use crate::{Capsule, Cast, GibDesc, GibId, GibMotion, GibState, Transform};

#[derive(Clone, Serialize, Deserialize)]
struct Sphere {
    desc: GibDesc,
    /// Seconds for which it has been slow on the ground.
    calm: f32,
}

/// Every gib, in order of id.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct SphereGibs(Vec<Sphere>);

/// The tangent of the steepest slope that a gib stays on: 38 degrees.
const FRICTION: f32 = 0.78;
/// Metres a second into a surface below which a gib does not bounce.
const BOUNCE_SPEED: f32 = 1.0;
/// The share of its spin that a gib keeps in each step of contact, and the share of the way that it tips onto its face.
const KEPT_SPIN: f32 = 0.6;
const TIPPING: f32 = 0.25;
/// A gib sleeps once it has been on the ground, and slower than this many metres a second, for this many seconds.
const CALM_SPEED: f32 = 0.05;
const CALM_SECONDS: f32 = 0.3;

impl SphereGibs {
    fn find(&self, gib: GibId) -> Option<usize> {
        self.0.binary_search_by_key(&gib, |sphere| sphere.desc.id).ok()
    }

    /// The step itself, which needs the scenery.
    pub fn fly(&mut self, dt: f32, probe: &mut Probe) {
        for sphere in self.0.iter_mut().filter(|sphere| !sphere.desc.state.asleep) {
            sphere.fly(dt, probe);
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.0.iter_mut().for_each(|sphere| sphere.desc.state.transform.shift(by));
    }
}

impl Sphere {
    fn fly(&mut self, dt: f32, probe: &mut Probe) {
        let GibDesc { half_size, state, restitution, .. } = self.desc;
        let from = Vec3::from(state.transform.position);
        let mut rotation = state.transform.quat();
        let mut velocity = Vec3::from(state.velocity) - Vec3::Y * GRAVITY * dt;
        let mut position = from + velocity * dt;
        let mut spin = Vec3::from(self.desc.spin);
        let cast = Cast { radius: half_size[1], ..Cast::ray(from, position) };
        let Some(hit) = probe.one(cast) else { return };
        if let Some(hit) = hit {
            let normal = Vec3::from(hit.normal);
            let into = (-velocity.dot(normal)).max(0.0);
            let slide = velocity + normal * into;
            let slide = slide.normalize_or_zero() * (slide.length() - into * FRICTION).max(0.0);
            velocity = slide + normal * if into > BOUNCE_SPEED { into * restitution } else { 0.0 };
            let touching = Vec3::from(cast.point(hit.share));
            // The slide along one surface may end at another.
            let slid = probe.confine(Cast {
                radius: cast.radius,
                ..Cast::ray(touching, touching + slide * dt * (1.0 - hit.share))
            });
            position = slid.at.into();
            velocity -= slid.normal.map(Vec3::from).map_or(Vec3::ZERO, |wall| wall * velocity.dot(wall).min(0.0));
            spin *= KEPT_SPIN;
            // It tips onto whichever of its two flat faces is lower.
            let face = rotation * Vec3::Y;
            rotation = Quat::IDENTITY.lerp(Quat::from_rotation_arc(face * face.dot(normal).signum(), normal), TIPPING)
                * rotation;
        }
        self.calm = if hit.is_some() && velocity.length() < CALM_SPEED { self.calm + dt } else { 0.0 };
        let transform = Transform::new(position, (Quat::from_scaled_axis(spin * dt) * rotation).normalize());
        self.desc.spin = spin.into();
        self.desc.state = GibState { transform, velocity: velocity.into(), asleep: self.calm > CALM_SECONDS };
    }
}

impl GibMotion for SphereGibs {
    fn insert(&mut self, gib: &GibDesc) {
        self.0.push(Sphere { desc: *gib, calm: 0.0 });
    }

    fn remove(&mut self, gib: GibId) {
        if let Some(index) = self.find(gib) {
            self.0.remove(index);
        }
    }

    fn push(&mut self, gib: GibId, velocity: [f32; 3]) {
        if let Some(sphere) = self.find(gib).map(|index| &mut self.0[index]) {
            let state = &mut sphere.desc.state;
            state.velocity = (Vec3::from(state.velocity) + Vec3::from(velocity)).into();
            state.asleep = false;
            sphere.calm = 0.0;
        }
    }

    /// These gibs pass through bodies, and [`SphereGibs::fly`] moves them.
    fn step(&mut self, _seconds: f32, _bodies: &[Capsule]) {}

    fn state(&self, gib: GibId) -> Option<GibState> {
        self.find(gib).map(|index| self.0[index].desc.state)
    }
}

//! The cosmetic Rapier world, in which gibs tumble.

use glam::{Quat, Vec3};
use gristle_core::stored::origin_shift;
use gristle_core::{Capsule, Error, GibDesc, GibId, GibMotion, GibState};
use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::prelude::{ColliderBuilder, Pose, RigidBodyBuilder, RigidBodyHandle};
use serde::{Deserialize, Serialize};

use crate::Terrain;
use crate::dynamics::{Dynamics, FRICTION};
use crate::guard::Guard;
use crate::heaps::{self, Heaped};
use crate::origin::shift_capsule;
use crate::puppet::{Settling, weigh};
use crate::ragdoll::FLESH_DENSITY;
use crate::surfaces::Surfaces;
use crate::terrain::{pose, transform};

/// Moves gibs among a terrain's shapes. Bodies are kinematic capsules in it, so nothing here can push gameplay.
pub struct GibWorld(pub(crate) Tumble);

#[derive(Serialize, Deserialize)]
pub(crate) struct Tumble {
    pub physics: Dynamics,
    /// The shapes of the terrain, as of the last [`GibWorld::follow`].
    #[serde(skip)]
    level: Surfaces,
    /// In order of id.
    gibs: Vec<Gib>,
    /// One for each of the capsules of the last step that was near a gib.
    stand_ins: Vec<Option<StandIn>>,
    /// Room for the gibs' centres, in order of x.
    #[serde(skip)]
    by_x: Vec<Vec3>,
    /// The capsules of the last step, if no gib has moved since. Those that were near none still are not.
    #[serde(skip)]
    searched: Vec<Capsule>,
}

#[derive(Serialize, Deserialize)]
struct Gib {
    id: GibId,
    handle: RigidBodyHandle,
    settling: Settling,
    guard: Guard,
    heaped: Heaped,
    /// Its centre after the last step.
    last: Vec3,
}

#[derive(Serialize, Deserialize)]
struct StandIn {
    handle: RigidBodyHandle,
    capsule: Capsule,
}

/// Metres from a gib within which a body's capsule is worth having in the world.
const NEARBY: f32 = 0.5;

impl GibWorld {
    /// A world with no gibs, on this terrain's shapes.
    pub fn new(terrain: &Terrain) -> Self {
        let mut physics = Dynamics::new(terrain);
        // Rapier's tolerances suit things about a metre across, and a gib is a fifth of that at most.
        physics.integration_parameters.normalized_allowed_linear_error = 5e-4;
        Self(Tumble {
            physics,
            level: terrain.surfaces.clone(),
            gibs: Vec::new(),
            stand_ins: Vec::new(),
            by_x: Vec::new(),
            searched: Vec::new(),
        })
    }

    /// Catches up with the props and craters of the terrain that it was made on. Call it before each step.
    pub fn follow(&mut self, terrain: &Terrain) {
        self.0.level.follow(&terrain.surfaces);
        let gibs = &self.0.gibs;
        self.0.physics.follow_near(terrain, |rapier, bounds| {
            let bounds = bounds.loosened(NEARBY);
            gibs.iter().any(|gib| bounds.contains_local_point(gib.last) || !rapier.bodies[gib.handle].is_sleeping())
        });
    }

    /// Makes the point `to` the origin, once the terrain has done so.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>, terrain: &Terrain) -> Result<(), Error> {
        let by = origin_shift(to.into())?;
        self.0.physics.shift(by, terrain);
        self.0.level.follow(&terrain.surfaces);
        self.0.searched.clear();
        for gib in &mut self.0.gibs {
            gib.last += by;
            gib.settling.shift(by);
            gib.guard.shift(by);
        }
        self.0.stand_ins.iter_mut().flatten().for_each(|known| shift_capsule(&mut known.capsule, by));
        Ok(())
    }
}

impl Tumble {
    fn find(&self, gib: GibId) -> Option<usize> {
        self.gibs.binary_search_by_key(&gib, |gib| gib.id).ok()
    }

    fn mirror_bodies(&mut self, capsules: &[Capsule], seconds: f32) {
        let Self { physics, gibs, stand_ins, by_x, searched, .. } = self;
        stand_ins.resize_with(capsules.len().max(stand_ins.len()), || None);
        by_x.clear();
        for (index, slot) in stand_ins.iter_mut().enumerate() {
            let wanted = capsules.get(index);
            if slot.is_none() && wanted == searched.get(index) {
                continue;
            }
            if let Some(known) = slot.as_ref().filter(|known| Some(&known.capsule) == wanted) {
                // Rapier lets a kinematic body sleep, and with it the gibs that touch it, only at a velocity of exactly 0.
                if physics.bodies[known.handle].is_moving() {
                    physics.bodies[known.handle].set_vels(Default::default(), false);
                }
                continue;
            }
            let near = |capsule: &&Capsule| {
                let (centre, reach) = (Vec3::from(capsule.centre()), capsule.half_length() + capsule.radius + NEARBY);
                if by_x.is_empty() {
                    by_x.extend(gibs.iter().map(|gib| gib.last));
                    by_x.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
                }
                let beyond = by_x[by_x.partition_point(|gib| gib.x < centre.x - reach)..].iter();
                let mut abreast = beyond.take_while(|gib| gib.x < centre.x + reach);
                capsule.radius > 0.0
                    && reach.is_finite()
                    && abreast.any(|gib| gib.distance_squared(centre) < reach * reach)
            };
            let wanted = wanted.filter(near);
            // When a body loses a part, the later capsules shift down the list. One of those must not be swept over.
            let is_same = |known: &StandIn| {
                wanted.is_some_and(|c| {
                    c.radius == known.capsule.radius && Vec3::from(c.a).distance(known.capsule.a.into()) < 0.3
                })
            };
            if let Some(stale) = slot.take_if(|known| !is_same(known)) {
                physics.remove_body(stale.handle);
            }
            let Some(&capsule) = wanted else { continue };
            let axis = (Vec3::from(capsule.b) - Vec3::from(capsule.a)).normalize_or(Vec3::Y);
            let pose = Pose::from_parts(capsule.centre().into(), Quat::from_rotation_arc(Vec3::Y, axis));
            let known = slot.get_or_insert_with(|| {
                let shape = ColliderBuilder::capsule_y(capsule.half_length(), capsule.radius)
                    .friction(0.3)
                    .collision_groups(heaps::SOLID);
                StandIn {
                    handle: physics.insert(RigidBodyBuilder::kinematic_velocity_based().pose(pose), shape).0,
                    capsule,
                }
            });
            known.capsule = capsule;
            let body = &mut physics.bodies[known.handle];
            body.set_linvel((pose.translation - body.translation()) / seconds, true);
            body.set_angvel(Quat::from_rotation_arc(*body.rotation() * Vec3::Y, axis).to_scaled_axis() / seconds, true);
        }
    }
}

impl GibMotion for GibWorld {
    fn insert(&mut self, gib: &GibDesc) {
        let hull = ColliderBuilder::convex_hull(&gib.hull().map(Vec3::from).collect::<Vec<_>>());
        let shape = hull
            .unwrap_or(ColliderBuilder::ball(gib.half_size[1]))
            .density(FLESH_DENSITY)
            .friction(FRICTION)
            .restitution(gib.restitution);
        let body = RigidBodyBuilder::dynamic()
            .pose(pose(gib.state.transform))
            .linvel(gib.state.velocity.into())
            .angvel(gib.spin.into());
        // Rapier sweeps it against the level anyway. Full CCD would search every other gib of a heap too.
        let (handle, _) = self.0.physics.insert(body.soft_ccd_prediction(0.2), shape);
        self.0.searched.clear();
        let place = self.0.gibs.partition_point(|known| known.id < gib.id);
        weigh(handle, &mut self.0.physics);
        self.0.gibs.insert(
            place,
            Gib {
                id: gib.id,
                handle,
                settling: Settling::default(),
                guard: Guard::of_gib(gib.half_size[0], handle, &self.0.physics),
                heaped: Heaped::new([handle].into_iter(), &self.0.physics),
                last: gib.state.transform.position.into(),
            },
        );
    }

    fn remove(&mut self, gib: GibId) {
        if let Some(index) = self.0.find(gib) {
            self.0.physics.remove_body(self.0.gibs.remove(index).handle);
        }
    }

    fn push(&mut self, gib: GibId, velocity: [f32; 3]) {
        if let Some(index) = self.0.find(gib).filter(|_| Vec3::from(velocity).is_finite()) {
            let body = &mut self.0.physics.bodies[self.0.gibs[index].handle];
            body.wake_up(true);
            body.set_linvel(body.linvel() + Vec3::from(velocity), true);
        }
    }

    fn step(&mut self, seconds: f32, bodies: &[Capsule]) {
        puffin::profile_scope!("gib world");
        if !(1e-4..=1.0).contains(&seconds) {
            return;
        }
        self.0.mirror_bodies(bodies, seconds);
        self.0.physics.integration_parameters.dt = seconds;
        heaps::GIBS.apply(&mut self.0.gibs, |gib| Some(&mut gib.heaped), &mut self.0.physics);
        self.0.physics.advance();
        let mut moved = false;
        for gib in &mut self.0.gibs {
            gib.guard.check(gib.handle, &self.0.level, &mut self.0.physics);
            let before = std::mem::replace(&mut gib.last, self.0.physics.bodies[gib.handle].translation());
            gib.settling.watch(gib.handle, &mut self.0.physics);
            moved |= gib.last != before;
        }
        self.0.searched.clear();
        if !moved {
            self.0.searched.extend_from_slice(bodies);
        }
    }

    fn state(&self, gib: GibId) -> Option<GibState> {
        let body = &self.0.physics.bodies[self.0.gibs[self.0.find(gib)?].handle];
        Some(GibState::new(transform(body.position()), body.linvel(), body.is_sleeping()))
    }
}

//! Shots: what a ray meets among the bodies, the host's own things and the level.

use glam::{Affine3A, Quat, Vec3};
use gristle_core::{
    BodyId, BoneMatrix, Capsule, Cast, Cone, Error, EventKind, Figure, PieceId, Rolls, Segment, SegmentId, StateHash,
    SurfaceId,
};
use rapier3d::parry::query::{Ray, RayCast};
use serde::{Deserialize, Serialize};

use crate::ragdoll::solid;
use crate::world::NOBODY;
use crate::{Blow, World, amount, place};

/// The most metres that a shot carries.
const RANGE: f32 = 1000.0;

/// Part of a body of the host's own, which stops shots and which Gristle does not hurt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Obstacle {
    /// The host's name for the body. One with the name of a body in the world is that body, and is passed over.
    pub body: BodyId,
    /// Its shape.
    pub capsule: Capsule,
}

impl Obstacle {
    /// One capsule of a body.
    pub fn new(body: BodyId, capsule: Capsule) -> Self {
        Self { body, capsule }
    }
}

/// What a shot met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Struck {
    /// A body, or a piece of one.
    #[non_exhaustive]
    Body {
        /// Whose it is.
        body: BodyId,
        /// The piece, if it was one before this shot.
        piece: Option<PieceId>,
        /// The segment, or the torso if that is an extra one.
        segment: Segment,
        /// The segment, extra or not.
        id: SegmentId,
        /// Whether it met the segment's joint, and not the flesh beyond.
        joint: bool,
        /// Where.
        at: [f32; 3],
    },
    /// An [`Obstacle`].
    #[non_exhaustive]
    Obstacle {
        /// Whose it is.
        body: BodyId,
        /// Where.
        at: [f32; 3],
    },
    /// The level.
    #[non_exhaustive]
    Level {
        /// Which part of it.
        surface: SurfaceId,
        /// Where.
        at: [f32; 3],
    },
}

/// The nearest of a figure's joints and flesh along a ray: how far, the segment, and whether it is a joint.
fn meet(figure: &Figure, ray: &Ray, reach: f32) -> Option<(f32, SegmentId, bool)> {
    let joints =
        figure.joints().map(|joint| (Capsule { a: joint.at, b: joint.at, radius: joint.radius }, joint.id, true));
    let parts = || figure.capsules().map(|(_, part, capsule)| (capsule, part.id));
    // The trunk's capsules lie across it, with room between them that is flesh too.
    let trunk = || parts().take_while(|(_, segment)| *segment == Segment::Torso);
    let between = trunk().zip(trunk().skip(1)).map(|((low, segment), (high, _))| {
        let [a, b] = [(low.a, high.a), (low.b, high.b)].map(|(p, q)| Vec3::from(p).midpoint(q.into()).into());
        (Capsule { a, b, radius: low.radius.min(high.radius) }, segment)
    });
    let flesh = parts().chain(between).filter(|_| !figure.profile.joints_only);
    let flesh = flesh.map(|(capsule, segment)| (capsule, segment, false));
    let met = joints
        .chain(flesh)
        .filter_map(|(capsule, segment, joint)| Some((distance(&capsule, ray, reach)?, segment, joint)));
    met.min_by(|a, b| a.0.total_cmp(&b.0))
}

fn distance(capsule: &Capsule, ray: &Ray, reach: f32) -> Option<f32> {
    let (centre, half) = (Vec3::from(capsule.centre()), capsule.half_length());
    let (offset, bound) = (centre - ray.origin, half + capsule.radius);
    (offset.reject_from_normalized(ray.dir).length() <= bound).then_some(())?;
    // The cast loses precision with distance, so it starts just short of the capsule.
    let skipped = (offset.dot(ray.dir) - 2.0 * bound).max(0.0);
    let rest = solid(capsule).cast_local_ray(&Ray::new(ray.point_at(skipped), ray.dir), 4.0 * bound, true)?;
    Some(skipped + rest).filter(|&distance| distance <= reach)
}

/// The way that each pellet flies. They lie as a sunflower's seeds do, so that no shot has a hole or a clump by chance.
fn pellets(cone: Cone, aim: Vec3, mut rolls: Rolls) -> impl Iterator<Item = Vec3> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let count = cone.pellets.clamp(1, Cone::MAX_PELLETS);
    let first_turn = rolls.unit() * std::f32::consts::TAU;
    let others = (1..count).map(move |pellet| {
        let off = cone.spread * ((pellet as f32 + rolls.unit()) / count as f32).sqrt();
        let round = Quat::from_axis_angle(aim, first_turn + pellet as f32 * GOLDEN_ANGLE);
        Quat::from_axis_angle(round * aim.any_orthonormal_vector(), off) * aim
    });
    [aim].into_iter().chain(others)
}

/// A body or a piece in a pellet's way.
struct Met {
    distance: f32,
    struck: Struck,
    /// The same spot on it as it stands now.
    now: Vec3,
}

impl World {
    /// The most steps into the past that a shot can be aimed.
    pub const MAX_REWIND: u32 = 12;

    /// Says where the host's own bodies are, from now until it is called again.
    pub fn set_obstacles(&mut self, obstacles: &[Obstacle]) -> Result<(), Error> {
        for Obstacle { capsule, .. } in obstacles {
            place("an obstacle", capsule.a).and(place("an obstacle", capsule.b))?;
            amount("an obstacle's radius", capsule.radius, 1000.0)?;
        }
        obstacles.clone_into(&mut self.obstacles[0]);
        Ok(())
    }

    /// Fires from a point along the blow's direction, and hurts the first thing in the way. If its weapon has a cone
    /// or pierces, it may hurt several: the answer is the first body that was met, or else what the straight pellet met.
    pub fn shoot(&mut self, from: impl Into<[f32; 3]>, blow: &Blow) -> Result<Option<Struck>, Error> {
        self.shoot_rewound(from, blow, 0)
    }

    /// Fires at bodies and obstacles as they stood some `steps` ago, which is what a player with that much lag saw.
    /// The hit lands on the same spot of the body as it stands now.
    pub fn shoot_rewound(
        &mut self,
        from: impl Into<[f32; 3]>,
        blow: &Blow,
        steps: u32,
    ) -> Result<Option<Struck>, Error> {
        self.shoot_seen(from.into(), blow, steps, |_| None)
    }

    /// The same, but a body for which `drawn` has a pose is met in that.
    pub(crate) fn shoot_seen<'a>(
        &mut self,
        from: [f32; 3],
        blow: &Blow,
        steps: u32,
        drawn: impl Fn(&Figure) -> Option<&'a [BoneMatrix]>,
    ) -> Result<Option<Struck>, Error> {
        let from = place("from", from)?;
        let aim = blow.check()?;
        if steps > Self::MAX_REWIND {
            return Err(Error::invalid("rewind", format!("is {steps}, past the limit of {} steps", Self::MAX_REWIND)));
        }
        let seed = StateHash::default().number(self.seed).number(self.steps).number(self.untold.len() as u64).finish();
        let outcomes = pellets(blow.weapon.cone(), aim, Rolls::seeded(seed));
        let outcomes = outcomes.map(|way| self.fire_pellet(&Ray::new(from, way), blow, steps, &drawn));
        let is_body = |struck: Option<Struck>| matches!(struck, Some(Struck::Body { .. }));
        Ok(outcomes.reduce(|first, later| if !is_body(first) && is_body(later) { later } else { first }).flatten())
    }

    fn fire_pellet<'a>(
        &mut self,
        ray: &Ray,
        blow: &Blow,
        steps: u32,
        drawn: impl Fn(&Figure) -> Option<&'a [BoneMatrix]>,
    ) -> Option<Struck> {
        let range = blow.weapon.cone().range.clamp(0.0, RANGE);
        let level = self.terrain.first_hit(&Cast::ray(ray.origin, ray.point_at(range)));
        let mut reach = level.map_or(range, |hit| hit.share * range);
        let mut stop = level.map(|hit| Struck::Level { surface: hit.surface, at: ray.point_at(reach).into() });
        for obstacle in self.obstacles[steps as usize].iter().filter(|obstacle| self.index_of(obstacle.body).is_err()) {
            if let Some(nearer) = distance(&obstacle.capsule, ray, reach) {
                reach = nearer;
                stop = Some(Struck::Obstacle { body: obstacle.body, at: ray.point_at(nearer).into() });
            }
        }
        let (passes, keeps) =
            blow.weapon.pierces().map_or((0, 1.0), |piercing| (piercing.bodies as usize, piercing.keeps));
        let mut met = self.flesh_along(ray, reach, steps, drawn);
        met.truncate(passes.saturating_add(1));
        if let Some(last) = met.get(passes) {
            reach = last.distance;
            stop = None;
        }
        let normal = level.filter(|_| matches!(stop, Some(Struck::Level { .. }))).map(|hit| hit.normal);
        let path = Cast::ray(ray.origin, ray.point_at(reach));
        self.tell(NOBODY, EventKind::Shot { path, normal, weapon: blow.weapon.clone() });
        let mut blow = blow.clone();
        for &Met { struck, now, .. } in &met {
            if let Struck::Body { body, id: segment, .. } = struck {
                self.hurt(body, segment, now, ray.dir, &blow);
            }
            blow.damage *= keeps.clamp(0.0, 1.0);
        }
        met.first().map(|met| met.struck).or(stop)
    }

    /// The bodies and pieces along a ray, the nearest first. Of two that are as near, the newer is.
    fn flesh_along<'a>(
        &self,
        ray: &Ray,
        reach: f32,
        steps: u32,
        drawn: impl Fn(&Figure) -> Option<&'a [BoneMatrix]>,
    ) -> Vec<Met> {
        let bodies = self.bodies.iter().filter_map(|body| Some((body.figure()?, &body.past)));
        let all = bodies.chain(self.pieces.iter().map(|piece| (piece.figure(), &piece.past)));
        let met = all.filter_map(|(now, past)| {
            let mut then = now;
            then.bones = drawn(&now).or(past.pose(now.bones, steps))?;
            let (distance, segment, joint) = meet(&then, ray, reach)?;
            let bone = now.model.parts().iter().rfind(|part| part.id == segment).map_or(0, |part| part.bone);
            let [is, was] = [now, then].map(|figure| Affine3A::from_cols_array_2d(&figure.bones[bone]));
            let at = ray.point_at(distance);
            let struck = Struck::Body {
                body: now.body,
                piece: now.piece,
                segment: segment.or_torso(),
                id: segment,
                joint,
                at: at.into(),
            };
            Some(Met { distance, struck, now: (is * was.inverse()).transform_point3(at) })
        });
        let mut met: Vec<Met> = met.rev().collect();
        met.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        met
    }
}

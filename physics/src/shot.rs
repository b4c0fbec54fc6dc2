//! Shots: what a ray meets among the bodies, the host's own things and the level.

use glam::{Affine3A, Vec3};
use gristle_core::{
    BodyId, BoneMatrix, Capsule, Cast, Error, EventKind, Figure, PieceId, Segment, SegmentId, SurfaceId,
};
use rapier3d::parry::query::{Ray, RayCast};
use serde::{Deserialize, Serialize};

use crate::ragdoll::solid;
use crate::world::NOBODY;
use crate::{Blow, World, amount, place};

/// Metres that a shot carries.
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

    /// Fires from a point along the blow's direction, and hurts the first thing in the way.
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
        let ray = Ray::new(place("from", from)?, blow.check()?);
        if steps > Self::MAX_REWIND {
            return Err(Error::invalid("rewind", format!("is {steps}, past the limit of {} steps", Self::MAX_REWIND)));
        }
        let level = self.terrain.first_hit(&Cast::ray(ray.origin, ray.point_at(RANGE)));
        let mut reach = level.map_or(RANGE, |hit| hit.share * RANGE);
        let mut struck = level.map(|hit| Struck::Level { surface: hit.surface, at: ray.point_at(reach).into() });
        for obstacle in self.obstacles[steps as usize].iter().filter(|obstacle| self.index_of(obstacle.body).is_err()) {
            if let Some(nearer) = distance(&obstacle.capsule, &ray, reach) {
                (reach, struck) =
                    (nearer, Some(Struck::Obstacle { body: obstacle.body, at: ray.point_at(nearer).into() }));
            }
        }
        let bodies = self.bodies.iter().filter_map(|body| Some((body.figure()?, &body.past)));
        let mut now_from_then = Affine3A::IDENTITY;
        for (now, past) in bodies.chain(self.pieces.iter().map(|piece| (piece.figure(), &piece.past))) {
            let (mut then, Some(bones)) = (now, drawn(&now).or(past.pose(now.bones, steps))) else { continue };
            then.bones = bones;
            let Some((nearer, segment, joint)) = meet(&then, &ray, reach) else { continue };
            let bone = now.model.parts().iter().rfind(|part| part.id == segment).map_or(0, |part| part.bone);
            now_from_then =
                Affine3A::from_cols_array_2d(&now.bones[bone]) * Affine3A::from_cols_array_2d(&bones[bone]).inverse();
            let at = ray.point_at(nearer).into();
            (reach, struck) = (
                nearer,
                Some(Struck::Body {
                    body: now.body,
                    piece: now.piece,
                    segment: segment.or_torso(),
                    id: segment,
                    joint,
                    at,
                }),
            );
        }
        let (end, normal) =
            (ray.point_at(reach), level.filter(|_| matches!(struck, Some(Struck::Level { .. }))).map(|hit| hit.normal));
        self.tell(NOBODY, EventKind::Shot { path: Cast::ray(ray.origin, end), normal, weapon: blow.weapon.clone() });
        if let Some(Struck::Body { body, id: segment, .. }) = struck {
            self.hurt(body, segment, now_from_then.transform_point3(end), ray.dir, blow);
        }
        Ok(struck)
    }
}

//! The numbers by which an effect's `from` names a body, or a point on one.
//!
//! One below 2^32 is a body's. One with its top bit set holds, from the top down, a body's number, one of its model's parts, and
//! a point as three steps from that part's middle in rest space. Saves hold them, so this layout never changes.

use glam::{Affine3A, Vec3};
use gristle_core::{BodyId, Error, EventKind, Hit, SegmentId};

use crate::{World, place};

const IS_SPOT: u64 = 1 << 63;
const BODY_BITS: u32 = 25;
const PART_BITS: u32 = 8;
const AXIS_BITS: u32 = 10;
/// The steps along each axis at the middle of a part, and those in its model's height.
const MIDDLE: f32 = (1 << (AXIS_BITS - 1)) as f32;
const STEPS_IN_A_HEIGHT: f32 = 1000.0;

fn field(number: u64, shift: u32, bits: u32) -> u64 {
    (number >> shift) & ((1 << bits) - 1)
}

impl World {
    /// A number for an effect's [`from`](gristle_core::Spawn::from), which makes it follow a point `at` a segment as that
    /// stands now, or else the segment's middle. It goes with the segment when that comes off.
    pub fn spot(&self, body: BodyId, segment: impl Into<SegmentId>, at: Option<[f32; 3]>) -> Result<u64, Error> {
        let segment = segment.into();
        let at = at.map(|at| place("at", at)).transpose()?;
        self.index_of(body)?;
        let parts = self.flesh_of(body).filter_map(|holder| self.figure(holder)).flat_map(|figure| {
            let own = figure.capsules().filter(|(_, part, _)| part.id == segment);
            own.map(move |(index, part, capsule)| {
                (figure, index, part, at.map_or(0.0, |at| capsule.distance(at.into())))
            })
        });
        // The trunk has several parts, and the second is in its middle.
        let found = parts.min_by(|a, b| a.3.total_cmp(&b.3).then((a.1 != 1).cmp(&(b.1 != 1))));
        let (figure, index, part, _) = found
            .filter(|(_, index, ..)| index >> PART_BITS == 0 && body.0 >> BODY_BITS == 0)
            .ok_or_else(|| Error::invalid(format!("body {}", body.0), format!("has no {segment} to follow")))?;
        let rest_from_world = Affine3A::from_cols_array_2d(&figure.bones[part.bone]).inverse();
        let offset =
            at.map_or(Vec3::ZERO, |at| rest_from_world.transform_point3(at) - Vec3::from(part.capsule.centre()));
        let steps = (offset / figure.model.height() * STEPS_IN_A_HEIGHT + MIDDLE).round();
        let steps = steps.to_array().map(|steps| steps.clamp(0.0, 2.0 * MIDDLE - 1.0) as u64);
        Ok(IS_SPOT
            | steps
                .into_iter()
                .fold(u64::from(body.0) << PART_BITS | index as u64, |all, each| all << AXIS_BITS | each))
    }

    /// Where the thing is that an effect's `from` names, unless it has gone.
    pub(crate) fn place_of(&self, from: u64) -> Option<Vec3> {
        if from & IS_SPOT == 0 {
            let body = &self.bodies[self.index_of(BodyId(from.try_into().ok()?)).ok()?];
            return body.figure().map(|_| body.position(&self.physics));
        }
        let body = BodyId(field(from, 3 * AXIS_BITS + PART_BITS, BODY_BITS) as u32);
        let index = field(from, 3 * AXIS_BITS, PART_BITS) as usize;
        let steps = Vec3::from([2, 1, 0].map(|axis| field(from, axis * AXIS_BITS, AXIS_BITS) as f32));
        let places = self.flesh_of(body).filter_map(|holder| {
            let figure = self.figure(holder)?;
            let (_, part, left) = figure.rest_capsules().find(|(own, ..)| *own == index)?;
            let rest = Vec3::from(part.capsule.centre()) + (steps - MIDDLE) / STEPS_IN_A_HEIGHT * figure.model.height();
            Some((
                left.distance(rest.into()),
                Affine3A::from_cols_array_2d(figure.bones.get(part.bone)?).transform_point3(rest),
            ))
        });
        places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
    }

    /// The hits since the last step, in order.
    #[doc(hidden)]
    pub fn untold_hits(&self) -> impl Iterator<Item = &Hit> {
        self.untold.iter().filter_map(|event| if let EventKind::Hit(hit) = &event.kind { Some(hit) } else { None })
    }
}

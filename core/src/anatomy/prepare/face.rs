//! Places on the skin that gore needs to know: the eyes, the mouth, and where on the trunk gashes open.

use glam::{Vec2, Vec3};

use super::names::plain_bone;
use crate::anatomy::SkinPoint;
use crate::anatomy::model::Skeleton;
use crate::math::Bounds;

use crate::{Bone, Model, ModelDesc, PreparedMesh, PreparedVertex, SegmentId, Substance};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub eyes: [SkinPoint; 2],
    pub mouth: SkinPoint,
    /// Metres from one eye to the other.
    pub span: f32,
}

impl Face {
    pub(crate) fn find(desc: &ModelDesc, skeleton: &Skeleton, mesh: &PreparedMesh) -> Option<Self> {
        let segment = if skeleton.rig.bone(SegmentId::HEAD).is_some() { SegmentId::HEAD } else { SegmentId::TORSO };
        let head = || mesh.skin_vertices().filter(|&(_, of)| of == segment).map(|(vertex, _)| vertex);
        let mut bounds = Bounds::of(head().map(|vertex| vertex.position.into()));
        if segment == SegmentId::TORSO {
            bounds.min.y = bounds.max.y - bounds.half().y * 0.7;
        }
        let given = desc.eyes.map(|eyes| eyes.map(|eye| skeleton.rest_from_source.transform_point3(eye.into())));
        let usual = [0.38, -0.38].map(|side| bounds.centre() + bounds.half() * Vec3::new(side, 0.12, 0.0));
        let of_bones = || eye_bones(&skeleton.bones).map(|eyes| eyes.map(|eye| skeleton.origins[eye]));
        let mut eyes = given.or_else(of_bones).unwrap_or(usual);
        if !skeleton.rig.crossed.is_empty() {
            eyes.sort_by(|a, b| b.x.total_cmp(&a.x));
        }
        let [left, right] = eyes;
        let span = Some(left.distance(right)).filter(|span| span.is_normal())?;
        let on_skin = |at: Vec2| {
            let front = head().filter(|vertex| vertex.normal[2] > 0.2 && vertex.position[2] > bounds.centre().z);
            let cost = |position: [f32; 3]| Vec3::from(position).truncate().distance(at) - 0.15 * position[2];
            let vertex = front.min_by(|a, b| cost(a.position).total_cmp(&cost(b.position)))?;
            let mut point = SkinPoint::at(vertex, Vec3::Z, segment);
            point.rest = at.extend(point.rest.z);
            Some(point)
        };
        let mouth = on_skin(left.midpoint(right).truncate() - Vec2::Y * span * 1.1)?;
        Some(Self { eyes: [on_skin(left.truncate())?, on_skin(right.truncate())?], mouth, span })
    }
}

/// The bones that are named as the left eye and the right.
pub(super) fn eye_bones(bones: &[Bone]) -> Option<[usize; 2]> {
    let place = |names: [&str; 5]| bones.iter().position(|bone| names.contains(&plain_bone(&bone.name).as_str()));
    Some([
        place(["lefteye", "leye", "eyel", "eyeleft", "jadjlfaceeye"])?,
        place(["righteye", "reye", "eyer", "eyeright", "jadjrfaceeye"])?,
    ])
}

impl Model {
    /// The skin of the trunk that is `turn` radians round from its front, and `rise` of the way up the part that takes wounds.
    pub(crate) fn trunk_site(&self, [turn, rise]: [f32; 2]) -> Option<SkinPoint> {
        // It is found on the trunk as that would stand if it were a person's.
        let stand = self.trunk_turn().transpose();
        let place = |vertex: &PreparedVertex| stand * Vec3::from(vertex.position);
        let trunk =
            || self.mesh.skin_vertices().filter(|&(_, segment)| segment == SegmentId::TORSO).map(|(vertex, _)| vertex);
        let bounds = Bounds::of(trunk().map(place));
        let heights = if self.segments().contains(SegmentId::HEAD) { [-0.2, 0.62] } else { [-0.62, 0.1] };
        let level = bounds.centre().y + bounds.half().y * crate::math::mix(heights[0], heights[1], rise);
        let (sin, cos) = libm::sincosf(turn);
        let outward = Vec3::new(sin, 0.0, cos);
        let aim = bounds.centre().with_y(level) + outward * bounds.half().z;
        let soft = trunk().filter(|vertex| {
            vertex.substance != Substance::Hard as u32 && outward.dot(stand * Vec3::from(vertex.normal)) > 0.3
        });
        let vertex = soft.min_by(|a, b| aim.distance(place(a)).total_cmp(&aim.distance(place(b))))?;
        Some(SkinPoint::at(vertex, vertex.normal.into(), SegmentId::TORSO))
    }
}

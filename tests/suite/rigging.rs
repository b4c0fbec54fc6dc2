//! Changes a character's rig as an artist or an exporter would, and measures its skin.

use glam::{Affine3A, Quat, Vec3};
use gristle_core::{Animator, Bone, BoneMatrix, Keys, Model, ModelDesc, Segment, SegmentSet, Transform};

use crate::cast::{at_rest, posed, triangles};

pub const MIRRORS: [Vec3; 4] =
    [Vec3::new(-1.0, 1.0, 1.0), Vec3::new(1.0, -1.0, 1.0), Vec3::new(1.0, 1.0, -1.0), Vec3::NEG_ONE];

/// Where each bone is in the description's space.
pub fn place(bones: &[Bone]) -> Vec<Affine3A> {
    let mut placed: Vec<Affine3A> = Vec::new();
    for bone in bones {
        let turn = Quat::from_array(bone.rotation).normalize();
        let local = Affine3A::from_scale_rotation_translation(bone.scale.into(), turn, bone.translation.into());
        placed.push(bone.parent.map_or(local, |parent| placed[parent] * local));
    }
    placed
}

pub fn is_below(bones: &[Bone], bone: usize, above: usize) -> bool {
    std::iter::successors(bones[bone].parent, |&bone| bones[bone].parent).any(|bone| bone == above)
}

pub fn bone_of(model: &Model, segment: Segment) -> usize {
    model.parts().iter().find(|part| part.segment == segment).unwrap().bone
}

/// Where a segment's joint is in a pose.
pub fn joint(model: &Model, pose: &[BoneMatrix], segment: Segment) -> Vec3 {
    let part = model.parts().iter().find(|part| part.segment == segment).unwrap();
    crate::cast::moved(&pose[part.bone], part.joint)
}

pub fn twin(segment: Segment) -> Segment {
    let index = segment as usize;
    Segment::ALL[if index < 2 { index } else { 2 + (index + 4) % 12 }]
}

pub fn mirror_turn(turn: [f32; 4], mirror: Vec3) -> [f32; 4] {
    (Quat::from_array(turn).xyz() * -mirror).extend(turn[3]).into()
}

pub fn mirror_scale(bone: &mut Bone, mirror: Vec3) {
    bone.scale = (Vec3::from(bone.scale) * mirror).into();
}

/// Mirrors the offset and the turn of each bone that `chosen` picks, at rest and in every clip.
pub fn mirror_offsets(desc: &mut ModelDesc, mirror: Vec3, chosen: impl Fn(usize) -> bool) {
    for (_, bone) in desc.bones.iter_mut().enumerate().filter(|&(index, _)| chosen(index)) {
        bone.translation = (Vec3::from(bone.translation) * mirror).into();
        bone.rotation = mirror_turn(bone.rotation, mirror);
    }
    for channel in desc.clips.iter_mut().flat_map(|clip| &mut clip.channels).filter(|channel| chosen(channel.bone)) {
        match &mut channel.keys {
            Keys::Translation(keys) => keys.iter_mut().for_each(|key| *key = (Vec3::from(*key) * mirror).into()),
            Keys::Rotation(keys) => keys.iter_mut().for_each(|key| *key = mirror_turn(*key, mirror)),
            _ => unreachable!(),
        }
    }
}

/// A model's pose some seconds into a clip.
pub fn pose_in(model: &Model, clip: &str, seconds: f32) -> Vec<BoneMatrix> {
    let mut animator = Animator::default();
    let mut pose = Vec::new();
    animator.play(Some(model.clip(clip).unwrap()), 0.0);
    animator.advance(model, seconds, 1.0, Transform::IDENTITY, &mut pose);
    pose
}

/// The litres inside the skin and caps of some segments, which are negative if those face inward.
pub fn litres(model: &Model, points: &[Vec3], segments: SegmentSet) -> f32 {
    let mesh = model.mesh();
    let closed = triangles(mesh, points, mesh.skin_ranges(segments).chain(mesh.cap_ranges(segments)));
    let centre = crate::cast::middle(&closed);
    closed.iter().map(|&[a, b, c]| (a - centre).dot((b - centre).cross(c - centre))).sum::<f32>() / 6.0 * 1000.0
}

/// How much a pose stretches or squashes the skin's edges: the root of the mean square of their strain, by length.
pub fn strain(model: &Model, pose: &[BoneMatrix], segments: SegmentSet) -> f32 {
    let mesh = model.mesh();
    let edges = |points: Vec<Vec3>| {
        let corners = triangles(mesh, &points, mesh.skin_ranges(segments));
        corners.into_iter().flat_map(|[a, b, c]| [a.distance(b), b.distance(c), c.distance(a)]).collect::<Vec<f32>>()
    };
    let rest = edges(at_rest(mesh));
    let squares =
        rest.iter().zip(edges(posed(mesh, pose))).map(|(rest, now)| (now - rest) * (now - rest) / rest.max(1e-4));
    (squares.sum::<f32>() / rest.iter().sum::<f32>()).sqrt()
}

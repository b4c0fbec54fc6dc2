//! A character as the plain arrays that a file reader or an engine hands over.

use std::collections::BTreeMap;

use glam::{Affine3A, Quat, Vec3};

use super::prepare::sides::Centroid;
use crate::error::{Error, ensure, ensure_within};
use crate::{Material, Morph, MorphChannel, Segment};

/// Everything that [`Model::new`](crate::Model::new) needs. It may be in any axes, left-handed ones too: the body
/// says which way is up and which is forward, and each limb is named for the side that it is really on.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ModelDesc {
    /// The skeleton at rest, each bone after its parent.
    pub bones: Vec<Bone>,
    /// The skin as it lies over that skeleton.
    pub vertices: Vec<Vertex>,
    /// The triangles, by material.
    pub parts: Vec<MeshPart>,
    /// The changes of shape that its clips or its host can make.
    pub morphs: Vec<Morph>,
    /// Its animations.
    pub clips: Vec<ClipDesc>,
    /// The bone at which each segment starts, where it would not be found otherwise. The torso's is the pelvis.
    pub segment_bones: BTreeMap<Segment, String>,
    /// Rescales the body to this many metres.
    pub height: Option<f32>,
    /// The middle of each eye, among the vertices. By default they are at the eye bones, or where a head usually has them.
    pub eyes: Option<[[f32; 3]; 2]>,
    /// The mesh only stands for what the host draws. Marks are then painted on whatever its depth shows inside the
    /// body's capsule, and do not follow bones.
    pub by_depth: bool,
    /// What a reader found doubtful. They become the first of the model's own.
    pub warnings: Vec<String>,
}

/// A bone at rest, relative to its parent.
#[derive(Clone, Debug)]
pub struct Bone {
    /// Its name, from which its segment is recognised.
    pub name: String,
    /// The index of its parent.
    pub parent: Option<usize>,
    /// Its offset.
    pub translation: [f32; 3],
    /// A unit quaternion: x, y, z, w.
    pub rotation: [f32; 4],
    /// Its scale along each axis, which may be negative.
    pub scale: [f32; 3],
}

impl Bone {
    pub(super) fn parent_from_bone(&self) -> Affine3A {
        let rotation = Quat::from_array(self.rotation).normalize();
        Affine3A::from_scale_rotation_translation(self.scale.into(), rotation, self.translation.into())
    }
}

/// A point of the skin.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Vertex {
    /// Where it is at rest.
    pub position: [f32; 3],
    /// Its smooth normal.
    pub normal: [f32; 3],
    /// The bones that move it.
    pub bones: [u16; 4],
    /// How much each of them does.
    pub weights: [f32; 4],
    /// Up to four more bones that move it.
    pub more_bones: [u16; 4],
    /// How much each of those does, on the same scale as `weights`. All eight count in proportion to their sum.
    pub more_weights: [f32; 4],
    /// A linear colour that multiplies its material's.
    pub color: [f32; 3],
    /// What multiplies the texture's opacity, in a material that has a [cutoff](Material::cutoff).
    pub opacity: f32,
    /// Its place in its material's texture, from the top left.
    pub uv: [f32; 2],
    /// Its place in any map that [has a layout of its own](crate::TextureMap::uses_second_uv).
    pub second_uv: [f32; 2],
}

impl Vertex {
    /// A white vertex.
    pub fn new(position: impl Into<[f32; 3]>, normal: impl Into<[f32; 3]>, bones: [u16; 4], weights: [f32; 4]) -> Self {
        Self {
            position: position.into(),
            normal: normal.into(),
            bones,
            weights,
            more_bones: [0; 4],
            more_weights: [0.0; 4],
            color: [1.0; 3],
            opacity: 1.0,
            uv: [0.0; 2],
            second_uv: [0.0; 2],
        }
    }

    /// Each of its eight bones, with its weight.
    pub(crate) fn influences(&self) -> impl Iterator<Item = (u16, f32)> + use<> {
        self.bones.into_iter().zip(self.weights).chain(self.more_bones.into_iter().zip(self.more_weights))
    }
}

/// Triangles of one material.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MeshPart {
    /// Indices of vertices, anticlockwise from outside.
    pub triangles: Vec<[u32; 3]>,
    /// What they are made of.
    pub material: Material,
    /// Whether it is a thing that the body carries, such as a sword. It is never cut, goes with its bone, and counts
    /// towards neither the body's height nor its colliders. A body of nothing but props is taken to have none.
    pub prop: bool,
}

impl MeshPart {
    /// A part of the body itself.
    pub fn new(triangles: Vec<[u32; 3]>, material: Material) -> Self {
        Self { triangles, material, prop: false }
    }
}

/// An animation, which loops.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ClipDesc {
    /// Its name.
    pub name: String,
    /// What it moves.
    pub channels: Vec<Channel>,
    /// The morphs that it plays.
    pub morphs: Vec<MorphChannel>,
}

impl ClipDesc {
    /// A clip that loops.
    pub fn new(name: String, channels: Vec<Channel>) -> Self {
        Self { name, channels, morphs: Vec::new() }
    }
}

/// The keys of one property of one bone, joined by straight lines.
#[derive(Clone, Debug)]
pub struct Channel {
    /// The bone's index.
    pub bone: usize,
    /// Each key's time in seconds, in order.
    pub times: Vec<f32>,
    /// Each key's value.
    pub keys: Keys,
}

/// The values of a [`Channel`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Keys {
    /// Offsets from the parent.
    Translation(Vec<[f32; 3]>),
    /// Unit quaternions.
    Rotation(Vec<[f32; 4]>),
    /// Scales along the bone's own axes. Each axis keeps the sign that it has at rest, so a clip cannot mirror a bone.
    Scale(Vec<[f32; 3]>),
}

impl ModelDesc {
    /// The most bones that a model may have.
    #[doc(hidden)]
    pub const MAX_BONES: usize = 4096;
    /// The most triangles that a model may have, and the most vertices.
    #[doc(hidden)]
    pub const MAX_TRIANGLES: usize = 1_000_000;
    /// The metres that a body may be tall.
    pub(crate) const HEIGHTS: std::ops::RangeInclusive<f32> = 0.05..=15.0;

    /// Each bone's transform at rest, in the description's own space.
    pub(super) fn source_from_bones(&self) -> Vec<Affine3A> {
        let mut placed: Vec<Affine3A> = Vec::with_capacity(self.bones.len());
        for bone in &self.bones {
            placed.push(bone.parent.map_or(Affine3A::IDENTITY, |parent| placed[parent]) * bone.parent_from_bone());
        }
        placed
    }

    pub(super) fn check_height(height: Option<f32>) -> Result<(), Error> {
        ensure(height.is_none_or(|metres| Self::HEIGHTS.contains(&metres)), "height", "must be from 0.05 to 15 metres")
    }

    /// The skin that each bone moves, by weight.
    pub(super) fn skin_of_bones(&self) -> Vec<Centroid> {
        let mut skin = vec![Centroid::default(); self.bones.len()];
        for vertex in &self.vertices {
            for (bone, weight) in vertex.bones.map(usize::from).into_iter().zip(vertex.weights) {
                skin[bone] = skin[bone] + Centroid::of(vertex.position.into(), weight.max(0.0));
            }
        }
        skin
    }

    /// For each part, whether it is treated as a prop.
    pub(super) fn props(&self) -> Vec<bool> {
        let has_body = self.parts.iter().any(|part| !part.prop && !part.triangles.is_empty());
        self.parts.iter().map(|part| part.prop && has_body).collect()
    }

    /// The positions of the body itself, once for each triangle that uses them.
    pub(crate) fn body_points(&self) -> impl Iterator<Item = Vec3> {
        let parts = self.parts.iter().zip(self.props()).filter(|(_, prop)| !prop);
        parts.flat_map(|(part, _)| part.triangles.as_flattened()).map(|&at| self.vertices[at as usize].position.into())
    }

    /// Checks everything but that it has a mesh, which a file of clips lacks.
    pub(super) fn validate(&self) -> Result<(), Error> {
        ensure(!self.bones.is_empty(), "model", "has no skeleton")?;
        ensure_within(self.bones.len(), Self::MAX_BONES, "model", "bones")?;
        let triangles: usize = self.parts.iter().map(|part| part.triangles.len()).sum();
        ensure_within(triangles.max(self.vertices.len()), Self::MAX_TRIANGLES, "model", "triangles or vertices")?;
        Self::check_height(self.height)?;
        ensure(self.eyes.iter().flatten().all(|&eye| Vec3::from(eye).is_finite()), "eyes", "must be finite")?;
        for (index, bone) in self.bones.iter().enumerate() {
            let place = format_args!("bone {:?}", bone.name);
            ensure(bone.parent.is_none_or(|parent| parent < index), place, "must come after its parent")?;
        }
        for (bone, placed) in self.bones.iter().zip(self.source_from_bones()) {
            let place = format_args!("bone {:?}", bone.name);
            ensure(
                placed.is_finite() && placed.inverse().is_finite(),
                place,
                "has a transform that cannot be inverted",
            )?;
        }
        for (index, vertex) in self.vertices.iter().enumerate() {
            let place = format_args!("vertex {index}");
            let finite =
                Vec3::from(vertex.position).is_finite() && vertex.influences().all(|(_, weight)| weight.is_finite());
            ensure(finite, place, "has a number that is not finite")?;
            let known = vertex.influences().all(|(bone, _)| usize::from(bone) < self.bones.len());
            ensure(known, place, "names a bone that does not exist")?;
        }
        let mut corners = self.parts.iter().flat_map(|part| part.triangles.as_flattened());
        ensure(
            corners.all(|&corner| (corner as usize) < self.vertices.len()),
            "model",
            "has an index past its vertices",
        )?;
        self.validate_morphs()?;
        self.clips.iter().try_for_each(|clip| self.validate_clip(clip))
    }

    fn validate_clip(&self, clip: &ClipDesc) -> Result<(), Error> {
        let place = format!("clip {:?}", clip.name);
        for MorphChannel { morph, times, weights } in &clip.morphs {
            ensure(*morph < self.morphs.len(), &place, "plays a morph that does not exist")?;
            ensure(weights.iter().all(|weight| weight.is_finite()), &place, "has a weight that is not finite")?;
            validate_times(&place, times, weights.len())?;
        }
        clip.channels.iter().try_for_each(|channel| self.validate_channel(&place, channel))
    }

    fn validate_channel(&self, place: &str, channel: &Channel) -> Result<(), Error> {
        let (count, usable) = match &channel.keys {
            Keys::Translation(keys) | Keys::Scale(keys) => {
                (keys.len(), keys.iter().all(|&key| Vec3::from(key).is_finite()))
            }
            Keys::Rotation(keys) => (keys.len(), keys.iter().all(|&key| Quat::from_array(key).length().is_normal())),
        };
        ensure(channel.bone < self.bones.len(), place, "moves a bone that does not exist")?;
        validate_times(place, &channel.times, count)?;
        ensure(usable, place, "has a key that is not finite, or a rotation of length 0")
    }
}

fn validate_times(place: &str, times: &[f32], values: usize) -> Result<(), Error> {
    ensure(values > 0 && values == times.len(), place, "needs one value for each time, and at least one")?;
    ensure(times.is_sorted() && times.iter().all(|time| time.is_finite()), place, "has times out of order")
}

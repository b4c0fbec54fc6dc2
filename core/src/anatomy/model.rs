//! A character that is ready to animate, cut and draw.

use std::sync::Arc;

use glam::{Affine3A, Mat3, Vec3};

use super::animation::clip::{Clip, ClipId};
use super::animation::host_pose::{Counterpart, counterparts};
use super::chains::Chain;
use super::cut_faces::StumpFaces;
use super::expression::FaceRig;
use super::fingers::Fingers;
use super::inner::{Inner, Outside};
use super::parts::BoneExtent;
use super::prepare::caps::Stump;
use super::prepare::clusters::Clusters;
use super::prepare::cut_planes::CutPlanes;
use super::prepare::face::Face;
use super::prepare::far_skin::FarSkin;
use super::prepare::fine_skin::FineSkin;
use super::prepare::lod::Lod;
use super::prepare::names::plain_clip;
use super::prepare::patches::Patches;
use super::prepare::rig::Rig;
use super::prepare::{caps, cut, far_skin, fine_skin, lod};
use super::{SkinPoint, affine, parts};
use crate::error::{Error, ensure};
use crate::math::Bounds;
use crate::named::Shared;
use crate::rolls::Key;
use crate::{
    Bone, BoneMatrix, ModelDesc, Part, Plan, Portion, PreparedMesh, Segment, SegmentId, SegmentSet, StateHash,
};

/// A character with all its cuts prepared. Any number of bodies share one.
///
/// Its *rest space* is in metres, with the body upright over the origin, its soles at y = 0, facing +z.
#[derive(Debug)]
pub struct Model {
    pub(crate) skeleton: Skeleton,
    pub(super) clips: Vec<Clip>,
    pub(crate) mesh: PreparedMesh,
    pub(crate) cuts: CutPlanes,
    pub(crate) lods: Vec<Lod>,
    pub(crate) far_skins: Vec<FarSkin>,
    pub(crate) fine_skin: FineSkin,
    pub(crate) stumps: [Option<Stump>; SegmentId::COUNT],
    pub(super) stump_faces: StumpFaces,
    pub(crate) inner: Inner,
    pub(crate) clusters: Clusters,
    pub(crate) extents: Vec<BoneExtent>,
    pub(crate) face: Option<Face>,
    pub(crate) face_rig: FaceRig,
    pub(crate) fingers: Fingers,
    pub(crate) chains: Vec<Chain>,
    pub(crate) by_depth: bool,
    pub(super) parts: Vec<Part>,
    pub(super) part_of: Vec<usize>,
    /// For each segment, the points of its skin that stand furthest out.
    pub(crate) hulls: [Vec<SkinPoint>; SegmentId::COUNT],
    patches: Patches,
    segments: SegmentSet,
    height: f32,
    warnings: Vec<String>,
}

/// The bones, and how they relate to rest space.
#[derive(Debug)]
pub(crate) struct Skeleton {
    pub bones: Vec<Bone>,
    pub rig: Rig,
    pub rest_from_source: Affine3A,
    pub bone_from_rest: Vec<Affine3A>,
    /// Where each bone starts, in rest space.
    pub origins: Vec<Vec3>,
    pub counterparts: Vec<Counterpart>,
}

impl Skeleton {
    /// Writes the pose in which the bones themselves are at `world_from_bones`.
    pub fn skin(&self, world_from_bones: impl Iterator<Item = Affine3A>, pose: &mut Vec<BoneMatrix>) {
        pose.clear();
        pose.extend(world_from_bones.zip(&self.bone_from_rest).map(|(bone, &undo)| (bone * undo).to_cols_array_2d()));
    }

    /// Where a segment starts, in rest space.
    pub fn joint(&self, segment: impl Into<SegmentId>) -> Option<Vec3> {
        self.rig.bone(segment).map(|bone| self.origins[bone])
    }
}

impl Model {
    /// The height for which lengths in rules and effects are given.
    pub(crate) const USUAL_HEIGHT: f32 = 1.8;
    /// In metres. A description outside them is probably in other units.
    #[doc(hidden)]
    pub const LIKELY_HEIGHTS: std::ops::RangeInclusive<f32> = 0.5..=3.5;

    /// Recognises the skeleton, splits the mesh along every cut and closes both sides of each.
    pub fn new(desc: &ModelDesc) -> Result<Arc<Self>, Error> {
        desc.validate()?;
        ensure(desc.body_points().next().is_some(), "model", "has no triangle")?;
        let desc = &*desc.without_stray_mirrors();
        let (mut warnings, rig, source_from_bone) =
            (desc.warnings.clone(), Rig::recognise(desc)?, desc.source_from_bones());
        let missing = SegmentSet::ALL - rig.found() - Segment::Torso.into();
        if !missing.is_empty() && rig.plan != Plan::Other {
            let names: Vec<String> = missing.iter().map(|segment| segment.to_string()).collect();
            warnings.push(format!("no bone found for {}, so no cut there: name them in `bones`", names.join(", ")));
        }
        for (limb, bone) in rig.crossed.iter().filter_map(|&limb| Some((limb, &desc.bones[rig.bone(limb)?].name))) {
            warnings.push(format!("the body is mirrored: bone {bone:?} is on its left, so it is {limb}"));
        }
        if rig.found().is_empty() && desc.bones.len() > 1 {
            warnings.push("no limb was found, so there is no cut: name the segments in `bones`".into());
        }
        // The torso stands for each chain of extra segments that the body does not have.
        let chains = rig.found().ids().fold(SegmentSet::default(), |chains, found| chains | found.subtree());
        let segments = with_their_holders(rig.found()) | (SegmentSet::EXTRA - chains);
        let (rest_from_source, height) = stand_up(desc, &rig, &source_from_bone)?;
        if desc.height.is_none() && !Self::LIKELY_HEIGHTS.contains(&height) {
            warnings.push(format!("the body is {height:.3} m tall: give it a `height` if that is wrong"));
        }
        let rest_from_bone = source_from_bone.iter().map(|&bone| rest_from_source * bone);
        let origins: Vec<Vec3> = rest_from_bone.clone().map(|bone| bone.translation.into()).collect();
        let skeleton = Skeleton {
            counterparts: counterparts(&desc.bones, &rig, &origins),
            bones: desc.bones.clone(),
            rig,
            rest_from_source,
            bone_from_rest: rest_from_bone.map(|bone| bone.inverse()).collect(),
            origins,
        };
        let (split, cuts) = cut::split(desc, &skeleton, height);
        let (mesh, stumps) = caps::close(split, desc);
        let lods = lod::build(&mesh, &skeleton.origins, height);
        let (parts, part_of) = parts::fit(&skeleton, &mesh);
        let (extents, hulls) = (parts::extents(&mesh, desc.bones.len()), parts::hulls(&mesh, &parts, &part_of));
        warnings.extend(desc.clips.iter().find_map(|clip| clip.doubt(&desc.bones)));
        let clips = desc.clips.iter().map(|clip| Clip::new(clip, &skeleton)).collect();
        let inner = Inner::fit(&Outside {
            skeleton: &skeleton,
            mesh: &mesh,
            cuts: &cuts,
            parts: &parts,
            part_of: &part_of,
            height,
        });
        let mut model = Self {
            inner,
            clusters: Clusters::new(&mesh, height),
            stump_faces: StumpFaces::default(),
            face: Face::find(desc, &skeleton, &mesh),
            face_rig: FaceRig::find(&desc.morphs, &skeleton),
            fingers: Fingers::find(&skeleton),
            chains: Chain::all(&parts, skeleton.rig.plan, skeleton.rig.is_level(), height),
            by_depth: desc.by_depth,
            far_skins: far_skin::build(&mesh, height),
            fine_skin: fine_skin::build(desc, &mesh, rest_from_source)?,
            patches: Patches::new(&mesh, height),
            skeleton,
            clips,
            mesh,
            cuts,
            lods,
            stumps,
            extents,
            parts,
            part_of,
            hulls,
            segments,
            height,
            warnings,
        };
        model.stump_faces = StumpFaces::new(&model);
        Ok(Arc::new(model))
    }

    /// For a benchmark: does once more the share of [`Self::new`] that is for the inner anatomy.
    #[doc(hidden)]
    pub fn refit_anatomy(&self) -> impl Sized {
        let Self { skeleton, mesh, cuts, parts, part_of, height, .. } = self;
        let outside = Outside { skeleton, mesh, cuts, parts, part_of, height: *height };
        (Inner::fit(&outside), Clusters::new(mesh, *height))
    }

    /// Metres from soles to crown.
    pub fn height(&self) -> f32 {
        self.height
    }

    /// Metres from soles to crown in its description, whatever height that asked for.
    #[doc(hidden)]
    pub fn source_height(&self) -> f32 {
        self.height / self.skeleton.rest_from_source.matrix3.x_axis.length()
    }

    /// The factor by which to pose it so that a body is `height` metres tall, which must be from 0.05 to 15.
    #[doc(hidden)]
    pub fn size_for(&self, height: Option<f32>) -> Result<f32, Error> {
        ModelDesc::check_height(height)?;
        Ok(height.map_or(1.0, |height| height / self.height))
    }

    /// What was doubtful in the description, though not wrong.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The number of bones, which are in the description's order.
    pub fn bone_count(&self) -> usize {
        self.skeleton.bones.len()
    }

    /// The weight that each morph has at rest.
    pub(crate) fn rest_morphs(&self) -> impl Iterator<Item = f32> {
        self.fine_skin.morphs.iter().map(|morph| morph.rest_weight)
    }

    /// Writes the pose for a host's own animation, given where each bone is in the world, in the description's
    /// order. With the bones as the description has them, the body is where the description has it.
    ///
    /// The pose never mirrors. If the host's bones mirror the whole body, each limb takes the place of its twin, so the
    /// left arm is the one on the left. A mirror at one limb is left out.
    pub fn pose(&self, world_from_bones: &[BoneMatrix], pose: &mut Vec<BoneMatrix>) -> Result<(), Error> {
        let count = self.bone_count();
        if world_from_bones.len() != count {
            return Err(Error::invalid("pose", format!("has {} bones, and the model {count}", world_from_bones.len())));
        }
        let flat = world_from_bones
            .iter()
            .map(affine)
            .position(|bone| !bone.inverse().is_finite() || bone.translation.length() > 1e6);
        if let Some(bone) = flat {
            let place = format!("the pose of bone {:?}", self.skeleton.bones[bone].name);
            return Err(Error::invalid(place, "cannot be inverted, or is over 1000 km from the origin"));
        }
        self.skeleton.skin_for_host(world_from_bones, pose);
        Ok(())
    }

    /// The clip of this name, whatever its case. Failing that, `Walk` also finds `Walk_Loop` and `Armature|Walk`.
    pub fn clip(&self, name: &str) -> Result<ClipId, Error> {
        let names = || self.clips.iter().map(|clip| clip.desc.name.as_str());
        let alike = |plain: fn(&str) -> String| names().position(|known| plain(known) == plain(name));
        alike(str::to_lowercase)
            .or_else(|| alike(plain_clip))
            .map(ClipId)
            .ok_or_else(|| Error::unknown("clip", name, names()))
    }

    /// The name of a clip of this model.
    pub fn clip_name(&self, clip: ClipId) -> Option<&str> {
        Some(&self.clips.get(clip.0)?.desc.name)
    }

    /// Metres a second that a clip travels as it was made. Every clip is played on the spot.
    pub fn clip_speed(&self, clip: ClipId) -> f32 {
        self.clips.get(clip.0).map_or(0.0, |clip| clip.speed)
    }

    /// The segments that a whole body has. One whose bone is missing is here only if it carries another, and is then
    /// one with the segment above it.
    pub fn segments(&self) -> SegmentSet {
        self.segments
    }

    /// The same one by one, with only the extra segments that it really has.
    pub fn segment_ids(&self) -> impl Iterator<Item = SegmentId> + Clone + use<> {
        with_their_holders(self.skeleton.rig.found()).ids()
    }

    /// The segments that it had when limbs were found only by their names.
    pub(crate) fn segments_by_names(&self) -> SegmentSet {
        with_their_holders(self.skeleton.rig.named)
    }

    /// How it is built.
    pub fn plan(&self) -> Plan {
        self.skeleton.rig.plan
    }

    /// Whether its spine runs forward and not up.
    #[doc(hidden)]
    pub fn is_level(&self) -> bool {
        self.skeleton.rig.is_level()
    }

    /// Takes a person's trunk, upright with its belly forward, to how this one's lies in rest space.
    pub(crate) fn trunk_turn(&self) -> Mat3 {
        trunk_turn(&self.skeleton.rig)
    }

    /// The volume of a whole part in rest space.
    pub(crate) fn part_litres(&self, part: usize) -> f32 {
        let chunks = self.inner.chunks.iter().filter(|chunk| chunk.part == part);
        chunks.map(|chunk| chunk.points.len()).sum::<usize>() as f32 * self.inner.solid.cell_litres()
    }

    /// The mesh with its cuts and caps, for a host that draws bodies itself.
    pub fn mesh(&self) -> &PreparedMesh {
        &self.mesh
    }

    /// The rigid parts that shots meet and a ragdoll is made of, each after its parent.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// For each bone, the index of the part that it moves with.
    #[doc(hidden)]
    pub fn bone_parts(&self) -> &[usize] {
        &self.part_of
    }

    /// A hash of its bones at rest. Saves hold it, to tell whether the model has been edited.
    pub(crate) fn skeleton_hash(&self) -> u64 {
        let mut hash = StateHash::default();
        for (bone, origin) in self.skeleton.bones.iter().zip(&self.skeleton.origins) {
            hash.number(bone.parent.map_or(u64::MAX, |parent| parent as u64)).floats(&origin.to_array());
        }
        hash.finish()
    }

    /// The same for its vertices, and what moves them.
    pub(crate) fn skin_hash(&self) -> u64 {
        let mut hash = StateHash::default();
        for (vertex, &segment) in self.mesh.vertices.iter().zip(&self.mesh.segment_of) {
            hash.floats(&vertex.position)
                .floats(&vertex.weights)
                .floats(&vertex.bones.map(f32::from))
                .number(segment.index() as u64);
        }
        hash.finish()
    }

    /// Whether a segment starts at a bone of its own, and so can be cut off.
    pub(crate) fn has_joint(&self, segment: SegmentId) -> bool {
        self.skeleton.rig.bone(segment).is_some()
    }

    /// The point of the skin of `segments` that a blow meets as it passes `at` along a unit `direction`, in rest space.
    pub(crate) fn skin_under(&self, segments: SegmentSet, at: Vec3, direction: Vec3) -> Option<SkinPoint> {
        self.skin_of_portion(segments, Portion::whole(), at, direction)
    }

    /// The same for what slices have left of them.
    pub(crate) fn skin_of_portion(
        &self,
        segments: SegmentSet,
        portion: &Portion,
        at: Vec3,
        direction: Vec3,
    ) -> Option<SkinPoint> {
        /// Metres that the point may slide from the nearest vertex towards the blow, on a body of the usual height.
        const MOST_SLIDE: f32 = 0.02;
        let index = self.patches.struck(segments, portion, at, direction)?;
        let vertex = &self.mesh.vertices[index];
        let mut point = SkinPoint::at(vertex, vertex.normal.into(), self.mesh.segment_of[index]);
        let on_plane = at + direction * ((point.rest - at).dot(point.normal) / direction.dot(point.normal));
        point.rest += (on_plane - point.rest).clamp_length_max(MOST_SLIDE * self.scale());
        Some(point)
    }

    /// This body's size beside the usual one. A squat one with no limbs goes by its girth.
    pub(crate) fn scale(&self) -> f32 {
        let girth = if self.by_depth { self.parts[0].capsule.radius * 4.5 } else { 0.0 };
        (self.height / Self::USUAL_HEIGHT).max(girth)
    }
}

impl Shared for Model {
    const KIND: &str = "model";

    fn fingerprint(&self) -> u64 {
        let counts = [self.bone_count(), self.parts().len(), self.mesh.vertices.len()];
        counts.into_iter().fold(Key(self.height().to_bits().into()), |key, count| key.with(count as u64)).0
    }
}

pub(super) fn trunk_turn(rig: &Rig) -> Mat3 {
    if rig.is_level() { Mat3::from_cols(Vec3::X, Vec3::Z, Vec3::NEG_Y) } else { Mat3::IDENTITY }
}

/// The torso, some segments, and those that carry them.
fn with_their_holders(segments: SegmentSet) -> SegmentSet {
    segments.ids().flat_map(|segment| segment.ancestors().chain([segment])).chain([SegmentId::TORSO]).collect()
}

/// The transform into rest space, and the body's height there.
fn stand_up(desc: &ModelDesc, rig: &Rig, source_from_bone: &[Affine3A]) -> Result<(Affine3A, f32), Error> {
    let upright = rig.upright(source_from_bone);
    let bounds = Bounds::of(desc.body_points().map(|point| upright * point));
    let natural = bounds.max.y - bounds.min.y;
    ensure((1e-6..1e6).contains(&natural), "model", "is flat, or a thousand kilometres tall")?;
    let hip = |segment: Segment| rig.bone(segment).map(|bone| upright * Vec3::from(source_from_bone[bone].translation));
    let between = |left: Segment| Some(hip(left)?.midpoint(hip(left.twin())?));
    let hips = between(Segment::UplegL);
    let shoulders = between(Segment::ArmL).filter(|_| rig.plan == Plan::Quadruped);
    let middle = hips.map_or(bounds.centre(), |hips| hips.midpoint(shoulders.unwrap_or(hips)));
    let height = desc.height.unwrap_or(natural);
    let rest_from_source = Affine3A::from_scale(Vec3::splat(height / natural))
        * Affine3A::from_mat3_translation(upright, -middle.with_y(bounds.min.y));
    Ok((rest_from_source, height))
}

//! Finds the segments in a skeleton.

use glam::{Affine3A, Mat3, Vec3};

use crate::{Bone, Error, ModelDesc, PieceKind, Segment};

/// Which bone starts each segment, and which segment each bone is in.
#[derive(Debug)]
pub(super) struct Rig {
    start: [Option<usize>; Segment::COUNT],
    pub segment_of: Vec<Segment>,
}

impl Rig {
    pub fn recognise(desc: &ModelDesc, warnings: &mut Vec<String>) -> Result<Self, Error> {
        let plain: Vec<String> = desc.bones.iter().map(|bone| plain_name(&bone.name)).collect();
        let mut start = [None; Segment::COUNT];
        for segment in Segment::ALL {
            let Some(parent) = segment.parent() else { continue };
            let bone = match desc.segment_bones.get(&segment) {
                Some(name) => Some(bone_named(&desc.bones, name)?),
                None => usual_names(segment).iter().find_map(|usual| plain.iter().position(|name| name == usual)),
            };
            let hangs_from_parent = |&bone: &usize| {
                let holder = start[parent as usize];
                parent == Segment::Torso || ancestors(&desc.bones, bone).skip(1).any(|above| Some(above) == holder)
            };
            start[segment as usize] = bone.filter(hangs_from_parent);
        }
        let missing = Segment::ALL[1..].iter().filter(|&&segment| start[segment as usize].is_none());
        let missing: Vec<String> = missing.map(Segment::to_string).collect();
        if !missing.is_empty() {
            warnings.push(format!("no bone found for {}, so no cut there: name them in `bones`", missing.join(", ")));
        }
        let segment_at = |bone| Segment::ALL.into_iter().find(|&segment| start[segment as usize] == Some(bone));
        let nearest = |bone| ancestors(&desc.bones, bone).find_map(segment_at).unwrap_or_default();
        Ok(Self { start, segment_of: (0..desc.bones.len()).map(nearest).collect() })
    }

    /// The bone at which a segment starts. The torso has none.
    pub fn bone(&self, segment: Segment) -> Option<usize> {
        self.start[segment as usize]
    }

    /// The turn that stands the skeleton up along +y with its left at +x. It is a whole number of right angles,
    /// so a rest pose that leans keeps its lean.
    pub fn upright(&self, rest: &[Affine3A]) -> Mat3 {
        let at = |segment| self.bone(segment).map(|bone| Vec3::from(rest[bone].translation));
        let axes = || {
            let (left_hip, right_hip) = (at(Segment::UplegL)?, at(Segment::UplegR)?);
            let top = at(Segment::Head).or(at(Segment::ArmL))?;
            let (left, up) = (nearest_axis(left_hip - right_hip), nearest_axis(top - left_hip.midpoint(right_hip)));
            (left.dot(up) == 0.0).then(|| Mat3::from_cols(left, up, left.cross(up)).transpose())
        };
        axes().unwrap_or(Mat3::IDENTITY)
    }
}

/// A bone, then its parent, and so on to the root.
pub(super) fn ancestors(bones: &[Bone], bone: usize) -> impl Iterator<Item = usize> + '_ {
    std::iter::successors(Some(bone), |&bone| bones[bone].parent)
}

fn bone_named(bones: &[Bone], name: &str) -> Result<usize, Error> {
    let names = || bones.iter().map(|bone| bone.name.as_str());
    names().position(|known| known == name).ok_or_else(|| Error::unknown("bone", name, names()))
}

fn nearest_axis(vector: Vec3) -> Vec3 {
    let axis = vector.abs().max_position();
    Vec3::AXES[axis] * vector[axis].signum()
}

/// A bone's name in lower case, without its exporter's prefix or any punctuation.
fn plain_name(name: &str) -> String {
    let name = name.rsplit(':').next().unwrap_or(name).to_lowercase();
    let name = name.strip_prefix("mixamorig").or(name.strip_prefix("def-")).unwrap_or(&name);
    name.trim_start_matches(|c: char| c.is_ascii_digit()).chars().filter(char::is_ascii_alphanumeric).collect()
}

/// The plain names that Mixamo, Unity, Unreal and Rigify give a segment's bone.
fn usual_names(segment: Segment) -> Vec<String> {
    let stems: &[&str] = match segment.piece() {
        None => &[],
        Some(PieceKind::Skull) => return vec!["head".into()],
        Some(PieceKind::Arm) => &["upperarm", "arm"],
        Some(PieceKind::Forearm) => &["forearm", "lowerarm"],
        Some(PieceKind::Hand) => &["hand"],
        Some(PieceKind::Thigh) => &["upleg", "upperleg", "thigh"],
        Some(PieceKind::Shin) => &["lowerleg", "calf", "shin", "leg"],
        Some(PieceKind::Foot) => &["foot"],
    };
    let (word, letter) = if segment.is_right() { ("right", 'r') } else { ("left", 'l') };
    stems.iter().flat_map(|stem| [format!("{word}{stem}"), format!("{stem}{letter}")]).collect()
}

//! What a face shows, and the morphs and the bones with which a model shows it.

use glam::{Affine3A, Quat};
use serde::{Deserialize, Serialize};

use super::affine;
use super::model::Skeleton;
use super::prepare::names::plain_bone;
use super::prepare::rig::ancestors;
use crate::{BoneMatrix, Model, Morph, SegmentId};

/// What a face shows. Each is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Expression {
    /// Eyes screwed up, brows down and teeth bared.
    pub wince: f32,
    /// The mouth wide open.
    pub gape: f32,
    /// The look of the dead: lids half down, and the jaw fallen.
    pub slack: f32,
}

/// How much of something a whole wince, a whole gape and a wholly slack face have.
type Shares = [f32; 3];

const JAW: Shares = [0.08, 0.9, 0.4];
const LIDS: Shares = [0.75, 0.0, 0.62];
/// Words in the names that ARKit, VRM, Character Creator, Daz and Autodesk give to morphs.
const MORPH_WORDS: [(&[&str], Shares); 6] = [
    (&["jawopen", "mouthopen", "openmouth", "fclmtha"], JAW),
    (&["blink", "eyeclose", "eyesclose"], LIDS),
    (&["squint"], [0.9, 0.0, 0.0]),
    (&["browdown", "browsdown", "browdrop"], [0.7, 0.0, 0.0]),
    (&["sneer", "disgust", "mouthupperup"], [0.75, 0.1, 0.0]),
    (&["mouthstretch", "mouthfrown", "mouthsad", "mouthlowerdown", "lipdown"], [0.6, 0.2, 0.1]),
];
/// Radians by which a jaw opens wide, and an upper lid closes.
const JAW_TURN: f32 = 0.38;
const LID_TURN: f32 = 0.7;

impl Expression {
    fn amount(self, [wince, gape, slack]: Shares) -> f32 {
        (self.wince * wince + self.gape * gape + self.slack * slack).clamp(0.0, 1.0)
    }

    /// The share of a clip's own acting that it replaces.
    fn takeover(self) -> f32 {
        (4.0 * (self.wince + self.gape + self.slack)).clamp(0.0, 1.0)
    }

    /// Shows it in the weights of a model's morphs. Those that are missing from the list are first added, at rest.
    pub fn apply_to_morphs(self, model: &Model, weights: &mut Vec<f32>) {
        let given = weights.len();
        weights.extend(model.rest_morphs().skip(given));
        for &(morph, shares) in &model.face_rig.morphs {
            weights[morph] += (self.amount(shares) - weights[morph]) * self.takeover();
        }
    }

    /// Shows it in a pose's jaw and eyelid bones. A pose of another model is left as it is.
    pub fn apply_to_pose(self, model: &Model, pose: &mut [BoneMatrix]) {
        let takeover = if pose.len() == model.bone_count() { self.takeover() } else { 0.0 };
        for hinge in model.face_rig.hinges.iter().filter(|_| takeover > 0.0) {
            let origin = model.skeleton.origins[hinge.bone];
            let holder = affine(&pose[hinge.holder]);
            let played = affine(&pose[hinge.bone]);
            let own = (holder.inverse() * played).to_scale_rotation_translation().1.normalize();
            let turn = own.lerp(Quat::from_rotation_x(hinge.widest * self.amount(hinge.shares)), takeover);
            let change = holder * Affine3A::from_rotation_translation(turn, origin - turn * origin) * played.inverse();
            for &bone in hinge.carried.iter().filter(|_| change.is_finite()) {
                pose[bone] = (change * affine(&pose[bone])).to_cols_array_2d();
            }
        }
    }
}

/// A jaw or an eyelid.
#[derive(Debug)]
struct Hinge {
    bone: usize,
    holder: usize,
    /// It, and all below it.
    carried: Vec<usize>,
    shares: Shares,
    /// Radians.
    widest: f32,
}

#[derive(Debug)]
pub(crate) struct FaceRig {
    morphs: Vec<(usize, Shares)>,
    hinges: Vec<Hinge>,
}

fn shares_of(name: &str) -> Option<Shares> {
    let name: String = name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect();
    // VRM's vowel "a" is the start of its word for anger too.
    let has = |word: &&str| if *word == "fclmtha" { name.ends_with(word) } else { name.contains(word) };
    MORPH_WORDS.iter().find(|(words, _)| words.iter().any(has)).map(|&(_, shares)| shares)
}

impl Morph {
    /// Whether a morph of this name has a part in an [`Expression`].
    #[doc(hidden)]
    pub fn is_expressive(name: &str) -> bool {
        shares_of(name).is_some()
    }
}

impl FaceRig {
    pub(super) fn find(morphs: &[Morph], skeleton: &Skeleton) -> Self {
        let bones = &skeleton.bones;
        let named =
            |(index, morph): (usize, &Morph)| Some((index, shares_of(morph.label.as_ref().unwrap_or(&morph.name))?));
        let morphs: Vec<_> = morphs.iter().enumerate().filter_map(named).collect();
        let mut hinges: Vec<Hinge> = Vec::new();
        for bone in (0..bones.len()).filter(|&bone| skeleton.rig.segment_of[bone] == SegmentId::HEAD) {
            let name = plain_bone(&bones[bone].name);
            let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
            let (shares, widest) = match () {
                _ if has(&["jaw", "mandible"]) && !has(&["upper"]) => (JAW, JAW_TURN),
                _ if has(&["eyelid", "upperlid", "lidt", "lidupper"]) && !has(&["low", "bot"]) => (LIDS, LID_TURN),
                _ => continue,
            };
            let is_done = hinges.iter().any(|hinge| hinge.carried.contains(&bone))
                || morphs.iter().any(|&(_, own)| own == shares);
            let Some(holder) = bones[bone].parent.filter(|_| !is_done) else { continue };
            let carried = (bone..bones.len()).filter(|&below| ancestors(bones, below).any(|above| above == bone));
            hinges.push(Hinge { bone, holder, carried: carried.collect(), shares, widest });
        }
        Self { morphs, hinges }
    }

    pub fn has_morphs(&self) -> bool {
        !self.morphs.is_empty()
    }

    pub fn has_hinges(&self) -> bool {
        !self.hinges.is_empty()
    }
}

//! Gets a body up from any pose, with no jump: to a squat and then to its feet, or straight into whatever is playing.

use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::anatomy::affine;
use crate::math::{ease, mix};
use crate::{BoneMatrix, Figure, Model, PieceKind};

/// The share of the time at which it has gathered itself into a squat, and that at which it starts to stand.
const GATHERED: f32 = 0.52;
const STARTS_UP: f32 = 0.46;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Rising {
    from: Vec<BoneMatrix>,
    /// The parts that it has.
    parts: Vec<usize>,
    seconds: f32,
    /// The share of that time which has gone.
    progress: f32,
    pub squats: bool,
    /// For each bone, its whole turn as that last was. One of about half a circle keeps to its way round by this.
    ways: Vec<Quat>,
    #[serde(skip)]
    goal: Vec<BoneMatrix>,
}

/// The height of the lowest of a figure's flesh.
pub(super) fn lowest(figure: &Figure) -> f32 {
    figure.capsules().map(|(_, _, capsule)| capsule.a[1].min(capsule.b[1]) - capsule.radius).fold(f32::MAX, f32::min)
}

/// A transform between two others, that turns about `pivot`. Its turn may be ahead of the rest of it, or behind.
fn between([from, to]: [Affine3A; 2], pivot: Vec3, way: &mut Quat, [share, turned]: [f32; 2]) -> Affine3A {
    let [(from_scale, from_turn, _), (to_scale, to_turn, _)] =
        [from, to].map(|end| end.to_scale_rotation_translation());
    let whole = (from_turn.normalize().inverse() * to_turn.normalize()).normalize();
    *way = if whole.dot(*way) < 0.0 { -whole } else { whole };
    let turn = (from_turn * (Quat::IDENTITY * (1.0 - turned) + *way * turned)).normalize();
    let mut blend = Affine3A::from_scale_rotation_translation(from_scale.lerp(to_scale, share), turn, Vec3::ZERO);
    let place = from.transform_point3(pivot).lerp(to.transform_point3(pivot), share);
    blend.translation = (place - blend.transform_point3(pivot)).into();
    blend
}

impl Rising {
    pub fn new(from: &Figure, seconds: f32, squats: bool) -> Self {
        let parts = from.capsules().map(|(index, ..)| index).collect();
        Self {
            from: from.bones.to_vec(),
            parts,
            seconds,
            progress: 0.0,
            squats,
            ways: vec![Quat::IDENTITY; from.bones.len()],
            goal: Vec::new(),
        }
    }

    /// Returns whether it goes on.
    pub fn step(&mut self, dt: f32) -> bool {
        self.progress += dt / self.seconds;
        self.progress < 1.0
    }

    /// How deep the pose that it is heading for squats.
    pub fn squat(&self) -> f32 {
        if self.squats { ease(1.0, STARTS_UP, self.progress) } else { 0.0 }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.from.iter_mut().for_each(|bone| bone[3] = (Vec3::from(bone[3]) + by).into());
    }

    /// Takes a pose back towards the one that it started in, joint by joint, so that no limb changes its length.
    pub fn blend(&mut self, model: &Model, pose: &mut [BoneMatrix]) {
        let share = ease(0.0, if self.squats { GATHERED } else { 1.0 }, self.progress);
        if share >= 1.0 || self.from.len() != pose.len() {
            return;
        }
        pose.clone_into(&mut self.goal);
        let ends = [&self.from[..], &self.goal[..]];
        let parts = model.parts();
        // From its back it sits up first, and only then draws its feet in.
        let sits_up = self.squats && !model.is_level() && self.from[parts[0].bone][2][1] > 0.0;
        let turned = |bone: usize| match parts[model.bone_parts()[bone]].id.piece() {
            _ if !sits_up => share,
            Some(PieceKind::Shin | PieceKind::Foot) => share * share * share,
            Some(PieceKind::Thigh) => 1.0 - (1.0 - share) * (1.0 - share) * (1.0 - share) * (1.0 - share),
            _ => share * (2.0 - share),
        };
        let mut follow = |bone: usize, holder: Option<usize>| {
            let undo = |end: &[BoneMatrix]| holder.map_or(Affine3A::IDENTITY, |holder| affine(&end[holder]).inverse());
            let own = between(
                ends.map(|end| undo(end) * affine(&end[bone])),
                model.skeleton.origins[bone],
                &mut self.ways[bone],
                [share, turned(bone)],
            );
            let blend = holder.map_or(own, |holder| affine(&pose[holder]) * own);
            if blend.is_finite() {
                pose[bone] = blend.to_cols_array_2d();
            }
        };
        parts.iter().for_each(|part| follow(part.bone, part.parent.map(|parent| parts[parent].bone)));
        for (bone, &part) in model.bone_parts().iter().enumerate().filter(|&(bone, &part)| parts[part].bone != bone) {
            follow(bone, Some(parts[part].bone));
        }
        // Its lowest point goes straight from the one height to the other, so it neither floats nor sinks on the way.
        let lowest = |pose: &[BoneMatrix]| {
            let capsules = self.parts.iter().filter_map(|&part| parts.get(part));
            let capsules = capsules.map(|part| part.capsule.moved(affine(&pose[part.bone])));
            capsules.map(|capsule| capsule.a[1].min(capsule.b[1]) - capsule.radius).reduce(f32::min).unwrap_or(0.0)
        };
        let lift = mix(lowest(ends[0]), lowest(ends[1]), share) - lowest(pose);
        pose.iter_mut().for_each(|bone| bone[3][1] += lift);
    }
}

//! Bends a pose: a rigid move for each part, on top of whatever is playing.

use glam::{Affine3A, Mat3, Quat, Vec3};

use crate::anatomy::{Chain, affine};
use crate::math::tangent;
use crate::{Figure, Part, SegmentId};

/// The share of its length that a limb reaches to. At all of it, its middle joint would snap straight.
const FULL_REACH: f32 = 0.9995;
/// The sine of the bend below which a limb's own hinge says more than its pose about the way that it bends.
const STRAIGHT_SINE: f32 = 0.08;

/// How a figure stands in the world.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    pub left: Vec3,
    pub forward: Vec3,
    pub pelvis: Vec3,
    /// Its size beside the usual body's.
    pub scale: f32,
    /// Metres from its soles to its pelvis, at rest.
    pub hip_height: f32,
    pub is_upright: bool,
}

impl Axes {
    pub fn of(figure: &Figure) -> Self {
        let pelvis = &figure.model.parts()[0];
        let bone = affine(&figure.bones[pelvis.bone]);
        let left = tangent(Vec3::Y, bone.matrix3.x_axis.into());
        Self {
            left,
            forward: left.cross(Vec3::Y),
            pelvis: bone.transform_point3(pelvis.joint.into()),
            scale: figure.scale(),
            hip_height: pelvis.capsule.centre()[1] * figure.size(),
            is_upright: !figure.model.is_level(),
        }
    }
}

/// Where a point of a part's rest space is in a figure's own pose.
pub(super) fn posed(figure: &Figure, part: usize, rest: impl Into<Vec3>) -> Vec3 {
    affine(&figure.bones[figure.model.parts()[part].bone]).transform_point3(rest.into())
}

/// The last part of the trunk.
pub(super) fn chest_of(parts: &[Part]) -> usize {
    parts.iter().take_while(|part| part.id == SegmentId::TORSO).count() - 1
}

/// The turn for an axis times an angle. Large angles come out a little smaller.
fn turn_of(vector: Vec3) -> Quat {
    Quat::from_vec4((vector * 0.5).extend(1.0).normalize())
}

fn about(pivot: Vec3, turn: Quat) -> Affine3A {
    Affine3A::from_rotation_translation(turn, pivot - turn * pivot)
}

/// What the reactions ask of the trunk, and of each joint, before any limb reaches for anything.
#[derive(Clone, Debug, Default)]
pub(super) struct Stance {
    /// Of the whole body.
    pub offset: Vec3,
    /// Radians about the vertical.
    pub yaw: f32,
    /// For each part, an axis of the world times an angle.
    pub turns: Vec<Vec3>,
}

impl Stance {
    pub fn clear(&mut self, parts: usize) {
        self.offset = Vec3::ZERO;
        self.yaw = 0.0;
        self.turns.clear();
        self.turns.resize(parts, Vec3::ZERO);
    }

    /// Leans the trunk by as many radians as a level vector is long, with the bend shared along the spine.
    pub fn lean(&mut self, parts: &[Part], towards: Vec3) {
        self.twist(parts, Vec3::Y.cross(towards));
    }

    pub fn twist(&mut self, parts: &[Part], turn: Vec3) {
        let trunk = &mut self.turns[..=chest_of(parts)];
        let each = turn / trunk.len() as f32;
        trunk.iter_mut().for_each(|turn| *turn += each);
    }

    pub fn nod(&mut self, parts: &[Part], towards: Vec3) {
        if let Some(head) = parts.iter().position(|part| part.id == SegmentId::HEAD) {
            self.turns[head] += Vec3::Y.cross(towards);
        }
    }

    /// Bends the knees, from 0 to a squat at 1, with the trunk forward to keep its weight over the feet.
    pub fn crouch(&mut self, parts: &[Part], axes: &Axes, depth: f32) {
        /// Shares of the hips' height by which they go down and back, and the radians of the lean.
        const DOWN: f32 = 0.56;
        const BACK: f32 = 0.2;
        const LEAN: f32 = 1.1;
        self.offset.y -= DOWN * depth * axes.hip_height;
        if axes.is_upright {
            self.offset -= axes.forward * BACK * depth.max(0.0).sqrt() * axes.hip_height;
            self.lean(parts, axes.forward * LEAN * depth);
        }
    }
}

/// The moves of a figure's parts, as they are being worked out.
pub(super) struct Poser<'a> {
    pub figure: &'a Figure<'a>,
    pub axes: Axes,
    moves: &'a mut Vec<Affine3A>,
}

impl<'a> Poser<'a> {
    pub fn new(figure: &'a Figure<'a>, axes: Axes, stance: &Stance, moves: &'a mut Vec<Affine3A>) -> Self {
        let mut whole = Affine3A::from_translation(stance.offset);
        if stance.yaw != 0.0 {
            whole *= about(axes.pelvis, Quat::from_rotation_y(stance.yaw));
        }
        moves.clear();
        for (index, (part, &turn)) in figure.model.parts().iter().zip(&stance.turns).enumerate() {
            let carried = part.parent.map_or(whole, |parent| moves[parent]);
            let own = || carried * about(posed(figure, index, part.joint), turn_of(turn));
            moves.push(if turn == Vec3::ZERO { carried } else { own() });
        }
        Self { figure, axes, moves }
    }

    pub fn parts(&self) -> &'a [Part] {
        self.figure.model.parts()
    }

    pub fn world_from_rest(&self, part: usize) -> Affine3A {
        self.moves[part] * affine(&self.figure.bones[self.parts()[part].bone])
    }

    pub fn place(&self, part: usize, rest: impl Into<Vec3>) -> Vec3 {
        self.moves[part].transform_point3(posed(self.figure, part, rest))
    }

    pub fn joint(&self, part: usize) -> Vec3 {
        self.place(part, self.parts()[part].joint)
    }

    /// Moves a part of a limb, with all that it carries.
    pub fn shift(&mut self, part: usize, by: Affine3A) {
        let parts = self.parts();
        let carried = (part + 1..parts.len()).take_while(|&next| parts[next].parent == Some(next - 1)).count();
        self.moves[part..=part + carried].iter_mut().for_each(|moved| *moved = by * *moved);
    }

    /// Turns one by a share of the angle between two directions.
    pub fn aim(&mut self, part: usize, pivot: Vec3, [from, to]: [Vec3; 2], share: f32) {
        if let Some((from, to)) = from.try_normalize().zip(to.try_normalize()) {
            self.shift(part, about(pivot, Quat::IDENTITY.lerp(Quat::from_rotation_arc(from, to), share)));
        }
    }

    /// Bends a limb so that its tip is as near to `target` as it can be. Its middle joint turns towards `pole` by as large
    /// a share as that is long.
    pub fn reach(&mut self, chain: &Chain, target: Vec3, pole: Vec3) {
        let start = self.joint(chain.upper);
        let middle = self.joint(chain.lower);
        let tip = self.place(chain.lower, chain.tip);
        let (upper, upper_length) = (middle - start).normalize_and_length();
        let (lower, lower_length) = (tip - middle).normalize_and_length();
        let (way, distance) = (target - start).normalize_and_length();
        if upper_length * lower_length * distance == 0.0 {
            return;
        }
        let longest = ((upper_length + lower_length) * FULL_REACH).max(start.distance(tip));
        let distance = distance.min(longest).max((upper_length - lower_length).abs().max(0.25 * longest));
        let own = self.world_from_rest(chain.upper).transform_vector3(chain.hinge).normalize_or_zero();
        let bend = upper.cross(lower);
        let is_backward = bend.dot(own) < 0.0 && bend.length() < 4.0 * STRAIGHT_SINE;
        let hinge = tangent(upper, if is_backward { own } else { bend + own * STRAIGHT_SINE });
        let kept = Quat::from_rotation_arc((tip - start).normalize_or(upper), way) * hinge;
        let share = pole.length().min(1.0);
        let new_hinge = tangent(way, kept.lerp(pole.cross(way).normalize_or(kept), share));
        // The law of cosines.
        let cosine = (upper_length * upper_length + distance * distance - lower_length * lower_length)
            / (2.0 * upper_length * distance);
        let cosine = cosine.clamp(-1.0, 1.0);
        let new_upper = way * cosine + way.cross(new_hinge) * (1.0 - cosine * cosine).sqrt();
        let frame = |along: Vec3, hinge: Vec3| Mat3::from_cols(along, hinge, along.cross(hinge));
        let turn = frame(new_upper, new_hinge) * frame(upper, hinge).transpose();
        self.shift(chain.upper, Affine3A::from_mat3_translation(turn, start - turn * start));
        let middle = start + new_upper * upper_length;
        let new_lower = (start + way * distance - middle).normalize_or(way);
        self.shift(chain.lower, about(middle, Quat::from_rotation_arc((turn * lower).normalize(), new_lower)));
    }

    /// Turns a hand or a foot by `turn` from how it is in the figure's own pose, whatever the limb above it has done.
    pub fn level_end(&mut self, chain: &Chain, turn: Quat) {
        if let Some(end) = chain.end {
            let own = posed(self.figure, chain.lower, chain.tip);
            let tip = self.moves[chain.lower].transform_point3(own);
            self.moves[end] = Affine3A::from_rotation_translation(turn, tip - turn * own);
        }
    }
}

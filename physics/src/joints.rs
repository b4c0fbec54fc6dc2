//! The joints of a ragdoll, and how far each bends.

use glam::{Mat3, Quat, Vec3};
use gristle_core::{Part, PieceKind, SegmentId};
use rapier3d::prelude::{GenericJoint, GenericJointBuilder, JointAxesMask, JointAxis, Pose};

/// Twist, sideways swing and forward bend.
pub(crate) const AXES: [JointAxis; 3] = [JointAxis::AngX, JointAxis::AngY, JointAxis::AngZ];
/// A little drag in each joint is what keeps a limp body from flailing like a chain.
pub(crate) const DRAG: f32 = 12.0;

/// The least and the most radians of a segment's joint about each axis.
pub(crate) fn ranges(segment: SegmentId, is_level: bool) -> [[f32; 2]; 3] {
    let (twist, swing, bend) = match segment.piece() {
        _ if segment.named().is_none() => (0.3, 0.8, [-0.9, 0.9]),
        Some(PieceKind::Arm | PieceKind::Thigh) if is_level => (0.3, 0.55, [-1.1, 1.1]),
        Some(kind) if is_level && kind != PieceKind::Skull => (0.15, 0.1, [-1.0, 1.0]),
        None => (0.35, 0.3, [-0.3, 0.6]),
        Some(PieceKind::Skull) => (1.0, 0.55, [-0.8, 0.8]),
        Some(PieceKind::Arm) => (1.0, 1.3, [-1.0, 1.4]),
        Some(PieceKind::Forearm) => (0.6, 0.15, [0.0, 2.4]),
        Some(PieceKind::Hand) => (0.4, 0.8, [-0.45, 0.45]),
        Some(PieceKind::Thigh) => (0.6, 0.5, [-0.9, 1.1]),
        Some(PieceKind::Shin) => (0.15, 0.06, [-2.3, 0.0]),
        Some(PieceKind::Foot) => (0.25, 0.3, [-0.8, 0.4]),
    };
    [[-twist, twist], [-swing, swing], bend]
}

/// The angles that limits measure in the turn from a joint's first frame to its second.
fn angles_of(turn: Quat) -> [f32; 3] {
    turn.xyz().to_array().map(|part| 2.0 * libm::atan2f(part * turn.w.signum(), turn.w.abs()))
}

/// The angles of a joint between rigid bodies with these turns.
pub(crate) fn angles(joint: &GenericJoint, [parent, own]: [Quat; 2]) -> [f32; 3] {
    let [twist, swing, bend] =
        angles_of((parent * joint.local_frame1.rotation).inverse() * own * joint.local_frame2.rotation);
    [twist, swing, bend + zeros(joint)[2]]
}

/// The angles from which a joint's own limits and motors are measured. Its user data has the bend.
pub(crate) fn zeros(joint: &GenericJoint) -> [f32; 3] {
    [0.0, 0.0, f32::from_bits(joint.user_data as u32)]
}

/// The way that a part runs from its joint, at rest.
fn along(parts: &[Part], is_level: bool, index: usize) -> Vec3 {
    let part = &parts[index];
    let end = parts.iter().find(|next| next.parent == Some(index)).map_or(part.capsule.centre(), |next| next.joint);
    match part.id.piece() {
        None if is_level => Vec3::Z,
        None | Some(PieceKind::Skull) if !is_level => Vec3::Y,
        Some(PieceKind::Foot) if !is_level => Vec3::NEG_Y,
        _ => (Vec3::from(end) - Vec3::from(part.joint)).normalize_or(Vec3::Y),
    }
}

/// The joint by which a part hangs from its parent, given where it is in the parent's space now.
///
/// Limits hold less well the further a joint is bent. So one that `is_firm` measures an elbow or a knee from half way.
pub(crate) fn joint(
    parts: &[Part],
    is_level: bool,
    index: usize,
    parent: usize,
    parent_from_part: Pose,
    is_firm: bool,
) -> GenericJointBuilder {
    let segment = parts[index].id;
    let at = Vec3::from(parts[index].joint);
    let own = along(parts, is_level, index);
    let side = at.x.signum();
    // The direction from which the angles are taken. For a person's limbs it does not depend on the rest pose.
    let neutral = match segment.piece() {
        // A tail or an animal's leg bends about where it rests, which is seldom straight.
        _ if segment.named().is_none() || is_level => own,
        Some(PieceKind::Arm) => Vec3::new(0.85 * side, -0.45, 0.3),
        Some(PieceKind::Thigh) => Vec3::new(0.2 * side, -0.83, 0.55),
        Some(PieceKind::Forearm | PieceKind::Hand | PieceKind::Shin) => along(parts, is_level, parent),
        None | Some(PieceKind::Skull | PieceKind::Foot) => own,
    };
    // X runs along the limb and y points forward, so a turn about z bends the limb forward.
    let ahead = if is_level && own.z.abs() > own.y.abs() { Vec3::NEG_Y } else { Vec3::Z };
    let forward = ahead.reject_from_normalized(own).normalize_or(own.any_orthonormal_vector());
    let frame = Quat::from_mat3(&Mat3::from_cols(own, forward, own.cross(forward)));
    let held = Quat::from_rotation_arc(own, neutral.normalize()) * frame;
    let [twist, swing, bend] = ranges(segment, is_level);
    let is_centred = is_firm && matches!(segment.piece(), Some(PieceKind::Forearm | PieceKind::Shin));
    let zero = if is_centred { bend[0].midpoint(bend[1]) } else { 0.0 };
    let held = if is_centred { held * Quat::from_rotation_z(zero) } else { held };
    let joint = GenericJointBuilder::new(JointAxesMask::LOCKED_SPHERICAL_AXES)
        .user_data(zero.to_bits().into())
        .local_frame1(Pose::from_parts(parent_from_part * at, held))
        .local_frame2(Pose::from_parts(at, frame));
    let turn = held.inverse() * parent_from_part.rotation * frame;
    let limits = AXES.into_iter().zip([twist, swing, bend.map(|limit| limit - zero)]);
    limits.zip(angles_of(turn)).fold(joint, |joint, ((axis, [low, high]), angle)| {
        // A limit that the pose is already past would snap the limb back, so it gives way to there.
        joint.limits(axis, [angle.min(low), angle.max(high)]).motor_velocity(axis, 0.0, DRAG)
    })
}

//! Turns a posed figure into jointed rigid bodies.

use glam::{Affine3A, Mat3, Quat, Vec3};
use gristle_core::{BoneMatrix, Figure, Part, PieceKind};
use rapier3d::prelude::{
    ColliderBuilder, GenericJointBuilder, JointAxesMask, JointAxis, PhysicsWorld, Pose, RigidBodyBuilder,
};

use crate::mirror::FRICTION;
use crate::puppet::{Link, Puppet};

/// Kilograms a cubic metre.
pub(crate) const FLESH_DENSITY: f32 = 1000.0;

/// A ragdoll of the parts that `figure` still has, moving as it did from `previous`, `dt` seconds ago.
pub(crate) fn build(figure: &Figure, previous: &[BoneMatrix], dt: f32, physics: &mut PhysicsWorld) -> Puppet {
    let parts = figure.model.parts();
    // Each rigid body's own space is rest space, so a joint's limits are angles from the rest pose.
    let pose_of = |bones: &[BoneMatrix], part: &Part| {
        let bone = Affine3A::from_cols_array_2d(&bones[part.bone]);
        Pose::from_parts(bone.translation.into(), Quat::from_mat3a(&bone.matrix3).normalize())
    };
    let mut links: Vec<Option<Link>> = Vec::new();
    let mut nearest_link: Vec<usize> = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let parent = part.parent.map_or(0, |parent| nearest_link[parent]);
        if !figure.segments.contains(part.segment) {
            links.push(None);
            nearest_link.push(parent);
            continue;
        }
        let (now, before) = (pose_of(figure.bones, part), pose_of(previous, part));
        let centre = Vec3::from(part.capsule.centre());
        let turn = now.rotation * before.rotation.inverse();
        let body = RigidBodyBuilder::dynamic()
            .pose(now)
            .linvel((now * centre - before * centre) / dt)
            .angvel(turn.xyz() * (2.0 * turn.w.signum() / dt))
            .soft_ccd_prediction(0.3);
        let shape =
            ColliderBuilder::capsule_from_endpoints(part.capsule.a.into(), part.capsule.b.into(), part.capsule.radius);
        let (handle, _) = physics.insert(body, shape.density(FLESH_DENSITY).friction(FRICTION));
        if let Some(holder) = part.parent.and(links.get(parent)).and_then(Option::as_ref) {
            let joint = joint(part, pose_of(figure.bones, &parts[parent]).inverse() * now);
            physics.insert_impulse_joint(holder.handle, handle, joint);
        }
        links.push(Some(Link::new(handle, part.segment, parent)));
        nearest_link.push(index);
    }
    let link_of_bone = figure.model.bone_parts().iter().map(|&part| nearest_link[part]).collect();
    Puppet::new(links, link_of_bone, figure.bones, physics)
}

/// The joint by which a part hangs from its parent, given where it is in the parent's space now.
fn joint(part: &Part, parent_from_part: Pose) -> GenericJointBuilder {
    let at = Vec3::from(part.joint);
    let kind = part.segment.piece();
    let along = match kind {
        None | Some(PieceKind::Skull) => Vec3::Y,
        Some(PieceKind::Foot) => Vec3::NEG_Y,
        _ => (Vec3::from(part.capsule.centre()) - at).normalize_or(Vec3::Y),
    };
    // X runs along the limb and y points forward, so a turn about z bends the limb forward.
    let forward = Vec3::Z.reject_from_normalized(along).normalize_or(along.any_orthonormal_vector());
    let frame = Quat::from_mat3(&Mat3::from_cols(along, forward, along.cross(forward)));
    // Radians of twist and of sideways swing either way, then the range of the forward bend.
    let (twist, swing, bend) = match kind {
        None => (0.35, 0.3, [-0.3, 0.6]),
        Some(PieceKind::Skull) => (1.0, 0.55, [-0.8, 0.8]),
        Some(PieceKind::Arm) => (1.0, 1.5, [-0.8, 1.9]),
        Some(PieceKind::Forearm) => (0.6, 0.15, [-0.05, 2.3]),
        Some(PieceKind::Hand) => (0.4, 0.7, [-0.5, 0.5]),
        Some(PieceKind::Thigh) => (0.6, 0.6, [-0.35, 1.6]),
        Some(PieceKind::Shin) => (0.15, 0.06, [-2.2, 0.02]),
        Some(PieceKind::Foot) => (0.25, 0.3, [-0.8, 0.4]),
    };
    let joint = GenericJointBuilder::new(JointAxesMask::LOCKED_SPHERICAL_AXES)
        .local_frame1(Pose::from_parts(parent_from_part * at, frame))
        .local_frame2(Pose::from_parts(at, frame))
        .contacts_enabled(false);
    let limits = [(JointAxis::AngX, [-twist, twist]), (JointAxis::AngY, [-swing, swing]), (JointAxis::AngZ, bend)];
    // A little drag in each joint is what keeps a limp body from flailing like a chain.
    limits.into_iter().fold(joint, |joint, (axis, range)| joint.limits(axis, range).motor_velocity(axis, 0.0, 12.0))
}

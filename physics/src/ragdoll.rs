//! Turns a posed figure into jointed rigid bodies.

use glam::{Affine3A, Quat, Vec2, Vec3};
use gristle_core::{BoneMatrix, Capsule, Figure, Part, PieceKind, Segment};
use rapier3d::parry::query::intersection_test;
use rapier3d::parry::shape;
use rapier3d::prelude::{
    ColliderBuilder, GenericJointBuilder, JointAxesMask, MassProperties, Pose, RigidBodyBuilder, SharedShape,
};

use crate::dynamics::{Dynamics, FRICTION};
use crate::joints::joint;
use crate::puppet::{Link, Puppet, brace, weigh};
use crate::walker::Walker;

/// Kilograms a cubic metre.
pub(crate) const FLESH_DENSITY: f32 = 1000.0;

pub(crate) fn solid(capsule: &Capsule) -> shape::Capsule {
    shape::Capsule::new(capsule.a.into(), capsule.b.into(), capsule.radius)
}

/// The pose of a part's rigid body, whose own space is rest space enlarged by the figure's `size`.
pub(crate) fn pose_of(bones: &[BoneMatrix], part: &Part, size: f32) -> Pose {
    let bone = Affine3A::from_cols_array_2d(&bones[part.bone]);
    let turn = bone.to_scale_rotation_translation().1.normalize();
    let joint = Vec3::from(part.joint);
    Pose::from_parts(bone.transform_point3(joint) - turn * joint * size, turn)
}

/// A part in its rigid body's space.
fn enlarged(mut part: Part, size: f32) -> Part {
    let Capsule { a, b, radius } = part.capsule;
    let [a, b, joint] = [a, b, part.joint].map(|point| point.map(|metres| metres * size));
    part.joint = joint;
    part.capsule = Capsule { a, b, radius: radius * size };
    part
}

/// A ragdoll of the parts that `figure` still has, moving as it did from `previous` in the last step, in which the
/// body as a whole had `velocity`.
pub(crate) fn build(figure: &Figure, previous: &[BoneMatrix], velocity: Vec3, physics: &mut Dynamics) -> Puppet {
    build_with(figure, previous, velocity, false, physics)
}

/// The same. One that `has_reflexes` has firmer joints, and its hands stay out of its trunk even if they start on it.
pub(crate) fn build_with(
    figure: &Figure,
    previous: &[BoneMatrix],
    velocity: Vec3,
    has_reflexes: bool,
    physics: &mut Dynamics,
) -> Puppet {
    let dt = physics.integration_parameters.dt;
    let size = figure.size();
    let [poses, previous]: [Vec<Pose>; 2] = [figure.bones, previous]
        .map(|bones| figure.model.parts().iter().map(|part| pose_of(bones, part, size)).collect());
    let mut parts = figure.model.parts().to_vec();
    figure.rest_capsules().for_each(|(index, _, capsule)| parts[index].capsule = capsule);
    let parts: &[Part] = &parts.into_iter().map(|part| enlarged(part, size)).collect::<Vec<_>>();
    let own_velocity = |index: usize| {
        let centre = Vec3::from(parts[index].capsule.centre());
        (poses[index] * centre - previous[index] * centre) / dt - velocity
    };
    // No limb moves this fast: the clip has jumped back to its start, or the body has been put somewhere else.
    let jumped = (0..parts.len()).any(|index| own_velocity(index).length() > 20.0 * figure.model.height() * size / 1.8);
    let mut links: Vec<Link> = Vec::new();
    // The part of each link, and for each part the link that it moves with. What a slice has taken goes with the first.
    let mut linked: Vec<usize> = Vec::new();
    let mut nearest_link: Vec<usize> = Vec::new();
    let mut present = figure.rest_capsules().peekable();
    for (index, part) in parts.iter().enumerate() {
        let parent = part.parent.map_or(0, |parent| nearest_link[parent]);
        if present.next_if(|(own, ..)| *own == index).is_none() {
            nearest_link.push(parent);
            continue;
        }
        let mut body = RigidBodyBuilder::dynamic().pose(poses[index]).linvel(velocity).soft_ccd_prediction(SIGHT);
        if !jumped {
            let turn = poses[index].rotation * previous[index].rotation.inverse();
            body = body.linvel(velocity + own_velocity(index)).angvel(turn.xyz() * (2.0 * turn.w.signum() / dt));
        }
        let (handle, _) = physics.insert(body, collider(figure, index, part, size).friction(FRICTION));
        weigh(handle, physics);
        brace(&mut physics.bodies[handle]);
        for (&other, link) in linked.iter().zip(&links) {
            let overlaps = || {
                intersection_test(&poses[other], &solid(&parts[other].capsule), &poses[index], &solid(&part.capsule))
            };
            let joint = match other == linked[parent] {
                true => joint(
                    parts,
                    figure.model.is_level(),
                    index,
                    other,
                    poses[other].inverse() * poses[index],
                    has_reflexes,
                ),
                false if has_reflexes && parts[other].id == Segment::Torso && is_outer(part) => continue,
                // Parts that start inside one another would be thrown apart. A joint that holds nothing stops that.
                false if overlaps().is_ok_and(|found| found.intersecting) => {
                    GenericJointBuilder::new(JointAxesMask::empty())
                }
                false => continue,
            };
            physics.join(link.handle, handle, joint.contacts_enabled(false));
        }
        nearest_link.push(links.len());
        linked.push(index);
        links.push(Link::new(handle, part.id, parent, part.joint.into(), physics));
    }
    // A slice can leave a sliver between two heavy parts, and the solver would fling all three.
    let is_sliced = links.len() > 1 && linked.iter().any(|&index| figure.portion.remnant(index).is_some());
    if has_reflexes || is_sliced {
        steady(&links, physics);
    }
    let link_of_bone = figure.model.bone_parts().iter().map(|&part| nearest_link[part]).collect();
    Puppet::new(links.into_iter().map(Some).collect(), link_of_bone, figure.bones, physics)
}

/// Makes each part as hard to twist as to swing, and none much lighter than its neighbours. The solver passes little force
/// through a thin or a light part, whose joints would then give way past their limits.
fn steady(links: &[Link], physics: &mut Dynamics) {
    /// The least inertia and mass of a part of the trunk beside the largest of all, and of any other beside its parent's.
    const TRUNK_SHARES: [f32; 2] = [1.0, 0.6];
    const LIMB_SHARES: [f32; 2] = [0.45, 0.2];
    /// Rapier adds no inertia that comes with no mass.
    const LEAST_ADDED: f32 = 0.01;
    let properties = |link: &Link, physics: &Dynamics| physics.bodies[link.handle].mass_properties().local_mprops;
    let heft = |own: MassProperties| Vec2::new(own.principal_inertia().max_element(), own.mass());
    let largest = links.iter().map(|link| heft(properties(link, physics))).fold(Vec2::ZERO, Vec2::max);
    for (index, link) in links.iter().enumerate() {
        let own = properties(link, physics);
        let least = match index == 0 || link.segment == Segment::Torso {
            true => largest * Vec2::from(TRUNK_SHARES),
            false => heft(properties(&links[link.parent], physics)) * Vec2::from(LIMB_SHARES),
        };
        let [inertia, mass] = (heft(own) * (1.0 + LEAST_ADDED)).max(least).to_array();
        let inertia = Vec3::splat(inertia) - own.principal_inertia();
        let frame = own.principal_inertia_local_frame;
        let added = MassProperties::with_principal_inertia_frame(own.local_com, mass - own.mass(), inertia, frame);
        physics.bodies[link.handle].set_additional_mass_properties(added, false);
        weigh(link.handle, physics);
    }
}

/// Whether a part is beyond an elbow or a knee.
fn is_outer(part: &Part) -> bool {
    part.id.named().is_some()
        && !matches!(part.id.piece(), None | Some(PieceKind::Skull | PieceKind::Arm | PieceKind::Thigh))
}

/// The capsule of an enlarged part, or the hull of what slices have left of it.
fn collider(figure: &Figure, index: usize, part: &Part, size: f32) -> ColliderBuilder {
    /// Kilograms a litre.
    const DENSITY: f32 = FLESH_DENSITY / 1000.0;
    let Some(remnant) = figure.portion.remnant(index) else {
        return ColliderBuilder::new(SharedShape::new(solid(&part.capsule))).density(FLESH_DENSITY);
    };
    let corners: Vec<Vec3> = remnant.hull.iter().map(|&corner| Vec3::from(corner) * size).collect();
    let rounded = || SharedShape::new(solid(&part.capsule));
    ColliderBuilder::new(SharedShape::convex_hull(&corners).unwrap_or_else(rounded))
        .mass(remnant.litres * DENSITY * size * size * size)
}

/// Starts a new ragdoll rolling about its feet, to one side. On four legs it would otherwise sink straight down, and kneel.
pub(crate) fn keel_over(puppet: &Puppet, walker: &Walker, to_left: bool, physics: &mut Dynamics) {
    /// Radians a second, for a back that is a metre high. A smaller one falls as a shorter pendulum does.
    const ROLL: f32 = 1.2;
    let back = puppet.anchor().y - walker.feet.y;
    let roll = ROLL / back.clamp(0.1, 10.0).sqrt();
    let spin = Quat::from_rotation_y(walker.yaw) * Vec3::Z * if to_left { -roll } else { roll };
    for handle in puppet.handles() {
        let part = &mut physics.bodies[handle];
        part.set_linvel(part.linvel() + spin.cross(part.center_of_mass() - walker.feet), true);
        part.set_angvel(part.angvel() + spin, true);
    }
}

/// The most metres ahead that a fast part looks for what it will hit.
pub(crate) const SIGHT: f32 = 2.0;

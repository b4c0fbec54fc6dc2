//! A borrowed clip's turns are shared with the collarbones and twist bones, whatever pose the character rests in.

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};
use gristle_assets::builtin;
use gristle_core::{Bone, Channel, ClipDesc, Keys, Model, ModelDesc, Segment};

use crate::cast::*;
use crate::rigging::*;

fn named(desc: &ModelDesc, name: &str) -> usize {
    desc.bones.iter().position(|bone| bone.name == format!("mixamorig:{name}")).unwrap()
}

/// The dummy, modelled again with its arms some degrees higher. Its collarbones rise by 3 for each 10, as a person's do.
fn with_arms_raised(degrees: f32) -> ModelDesc {
    let mut desc = builtin::dummy();
    let before = place(&desc.bones);
    for (side, sign) in [("Left", 1.0), ("Right", -1.0)] {
        for (name, share) in [("Shoulder", 0.3), ("Arm", 0.7)] {
            let bone = named(&desc, &format!("{side}{name}"));
            desc.bones[bone].rotation = Quat::from_rotation_z(sign * share * degrees.to_radians()).into();
        }
    }
    let after = place(&desc.bones);
    let moves: Vec<Affine3A> = after.iter().zip(before).map(|(after, before)| *after * before.inverse()).collect();
    for vertex in &mut desc.vertices {
        let moved = vertex.bones.map(|bone| moves[usize::from(bone)].transform_point3(vertex.position.into()));
        vertex.position = moved.into_iter().zip(vertex.weights).map(|(to, weight)| to * weight).sum::<Vec3>().into();
    }
    // With its axes along the world's again, it is no longer the dummy's own rig.
    for (bone, placed) in desc.bones.iter_mut().zip(&after) {
        bone.rotation = Quat::IDENTITY.into();
        bone.translation =
            (placed.translation - bone.parent.map_or(Default::default(), |at| after[at].translation)).into();
    }
    desc.clips.clear();
    desc
}

/// Hangs the arms from the chest, and gives it the collarbones' skin.
fn remove_collarbones(desc: &mut ModelDesc) {
    for side in ["Left", "Right"] {
        let [collarbone, arm] = ["Shoulder", "Arm"].map(|name| named(desc, &format!("{side}{name}")));
        let Bone { parent, translation, .. } = desc.bones[collarbone];
        desc.bones[arm].parent = parent;
        desc.bones[arm].translation = (Vec3::from(translation) + Vec3::from(desc.bones[arm].translation)).into();
        let slots = desc.vertices.iter_mut().flat_map(|vertex| &mut vertex.bones);
        slots.filter(|bone| usize::from(**bone) == collarbone).for_each(|bone| *bone = parent.unwrap() as u16);
    }
}

fn borrowing(mut desc: ModelDesc, donor: &ModelDesc) -> Arc<Model> {
    desc.clips.clear();
    desc.borrow_clips(donor).unwrap();
    Model::new(&desc).unwrap()
}

/// The furthest that either shoulder is above or below the dummy's own, in metres, as they stand and walk.
fn shoulder_error(model: &Model) -> f32 {
    let moments = [("idle", 0.5), ("walk", 0.35), ("walk", 0.7)].into_iter();
    let errors = moments.flat_map(|(clip, seconds)| {
        let heights = |model: &Model| {
            let pose = pose_in(model, clip, seconds);
            [Segment::ArmL, Segment::ArmR].map(|arm| joint(model, &pose, arm).y)
        };
        heights(model).into_iter().zip(heights(&dummy())).map(|(found, expected)| (found - expected).abs())
    });
    errors.fold(0.0, f32::max)
}

#[test]
fn shoulders_come_down_to_one_height_from_any_rest_pose() {
    for degrees in [0.0, 15.0, 30.0, 45.0] {
        let mut desc = with_arms_raised(degrees);
        // Left where a T-pose has them, they would be 3 cm too high.
        let error = shoulder_error(&borrowing(desc.clone(), &builtin::dummy()));
        assert!(error < 0.005, "{degrees} degrees up: {error} m");
        remove_collarbones(&mut desc);
        let error = shoulder_error(&borrowing(desc, &builtin::dummy()));
        assert!(error < 0.013, "{degrees} degrees up, with no collarbones: {error} m");
    }
}

#[test]
fn a_clip_from_a_t_pose_does_not_lower_a_shoulder_that_is_already_down() {
    let mut donor = with_arms_raised(45.0);
    builtin::lend_clips(&mut donor);
    let error = shoulder_error(&borrowing(builtin::dummy(), &donor));
    assert!(error < 0.005, "{error} m");
}

/// The dummy with one clip, `hold`, in which one bone is turned.
fn holding(bone: &str, turn: Quat) -> ModelDesc {
    let mut donor = builtin::dummy();
    let channel =
        Channel { bone: named(&donor, bone), times: vec![0.0, 1.0], keys: Keys::Rotation(vec![turn.into(); 2]) };
    donor.clips = vec![ClipDesc::new("hold".into(), vec![channel])];
    donor
}

#[test]
fn a_shoulder_stays_up_while_its_arm_does() {
    let model = borrowing(with_arms_raised(45.0), &holding("LeftArm", Quat::from_rotation_z(1.2)));
    let pose = pose_in(&model, "hold", 0.5);
    let rest = model.parts().iter().find(|part| part.segment == Segment::ArmL).unwrap().joint[1];
    assert!((joint(&model, &pose, Segment::ArmL).y - rest).abs() < 1e-3);
    assert!(joint(&model, &pose, Segment::ArmR).y < rest - 0.02);
}

/// Adds a twist bone half way from `start` to `end`, and fades that stretch's skin into it, toward the end or the start.
/// One that is `in_chain` carries the rest of the limb, as Rigify's do.
fn add_twist_bone(desc: &mut ModelDesc, [start, end]: [usize; 2], toward_end: bool, in_chain: bool) {
    let placed = place(&desc.bones);
    let stretch = Vec3::from(desc.bones[end].translation);
    let name = if in_chain { "part.001" } else { "limb_twist_01" };
    let twist = Bone {
        name: name.into(),
        parent: Some(start),
        translation: (stretch / 2.0).into(),
        ..desc.bones[start].clone()
    };
    let shifted = |bone: usize| bone + usize::from(bone > start);
    desc.bones.iter_mut().for_each(|bone| bone.parent = bone.parent.map(shifted));
    desc.bones.insert(start + 1, twist);
    if in_chain {
        desc.bones[end + 1].parent = Some(start + 1);
        desc.bones[end + 1].translation = (stretch / 2.0).into();
    }
    for vertex in &mut desc.vertices {
        vertex.bones = vertex.bones.map(|bone| shifted(bone.into()) as u16);
        let Some(slot) = (0..4).find(|&slot| usize::from(vertex.bones[slot]) == start && vertex.weights[slot] > 0.0)
        else {
            continue;
        };
        let along = (Vec3::from(vertex.position) - Vec3::from(placed[start].translation)).dot(stretch)
            / stretch.length_squared();
        let share = (if toward_end { along } else { 1.0 - along } * 2.0 - 0.5).clamp(0.0, 1.0);
        match vertex.weights.iter().position(|&weight| weight == 0.0) {
            Some(free) => {
                vertex.bones[free] = start as u16 + 1;
                vertex.weights[free] = vertex.weights[slot] * share;
                vertex.weights[slot] *= 1.0 - share;
            }
            None => vertex.bones[slot] += u16::from(share > 0.5),
        }
    }
}

#[test]
fn twist_bones_keep_a_rolled_joint_from_being_wrung() {
    for (start, end, rolled, toward_end, in_chain) in [
        ("LeftArm", "LeftForeArm", "LeftArm", false, false),
        ("RightArm", "RightForeArm", "RightArm", true, true),
        ("LeftForeArm", "LeftHand", "LeftHand", true, false),
        ("RightForeArm", "RightHand", "RightHand", true, true),
        ("LeftUpLeg", "LeftLeg", "LeftUpLeg", false, false),
    ] {
        let plain = with_arms_raised(45.0);
        let stretch = [start, end].map(|name| named(&plain, name));
        let axis = Vec3::from(builtin::dummy().bones[stretch[1]].translation).normalize();
        let mut twisted = plain.clone();
        add_twist_bone(&mut twisted, stretch, toward_end, in_chain);
        let donor = holding(rolled, Quat::from_axis_angle(axis, 1.6));
        let [with, without] = [twisted, plain].map(|desc| {
            let end = named(&desc, end);
            let model = borrowing(desc, &donor);
            let pose = pose_in(&model, "hold", 0.5);
            // Skin that is wrung sinks in toward the bone, as the blend of its bones' matrices shrinks.
            let shrinks = model.mesh().vertices().iter().map(|vertex| {
                let matrices = vertex.bones.map(|bone| Affine3A::from_cols_array_2d(&pose[usize::from(bone)]).matrix3);
                let blend: glam::Mat3A =
                    matrices.into_iter().zip(vertex.weights).map(|(matrix, weight)| matrix * weight).sum();
                1.0 - blend.determinant()
            });
            (shrinks.fold(0.0, f32::max), Affine3A::from_cols_array_2d(&pose[end]))
        });
        assert!(with.0 < 0.7 * without.0, "{start}: it shrinks by {} with one, and {} without", with.0, without.0);
        assert!(with.1.abs_diff_eq(without.1, 1e-3), "{start}: the rest of the limb is where it was");
    }
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn the_shoulders_of_people_in_a_t_pose_slope_down_from_the_neck() {
    for name in ["casual.glb", "uniform.glb"] {
        let model = Model::new(&character(name)).unwrap();
        for (clip, arm) in [("idle", Segment::ArmL), ("idle", Segment::ArmR), ("walk", Segment::ArmL)] {
            let pose = pose_in(&model, clip, 0.5);
            let points = posed(model.mesh(), &pose);
            let shoulder = joint(&model, &pose, arm);
            let middle = shoulder.midpoint(joint(&model, &pose, twin(arm)));
            let skin = triangles(model.mesh(), &points, model.mesh().skin_ranges(Segment::Torso.into()));
            // The outline from the front, at a share of the way out to the shoulder joint.
            let top = |share: f32| {
                let x = middle.lerp(shoulder, share).x;
                let near = skin.as_flattened().iter().filter(|point| (point.x - x).abs() < 0.008);
                near.map(|point| point.y).fold(0.0, f32::max)
            };
            let slope = libm::atan2f(top(0.6) - top(1.05), 0.45 * (shoulder - middle).x.abs()).to_degrees();
            println!("{name} {clip} {arm}: {slope}");
            assert!((12.0..35.0).contains(&slope), "{name}, {clip}, {arm}: {slope} degrees");
        }
    }
}

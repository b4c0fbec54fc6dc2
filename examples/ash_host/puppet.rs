//! The game's own character: a few tubes on a skeleton, and a sway.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3};
use gristle_core::{Bone, BoneMatrix, Material, MeshPart, ModelDesc, Vertex};

/// Each bone's name, parent and place. Those with a `#` come once for each side.
const BONES: [(&str, Option<&str>, [f32; 3]); 10] = [
    ("Hips", None, [0.0, 0.95, 0.0]),
    ("Spine", Some("Hips"), [0.0, 1.15, 0.0]),
    ("Neck", Some("Spine"), [0.0, 1.48, 0.0]),
    ("Head", Some("Neck"), [0.0, 1.6, 0.0]),
    ("#Arm", Some("Spine"), [0.18, 1.42, 0.0]),
    ("#ForeArm", Some("#Arm"), [0.33, 1.17, 0.0]),
    ("#Hand", Some("#ForeArm"), [0.42, 0.93, 0.03]),
    ("#UpLeg", Some("Hips"), [0.09, 0.92, 0.0]),
    ("#Leg", Some("#UpLeg"), [0.12, 0.5, 0.01]),
    ("#Foot", Some("#Leg"), [0.13, 0.09, -0.02]),
];

/// A tube's rings: the bone, the middle and the radius of each.
type Tube = &'static [(&'static str, [f32; 3], f32)];
const TUBES: [Tube; 3] = [
    &[
        ("Hips", [0.0, 0.84, 0.0], 0.0),
        ("Hips", [0.0, 0.9, 0.0], 0.14),
        ("Hips", [0.0, 1.0, 0.0], 0.145),
        ("Spine", [0.0, 1.12, 0.0], 0.13),
        ("Spine", [0.0, 1.36, 0.0], 0.165),
        ("Spine", [0.0, 1.46, 0.0], 0.13),
        ("Neck", [0.0, 1.51, 0.0], 0.05),
        ("Head", [0.0, 1.58, 0.0], 0.052),
        ("Head", [0.0, 1.64, 0.01], 0.09),
        ("Head", [0.0, 1.73, 0.01], 0.095),
        ("Head", [0.0, 1.79, 0.0], 0.06),
        ("Head", [0.0, 1.81, 0.0], 0.0),
    ],
    &[
        ("#Arm", [0.13, 1.46, 0.0], 0.0),
        ("#Arm", [0.18, 1.42, 0.0], 0.06),
        ("#Arm", [0.27, 1.27, 0.0], 0.05),
        ("#ForeArm", [0.33, 1.17, 0.0], 0.042),
        ("#ForeArm", [0.4, 0.98, 0.02], 0.03),
        ("#Hand", [0.44, 0.87, 0.04], 0.04),
        ("#Hand", [0.46, 0.8, 0.05], 0.0),
    ],
    &[
        ("#UpLeg", [0.08, 1.0, 0.0], 0.0),
        ("#UpLeg", [0.09, 0.9, 0.0], 0.085),
        ("#UpLeg", [0.11, 0.62, 0.01], 0.068),
        ("#Leg", [0.12, 0.5, 0.01], 0.055),
        ("#Leg", [0.13, 0.14, -0.02], 0.038),
        ("#Foot", [0.13, 0.05, 0.0], 0.05),
        ("#Foot", [0.14, 0.035, 0.13], 0.035),
        ("#Foot", [0.14, 0.03, 0.16], 0.0),
    ],
];
const SIDES: [(&str, Vec3); 2] = [("Left", Vec3::ONE), ("Right", Vec3::new(-1.0, 1.0, 1.0))];

/// The character, with `sides` faces round each tube and `rows` from one ring to the next.
pub fn describe(sides: u32, rows: u32) -> ModelDesc {
    let (mut desc, mut places, mut triangles) = (ModelDesc::default(), Vec::new(), Vec::new());
    let index = |desc: &ModelDesc, name: &str, side: &str| {
        desc.bones.iter().position(|bone| bone.name == name.replace('#', side))
    };
    for (name, parent, place) in BONES {
        for (side, mirror) in SIDES.into_iter().take(if name.contains('#') { 2 } else { 1 }) {
            let (parent, place) = (parent.and_then(|parent| index(&desc, parent, side)), Vec3::from(place) * mirror);
            let translation = (place - parent.map_or(Vec3::ZERO, |parent| places[parent])).into();
            desc.bones.push(Bone {
                name: name.replace('#', side),
                parent,
                translation,
                rotation: Quat::IDENTITY.into(),
                scale: [1.0; 3],
            });
            places.push(place);
        }
    }
    for tube in TUBES {
        for (side, mirror) in SIDES.into_iter().take(if tube[0].0.contains('#') { 2 } else { 1 }) {
            let (first, last) = (desc.vertices.len() as u32, (tube.len() as u32 - 1) * rows);
            let ring = |row: u32| {
                let at = (row / rows).min(tube.len() as u32 - 2);
                let (share, from, to) =
                    ((row - at * rows) as f32 / rows as f32, tube[at as usize], tube[at as usize + 1]);
                (
                    Vec3::from(from.1).lerp(to.1.into(), share) * mirror,
                    from.2 + (to.2 - from.2) * share,
                    [from.0, to.0],
                    share,
                )
            };
            for row in 0..=last {
                let ((middle, radius, bones, share), before, after) =
                    (ring(row), ring(row.saturating_sub(1)), ring((row + 1).min(last)));
                let (along, flare) =
                    ((after.0 - before.0).normalize(), (after.1 - before.1) / after.0.distance(before.0));
                let [a, b] = bones.map(|bone| index(&desc, bone, side).unwrap_or(0) as u16);
                for corner in 0..sides {
                    let outward = Quat::from_axis_angle(along, TAU * corner as f32 / sides as f32)
                        * Vec3::X.cross(along).normalize();
                    desc.vertices.push(Vertex::new(
                        middle + outward * radius,
                        (outward - along * flare).normalize(),
                        [a, b, 0, 0],
                        [1.0 - share, share, 0.0, 0.0],
                    ));
                    let [here, next] = [corner, (corner + 1) % sides].map(|corner| first + row * sides + corner);
                    triangles.extend(
                        [[here, next, here + sides], [next, next + sides, here + sides]]
                            .into_iter()
                            .filter(|_| row < last),
                    );
                }
            }
        }
    }
    desc.parts.push(MeshPart::new(triangles, Material::default()));
    desc
}

/// Where each bone is in the world, `seconds` into the sway.
pub fn animate(bones: &[Bone], seconds: f32) -> Vec<BoneMatrix> {
    let mut placed: Vec<Affine3A> = Vec::new();
    for bone in bones {
        let reach = if bone.name.ends_with("Arm") {
            0.25
        } else if bone.name == "Spine" {
            0.06
        } else {
            0.0
        };
        let own = Affine3A::from_rotation_translation(
            Quat::from_rotation_x(reach * libm::sinf(seconds * 2.0)),
            bone.translation.into(),
        );
        placed.push(bone.parent.map_or(own, |parent| placed[parent] * own));
    }
    placed.iter().map(Affine3A::to_cols_array_2d).collect()
}

//! The game's own character: a few tubes on a skeleton.

use std::f32::consts::TAU;

use glam::{Mat4, Quat, Vec3};

use crate::engine::mesh::{Asset, Mesh, MeshVertex, Node};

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

/// The character, with a fine mesh and then a coarse one.
pub fn asset() -> Asset {
    let mut asset = Asset::default();
    let mut places: Vec<Vec3> = Vec::new();
    for (name, parent, place) in BONES {
        for (side, mirror) in sides_of(name) {
            let parent = parent.map(|parent| node(&asset, parent, side));
            let place = Vec3::from(place) * mirror;
            let parent_from_node = Mat4::from_translation(place - parent.map_or(Vec3::ZERO, |parent| places[parent]));
            asset.nodes.push(Node { name: name.replace('#', side), parent, parent_from_node });
            places.push(place);
        }
    }
    for detail in [[24, 5], [8, 1]] {
        let joints = places.iter().map(|&place| Mat4::from_translation(-place)).enumerate().collect();
        let mut mesh = Mesh { joints, material: [0.62, 0.42, 0.32, 0.6], ..Mesh::default() };
        for tube in TUBES {
            sides_of(tube[0].0).for_each(|side| add_tube(&mut mesh, &asset, tube, side, detail));
        }
        asset.meshes.push(mesh);
    }
    asset
}

fn sides_of(name: &str) -> impl Iterator<Item = (&'static str, Vec3)> {
    SIDES.into_iter().take(if name.contains('#') { 2 } else { 1 })
}

fn node(asset: &Asset, name: &str, side: &str) -> usize {
    asset.nodes.iter().position(|node| node.name == name.replace('#', side)).unwrap_or(0)
}

/// It has `faces` round it, and `rows` from one ring to the next.
fn add_tube(mesh: &mut Mesh, asset: &Asset, tube: Tube, (side, mirror): (&str, Vec3), [faces, rows]: [u32; 2]) {
    let first = mesh.vertices.len() as u32;
    let last = (tube.len() as u32 - 1) * rows;
    // A row's middle, its radius, the two bones that it lies between, and how far between them.
    let ring = |row: u32| {
        let at = (row / rows).min(tube.len() as u32 - 2);
        let share = (row - at * rows) as f32 / rows as f32;
        let [from, to] = [at, at + 1].map(|at| tube[at as usize]);
        (Vec3::from(from.1).lerp(to.1.into(), share) * mirror, from.2 + (to.2 - from.2) * share, [from.0, to.0], share)
    };
    for row in 0..=last {
        let (middle, radius, bones, share) = ring(row);
        let [before, after] = [row.saturating_sub(1), (row + 1).min(last)].map(ring);
        let along = (after.0 - before.0).normalize();
        let flare = (after.1 - before.1) / after.0.distance(before.0);
        let [a, b] = bones.map(|bone| node(asset, bone, side) as u16);
        for corner in 0..faces {
            let outward =
                Quat::from_axis_angle(along, TAU * corner as f32 / faces as f32) * Vec3::X.cross(along).normalize();
            mesh.vertices.push(MeshVertex {
                position: (middle + outward * radius).into(),
                normal: (outward - along * flare).normalize().into(),
                uv: [0.0; 2],
                joints: [a, b, 0, 0],
                weights: [1.0 - share, share, 0.0, 0.0],
            });
            let [here, next] = [corner, (corner + 1) % faces].map(|corner| first + row * faces + corner);
            if row < last {
                mesh.triangles.extend([[here, next, here + faces], [next, next + faces, here + faces]]);
            }
        }
    }
}

//! The grub: a soft upright creature with big eyes and a hat, and no bones to follow.

use glam::{Affine3A, Quat, Vec3};
use gristle_core::{Material, MeshPart, ModelDesc, Substance};

const HEIGHT: f32 = 1.1;
const RADIUS: f32 = 0.25;
const EYES: [Vec3; 2] = [Vec3::new(0.088, 0.85, 0.2), Vec3::new(-0.088, 0.85, 0.2)];

pub(crate) fn material(name: &str, color: [f32; 3], roughness: f32, substance: Substance) -> Material {
    let mut material = Material::default();
    (material.name, material.color, material.roughness, material.substance) =
        (name.into(), color, roughness, substance);
    material
}

pub(crate) fn grub() -> ModelDesc {
    let mut desc = ModelDesc::upright(HEIGHT, RADIUS);
    desc.parts[0].material = material("skin", [0.66, 0.52, 0.19], 0.7, Substance::Skin);
    // It is plump low down, in rings, and narrows to a neck.
    let girth = |y: f32| {
        1.0 + 0.1 * libm::cosf((y - 0.22) * 8.0) * (1.0 - y).max(0.0)
            + 0.035 * libm::cosf(y * 46.0) * ((0.68 - y) * 8.0).clamp(0.0, 1.0)
    };
    for vertex in &mut desc.vertices {
        let ([x, y, z], normal) = (vertex.position, Vec3::from(vertex.normal));
        let flare = (girth(y + 1e-3) - girth(y - 1e-3)) / 2e-3 * RADIUS * normal.with_y(0.0).length_squared();
        (vertex.position, vertex.normal) =
            ([x * girth(y), y, z * girth(y)], (normal - Vec3::Y * flare).normalize().into());
    }
    let (white, black) =
        (material("eye", [0.85; 3], 0.2, Substance::Hard), material("pupil", [0.01; 3], 0.2, Substance::Hard));
    for eye in EYES {
        add_blob(
            &mut desc,
            &white,
            1.0,
            Affine3A::from_scale_rotation_translation(Vec3::new(0.066, 0.08, 0.06), Quat::IDENTITY, eye),
        );
        let pupil = eye + Vec3::new(-0.1 * eye.x, -0.005, 0.05);
        add_blob(
            &mut desc,
            &black,
            1.0,
            Affine3A::from_scale_rotation_translation(Vec3::new(0.024, 0.028, 0.014), Quat::IDENTITY, pupil),
        );
    }
    let mouth = Affine3A::from_scale_rotation_translation(
        Vec3::new(0.06, 0.012, 0.02),
        Quat::IDENTITY,
        Vec3::new(0.0, 0.66, 0.225),
    );
    add_blob(&mut desc, &material("mouth", [0.02, 0.015, 0.03], 0.6, Substance::Hard), 1.0, mouth);
    let (felt, tilt) = (material("hat", [0.03, 0.09, 0.16], 0.85, Substance::Hard), Quat::from_rotation_x(-0.15));
    add_blob(
        &mut desc,
        &felt,
        1.0,
        Affine3A::from_scale_rotation_translation(Vec3::new(0.31, 0.018, 0.33), tilt, Vec3::new(0.0, 1.0, 0.0)),
    );
    add_blob(
        &mut desc,
        &felt,
        1.3,
        Affine3A::from_scale_rotation_translation(Vec3::new(0.205, 0.12, 0.205), tilt, Vec3::new(0.0, 1.06, -0.01)),
    );
    desc.eyes = Some(EYES.map(Into::into));
    desc
}

/// Adds, as a prop, a capsule of radius 1 and half height `tall` round the origin, moved by `placed`.
pub(crate) fn add_blob(desc: &mut ModelDesc, material: &Material, tall: f32, placed: Affine3A) {
    let (blob, first) = (ModelDesc::upright(2.0 * tall, 1.0), desc.vertices.len() as u32);
    desc.vertices.extend(blob.vertices.into_iter().map(|mut vertex| {
        vertex.position = placed.transform_point3(Vec3::from(vertex.position) - Vec3::Y * tall).into();
        vertex.normal = (placed.matrix3.inverse().transpose() * Vec3::from(vertex.normal)).normalize().into();
        vertex
    }));
    let triangles = blob.parts[0].triangles.iter().map(|corners| corners.map(|corner| corner + first));
    let mut part = MeshPart::new(triangles.collect(), material.clone());
    part.prop = true;
    desc.parts.push(part);
}

//! Guts and gibs as ribbons and sprites, for a device that is too weak to march them.

use glam::Vec3;

use super::Camera;
use super::flesh::shown_gibs;
use super::layout::{PARTICLE_ALONG, PARTICLE_LIT, PARTICLE_WET, ParticleInstance};
use crate::effects::{Atlas, Shape};
use crate::{Color, Frame, GibKind, View};

/// Where each colour is in a packed palette.
const FLESH: usize = 0;
const BONE: usize = 2;
const ORGAN: usize = 3;

fn sprite(
    position: Vec3,
    axis: Vec3,
    [length, width]: [f32; 2],
    picture: [u16; 4],
    packed: u32,
    blood: Color,
) -> ParticleInstance {
    let [red, green, blue, _] = packed.to_le_bytes().map(|root| f32::from(root) / 255.0);
    let color = Vec3::new(red * red, green * green, blue * blue) * (blood.absorption() * -1.5).map(libm::expf);
    let [red, green, blue] = Color::from_linear(color).0;
    ParticleInstance {
        position: position.into(),
        // Seen end on, it is only as long as it is wide.
        turn: (length - width).max(0.0),
        axis: axis.into(),
        gain: 1.0,
        size: [width; 2],
        origin: [0.5; 2],
        picture,
        color: [red, green, blue, 255],
        flags: PARTICLE_ALONG | PARTICLE_LIT | PARTICLE_WET,
    }
}

/// Tells `each` of the sprites for whatever the view wants flat.
pub(super) fn flat_flesh(frame: &Frame, view: &View, camera: &Camera, mut each: impl FnMut(ParticleInstance)) {
    for (gib, record, centre) in view.flat_gibs.then(|| shown_gibs(frame, view, camera, None)).into_iter().flatten() {
        let (shape, tissue) = match gib.kind {
            kind if kind.is_bone() => (Atlas::shape_rect(Shape::Jet, 0), BONE),
            kind => {
                let is_pale = matches!(kind, GibKind::Lung | GibKind::Intestine | GibKind::Eye);
                (Atlas::shape_rect(Shape::Clot, (record.look.key.0 % 4) as u32), if is_pale { ORGAN } else { FLESH })
            }
        };
        let [length, thickness, width] = gib.half_size;
        let size = [length * 2.4, (thickness + width) * 1.2];
        each(sprite(
            centre,
            gib.transform.quat() * Vec3::X,
            size,
            shape,
            record.look.palette[tissue],
            record.look.color,
        ));
    }
    for gut in frame.guts().filter(|_| view.flat_guts) {
        for (from, to) in gut.points().map(Vec3::from).zip(gut.points().skip(1).map(Vec3::from)) {
            let (size, picture) = ([from.distance(to) * 2.2, gut.radius() * 2.2], Atlas::shape_rect(Shape::Jet, 0));
            each(sprite(
                from.midpoint(to) - camera.eye,
                (to - from).normalize_or(Vec3::Y),
                size,
                picture,
                gut.gut.palette[ORGAN],
                gut.gut.color,
            ));
        }
    }
}

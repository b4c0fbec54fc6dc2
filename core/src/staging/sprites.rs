//! Guts and gibs as ribbons and sprites, for a device that is too weak to march them.

use glam::Vec3;

use super::Camera;
use super::flesh::shown_gibs;
use super::layout::{PARTICLE_ALONG, PARTICLE_LIT, PARTICLE_WET, ParticleRecord};
use crate::effects::{Atlas, Shape};
use crate::{Color, Frame, GibKind, View};

/// Where each colour is in a packed palette.
const FLESH: usize = 0;
const BONE: usize = 2;
const ORGAN: usize = 3;
/// The optical depth of the blood that coats a sprite.
const COAT_DEPTH: f32 = 1.5;
/// A gib's sprite over the gib's own size, since a picture does not fill its rect.
const GIB_OVERSIZE: f32 = 1.2;
/// A link's sprite over the link's length, so that neighbours overlap into one ribbon.
const LINK_OVERLAP: f32 = 2.2;
/// A link's width, in radii of the gut.
const LINK_WIDTH: f32 = 2.2;
/// The pictures of a clot that gibs choose among.
const CLOT_PICTURES: u64 = 4;

/// `position` is in eye space, and `tissue` is the place of its colour in the palette.
fn sprite(
    position: Vec3,
    axis: Vec3,
    [length, width]: [f32; 2],
    picture: [u16; 4],
    tissue: usize,
    (blood, palette): (Color, [u32; 4]),
) -> ParticleRecord {
    let [red, green, blue, _] = palette[tissue].to_le_bytes().map(|root| f32::from(root) / 255.0);
    let color = Vec3::new(red * red, green * green, blue * blue) * (blood.absorption() * -COAT_DEPTH).map(libm::expf);
    let [red, green, blue] = Color::from_linear(color).0;
    let [picture_corner, picture_size] = super::particles::packed_rect(picture);
    ParticleRecord {
        position: position.into(),
        // Seen end on, it is only as long as it is wide.
        turn: (length - width).max(0.0),
        axis: axis.into(),
        gain: 1.0,
        size: [width; 2],
        origin: [0.5; 2],
        picture_corner,
        picture_size,
        color: u32::from_le_bytes([red, green, blue, 255]),
        flags: PARTICLE_ALONG | PARTICLE_LIT | PARTICLE_WET,
    }
}

/// Tells `each` of the sprites for whatever the view wants flat.
pub(super) fn flat_flesh(frame: &Frame, view: &View, camera: &Camera, mut each: impl FnMut(ParticleRecord)) {
    for (gib, record, centre) in view.flat_gibs.then(|| shown_gibs(frame, view, camera, None)).into_iter().flatten() {
        let shape = match gib.kind.is_hard() {
            true => Atlas::shape_rect(Shape::Jet, 0),
            false => Atlas::shape_rect(Shape::Clot, (record.look.key.0 % CLOT_PICTURES) as u32),
        };
        let tissue = match gib.kind {
            kind if kind.is_hard() => BONE,
            GibKind::Lung | GibKind::Intestine | GibKind::Eye => ORGAN,
            _ => FLESH,
        };
        let [length, thickness, width] = gib.half_size;
        let size = [length * 2.0 * GIB_OVERSIZE, (thickness + width) * GIB_OVERSIZE];
        each(sprite(
            centre,
            gib.transform.quat() * Vec3::X,
            size,
            shape,
            tissue,
            frame.shown_flesh(record.look.color, record.look.palette),
        ));
    }
    for gut in frame.guts().filter(|_| view.flat_guts) {
        for (from, to) in gut.points().map(Vec3::from).zip(gut.points().skip(1).map(Vec3::from)) {
            let size = [from.distance(to) * LINK_OVERLAP, gut.radius() * LINK_WIDTH];
            let picture = Atlas::shape_rect(Shape::Jet, 0);
            each(sprite(
                from.midpoint(to) - camera.eye,
                (to - from).normalize_or(Vec3::Y),
                size,
                picture,
                ORGAN,
                frame.shown_flesh(gut.gut.color, gut.gut.palette),
            ));
        }
    }
}

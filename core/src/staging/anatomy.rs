//! A model's inner anatomy, as the buffer that `interior/anatomy.glsl` reads.

use glam::{Mat4, Vec3};

use super::layout::{AnatomyHeader, BONE_FLAT, BONE_LONG, BONE_SPINE};
use crate::Model;
use crate::anatomy::{BoneKind, MOST_BONES, ORGAN_COUNT};

/// An [`AnatomyHeader`], a word for each point of the grid, and then a byte for each.
///
/// A point's word holds its own depth and those of its neighbours along x and y, so two words are enough to interpolate.
/// Its byte is its bone.
pub fn anatomy_words(model: &Model) -> Vec<u32> {
    let solid = &model.inner.solid;
    let row = solid.size.x as usize;
    let depth = |index: usize| solid.depths.get(index).copied().unwrap_or(0);
    let depths =
        (0..solid.depths.len()).map(|index| u32::from_le_bytes([0, 1, row, row + 1].map(|step| depth(index + step))));
    let bones =
        model.inner.bone_of.chunks(4).map(|bytes| bytes.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte)));
    bytemuck::cast_slice(&[header(model)]).iter().copied().chain(depths).chain(bones).collect()
}

fn header(model: &Model) -> AnatomyHeader {
    let inner = &model.inner;
    // What a body lacks is put far away from it.
    let nowhere = Vec3::splat(1e3 * model.height());
    let trunk_from_rest = inner.trunk.map_or(Mat4::from_translation(nowhere), |trunk| trunk.trunk_from_rest().into());
    let (skull_centre, skull_radii) = inner.skull.map_or((nowhere, Vec3::ONE), |skull| (skull.centre, skull.radii));
    let organs: [_; ORGAN_COUNT] = std::array::from_fn(|index| {
        let organ = inner.organs.get(index).map(|(kind, shape)| (f32::from(*kind as u8), shape.centre, shape.radii));
        let (kind, centre, radii) = organ.unwrap_or((0.0, nowhere, Vec3::ONE));
        [centre.extend(kind), radii.recip().extend(0.0)].map(<[f32; 4]>::from)
    });
    let bones: [_; MOST_BONES] = std::array::from_fn(|index| {
        let Some(bone) = inner.bones.get(index) else {
            return [nowhere.extend(0.0).into(), (nowhere * 2.0).extend(0.0).into(), [0.0; 4]];
        };
        let kind = match bone.kind {
            BoneKind::Long => BONE_LONG,
            BoneKind::Spine => BONE_SPINE,
            BoneKind::Flat => BONE_FLAT,
        };
        [bone.ends[0].extend(bone.radius), bone.ends[1].extend(kind as f32), bone.spread.extend(0.0)]
            .map(<[f32; 4]>::from)
    });
    AnatomyHeader {
        origin_cell: inner.solid.origin.extend(inner.solid.cell).into(),
        size_count: inner.solid.size.extend(inner.solid.size.element_product()).into(),
        trunk_from_rest: [0, 1, 2].map(|row| trunk_from_rest.row(row).into()),
        skull_centre_scale: skull_centre.extend(model.scale()).into(),
        skull_radii: skull_radii.extend(0.0).into(),
        organs: bytemuck::cast(organs),
        bones: bytemuck::cast(bones),
    }
}

//! The texels of a tile of blood, as `stains/tile.glsl` reads them.

use wide::f32x8;

use super::Arena;
use crate::Color;
use crate::gore::{BLOCK, BakedTile, FINEST, NODES, Picture};

/// The thickness of a texel of 255. It holds the square root.
const MOST_THICKNESS: f32 = 7.0;

type Texel = [u8; 4];

/// Stages a sheet's two pictures side by side, and returns their offset. Its surface is from `low` to `high` over its plane.
pub(super) fn write_sheet(picture: &Picture, [low, high]: [f32; 2], dryness_a_step: f32, arena: &mut Arena) -> u64 {
    let rise_scale = (high - low).max(f32::MIN_POSITIVE).recip();
    let mut texels = [[[Texel::default(); NODES]; 2]; NODES];
    for (nodes, [shapes, stuffs]) in picture.nodes.chunks(NODES).zip(&mut texels) {
        for ((node, shape), stuff) in nodes.iter().zip(shapes).zip(stuffs) {
            let absorption = node.tint.truncate() * node.tint.element_sum().max(f32::MIN_POSITIVE).recip();
            let shares = f32x8::from([
                node.fill,
                (node.thickness * MOST_THICKNESS.recip()).sqrt(),
                node.room / 2.0 + 0.5,
                (node.rise - low) * rise_scale,
                absorption.x,
                absorption.y,
                node.age * dryness_a_step,
                node.soaked,
            ]);
            let levels = (shares * 255.0 + 0.5).fast_max(f32x8::ZERO).fast_min(f32x8::splat(255.0)).fast_trunc_int();
            let levels = levels.as_array();
            *shape = [levels[0] as u8, levels[1] as u8, levels[2] as u8, levels[3] as u8];
            *stuff = [levels[4] as u8, levels[5] as u8, levels[6] as u8, levels[7] as u8];
        }
    }
    arena.copy(texels.as_flattened().as_flattened()).offset
}

/// Stages a baked tile with `side` texels along its side, and returns its offset.
pub(super) fn write_baked(tile: &BakedTile, side: usize, dryness_a_step: f32, arena: &mut Arena) -> u64 {
    let shrink = tile.side / side;
    let offset = arena.copy::<Texel>(&[]).offset;
    let mut absorptions = Absorptions::default();
    // A row of texels with no strength, and then with.
    let mut bare = [0u32; FINEST];
    let mut row = [0u32; FINEST];
    let mut strengths = [0; FINEST];
    for y in 0..side {
        if (y * shrink).is_multiple_of(BLOCK) {
            let blocks = tile.blocks[tile.block_of([0, y * shrink])..].iter().step_by(shrink.div_ceil(BLOCK));
            for (texels, block) in bare[..side].chunks_mut(BLOCK.div_ceil(shrink)).zip(blocks) {
                let [red, green] = absorptions.of(block.color);
                let age = byte((tile.wetted - tile.wetted_of(block)) as f32 * dryness_a_step);
                texels.fill(u32::from_ne_bytes([red, green, age, 0]));
            }
        }
        tile.shrunk_row(y, &mut strengths[..side]);
        for ((texel, bare), strength) in row.iter_mut().zip(&bare).zip(&strengths[..side]) {
            *texel = bare | (u32::from(*strength) << 24).to_le();
        }
        arena.copy(&row[..side]);
    }
    offset
}

fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

/// The red and the green of the absorption of the last few colours. A tile seldom has more.
#[derive(Default)]
struct Absorptions([Option<(Color, [u8; 2])>; 16]);

impl Absorptions {
    fn of(&mut self, color: Color) -> [u8; 2] {
        let [red, green, blue] = color.0.map(usize::from);
        let known = &mut self.0[(red + 3 * green + 5 * blue) % 16];
        known.take_if(|(other, _)| *other != color);
        known.get_or_insert_with(|| (color, color.absorption().truncate().to_array().map(byte))).1
    }
}

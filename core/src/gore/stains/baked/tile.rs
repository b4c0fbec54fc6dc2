//! One tile of baked blood.

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::Color;
use crate::gore::liquid::{Site, TILE, Tile};

/// Texels along a side of the finest tile and of the coarsest, and along that of a block.
pub(crate) const FINEST: usize = 64;
pub(crate) const COARSEST: usize = 8;
pub(crate) const BLOCK: usize = 4;
/// The strength of a texel of 255. A texel holds the square root, which is linear in the distance from an outline.
const MOST_STRENGTH: f32 = 7.0;

/// What a square of texels shares.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Block {
    pub litres: f32,
    /// The low bits of the step from which it dries.
    pub wetted: u32,
    pub color: Color,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct BakedTile {
    pub site: Site,
    /// Texels along its side.
    pub side: usize,
    /// Both are row by row.
    pub texels: Box<[u8]>,
    pub blocks: Box<[Block]>,
    /// The least and the greatest corner of what it has used, in tile space.
    pub used: [Vec2; 2],
    /// Metres off its plane within which a surface takes it.
    pub thickness: f32,
    /// The step in which its freshest blood was shed.
    pub wetted: u64,
}

pub(super) fn strength_of(texel: u8) -> f32 {
    let root = f32::from(texel) / 255.0;
    root * root * MOST_STRENGTH
}

pub(super) fn texel_of(strength: f32) -> u8 {
    ((strength / MOST_STRENGTH).sqrt() * 255.0 + 0.5) as u8
}

impl BakedTile {
    /// What the coarsest has on the heap.
    pub const LEAST_BYTES: usize = COARSEST * COARSEST + (COARSEST / BLOCK).pow(2) * size_of::<Block>();

    pub(super) fn new(site: Site, side: usize, color: Color, wetted: u64) -> Self {
        let blocks = vec![Block { litres: 0.0, wetted: wetted as u32, color }; side * side / (BLOCK * BLOCK)].into();
        let used = [Vec2::splat(TILE), Vec2::ZERO];
        Self { site, side, texels: vec![0; side * side].into(), blocks, used, thickness: 0.0, wetted }
    }

    pub fn litres(&self) -> f32 {
        self.blocks.iter().map(|block| block.litres).sum()
    }

    /// The block of a texel.
    pub fn block_of(&self, [x, y]: [usize; 2]) -> usize {
        y / BLOCK * (self.side / BLOCK) + x / BLOCK
    }

    /// The texels of a block.
    pub(super) fn texels_of(&self, block: usize) -> [usize; BLOCK * BLOCK] {
        let blocks = self.side / BLOCK;
        let first = (block / blocks * self.side + block % blocks) * BLOCK;
        std::array::from_fn(|index| first + index / BLOCK * self.side + index % BLOCK)
    }

    /// The middle of a texel, in tile space.
    pub fn place_of(&self, texel: usize) -> Vec2 {
        (UVec2::new((texel % self.side) as u32, (texel / self.side) as u32).as_vec2() + 0.5) * TILE / self.side as f32
    }

    /// The strength and the block at a place of tile space.
    pub fn at(&self, place: Vec2) -> (f32, &Block) {
        let [x, y] = (place / TILE * self.side as f32).to_array().map(|texels| (texels as usize).min(self.side - 1));
        (strength_of(self.texels[y * self.side + x]), &self.blocks[self.block_of([x, y])])
    }

    /// The step from which a block dries.
    pub fn wetted_of(&self, block: &Block) -> u64 {
        self.wetted.saturating_sub((self.wetted as u32).wrapping_sub(block.wetted).into())
    }

    /// Fills one row of a smaller copy, or of one as large. A texel leans to the strongest that it stands for, so that a speck lasts.
    pub fn shrunk_row(&self, y: usize, row: &mut [u8]) {
        let shrink = self.side / row.len();
        let rows = &self.texels[y * shrink * self.side..][..shrink * self.side];
        if shrink == 1 {
            return row.copy_from_slice(rows);
        }
        let mut sums = [0u16; FINEST];
        let mut mosts = [0u8; FINEST];
        for texels in rows.chunks_exact(self.side) {
            for ((sum, most), &texel) in sums.iter_mut().zip(&mut mosts).zip(texels) {
                *sum += u16::from(texel);
                *most = texel.max(*most);
            }
        }
        for ((texel, sums), mosts) in row.iter_mut().zip(sums.chunks_exact(shrink)).zip(mosts.chunks_exact(shrink)) {
            let sum = u32::from(sums.iter().sum::<u16>());
            let most = u32::from(mosts.iter().fold(0, |most, &texel| texel.max(most)));
            *texel = (((3 * sum) >> (2 * shrink.ilog2())) + most).div_ceil(4) as u8;
        }
    }

    /// The same with half as many texels along a side.
    pub(super) fn coarser(&self) -> Self {
        let side = self.side / 2;
        let blocks = side / BLOCK;
        let merged = (0..blocks * blocks).map(|index| {
            let first = (index / blocks * 2 * blocks + index % blocks) * 2;
            let four = [0, 1, 2 * blocks, 2 * blocks + 1].map(|offset| self.blocks[first + offset]);
            let litres = four.iter().map(|block| block.litres).sum();
            Block { litres, ..four.into_iter().fold(four[0], |a, b| if b.litres > a.litres { b } else { a }) }
        });
        let mut texels: Box<[u8]> = vec![0; side * side].into();
        texels.chunks_mut(side).enumerate().for_each(|(y, row)| self.shrunk_row(y, row));
        Self { side, texels, blocks: merged.collect(), ..*self }
    }

    /// The same with twice as many, and no more detail.
    pub(super) fn finer(&self) -> Self {
        let side = self.side * 2;
        let blocks = side / BLOCK;
        let split = (0..blocks * blocks).map(|index| {
            let block = self.blocks[index / blocks / 2 * (blocks / 2) + index % blocks / 2];
            Block { litres: block.litres / 4.0, ..block }
        });
        let two = |at: usize| [at / 2, (at / 2 + at % 2 * 2).saturating_sub(1).min(self.side - 1)];
        let mut texels: Box<[u8]> = vec![0; side * side].into();
        let mut between = [0u16; FINEST];
        for (y, row) in texels.chunks_exact_mut(side).enumerate() {
            let [near, far] = two(y).map(|y| &self.texels[y * self.side..][..self.side]);
            for ((sum, &near), &far) in between.iter_mut().zip(near).zip(far) {
                *sum = 3 * u16::from(near) + u16::from(far);
            }
            for (x, texel) in row.iter_mut().enumerate() {
                let [near, far] = two(x);
                *texel = ((3 * between[near] + between[far] + 8) / 16) as u8;
            }
        }
        Self { side, texels, blocks: split.collect(), ..*self }
    }
}

impl Tile for BakedTile {
    fn site(&self) -> &Site {
        &self.site
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.texels) + size_of_val(&*self.blocks)
    }

    fn is_fine(&self) -> bool {
        self.side > COARSEST
    }

    fn copy_from(&mut self, source: &Self) {
        self.texels.clone_from(&source.texels);
        self.blocks.clone_from(&source.blocks);
        *self = Self { texels: std::mem::take(&mut self.texels), blocks: std::mem::take(&mut self.blocks), ..*source };
    }
}

//! The tiles of flowing and baked blood that a view sees.

use glam::{Affine3A, Mat3, Vec2, Vec3};

use super::layout::{BloodTileInstance, RippleInstance};
use super::pages::{Entry, Pages, TileId};
use super::stains::LEVEL_COSINE;
use super::tiles::Tiles;
use super::{Arena, Camera, Span};
use crate::frame::Shown;
use crate::gore::{BakedTile, COARSEST, NODES, Node, Picture, Ripple, Site, Spaces, TILE};
use crate::rolls::Key;
use crate::{Frame, Receiver};

const SHEET: usize = 0;
const BAKED: usize = 1;
/// Metres by which the host's depth may be out, and the most that a quad is widened for that and for uneven ground.
const DEPTH_ERROR: f32 = 0.004;
const MOST_WIDENING: f32 = 0.6;
/// The share of a tile that it fades out over, beyond its edge. `stains/tile.glsl` agrees.
const OVERLAP: f32 = 0.01;
/// The pixels across a tile below which it is not drawn, and the most pixels across a texel that is chosen for it.
const LEAST_PIXELS: f32 = 1.0;
const TEXEL_PIXELS: f32 = 1.3;
/// The cosine with its normal below which a pool mirrors enough to show, and the dryness and pixels across at which it stops.
const GRAZING: f32 = 0.5;
const DULL: f32 = 0.8;
const MIRROR_PIXELS: f32 = 24.0;
/// The tiles after which the pattern of a pool's edge repeats.
const PATTERN_TILES: i32 = 256;
/// The thickness of a texel of 255. It holds the square root.
const MOST_THICKNESS: f32 = 7.0;

/// A tile that is in view.
#[derive(Clone, Copy)]
struct Visible {
    id: TileId,
    size: [u32; 2],
    instance: BloodTileInstance,
    is_level: bool,
}

#[derive(Default)]
pub struct GroundPlan {
    /// Sheets, and then baked tiles. Each has those that write their normal, and then those on level, hard ground.
    pub tiles: [[Span; 2]; 2],
    pub ripples: Span,
    pub pages: Pages,
    /// Where a pool mirrors the picture.
    pub(super) mirrors: Tiles,
    pub(super) has_cracks: bool,
    visible: Vec<Visible>,
}

/// What a view of tiles needs.
pub(super) struct Sight<'a> {
    pub gore: Shown<'a>,
    pub frame: &'a Frame<'a>,
    pub camera: &'a Camera,
    pub has_receivers: bool,
    pub may_mirror: bool,
}

/// A tile's plane, in eye space.
struct Placed {
    instance: BloodTileInstance,
    outline: super::camera::Outline,
    rect: [u16; 4],
    normal: Vec3,
    /// The cosine at which it is seen, and the pixels across it.
    facing: f32,
    pixels: f32,
}

impl Sight<'_> {
    /// The part `used` of a tile whose surface is within a range of metres over its plane, unless that is culled.
    fn place(&self, site: &Site, used: [Vec2; 2], relief: [f32; 2]) -> Option<Placed> {
        let Self { gore, camera, .. } = *self;
        let spaces = Spaces { origin: gore.context.fine_origin, carriers: gore.carriers };
        let mut eye_from_tile =
            spaces.world_from_grid_at(site.column.carrier, self.frame.blend)? * site.grid_from_tile();
        eye_from_tile.translation -= camera.eye.as_dvec3();
        let eye_from_tile: Affine3A = eye_from_tile.as_affine3a();
        let corner = eye_from_tile.transform_point3(Vec3::Z * relief[0].midpoint(relief[1]));
        let [across, along] = Vec2::AXES.map(|axis| eye_from_tile.transform_vector3(site.on_plane(axis * TILE)));
        let out = eye_from_tile.transform_vector3(Vec3::Z);
        let centre = corner + (across + along) / 2.0;
        camera.sees(centre, across.length() + along.length()).then_some(())?;
        let thickness = (relief[1] - relief[0]) / 2.0 + DEPTH_ERROR;
        let tile_from_eye = Mat3::from_cols(across, along, out).inverse();
        let normal = across.cross(along).normalize();
        let to_eye = camera.to_eye(centre);
        let pixels = TILE / camera.footprint(centre - camera.forward * TILE / 2.0);
        (to_eye.dot(normal) > -thickness && pixels > LEAST_PIXELS).then_some(())?;
        // A ray that meets the surface off the plane crosses the plane somewhere else.
        let ray = (tile_from_eye * to_eye).abs();
        let spread =
            (ray.truncate() + f32::from(camera.is_perspective()) / 2.0) * thickness / ray.z.max(f32::MIN_POSITIVE);
        let margin = spread.min(Vec2::splat(MOST_WIDENING / TILE)) + OVERLAP;
        let [low, high] = [used[0] / TILE - margin, used[1] / TILE + margin];
        let corners = [low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)];
        let outline = camera.quad_outline(corners.map(|at| corner + across * at.x + along * at.y));
        let pattern = site.column.at.map(|tiles| tiles.rem_euclid(PATTERN_TILES) as f32 * TILE);
        let instance = BloodTileInstance {
            corner: corner.into(),
            across: across.into(),
            along: along.into(),
            out: out.into(),
            bounds: [low.x, low.y, high.x, high.y],
            pattern_relief_dryness: [pattern[0], pattern[1], relief[1] - relief[0], 0.0],
            receiver: site.column.carrier.filter(|_| self.has_receivers).map_or(Receiver::LEVEL, Receiver::prop).bits(),
            ..BloodTileInstance::default()
        };
        let facing = to_eye.normalize_or_zero().dot(normal);
        Some(Placed { instance, rect: camera.rect(outline.bounds)?, outline, normal, facing, pixels })
    }

    /// The share of the drying time in some steps.
    fn dryness_of(&self, steps: f32) -> f32 {
        steps * self.gore.context.dt() / self.gore.context.settings.dry_time
    }

    /// Stages a sheet's two pictures side by side.
    fn write_sheet(&self, slot: usize, arena: &mut Arena) -> (u64, u64) {
        let Picture { nodes, wetted } = &Picture::of(self.gore.sheets, slot, self.gore.context.now);
        let [low, high] = self.gore.sheets[slot].relief;
        let shape = |node: &Node| {
            let rise = (node.rise - low) / (high - low).max(f32::MIN_POSITIVE);
            [node.fill, (node.thickness / MOST_THICKNESS).sqrt(), node.room / 2.0 + 0.5, rise]
        };
        let stuff = |node: &Node| {
            let absorption = node.tint / node.tint.element_sum().max(f32::MIN_POSITIVE);
            [absorption.x, absorption.y, self.dryness_of(node.age), node.soaked]
        };
        let rows = nodes.chunks(NODES).flat_map(|row| row.iter().map(shape).chain(row.iter().map(stuff)));
        (arena.write(rows.map(|texel| texel.map(byte))).offset, *wetted)
    }

    /// Stages a baked tile with `side` texels along its side.
    fn write_baked(&self, tile: &BakedTile, side: usize, arena: &mut Arena) -> (u64, u64) {
        let shrink = tile.side / side;
        let mut known = (tile.blocks[0].color, tile.blocks[0].color.absorption());
        let texels = (0..side * side).map(|index| {
            let at = [index % side, index / side];
            let block = &tile.blocks[tile.block_of(at.map(|texels| texels * shrink))];
            known = if known.0 == block.color { known } else { (block.color, block.color.absorption()) };
            let dryness = self.dryness_of((tile.wetted - tile.wetted_of(block)) as f32);
            let strength = if shrink == 1 { tile.texels[index] } else { tile.shrunk_texel(at, shrink) };
            [byte(known.1.x), byte(known.1.y), byte(dryness), strength]
        });
        (arena.write(texels).offset, tile.wetted)
    }
}

fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

impl GroundPlan {
    pub fn count(&self) -> u32 {
        self.tiles.as_flattened().iter().map(|span| span.count).sum()
    }

    pub(super) fn clear(&mut self, camera: &Camera) {
        self.visible.clear();
        self.mirrors.reset(camera);
        self.pages.admit([].into_iter());
        self.tiles = Default::default();
        self.ripples = Span::default();
        self.has_cracks = false;
    }

    /// Adds the pixels that it may cover to `touched`.
    pub(super) fn fill(&mut self, sight: &Sight, touched: &mut Tiles, arena: &mut Arena) {
        self.find_visible(sight, touched);
        self.pages.admit(self.visible.iter().map(|tile| (tile.id, tile.size)));
        let Sight { gore, frame, camera, .. } = *sight;
        let dry_time = Key(gore.context.settings.dry_time.to_bits().into());
        let atlas = self.pages.side as f32;
        self.visible.retain_mut(|Visible { id, size, instance, .. }| {
            let (kind, slot) = *id;
            let entry = if kind == SHEET {
                let round = Picture::sheets_round(gore.sheets, slot).into_iter().flatten();
                let stamp = round.fold(dry_time, |key, slot| key.with(gore.sheets.stamp(slot)));
                self.pages.entry(*id, stamp.0, arena, |arena| sight.write_sheet(slot, arena))
            } else {
                let write = |arena: &mut Arena| sight.write_baked(&gore.baked[slot], size[0] as usize, arena);
                self.pages.entry(*id, dry_time.with(gore.baked.stamp(slot)).0, arena, write)
            };
            let Some(Entry { at, wetted, .. }) = entry else { return false };
            instance.page = [at[0] as f32, at[1] as f32, size[1] as f32, atlas.recip()];
            instance.pattern_relief_dryness[3] = frame.dryness(wetted);
            true
        });
        self.tiles = [SHEET, BAKED].map(|kind| {
            [false, true].map(|is_level| {
                let alike = self.visible.iter().filter(|tile| tile.id.0 == kind && tile.is_level == is_level);
                arena.write(alike.map(|tile| tile.instance))
            })
        });
        self.ripples = arena.write(gore.ripples.iter().map(|ripple| RippleInstance {
            centre_share: (ripple.at - camera.eye).extend(frame.since(ripple.born) / Ripple::SECONDS).into(),
        }));
    }

    fn find_visible(&mut self, sight: &Sight, touched: &mut Tiles) {
        let Sight { gore, frame, .. } = *sight;
        for (slot, sheet) in gore.sheets.iter() {
            let Some(placed) = sight.place(&sheet.site, sheet.used(), sheet.relief) else { continue };
            touched.add_outline(&placed.outline, placed.rect);
            let dryness = frame.dryness(sheet.stirred);
            if sight.may_mirror
                && !sheet.soaks
                && placed.facing < GRAZING
                && dryness < DULL
                && placed.pixels > MIRROR_PIXELS
            {
                self.mirrors.add_outline(&placed.outline, placed.rect);
            }
            self.has_cracks |= frame.dryness(sheet.born) > super::stains::CRACKS_FROM;
            let is_level = placed.normal.y > LEVEL_COSINE && !sheet.soaks;
            let size = [2 * NODES as u32, NODES as u32];
            self.visible.push(Visible { id: (SHEET, slot), size, instance: placed.instance, is_level });
        }
        for (slot, tile) in gore.baked.iter() {
            let Some(mut placed) = sight.place(&tile.site, tile.used, [-DEPTH_ERROR / 2.0, DEPTH_ERROR / 2.0]) else {
                continue;
            };
            touched.add_outline(&placed.outline, placed.rect);
            placed.instance.pattern_relief_dryness[2] = tile.thickness;
            let side =
                ((placed.pixels / TEXEL_PIXELS).min(tile.side as f32) as u32).next_power_of_two().max(COARSEST as u32);
            let is_level = placed.normal.y > LEVEL_COSINE;
            self.visible.push(Visible { id: (BAKED, slot), size: [side; 2], instance: placed.instance, is_level });
        }
    }
}

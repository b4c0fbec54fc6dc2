//! The tiles of flowing and baked blood that a view sees.

use glam::{Affine3A, Mat3, Vec2, Vec3};

use super::layout::{BloodTileInstance, RippleInstance};
use super::pages::{Entry, Pages, TileId};
use super::stains::LEVEL_COSINE;
use super::texels::{write_baked, write_sheet};
use super::tiles::Tiles;
use super::{Arena, Camera, Span};
use crate::frame::Shown;
use crate::gore::{COARSEST, NODES, Picture, Ripple, Site, Spaces, TILE};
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

    /// The share of the drying time in one step.
    fn dryness_a_step(&self) -> f32 {
        self.gore.context.dt() / self.gore.context.settings.dry_time
    }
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
                self.pages.entry(*id, stamp.0, arena, |arena| {
                    let picture = Picture::of(gore.sheets, slot, gore.context.now);
                    (write_sheet(&picture, gore.sheets[slot].relief, sight.dryness_a_step(), arena), picture.wetted)
                })
            } else {
                let write = |arena: &mut Arena| {
                    let tile = &gore.baked[slot];
                    (write_baked(tile, size[0] as usize, sight.dryness_a_step(), arena), tile.wetted)
                };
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

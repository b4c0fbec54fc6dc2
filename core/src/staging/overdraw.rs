//! How many times each pass covers each part of the screen, for the viewer's map of cost.

use super::layout::{CapsuleInstance, GibInstance, GutInstance};
use super::quad::{CrossSection, Quad};
use super::tiles::{TILE, Tiles};
use super::{Arena, Camera, FleshPlan, LensPlan, SkinPlan, Span, StainPlan};
use crate::{Frame, View};

/// The number of things that touch each tile.
pub struct Overdraw {
    pub columns: usize,
    /// Row by row, for stains, skin, guts, gibs, particles and the lens.
    pub passes: [Vec<u8>; 6],
}

impl Overdraw {
    /// Pixels along a tile's side.
    pub const TILE: usize = TILE;

    pub fn of(frame: &Frame, view: &View, camera: &Camera) -> Self {
        let mut stains = StainPlan::default();
        let mut skin = SkinPlan::default();
        let mut lens = LensPlan::default();
        let nowhere = &mut Arena::new(&mut []);
        stains.fill(frame, view, camera, true, false, nowhere);
        skin.fill(frame, camera, false, nowhere);
        lens.fill(frame, view, camera, false, nowhere);
        let guts = flesh_tiles::<GutInstance>(camera, |arena| FleshPlan::guts(frame, camera, arena));
        let gibs = flesh_tiles::<GibInstance>(camera, |arena| FleshPlan::gibs(frame, view, camera, arena));
        let mut particles = Tiles::default();
        particles.reset(camera);
        super::particles::for_each_batch(frame, view, camera, |records, _| {
            for record in records {
                let radius = record.size[0].max(record.size[1]) / 2.0;
                let quad = Quad::around([CrossSection::ball(record.position.into())], radius, camera);
                quad.and_then(|quad| quad.rect(camera)).into_iter().for_each(|rect| particles.add_rect(rect));
            }
        });
        let passes = [stains.touched, skin.touched, guts, gibs, particles, lens.touched];
        Self { columns: passes[0].columns, passes: passes.map(|tiles| tiles.touched) }
    }
}

fn tiles_under(camera: &Camera, rects: impl Iterator<Item = [u16; 4]>) -> Tiles {
    let mut tiles = Tiles::default();
    tiles.reset(camera);
    rects.for_each(|rect| tiles.add_rect(rect));
    tiles
}

/// Reads back the quad with which each of a plan's instances begins.
fn flesh_tiles<Solid>(camera: &Camera, fill: impl Fn(&mut Arena) -> FleshPlan) -> Tiles {
    let mut sizing = Arena::new(&mut []);
    fill(&mut sizing);
    let mut bytes = vec![0; sizing.needed()];
    let plan = fill(&mut Arena::new(&mut bytes));
    let spans = plan
        .solids
        .map(|span| (span, size_of::<Solid>()))
        .into_iter()
        .chain([(plan.shadows, size_of::<CapsuleInstance>())]);
    let starts = spans.flat_map(|(Span { offset, count }, stride)| {
        (0..count as usize).map(move |index| offset as usize + index * stride)
    });
    let quads = starts.map(|start| {
        let [x, y, sides @ ..]: [f32; 6] = bytemuck::pod_read_unaligned(&bytes[start..][..size_of::<[f32; 6]>()]);
        Quad { middle: [x, y], sides }
    });
    tiles_under(camera, quads.filter_map(|quad| quad.rect(camera)))
}

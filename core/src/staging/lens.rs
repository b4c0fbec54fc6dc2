//! The splats on a view's lens.

use glam::{Vec2, Vec3};

use super::layout::{LensInstance, TileRun};
use super::tiles::{TILE, Tiles};
use super::{Arena, Camera, Span};
use crate::math::{Bounds, ramp};
use crate::{Frame, View};

/// What the lens pass draws.
#[derive(Default)]
pub struct LensPlan {
    pub splats: Span,
    pub tiles: Span,
    pub touched: Tiles,
    /// Whether it bends the picture, and so has to copy it.
    pub refracts: bool,
    read: Tiles,
}

impl LensPlan {
    pub fn fill(&mut self, frame: &Frame, view: &View, camera: &Camera, refracts: bool, arena: &mut Arena) {
        self.refracts = refracts;
        self.touched.reset(camera);
        self.read.reset(camera);
        let [left, top, right, bottom] = camera.viewport.rect.map(f32::from);
        let (half, down) = (Vec2::new(right - left, bottom - top) / 2.0, if camera.upright { 1.0 } else { -1.0 });
        let shown = view.lens.filter(|_| frame.gore.is_none_or(|gore| gore.context.settings.lens));
        self.splats = arena.write(shown.into_iter().flat_map(|lens| &lens.splats).filter_map(|splat| {
            let centre = Vec2::new(left, top) + half * (Vec2::ONE + splat.at * Vec2::new(1.0, down));
            let (radius, run) = (splat.radius * half.y, 2.2 * (1.0 - libm::expf(-splat.age * 0.45)));
            // These reaches, in radii, are those of `lens/field.frag`: the splash, and the drips below it.
            let reach = |[across, above, below]: [f32; 3], margin: f32| {
                let corners = [Vec2::new(-across, -above * down), Vec2::new(across, below * down)];
                let bounds = Bounds::of(corners.map(|corner| (centre + corner * radius).extend(0.0)));
                camera.rect(Bounds::around(bounds.centre(), bounds.half() + Vec3::splat(margin)))
            };
            for part in [[1.45, 1.45, 1.45], [0.8, 0.0, 0.9 + run]] {
                reach(part, 0.0).into_iter().for_each(|rect| self.touched.add_rect(rect));
                // `lens/shade.frag` bends the picture by less than two tiles.
                reach(part, 2.0 * TILE as f32).into_iter().for_each(|rect| self.read.add_rect(rect));
            }
            Some(LensInstance {
                rect: reach([1.45, 1.45, (0.9 + run).max(1.45)], 0.0)?,
                centre_radius_down: [centre.x, centre.y, radius, down],
                absorption_seed: splat.color.absorption().extend(splat.seed).into(),
                run_drained: [run, ramp(0.35, 1.0, splat.age / splat.life)],
            })
        }));
        self.tiles = arena.write(self.touched.runs());
    }

    /// The parts of the picture that the pass reads. They do not overlap.
    pub fn regions(&self) -> impl Iterator<Item = TileRun> + '_ {
        self.read.runs()
    }
}

//! The splats on a view's lens.

use glam::{Vec2, Vec3};

use super::layout::{LensInstance, TileRun};
use super::tiles::{TILE, Tiles};
use super::{Arena, Camera, Fidelity, Span};
use crate::math::{Bounds, ramp};
use crate::{Frame, View};

/// Radii that a splat's drips lengthen by in the end.
const DRIP_LENGTH: f32 = 2.2;
/// The rate, for each second, at which they near that length.
const DRIP_RATE: f32 = 0.45;
/// The share of its life after which a splat starts to drain away.
const DRAINS_FROM: f32 = 0.35;
/// Radii that `lens/field.frag` draws the blot and its specks out to.
const SPLASH_REACH: f32 = 1.45;
/// Radii that it draws drips out to: each side of the middle, and below it before they have lengthened.
const DRIP_REACH_ACROSS: f32 = 0.8;
const DRIP_REACH_BELOW: f32 = 0.9;
/// Pixels that are more than `lens/shade.frag` bends the picture by.
const REFRACTION_MARGIN: f32 = 2.0 * TILE as f32;

/// What the lens pass draws.
#[derive(Default)]
pub struct LensPlan {
    pub splats: Span,
    pub tiles: Span,
    pub touched: Tiles,
    /// Whether it bends the picture, and so has to copy it.
    pub refracts: bool,
    /// Where it reads the picture.
    read: Tiles,
}

impl LensPlan {
    pub fn fill(&mut self, frame: &Frame, view: &View, camera: &Camera, refracts: bool, arena: &mut Arena) {
        self.refracts = refracts && Fidelity::of(frame).has_extras;
        self.touched.reset(camera);
        self.read.reset(camera);
        let [left, top, right, bottom] = camera.viewport.rect.map(f32::from);
        let half = Vec2::new(right - left, bottom - top) / 2.0;
        let down = if camera.upright { 1.0 } else { -1.0 };
        let shown = view.lens.filter(|_| frame.gore.is_none_or(|gore| gore.context.settings.shows_lens()));
        self.splats = arena.write(shown.into_iter().flat_map(|lens| &lens.splats).filter_map(|splat| {
            let centre = Vec2::new(left, top) + half * (Vec2::ONE + splat.at * Vec2::new(1.0, down));
            let radius = splat.radius * half.y;
            let run = DRIP_LENGTH * (1.0 - libm::expf(-splat.age * DRIP_RATE));
            let drips_below = DRIP_REACH_BELOW + run;
            // The rect that reaches some radii from the splat's middle, and a margin of pixels beyond.
            let reach = |[across, above, below]: [f32; 3], margin: f32| {
                let corners = [Vec2::new(-across, -above * down), Vec2::new(across, below * down)];
                let bounds = Bounds::of(corners.map(|corner| (centre + corner * radius).extend(0.0)));
                camera.rect(Bounds::around(bounds.centre(), bounds.half() + Vec3::splat(margin)))
            };
            for part in [[SPLASH_REACH; 3], [DRIP_REACH_ACROSS, 0.0, drips_below]] {
                reach(part, 0.0).into_iter().for_each(|rect| self.touched.add_rect(rect));
                reach(part, REFRACTION_MARGIN).into_iter().for_each(|rect| self.read.add_rect(rect));
            }
            Some(LensInstance {
                rect: reach([SPLASH_REACH, SPLASH_REACH, drips_below.max(SPLASH_REACH)], 0.0)?,
                centre_radius_down: [centre.x, centre.y, radius, down],
                absorption_seed: splat.color.absorption().extend(splat.seed).into(),
                run_drained: [run, ramp(DRAINS_FROM, 1.0, splat.age / splat.life)],
            })
        }));
        self.tiles = arena.write(self.touched.runs());
    }

    /// The parts of the picture that the pass reads. They do not overlap.
    pub fn regions(&self) -> impl Iterator<Item = TileRun> + '_ {
        self.read.runs()
    }
}

//! Blood that finds its way down from a wound, as the body is posed now. Metres in constants are for a body of the usual height.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Marks;
use super::smirch::{Smirch, SmirchKind};
use crate::anatomy::SkinPoint;
use crate::gore::context::Context;
use crate::gore::poses::PosedFigure;
use crate::rolls::Key;

/// Metres in one stride, the seconds between strides, and the most metres in all.
const STRIDE: f32 = 0.016;
const STRIDE_SECONDS: f32 = 0.11;
const LONGEST: f32 = 1.5;
/// The most metres of one stretch, and the least cosine with its line, and with its skin, at which it goes on.
const LONGEST_STRETCH: f32 = 0.15;
const STRAIGHT: f32 = 0.93;
const SAME_SKIN: f32 = 0.8;
/// The range of half its width, and the litres in a metre of it.
const HALF_WIDTH: [f32; 2] = [0.0028, 0.005];
const LITRES_A_METRE: f32 = 0.004;
/// How much of its heading it keeps from stride to stride, and how much it strays, beside a full pull of gravity.
const MOMENTUM: f32 = 0.25;
const WANDER: f32 = 0.22;
/// The pull below which skin that faces down is the lowest, and the metres beyond which the next skin is out of reach.
const LEVEL_PULL: f32 = 0.35;
const FURTHEST_SKIN: f32 = 0.07;
/// The cosine between the ways down at its wound, then and now, below which a new one starts.
const TURNED: f32 = 0.65;
/// Metres a second from which a body is being thrown about, and blood does not settle on a way.
const TUMBLING_SPEED: f32 = 1.8;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Trickle {
    tip: SkinPoint,
    heading: Vec3,
    /// The way down at its wound when it started.
    down: Vec3,
    /// Metres that it has run.
    length: f32,
    half_width: f32,
    /// The seed of the stretch that it is drawing.
    stretch: Option<f32>,
    has_ended: bool,
}

/// The way down in rest space, at a point of a figure.
pub(super) fn down_at(point: SkinPoint, figure: &PosedFigure) -> Vec3 {
    (point.world_from_rest(&figure.bones).matrix3.transpose() * Vec3::NEG_Y).normalize_or(Vec3::NEG_Y)
}

impl Trickle {
    /// The lowest point that it has reached, once it has.
    pub fn drips_from(&self) -> Option<SkinPoint> {
        self.has_ended.then_some(self.tip)
    }

    /// Runs on from `wound` for a step, or starts again if the body has turned.
    pub fn follow(
        own: &mut Option<Self>,
        wound: SkinPoint,
        figure: &PosedFigure,
        marks: &mut Marks,
        key: Key,
        context: &Context,
    ) {
        let is_due = context.now.wrapping_add(key.0).is_multiple_of(context.rate.steps_in(STRIDE_SECONDS).max(1));
        if !is_due || figure.model.by_depth || figure.velocity(context.dt()).y.abs() > TUMBLING_SPEED {
            return;
        }
        let key = key.named("trickle").with(context.now);
        let down = down_at(wound, figure);
        own.take_if(|trickle| trickle.down.dot(down) < TURNED || !figure.has(&trickle.tip));
        let trickle = own.get_or_insert_with(|| Self {
            tip: wound,
            heading: Vec3::ZERO,
            down,
            length: 0.0,
            half_width: key.rolls().between(HALF_WIDTH) * figure.model.scale(),
            stretch: None,
            has_ended: false,
        });
        trickle.has_ended = trickle.has_ended || trickle.stride(figure, marks, key, context).is_none();
    }

    /// Gives `None` where it can go no lower.
    fn stride(&mut self, figure: &PosedFigure, marks: &mut Marks, key: Key, context: &Context) -> Option<()> {
        let Self { tip, .. } = *self;
        let scale = figure.model.scale();
        let mut rolls = key.rolls();
        let down = down_at(tip, figure);
        let pull = down.reject_from_normalized(tip.normal);
        let is_lowest = pull.length() < LEVEL_PULL && tip.normal.dot(down) > 0.0;
        (!is_lowest && self.length < LONGEST * scale).then_some(())?;
        let heading = pull + self.heading * MOMENTUM + rolls.direction() * WANDER;
        self.heading = heading.reject_from_normalized(tip.normal).try_normalize()?;
        let ahead = tip.rest + self.heading * STRIDE * scale;
        let found = figure.model.skin_of_portion(figure.segments, &figure.portion, ahead, -tip.normal)?;
        (found.rest.distance(ahead) < FURTHEST_SKIN * scale).then_some(())?;
        // The nearest vertex of a coarse mesh may be some way off.
        self.tip = SkinPoint { rest: ahead - (ahead - found.rest).project_onto_normalized(found.normal), ..found };
        self.length += STRIDE * scale;
        marks.bleed(STRIDE * LITRES_A_METRE * context.settings.blood.factor());

        let goes_on = |stretch: &&mut Smirch| {
            let line = stretch.line[1] - stretch.line[0];
            Some(stretch.seed) == self.stretch
                && line.length() < LONGEST_STRETCH * scale
                && line.normalize_or_zero().dot(self.heading) > STRAIGHT
                && stretch.point.normal.dot(found.normal) > SAME_SKIN
        };
        if let Some(stretch) = marks.smirches.iter_mut().rev().find(goes_on) {
            stretch.line[1] = self.tip.rest;
            return Some(());
        }
        marks.smirch(Smirch {
            kind: SmirchKind::Trickle,
            point: self.tip,
            line: [tip.rest, self.tip.rest],
            radius: self.half_width,
            color: context.color_of(&figure.profile),
            seed: *self.stretch.insert(rolls.unit()),
            born: context.now,
            wetted: context.now,
            printed: None,
        });
        Some(())
    }
}

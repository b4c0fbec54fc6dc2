//! What a moving thing leaves behind it on the ground: drips or a smear.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::store::StainId;
use super::{StainDesc, StainKind, StainWriter};
use crate::math::tangent;
use crate::rolls::Key;
use crate::{Cast, Color};

/// Metres between samples of the ground.
const SAMPLE_SPACING: f32 = 0.1;
/// Metres between two samples beyond which the thing has jumped, and the trail breaks.
const JUMP: f32 = 10.0 * SAMPLE_SPACING;
/// The cosine of the sharpest turn that the heading is eased through, and the share of a turn that each sample takes.
const EASED_COSINE: f32 = 0.8;
const EASING: f32 = 0.12;
/// The most metres that one strip of smear, or of drips, is drawn out to.
const LONGEST_SMEAR: f32 = 2.56;
const LONGEST_DRIPS: f32 = 2.0;
/// How far the path may stray from a strip's line before a new one starts: in radii, but in at most so many metres.
const STRAY_RADII: f32 = 1.6;
const MOST_STRAY: f32 = 0.12;
/// Radii by which the ground may rise or fall from a strip's plane.
const RISE_RADII: f32 = 0.2;
/// Radii by which a smear starts back on the one before it. `stains/shapes.glsl` tapers both ends over as much.
const OVERLAP_RADII: f32 = 2.5;

/// What a trail is drawn with.
#[derive(Clone, Copy)]
pub(crate) struct Brush {
    pub kind: StainKind,
    /// Half its width, in metres.
    pub radius: f32,
    /// How much blood it has, up to 1.
    pub load: f32,
    /// Metres under the point within which the ground must be.
    pub reach: f32,
    pub color: Color,
}

/// A path, laid as straight strips that lengthen as it goes.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Trail {
    /// Where it was last sampled.
    last: Option<Vec3>,
    /// Its recent direction, without the sway of a stride.
    heading: Vec3,
    /// The strip that it is drawing.
    strip: Option<Strip>,
    /// Metres along it.
    pub travelled: f32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Strip {
    id: StainId,
    kind: StainKind,
    start: Vec3,
    along: Vec3,
    normal: Vec3,
    length: f32,
}

impl Strip {
    /// The same strip drawn out to `ground`, if that is ahead of it and in line with it.
    fn drawn_out(self, ground: Vec3, radius: f32) -> Option<Self> {
        let offset = ground - self.start;
        let length = offset.dot(self.along);
        let longest = if self.kind == StainKind::Smear { LONGEST_SMEAR } else { LONGEST_DRIPS };
        let is_in_line = offset.reject_from_normalized(self.along).length() < (radius * STRAY_RADII).min(MOST_STRAY)
            && offset.dot(self.normal).abs() < radius * RISE_RADII;
        (is_in_line && (self.length..=longest).contains(&length)).then_some(Self { length, ..self })
    }
}

impl Trail {
    /// Ends the trail here.
    pub fn lift(&mut self) {
        *self = Self { travelled: self.travelled, ..Self::default() };
    }

    /// Draws the trail on to the ground under `at`.
    pub fn follow(&mut self, at: Vec3, brush: Brush, key: Key, writer: &mut StainWriter) {
        let moved = (at - *self.last.get_or_insert(at)).with_y(0.0);
        if moved.length() > JUMP {
            return self.lift();
        }
        let down = Cast::ray(at, at - Vec3::Y * brush.reach);
        let is_due = moved.length() >= SAMPLE_SPACING.min(brush.radius * 2.0);
        let Some(found) = is_due.then(|| writer.probe.one(down)).flatten() else { return };
        self.advance(at, moved);
        let before = self.strip.take().filter(|strip| strip.kind == brush.kind);
        let Some(hit) = found else { return };
        let ground = Vec3::from(down.point(hit.share));
        if let Some(strip) = before.and_then(|strip| strip.drawn_out(ground, brush.radius))
            && let Some(stain) = writer.stains.get_mut(strip.id)
        {
            stain.lengthen(strip.length);
            stain.wetted = writer.context.now;
            let added = (stain.usual_litres() - stain.litres).max(0.0);
            stain.litres += added;
            writer.stains.tally.shed += f64::from(added);
            self.strip = Some(strip);
            return;
        }
        let normal = Vec3::from(hit.normal);
        let along = tangent(normal, self.heading);
        let overlap =
            if brush.kind == StainKind::Smear && before.is_some() { OVERLAP_RADII * brush.radius } else { 0.0 };
        let start = ground - along * (moved.length() + overlap);
        let desc = StainDesc {
            length: (ground - start).dot(along).max(0.0),
            direction: Some(along.into()),
            color: Some(brush.color),
            surface: Some(hit.surface),
            ..StainDesc::new(brush.kind, start, normal, brush.radius)
        };
        if let Some(id) = writer.lay(&desc, key.with(writer.context.now)) {
            writer.stains.get_mut(id).into_iter().for_each(|stain| stain.depth = brush.load);
            self.strip = Some(Strip { id, kind: brush.kind, start, along, normal, length: desc.length });
        }
    }

    /// Takes a sample at `at`, which is `moved` from the last.
    fn advance(&mut self, at: Vec3, moved: Vec3) {
        self.last = Some(at);
        self.travelled += moved.length();
        let way = moved.normalize();
        let is_sharp = self.heading.dot(way) < EASED_COSINE;
        self.heading = if is_sharp { way } else { self.heading.lerp(way, EASING).normalize() };
    }

    pub fn shift(&mut self, by: Vec3) {
        self.last.iter_mut().chain(self.strip.iter_mut().map(|strip| &mut strip.start)).for_each(|at| *at += by);
    }
}

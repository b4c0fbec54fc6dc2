//! What moving things leave behind them on the ground: drips, smears and footprints.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::poses::Posed;
use super::spill::Spill;
use super::stains::StainId;
use crate::anatomy::affine;
use crate::math::tangent;
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{BodyState, Cast, Color, Segment, StainDesc, StainKind};

/// Tells when something has come to rest somewhere new.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Rest {
    last: Vec3,
    /// Seconds for which it has not moved.
    still: f32,
    settled_at: Option<Vec3>,
}

impl Rest {
    /// True once for each place where it stays for `seconds`.
    pub fn has_settled(&mut self, at: Vec3, seconds: f32, scale: f32, dt: f32) -> bool {
        self.still = if at.distance(self.last) < 0.12 * dt { self.still + dt } else { 0.0 };
        self.last = at;
        let is_new = self.still >= seconds && self.settled_at.is_none_or(|last| last.distance(at) > 0.4 * scale);
        self.settled_at = if is_new { Some(at) } else { self.settled_at };
        is_new
    }

    pub fn shift(&mut self, by: Vec3) {
        (self.last, self.settled_at) = (self.last + by, self.settled_at.map(|at| at + by));
    }
}

/// What a trail is drawn with.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub kind: StainKind,
    /// Half its width.
    pub radius: f32,
    /// How much blood it has, up to 1.
    pub load: f32,
    /// How far under the point the ground may be.
    pub reach: f32,
    pub color: Color,
}

/// A path, laid as straight strips that lengthen as it goes.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Trail {
    /// Where it was last sampled.
    last: Option<Vec3>,
    /// Its recent direction, without the sway of a stride.
    heading: Vec3,
    piece: Option<Piece>,
    /// Metres along it.
    pub travelled: f32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Piece {
    id: StainId,
    kind: StainKind,
    start: Vec3,
    along: Vec3,
    normal: Vec3,
    length: f32,
}

impl Trail {
    /// Metres between samples of the ground.
    const SAMPLE: f32 = 0.1;
    /// Radii by which a smear starts back on the one before it. `stains/shapes.glsl` tapers both ends over as much.
    const OVERLAP: f32 = 2.5;

    /// Ends the trail here.
    pub fn lift(&mut self) {
        (self.last, self.piece, self.heading) = (None, None, Vec3::ZERO);
    }

    pub fn follow(&mut self, at: Vec3, brush: Brush, key: Key, spill: &mut Spill, probe: &mut Probe) {
        let moved = (at - *self.last.get_or_insert(at)).with_y(0.0);
        if moved.length() > 10.0 * Self::SAMPLE {
            return self.lift();
        }
        let cast = Cast::ray(at, at - Vec3::Y * brush.reach);
        let Some(found) = (moved.length() >= Self::SAMPLE.min(brush.radius * 2.0)).then(|| probe.one(cast)).flatten()
        else {
            return;
        };
        (self.last, self.travelled) = (Some(at), self.travelled + moved.length());
        let way = moved.normalize();
        self.heading = if self.heading.dot(way) < 0.8 { way } else { self.heading.lerp(way, 0.12).normalize() };
        let Some(hit) = found else { return self.piece = None };
        let (ground, normal) = (Vec3::from(cast.point(hit.share)), Vec3::from(hit.normal));
        let before = self.piece.take().filter(|piece| piece.kind == brush.kind);
        if let Some(piece) = before {
            let (offset, longest) = (ground - piece.start, if brush.kind == StainKind::Smear { 2.56 } else { 2.0 });
            let length = offset.dot(piece.along);
            let is_in_line = offset.reject_from_normalized(piece.along).length() < (brush.radius * 1.6).min(0.12)
                && offset.dot(piece.normal).abs() < brush.radius * 0.2;
            if is_in_line
                && (piece.length..=longest).contains(&length)
                && let Some(stain) = spill.stains.get_mut(piece.id)
            {
                stain.lengthen(length);
                stain.wetted = spill.now;
                return self.piece = Some(Piece { length, ..piece });
            }
        }
        let along = tangent(normal, self.heading);
        let overlap =
            if brush.kind == StainKind::Smear && before.is_some() { Self::OVERLAP * brush.radius } else { 0.0 };
        let start = ground - along * (moved.length() + overlap);
        let mut desc = StainDesc::new(brush.kind, start, normal, brush.radius);
        (desc.length, desc.direction) = ((ground - start).dot(along).max(0.0), Some(along.into()));
        (desc.color, desc.surface) = (Some(brush.color), Some(hit.surface));
        if let Some(id) = spill.stain(&desc, key.with(spill.now), probe) {
            spill.stains.get_mut(id).into_iter().for_each(|stain| stain.depth = brush.load);
            self.piece = Some(Piece { id, kind: brush.kind, start, along, normal, length: desc.length });
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.last.iter_mut().chain(self.piece.iter_mut().map(|piece| &mut piece.start)).for_each(|at| *at += by);
    }
}

/// A foot, and the blood that it has picked up.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Sole {
    planted: bool,
    /// Its colour, and the prints that are left in it.
    blood: Option<(Color, u8)>,
}

impl Sole {
    const PRINTS: u8 = 6;

    /// Follows a body's feet for a step.
    pub fn tread(on: &mut Posed, spill: &mut Spill, probe: &mut Probe) {
        if spill.stains.counts[StainKind::Pool as usize] == 0 && on.soles.iter().all(|sole| sole.blood.is_none()) {
            return;
        }
        let dt = spill.rate.seconds();
        let stride = on.velocity(dt).with_y(0.0);
        if on.state != BodyState::Standing || stride.length() < 0.2 {
            return;
        }
        let mut soles = on.soles;
        for (sole, segment) in soles.iter_mut().zip([Segment::FootL, Segment::FootR]) {
            let Some(foot) =
                on.model.parts().iter().find(|part| part.segment == segment && on.segments.contains(segment))
            else {
                continue;
            };
            let at = affine(&on.bones[foot.bone]).transform_point3(foot.capsule.centre().into());
            let pace = (at - on.was(foot)).dot(stride) / dt / stride.length_squared();
            let lands = !sole.planted && pace < 0.3;
            sole.planted = lands || (sole.planted && pace < 1.2);
            if lands {
                sole.land(on, segment, at, spill, probe);
            }
        }
        on.soles = soles;
    }

    fn land(&mut self, on: &Posed, foot: Segment, at: Vec3, spill: &mut Spill, probe: &mut Probe) -> Option<()> {
        let (scale, way) = (on.model.scale(), on.velocity(1.0).with_y(0.0));
        let (cast, key) = (
            Cast::ray(at + Vec3::Y * 0.1 * scale, at - Vec3::Y * 0.3 * scale),
            spill.seed.named("print").with(on.body.0).with(spill.now),
        );
        let hit = probe.one(cast)??;
        let at = cast.point(hit.share);
        if let Some(color) = spill.stains.pool_at(at.into(), spill.now, spill.rate, spill.settings.dry_time) {
            self.blood = Some((color, Self::PRINTS));
            return Some(());
        }
        let (color, left) = self.blood.take().filter(|_| !probe.scenery.in_liquid(at))?;
        self.blood = (left > 1).then(|| (color, left - 1));
        let mut desc = StainDesc::new(StainKind::Footprint, at, hit.normal, 0.05 * scale);
        (desc.direction, desc.color, desc.surface) = (Some(way.into()), Some(color), Some(hit.surface));
        let id = spill.stain(&desc, key, probe)?;
        let print = spill.stains.get_mut(id)?;
        // The half of its range that the seed is in says which foot it is.
        print.seed = (print.seed + f32::from(foot.is_right())) / 2.0;
        print.depth = f32::from(left) / f32::from(Self::PRINTS);
        Some(())
    }
}

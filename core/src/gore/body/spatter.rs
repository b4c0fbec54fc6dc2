//! Blood that flies from one body onto its neighbours. Lengths are metres, for a body of the usual height.

use glam::Vec3;

use super::Victims;
use crate::anatomy::SkinPoint;
use crate::gore::context::Context;
use crate::gore::poses::{PosedFigure, Poses};
use crate::rolls::Key;
use crate::{BodyId, Capsule};

/// Metres that spatter carries to another body, and the density below which it leaves nothing.
const SPATTER_REACH: f32 = 2.5;
const LEAST_DENSITY: f32 = 0.1;
/// Its cone: the radius of a body that it has to meet, and the metres that it widens with each metre.
const TARGET_RADIUS: f32 = 0.3;
const SPATTER_SPREAD: f32 = 0.3;
/// Metres short of a body's middle from which the skin that it meets is looked for.
const TARGET_DEPTH: f32 = 0.1;

/// Blood that flies from one body, and may land on another.
#[derive(Clone, Copy)]
pub(crate) struct Spatter {
    pub from: Vec3,
    /// With none, it goes every way.
    pub direction: Option<Vec3>,
    /// From 0 to 1.
    pub density: f32,
}

impl Spatter {
    /// Sprinkles the bodies that stand in its way, other than its `source`.
    pub fn land(self, source: BodyId, key: Key, poses: &Poses, context: &Context, victims: &mut Victims) {
        let color = poses.of(source).first().map(|figure| context.color_of(&figure.profile));
        for other in poses.iter().filter(|other| other.body != source && !other.is_piece()) {
            let offset = other.centre() - self.from;
            let direction = self.direction.unwrap_or(offset.normalize_or_zero());
            let ahead = offset.dot(direction);
            let density = self.density * (1.0 - offset.length() / SPATTER_REACH);
            let miss = (offset - direction * ahead).length();
            if ahead > 0.0 && density > LEAST_DENSITY && miss < TARGET_RADIUS * other.scale() + SPATTER_SPREAD * ahead {
                let victim = victims.entry(other.body, context);
                if let Some(point) = skin_towards(other, self.from + direction * (ahead - TARGET_DEPTH), direction) {
                    let color = color.filter(|&color| color != context.color_of(&other.profile));
                    victim.marks.spatter(other, point, density, color, key.with(other.body.0), context.now);
                }
            }
        }
    }
}

/// The skin that something meets as it passes `at` along `direction`, on whichever part is nearest.
fn skin_towards(body: &PosedFigure, at: Vec3, direction: Vec3) -> Option<SkinPoint> {
    let gap = |capsule: &Capsule| capsule.offset(at).length() - capsule.radius;
    let (_, nearest, _) = body.figure().capsules().min_by(|a, b| gap(&a.2).total_cmp(&gap(&b.2)))?;
    body.figure().skin_under(nearest.id, at, direction)
}

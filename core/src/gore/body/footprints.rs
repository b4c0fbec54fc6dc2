//! Feet that step in a pool, and the prints that they leave.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Victims;
use crate::gore::poses::{PosedFigure, Poses};
use crate::gore::stains::{StainDesc, StainKind, StainWriter};
use crate::{BodyId, BodyState, Cast, Color, PieceId, Segment};

/// The prints that one step in a pool is good for.
const PRINTS: u8 = 6;
/// Metres a second below which a body is not walking.
const WALKING_SPEED: f32 = 0.2;
/// A foot's speed along the stride, as a share of the body's, below which it lands and above which it has lifted again.
const LANDING_PACE: f32 = 0.3;
const LIFTING_PACE: f32 = 1.2;
/// Metres over and under a foot between which the ground must be, and half a print's width, for a body of the usual height.
const HEADROOM: f32 = 0.1;
const REACH: f32 = 0.3;
const PRINT_RADIUS: f32 = 0.05;
/// Metres within which the ground under a foot is that of a pool, and the litres of a print.
const IN_POOL: f32 = 0.015;
const PRINT_LITRES: f32 = 0.00015;

/// A foot, and the blood that it has picked up.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Sole {
    planted: bool,
    /// Its colour, and the prints that are left in it.
    blood: Option<(Color, u8)>,
}

type FigureId = (BodyId, Option<PieceId>);

/// The left and right feet of each figure that has walked while there was a pool, in order of figure.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Footprints(Vec<(FigureId, [Sole; 2])>);

impl Footprints {
    /// Follows every body's feet for a step.
    pub fn step(&mut self, poses: &Poses, victims: &mut Victims, writer: &mut StainWriter) {
        self.0.retain(|&((body, piece), _)| poses.of(body).iter().any(|posed| posed.piece == piece));
        if !writer.context.settings.trails {
            return;
        }
        for body in poses.iter().filter(|posed| !posed.still && posed.state == BodyState::Standing) {
            let name = (body.body, body.piece);
            let index = match self.0.binary_search_by_key(&name, |(name, _)| *name) {
                Ok(index) => index,
                Err(index) if writer.stains.has_wet_ground() => {
                    self.0.insert(index, (name, Default::default()));
                    index
                }
                Err(_) => continue,
            };
            let soles = &mut self.0[index].1;
            if writer.stains.has_wet_ground() || soles.iter().any(|sole| sole.blood.is_some()) {
                tread(soles, body, victims.get_mut(body.body).map(|victim| &mut victim.marks.litres), writer);
            }
        }
    }
}

/// `litres` are those on the body, which its prints come out of.
fn tread(soles: &mut [Sole; 2], body: &PosedFigure, mut litres: Option<&mut f32>, writer: &mut StainWriter) {
    let dt = writer.context.dt();
    let stride = body.velocity(dt).with_y(0.0);
    if stride.length() < WALKING_SPEED {
        return;
    }
    for (sole, segment) in soles.iter_mut().zip([Segment::FootL, Segment::FootR]) {
        let foot = body.model.parts().iter().find(|part| part.segment == segment);
        let Some(foot) = foot.filter(|_| body.segments.contains(segment)) else { continue };
        let at = body.centre_of(foot);
        let pace = (at - body.previous_centre_of(foot)).dot(stride) / dt / stride.length_squared();
        let lands = !sole.planted && pace < LANDING_PACE;
        sole.planted = lands || (sole.planted && pace < LIFTING_PACE);
        if lands {
            sole.land(body, segment, at, litres.as_deref_mut(), writer);
        }
    }
}

impl Sole {
    /// Picks blood up from a pool, or leaves a print of what it has.
    fn land(
        &mut self,
        body: &PosedFigure,
        foot: Segment,
        at: Vec3,
        litres: Option<&mut f32>,
        writer: &mut StainWriter,
    ) -> Option<()> {
        let context = writer.context;
        let scale = body.scale();
        let down = Cast::ray(at + Vec3::Y * HEADROOM * scale, at - Vec3::Y * REACH * scale);
        let hit = writer.probe.one(down)??;
        let ground = down.point(hit.share);
        if let Some((_, color, _)) = writer.stains.wet_ground(ground.into(), -IN_POOL..IN_POOL, context) {
            self.blood = Some((color, PRINTS));
            return Some(());
        }
        let is_wiped = context.settings.smirches() && litres.as_deref().is_some_and(|litres| *litres <= 0.0);
        let (color, left) = self.blood.take().filter(|_| !is_wiped && !writer.probe.scenery.in_liquid(ground))?;
        self.blood = (left > 1).then(|| (color, left - 1));
        let desc = StainDesc {
            direction: Some(body.velocity(1.0).with_y(0.0).into()),
            color: Some(color),
            surface: Some(hit.surface),
            ..StainDesc::new(StainKind::Footprint, ground, hit.normal, PRINT_RADIUS * scale)
        };
        let carried = litres.map_or(0.0, |litres| {
            let carried = litres.min(PRINT_LITRES);
            *litres -= carried;
            carried
        });
        let id = writer.lay_carried(&desc, carried, context.seed.named("print").with(body.body.0).with(context.now))?;
        let print = writer.stains.get_mut(id)?;
        // The half of its range that the seed is in says which foot it is.
        print.seed = (print.seed + f32::from(foot.id().is_right())) / 2.0;
        print.depth = f32::from(left) / f32::from(PRINTS);
        Some(())
    }
}

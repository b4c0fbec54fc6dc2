//! How much blood is at a point of the level.

use glam::{Vec2, Vec3};

use super::Stains;
use crate::gore::context::Context;
use crate::gore::liquid::Spot;
use crate::scenery::Probe;
use crate::{Cast, Color, Placement, Scenery};

/// Metres within which a surface is looked for, that a ray starts before the point, and within which two are as near.
const REACH: f32 = 0.05;
const RUN_UP: f32 = 0.001;
const AS_NEAR: f32 = 0.003;
/// Metres off its plane that any blood may be, and the least cosine between its normal and the surface's.
const SLACK: f32 = 0.008;
const FACING: f32 = 0.5;
/// The millimetres of a stain at its outline and for each unit of thickness, and the least strength that counts.
const OUTLINE_MM: f32 = 0.1;
const MM_PER_THICKNESS: f32 = 0.2;
const FAINT: f32 = 0.15;
/// Metres across the smallest thing that a stain is asked about.
const GRAIN: f32 = 0.001;

/// The blood at one point of a surface.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BloodSample {
    /// Its depth in millimetres, as if it were all wet and none had soaked in. It is 0 where there is none.
    pub mm: f32,
    /// From 1, when it is fresh, to 0 after its drying time.
    pub wet: f32,
    /// Its sRGB colour when fresh, from 0 to 1.
    pub color: [f32; 3],
}

impl Stains {
    /// The blood on the surface that is nearest to a point, within five centimetres.
    pub fn sample(&self, at: Vec3, scenery: &dyn Scenery, context: &Context) -> BloodSample {
        let ways = (0..27).map(|index| Vec3::from([1, 3, 9].map(|unit| (index / unit % 3) as f32 - 1.0)));
        let met = ways.filter_map(Vec3::try_normalize).filter_map(|way| {
            let cast = Cast::ray(at - way * RUN_UP, at + way * REACH);
            let hit = Probe::unlimited(scenery).one(cast)??;
            let point = Vec3::from(cast.point(hit.share));
            // From just under the ground, its underside is met.
            let normal = Vec3::from(hit.normal);
            let normals = [Some(normal), (normal.y < -FACING).then_some(-normal)];
            let carrier = matches!(scenery.placement(hit.surface), Placement::Moving(_)).then_some(hit.surface);
            Some((point.distance(at), point, normals, carrier))
        });
        let nearest = met.clone().map(|(distance, ..)| distance).fold(f32::INFINITY, f32::min);
        let spaces = self.spaces(context);
        let spots =
            met.filter(|(distance, ..)| *distance < nearest + AS_NEAR).flat_map(|(_, point, normals, carrier)| {
                normals.into_iter().flatten().filter_map(move |normal| spaces.spot(carrier, point, normal))
            });
        spots.map(|spot| self.sample_on(&spot, context)).max_by(|a, b| a.mm.total_cmp(&b.mm)).unwrap_or_default()
    }

    fn sample_on(&self, spot: &Spot, context: &Context) -> BloodSample {
        let mm_of = |strength: f32| match strength {
            ..FAINT => 0.0,
            _ => OUTLINE_MM * strength.min(1.0) + MM_PER_THICKNESS * (strength - 1.0).max(0.0),
        };
        let spaces = self.spaces(context);
        let in_sheet = self.sheets.under(spot, -SLACK..SLACK).map(|(address, _)| {
            let cell = self.sheets.cell(address);
            (cell.depth() * 1e3, context.now.saturating_sub(cell.age(context.now).into()), cell.tint)
        });
        let baked = self.baked.tiles.in_column(spot.column()).filter_map(|(_, tile)| {
            let point = tile.site.place(spot.at);
            let (strength, block) = tile.at(point.truncate());
            (tile.site.rise(point).abs() < tile.thickness + SLACK / 2.0)
                .then(|| (mm_of(strength), tile.wetted_of(block), block.color.optical_depth()))
        });
        let drawn = self.lasting().filter(|stain| !stain.flows && stain.carrier == spot.carrier);
        let stains = drawn.filter(|stain| stain.normal.dot(spot.normal) > FACING).filter_map(|stain| {
            let offset = (spot.at - spaces.stored(stain.carrier, stain.centre, stain.normal).at).as_vec3();
            let place = Vec2::new(offset.dot(stain.along), offset.dot(stain.along.cross(stain.normal)));
            let extent = stain.extent() * stain.radius;
            let is_near = (place / Vec2::new(extent.x, extent.z)).length_squared() < 1.0
                && offset.dot(stain.normal).abs() < SLACK + extent.y / 2.0;
            is_near.then(|| (mm_of(stain.strength(place, GRAIN)), stain.wetted, stain.color.optical_depth()))
        });
        let layers = in_sheet.into_iter().chain(baked).chain(stains);
        let (mm, wet, tint) = layers.fold((0.0, 0.0, Vec3::ZERO), |sum, (mm, wetted, tint)| {
            let wet = (1.0 - context.since(wetted) / context.dry_time_of(|| tint)).max(0.0);
            (sum.0 + mm, sum.1 + wet * mm, sum.2 + tint * mm)
        });
        match mm > 0.0 {
            true => BloodSample {
                mm,
                wet: wet / mm,
                color: context.shown(Color::from_optical_depth(tint / mm)).srgb().into(),
            },
            false => BloodSample::default(),
        }
    }
}

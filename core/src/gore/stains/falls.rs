//! Blood that falls in a body, and not as a spray: what is poured, and what goes over an edge.
//!
//! Its litres go in parcels, each of which knows when and where it will land. The drops that show it carry none.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{StainDesc, StainKind, StainWriter};
use crate::error::{Error, ensure};
use crate::gore::liquid::{LEVEL_NORMAL, Spill};
use crate::math::{GRAVITY, mix};
use crate::rolls::Key;
use crate::{Cast, Color, SurfaceId};

/// Metres that blood may fall before it is taken to have left the world.
const FURTHEST_FALL: f32 = 100.0;
/// Metres over an edge from which its fall is cast, and under it at which a face is looked for.
const LIFT: f32 = 0.004;
const UNDER_EDGE: f32 = 0.012;
/// Metres a second at which blood runs down a face, and the metres that it runs round a lip that it drips from.
const RUNNING_SPEED: f32 = 0.35;
const LIP: f32 = 0.05;
/// The range of half the width of a run under an edge, in metres.
const RUN_RADIUS: [f32; 2] = [0.003, 0.014];
/// The litres a second of a stream whose effect is as it is written, and the litres of a drop.
const USUAL_STREAM: f32 = 0.1;
const DROP: f32 = 0.0002;
/// The range of the factor on a stream's width from step to step.
const SWELLING: [f32; 2] = [0.75, 1.25];
/// The least metres of fall that splash, the splashes a second of a usual stream, their share of a parcel, the range of
/// their radii, and the metres that they fly for each square root of a metre of fall.
const SPLASHING_FALL: f32 = 0.25;
const SPLASHES: f32 = 25.0;
const SPLASH_SHARE: f32 = 0.02;
const SPLASH_RADIUS: [f32; 2] = [0.002, 0.007];
const SPLASH_REACH: f32 = 0.42;
/// The most parcels in the air. Past it, more land at once.
const MOST_PARCELS: usize = 8192;

/// Blood to let fall from a point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pour {
    /// Where it falls from.
    pub at: [f32; 3],
    /// How much there is.
    pub litres: f32,
    /// How long it takes.
    pub seconds: f32,
    /// Its colour. By default, the settings'.
    pub color: Option<Color>,
}

impl Pour {
    /// The least and the most litres of one pour.
    pub const LITRES: std::ops::RangeInclusive<f32> = 1e-6..=1000.0;

    /// Some litres over one second.
    pub fn new(at: impl Into<[f32; 3]>, litres: f32) -> Self {
        Self { at: at.into(), litres, seconds: 1.0, color: None }
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        ensure(self.at.iter().all(|metres| metres.abs() <= 1e6), "at", "must be finite, and within 1000 km")?;
        ensure(Self::LITRES.contains(&self.litres), "litres", "must be from 0.000001 to 1000")?;
        ensure((0.0..=3600.0).contains(&self.seconds), "seconds", "must be from 0 to 3600")
    }
}

/// A pour that is going on. Its litres and its seconds are those that are left.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Pouring {
    pub pour: Pour,
    pub key: Key,
    /// The serial number of the effect that shows it.
    pub stream: Option<u64>,
}

/// Blood on its way to a point of a surface.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Parcel {
    pub at: Vec3,
    pub normal: Vec3,
    pub surface: SurfaceId,
    pub litres: f32,
    pub color: Color,
    /// The step in which it lands.
    pub due: u64,
    /// Metres that it has fallen through the air.
    pub fall: f32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Falls {
    pub pours: Vec<Pouring>,
    pub parcels: Vec<Parcel>,
}

fn seconds_to_fall(metres: f32) -> f32 {
    (2.0 * metres.max(0.0) / GRAVITY).sqrt()
}

impl Falls {
    pub fn litres(&self) -> f64 {
        self.parcels.iter().map(|parcel| f64::from(parcel.litres)).sum()
    }

    pub fn step(&mut self, writer: &mut StainWriter) {
        let context = writer.context;
        let Self { pours, parcels } = self;
        pours.retain_mut(|pouring| context.bleeds() && pouring.step(parcels, writer));
        let key = context.seed.named("spill").with(context.now);
        for index in 0.. {
            let spaces = super::Spaces { origin: context.fine_origin, carriers: &writer.stains.carriers };
            let Some(spill) = writer.stains.sheets.take_spill(index, spaces, context) else { break };
            parcels.extend(spill.and_then(|spill| go_over(&spill, key.with(index as u64), writer)));
        }
        let is_crowded = parcels.len() > MOST_PARCELS;
        for (index, parcel) in (0u32..).zip(parcels.extract_if(.., |parcel| parcel.due <= context.now || is_crowded)) {
            land(parcel, key.named("parcel").with(index), writer);
        }
    }

    /// Lets whatever is under each pour take some of it. `drench` is given the stream's top, the height of its foot and its
    /// colour, and returns the litres, which it counts as shed.
    pub fn wet_what_is_under(&mut self, writer: &mut StainWriter, mut drench: impl FnMut(Vec3, f32, Color) -> f32) {
        /// Seconds between looks, and the least litres that a pour must have left.
        const SECONDS: f32 = 0.2;
        const LEAST_LITRES: f32 = 0.1;
        let context = writer.context;
        let is_due = context.settings.smirches() && context.now.is_multiple_of(context.rate.steps_in(SECONDS).max(1));
        for Pouring { pour, .. } in self.pours.iter_mut().filter(|pouring| is_due && pouring.pour.litres > LEAST_LITRES)
        {
            let color = pour.color.unwrap_or(context.settings.color);
            let Some(parcel) = dropped(pour.at.into(), 0.0, color, writer).flatten() else { continue };
            pour.litres = (pour.litres - drench(pour.at.into(), parcel.at.y, color)).max(*Pour::LITRES.start());
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.pours.iter_mut().for_each(|Pouring { pour, .. }| pour.at = (Vec3::from(pour.at) + by).into());
        self.parcels.iter_mut().for_each(|parcel| parcel.at += by);
    }
}

/// A parcel for whatever is under a point. It is `Some(None)` if nothing is, and `None` if there is no cast left.
fn dropped(from: Vec3, litres: f32, color: Color, writer: &mut StainWriter) -> Option<Option<Parcel>> {
    let down = Cast::ray(from + Vec3::Y * LIFT, from - Vec3::Y * FURTHEST_FALL);
    Some(writer.probe.one(down)?.map(|hit| {
        let at = from.with_y(from.y + LIFT - hit.share * (FURTHEST_FALL + LIFT));
        let due = writer.context.now + writer.context.rate.steps_in(seconds_to_fall(from.y - at.y));
        Parcel { at, normal: hit.normal.into(), surface: hit.surface, litres, color, due, fall: from.y - at.y }
    }))
}

impl Pouring {
    /// Returns whether there is more.
    fn step(&mut self, parcels: &mut Vec<Parcel>, writer: &mut StainWriter) -> bool {
        let context = writer.context;
        let Pour { at, litres: left, seconds, color } = self.pour;
        let color = color.unwrap_or(context.settings.color);
        let litres = if seconds > 1.5 * context.dt() { left * context.dt() / seconds } else { left };
        let Some(parcel) = dropped(at.into(), litres, color, writer) else { return true };
        writer.stains.tally.shed += f64::from(litres);
        writer.stains.tally.lost += if parcel.is_none() { f64::from(litres) } else { 0.0 };
        parcels.extend(parcel);
        let mut rolls = self.key.with(context.now).rolls();
        let rate = litres / context.dt() / USUAL_STREAM;
        let (effect, amount, girth) = match rate > 0.05 {
            true => ("blood/pour", 1.0, rate.sqrt().min(4.0) * rolls.between(SWELLING)),
            false => ("blood/fall", f32::from(rolls.unit() < litres / DROP), 1.0),
        };
        writer.sprays.stream(effect, &mut self.stream, self.key, context, |launch| {
            launch.at = at.into();
            launch.tint = Some(color);
            launch.amount = amount / context.settings.blood.factor();
            launch.girth = girth;
        });
        self.pour = Pour { litres: left - litres, seconds: seconds - context.dt(), ..self.pour };
        litres < left
    }
}

/// Blood runs down the face under its edge, and drips from where that ends.
fn go_over(spill: &Spill, key: Key, writer: &mut StainWriter) -> Option<Parcel> {
    let &Spill { from, beyond, litres, color, is_new } = spill;
    let context = writer.context;
    let Some(mut parcel) = dropped(beyond, litres, color, writer).flatten() else {
        writer.stains.tally.lost += f64::from(litres);
        return None;
    };
    let mut face_at = |drop: f32| {
        let back = Cast::ray(beyond - Vec3::Y * drop, from.lerp(beyond, -0.5) - Vec3::Y * drop);
        let hit = writer.probe.one(back).flatten().filter(|hit| hit.normal[1].abs() < LEVEL_NORMAL)?;
        Some((Vec3::from(back.point(hit.share)), hit))
    };
    let face = face_at(UNDER_EDGE.min(parcel.fall / 2.0));
    let clings = face.is_some() && face_at(parcel.fall * 0.7).is_some();
    if let Some((point, hit)) = face.filter(|_| is_new) {
        let length = if clings { parcel.fall } else { LIP };
        let luck = key.rolls().unit();
        let run = StainDesc {
            length,
            spread_time: 1.5 * length / RUNNING_SPEED,
            color: Some(color),
            surface: Some(hit.surface),
            ..StainDesc::new(
                StainKind::Run,
                point.with_y(from.y + LIFT),
                hit.normal,
                mix(RUN_RADIUS[0], RUN_RADIUS[1], luck * luck),
            )
        };
        writer.lay_carried(&run, 0.0, key);
    }
    if clings {
        parcel.due = context.now + context.rate.steps_in(parcel.fall / RUNNING_SPEED);
        parcel.fall = 0.0;
    } else {
        writer.sprays.puff("blood/fall", key, beyond.with_y(from.y - UNDER_EDGE), context, |launch| {
            launch.tint = Some(color);
            launch.amount = (litres / DROP).clamp(1.0, 4.0) / context.settings.blood.factor();
        });
    }
    Some(parcel)
}

fn land(Parcel { at, normal, surface, mut litres, color, fall, .. }: Parcel, key: Key, writer: &mut StainWriter) {
    let mut rolls = key.rolls();
    if fall > SPLASHING_FALL
        && rolls.unit() < (SPLASHES * litres / USUAL_STREAM).min(SPLASHES * writer.context.dt() * 2.0)
    {
        let flight = rolls.direction().with_y(0.0) * SPLASH_REACH * fall.min(4.0).sqrt();
        let top = at + normal * flight.length() / 4.0;
        let legs = [Cast::ray(top, top + flight), Cast::ray(top + flight, top + flight - Vec3::Y * flight.length())];
        let met = legs.into_iter().find_map(|leg| Some((leg, writer.probe.one(leg)??)));
        if let Some((leg, hit)) = met {
            let splat = StainDesc {
                direction: Some((flight.normalize_or_zero() - Vec3::Y).into()),
                color: Some(color),
                surface: Some(hit.surface),
                ..StainDesc::new(StainKind::Splat, leg.point(hit.share), hit.normal, rolls.between(SPLASH_RADIUS))
            };
            let splashed = (litres * SPLASH_SHARE).min(DROP);
            writer.lay_carried(&splat, splashed, key);
            litres -= splashed;
        }
    }
    let puddle =
        StainDesc { color: Some(color), surface: Some(surface), ..StainDesc::new(StainKind::Splat, at, normal, 1.0) };
    writer.land(&puddle, litres, fall > 0.0, key);
}

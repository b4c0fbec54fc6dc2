//! Shows everything that the settings allow on one body, without hurting it.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::body::Cause;
use super::context::Context;
use super::flesh::GibSpawn;
use super::poses::PosedFigure;
use super::stains::{PendingStains, Pool};
use super::{Gore, StainDesc, StainKind, State};
use crate::error::{Error, ensure};
use crate::ignored::require;
use crate::rolls::Key;
use crate::rules::USUAL_HEALTH;
use crate::{BodyId, GibKind, Hit, IgnoreReason, Segment, Weapon};

/// The gibs of a preview that does not burst.
const HIT_GIBS: usize = 3;
/// The weapons that previews show, in turn.
const WEAPONS: [&str; 16] = [
    "bat",
    "prod",
    "fire_punch",
    "nails",
    "crush",
    "shred",
    "rope",
    "fall",
    "shotgun",
    "sniper",
    "poison_arrow",
    "explosion",
    "pistol",
    "rifle",
    "blade",
    "bite",
];

/// Every so many previews throw all the gibs of a burst.
const BURST_EVERY: u64 = 3;
/// Metres over the middle of the trunk at which it is hit, and from that middle to the skin. All lengths here are for a
/// body of the usual height.
const HIT_HEIGHT: f32 = 0.1;
const TRUNK_RADIUS: f32 = 0.2;
/// The burn's place, in radians round the trunk and the share of the way up it, and its radius.
const BURN_SITE: [f32; 2] = [-0.4, 0.7];
const BURN_RADIUS: f32 = 0.12;
/// Metres under the trunk within which the ground is stained.
const GROUND_REACH: f32 = 2.5;
const POOL_RADIUS: f32 = 0.3;
const POOL_SECONDS: f32 = 2.0;
/// The length of the drips and of the smear, and half the width of each.
const TRAIL_LENGTH: f32 = 1.6;
const DRIPS_RADIUS: f32 = 0.07;
const SMEAR_RADIUS: f32 = 0.15;

/// A preview that the next step is to show.
#[derive(Serialize, Deserialize)]
struct PreviewRequest {
    body: BodyId,
    direction: Vec3,
    #[serde(with = "crate::named::by_name")]
    weapon: Arc<Weapon>,
    /// Which one it is, from 1.
    number: u64,
}

/// The previews that have been asked for: in all, and since the last step.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Previews {
    count: u64,
    requests: Vec<PreviewRequest>,
}

impl Gore {
    /// Shows the next weapon in turn on a body, thrown along `direction`, and returns that weapon. The body also
    /// gets wounds, black eyes, a burn, a gut, spurts, a heave, gibs and a trail. Its wounds close within twelve
    /// seconds, and gameplay knows nothing of it.
    pub fn preview(&mut self, body: BodyId, direction: impl Into<[f32; 3]>) -> Result<Arc<Weapon>, Error> {
        let direction = Vec3::from(direction.into());
        // The square of its length may be out of range when it is not.
        let direction = direction.normalize_or((direction / direction.abs().max_element()).normalize_or_zero());
        ensure(direction != Vec3::ZERO, "dir", "must be finite, and not all zeros")?;
        let previews = &mut self.state.previews;
        let weapon = self.rules.weapon(WEAPONS[previews.count as usize % WEAPONS.len()])?.clone();
        previews.count += 1;
        previews.requests.push(PreviewRequest { body, direction, weapon: weapon.clone(), number: previews.count });
        Ok(weapon)
    }
}

impl State {
    pub(super) fn show_previews(&mut self) {
        for request in std::mem::take(&mut self.previews.requests) {
            let outcome = self.show_preview(request);
            self.ignored.unless(outcome);
        }
    }

    fn show_preview(&mut self, request: PreviewRequest) -> Result<(), IgnoreReason> {
        let PreviewRequest { body, direction, weapon, number } = request;
        require(self.context.bleeds(), IgnoreReason::SwitchedOff)?;
        let key = self.context.seed.named("preview").with(number);
        let figure = self.poses.require(body, Segment::Torso)?;
        let chest = figure.centre() + (Vec3::Y * HIT_HEIGHT - direction * TRUNK_RADIUS) * figure.scale();
        let mut hit = Hit::new(body, Segment::Torso, chest, direction, &weapon);
        hit.damage *= figure.profile.health / USUAL_HEALTH;
        let outcome = self.hit(&hit, Cause::Preview, key);

        let Self { context, poses, victims, sprays, pending_stains, gibs, guts, .. } = self;
        let figure = poses.require(body, Segment::Torso)?;
        let victim = victims.entry(body, context);
        victim.start_preview(context.now);
        if let Some(site) = figure.model.trunk_site(BURN_SITE) {
            victim.scorch(site, BURN_RADIUS * figure.model.scale(), key, context.now);
        }
        guts.slide_further(body);
        let spawn = if number.is_multiple_of(BURST_EVERY) {
            GibSpawn::of_burst(figure, Vec3::ZERO, key, context)
        } else {
            let exit = figure.centre() + direction * TRUNK_RADIUS * figure.scale();
            let mut spawn = GibSpawn::torn_out(figure, GibKind::Meat, exit, direction, key, context);
            spawn.count = HIT_GIBS;
            spawn
        };
        gibs.spawn(spawn, context, sprays);
        if context.settings.trails {
            stain_ground(figure, direction, key, context, pending_stains);
        }
        outcome
    }
}

/// Leaves a pool under a body, with drips along `direction` and a smear the other way.
fn stain_ground(body: &PosedFigure, direction: Vec3, key: Key, context: &Context, stains: &mut PendingStains) {
    let at = body.centre();
    let color = context.color_of(&body.profile);
    let reach = GROUND_REACH * body.scale();
    let pool = Pool { at, reach, radius: POOL_RADIUS * body.scale(), seconds: POOL_SECONDS, color };
    stains.pool(pool, key.named("feet"), 0.0, context);
    let ahead = direction.with_y(0.0).normalize_or(Vec3::X) * TRAIL_LENGTH * body.scale();
    for (kind, radius, path) in [(StainKind::Drips, DRIPS_RADIUS, ahead), (StainKind::Smear, SMEAR_RADIUS, -ahead)] {
        let strip = StainDesc::flat(kind, at, radius * body.scale(), color);
        stains.strip(strip, path, reach, key.with(kind as u64), 0.0, context);
    }
}

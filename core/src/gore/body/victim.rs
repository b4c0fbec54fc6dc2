//! The state of one hurt body, and what that makes it do from step to step.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::bleeding::{AttachedSpray, Bleeder, Emitter, Source};
use super::head::Head;
use super::heart::{Heart, Jet, JetSource, Pulse};
use super::marks::{Burn, Cause, Edge, Marks, Strike};
use super::pooling::RestTimer;
use super::vomit::Vomit;
use crate::anatomy::{FacetWound, OrganKind, SkinPoint, affine};
use crate::gore::context::Context;
use crate::gore::cues::{CueKind, Cues};
use crate::gore::poses::{PosedFigure, Poses};
use crate::gore::spray::Sprays;
use crate::gore::stains::{PendingStains, Trail};
use crate::math::{mix, ramp};
use crate::rolls::Key;
use crate::rules::{WoundDesc, WoundShape};
use crate::{Amount, BodyId, BodyState, Segment, SegmentSet};

/// The most wounds of one body that bleed at once, and the most sprays that follow its wounds.
const BLEEDING_WOUNDS: usize = 3;
const ATTACHED_SPRAYS: usize = 32;
/// The share of health that a previewed body seems to have, and the seconds after which it starts to recover and has.
const PREVIEW_HEALTH: f32 = 0.1;
const PREVIEW_RECOVERY: [f32; 2] = [6.0, 12.0];
/// The strain, from 0 to 1, above which a second wound spurts on `absurd`.
const SECOND_JET_STRAIN: f32 = 0.5;
/// Seconds in which a stump's blood falls back on its body.
const FALLING_SECONDS: f32 = 0.3;
/// The strength of the cue of the weakest spurt.
const LEAST_LOUDNESS: f32 = 0.4;
/// Seconds that a stump and a severed piece bleed.
const STUMP_SECONDS: f32 = 9.0;
const PIECE_SECONDS: f32 = 7.0;
/// The radius of a piece's pool in radii of the cut, and a stump's beside that.
const PIECE_POOL_RADII: f32 = 4.5;
const STUMP_POOL: f32 = 1.3;
/// The most radius of the pool of a slice's face, and the steps of age that its blood has after a load.
const MOST_FACET_POOL: f32 = 0.55;
const RESUMED_STEPS: u64 = 600;
/// The wound of a torn belly, its severity, the seconds that it bleeds, and the radius of its pool in metres.
const BELLY_WOUND: WoundDesc = WoundDesc { shape: WoundShape::Belly, size: [0.056, 0.04] };
const BELLY_SEVERITY: f32 = 1.8;
const BELLY_SECONDS: f32 = 10.0;
const BELLY_POOL: f32 = 0.3;
/// Where the belly is from the middle of the trunk, in the trunk's radii.
const BELLY_OFFSET: Vec3 = Vec3::new(0.0, -0.45, 1.0);

/// The cosmetic state of a body and its pieces.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Victim {
    pub body: BodyId,
    pub marks: Marks,
    /// The step at which its marks began to fade, to make room for another body's.
    pub fading: Option<u64>,
    pub last_hit: u64,
    /// The step at which it fell dead.
    pub died: Option<u64>,
    /// The litres that it has lost, at the usual amount of blood.
    pub drained: f32,
    pub(super) has_burst: bool,
    /// The wound under which a corpse has yet to pool.
    pub(super) owes_pool: Option<SkinPoint>,
    pub(super) has_pooled_dying: bool,
    pub(super) key: Key,
    pub(super) trail: Trail,
    pub(super) rest: RestTimer,
    belly: Belly,
    /// The step of its last preview, until it has recovered from that.
    previewed: Option<u64>,
    vomit: Vomit,
    cuts: SegmentSet,
    /// How any limb parts that does so in this step.
    pub(super) edge: Edge,
    pub(super) head: Head,
    /// As of the last step.
    health: Option<Health>,
    heart: Heart,
    /// Those of its two deepest wounds, each with the serial number of the drip beside it.
    jets: [(Jet, Option<u64>); 2],
    bleeders: Vec<Bleeder>,
    attached: Vec<AttachedSpray>,
}

/// Shares of full health.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Health {
    /// With what it lost to burns and the like, and without.
    whole: f32,
    real: f32,
    /// What its marks show, which a preview lowers.
    shown: f32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Belly {
    Whole,
    /// It tears in the next step.
    Due(Cause),
    Open,
}

impl Victim {
    pub(super) fn new(body: BodyId, context: &Context) -> Self {
        Self {
            body,
            marks: Marks::default(),
            fading: None,
            last_hit: context.now,
            died: None,
            drained: 0.0,
            has_burst: false,
            owes_pool: None,
            has_pooled_dying: false,
            key: context.seed.named("body").with(body.0),
            trail: Trail::default(),
            rest: RestTimer::default(),
            belly: Belly::Whole,
            previewed: None,
            vomit: Vomit::default(),
            cuts: SegmentSet::default(),
            edge: Edge::default(),
            head: Head::default(),
            health: None,
            heart: Heart::default(),
            jets: Default::default(),
            bleeders: Vec::new(),
            attached: Vec::new(),
        }
    }

    /// Takes saved marks, as one that has long had them and its cuts.
    pub fn resume(&mut self, marks: Marks, figures: &[PosedFigure], now: u64) {
        self.belly = if marks.has_open_belly() { Belly::Open } else { Belly::Whole };
        self.marks = marks;
        self.cuts = open_cuts(figures);
        facets_of(figures)
            .for_each(|(figure, facet)| self.marks.ring_facet(figure, facet, now.saturating_sub(RESUMED_STEPS)));
        self.health = figures.first().map(|body| Health {
            whole: body.true_health_share(),
            real: body.health_share(),
            shown: body.health_share(),
        });
        self.heart.fail(figures.iter().any(PosedFigure::is_alive), f32::MAX);
        self.has_pooled_dying = figures.iter().any(|body| body.state == BodyState::Dying);
    }

    /// Whether it takes one of the places for marked bodies.
    pub fn is_marked(&self) -> bool {
        self.fading.is_none() && !self.marks.is_empty()
    }

    /// Makes it seem nearly dead for a while, and heave.
    pub fn start_preview(&mut self, now: u64) {
        self.previewed = Some(now);
        self.vomit.force();
        self.tear_belly(Cause::Preview);
    }

    /// Tears its belly in the next step, unless that is open.
    pub fn tear_belly(&mut self, cause: Cause) {
        if self.belly == Belly::Whole {
            self.belly = Belly::Due(cause);
        }
    }

    /// Notes a hit that took `share` of its full health.
    pub(super) fn startle(&mut self, share: f32, now: u64) {
        self.last_hit = now;
        self.fading = None;
        self.trail.travelled = 0.0;
        self.heart.startle(share);
    }

    /// Starts a wound bleeding, in place of the oldest if too many are.
    pub(super) fn open_bleeder(&mut self, bleeder: Bleeder) {
        let is_wound = |bleeder: &Bleeder| bleeder.source == Source::Wound;
        if self.bleeders.iter().filter(|other| is_wound(other)).count() >= BLEEDING_WOUNDS
            && let Some(oldest) = self.bleeders.iter().position(is_wound)
        {
            self.bleeders.remove(oldest);
        }
        self.bleeders.push(bleeder);
    }

    pub(super) fn attach_spray(&mut self, spray: AttachedSpray) {
        if self.attached.len() >= ATTACHED_SPRAYS {
            self.attached.remove(0);
        }
        self.attached.push(spray);
    }

    /// Keeps its weapons' sprays on their wounds for a step.
    pub fn follow_sprays(&mut self, poses: &Poses, context: &Context, sprays: &mut Sprays) {
        self.attached.retain_mut(|spray| {
            poses.holder_of(self.body, &spray.point).is_some_and(|figure| spray.step(figure, context, sprays))
        });
    }

    /// Forgets all but those sprays, as it must with no blood. Returns the marks that it had.
    pub(super) fn strip(&mut self, context: &Context) -> Marks {
        let bare = Self { attached: std::mem::take(&mut self.attached), ..Self::new(self.body, context) };
        std::mem::replace(self, bare).marks
    }

    pub(super) fn has_sprays(&self) -> bool {
        !self.attached.is_empty()
    }

    /// Suits its marks to the present state of the body and its pieces, and bleeds for a step.
    pub fn bleed(
        &mut self,
        poses: &Poses,
        context: &Context,
        sprays: &mut Sprays,
        stains: &mut PendingStains,
        cues: &mut Cues,
    ) {
        let figures = poses.of(self.body);
        let Some(first) = figures.first() else { return };
        self.match_cuts(figures, context);
        self.edge = Edge::default();
        if context.settings.smirches() {
            self.marks.stop_runs(figures, context);
        }
        self.marks.burn.take_if(|burn| context.since(burn.born) >= Burn::SECONDS);
        if !self.marks.burns.is_empty() {
            self.marks.seal(context);
            self.bleeders.retain(|bleeder| !self.marks.burns.seals(bleeder.point.rest));
        }
        let holder = |point: SkinPoint| poses.holder_of(first.body, &point);
        self.follow_sprays(poses, context, sprays);
        let body = Some(first).filter(|body| !body.is_piece());
        let pulse = body.map_or_else(Pulse::default, |body| {
            let health = self.match_health(body, context);
            self.spurt(body, health, context, sprays, cues)
        });
        self.bleeders.retain_mut(|bleeder| {
            holder(bleeder.point)
                .is_some_and(|figure| bleeder.step(figure, &mut self.marks, pulse, context, sprays, stains))
        });
        let Some(body) = body else { return };
        if body.is_alive() && body.model.face.is_some_and(|face| body.segments.contains(face.mouth.segment)) {
            self.vomit.step(body, self.key.named("vomit"), context, sprays, stains, cues);
        }
        self.pool(body, context, stains);
    }

    /// Suits the marks to the body's health, and returns the share that it seems to have.
    fn match_health(&mut self, body: &PosedFigure, context: &Context) -> f32 {
        let real = if body.health_share() < 1.0 { body.health_share().max(0.0) } else { 1.0 };
        let shown = real.min(self.recover_from_preview(context));
        let whole = body.true_health_share().clamp(0.0, 1.0);
        let before = self.health.replace(Health { whole, real, shown });
        if let Some(was) = before.filter(|was| whole > was.whole) {
            self.marks.burns.heal((whole - was.whole) / (1.0 - was.whole));
        }
        match before {
            None => self.marks.open_old_wounds(body, self.key, context.now),
            Some(was) if real > was.real => {
                let share = (real - was.real) / (1.0 - was.real);
                self.marks.heal(Cause::Hit, share);
                self.drained *= 1.0 - share;
            }
            Some(_) => {}
        }
        // A corpse keeps the marks that it died with.
        if body.state != BodyState::Dead && before.is_none_or(|was| was.shown != shown) {
            self.marks.match_health(body, shown, self.key, context.now);
        }
        if body.is_alive() && body.true_health_share() > 0.0 {
            // A rollback has undone any death.
            self.died = None;
            self.has_burst = false;
            self.owes_pool = None;
            self.has_pooled_dying = false;
        }
        shown
    }

    /// Closes what a preview opened as far as is due, and returns the share of health that the preview leaves it.
    fn recover_from_preview(&mut self, context: &Context) -> f32 {
        let Some(since) = self.previewed else { return 1.0 };
        let [from, to] = PREVIEW_RECOVERY;
        let [before, now] = [context.dt(), 0.0].map(|ago| ramp(from, to, context.since(since) - ago));
        self.marks.heal(Cause::Preview, if now < 1.0 { (now - before) / (1.0 - before) } else { 1.0 });
        self.previewed.take_if(|_| now >= 1.0);
        mix(PREVIEW_HEALTH, 1.0, now)
    }

    /// Beats its heart for a step, and spurts from its deepest wounds if the `health` that it shows is low enough.
    fn spurt(
        &mut self,
        body: &PosedFigure,
        health: f32,
        context: &Context,
        sprays: &mut Sprays,
        cues: &mut Cues,
    ) -> Pulse {
        let profile = &body.profile;
        let is_recovering = self.previewed.is_some_and(|since| context.since(since) >= PREVIEW_RECOVERY[0]);
        let health = if is_recovering { body.health_share() } else { health };
        // The floor keeps the divide finite.
        let strain = ramp(profile.spurt_below.max(1e-3), 0.0, health);
        let jets = match health < profile.spurt_below && body.is_alive() {
            true if context.settings.blood == Amount::Absurd && strain > SECOND_JET_STRAIN => 2,
            is_weak => usize::from(is_weak),
        };
        self.heart.fail(body.true_health_share() > 0.0 && body.is_alive(), context.dt());
        let stump = self.bleeders.iter().find(|bleeder| bleeder.jet.is_some()).map(|bleeder| bleeder.point);
        let wounds =
            self.marks.deepest(|point| body.has(point)).into_iter().take(jets).flatten().map(|mark| mark.point);
        let Some(loudest) = wounds.clone().next().or(stump).filter(|_| profile.heartbeat) else {
            return Pulse::default();
        };
        let pulse = self.heart.step(context.dt(), strain, body.velocity(context.dt()), self.key.named("heart"));
        for (index, ((jet, dribble), wound)) in self.jets.iter_mut().zip(wounds).enumerate() {
            let key = self.key.named("jet").with(index as u64);
            let emitter = Emitter::new(body, wound, context);
            jet.step(&JetSource::new(body, emitter, strain), pulse, key, context, sprays);
            if let Some(drip) = &profile.drip {
                sprays.stream(drip, dribble, key, context, |launch| emitter.aim(launch));
            }
        }
        if pulse.begins {
            let loudness = mix(LEAST_LOUDNESS, 1.0, strain);
            // The first spurt is still in the air.
            let rains = |bleeder: &&Bleeder| bleeder.jet.is_some() && context.since(bleeder.started) > FALLING_SECONDS;
            if let Some(stump) = self.bleeders.iter().find(rains).filter(|_| context.settings.smirches()) {
                self.marks.rain_from(body, stump.point, self.key.named("rain").with(context.now), context);
            }
            cues.sound(CueKind::Spurt, loudest.posed(&body.bones).0, loudness, context.color_of(profile));
        }
        pulse
    }

    /// Cuts are taken from the figures and not from events, so a cut that is rolled back leaves no false stump.
    fn match_cuts(&mut self, figures: &[PosedFigure], context: &Context) {
        let cuts = open_cuts(figures);
        let fresh = cuts - self.cuts;
        if std::mem::replace(&mut self.cuts, cuts) == cuts {
            return;
        }
        let body = &figures[0];
        let now = context.now;
        self.marks.match_cuts(body, cuts, self.edge, self.key, now);
        self.bleeders.retain(|bleeder| !matches!(bleeder.source, Source::Cut(cut) if !cuts.contains(cut)));
        for (cut, stump) in fresh.ids().filter_map(|cut| Some((cut, body.model.stumps[cut.index()]?))) {
            let key = self.key.with(now).with(cut.index() as u64);
            let pool = stump.radius / body.model.scale() * PIECE_POOL_RADII;
            let mut near_side = Bleeder::new(Source::Cut(cut), stump.point, key, now, STUMP_SECONDS, pool * STUMP_POOL);
            let has_heart = body.profile.heartbeat && !body.is_piece() && body.segments.contains(stump.point.segment);
            near_side.jet = has_heart.then(Jet::default);
            let loose = SkinPoint { segment: cut, normal: -stump.point.normal, ..stump.point };
            let far_side = Bleeder::new(Source::Cut(cut), loose, key.named("piece"), now, PIECE_SECONDS, pool);
            self.bleeders.extend([near_side, far_side]);
        }
    }

    /// Bleeds from each new face of a slice, and forgets those that a rollback has undone. Returns a point of a new face
    /// that has opened the belly, if one has, and the key of the gut that is to spill from it.
    pub fn match_facets(&mut self, figures: &[PosedFigure], context: &Context) -> Option<(SkinPoint, Key)> {
        let is_undone = |key: Key| facets_of(figures).all(|(_, facet)| facet.key != key);
        self.marks.list.retain(|mark| !matches!(mark.cause, Cause::Facet(key) if is_undone(key)));
        self.bleeders.retain(|bleeder| !matches!(bleeder.source, Source::Facet(key) if is_undone(key)));
        let mut spilled = None;
        for (figure, facet) in facets_of(figures).filter(|_| self.fading.is_none()) {
            if self.marks.has_ring(facet) {
                continue;
            }
            self.marks.ring_facet(figure, facet, context.now);
            let pool = (facet.radius / figure.model.scale() * PIECE_POOL_RADII).min(MOST_FACET_POOL);
            let mut bleeder =
                Bleeder::new(Source::Facet(facet.key), facet.point, facet.key, context.now, STUMP_SECONDS, pool);
            bleeder.jet = (figure.profile.heartbeat && figure.is_alive()).then(Jet::default);
            self.bleeders.push(bleeder);
            let is_in_gut = facet.point.segment == Segment::Torso
                && figure.model.inner.organ_at(facet.point.rest) == Some(OrganKind::Gut);
            let spills = is_in_gut && figure.profile.has_gut() && context.settings.shows_guts();
            spilled = spilled.or(spills.then_some((facet.point, facet.key)));
        }
        spilled
    }

    /// Tears the belly if that is due. Returns the wound, and the key of the gut that is to come out of it.
    pub fn tear_if_due(&mut self, body: &PosedFigure, context: &Context) -> Option<(SkinPoint, Key)> {
        if !context.settings.shows_guts() || !body.profile.has_gut() {
            self.marks.close_belly();
            self.belly = Belly::Whole;
            return None;
        }
        let is_weak = body.health_share() < body.profile.guts_below;
        let is_unlucky = || self.key.named("guts").rolls().unit() < body.profile.guts_chance;
        let cause = match self.belly {
            Belly::Due(cause) => cause,
            Belly::Whole if is_weak && body.is_alive() && is_unlucky() => Cause::Hit,
            Belly::Whole => return None,
            Belly::Open => {
                self.belly = if is_weak || self.marks.has_open_belly() { Belly::Open } else { Belly::Whole };
                return None;
            }
        };
        self.belly = Belly::Open;
        let point = belly_of(body)?;
        let key = self.key.named("belly");
        let strike =
            Strike { cause, point, into: -point.normal, wound: Some(BELLY_WOUND), severity: BELLY_SEVERITY, key };
        self.marks.strike(body, strike, context.now);
        self.open_bleeder(Bleeder::new(Source::Wound, point, key, context.now, BELLY_SECONDS, BELLY_POOL));
        Some((point, key))
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        self.trail.shift(by);
        self.marks.smirches.iter_mut().flat_map(|smirch| &mut smirch.printed).for_each(|at| *at += by);
        self.rest.shift(by);
        self.bleeders.iter_mut().for_each(|bleeder| bleeder.rest.shift(by));
    }
}

fn open_cuts(figures: &[PosedFigure]) -> SegmentSet {
    figures.iter().fold(SegmentSet::default(), |cuts, posed| cuts | posed.figure().open_cuts())
}

fn facets_of(figures: &[PosedFigure]) -> impl Iterator<Item = (&PosedFigure, &FacetWound)> {
    figures.iter().flat_map(|figure| figure.portion.wounds().iter().map(move |facet| (figure, facet)))
}

/// The skin at the front of the belly.
pub(super) fn belly_of(body: &PosedFigure) -> Option<SkinPoint> {
    let part = body.trunk()?;
    let world_from_rest = affine(&body.bones[part.bone]);
    let front = Vec3::from(part.capsule.centre()) + body.model.trunk_turn() * BELLY_OFFSET * part.capsule.radius;
    let inward = world_from_rest.transform_vector3(body.model.trunk_turn() * Vec3::NEG_Z);
    body.figure().skin_under(Segment::Torso, world_from_rest.transform_point3(front), inward)
}

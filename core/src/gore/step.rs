//! One step of the cosmetic side.

use glam::Vec3;

use super::gibs::{GibRecord, Trace};
use super::spill::{Pool, Spill};
use super::{FADE_SECONDS, victim_of};
use crate::scenery::Probe;
use crate::{
    Cast, CueKind, Event, EventKind, Figure, GibMotion, Gore, Ledger, Region, Scenery, Segment, StainDesc, StainKind,
    Trigger,
};

/// What a host lends to one step. Each part is optional.
#[derive(Default)]
#[non_exhaustive]
pub struct Surroundings<'a> {
    /// The level. Without it, the ground is flat at each body's feet.
    pub scenery: Option<&'a dyn Scenery>,
    /// What moves the gibs: the same one in every step. Without it, each is a sphere against the scenery.
    pub gib_motion: Option<&'a mut dyn GibMotion>,
    /// The ledger that the effects from [`Gore::set_effects`] follow.
    pub ledger: Option<&'a Ledger>,
}

impl Gore {
    /// Moves on by one step, given what happened in it and how every body and piece stands at its end.
    /// An event that has been seen before is ignored, and a body that is left out has been cleared away.
    pub fn step<'a>(&mut self, events: &[Event], figures: impl IntoIterator<Item = Figure<'a>>, around: Surroundings) {
        self.spill.now += 1;
        self.spill.cues.clear();
        self.poses.update(figures);
        let mut flat_ground = std::mem::take(&mut self.flat_ground);
        if around.scenery.is_none() && self.poses.iter().any(|posed| !posed.is_piece()) {
            flat_ground.feet.clear();
            flat_ground.feet.extend(self.poses.iter().filter(|posed| !posed.is_piece()).map(|posed| posed.feet()));
        }
        let probe = &mut Probe::new(around.scenery.unwrap_or(&flat_ground));
        self.follow_scenery(probe);
        for event in events {
            if self.seen.insert(event.id) {
                self.react(event, probe);
            }
        }
        self.poses.drop_absent();
        self.step_gibs(around.gib_motion, probe);
        self.step_victims(probe);
        self.step_guts(probe);
        self.step_particles(around.ledger, probe);
        self.flat_ground = flat_ground;
    }

    fn follow_scenery(&mut self, probe: &Probe) {
        let spill = &mut self.spill;
        if !spill.settings.stains {
            spill.stains.clear();
        }
        spill.stains.step(probe.scenery, spill.settings.max_stains, spill.now, spill.rate);
        for stain in self.laid.drain(..) {
            self.placed += 1;
            spill.stain(&stain, spill.seed.named("placed").with(self.placed), probe);
        }
        for &region in probe.scenery.changes() {
            spill.gibs.blast(region, 0.0);
            self.guts.iter_mut().for_each(|gut| gut.wake());
        }
    }

    fn react(&mut self, event: &Event, probe: &mut Probe) {
        self.tell_sources(event);
        let Self { spill, poses, victims, guts, .. } = self;
        let key = event.id.key(spill.seed);
        if !spill.bleeds() {
            return;
        }
        match event.kind {
            EventKind::Hit(ref hit) => {
                victim_of(victims, hit.body, spill).hit(hit, key, poses, spill, probe);
                guts.iter_mut().filter(|gut| gut.body == hit.body).for_each(|gut| gut.slide_further());
            }
            EventKind::Severed { body, segment } => {
                _ = victim_of(victims, body, spill).severed(segment, key, poses, spill)
            }
            EventKind::Died { body } => _ = victim_of(victims, body, spill).died(key, poses, spill),
            EventKind::Burst { body, velocity } => {
                _ = victim_of(victims, body, spill).burst(velocity.into(), key, poses, spill, probe)
            }
            EventKind::Explosion { at, radius } => spill.gibs.blast(Region { centre: at, radius }, 6.0),
            EventKind::Shot { .. } | EventKind::Landed { .. } => {}
        }
    }

    fn tell_sources(&mut self, event: &Event) {
        let Some(particles) = &mut self.spill.authored else { return };
        let seed = event.id.key(self.spill.seed).0;
        let detonation = |at: [f32; 3], dir: Vec3, normal: [f32; 3]| Trigger::Detonation {
            at: at.into(),
            dir: dir.to_array().into(),
            normal: normal.into(),
        };
        match event.kind {
            EventKind::Shot { path, normal, ref weapon } => {
                particles.trigger(&weapon.name, Trigger::Contrail { at: path.from.into(), to: path.to.into() }, seed);
                if let Some(normal) = normal {
                    particles.trigger(
                        &weapon.name,
                        detonation(path.to, Vec3::from(path.to) - Vec3::from(path.from), normal),
                        seed,
                    );
                }
            }
            EventKind::Explosion { at, .. } => {
                particles.trigger("explosion", detonation(at, Vec3::NEG_Y, Vec3::Y.into()), seed)
            }
            EventKind::Landed { body, at, speed } => {
                let kind = self.poses.of(body).first().map_or("", |posed| &posed.profile.name);
                particles.trigger(kind, Trigger::Landing { at: at.into(), speed }, seed);
            }
            _ => {}
        }
    }

    fn step_gibs(&mut self, lent: Option<&mut dyn GibMotion>, probe: &mut Probe) {
        let spill = &mut self.spill;
        let capacity = if spill.settings.gibs { spill.settings.max_gibs } else { 0 };
        let mut gibs = std::mem::take(&mut spill.gibs);
        let motion: &dyn GibMotion = match lent {
            Some(motion) => {
                gibs.sync(motion, capacity, spill.now, spill.rate);
                self.capsules.clear();
                if !gibs.list.is_empty() {
                    self.capsules.extend(
                        self.poses.iter().flat_map(|posed| posed.figure().capsules()).map(|(_, _, capsule)| capsule),
                    );
                }
                motion.step(spill.rate.seconds(), &self.capsules);
                motion
            }
            None => {
                gibs.sync(&mut self.spheres, capacity, spill.now, spill.rate);
                self.spheres.fly(spill.rate.seconds(), probe);
                &self.spheres
            }
        };
        gibs.follow(motion, |gib, trace| spill.trace(gib, trace, probe));
        spill.gibs = gibs;
    }

    fn step_victims(&mut self, probe: &mut Probe) {
        let Self { spill, poses, victims, guts, .. } = self;
        // A body can be hurt or cut with no event: it may have been so from the start, or have been restored.
        let unwell = poses.iter().filter(|posed| posed.health_share() < 1.0 || !posed.segments.open_cuts().is_empty());
        unwell.for_each(|posed| _ = victim_of(victims, posed.body, spill));
        victims.retain(|victim| spill.bleeds() && !poses.of(victim.body).is_empty());
        for victim in &mut *victims {
            guts.extend(victim.step(poses, spill, probe));
            if victim.fading.take_if(|since| spill.since(*since) >= FADE_SECONDS).is_some() {
                victim.marks.0.clear();
            }
        }
        let marked = |victim: &super::Victim| victim.fading.is_none() && !victim.marks.0.is_empty();
        if victims.iter().filter(|victim| marked(victim)).count() > spill.settings.max_marked_bodies
            && let Some(stalest) =
                victims.iter_mut().filter(|victim| marked(victim)).min_by_key(|victim| victim.last_hit)
        {
            stalest.fading = Some(spill.now);
        }
    }

    fn step_guts(&mut self, probe: &mut Probe) {
        let Self { spill, poses, guts, .. } = self;
        let excess = guts.iter().filter(|gut| gut.fading.is_none()).count().saturating_sub(spill.settings.max_guts);
        guts.iter_mut().filter(|gut| gut.fading.is_none()).take(excess).for_each(|gut| gut.fading = Some(spill.now));
        guts.retain_mut(|gut| {
            let shown = spill.settings.guts && gut.fading.is_none_or(|since| spill.since(since) < FADE_SECONDS);
            let Some(body) = poses.holder(gut.body, Segment::Torso).filter(|_| shown) else { return false };
            if body.presence < 1.0 {
                gut.fading.get_or_insert(spill.now);
            }
            gut.step(body, spill.rate.seconds(), probe);
            true
        });
    }

    fn step_particles(&mut self, ledger: Option<&Ledger>, probe: &mut Probe) {
        let spill = &mut self.spill;
        let most = if spill.settings.particles { spill.settings.max_particles } else { 0 };
        if !spill.settings.particles || !spill.bleeds() {
            spill.droplets.clear();
        }
        spill.droplets.limit(most.saturating_sub(spill.authored.as_ref().map_or(0, |authored| authored.shared_len())));
        spill.droplets.advance(None, Some(probe));
        match &mut spill.authored {
            Some(authored) if spill.settings.particles => {
                authored.limit(most.saturating_sub(spill.droplets.len()));
                authored.advance(ledger, Some(probe));
                spill.droplets.limit(most.saturating_sub(authored.shared_len()));
            }
            Some(authored) => authored.clear(),
            None => {}
        }
        spill.splat_landings(probe);
    }
}

impl Spill {
    fn trace(&mut self, gib: &GibRecord, trace: Trace, probe: &mut Probe) {
        let (at, size) = (Vec3::from(gib.state.transform.position), gib.half_size.x);
        let key = gib.key.with(self.now);
        match trace {
            Trace::Landed(velocity) => {
                let mut splat = StainDesc::new(StainKind::Splat, at, Vec3::Y, size * 1.1);
                (splat.direction, splat.color) = (Some(velocity.into()), Some(gib.color));
                // What stopped it lies the way that its velocity was taken from.
                let towards = (velocity - Vec3::from(gib.state.velocity)).normalize_or(Vec3::NEG_Y);
                self.stain_along(Cast::ray(at, at + towards * (size * 3.0 + 0.1)), splat, key, probe);
                self.cue(CueKind::GibLanded, at, velocity.length() * size * 2.0, gib.color);
            }
            Trace::Settled => {
                _ = self.pool(Pool { at, radius: size * 1.35, seconds: 3.0, color: gib.color }, size * 2.0, key, probe)
            }
        }
    }
}

//! One step of the cosmetic side.

use glam::Vec3;

use super::hits::Shower;
use super::marks::{Cause, Marks};
use super::poses::Posed;
use super::trails::Sole;
use super::{FADE_SECONDS, victim_of};
use crate::observer::{FALL_SPEED, fall_damage};
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{BodyId, Event, EventKind, Figure, GibMotion, Gore, Hit, Ledger, Region, Scenery, Segment, Trigger};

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
        self.spill.splashes.clear();
        self.spill.reckon_stream_room();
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
                self.react(event);
            }
        }
        self.show_previews();
        self.spill.release_sprays();
        self.poses.drop_absent();
        self.step_gibs(around.gib_motion, probe);
        self.step_victims(probe);
        self.step_guts(probe);
        self.spill.do_chores(probe);
        self.step_particles(around.ledger, probe);
        self.flat_ground = flat_ground;
    }

    fn follow_scenery(&mut self, probe: &mut Probe) {
        probe.scenery.changes().iter().for_each(|region| self.crater(region.centre, region.radius));
        let spill = &mut self.spill;
        if !spill.settings.stains {
            spill.stains.clear();
        }
        spill.stains.step(probe.scenery, spill.settings.max_stains, spill.now, spill.rate);
        for stain in self.laid.drain(..) {
            self.placed += 1;
            spill.stain(&stain, spill.seed.named("placed").with(self.placed), probe);
        }
    }

    fn react(&mut self, event: &Event) {
        self.tell_sources(event);
        let Self { spill, poses, victims, guts, rules, .. } = self;
        let key = event.id.key(spill.seed);
        let (body, shower) = match event.kind {
            _ if !spill.bleeds() => return,
            EventKind::Hit(ref hit) => {
                guts.iter_mut().filter(|gut| gut.body == hit.body).for_each(|gut| gut.slide_further());
                (hit.body, victim_of(victims, hit.body, spill).hit(hit, Cause::Hit, key, poses, spill))
            }
            EventKind::Severed { body, segment } => {
                (body, victim_of(victims, body, spill).severed(segment, key, poses, spill))
            }
            EventKind::Died { body } => return victim_of(victims, body, spill).died(key, poses, spill),
            EventKind::Burst { body, velocity } => {
                (body, victim_of(victims, body, spill).burst(velocity.into(), key, poses, spill))
            }
            EventKind::Explosion { at, radius } => return spill.blast_gibs(Region { centre: at, radius }, key),
            EventKind::Landed { body, at, speed } if speed > FALL_SPEED => {
                // A piece that lands somewhere else has its body's name too.
                let is_there = |on: &&Posed| on.centre().distance(at.into()) < on.model.height();
                let Some((on, fall)) =
                    poses.holder(body, Segment::Torso).filter(is_there).zip(rules.weapon("fall").ok())
                else {
                    return;
                };
                let hit = Hit {
                    damage: fall_damage(speed),
                    ..Hit::new(body, Segment::Torso, on.centre(), Vec3::NEG_Y, fall)
                };
                (body, victim_of(victims, body, spill).hit(&hit, Cause::Hit, key, poses, spill))
            }
            EventKind::Shot { .. } | EventKind::Landed { .. } => return,
        };
        shower.into_iter().for_each(|shower| self.shower_neighbours(body, shower, key));
    }

    /// Spatters the bodies that stand in the way of a spray.
    fn shower_neighbours(&mut self, source: BodyId, shower: Shower, key: Key) {
        const REACH: f32 = 2.5;
        let Self { spill, poses, victims, .. } = self;
        for other in poses.iter().filter(|other| other.body != source && !other.is_piece()) {
            let offset = other.centre() - shower.from;
            let way = shower.dir.unwrap_or(offset.normalize_or_zero());
            let (ahead, density) = (offset.dot(way), shower.density * (1.0 - offset.length() / REACH));
            if ahead > 0.0 && density > 0.1 && (offset - way * ahead).length() < 0.3 * other.model.scale() + 0.3 * ahead
            {
                let at = shower.from + way * (ahead - 0.1);
                victim_of(victims, other.body, spill).shower(other, at, way, density, key, spill.now);
            }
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
        let motion: &mut dyn GibMotion = match lent {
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
                &mut self.spheres
            }
        };
        gibs.follow(motion, |gib, before| spill.trace_gib(gib, before, probe));
        spill.gibs = gibs;
    }

    fn step_victims(&mut self, probe: &mut Probe) {
        let Self { spill, poses, victims, guts, .. } = self;
        // A body can be hurt or cut with no event: it may have been so from the start, or have been restored.
        let unwell = poses.iter().filter(|posed| {
            posed.health_share() < 1.0 || posed.profile.wounds > 0 || !posed.segments.open_cuts().is_empty()
        });
        unwell.for_each(|posed| _ = victim_of(victims, posed.body, spill));
        victims.retain(|victim| spill.bleeds() && !poses.of(victim.body).is_empty());
        // They take turns to go first, so that all of them spurt when there is not room for all at once.
        let first = (spill.now / 32) as usize % victims.len().max(1);
        let (later, sooner) = victims.split_at_mut(first);
        for victim in sooner.iter_mut().chain(later) {
            guts.extend(victim.step(poses, spill, probe));
            if victim.fading.take_if(|since| spill.since(*since) >= FADE_SECONDS).is_some() {
                victim.marks = Marks::default();
            }
        }
        let marked = |victim: &super::Victim| victim.fading.is_none() && !victim.marks.is_empty();
        if victims.iter().filter(|victim| marked(victim)).count() > spill.settings.max_marked_bodies
            && let Some(stalest) =
                victims.iter_mut().filter(|victim| marked(victim)).min_by_key(|victim| victim.last_hit)
        {
            stalest.fading = Some(spill.now);
        }
        if spill.settings.trails {
            poses.iter_mut().filter(|posed| !posed.still).for_each(|posed| Sole::tread(posed, spill, probe));
        }
    }

    fn step_guts(&mut self, probe: &mut Probe) {
        let Self { spill, poses, guts, victims, capsules, .. } = self;
        let excess = guts.iter().filter(|gut| gut.fading.is_none()).count().saturating_sub(spill.settings.max_guts);
        guts.iter_mut().filter(|gut| gut.fading.is_none()).take(excess).for_each(|gut| gut.fading = Some(spill.now));
        guts.retain_mut(|gut| {
            let shown = spill.settings.guts && gut.fading.is_none_or(|since| spill.since(since) < FADE_SECONDS);
            let Some(body) = poses.holder(gut.body, Segment::Torso).filter(|_| shown) else { return false };
            let victim = victims.binary_search_by_key(&gut.body, |victim| victim.body).map(|index| &victims[index]);
            if body.presence < 1.0 || !victim.is_ok_and(|victim| victim.marks.has_open_belly()) {
                gut.fading.get_or_insert(spill.now);
            }
            gut.stir(body);
            if gut.sleeps_on(spill.now, poses.iter()) {
                return true;
            }
            capsules.clear();
            let near = poses
                .iter()
                .filter(|other| gut.is_beside(other))
                .flat_map(|other| other.figure().capsules())
                .map(|(_, _, capsule)| capsule);
            capsules.extend(
                near.filter(|capsule| gut.is_near(capsule.centre().into(), capsule.radius + capsule.half_length())),
            );
            gut.step(body, capsules, spill.rate.seconds(), probe);
            spill.trace_gut(gut, probe);
            true
        });
    }

    fn step_particles(&mut self, ledger: Option<&Ledger>, probe: &mut Probe) {
        let spill = &mut self.spill;
        spill.release_sprays();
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

//! What each event sets off in the subjects.

use glam::Vec3;

use super::State;
use super::body::{Cause, Impact, announce_cut, stain_under_burst};
use super::flesh::GibSpawn;
use super::litres::Tap;
use crate::ignored::require;
use crate::rolls::Key;
use crate::rules::{FALL_SPEED, fall_damage};
use crate::scenery::Probe;
use crate::{
    BodyId, Event, EventKind, GibKind, Hit, IgnoreReason, Reacted, Reaction, Region, Rules, Segment, SegmentId,
};

impl State {
    /// Shows an event, or says why not.
    pub(super) fn react(&mut self, event: &Event, rules: &Rules, probe: &mut Probe) -> Result<(), IgnoreReason> {
        require(self.seen.insert(event.id), IgnoreReason::RepeatedEvent)?;
        let key = event.id.key(self.context.seed);
        self.sprays.tell_sources(&event.kind, key, &self.poses);
        if let EventKind::Burst { body, .. } = event.kind
            && let Some(posed) = self.poses.get_mut(body, None).filter(|_| !self.context.settings.dismemberment)
        {
            posed.linger();
        }
        let body = match event.kind {
            EventKind::Hit(ref hit) => hit.body,
            EventKind::Reacted(Reacted { body, reaction: Reaction::HalfSevered, .. }) => body,
            EventKind::Reacted(_) => return Ok(()),
            EventKind::Severed { body, .. }
            | EventKind::SeveredExtra { body, .. }
            | EventKind::Sliced { body, .. }
            | EventKind::Died { body }
            | EventKind::Burst { body, .. }
            | EventKind::Landed { body, .. } => body,
            EventKind::Shot { .. } | EventKind::Explosion { .. } => return self.show(event, key, rules, probe),
        };
        let drained = self.victims.get(body).map_or(0.0, |victim| victim.drained);
        let tap = Tap::open(body, drained, &self.poses, &mut self.sprays, &mut self.pending_stains);
        let outcome = self.show(event, key, rules, probe);
        tap.close(self.victims.get_mut(body), &mut self.sprays, &mut self.pending_stains, &self.context);
        outcome
    }

    fn show(&mut self, event: &Event, key: Key, rules: &Rules, probe: &mut Probe) -> Result<(), IgnoreReason> {
        match event.kind {
            EventKind::Shot { path, ref weapon, .. } => {
                require(Vec3::from(path.from).is_finite() && Vec3::from(path.to).is_finite(), IgnoreReason::BadValue)?;
                self.sprays.fire(weapon, path, key, &self.context);
                Ok(())
            }
            EventKind::Hit(ref hit) if !self.context.bleeds() => {
                _ = self.hit(hit, Cause::Hit, key);
                Err(IgnoreReason::SwitchedOff)
            }
            _ if !self.context.bleeds() => Err(IgnoreReason::SwitchedOff),
            EventKind::Hit(ref hit) => {
                self.guts.slide_further(hit.body);
                self.hit(hit, Cause::Hit, key)
            }
            EventKind::Severed { body, segment } => self.sever(body, segment.into(), key),
            EventKind::SeveredExtra { body, segment } => self.sever(body, segment, key),
            EventKind::Sliced { body, at, normal, radius, slivers } => {
                self.slice(body, [at, normal].map(Vec3::from), radius, slivers, key)
            }
            EventKind::Reacted(ref reacted) => self.half_sever(reacted, key, rules),
            EventKind::Died { body } => self.die(body, key),
            EventKind::Burst { body, velocity } => self.burst(body, velocity.into(), key),
            EventKind::Landed { body, at, speed } => self.land(body, at.into(), speed, key, rules),
            EventKind::Explosion { at, radius } => {
                let region = Region { centre: at, radius };
                require(region.is_sane(), IgnoreReason::BadValue)?;
                self.gibs.explode(region, key, &self.context, &mut self.sprays, probe);
                Ok(())
            }
        }
    }

    /// Shows a hit. A preview's tears no gibs out, and spatters nobody else.
    pub(super) fn hit(&mut self, hit: &Hit, cause: Cause, key: Key) -> Result<(), IgnoreReason> {
        let Self { context, poses, victims, lodged, sprays, pending_stains, gibs, cues, ignored, .. } = self;
        let victim = victims.entry(hit.body, context);
        let impact = Impact::new(hit, key, poses)?;
        ignored.unless(lodged.lodge(&impact, context));
        if !context.bleeds() {
            victim.throw_sprays(&impact, context, sprays);
            return Ok(());
        }
        if !hit.weapon.bleeds {
            victim.take_dry_hit(&impact, cause, context, sprays);
            let (share, is_on_piece) = (impact.share, impact.figure.is_piece());
            match poses.get_mut(hit.body, None) {
                Some(body) if is_on_piece => body.spare_for_piece(share),
                Some(body) => body.spare(share),
                None => {}
            }
            return Ok(());
        }
        let torn_out = victim.take_hit(&impact, cause, context, sprays);
        impact.stain_ground(context, pending_stains);
        impact.announce(context, cues);
        if cause == Cause::Hit {
            for (index, kind) in torn_out.into_iter().enumerate() {
                let key = key.with(index as u64);
                gibs.spawn(
                    GibSpawn::torn_out(impact.figure, kind, impact.exit(), impact.direction, key, context),
                    context,
                    sprays,
                );
            }
            impact.spatter().land(hit.body, key, poses, context, victims);
        }
        Ok(())
    }

    fn sever(&mut self, body: BodyId, segment: SegmentId, key: Key) -> Result<(), IgnoreReason> {
        let Self { context, poses, victims, sprays, cues, .. } = self;
        let spatter = victims.entry(body, context).sever(segment, key, poses, context, sprays, cues)?;
        spatter.land(body, key, poses, context, victims);
        Ok(())
    }

    /// A joint that has nearly parted looks as if the weapon `shred` had dug most of the way through it.
    fn half_sever(&mut self, reacted: &Reacted, key: Key, rules: &Rules) -> Result<(), IgnoreReason> {
        let shred = rules.weapon("shred").map_err(|_| IgnoreReason::SwitchedOff)?;
        let figure = self.poses.holder(reacted.body, reacted.segment).ok_or(IgnoreReason::MissingSegment)?;
        let part =
            figure.model.parts().iter().find(|part| part.id == reacted.segment).ok_or(IgnoreReason::MissingSegment)?;
        let at = crate::anatomy::affine(&figure.bones[part.bone]).transform_point3(part.joint.into());
        self.hit(&Hit::new(reacted.body, reacted.segment, at, reacted.direction, shred), Cause::Hit, key)
    }

    fn slice(
        &mut self,
        body: BodyId,
        plane: [Vec3; 2],
        radius: f32,
        slivers: u32,
        key: Key,
    ) -> Result<(), IgnoreReason> {
        let Self { context, poses, victims, sprays, gibs, cues, .. } = self;
        let figure = poses.of(body).first().ok_or(IgnoreReason::UnknownBody)?;
        let [at, normal] = plane;
        let spatter = victims.entry(body, context).slice(figure, plane, radius, key, context, sprays);
        announce_cut(at, context.color_of(&figure.profile), cues);
        for index in 0..slivers {
            let mut sliver = GibSpawn::torn_out(figure, GibKind::Meat, at, normal, key.with(index), context);
            sliver.anchor = at;
            gibs.spawn(sliver, context, sprays);
        }
        spatter.land(body, key, poses, context, victims);
        Ok(())
    }

    fn die(&mut self, body: BodyId, key: Key) -> Result<(), IgnoreReason> {
        let Self { context, poses, victims, sprays, cues, .. } = self;
        victims.entry(body, context).die(poses.require(body, Segment::Torso)?, key, context, sprays, cues)
    }

    fn burst(&mut self, body: BodyId, velocity: Vec3, key: Key) -> Result<(), IgnoreReason> {
        let Self { context, poses, victims, sprays, pending_stains, gibs, cues, .. } = self;
        let victim = victims.entry(body, context);
        let figure = poses.require(body, Segment::Torso)?;
        let spatter = victim.burst(figure, velocity, key, context, sprays, cues)?;
        gibs.spawn(GibSpawn::of_burst(figure, velocity, key, context), context, sprays);
        stain_under_burst(figure, key, context, pending_stains);
        spatter.land(body, key, poses, context, victims);
        Ok(())
    }

    /// A hard landing looks like a hit from the weapon `fall`.
    fn land(&mut self, body: BodyId, at: Vec3, speed: f32, key: Key, rules: &Rules) -> Result<(), IgnoreReason> {
        require(at.is_finite() && !speed.is_nan(), IgnoreReason::BadValue)?;
        require(!self.poses.of(body).is_empty(), IgnoreReason::UnknownBody)?;
        // A piece that lands somewhere else has its body's name too.
        let trunk = self.poses.holder(body, Segment::Torso);
        let fallen =
            trunk.filter(|trunk| speed > FALL_SPEED && trunk.centre().distance(at) < trunk.model.height() * trunk.size);
        let Some(figure) = fallen else { return Ok(()) };
        let fall = rules.weapon("fall").map_err(|_| IgnoreReason::SwitchedOff)?;
        let hit =
            Hit { damage: fall_damage(speed), ..Hit::new(body, Segment::Torso, figure.centre(), Vec3::NEG_Y, fall) };
        self.hit(&hit, Cause::Hit, key)
    }
}

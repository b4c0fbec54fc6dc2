//! Which reactions each event sets off.

use glam::Vec3;

use super::clutch::Site;
use super::injuries::{LAME, RUINED};
use super::posing::{Axes, posed};
use super::{Blow, Reflexes};
use crate::anatomy::affine;
use crate::rules::USUAL_HEALTH;
use crate::{BodyState, EventKind, Figure, Hit, PieceKind, Reaction, SegmentId};

/// The impulse, in newton seconds, and the share of full health, that each shove a body of the usual size by 1.
const SHOVING_IMPULSE: f32 = 45.0;
const SHOVING_DAMAGE: f32 = 0.62;
/// The share of full health beyond which a blow shoves no harder.
const MOST_SHARE: f32 = 0.55;
/// The unsteadiness from which it staggers, and from which it falls. Each shove adds to it.
const STAGGERS: f32 = 0.55;
const FALLS: f32 = 1.4;
/// What a shove counts for on a leg, on the head and on any other limb.
const ON_LEG: f32 = 1.4;
const ON_HEAD: f32 = 1.15;
const ON_LIMB: f32 = 0.8;
/// Metres a second of stagger for a shove of 1, and the most.
const STAGGER_SPEED: f32 = 1.9;
const FASTEST_STAGGER: f32 = 2.6;
/// The force from which a wound is clutched, and the seconds of that: the least, for each unit of force, and for a stump.
const WORTH_HOLDING: f32 = 0.5;
const HOLD_SECONDS: [f32; 3] = [1.0, 2.2, 10.0];
/// The share of the way from the middle of its trunk to a wound there that a hand goes.
const TOWARDS_FLANK: f32 = 0.55;
/// The share of a joint's hit points from which its limb hangs by a strip.
const NEARLY_OFF: f32 = 0.75;

impl Reflexes {
    /// Reacts to something that has happened to a body, which `figure` shows as it is after that. What is no hit, cut or
    /// slice, or is another body's, is passed over.
    pub fn tell(&mut self, figure: &Figure, event: &EventKind) {
        match *event {
            _ if !figure.is_posed() || figure.state == BodyState::Dead => {}
            EventKind::Hit(ref hit) if hit.body == figure.body => self.take_hit(figure, hit, true),
            EventKind::Severed { body, segment } if body == figure.body => self.lose(figure, segment.into()),
            EventKind::SeveredExtra { body, segment } if body == figure.body => self.lose(figure, segment),
            EventKind::Sliced { body, at, .. } if body == figure.body => self.take_slice(figure, at.into()),
            _ => {}
        }
    }

    /// Reacts as to a hit, but to one that leaves no wound: nothing bleeds, limps or hangs.
    #[doc(hidden)]
    pub fn feel(&mut self, figure: &Figure, hit: &Hit) {
        if figure.is_posed() && figure.state != BodyState::Dead && hit.body == figure.body {
            self.take_hit(figure, hit, false);
        }
    }

    fn take_hit(&mut self, figure: &Figure, hit: &Hit, wounds: bool) {
        let at = Vec3::from(hit.at);
        let segment = hit.segment_id();
        let Some(way) = Vec3::from(hit.direction).try_normalize().filter(|_| at.is_finite() && hit.damage >= 0.0)
        else {
            return;
        };
        let Some(part) = nearest_part(figure, at, |own| own == segment) else { return };
        let axes = Axes::of(figure);
        let share = (hit.damage / figure.profile.health).min(1.0);
        let effort = if hit.weapon.damage > 0.0 { (hit.damage / hit.weapon.damage).sqrt().min(1.3) } else { 1.0 };
        let impulse = (hit.weapon.impulse * effort).max(0.0) / (axes.scale * axes.scale).max(0.5);
        let shove = (impulse / SHOVING_IMPULSE + share.min(MOST_SHARE) / SHOVING_DAMAGE).min(4.0);
        let blow = Blow { part, segment, at, way, impulse, shove };
        let force = (0.3 + 0.95 * shove).min(1.5) * f32::from(shove > 0.0);
        self.last_blow = Some(blow);
        self.bleeding.wound(&hit.weapon, share * f32::from(wounds));
        self.hurt(figure, segment, force);
        let chain = figure.model.chains.iter().find(|chain| chain.has(segment));
        if let Some(chain) = chain.filter(|_| wounds) {
            let before = self.injuries.damage_of(chain);
            self.injuries.add(chain, share * USUAL_HEALTH);
            let hang = self.strength(figure, Reaction::Hang);
            if chain.is_leg && before < LAME {
                let limp = (self.injuries.damage_of(chain) / LAME).min(1.0) * self.strength(figure, Reaction::Limp);
                self.announce(figure, Reaction::Limp, segment, way, limp);
            } else if chain.is_arm()
                && self.injuries.can_use(figure, chain)
                && self.injuries.damage_of(chain) * hang >= RUINED
                && self.injuries.let_hang(chain.root, false)
            {
                self.announce(figure, Reaction::Hang, chain.root, way, hang);
            }
        }
        if figure.state == BodyState::Fallen {
            return;
        }
        let on_feet = figure.state != BodyState::Crawling;
        let flinch = force * self.strength(figure, Reaction::Flinch) * if on_feet { 1.0 } else { 0.4 };
        if self.announce(figure, Reaction::Flinch, segment, way, flinch) {
            self.flinch.start(figure, &axes, &blow, flinch);
        }
        if let Some(point) = figure.skin_under(segment, at, way).filter(|_| force >= WORTH_HOLDING) {
            let site = Site { part, at: point.rest, normal: point.normal };
            self.hold(figure, site, force, HOLD_SECONDS[0] + HOLD_SECONDS[1] * force);
        }
        let weight = match chain {
            Some(chain) if chain.is_leg => ON_LEG,
            _ if segment == SegmentId::HEAD => ON_HEAD,
            _ if segment == SegmentId::TORSO => 1.0,
            _ => ON_LIMB,
        };
        if on_feet {
            self.unbalance(figure, &axes, shove * weight);
        }
    }

    fn unbalance(&mut self, figure: &Figure, axes: &Axes, shove: f32) {
        let Some(blow) = self.last_blow else { return };
        self.unsteadiness += shove;
        let stagger = self.strength(figure, Reaction::Stagger);
        let knockdown = self.strength(figure, Reaction::Knockdown);
        self.is_knocked |= self.unsteadiness * knockdown >= FALLS * if self.rising.is_some() { 0.4 } else { 1.0 };
        let push = blow.way.with_y(0.0) * shove.min(FALLS) * stagger;
        if self.unsteadiness * stagger >= STAGGERS && push != Vec3::ZERO {
            self.balance.shove(figure, push * STAGGER_SPEED * axes.scale.sqrt(), FASTEST_STAGGER * axes.scale.sqrt());
            self.announce(figure, Reaction::Stagger, blow.segment, blow.way, push.length());
        }
    }

    fn hurt(&mut self, figure: &Figure, segment: SegmentId, force: f32) {
        let wince = force * self.strength(figure, Reaction::Wince);
        if self.announce(figure, Reaction::Wince, segment, Vec3::ZERO, wince) {
            self.pain.add(wince);
        }
    }

    /// Sends hands to a site, or to the nearest place that they can reach.
    fn hold(&mut self, figure: &Figure, mut site: Site, force: f32, seconds: f32) {
        let parts = figure.model.parts();
        let chain = figure.model.chains.iter().find(|chain| chain.has(parts[site.part].id));
        if let Some(leg) = chain.filter(|chain| chain.is_leg) {
            let thigh = parts[leg.upper].capsule;
            site = Site { part: leg.upper, at: Vec3::from(thigh.centre()) + Vec3::Z * thigh.radius, normal: Vec3::Z };
        } else if parts[site.part].id == SegmentId::TORSO {
            // A hand that went round to a flank would take its forearm through the chest.
            let trunk = parts[site.part].capsule;
            let front = Vec3::new(site.at.x * TOWARDS_FLANK, site.at.y, trunk.centre()[2] + trunk.radius);
            let skin = figure.model.skin_of_portion(
                [SegmentId::TORSO].into_iter().collect(),
                figure.portion,
                front,
                Vec3::NEG_Z,
            );
            site = skin.map_or(site, |point| Site { at: point.rest, normal: point.normal, ..site });
        } else if site.normal.z < 0.0 {
            site.at.z = 2.0 * parts[site.part].capsule.centre()[2] - site.at.z;
            site.normal.z = -site.normal.z;
        }
        let strength = self.strength(figure, Reaction::Clutch);
        let is_lesser = self.clutch.left > seconds * strength;
        let can_reach = chain.is_some() || parts[site.part].id.depth().is_none();
        let has_arms = figure.model.chains.iter().any(|arm| arm.is_arm() && self.injuries.can_use(figure, arm));
        let is_on_feet = matches!(figure.state, BodyState::Standing | BodyState::Dying) && !figure.model.is_level();
        let holds = has_arms && can_reach && !is_lesser && is_on_feet;
        if holds && self.announce(figure, Reaction::Clutch, parts[site.part].id, Vec3::ZERO, force * strength) {
            self.clutch.start(site, force, seconds * strength);
        }
    }

    fn lose(&mut self, figure: &Figure, segment: SegmentId) {
        let Some(kind) = segment.piece() else { return };
        let axes = Axes::of(figure);
        self.bleeding.stump(kind, 1.0);
        self.hurt(figure, segment, 1.5);
        let parts = figure.model.parts();
        let Some(lost) = parts.iter().position(|part| part.id == segment) else { return };
        let at = posed(figure, lost, parts[lost].joint);
        let part = parts[lost].parent.unwrap_or(0);
        let is_told = self.last_blow.is_some();
        let way = self.last_blow.map_or((axes.pelvis - at).with_y(0.0).normalize_or(axes.forward), |blow| blow.way);
        let blow = *self.last_blow.get_or_insert(Blow { part, segment, at, way, impulse: 0.0, shove: STAGGERS });
        self.last_blow = Some(Blow { segment, ..blow });
        if let Some(leg) = figure.model.chains.iter().find(|chain| chain.is_leg && chain.has(segment)) {
            self.injuries.add(leg, LAME);
            let legs = figure.model.chains.iter().filter(|chain| chain.is_leg).count();
            self.is_knocked |= legs <= 4 && !matches!(kind, PieceKind::Foot | PieceKind::Hand);
        }
        if figure.state == BodyState::Fallen {
            return;
        }
        let flinch = self.strength(figure, Reaction::Flinch) * f32::from(!is_told);
        if self.announce(figure, Reaction::Flinch, segment, way, flinch) {
            self.flinch.start(figure, &axes, &blow, flinch);
        }
        if !is_told && figure.state != BodyState::Crawling {
            self.unbalance(figure, &axes, STAGGERS);
        }
        if let Some(stump) = figure.model.stumps[segment.index()].filter(|_| kind != PieceKind::Skull) {
            // The hand takes hold of it from in front, and leaves its end in sight.
            let along = (stump.point.rest - Vec3::from(parts[lost].joint)).normalize_or_zero();
            let at = stump.point.rest + (Vec3::Z - along * 1.2) * stump.radius;
            self.hold(figure, Site { part: lost, at, normal: Vec3::Z }, 1.4, HOLD_SECONDS[2]);
        }
    }

    fn take_slice(&mut self, figure: &Figure, at: Vec3) {
        let Some(part) = nearest_part(figure, at, |_| true).filter(|_| at.is_finite()) else { return };
        let own = &figure.model.parts()[part];
        let kind = own.id.piece().unwrap_or(PieceKind::Thigh);
        self.bleeding.stump(kind, 1.0);
        self.hurt(figure, own.id, 1.5);
        let axes = Axes::of(figure);
        let blow = Blow { part, segment: own.id, at, way: -axes.forward, impulse: 0.0, shove: STAGGERS };
        self.last_blow.get_or_insert(blow);
        let flinch = self.strength(figure, Reaction::Flinch) * f32::from(figure.state != BodyState::Fallen);
        if self.announce(figure, Reaction::Flinch, own.id, blow.way, flinch) {
            self.flinch.start(figure, &axes, &blow, flinch);
            let rest = affine(&figure.bones[own.bone]).inverse().transform_point3(at);
            let site = Site { part, at: rest + Vec3::Z * own.capsule.radius, normal: Vec3::Z };
            self.hold(figure, site, 1.2, HOLD_SECONDS[2]);
        }
    }

    /// Reacts to a joint that has taken a share of the damage that would part it, as [`Limbs::strained`](crate::Limbs::strained)
    /// gives. Returns whether its limb has just come to hang by a strip.
    pub fn strain(&mut self, figure: &Figure, segment: impl Into<SegmentId>, share: f32) -> bool {
        let segment = segment.into();
        let strength = self.strength(figure, Reaction::HalfSevered);
        let is_limb = segment.depth().is_some() && figure.segments.contains(segment) && figure.is_posed();
        let is_nearly_off = strength > 0.0 && share >= 1.0 - (1.0 - NEARLY_OFF) * strength;
        let is_new = is_limb && is_nearly_off && self.injuries.let_hang(segment, true);
        if is_new {
            // What is left of the arm is held up, and not let hang.
            self.injuries.dangling.retain(|other| other.is_half_severed || !other.segment.subtree().contains(segment));
            let parts = figure.model.parts();
            let above = parts.iter().find(|part| part.id == segment).and_then(|part| part.parent);
            if let Some(part) = above.filter(|&above| parts[above].id != SegmentId::TORSO) {
                let at = Vec3::from(parts[part].capsule.centre()) + Vec3::Z * parts[part].capsule.radius;
                self.hold(figure, Site { part, at, normal: Vec3::Z }, 1.2, HOLD_SECONDS[2]);
            }
            self.announce(
                figure,
                Reaction::HalfSevered,
                segment,
                self.last_blow.map_or(Vec3::NEG_Z, |blow| blow.way),
                strength,
            );
            self.bleeding.stump(segment.piece().unwrap_or(PieceKind::Hand), 0.6);
        }
        is_new
    }
}

fn nearest_part(figure: &Figure, at: Vec3, is_wanted: impl Fn(SegmentId) -> bool) -> Option<usize> {
    let gaps = figure.capsules().filter(|(_, part, _)| is_wanted(part.id));
    let gaps = gaps.map(|(index, _, capsule)| (index, capsule.distance(at.into())));
    gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

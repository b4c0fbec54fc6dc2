//! Hands that go to a wound.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::posing::{Axes, Poser, Stance, chest_of};
use crate::anatomy::Chain;
use crate::math::{ease, tangent};
use crate::{BodyState, Figure, SegmentId};

/// Seconds before the hands start, while the flinch has them, and that they take to get there and to let go.
const DELAY: f32 = 0.12;
const REACH_SECONDS: f32 = 0.32;
const RELEASE_SECONDS: f32 = 0.7;
/// Metres from the skin to the middle of a hand on it, from that to the wrist, and between two hands.
const PALM_DEPTH: f32 = 0.03;
const PALM_LENGTH: f32 = 0.085;
const SECOND_HAND: f32 = 0.075;
/// Metres by which a hand swings out in front on its way.
const DETOUR: f32 = 0.14;
/// Metres by which a wrist that has reached across the chest stays further out, so that its forearm clears that.
const CHEST_CLEARANCE: f32 = 0.045;
/// The force of the blow from which both hands go to it.
const BOTH_HANDS: f32 = 1.0;
/// Radians by which the body bends over a wound in its trunk, its head, an arm and a leg.
const STOOP: [f32; 4] = [0.42, 0.25, 0.22, 0.8];
/// The share of that by which it rocks, and the radians a second of that.
const ROCKING: [f32; 2] = [0.3, 3.6];
/// The share of its health below which a body does not let go.
const GRAVELY_HURT: f32 = 1.0 / 3.0;
/// The forces over which pain comes to double a body up. Then how deep that makes it crouch, the radians by which it bends further
/// and turns in round the wound, and the metres and the radians a second of its swaying.
const AGONY: [f32; 2] = [1.0, 1.4];
const AGONY_CROUCH: f32 = 0.42;
const AGONY_LEAN: f32 = 0.5;
const AGONY_TWIST: f32 = 0.35;
const SWAYING: [f32; 2] = [0.06, 1.5];
/// Radians by which a hurt arm is raised for the other hand.
const RAISE: f32 = 0.55;

/// A place on the skin of a part, in rest space.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Site {
    pub part: usize,
    pub at: Vec3,
    pub normal: Vec3,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Hand {
    /// The share of its way that it has come.
    progress: f32,
    /// Where it is going, and the way that the skin faces there, in the chest's rest space.
    goal: Vec3,
    normal: Vec3,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Clutch {
    pub site: Option<Site>,
    pub force: f32,
    /// Seconds since the wound, and for which it is still held.
    age: f32,
    pub left: f32,
    /// The left and the right.
    hands: [Hand; 2],
    /// They follow the site smoothly: a lean along the body's left and forward, and the raising of each arm.
    stoop: Vec3,
    raised: [f32; 2],
    /// From 0 to 1. It follows smoothly too.
    agony: f32,
}

fn index_of(arm: &Chain) -> usize {
    usize::from(arm.side < 0.0)
}

impl Clutch {
    pub fn is_over(&self) -> bool {
        self.site.is_none()
    }

    /// How far the left and the right hand have closed.
    pub fn grips(&self) -> [f32; 2] {
        self.hands.map(|hand| ease(0.5, 1.0, hand.progress))
    }

    pub fn start(&mut self, site: Site, force: f32, seconds: f32) {
        self.age = if self.left > 0.0 || self.agony > 0.0 { self.age.max(DELAY) } else { 0.0 };
        self.site = Some(site);
        self.force = force;
        self.left = seconds;
    }

    /// The arms that go to its site, the better one first.
    pub(super) fn arms<'a>(&self, figure: &Figure<'a>, is_able: impl Fn(&Chain) -> bool) -> [Option<&'a Chain>; 2] {
        let Some((site, part)) = self.site.and_then(|site| Some((site, figure.model.parts().get(site.part)?))) else {
            return [None; 2];
        };
        let mut arms = figure.model.chains.iter().filter(|arm| arm.is_arm() && !arm.has(part.id) && is_able(arm));
        let mut arms = [arms.next(), arms.next()];
        // A hand lies flat more easily across the chest than on its own side.
        let wanted = if part.id == SegmentId::TORSO && site.part > 0 { -site.at.x } else { site.at.x };
        if arms[1].is_some_and(|second| second.side * wanted > 0.0) {
            arms.reverse();
        }
        let takes_both = self.force >= BOTH_HANDS && part.id.depth().is_none();
        [arms[0], arms[1].filter(|_| takes_both)]
    }

    pub(super) fn step(
        &mut self,
        figure: &Figure,
        axes: &Axes,
        arms: [Option<&Chain>; 2],
        dt: f32,
        stance: &mut Stance,
    ) {
        let parts = figure.model.parts();
        let Some(part) = self.site.and_then(|site| parts.get(site.part)) else { return *self = Self::default() };
        self.age += dt;
        let is_grave = self.left > 0.0 && figure.health < GRAVELY_HURT * figure.profile.health;
        self.left = if is_grave { (self.left - dt).max(DELAY) } else { self.left - dt };
        let holds = self.left > 0.0 && self.age > DELAY;
        for (index, hand) in self.hands.iter_mut().enumerate() {
            let is_used = holds && arms.iter().flatten().any(|arm| index_of(arm) == index);
            let change = if is_used { dt / REACH_SECONDS } else { -dt / RELEASE_SECONDS };
            hand.progress = (hand.progress + change).clamp(0.0, 1.0);
        }
        let limb = figure.model.chains.iter().find(|chain| chain.has(part.id));
        let kind = limb.map_or(usize::from(part.id == SegmentId::HEAD), |limb| 2 + usize::from(limb.is_leg));
        let depth = if holds {
            (0.5 + 0.5 * self.force).min(1.15) * (1.0 + ROCKING[0] * libm::sinf(ROCKING[1] * self.age))
        } else {
            0.0
        };
        let share = (if holds { 6.0 } else { 3.5 } * dt).min(1.0);
        let aside = limb.map_or(0.0, |limb| 0.3 * limb.side);
        self.stoop = self.stoop.lerp(Vec3::new(aside, f32::from(kind == 1), 1.0) * STOOP[kind] * depth, share);
        let agony = match figure.state {
            BodyState::Standing if is_grave => 1.0,
            BodyState::Standing => ease(AGONY[0], AGONY[1], self.force),
            // Its buckling knees do the rest.
            BodyState::Dying => 0.5 * ease(AGONY[0], AGONY[1], self.force),
            _ => 0.0,
        };
        self.agony += (agony * f32::from(holds && kind != 3) - self.agony) * share;
        let (sway, heave) = libm::sincosf(SWAYING[1] * self.age);
        stance.crouch(parts, axes, AGONY_CROUCH * self.agony * (1.0 + 0.3 * heave));
        stance.twist(parts, Vec3::Y * self.stoop.x.clamp(-0.1, 0.1) * -10.0 * AGONY_TWIST * self.agony);
        stance.lean(parts, (axes.left * (3.0 * self.stoop.x - sway * 0.12) + axes.forward * AGONY_LEAN) * self.agony);
        stance.nod(parts, axes.forward * -0.5 * self.agony * (1.0 - heave).min(1.0));
        stance.offset += axes.left * SWAYING[0] * sway * self.agony * axes.scale;
        let towards = axes.left * self.stoop.x + axes.forward * self.stoop.z;
        stance.lean(parts, towards);
        stance.nod(parts, towards * 0.4 + axes.forward * self.stoop.y);
        stance.offset -= (Vec3::Y * 0.07 + axes.forward * 0.13) * self.stoop.z * axes.scale;
        for arm in figure.model.chains.iter().filter(|chain| chain.is_arm()) {
            let raised = &mut self.raised[index_of(arm)];
            *raised += (RAISE * f32::from(holds && arm.has(part.id)) - *raised) * share;
            stance.turns[arm.upper] += axes.forward.cross(Vec3::Y) * *raised - Vec3::Y * arm.side * *raised * 0.6;
        }
        if !holds
            && self.age > DELAY
            && self.stoop.length() + self.agony < 2e-3
            && self.hands.iter().all(|hand| hand.progress == 0.0)
        {
            *self = Self::default();
        }
    }

    pub(super) fn pose(&mut self, poser: &mut Poser, arms: [Option<&Chain>; 2], dt: f32) {
        let Some(site) = self.site else { return };
        let Axes { left, forward, scale, .. } = poser.axes;
        let world_from_chest = poser.world_from_rest(chest_of(poser.parts()));
        let chest_from_site = world_from_chest.inverse() * poser.world_from_rest(site.part);
        for arm in poser.figure.model.chains.iter().filter(|chain| chain.is_arm()) {
            let hand = &mut self.hands[index_of(arm)];
            if let Some(rank) = arms.iter().position(|used| used.is_some_and(|used| used.root == arm.root)) {
                let beside = Vec3::new(0.5 * arm.side, -1.0, 0.0) * SECOND_HAND * poser.figure.model.scale();
                let goal = chest_from_site.transform_point3(site.at + beside * rank as f32);
                let share = if hand.progress <= dt / REACH_SECONDS { 1.0 } else { (14.0 * dt).min(1.0) };
                hand.goal = hand.goal.lerp(goal, share);
                hand.normal = hand.normal.lerp(chest_from_site.transform_vector3(site.normal), share);
            }
            let share = ease(0.0, 1.0, hand.progress);
            if share == 0.0 {
                continue;
            }
            let normal = world_from_chest.transform_vector3(hand.normal).normalize_or(forward);
            let palm = world_from_chest.transform_point3(hand.goal) + normal * PALM_DEPTH * scale;
            let shoulder = poser.joint(arm.upper);
            let outward = left * arm.side;
            let across = ((shoulder - palm).dot(outward) / (0.35 * scale)).clamp(0.0, 1.0);
            let is_high = f32::from(palm.y > shoulder.y);
            let pole =
                (outward * (0.8 - 0.6 * across) + forward * (2.0 * across + is_high - 0.35) - Vec3::Y).normalize();
            let elbow = shoulder + pole * shoulder.distance(poser.joint(arm.lower));
            let fingers = tangent(normal, (palm - elbow).normalize_or_zero() - outward * 0.3);
            let wrist =
                palm + (normal * 0.25 - fingers) * PALM_LENGTH * scale + forward * CHEST_CLEARANCE * across * scale;
            let detour = forward * DETOUR * scale * 4.0 * share * (1.0 - share);
            poser.reach(arm, poser.place(arm.lower, arm.tip).lerp(wrist, share) + detour, pole * share);
            if let Some(end) = arm.end {
                let wrist = poser.joint(end);
                let own = poser.place(end, poser.parts()[end].capsule.centre()) - wrist;
                poser.aim(end, wrist, [own, (palm - wrist).normalize_or_zero() + fingers], share);
                // The palm turns to the skin.
                let middle = Vec3::from(poser.parts()[end].capsule.centre());
                let along = (poser.place(end, middle) - wrist).normalize_or_zero();
                let inward = (middle - Vec3::from(poser.parts()[end].joint)).cross(Vec3::Z) * arm.side;
                let facings = [poser.world_from_rest(end).transform_vector3(inward), -normal];
                let [from, to] = facings.map(|facing| facing.reject_from_normalized(along).normalize_or_zero());
                poser.aim(end, wrist, [from, from + to], share * ease(-1.0, -0.3, from.dot(to)));
            }
        }
    }
}

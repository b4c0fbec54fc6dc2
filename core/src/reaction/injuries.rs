//! Limbs that have been hurt: a leg that limps, an arm that hangs, and a limb that swings on a strip of flesh.

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};

use super::posing::{Axes, Poser, Stance, chest_of, posed};
use crate::anatomy::Chain;
use crate::math::{GRAVITY, ease};
use crate::{Figure, SegmentId};

/// The damage, out of a full health of 100, at which a leg limps its worst, and at which an arm is ruined.
pub(super) const LAME: f32 = 32.0;
pub(super) const RUINED: f32 = 28.0;
/// The shares of its speed that the worst limp loses all the time, and more while the bad leg bears it.
const SLOWING: [f32; 2] = [0.3, 0.35];
/// Metres by which the hips sink on to the bad leg and stay over the good one, and by which the bad foot is spared.
const SINK: f32 = 0.085;
const ASIDE: f32 = 0.05;
const SPARING: f32 = 0.035;
/// Radians by which the trunk heaves over the bad leg.
const HEAVE: f32 = 0.3;
/// The share of its speed a second that a swinging limb loses.
const SWING_DRAG: f32 = 2.2;
/// Metres a second of swing that a strip of flesh stands, and the metres of swing beyond that which part it.
const SAFE_SWING: f32 = 1.0;
const STRIP_LIFE: f32 = 2.5;
/// The gap that opens at a half severed joint, in the limb's radii.
const GAP: f32 = 0.9;

/// A limb, or the end of one, that only hangs.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Dangling {
    pub segment: SegmentId,
    pub is_half_severed: bool,
    /// The share of its strip that has torn.
    pub wear: f32,
    /// From 0 to 1 as it takes over from the pose.
    weight: f32,
    /// The place and the velocity of its far end, and the place that it hangs from.
    motion: Option<[Vec3; 3]>,
}

impl Dangling {
    pub fn new(segment: SegmentId, is_half_severed: bool) -> Self {
        Self { segment, is_half_severed, wear: 0.0, weight: 0.0, motion: None }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Injuries {
    /// By each limb's first segment, out of a full health of 100.
    pub damage: Vec<(SegmentId, f32)>,
    /// In order of segment.
    pub dangling: Vec<Dangling>,
    /// It follows the worst leg's damage smoothly, from 0 to 1.
    limp: f32,
    /// How much of the weight that leg has now, and how much the body is walking.
    bearing: f32,
    walking: f32,
    last_place: Option<Vec3>,
}

impl Injuries {
    pub fn is_over(&self) -> bool {
        self.limp == 0.0 && self.dangling.is_empty()
    }

    pub fn damage_of(&self, chain: &Chain) -> f32 {
        self.damage.iter().find(|(root, _)| *root == chain.root).map_or(0.0, |&(_, damage)| damage)
    }

    pub fn add(&mut self, chain: &Chain, damage: f32) {
        let sum = (self.damage_of(chain) + damage).min(2.0 * LAME);
        self.damage.retain(|(root, _)| *root != chain.root);
        self.damage.push((chain.root, sum));
    }

    pub fn heal(&mut self, health: f32) {
        self.damage.iter_mut().for_each(|(_, damage)| *damage = (*damage - health).max(0.0));
    }

    /// Returns whether that is new.
    pub fn let_hang(&mut self, segment: SegmentId, is_half_severed: bool) -> bool {
        match self.dangling.binary_search_by_key(&segment, |dangling| dangling.segment) {
            Ok(place) => is_half_severed && !std::mem::replace(&mut self.dangling[place].is_half_severed, true),
            Err(place) => {
                self.dangling.insert(place, Dangling::new(segment, is_half_severed));
                true
            }
        }
    }

    pub fn can_use(&self, figure: &Figure, chain: &Chain) -> bool {
        figure.segments.contains(figure.model.parts()[chain.lower].id)
            && !figure.portion.cut_segments().contains(chain.root)
            && !self.dangling.iter().any(|dangling| chain.has(dangling.segment))
    }

    pub fn shift(&mut self, by: Vec3) {
        self.last_place.iter_mut().for_each(|place| *place += by);
        for [tip, _, pivot] in self.dangling.iter_mut().filter_map(|dangling| dangling.motion.as_mut()) {
            *tip += by;
            *pivot += by;
        }
    }

    /// Forgets the motions that a fall has broken off.
    pub fn interrupt(&mut self) {
        self.last_place = None;
        self.dangling.iter_mut().for_each(|dangling| dangling.motion = None);
    }

    /// The share of its speed that it can walk at just now.
    pub fn pace(&self) -> f32 {
        1.0 - self.limp.min(1.0) * (SLOWING[0] + SLOWING[1] * self.bearing * self.walking)
    }

    fn worst_leg<'a>(&self, figure: &Figure<'a>) -> Option<&'a Chain> {
        let legs = figure.model.chains.iter().filter(|chain| chain.is_leg && self.damage_of(chain) > 0.0);
        legs.max_by(|a, b| self.damage_of(a).total_cmp(&self.damage_of(b)))
    }

    /// `limp` and `hang` are the strengths of those reactions.
    pub(super) fn step(&mut self, figure: &Figure, axes: &Axes, [limp, hang]: [f32; 2], dt: f32, stance: &mut Stance) {
        let parts = figure.model.parts();
        let Self { dangling, damage, .. } = self;
        dangling.retain_mut(|dangling| {
            let is_ruined = damage.iter().any(|&(root, damage)| root == dangling.segment && damage * hang >= RUINED);
            let change = if is_ruined || dangling.is_half_severed { dt / 0.25 } else { -dt };
            dangling.weight = (dangling.weight + change).min(1.0);
            dangling.weight >= 0.0 && figure.segments.contains(dangling.segment)
        });
        for arm in figure.model.chains.iter().filter(|chain| chain.is_arm()) {
            for dangling in self.dangling.iter().filter(|dangling| arm.has(dangling.segment)) {
                match dangling.segment == arm.root {
                    true => {
                        stance.turns[chest_of(parts)] += Vec3::Y.cross(axes.left) * arm.side * 0.12 * dangling.weight
                    }
                    false => {
                        stance.turns[arm.upper] +=
                            (axes.forward + axes.left * arm.side * 0.35).cross(Vec3::Y) * 0.7 * dangling.weight
                    }
                }
            }
        }
        let leg = self.worst_leg(figure);
        let goal = leg.map_or(0.0, |leg| (self.damage_of(leg) / LAME).min(1.0) * limp);
        self.limp += (goal - self.limp).clamp(-2.0 * dt, 2.0 * dt);
        let Some(leg) = leg.filter(|_| self.limp > 0.0 && dt > 0.0) else { return self.last_place = None };
        let speed =
            self.last_place.replace(axes.pelvis).map_or(0.0, |last| (axes.pelvis - last).with_y(0.0).length() / dt);
        self.walking += (ease(0.1, 0.3, speed / axes.scale) - self.walking) * (4.0 * dt).min(1.0);
        let height = |chain: &Chain| posed(figure, chain.lower, chain.tip).y;
        let twin = figure.model.chains.iter().find(|chain| chain.root == leg.root.twin());
        let bearing = twin.map_or(0.5, |twin| ease(-0.02, 0.04, (height(twin) - height(leg)) / axes.scale));
        self.bearing += (bearing - self.bearing) * (14.0 * dt).min(1.0);
        let load = self.bearing * self.walking;
        let outward = axes.left * leg.side;
        stance.offset -= (Vec3::Y * SINK * (load + 0.25) + outward * ASIDE * (1.0 - load)) * self.limp * axes.scale;
        if axes.is_upright {
            stance.lean(parts, (outward * (load + 0.2) + axes.forward * (0.7 * load + 0.3)) * HEAVE * self.limp);
        }
    }

    /// From where the pose has a foot, to where a limp has it: dragged while it walks, and off the ground while it stands.
    pub(super) fn foot(&self, figure: &Figure, axes: &Axes, chain: &Chain, floor: f32) -> Vec3 {
        if self.limp == 0.0 || self.worst_leg(figure).is_none_or(|leg| leg.root != chain.root) {
            return Vec3::ZERO;
        }
        let tip = posed(figure, chain.lower, chain.tip);
        let lift = (tip.y - floor - chain.tip.y * figure.size()).max(0.0);
        let dragged = axes.left * chain.side * lift * 0.5 - Vec3::Y * lift * 0.65;
        let spared = (Vec3::Y - axes.forward) * SPARING * axes.scale;
        spared.lerp(dragged, self.walking) * self.limp.min(1.0)
    }

    /// Swings each limb that hangs. One that is half severed wears its strip by `tearing` times as much as usual.
    pub(super) fn pose(&mut self, poser: &mut Poser, floor: f32, tearing: f32, dt: f32) {
        let parts = poser.parts();
        for dangling in &mut self.dangling {
            let Some(part) = parts.iter().position(|part| part.id == dangling.segment) else { continue };
            let chain = poser.figure.model.chains.iter().find(|chain| chain.has(dangling.segment));
            let weight = ease(0.0, 1.0, dangling.weight);
            let pivot = poser.joint(part);
            let radius = parts[part].capsule.radius * poser.figure.size();
            let own = (poser.place(part, parts[part].capsule.centre()) - pivot) * 2.0;
            let whole = chain.filter(|chain| chain.upper == part);
            let length = own.length() * if whole.is_some() { 1.7 } else { 1.0 };
            let [tip, velocity, last_pivot] = dangling
                .motion
                .filter(|[.., last]| last.distance(pivot) < poser.axes.scale)
                .unwrap_or([pivot + own.normalize_or_zero() * length, Vec3::ZERO, pivot]);
            let carried = (pivot - last_pivot) / dt.max(f32::MIN_POSITIVE);
            let velocity = carried + (velocity - carried) / (1.0 + SWING_DRAG * dt) - Vec3::Y * GRAVITY * dt;
            let mut way = (tip + velocity * dt - pivot).normalize_or(Vec3::NEG_Y);
            // It swings beside the trunk, and not through it or the floor.
            let outward = poser.axes.left * chain.map_or(0.0, |chain| chain.side);
            way += outward * (if whole.is_some() { 0.17 } else { -0.1 } - way.dot(outward)).max(0.0);
            let lowest = ((floor + radius - pivot.y) / length.max(f32::MIN_POSITIVE)).clamp(-1.0, 0.5);
            if way.y < lowest {
                way = (way + own * 0.01).with_y(0.0).normalize_or_zero() * (1.0 - lowest * lowest).sqrt()
                    + Vec3::Y * lowest;
            }
            let way = way.normalize_or(Vec3::NEG_Y);
            let velocity = (pivot + way * length - tip) / dt.max(f32::MIN_POSITIVE);
            dangling.motion = Some([pivot + way * length, velocity.clamp_length_max(20.0), pivot]);
            poser.aim(part, pivot, [own, way], weight);
            if let Some(chain) = whole {
                let elbow = poser.joint(chain.lower);
                poser.aim(
                    chain.lower,
                    elbow,
                    [poser.place(chain.lower, chain.tip) - elbow, way - Vec3::Y * 0.2],
                    0.85 * weight,
                );
            }
            if dangling.is_half_severed {
                poser.shift(part, Affine3A::from_translation(way * radius * GAP * weight * (1.0 + dangling.wear)));
                let swing = (velocity - carried).length() / poser.axes.scale.sqrt();
                dangling.wear += (swing.min(5.0) - SAFE_SWING).max(0.0) * dt * tearing / STRIP_LIFE;
            }
        }
    }
}

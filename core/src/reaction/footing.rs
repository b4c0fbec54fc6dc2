//! Puts feet and hands on the ground that is really under them. A clip is made for a level floor.

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::balance::Balance;
use super::posing::{Axes, Stance, chest_of, posed};
use crate::anatomy::Chain;
use crate::scenery::Probe;
use crate::{BodyState, Cast, Figure, SegmentId};

/// Metres over and under the pose's floor within which ground is found, for a body that stands and one that lies along it.
const REACH: f32 = 0.42;
const LYING_REACH: f32 = 0.75;
/// Metres that a foot moves before it looks again, on uneven and on even ground.
const STRIDE: f32 = 0.02;
const EVEN_STRIDE: f32 = 0.1;
/// Seconds by which moving toes look ahead, so that they rise before they reach a step, and the most metres of that.
const FORESIGHT: f32 = 0.09;
const FURTHEST_SIGHT: f32 = 0.2;
/// Metres from the floor within which ground is even.
const EVEN: f32 = 0.015;
/// Metres a second at which a foot follows the ground up and down, and the share of its way a second that the trunk does.
const RISE_SPEED: f32 = 3.5;
const SINK_SPEED: f32 = 1.6;
const TRUNK_RATE: f32 = 10.0;
/// The cosine of the steepest slope that bears a foot.
const STEEPEST: f32 = 0.6;

/// Its heights are in the world.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Contact {
    /// Where it was a step ago.
    place: Option<Vec3>,
    /// Where it last looked, and the ground that it found.
    looked: Vec3,
    found: Option<f32>,
    normal: Vec3,
    /// They follow what was found.
    height: f32,
    tilt: Vec3,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Footing {
    /// In the order of [`supports`].
    contacts: Vec<Contact>,
    /// The height that the pose takes for the ground, and the one that the trunk does.
    floor: f32,
    trunk: f32,
    /// Rise over run along the body's left and forward, which a body that lies along the ground follows.
    slope: Vec2,
    is_uneven: bool,
}

/// Whether a limb is on the ground.
pub(super) fn bears(figure: &Figure, chain: &Chain) -> bool {
    chain.is_leg || (figure.state == BodyState::Crawling && chain.is_arm())
}

/// For each contact, the part that is on the ground, if any, and where in the world: the tip of each chain, and then each part
/// of the trunk.
fn supports<'a>(
    figure: &'a Figure,
    balance: &'a Balance,
) -> impl Iterator<Item = Option<(Option<&'a Chain>, Vec3)>> + Clone {
    let tips = figure.model.chains.iter().enumerate().map(|(index, chain)| {
        bears(figure, chain).then(|| (Some(chain), posed(figure, chain.lower, chain.tip) + balance.foot(index)))
    });
    let is_prone = figure.state == BodyState::Crawling && !figure.model.is_level();
    let trunk = figure.model.parts().iter().take_while(|part| part.id == SegmentId::TORSO).enumerate();
    tips.chain(trunk.map(move |(index, part)| {
        is_prone.then(|| (None, posed(figure, index, part.capsule.centre()) + balance.travel))
    }))
}

/// From a chain's tip to the end of its toes or its fingers, along the ground.
fn toes_of(figure: &Figure, chain: &Chain) -> Option<Vec3> {
    /// In the distance to the middle of the foot or the hand.
    const LENGTH: f32 = 2.1;
    let middle = posed(figure, chain.end?, figure.model.parts()[chain.end?].capsule.centre());
    Some((middle - posed(figure, chain.lower, chain.tip)).with_y(0.0) * LENGTH)
}

/// The height of the ground that a pose was made for, by its lowest foot.
pub(super) fn floor_of(figure: &Figure) -> f32 {
    let is_crawling = figure.state == BodyState::Crawling && !figure.model.is_level();
    let legs = figure.model.chains.iter().filter(|chain| chain.is_leg && !is_crawling);
    let soles = legs.map(|chain| posed(figure, chain.lower, chain.tip).y - chain.tip.y * figure.size());
    soles.reduce(f32::min).unwrap_or_else(|| super::rising::lowest(figure))
}

impl Footing {
    pub fn is_over(&self) -> bool {
        !self.is_uneven
    }

    pub fn shift(&mut self, by: Vec3) {
        self.floor += by.y;
        self.trunk += by.y;
        for contact in &mut self.contacts {
            contact.place.iter_mut().for_each(|place| *place += by);
            contact.looked += by;
            contact.height += by.y;
            contact.found.iter_mut().for_each(|found| *found += by.y);
        }
    }

    /// How far a chain's tip is raised, and how its end is turned.
    pub fn foot(&self, chain: usize) -> (f32, Quat) {
        let contact = self.contacts.get(chain).filter(|_| self.is_uneven);
        contact.map_or((0.0, Quat::IDENTITY), |contact| {
            (contact.height - self.floor, Quat::from_rotation_arc(Vec3::Y, contact.tilt.normalize_or(Vec3::Y)))
        })
    }

    /// With no probe, all ground is even.
    pub fn step(
        &mut self,
        figure: &Figure,
        axes: &Axes,
        floor: f32,
        balance: &Balance,
        dt: f32,
        mut probe: Option<&mut Probe>,
    ) {
        let count = figure.model.chains.len() + chest_of(figure.model.parts()) + 1;
        let is_lying = !axes.is_upright || figure.state == BodyState::Crawling;
        let reach = if is_lying { LYING_REACH } else { REACH } * axes.scale;
        let even =
            Contact { place: None, looked: Vec3::MAX, found: None, normal: Vec3::Y, height: floor, tilt: Vec3::Y };
        if self.contacts.len() != count || (floor - self.floor).abs() > reach {
            *self = Self { contacts: vec![even; count], floor, trunk: floor, ..Self::default() };
        }
        let stride = if self.is_uneven { STRIDE } else { EVEN_STRIDE } * axes.scale;
        for (contact, at) in self.contacts.iter_mut().zip(supports(figure, balance)) {
            let Some((probe, (chain, at))) = probe.as_deref_mut().zip(at) else {
                *contact = Contact { height: contact.height, tilt: contact.tilt, ..even };
                continue;
            };
            let at = at.with_y(floor);
            let moved = contact.place.replace(at).map_or(Vec3::ZERO, |before| (at - before).with_y(0.0));
            let lead = (moved * FORESIGHT / dt.max(1e-3)).clamp_length_max(FURTHEST_SIGHT * axes.scale);
            if (at + lead).distance_squared(contact.looked) > stride * stride {
                contact.looked = at + lead;
                contact.look(at, chain.and_then(|chain| toes_of(figure, chain)).map(|toes| toes + lead), reach, probe);
            }
        }
        // A pose that is clear of all the ground is in the air, and stays there.
        let highest = self.contacts.iter().filter_map(|contact| contact.found).reduce(f32::max);
        let clearance = if is_lying { 0.0 } else { highest.map_or(0.0, |highest| (floor - highest).max(0.0)) };
        let goal = |contact: &Contact| contact.found.map_or(floor, |found| found + clearance);
        let is_off = |height: f32| (height - floor).abs() > EVEN * axes.scale;
        let is_uneven = self.contacts.iter().any(|contact| is_off(goal(contact)) || contact.normal.y < 0.995);
        if !is_uneven && !self.is_uneven {
            self.contacts.iter_mut().for_each(|contact| contact.height = floor);
            self.floor = floor;
            self.trunk = floor;
            return;
        }
        self.floor = floor;
        let share = (TRUNK_RATE * dt).min(1.0);
        for contact in &mut self.contacts {
            let rise = if is_uneven { goal(contact) } else { floor } - contact.height;
            contact.height += rise.clamp(-SINK_SPEED * dt * axes.scale, RISE_SPEED * dt * axes.scale);
            contact.tilt = contact.tilt.lerp(contact.normal, share);
        }
        let (trunk, slope) = self.fit(figure, axes, balance, is_lying);
        self.trunk += (trunk - self.trunk) * share;
        self.slope = self.slope.lerp(slope, share);
        self.is_uneven = is_uneven
            || (self.trunk - floor).abs() > 1e-3
            || self.slope.length() > 1e-3
            || self.contacts.iter().any(|contact| contact.height != floor);
    }

    /// The floor and the slope that the trunk should take. One that stands goes down to its lowest foot.
    fn fit(&self, figure: &Figure, axes: &Axes, balance: &Balance, is_lying: bool) -> (f32, Vec2) {
        /// Square metres that keep feet which are close together from making a steep slope.
        const STEADYING: f32 = 0.03;
        let points = self.contacts.iter().zip(supports(figure, balance)).filter_map(|(contact, at)| {
            let offset = at?.1 - balance.travel - axes.pelvis;
            Some((Vec2::new(offset.dot(axes.left), offset.dot(axes.forward)), contact.height - self.floor))
        });
        let count = points.clone().count().max(1) as f32;
        let middle = points.clone().map(|(place, _)| place).sum::<Vec2>() / count;
        let spread = points.clone().map(|(place, _)| (place - middle) * (place - middle)).sum::<Vec2>();
        let rise = points.clone().map(|(place, height)| (place - middle) * height).sum::<Vec2>();
        let slope = rise / (spread + STEADYING * axes.scale * axes.scale) * f32::from(is_lying);
        let is_on_its_belly = figure.state == BodyState::Crawling && axes.is_upright;
        let gaps = points.map(|(place, height)| height - slope.dot(place));
        (self.floor + gaps.reduce(if is_on_its_belly { f32::max } else { f32::min }).unwrap_or(0.0), slope)
    }

    pub fn stand(&self, axes: &Axes, stance: &mut Stance) {
        if self.is_uneven {
            stance.offset.y += self.trunk - self.floor;
            stance.turns[0] += (axes.left * self.slope.x + axes.forward * self.slope.y).cross(Vec3::Y);
        }
    }
}

impl Contact {
    fn look(&mut self, at: Vec3, toes: Option<Vec3>, reach: f32, probe: &mut Probe) {
        let mut ground = |at: Vec3| {
            let cast = Cast::ray(at + Vec3::Y * reach, at - Vec3::Y * reach);
            let hit = probe.one(cast).flatten().filter(|hit| hit.normal[1] > STEEPEST)?;
            Some((cast.point(hit.share)[1], Vec3::from(hit.normal)))
        };
        let under_heel = ground(at);
        // The toes say how high the heel must be for them to clear a step.
        let under_toes = toes.and_then(|toes| {
            let (height, normal) = ground(at + toes)?;
            Some((height + normal.dot(toes) / normal.y, normal))
        });
        let highest = under_heel.into_iter().chain(under_toes).max_by(|a, b| a.0.total_cmp(&b.0));
        self.found = highest.map(|(height, _)| height);
        self.normal = highest.map_or(Vec3::Y, |(_, normal)| normal);
    }
}

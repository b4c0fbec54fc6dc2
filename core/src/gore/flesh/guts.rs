//! The store of guts.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Gut, traces};
use crate::gore::context::FADE_SECONDS;
use crate::gore::poses::{PosedFigure, Poses};
use crate::gore::stains::StainWriter;
use crate::{BodyId, Capsule, Region, Segment, StateHash};

/// The most figures of other bodies that a gut is kept out of, which bounds its cost in a heap.
const MOST_BESIDE: usize = 6;

/// Every gut.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Guts {
    /// Oldest first.
    pub list: Vec<Gut>,
    /// Room for the capsules near one gut.
    #[serde(skip)]
    capsules: Vec<Capsule>,
}

impl Guts {
    /// Every gut that is not shrinking away.
    pub fn lasting(&self) -> impl Iterator<Item = &Gut> {
        self.list.iter().filter(|gut| gut.fading.is_none())
    }

    /// Lets a little more of a body's gut out.
    pub fn slide_further(&mut self, body: BodyId) {
        self.list.iter_mut().filter(|gut| gut.body == body).for_each(Gut::slide_further);
    }

    /// Wakes the guts in a region.
    pub fn wake(&mut self, region: Region) {
        self.list.iter_mut().filter(|gut| gut.is_near(region.centre.into(), region.radius)).for_each(Gut::wake);
    }

    /// Moves every gut on by a step. One shrinks away if it is beyond the capacity, or its body's belly has closed.
    pub fn step(&mut self, poses: &Poses, has_open_belly: impl Fn(BodyId) -> bool, writer: &mut StainWriter) {
        let context = writer.context;
        let excess = self.lasting().count().saturating_sub(context.settings.max_guts);
        let lasting = self.list.iter_mut().filter(|gut| gut.fading.is_none());
        lasting.take(excess).for_each(|gut| gut.fading = Some(context.now));
        self.list.retain_mut(|gut| {
            let is_shown =
                context.settings.shows_guts() && gut.fading.is_none_or(|since| context.since(since) < FADE_SECONDS);
            let Some(body) = poses.holder_of(gut.body, &gut.anchor).filter(|_| is_shown) else { return false };
            if body.presence < 1.0
                || !(has_open_belly(gut.body) || body.portion.cut_segments().contains(Segment::Torso))
            {
                gut.fading.get_or_insert(context.now);
            }
            gut.stir(body);
            if !gut.sleeps_on(context.now, poses.iter()) {
                let others = poses.iter().filter(|other| other.body != gut.body && gut.is_beside(other));
                let beside = poses.of(gut.body).iter().chain(others.take(MOST_BESIDE)).flat_map(PosedFigure::capsules);
                let is_near =
                    |capsule: &Capsule| gut.is_near(capsule.centre().into(), capsule.radius + capsule.half_length());
                self.capsules.clear();
                self.capsules.extend(beside.filter(is_near));
                gut.step(body, &self.capsules, context.dt(), writer.probe);
                traces::follow_gut(gut, writer);
            }
            true
        });
    }

    pub fn shift(&mut self, by: Vec3) {
        self.list.iter_mut().for_each(|gut| gut.shift(by));
    }

    pub fn hash(&self, hash: &mut StateHash) {
        self.list.iter().for_each(|gut| gut.hash(hash));
    }
}

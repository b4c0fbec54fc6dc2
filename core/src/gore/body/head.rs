//! What blows do to a head beyond their own wounds: they blacken its eyes, and take its jaw, its crown or all of it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::wound::Wound;
use crate::anatomy::{Ellipsoid, SkinPoint};
use crate::gore::poses::PosedFigure;
use crate::rolls::Key;
use crate::rules::WoundShape;
use crate::{BlackEyes, GibKind, SegmentId};

/// The share of full health that makes the nearer eye quite black, and how much of that the other eye gets.
const BLACKENING_SHARE: f32 = 0.2;
const FAR_EYE: f32 = 0.35;
/// The shares of full health, in blows that tear, at which a head loses a part and at which it bursts.
const MAIMING_SHARE: f32 = 0.4;
const BURSTING_SHARE: f32 = 0.9;
/// The height in the skull's radii, from its centre, below which a blow takes the jaw.
const JAW_LINE: f32 = -0.75;

/// What a head can lose. Only the dead lose more than the jaw.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Loss {
    Jaw,
    Crown,
    All,
}

impl Loss {
    /// Its wound, in the skull's radii: where that opens, the way that it goes in, half its width, and its reach.
    fn wound(self) -> (Vec3, Vec3, f32, f32) {
        match self {
            Self::Jaw => (Vec3::new(0.0, -1.62, 0.85), Vec3::new(0.0, 0.25, -1.0), 0.85, 1.15),
            Self::Crown => (Vec3::new(0.0, 0.9, 0.1), Vec3::NEG_Y, 1.75, 1.1),
            Self::All => (Vec3::new(0.0, 0.5, 0.2), Vec3::NEG_Y, 2.5, 2.9),
        }
    }

    pub fn gibs(self) -> &'static [GibKind] {
        use GibKind::{Brain, Eye, Meat, Shard};
        match self {
            Self::Jaw => &[Shard, Meat, Shard],
            Self::Crown => &[Brain, Shard, Shard, Brain, Shard],
            Self::All => &[Brain, Eye, Shard, Meat, Shard, Brain, Eye, Shard, Meat],
        }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Head {
    /// The share of full health that it has taken in blows that tear.
    torn: f32,
    /// For each [`Loss`].
    has_lost: [bool; 3],
}

impl Head {
    /// Takes a blow that tears. Returns what that takes away, if anything.
    pub fn tear(
        &mut self,
        figure: &PosedFigure,
        entry: SkinPoint,
        share: f32,
        marks: &mut Marks,
        key: Key,
        now: u64,
    ) -> Option<Loss> {
        let Ellipsoid { centre, radii } = figure.model.inner.skull?;
        self.torn += share;
        let is_dead = figure.health_share() <= 0.0;
        let loss = match self.torn {
            BURSTING_SHARE.. if is_dead => Loss::All,
            MAIMING_SHARE.. if entry.rest.y < centre.y + JAW_LINE * radii.y => Loss::Jaw,
            MAIMING_SHARE.. if is_dead => Loss::Crown,
            _ => return None,
        };
        if self.has_lost[Loss::All as usize] || std::mem::replace(&mut self.has_lost[loss as usize], true) {
            return None;
        }
        let (at, into, half_width, reach) = loss.wound();
        let into = into.normalize();
        let point = SkinPoint { rest: centre + radii * at, normal: -into, ..entry };
        let size = if loss == Loss::Jaw { [radii.x * 1.1, radii.x * 0.62] } else { [radii.z, radii.x] };
        let wound = Wound {
            shape: WoundShape::Ragged,
            along: if loss == Loss::Jaw { Vec3::X } else { Vec3::Z },
            size: size.map(|radius| radius * half_width),
            depth: Wound::BONE_DEPTH,
            into,
            reach: reach * radii.y,
        };
        marks.tear_out(figure, point, wound, key, now);
        Some(loss)
    }
}

impl Marks {
    /// Darkens the eyes for a blow that took `share` of full health, if it is to the head and the profile goes by blows.
    pub(super) fn blacken_eyes(&mut self, figure: &PosedFigure, entry: SkinPoint, share: f32) {
        let goes_by_blows = figure.profile.black_eyes == BlackEyes::Blows && figure.profile.bruised_below > 0.0;
        let face = figure.model.face.filter(|face| goes_by_blows && entry.segment == face.mouth.segment);
        let is_near = |face: &crate::anatomy::Face| {
            entry.segment == SegmentId::HEAD || face.mouth.rest.distance(entry.rest) < 3.0 * face.span
        };
        let Some(face) = face.filter(is_near) else { return };
        let [left, right] = face.eyes.map(|eye| eye.rest.distance(entry.rest));
        let shares = if left <= right { [1.0, FAR_EYE] } else { [FAR_EYE, 1.0] };
        self.eyes = [0, 1].map(|eye| (self.eyes[eye] + shares[eye] * share / BLACKENING_SHARE).min(1.0));
    }
}

//! Limbs that are worn through where they are struck, on a profile that asks for it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::anatomy::affine;
use crate::rules::USUAL_HEALTH;
use crate::{Figure, Limbs, SegmentId, Slice};

/// Metres along a limb within which blows add up, on a body of the usual height.
const SAME_PLACE: f32 = 0.07;
/// The shares of a bone's length between which a limb wears through. Nearer to its ends, the joints take the blow.
const WEARING_SHARES: std::ops::Range<f32> = 0.2..0.95;

/// The damage that one place on a limb has taken.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Wear {
    pub segment: SegmentId,
    /// The share of the way along its bone.
    pub along: f32,
    /// Out of a full health of 100.
    pub damage: f32,
}

/// What a blow has done to the limb that it struck.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Worn {
    /// Nothing: it is for the joint to take, with [`Limbs::strain`].
    AtJoint,
    /// The limb holds.
    Partly,
    /// The limb should now come off there, with [`Limbs::slice`].
    Through(Slice),
}

impl Limbs {
    /// Puts `damage` on a segment of `figure` at a point of the world, if its profile has
    /// [`wears_through`](crate::Profile::wears_through).
    pub fn wear(
        &mut self,
        figure: &Figure,
        segment: impl Into<SegmentId>,
        at: impl Into<[f32; 3]>,
        damage: f32,
    ) -> Worn {
        let segment = segment.into();
        let is_asked = figure.profile.wears_through && segment.depth().is_some() && damage > 0.0;
        let rule = figure.profile.limbs.rule(segment).filter(|_| is_asked && figure.is_posed() && figure.may_be_cut());
        let part = figure.capsules().map(|(_, part, _)| part).find(|part| part.id == segment);
        let bone = figure.model.inner.bones.iter().find(|bone| bone.segment == segment);
        let Some(((rule, part), bone)) = rule.zip(part).zip(bone) else { return Worn::AtJoint };
        let world_from_rest = affine(&figure.bones[part.bone]);
        let [start, end] = bone.ends.map(|end| world_from_rest.transform_point3(end));
        let along = (Vec3::from(at.into()) - start).dot(end - start) / start.distance_squared(end);
        if !WEARING_SHARES.contains(&along) {
            return Worn::AtJoint;
        }
        let damage = (damage * USUAL_HEALTH / figure.profile.health).min(rule.hit_points);
        let near = SAME_PLACE * figure.scale() / start.distance(end);
        let known = self.wear.iter().position(|wear| wear.segment == segment && (wear.along - along).abs() < near);
        let index = known.unwrap_or(self.wear.len());
        self.wear.extend(known.is_none().then_some(Wear { segment, along, damage: 0.0 }));
        let wear = &mut self.wear[index];
        wear.damage += damage;
        if wear.damage < rule.hit_points {
            return Worn::Partly;
        }
        let along = self.wear.remove(index).along;
        Worn::Through(Slice { tears: Some(segment), ..Slice::new(start.lerp(end, along), end - start) })
    }
}

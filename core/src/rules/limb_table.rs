//! How each limb comes off, as data.

use serde::{Deserialize, Serialize};

use crate::{PieceKind, SegmentId};

/// What losing a segment does to the rest of the body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing.
    #[default]
    Lives,
    /// It can no longer stand.
    Crawls,
    /// It dies.
    Dies,
}

/// How one kind of piece comes off the left side of a body 1.8 m tall. The right side mirrors it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LimbRule {
    /// The damage that its joint takes to part, out of a full health of 100.
    pub hit_points: f32,
    /// The radius of the sphere in which a shot meets its joint.
    pub radius: f32,
    /// The velocity that it is thrown at, in the body's frame.
    pub push: [f32; 3],
    /// Radians a second that it turns about each of the body's axes.
    pub spin: [f32; 3],
    /// What losing it does.
    pub outcome: Outcome,
    /// If that kills: the velocity that the body falls with, in its own frame, at `blow_height`.
    pub blow: [f32; 3],
    /// Metres above its feet.
    pub blow_height: f32,
}

/// A rule for each kind of piece. In JSON, what is left out is as in the default table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "TableKeys")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct LimbTable {
    pub skull: LimbRule,
    pub arm: LimbRule,
    pub forearm: LimbRule,
    pub hand: LimbRule,
    pub thigh: LimbRule,
    pub shin: LimbRule,
    pub foot: LimbRule,
}

impl Default for LimbTable {
    fn default() -> Self {
        let rule = |hit_points, radius, push, spin, outcome| LimbRule {
            hit_points,
            radius,
            push,
            spin,
            outcome,
            blow: [0.0, 0.0, -1.5],
            blow_height: 1.4,
        };
        Self {
            skull: rule(45.0, 0.13, [0.3, 2.5, -1.2], [4.0, 1.0, 2.0], Outcome::Dies),
            arm: rule(40.0, 0.08, [0.8, 0.5, -0.3], [2.0, 0.5, 4.0], Outcome::Lives),
            forearm: rule(30.0, 0.07, [0.8, 0.5, -0.3], [2.0, 0.5, 4.0], Outcome::Lives),
            hand: rule(20.0, 0.06, [0.8, 0.6, -0.3], [3.0, 1.0, 5.0], Outcome::Lives),
            thigh: rule(60.0, 0.11, [0.6, 0.3, -0.4], [1.0, 0.3, 2.0], Outcome::Crawls),
            shin: rule(45.0, 0.09, [0.6, 0.3, -0.4], [1.0, 0.3, 2.0], Outcome::Crawls),
            foot: rule(25.0, 0.07, [0.5, 0.4, -0.5], [2.0, 0.5, 3.0], Outcome::Lives),
        }
    }
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
struct RuleKeys {
    hit_points: Option<f32>,
    radius: Option<f32>,
    push: Option<[f32; 3]>,
    spin: Option<[f32; 3]>,
    outcome: Option<Outcome>,
    blow: Option<[f32; 3]>,
    blow_height: Option<f32>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub(super) struct TableKeys {
    skull: RuleKeys,
    arm: RuleKeys,
    forearm: RuleKeys,
    hand: RuleKeys,
    thigh: RuleKeys,
    shin: RuleKeys,
    foot: RuleKeys,
}

impl From<TableKeys> for LimbTable {
    fn from(keys: TableKeys) -> Self {
        let over = |keys: RuleKeys, usual: LimbRule| LimbRule {
            hit_points: keys.hit_points.unwrap_or(usual.hit_points),
            radius: keys.radius.unwrap_or(usual.radius),
            push: keys.push.unwrap_or(usual.push),
            spin: keys.spin.unwrap_or(usual.spin),
            outcome: keys.outcome.unwrap_or(usual.outcome),
            blow: keys.blow.unwrap_or(usual.blow),
            blow_height: keys.blow_height.unwrap_or(usual.blow_height),
        };
        let usual = Self::default();
        Self {
            skull: over(keys.skull, usual.skull),
            arm: over(keys.arm, usual.arm),
            forearm: over(keys.forearm, usual.forearm),
            hand: over(keys.hand, usual.hand),
            thigh: over(keys.thigh, usual.thigh),
            shin: over(keys.shin, usual.shin),
            foot: over(keys.foot, usual.foot),
        }
    }
}

impl LimbTable {
    /// The rule for a segment, mirrored if it is on the right. The torso has none.
    pub fn rule(&self, segment: impl Into<SegmentId>) -> Option<LimbRule> {
        let segment = segment.into();
        let mut rule = match segment.piece()? {
            PieceKind::Skull => self.skull,
            PieceKind::Arm => self.arm,
            PieceKind::Forearm => self.forearm,
            PieceKind::Hand => self.hand,
            PieceKind::Thigh => self.thigh,
            PieceKind::Shin => self.shin,
            PieceKind::Foot => self.foot,
        };
        if segment.is_right() {
            (rule.push[0], rule.spin[1], rule.spin[2]) = (-rule.push[0], -rule.spin[1], -rule.spin[2]);
            rule.blow[0] = -rule.blow[0];
        }
        Some(rule)
    }
}

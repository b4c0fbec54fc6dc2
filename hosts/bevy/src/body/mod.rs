//! Characters: the component that a game gives one, and the order in which it is prepared, posed and shown.

mod describe;
mod kit;
mod life;
mod pieces;
mod pose;
mod rig;

use std::collections::BTreeMap;

use bevy::prelude::*;
use gristle_core::{BodyId, BodyState, Segment, SegmentSet};

pub(crate) use describe::{positions_of, triangles_of};
pub(crate) use life::Rejected;
pub use pieces::{Piece, PieceOf, Pieces};

use crate::assets::add_to_rules;
use crate::{GristleSystems, Named, ProfileAsset, Stage};

pub(crate) fn plugin(app: &mut App) {
    let prepare = (life::notice_changes, kit::tend, life::dress, life::find_rigs, life::follow_profiles);
    let show = (pieces::spawn_and_despawn, pieces::follow, pose::show_draws, pose::update_vitals);
    app.init_resource::<kit::Kits>()
        .add_systems(
            PostUpdate,
            (
                prepare.chain().after(add_to_rules::<ProfileAsset>).in_set(Stage::Prepare),
                pose::take_poses.in_set(Stage::Pose),
                pose::hide_bodies.after(Stage::Step).before(Stage::Show).in_set(GristleSystems),
                show.chain().in_set(Stage::Show),
            ),
        )
        .add_observer(life::release)
        .add_observer(pieces::release);
}

/// Makes a character bleed and come apart. Put it on the entity that the glTF scene is spawned under, or on any other that
/// is above all of one character's skinned meshes. It gains [`Vitals`] once it is ready.
///
/// Removing it, or despawning its entity, takes its pieces away too. Its blood stays on the level.
#[derive(Component, Clone, Debug)]
#[require(Transform, Visibility)]
#[non_exhaustive]
pub struct Body {
    /// Its kind, which gives its health, its blood and how it comes apart. By default it is `"human"`.
    pub profile: Named<ProfileAsset>,
    /// Whether a stagger or a fall moves this entity's `Transform`. If not, the body walks back to it by itself.
    pub moves_entity: bool,
    /// The joint at which a segment starts, by name, for a skeleton whose limbs are not found. It is read once.
    pub segment_joints: BTreeMap<Segment, String>,
}

impl Default for Body {
    fn default() -> Self {
        Self::of_kind("human")
    }
}

impl Body {
    /// A body with a profile, such as `"zombie"` or the handle of a [`ProfileAsset`].
    pub fn of_kind(profile: impl Into<Named<ProfileAsset>>) -> Self {
        Self { profile: profile.into(), moves_entity: false, segment_joints: BTreeMap::new() }
    }

    /// The same body, whose entity goes where it staggers.
    pub fn moving_its_entity(self) -> Self {
        Self { moves_entity: true, ..self }
    }

    /// The same body, with a segment that starts at the joint of this name.
    pub fn with_joint(mut self, segment: Segment, joint: impl Into<String>) -> Self {
        self.segment_joints.insert(segment, joint.into());
        self
    }
}

/// How a [`Body`] is. Gristle writes it, and marks it as changed only when it has.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(clone_behavior = Ignore)]
#[non_exhaustive]
pub struct Vitals {
    /// Its name in the [`GristleWorld`](crate::GristleWorld).
    pub id: BodyId,
    /// How alive it is. Play a crawl for one that is crawling. A dead one ignores its animation.
    pub state: BodyState,
    /// Its health, which is never below 0.
    pub health: f32,
    /// Where its feet are or, once it has fallen, its pelvis. A corpse leaves its entity's `Transform` behind.
    pub position: Vec3,
    /// The segments that have come off it.
    pub lost: SegmentSet,
}

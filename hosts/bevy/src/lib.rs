//! Gristle's blood, wounds and dismemberment on the characters of a Bevy game.
//!
//! Add the plugin [`with_gristle`](WithGristle::with_gristle), put a [`Body`] on a character and [`Scenery`] on the
//! level, and send a [`Hit`] or a [`Shot`]. Bevy goes on drawing and animating the character.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use bevy_gristle::prelude::*;
//!
//! App::new().add_plugins(DefaultPlugins.with_gristle()).add_systems(Startup, wound_a_man).run();
//!
//! fn wound_a_man(mut commands: Commands, assets: Res<AssetServer>, mut hits: MessageWriter<Hit>) {
//!     let man = commands.spawn((WorldAssetRoot(assets.load("man.glb#Scene0")), Body::default())).id();
//!     hits.write(Hit::new(man, Vec3::new(0.0, 1.3, 0.1), Vec3::NEG_Z, "shotgun"));
//! }
//! ```
#![deny(unsafe_code)]

mod assets;
mod body;
mod diagnostics;
mod effects;
mod ray_casts;
#[allow(unsafe_code, reason = "it records Vulkan commands")]
mod render;
mod reports;
mod requests;
mod scenery;
mod skin;
mod world;

use bevy::app::PluginGroupBuilder;
use bevy::camera::visibility::VisibilitySystems;
use bevy::pbr::check_entities_needing_specialization;
use bevy::prelude::*;
use bevy::render::RenderPlugin;

pub use assets::{EffectsAsset, Named, ProfileAsset, WeaponAsset};
pub use body::{Body, Piece, PieceOf, Pieces, Vitals};
pub use diagnostics::{STEP_TIME, pass_time};
pub use effects::{ActiveEffects, Emit, Emitter};
pub use ray_casts::{RayCastPlugin, RayCasts, RayHit};
pub use render::NoGore;
pub use reports::{Died, Landed, Reacted, Refused, Severed, Sliced, Sound, Wounded};
pub use requests::{Explosion, Hit, Kill, Sever, Shot, Slice};
pub use scenery::Scenery;
pub use skin::WornMaterial;
pub use world::{GristleSettings, GristleWorld};
pub use {gristle_core, gristle_physics, gristle_render::Pass};

/// The names that most games need.
pub mod prelude {
    pub use gristle_core::{BodyState, Segment};

    pub use crate::{
        ActiveEffects, Body, Died, Emit, Emitter, Explosion, GristleSettings, GristleWorld, Hit, Kill, Landed, NoGore,
        Piece, PieceOf, Pieces, Reacted, Refused, Scenery, Sever, Severed, Shot, Slice, Sliced, Sound, Vitals,
        WithGristle, Wounded,
    };
}

/// Adds Gristle to `DefaultPlugins`, or to any other group that has Bevy's 3D renderer.
///
/// It is not a plugin to add afterwards, because it has to ask for two features before Bevy opens the Vulkan device.
pub trait WithGristle: PluginGroup {
    /// The same group, with Gristle in it.
    fn with_gristle(self) -> PluginGroupBuilder {
        let group = self.build();
        let has_renderer = group.contains::<RenderPlugin>();
        let group = if has_renderer { group.add_before::<RenderPlugin>(render::DevicePlugin) } else { group };
        group.add(GristlePlugin)
    }
}

impl<Group: PluginGroup> WithGristle for Group {}

/// All that Gristle does in a frame. It is in `PostUpdate`, after transforms have been propagated.
#[derive(SystemSet, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GristleSystems;

/// The parts of [`GristleSystems`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Follows assets, characters and scenery as they come and go.
    Prepare,
    /// Takes the game's messages, which are aimed at the last frame's poses.
    Take,
    Pose,
    Step,
    /// Gives the game its messages, pieces and joints.
    Show,
}

struct GristlePlugin;

impl Plugin for GristlePlugin {
    fn build(&self, app: &mut App) {
        let frame = GristleSystems
            .after(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate)
            .before(VisibilitySystems::CalculateBounds)
            .before(check_entities_needing_specialization::<skin::SkinMaterial>);
        let stages =
            (Stage::Prepare, Stage::Take, Stage::Pose, Stage::Step, Stage::Show).chain().in_set(GristleSystems);
        app.configure_sets(PostUpdate, (frame, stages)).add_plugins((
            world::plugin,
            assets::plugin,
            skin::plugin,
            scenery::plugin,
            body::plugin,
            requests::plugin,
            effects::plugin,
            reports::plugin,
            diagnostics::plugin,
            render::plugin,
        ));
    }
}

/// The manual's code is compiled as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/bevy.md")]
struct Manual;

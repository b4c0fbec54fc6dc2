//! The messages that a game sends to Gristle.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gristle_core::{BodyId, SegmentId, Weapon};
use gristle_physics::Blow;

use crate::assets::Lookup;
use crate::body::Rejected;
use crate::reports::Refusals;
use crate::{Body, GristleWorld, Named, PieceOf, Stage, Vitals, WeaponAsset};

/// The most messages of one kind that wait for a character or a weapon to load.
const MOST_WAITING: usize = 1024;

pub(crate) fn plugin(app: &mut App) {
    let systems = (take::<Hit>, take::<Shot>, take::<Sever>, take::<Slice>, take::<Explosion>, take::<Kill>);
    app.add_message::<Hit>()
        .add_message::<Shot>()
        .add_message::<Sever>()
        .add_message::<Slice>()
        .add_message::<Explosion>()
        .add_message::<Kill>()
        .add_systems(PostUpdate, systems.chain().in_set(Stage::Take));
}

/// A weapon has struck a character, as the game's own ray cast or hit box says.
///
/// Here and in the other messages, the `target` is an entity that has a [`Body`], one of its pieces, or anything under
/// either, such as the mesh that was picked. A message waits if its character or its weapon is still loading.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Hit {
    /// Who was struck.
    pub target: Entity,
    /// A point on or near its skin, in the world.
    pub at: Vec3,
    /// The way that the blow was travelling.
    pub direction: Vec3,
    /// What struck it.
    pub weapon: Named<WeaponAsset>,
    /// The health that it takes, if that is not the weapon's usual.
    pub damage: Option<f32>,
}

impl Hit {
    /// A hit for the weapon's usual damage.
    pub fn new(target: Entity, at: Vec3, direction: impl Into<Vec3>, weapon: impl Into<Named<WeaponAsset>>) -> Self {
        Self { target, at, direction: direction.into(), weapon: weapon.into(), damage: None }
    }

    /// The same hit, for other damage.
    pub fn with_damage(self, damage: f32) -> Self {
        Self { damage: Some(damage), ..self }
    }
}

/// A weapon is fired, and Gristle finds what it meets among the bodies, the pieces and the scenery.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Shot {
    /// Its muzzle. Keep that outside the shooter's own body.
    pub from: Vec3,
    /// The way that it points.
    pub direction: Vec3,
    /// What is fired.
    pub weapon: Named<WeaponAsset>,
    /// The health that it takes, if that is not the weapon's usual.
    pub damage: Option<f32>,
}

impl Shot {
    /// A shot for the weapon's usual damage.
    pub fn new(from: Vec3, direction: impl Into<Vec3>, weapon: impl Into<Named<WeaponAsset>>) -> Self {
        Self { from, direction: direction.into(), weapon: weapon.into(), damage: None }
    }

    /// The same shot, for other damage.
    pub fn with_damage(self, damage: f32) -> Self {
        Self { damage: Some(damage), ..self }
    }
}

/// Takes a segment off, with all that it carries.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sever {
    /// Whose it is.
    pub target: Entity,
    /// The segment at the cut.
    pub segment: SegmentId,
}

impl Sever {
    /// A cut at the start of a segment.
    pub fn new(target: Entity, segment: impl Into<SegmentId>) -> Self {
        Self { target, segment: segment.into() }
    }
}

/// Cuts a body and its pieces along a plane. A plane that misses does nothing.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Slice {
    /// Whose they are.
    pub target: Entity,
    /// A point of the plane.
    pub at: Vec3,
    /// The plane's normal.
    pub normal: Vec3,
    /// How far from that point the blade reaches.
    pub reach: f32,
}

impl Slice {
    /// A cut that goes right through.
    pub fn new(target: Entity, at: Vec3, normal: impl Into<Vec3>) -> Self {
        Self { target, at, normal: normal.into(), reach: f32::INFINITY }
    }

    /// The same cut, but only within some metres of its point.
    pub fn within(self, reach: f32) -> Self {
        Self { reach, ..self }
    }
}

/// Hurts and throws every body and piece that is near a point.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Explosion {
    /// Its centre.
    pub at: Vec3,
    /// The metres at which it has fallen to nothing.
    pub radius: f32,
    /// The health that it takes within a third of that.
    pub damage: f32,
    /// What its wounds are made by.
    pub weapon: Named<WeaponAsset>,
}

impl Explosion {
    /// One with the wounds of the built-in `explosion`.
    pub fn new(at: Vec3, radius: f32, damage: f32) -> Self {
        Self { at, radius, damage, weapon: "explosion".into() }
    }
}

/// Takes all of a body's health.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Kill {
    /// Whose it is.
    pub target: Entity,
}

impl Kill {
    /// A death with no wound.
    pub fn new(target: Entity) -> Self {
        Self { target }
    }
}

/// Why a message has not been acted on.
enum Unmet {
    /// Something that it names is still loading.
    NotYet,
    Refused(String),
}

impl From<gristle_core::Error> for Unmet {
    fn from(error: gristle_core::Error) -> Self {
        Self::Refused(error.to_string())
    }
}

/// What a message acts on.
#[derive(SystemParam)]
struct Scene<'w, 's> {
    world: ResMut<'w, GristleWorld>,
    weapons: Lookup<'w, WeaponAsset>,
    entities: Query<
        'w,
        's,
        (Has<Body>, Has<Rejected>, Option<&'static Vitals>, Option<&'static PieceOf>, Option<&'static ChildOf>),
    >,
}

impl Scene<'_, '_> {
    fn body(&self, target: Entity) -> Result<BodyId, Unmet> {
        let refused = |cause: &str| Err(Unmet::Refused(cause.into()));
        match self.entities.get(target) {
            Ok((_, _, Some(vitals), ..)) => Ok(vitals.id),
            Ok((true, false, ..)) => Err(Unmet::NotYet),
            Ok((true, true, ..)) => refused("its `Body` was refused"),
            Ok((.., Some(&PieceOf(above)), _) | (.., Some(&ChildOf(above)))) => self.body(above),
            Ok(_) => refused("neither it nor anything above it has a `Body`"),
            Err(_) => refused("it has been despawned"),
        }
    }

    fn weapon(&self, weapon: &Named<WeaponAsset>) -> Result<Arc<Weapon>, Unmet> {
        self.weapons.find(weapon, &self.world.rules).map_err(Unmet::Refused)?.ok_or(Unmet::NotYet)
    }

    fn blow(&self, weapon: &Named<WeaponAsset>, direction: Vec3, damage: Option<f32>) -> Result<Blow, Unmet> {
        let mut blow = Blow::new(&self.weapon(weapon)?, direction);
        blow.damage = damage.unwrap_or(blow.damage);
        Ok(blow)
    }
}

trait Request: Message + Clone {
    const NAME: &str;

    fn target(&self) -> Option<Entity> {
        None
    }

    fn act(&self, scene: &mut Scene) -> Result<(), Unmet>;
}

impl Request for Hit {
    const NAME: &str = "Hit";

    fn target(&self) -> Option<Entity> {
        Some(self.target)
    }

    fn act(&self, scene: &mut Scene) -> Result<(), Unmet> {
        let body = scene.body(self.target)?;
        let blow = scene.blow(&self.weapon, self.direction, self.damage)?;
        Ok(scene.world.gristle.strike(body, self.at, &blow).map(drop)?)
    }
}

impl Request for Shot {
    const NAME: &str = "Shot";

    fn act(&self, scene: &mut Scene) -> Result<(), Unmet> {
        let blow = scene.blow(&self.weapon, self.direction, self.damage)?;
        Ok(scene.world.gristle.fire(self.from, &blow).map(drop)?)
    }
}

impl Request for Sever {
    const NAME: &str = "Sever";

    fn target(&self) -> Option<Entity> {
        Some(self.target)
    }

    fn act(&self, scene: &mut Scene) -> Result<(), Unmet> {
        let body = scene.body(self.target)?;
        Ok(scene.world.gristle.sever(body, self.segment)?)
    }
}

impl Request for Slice {
    const NAME: &str = "Slice";

    fn target(&self) -> Option<Entity> {
        Some(self.target)
    }

    fn act(&self, scene: &mut Scene) -> Result<(), Unmet> {
        let body = scene.body(self.target)?;
        Ok(scene.world.gristle.slice(body, self.at, self.normal, self.reach)?)
    }
}

impl Request for Explosion {
    const NAME: &str = "Explosion";

    fn act(&self, scene: &mut Scene) -> Result<(), Unmet> {
        let weapon = scene.weapon(&self.weapon)?;
        Ok(scene.world.gristle.explode(self.at, self.radius, self.damage, &weapon)?)
    }
}

impl Request for Kill {
    const NAME: &str = "Kill";

    fn target(&self) -> Option<Entity> {
        Some(self.target)
    }

    fn act(&self, scene: &mut Scene) -> Result<(), Unmet> {
        let body = scene.body(self.target)?;
        Ok(scene.world.gristle.kill(body)?)
    }
}

fn take<R: Request>(mut sent: MessageReader<R>, mut waiting: Local<Vec<R>>, mut scene: Scene, mut refusals: Refusals) {
    waiting.extend(sent.read().cloned());
    let mut kept = 0;
    waiting.retain(|request| {
        let cause = match request.act(&mut scene) {
            Ok(()) => return false,
            Err(Unmet::NotYet) if kept < MOST_WAITING => {
                kept += 1;
                return true;
            }
            Err(Unmet::NotYet) => format!("is past the limit of {MOST_WAITING} that wait for something to load"),
            Err(Unmet::Refused(cause)) => cause,
        };
        refusals.check(request.target(), R::NAME, Err::<(), _>(cause));
        false
    });
}

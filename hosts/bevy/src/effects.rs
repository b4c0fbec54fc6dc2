//! The game's own particle effects: which file plays, and what throws them.

use std::sync::Arc;

use bevy::prelude::*;
use gristle_core::{EffectId, Effects, Error, Particles, Space, Spawn};

use crate::reports::Refusals;
use crate::{EffectsAsset, GristleWorld, Stage};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Emit>()
        .add_systems(
            PostUpdate,
            (play, emit, run_emitters.run_if(resource_exists::<ActiveEffects>)).chain().in_set(Stage::Take),
        )
        .add_observer(stop);
}

/// The effects file that plays beside the blood. Weapons and profiles can name its effects too. When it is reloaded its
/// particles go, and each [`Emitter`] starts again.
#[derive(Resource, Clone, Debug)]
pub struct ActiveEffects(Handle<EffectsAsset>);

impl ActiveEffects {
    /// Insert this as a resource to play a file, and remove it to stop.
    pub fn new(file: Handle<EffectsAsset>) -> Self {
        Self(file)
    }
}

/// Throws one of the [`ActiveEffects`] at a place. Until that file has loaded, it does nothing.
#[derive(Message, Clone, Debug, Deref, DerefMut)]
pub struct Emit(Spawn);

impl Emit {
    /// One burst. Its fields can give it a life, a direction and more.
    pub fn new(effect: impl Into<String>, at: Vec3) -> Self {
        Self(Spawn::new(effect, at.to_array()))
    }
}

/// Runs one of the [`ActiveEffects`] for as long as it is on an entity. The effect follows the entity, and its direction
/// is the entity's forward.
#[derive(Component, Clone, Debug)]
#[component(immutable)]
#[require(Transform)]
#[non_exhaustive]
pub struct Emitter {
    /// The effect's name.
    pub effect: String,
}

impl Emitter {
    /// The effect of a name.
    pub fn new(effect: impl Into<String>) -> Self {
        Self { effect: effect.into() }
    }
}

/// The effect that an emitter has started, unless that was refused.
#[derive(Component)]
struct Started(Option<EffectId>);

fn particles(world: &mut GristleWorld) -> Option<&mut Particles> {
    world.simulation_mut().gore.effects()
}

fn play(
    active: Option<Res<ActiveEffects>>,
    assets: Res<Assets<EffectsAsset>>,
    started: Query<Entity, With<Started>>,
    mut playing: Local<Option<Arc<Effects>>>,
    mut world: ResMut<GristleWorld>,
    mut refusals: Refusals,
    mut commands: Commands,
) {
    let Some(active) = active else {
        if playing.take().is_some()
            && let Ok(none) = Effects::from_json::<Error>(r#"{"effects": {}}"#, Space::World, |_| Ok(None))
        {
            refusals.check(None, "ActiveEffects", world.simulation_mut().gore.set_effects(&none));
        }
        return;
    };
    let Some(effects) = assets.get(&active.0).map(|asset| &**asset) else { return };
    if playing.replace(effects.clone()).is_none_or(|old| !Arc::ptr_eq(&old, effects))
        && refusals.check(None, "ActiveEffects", world.simulation_mut().gore.set_effects(effects)).is_some()
    {
        started.iter().for_each(|entity| _ = commands.entity(entity).remove::<Started>());
    }
}

fn emit(
    mut sent: MessageReader<Emit>,
    active: Option<Res<ActiveEffects>>,
    mut world: ResMut<GristleWorld>,
    mut refusals: Refusals,
) {
    for Emit(spawn) in sent.read() {
        if active.is_none() {
            refusals.check(None, "Emit", Err::<(), _>("there is no `ActiveEffects` resource"));
        } else if let Some(particles) = particles(&mut world) {
            refusals.check(None, "Emit", particles.emit(spawn.clone()));
        }
    }
}

fn run_emitters(
    emitters: Query<(Entity, &Emitter, &GlobalTransform, Option<&Started>)>,
    mut world: ResMut<GristleWorld>,
    mut refusals: Refusals,
    mut commands: Commands,
) {
    let Some(particles) = particles(&mut world) else { return };
    for (entity, emitter, place, started) in &emitters {
        let direction = Some(place.forward().to_array().into());
        match started {
            Some(Started(id)) => {
                id.and_then(|id| particles.entry(id)).into_iter().for_each(|entry| entry.spawn.dir = direction);
            }
            None => {
                let mut spawn = Spawn::new(&emitter.effect, place.translation().to_array());
                spawn.dir = direction;
                spawn.from = Some(entity.to_bits());
                commands.entity(entity).insert(Started(refusals.check(Some(entity), "Emitter", particles.emit(spawn))));
            }
        }
    }
    particles.track(|bits| {
        let (_, _, place, _) = emitters.get(Entity::try_from_bits(bits)?).ok()?;
        Some(place.translation().to_array().into())
    });
}

fn stop(gone: On<Discard, Emitter>, started: Query<&Started>, mut world: ResMut<GristleWorld>, mut commands: Commands) {
    if let Ok(&Started(id)) = started.get(gone.entity) {
        id.zip(particles(&mut world)).into_iter().for_each(|(id, particles)| particles.stop(id));
        commands.entity(gone.entity).try_remove::<Started>();
    }
}

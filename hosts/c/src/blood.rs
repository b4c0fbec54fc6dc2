//! Blood and particles that a game places, takes away or asks about.

use std::ffi::c_char;

use gristle_core::{Pour, Scenery, Spawn};

use crate::pointers::{Growable, Out, growable, point, read, text};
use crate::ray_casts::Callbacks;
use crate::results::Failure;
use crate::{GristleRayCasts, GristleResult, GristleWorld};

/// The blood on a surface.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleBloodSample {
    /// Its sizeof.
    pub size: u32,
    /// Its depth, as if it were all wet. It is 0 where there is none.
    pub millimetres: f32,
    /// From 1, when it is fresh, to 0 when it is dry.
    pub wetness: f32,
    /// Its sRGB colour when fresh, from 0 to 1.
    pub color: [f32; 3],
}

/// One throw of an effect.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleEmission {
    /// Its sizeof.
    pub size: u32,
    /// The seconds for which it emits. By default it is one burst.
    pub seconds: f32,
    /// Its name in the file that gristle_world_set_effects was given.
    pub effect: *const c_char,
    /// Its point.
    pub at: [f32; 3],
    /// Its direction, and the normal of the surface that it is on, for an effect that needs either.
    pub direction: [f32; 3],
}

growable!(GristleBloodSample, GristleEmission);

/// Lets some litres of blood fall from a point, over some seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_pour(
    world: GristleWorld,
    at: *const f32,
    litres: f32,
    seconds: f32,
) -> GristleResult {
    world.call(|game| {
        let mut pour = Pour::new(game.gristle.space().to_gristle(point(at, "at")?), litres);
        pour.seconds = seconds;
        Ok(game.gristle.simulation_mut().gore.pour(pour)?)
    })
}

/// Wipes the blood in a ball off the level and off bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_wipe(world: GristleWorld, at: *const f32, radius: f32) -> GristleResult {
    world.call(|game| {
        let space = game.gristle.space();
        Ok(game
            .gristle
            .simulation_mut()
            .gore
            .wipe(space.to_gristle(point(at, "at")?), radius * space.metres_per_unit())?)
    })
}

/// Writes the blood on the surface that is nearest to a point, within five centimetres. `casts` is null, unless the game steps
/// by gristle_world_step_among.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_blood_at(
    world: GristleWorld,
    at: *const f32,
    casts: *const GristleRayCasts,
    sample: *mut GristleBloodSample,
) -> GristleResult {
    world.call(|game| {
        let callbacks = (!casts.is_null()).then(|| Callbacks::new(casts)).transpose()?;
        let own = game.gristle.blood_at(point(at, "at")?, callbacks.as_ref().map(|own| own as &dyn Scenery));
        let size = GristleBloodSample::SIZE;
        Out::sized(sample, "sample")?.put(GristleBloodSample {
            size,
            millimetres: own.mm,
            wetness: own.wet,
            color: own.color,
        })
    })
}

/// Throws one of the game's own effects. Its rolls are random, and it reaches no hash.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_emit(world: GristleWorld, emission: *const GristleEmission) -> GristleResult {
    world.call(|game| {
        let given = read(emission, "emission")?;
        let space = game.gristle.space();
        let mut spawn = Spawn::new(text(given.effect, "effect")?, space.to_gristle(given.at));
        spawn.life = given.seconds;
        spawn.dir = (given.direction != [0.0; 3]).then(|| space.to_gristle(given.direction).into());
        spawn.normal = spawn.dir;
        let particles = game.gristle.simulation_mut().gore.effects();
        let particles =
            particles.ok_or_else(|| Failure::bad("world", "has no effects: call gristle_world_set_effects first"))?;
        Ok(particles.emit(spawn).map(drop)?)
    })
}

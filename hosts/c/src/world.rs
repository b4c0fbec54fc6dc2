//! A world: its making, its data, its settings and its step.

use std::collections::{BTreeMap, VecDeque};
use std::ffi::{CString, c_char};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gristle_core::{
    BodyId, Catalog, Effects, HostSpace, Level, Model, Profile, Rules, Space, StepRate, SurfaceId, UpAxis, Weapon,
};
use gristle_physics::Gristle;

use crate::GristleResult;
use crate::handles::{Table, new_id};
use crate::pointers::{self, Growable, Out, choice, growable, optional_text, point, read, text};
use crate::results::{Failure, Outcome, c_text, call};

/// One level, with its bodies, its pieces and its blood.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleWorld {
    /// It is opaque, and is never 0.
    pub id: u64,
}

/// The axis that points up.
pub type GristleUpAxis = u32;
/// As in Gristle's own space.
pub const GRISTLE_UP_Y: GristleUpAxis = 0;
/// A right-handed world with z up.
pub const GRISTLE_UP_Z: GristleUpAxis = 1;

/// What a world is made with.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleWorldDesc {
    /// Its sizeof.
    pub size: u32,
    /// The game's up axis.
    pub up: GristleUpAxis,
    /// 0.01 for a game in centimetres. By default it is 1.
    pub metres_per_unit: f32,
    /// The rate of the fixed step. By default it is 60.
    pub steps_a_second: u32,
    /// Decides every roll.
    pub seed: u64,
    /// The level's name. A save or a checkpoint from a level of another name is refused. It may be null.
    pub level: *const c_char,
}

/// Numbers that are equal on two machines for as long as their games are. They hold within a release.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleHashes {
    /// Its sizeof.
    pub size: u32,
    /// The fixed steps that have been made.
    pub steps: u64,
    /// Of health, cuts, ragdolls and pieces. No cosmetic setting changes it.
    pub gameplay: u64,
    /// Of blood, wounds, guts and gibs.
    pub cosmetic: u64,
}

growable!(GristleWorldDesc, GristleHashes);

pub(crate) struct Game {
    pub gristle: Gristle,
    pub rules: Rules,
    pub catalog: Catalog,
    /// The models that the catalog has.
    pub models: BTreeMap<String, Arc<Model>>,
    /// By their handles.
    pub scenery: BTreeMap<u64, SurfaceId>,
    /// Where each moving surface of the game's own was when a step last asked.
    pub carriers: BTreeMap<SurfaceId, gristle_core::Transform>,
    /// The names that have been lent to the caller. There are as many as weapons, reactions and characters.
    names: BTreeMap<String, CString>,
    warnings: VecDeque<String>,
    warning: CString,
}

static WORLDS: Table<Mutex<Game>> = Table::new("world");

impl GristleWorld {
    /// Does the work of a call on this world.
    pub(crate) fn call(self, work: impl FnOnce(&mut Game) -> Outcome) -> GristleResult {
        call(|| WORLDS.lock(self.id, work))
    }
}

impl Game {
    pub fn lend_name(&mut self, name: &str) -> *const c_char {
        self.names.entry(name.into()).or_insert_with(|| c_text(name)).as_ptr()
    }

    pub fn step_by(&mut self, seconds: f64, step: impl FnOnce(&mut Gristle, Duration)) -> Outcome {
        let elapsed = Duration::try_from_secs_f64(seconds)
            .map_err(|_| Failure::bad("seconds", "must be finite, and 0 or more"))?;
        step(&mut self.gristle, elapsed);
        Ok(())
    }
}

/// Makes an empty world, with the built-in weapons and profiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_create(
    desc: *const GristleWorldDesc,
    world: *mut GristleWorld,
) -> GristleResult {
    call(|| {
        let desc = read(desc, "desc")?;
        let out = Out::new(world, "world")?;
        let unit = if desc.metres_per_unit == 0.0 { 1.0 } else { desc.metres_per_unit };
        let space = HostSpace::new(choice(&[UpAxis::Y, UpAxis::Z], desc.up, "up")?, unit)?;
        let rate = if desc.steps_a_second == 0 { StepRate::default() } else { StepRate::new(desc.steps_a_second)? };
        let rules = Rules::builtin();
        let game = Game {
            gristle: Gristle::with_rules(Level::default(), space, &rules, rate, desc.seed)?,
            catalog: Catalog::new(&rules, optional_text(desc.level, "level")?.unwrap_or_default()),
            rules: Rules::clone(&rules),
            models: BTreeMap::new(),
            scenery: BTreeMap::new(),
            carriers: BTreeMap::new(),
            names: BTreeMap::new(),
            warnings: VecDeque::new(),
            warning: CString::default(),
        };
        out.put(GristleWorld { id: WORLDS.add(Mutex::new(game)) })
    })
}

/// Destroys a world, with its bodies and its scenery. Its snapshots can still be drawn.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_world_destroy(world: GristleWorld) -> GristleResult {
    call(|| WORLDS.destroy(world.id))
}

/// Moves on by the seconds that a frame has taken, in as many fixed steps as are due. That may be none, and is at most eight.
/// Pose every living body first.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_world_step(world: GristleWorld, seconds: f64) -> GristleResult {
    world.call(|game| game.step_by(seconds, Gristle::step))
}

/// Changes one setting, such as "blood" to "light", "reactions" to "on" or "max_stains" to "2048".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_set(
    world: GristleWorld,
    key: *const c_char,
    value: *const c_char,
) -> GristleResult {
    world.call(|game| {
        let mut settings = game.gristle.simulation().gore.settings().clone();
        settings.set(text(key, "key")?, text(value, "value")?)?;
        Ok(game.gristle.set_settings(&settings)?)
    })
}

fn retired(name: &str) -> String {
    format!("{name} (replaced, {})", new_id())
}

/// Adds a weapon from the text of its JSON file, in place of any of its name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_add_weapon(world: GristleWorld, json: *const c_char) -> GristleResult {
    world.call(|game| {
        let weapon = Weapon::from_json(pointers::json(json)?)?;
        // The last steps may still hold the one that it replaces, which a checkpoint must be able to name.
        if let Ok(old) = game.rules.weapon(&weapon.name) {
            game.catalog.add_weapon(&retired(&weapon.name), old);
        }
        game.catalog.add_weapon(&weapon.name, &weapon);
        game.rules.add_weapon(weapon);
        Ok(())
    })
}

/// The same for a profile, which describes a kind of body. The bodies that have one of its name change to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_add_profile(world: GristleWorld, json: *const c_char) -> GristleResult {
    world.call(|game| {
        let profile = Profile::from_json(pointers::json(json)?)?;
        let world = &mut game.gristle.simulation_mut().world;
        let bodies: Vec<BodyId> =
            world.bodies().filter(|(.., own)| own.name == profile.name).map(|(body, ..)| body).collect();
        bodies.into_iter().try_for_each(|body| world.set_profile(body, &profile))?;
        if let Ok(old) = game.rules.profile(&profile.name) {
            game.catalog.add_profile(&retired(&profile.name), old);
        }
        game.catalog.add_profile(&profile.name, &profile);
        game.rules.add_profile(profile);
        Ok(())
    })
}

/// Plays an effects file beside the blood, in place of any earlier one. A sprite sheet that it names is drawn as a placeholder,
/// with a warning.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_set_effects(world: GristleWorld, json: *const c_char) -> GristleResult {
    world.call(|game| {
        let effects = Effects::from_json::<Failure>(pointers::json(json)?, Space::World, |_| Ok(None))?;
        game.gristle.simulation_mut().gore.set_effects(&effects)?;
        game.warnings = effects.warnings().iter().cloned().collect();
        Ok(())
    })
}

/// Sets the acceleration of corpses and pieces. By default it is 9.81 metres a second squared, downwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_set_gravity(world: GristleWorld, gravity: *const f32) -> GristleResult {
    world.call(|game| {
        let gravity = game.gristle.space().to_gristle(point(gravity, "gravity")?);
        Ok(game.gristle.simulation_mut().world.set_gravity(gravity)?)
    })
}

/// Says where the camera is and which way it looks, so that blood can splash its lens. Without this, none does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_set_camera(
    world: GristleWorld,
    eye: *const f32,
    forward: *const f32,
) -> GristleResult {
    world.call(|game| Ok(game.gristle.set_camera(point(eye, "eye")?, point(forward, "forward")?)?))
}

/// Makes a point the origin of everything, for a game that has strayed far from it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_shift_origin(world: GristleWorld, to: *const f32) -> GristleResult {
    world.call(|game| Ok(game.gristle.shift_origin(point(to, "to")?)?))
}

/// Writes the world's hashes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_hashes(world: GristleWorld, hashes: *mut GristleHashes) -> GristleResult {
    world.call(|game| {
        let own = game.gristle.simulation();
        Out::sized(hashes, "hashes")?.put(GristleHashes {
            size: GristleHashes::SIZE,
            steps: own.world.steps(),
            gameplay: own.world.hash(),
            cosmetic: own.gore.hash(),
        })
    })
}

/// Takes the next warning about a pose or an effects file, or writes null if there is none. Its text lasts until the next call
/// of this for the same world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_take_warning(world: GristleWorld, warning: *mut *const c_char) -> GristleResult {
    world.call(|game| {
        let out = Out::new(warning, "warning")?;
        if game.warnings.is_empty() {
            game.warnings = game.gristle.take_warnings().into();
        }
        let Some(next) = game.warnings.pop_front() else { return out.put(std::ptr::null()) };
        game.warning = c_text(&next);
        out.put(game.warning.as_ptr())
    })
}

/// Writes how many inputs the steps have passed over so far, such as a hit on a limb that is gone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_count_ignored(world: GristleWorld, count: *mut u64) -> GristleResult {
    world.call(|game| Out::new(count, "count")?.put(game.gristle.ignored().total()))
}

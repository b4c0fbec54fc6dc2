//! Bodies and pieces: adding, posing and asking about them.

use std::ffi::c_char;
use std::sync::Arc;

use gristle_core::{BodyId, BodyState, PieceId};

use crate::characters::{CHARACTERS, Named};
use crate::pointers::{Growable, Out, growable, matrices, nth, optional_text, point};
use crate::results::{Failure, Outcome};
use crate::segments::{bits_of, segment_of};
use crate::world::Game;
use crate::{GristleCharacter, GristleResult, GristleSegment, GristleWorld};

/// A body's number in its world. A save keeps it. It is not given out again, unless the world goes back to a time before it.
pub type GristleBody = u32;
/// A severed piece's number in its world.
pub type GristlePiece = u32;
/// What stands for no body or no piece.
pub const GRISTLE_NONE: u32 = 0xffff_ffff;

/// How alive a body is. Later releases may add states.
pub type GristleState = u32;
/// It is on its feet.
pub const GRISTLE_STATE_STANDING: GristleState = 0;
/// It has lost a leg.
pub const GRISTLE_STATE_CRAWLING: GristleState = 1;
/// It has no health, and its end is on the way.
pub const GRISTLE_STATE_DYING: GristleState = 2;
/// It is a corpse, and ignores its poses.
pub const GRISTLE_STATE_DEAD: GristleState = 3;
/// It has burst or faded away. Only its pieces may be left.
pub const GRISTLE_STATE_GONE: GristleState = 4;
/// It has been knocked down, and is a ragdoll until it gets up.
pub const GRISTLE_STATE_FALLEN: GristleState = 5;

/// How a body is.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleBodyInfo {
    /// Its sizeof.
    pub size: u32,
    /// How alive it is.
    pub state: GristleState,
    /// The set of segments that have come off it.
    pub lost: u64,
    /// Its health, which is never below 0.
    pub health: f32,
    /// Where its feet are or, once it has fallen, its pelvis.
    pub position: [f32; 3],
    /// A flag for a corpse that has come to rest.
    pub is_asleep: u32,
    /// The open wounds on it and on its pieces.
    pub wounds: u32,
    /// Its character's name, which lasts as long as the world.
    pub character: *const c_char,
}

/// How a piece is.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristlePieceInfo {
    /// Its sizeof.
    pub size: u32,
    /// Its number.
    pub piece: GristlePiece,
    /// The set of segments in it.
    pub segments: u64,
    /// The body that it came from.
    pub body: GristleBody,
    /// Its centre of mass.
    pub position: [f32; 3],
    /// The volume of its flesh.
    pub litres: f32,
    /// A flag for one that has come to rest.
    pub is_asleep: u32,
}

growable!(GristleBodyInfo, GristlePieceInfo);

pub(crate) fn state_number(state: BodyState) -> GristleState {
    match state {
        BodyState::Crawling => GRISTLE_STATE_CRAWLING,
        BodyState::Dying => GRISTLE_STATE_DYING,
        BodyState::Dead => GRISTLE_STATE_DEAD,
        BodyState::Gone => GRISTLE_STATE_GONE,
        BodyState::Fallen => GRISTLE_STATE_FALLEN,
        _ => GRISTLE_STATE_STANDING,
    }
}

impl Game {
    fn check_name(&self, Named { character, name, .. }: &Named) -> Outcome {
        let other = self.models.get(name).filter(|model| !Arc::ptr_eq(model, character.model()));
        let is_in_use = |other| self.gristle.simulation().world.bodies().any(|(_, model, _)| Arc::ptr_eq(model, other));
        if other.is_some_and(is_in_use) {
            return Err(Failure::bad(
                format_args!("character {name:?}"),
                "has the name of another that has bodies in this world",
            ));
        }
        Ok(())
    }

    fn register(&mut self, own: &Named) -> Outcome {
        self.check_name(own)?;
        self.models.insert(own.name.clone(), own.character.model().clone());
        self.catalog.add_model(&own.name, own.character.model());
        Ok(())
    }
}

/// Makes a character known to a world by its name, so that a save which has it can be loaded. Adding a body does this too.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_world_register(world: GristleWorld, character: GristleCharacter) -> GristleResult {
    world.call(|game| CHARACTERS.read(character.id, |own| game.register(own)))
}

/// Adds a body at full health, in the pose of some joint matrices. `profile` is its kind, and is "human" if it is null.
///
/// A joint matrix is what a skinning shader multiplies a vertex by: the joint's transform in the world, times its inverse bind
/// matrix. There is one for each joint of the character's first mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_body_add(
    world: GristleWorld,
    character: GristleCharacter,
    profile: *const c_char,
    joint_matrices: *const f32,
    joint_count: usize,
    body: *mut GristleBody,
) -> GristleResult {
    world.call(|game| {
        CHARACTERS.read(character.id, |own| {
            let out = Out::new(body, "body")?;
            let profile = game.rules.profile(optional_text(profile, "profile")?.unwrap_or("human"))?;
            let pose = matrices(joint_matrices, joint_count, "joint_matrices")?;
            game.check_name(own)?;
            let body = game.gristle.add_body_of_kind(&own.character, pose, profile)?;
            game.register(own)?;
            out.put(body.0)
        })
    })
}

/// Clears a body away, with its pieces. Its blood stays on the level.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_body_remove(world: GristleWorld, body: GristleBody) -> GristleResult {
    world.call(|game| Ok(game.gristle.remove_body(BodyId(body))?))
}

/// Gives the joint matrices that the game's animation has for a body in this frame. A corpse ignores them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_body_pose(
    world: GristleWorld,
    body: GristleBody,
    character: GristleCharacter,
    joint_matrices: *const f32,
    joint_count: usize,
) -> GristleResult {
    world.call(|game| {
        let pose = matrices(joint_matrices, joint_count, "joint_matrices")?;
        CHARACTERS.read(character.id, |own| Ok(game.gristle.pose(BodyId(body), &own.character, pose)?))
    })
}

/// Writes how many bodies a world has, with those that are dead or gone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_body_count(world: GristleWorld, count: *mut usize) -> GristleResult {
    world.call(|game| Out::new(count, "count")?.put(game.gristle.simulation().world.bodies().count()))
}

/// Writes the number of one of them, as a game needs to after loading a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_body_at(world: GristleWorld, index: usize, body: *mut GristleBody) -> GristleResult {
    world.call(|game| Out::new(body, "body")?.put(nth(game.gristle.simulation().world.bodies(), index, "index")?.0.0))
}

/// Writes how a body is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_body_info(
    world: GristleWorld,
    body: GristleBody,
    info: *mut GristleBodyInfo,
) -> GristleResult {
    world.call(|game| {
        let simulation = game.gristle.simulation();
        let own = simulation.world.body(BodyId(body))?;
        let wounds = simulation.gore.wounds(BodyId(body)) as u32;
        let model = simulation.world.bodies().find(|(id, ..)| id.0 == body).map(|(_, model, _)| model);
        let name = game.models.iter().find(|(_, known)| model.is_some_and(|model| Arc::ptr_eq(model, known)));
        let name = name.map(|(name, _)| name.clone()).unwrap_or_default();
        Out::sized(info, "info")?.put(GristleBodyInfo {
            size: GristleBodyInfo::SIZE,
            state: state_number(own.state),
            lost: bits_of(own.lost),
            health: own.health,
            position: game.gristle.space().to_host(own.position),
            is_asleep: own.asleep.into(),
            wounds,
            character: game.lend_name(&name),
        })
    })
}

/// Gives a living body health, up to its full. Lost limbs stay lost.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_body_heal(world: GristleWorld, body: GristleBody, health: f32) -> GristleResult {
    world.call(|game| Ok(game.gristle.simulation_mut().world.heal(BodyId(body), health)?))
}

/// Takes how far a stagger or a fall has carried a body from where the game poses it, as three floats. Add that to its entity's
/// place before the next pose. If a game never does, the body walks back by itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_body_take_travel(
    world: GristleWorld,
    body: GristleBody,
    travel: *mut f32,
) -> GristleResult {
    world.call(|game| Out::new(travel.cast(), "travel")?.put(game.gristle.take_travel(BodyId(body))?))
}

/// Takes hold of a segment of a corpse, and pulls it towards a point at `speed` units a second. Call it again to move the point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_body_drag(
    world: GristleWorld,
    body: GristleBody,
    segment: GristleSegment,
    to: *const f32,
    speed: f32,
) -> GristleResult {
    world.call(|game| {
        let space = game.gristle.space();
        let to = space.to_gristle(point(to, "to")?);
        Ok(game.gristle.simulation_mut().world.drag(
            BodyId(body),
            segment_of(segment)?,
            to,
            speed * space.metres_per_unit(),
        )?)
    })
}

/// Ends that hold.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_body_let_go(world: GristleWorld, body: GristleBody) -> GristleResult {
    world.call(|game| Ok(game.gristle.simulation_mut().world.let_go(BodyId(body))?))
}

/// Writes how many pieces a world has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_piece_count(world: GristleWorld, count: *mut usize) -> GristleResult {
    world.call(|game| Out::new(count, "count")?.put(game.gristle.simulation().world.pieces().count()))
}

/// Writes how one of them is. The oldest has the index 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_piece_info(
    world: GristleWorld,
    index: usize,
    info: *mut GristlePieceInfo,
) -> GristleResult {
    world.call(|game| {
        let own = nth(game.gristle.simulation().world.pieces(), index, "index")?;
        Out::sized(info, "info")?.put(GristlePieceInfo {
            size: GristlePieceInfo::SIZE,
            piece: own.id.0,
            segments: bits_of(own.segments),
            body: own.body.0,
            position: game.gristle.space().to_host(own.position),
            litres: own.litres,
            is_asleep: own.asleep.into(),
        })
    })
}

/// Clears one piece away.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_piece_remove(world: GristleWorld, piece: GristlePiece) -> GristleResult {
    world.call(|game| Ok(game.gristle.simulation_mut().world.remove_piece(PieceId(piece))?))
}

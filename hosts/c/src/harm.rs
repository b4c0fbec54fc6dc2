//! What a game does to bodies.

use std::ffi::c_char;

use gristle_core::BodyId;
use gristle_physics::{Blow, Struck};

use crate::pointers::{Growable, Out, growable, optional_text, point, read, text};
use crate::results::Outcome;
use crate::segments::{number_of, segment_of};
use crate::world::Game;
use crate::{GRISTLE_NONE, GristleBody, GristlePiece, GristleResult, GristleScenery, GristleSegment, GristleWorld};

/// A stroke or a round.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleBlow {
    /// Its sizeof.
    pub size: u32,
    /// A flag to use `damage`, and not the weapon's usual.
    pub has_damage: u32,
    /// The weapon's name, such as "pistol" or "blade".
    pub weapon: *const c_char,
    /// For a hit, a point on or near the skin as it was last posed. For a shot, the muzzle.
    pub at: [f32; 3],
    /// The way that it travels.
    pub direction: [f32; 3],
    /// The health that it takes.
    pub damage: f32,
    /// Leave it 0. It fills what would be padding, so that the size tells when a field has been added.
    pub reserved: u32,
}

/// What a shot has met. If that is nothing, it has neither a body nor scenery.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleStruck {
    /// Its sizeof.
    pub size: u32,
    /// The body, or GRISTLE_NONE.
    pub body: GristleBody,
    /// The scenery, or an id of 0.
    pub scenery: GristleScenery,
    /// The piece of that body, or GRISTLE_NONE.
    pub piece: GristlePiece,
    /// The segment of that body.
    pub segment: GristleSegment,
    /// Where.
    pub at: [f32; 3],
    /// Leave it 0. It fills what would be padding, so that the size tells when a field has been added.
    pub reserved: u32,
}

growable!(GristleBlow, GristleStruck);

unsafe fn read_blow(blow: *const GristleBlow, game: &Game) -> Outcome<([f32; 3], Blow)> {
    let given = read(blow, "blow")?;
    let mut blow = Blow::new(game.rules.weapon(text(given.weapon, "weapon")?)?, given.direction);
    if given.has_damage != 0 {
        blow.damage = given.damage;
    }
    Ok((given.at, blow))
}

/// Reports that a weapon has struck a body or one of its pieces, as the game's own ray cast says. It takes health, and may take
/// a limb or kill. Like all harm, it shows after the next fixed step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_body_hit(
    world: GristleWorld,
    body: GristleBody,
    blow: *const GristleBlow,
) -> GristleResult {
    world.call(|game| {
        let (at, blow) = read_blow(blow, game)?;
        Ok(game.gristle.strike(BodyId(body), at, &blow).map(drop)?)
    })
}

/// Fires a weapon, and finds what it meets among the bodies, the pieces and the scenery. `struck` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_shoot(
    world: GristleWorld,
    blow: *const GristleBlow,
    struck: *mut GristleStruck,
) -> GristleResult {
    world.call(|game| {
        let (from, blow) = read_blow(blow, game)?;
        let out = Out::optional(struck, "struck")?;
        let nothing = GristleStruck {
            size: GristleStruck::SIZE,
            body: GRISTLE_NONE,
            scenery: GristleScenery { id: 0 },
            piece: GRISTLE_NONE,
            segment: 0,
            at: from,
            reserved: 0,
        };
        let struck = match game.gristle.fire(from, &blow)? {
            Some(Struck::Body { body, piece, id, at, .. }) => {
                let piece = piece.map_or(GRISTLE_NONE, |piece| piece.0);
                GristleStruck { body: body.0, piece, segment: number_of(id), at, ..nothing }
            }
            Some(Struck::Level { surface, at, .. }) => {
                GristleStruck { scenery: game.scenery_of(surface), at, ..nothing }
            }
            _ => nothing,
        };
        out.map_or(Ok(()), |out| out.put(struck))
    })
}

/// Takes a segment off, with all that it carries. One that is already off stays as it is.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_body_sever(world: GristleWorld, body: GristleBody, segment: GristleSegment) -> GristleResult {
    world.call(|game| Ok(game.gristle.sever(BodyId(body), segment_of(segment)?)?))
}

/// Cuts a body and its pieces along a plane through a point, within `reach` of that point. The reach may be infinite, and a plane
/// that misses does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_body_slice(
    world: GristleWorld,
    body: GristleBody,
    at: *const f32,
    normal: *const f32,
    reach: f32,
) -> GristleResult {
    world.call(|game| Ok(game.gristle.slice(BodyId(body), point(at, "at")?, point(normal, "normal")?, reach)?))
}

/// Takes all of a body's health.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_body_kill(world: GristleWorld, body: GristleBody) -> GristleResult {
    world.call(|game| Ok(game.gristle.kill(BodyId(body))?))
}

/// Hurts and throws everything within `radius` of a point. `damage` is whole within a third of that, and falls to nothing at its
/// edge. `weapon` gives the wounds, and is "explosion" if it is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_explode(
    world: GristleWorld,
    at: *const f32,
    radius: f32,
    damage: f32,
    weapon: *const c_char,
) -> GristleResult {
    world.call(|game| {
        let weapon = game.rules.weapon(optional_text(weapon, "weapon")?.unwrap_or("explosion"))?;
        Ok(game.gristle.explode(point(at, "at")?, radius, damage, weapon)?)
    })
}

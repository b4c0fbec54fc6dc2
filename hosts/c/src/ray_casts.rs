//! A game's own ray casts, in place of those against the scenery.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::c_void;

use gristle_core::{Cast, Placement, Porosity, Scenery, SurfaceHit, SurfaceId, Transform};

use crate::pointers::{Growable, growable, read};
use crate::results::{Failure, Outcome};
use crate::scenery::porosity_of;
use crate::{GristlePlace, GristlePorosity, GristleResult, GristleWorld};

/// A ray, or a ball that is swept along one.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleCast {
    /// Its sizeof.
    pub size: u32,
    /// Where it starts.
    pub from: [f32; 3],
    /// Where it ends.
    pub to: [f32; 3],
    /// The ball's radius, or 0 for a ray. A ball that starts on a surface and moves away from it does not meet it.
    pub radius: f32,
}

/// The first thing that a cast has met.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleCastHit {
    /// Its sizeof.
    pub size: u32,
    /// How far along the cast it is, from 0 to 1.
    pub share: f32,
    /// The surface's normal, on the side that was struck.
    pub normal: [f32; 3],
    /// The game's own number for the surface. It matters only to the other two callbacks.
    pub surface: u32,
}

/// Where a surface is.
pub type GristlePlacement = u32;
/// It never moves.
pub const GRISTLE_PLACEMENT_FIXED: GristlePlacement = 0;
/// It moves, and its place has been written.
pub const GRISTLE_PLACEMENT_MOVING: GristlePlacement = 1;
/// It used to move and is there no longer, so its blood goes.
pub const GRISTLE_PLACEMENT_GONE: GristlePlacement = 2;

/// The callbacks by which a game answers where blood, guts and gibs land. They run on the calling thread, and must neither
/// throw nor jump out. Their answers must be the same whenever a step is played again.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleRayCasts {
    /// Its sizeof.
    pub size: u32,
    /// The most casts in one step. By default there is no limit. Drops that miss out wait a step.
    pub budget: u32,
    /// The first argument of each callback.
    pub user: *mut c_void,
    /// Fills in `hit` and returns 1, or returns 0 if the cast meets nothing. Leave the characters out.
    pub cast:
        Option<unsafe extern "C" fn(user: *mut c_void, cast: *const GristleCast, hit: *mut GristleCastHit) -> u32>,
    /// Says where a surface is in this frame. If it is null, all are fixed.
    pub placement:
        Option<unsafe extern "C" fn(user: *mut c_void, surface: u32, place: *mut GristlePlace) -> GristlePlacement>,
    /// Says how a surface takes blood at a point. If it is null, all are hard.
    pub porosity: Option<unsafe extern "C" fn(user: *mut c_void, surface: u32, at: *const f32) -> GristlePorosity>,
}

growable!(GristleCast, GristleCastHit, GristleRayCasts);

/// It is made only from callbacks that the caller has promised to be sound.
pub(crate) struct Callbacks {
    own: GristleRayCasts,
    moving: RefCell<BTreeMap<SurfaceId, Transform>>,
}

impl Callbacks {
    pub unsafe fn new(casts: *const GristleRayCasts) -> Outcome<Self> {
        let own = read(casts, "casts")?;
        own.cast.ok_or_else(|| Failure::bad("casts->cast", "is null"))?;
        Ok(Self { own, moving: RefCell::default() })
    }
}

impl Scenery for Callbacks {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        for (&Cast { from, to, radius }, answer) in casts.iter().zip(hits) {
            let cast = GristleCast { size: GristleCast::SIZE, from, to, radius };
            let mut hit = GristleCastHit { size: GristleCastHit::SIZE, share: 0.0, normal: [0.0; 3], surface: 0 };
            // SAFETY: the caller's promise.
            let has_met = self.own.cast.is_some_and(|ask| unsafe { ask(self.own.user, &cast, &mut hit) } != 0);
            *answer = has_met.then(|| SurfaceHit::new(hit.share, hit.normal, SurfaceId(hit.surface)));
        }
    }

    fn budget(&self) -> usize {
        if self.own.budget == 0 { usize::MAX } else { self.own.budget as usize }
    }

    fn placement(&self, surface: SurfaceId) -> Placement {
        let mut place = GristlePlace { size: GristlePlace::SIZE, position: [0.0; 3], rotation: [0.0; 4] };
        // SAFETY: the caller's promise.
        match self.own.placement.map(|ask| unsafe { ask(self.own.user, surface.0, &mut place) }) {
            Some(GRISTLE_PLACEMENT_MOVING) => {
                self.moving.borrow_mut().insert(surface, place.into());
                Placement::Moving(place.into())
            }
            Some(GRISTLE_PLACEMENT_GONE) => Placement::Gone,
            _ => Placement::Fixed,
        }
    }

    fn porosity(&self, surface: SurfaceId, point: [f32; 3]) -> Porosity {
        // SAFETY: the caller's promise.
        let answer = self.own.porosity.map(|ask| unsafe { ask(self.own.user, surface.0, point.as_ptr()) });
        answer.and_then(|number| porosity_of(number).ok()).unwrap_or_default()
    }
}

/// gristle_world_step, for a game that answers the ray casts itself. Corpses, pieces and shots need shapes, so they still meet
/// the scenery. Keep to one of the two calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_step_among(
    world: GristleWorld,
    seconds: f64,
    casts: *const GristleRayCasts,
) -> GristleResult {
    world.call(|game| {
        let callbacks = Callbacks::new(casts)?;
        game.step_by(seconds, |gristle, elapsed| gristle.step_among(elapsed, &callbacks))?;
        // A frame may have had no step, and its blood must still be where its surfaces are drawn.
        game.carriers.keys().for_each(|&surface| _ = callbacks.placement(surface));
        game.carriers = callbacks.moving.into_inner();
        Ok(())
    })
}

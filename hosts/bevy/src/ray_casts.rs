//! Ray casts from a game's own physics, in place of those against the marked scenery.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::marker::PhantomData;

use bevy::diagnostic::Diagnostics;
use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy::prelude::*;
use gristle_core::{Cast, Placement, Porosity, SurfaceHit, SurfaceId};

use crate::scenery::rigid;
use crate::world::Shown;
use crate::{GristleWorld, Stage};

/// A `SystemParam` that answers where blood, guts and gibs land. Add a [`RayCastPlugin`] for it.
///
/// Corpses, pieces and shots need shapes, so they still meet only the [`Scenery`](crate::Scenery).
pub trait RayCasts {
    /// What a ball of `radius` meets first as it goes `length` metres along a ray. Most have a radius of 0. Leave the
    /// characters out. A ball that starts on a surface and moves away from it does not meet it.
    fn cast(&self, ray: Ray3d, length: f32, radius: f32) -> Option<RayHit>;
}

/// What a cast has met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The metres along the ray.
    pub distance: f32,
    /// The surface's normal, on the side that was struck.
    pub normal: Vec3,
    /// The entity that it is, if that can move or be despawned. Its blood then goes with it.
    pub carrier: Option<Entity>,
    /// How it takes blood.
    pub porosity: Porosity,
}

impl RayHit {
    /// A hit on something hard that stays where it is.
    pub fn new(distance: f32, normal: impl Into<Vec3>) -> Self {
        Self { distance, normal: normal.into(), carrier: None, porosity: Porosity::Hard }
    }

    /// The same hit, on an entity that moves.
    pub fn carried_by(self, carrier: Entity) -> Self {
        Self { carrier: Some(carrier), ..self }
    }

    /// The same hit, on soil, carpet or snow.
    pub fn with_porosity(self, porosity: Porosity) -> Self {
        Self { porosity, ..self }
    }
}

/// Has the [`RayCasts`] of the system parameter `P` take the place of Gristle's own.
pub struct RayCastPlugin<P>(PhantomData<fn() -> P>);

impl<P> Default for RayCastPlugin<P> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<P: SystemParam + 'static> Plugin for RayCastPlugin<P>
where
    for<'w, 's> SystemParamItem<'w, 's, P>: RayCasts,
{
    fn build(&self, app: &mut App) {
        if app.world().contains_resource::<HasRayCasts>() {
            return warn!("there is a `RayCastPlugin` already, so another does nothing");
        }
        app.insert_resource(HasRayCasts).add_systems(PostUpdate, step::<P>.in_set(Stage::Step));
    }
}

#[derive(Resource)]
pub(crate) struct HasRayCasts;

/// The names that Gristle knows the game's surfaces by. All that is fixed and of one porosity has one.
#[derive(Default)]
struct Surfaces {
    known: BTreeMap<SurfaceId, (Option<Entity>, Porosity)>,
    carriers: EntityHashMap<SurfaceId>,
    fixed: Vec<(Porosity, SurfaceId)>,
    next: u32,
}

impl Surfaces {
    fn id_of(&mut self, hit: &RayHit) -> SurfaceId {
        let known = match hit.carrier {
            Some(carrier) => self.carriers.get(&carrier).copied(),
            None => self.fixed.iter().find(|(porosity, _)| *porosity == hit.porosity).map(|(_, id)| *id),
        };
        known.unwrap_or_else(|| {
            let id = SurfaceId(self.next);
            self.next = self.next.wrapping_add(1);
            self.known.insert(id, (hit.carrier, hit.porosity));
            match hit.carrier {
                Some(carrier) => _ = self.carriers.insert(carrier, id),
                None => self.fixed.push((hit.porosity, id)),
            }
            id
        })
    }
}

/// The game's casts, as the scenery of one frame.
struct Lent<'a> {
    casts: &'a dyn RayCasts,
    place_of: &'a dyn Fn(Entity) -> Option<gristle_core::Transform>,
    surfaces: RefCell<&'a mut Surfaces>,
}

impl gristle_core::Scenery for Lent<'_> {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        let mut surfaces = self.surfaces.borrow_mut();
        let mut answer = |cast: &Cast| {
            let (direction, length) = Dir3::new_and_length(Vec3::from(cast.to) - Vec3::from(cast.from)).ok()?;
            let hit = self.casts.cast(Ray3d::new(cast.from.into(), direction), length, cast.radius)?;
            (hit.distance <= length).then(|| SurfaceHit::new(hit.distance / length, hit.normal, surfaces.id_of(&hit)))
        };
        casts.iter().zip(hits).for_each(|(cast, hit)| *hit = answer(cast));
    }

    fn placement(&self, surface: SurfaceId) -> Placement {
        match self.surfaces.borrow().known.get(&surface) {
            Some((None, _)) => Placement::Fixed,
            Some(&(Some(carrier), _)) => (self.place_of)(carrier).map_or(Placement::Gone, Placement::Moving),
            None => Placement::Gone,
        }
    }

    fn porosity(&self, surface: SurfaceId, _: [f32; 3]) -> Porosity {
        self.surfaces.borrow().known.get(&surface).map_or(Porosity::Hard, |&(_, porosity)| porosity)
    }
}

fn step<P: SystemParam + 'static>(
    casts: StaticSystemParam<P>,
    places: Query<&GlobalTransform>,
    time: Res<Time>,
    mut surfaces: Local<Surfaces>,
    mut world: ResMut<GristleWorld>,
    mut shown: ResMut<Shown>,
    mut diagnostics: Diagnostics,
) where
    for<'w, 's> SystemParamItem<'w, 's, P>: RayCasts,
{
    surfaces.carriers.retain(|&carrier, _| places.contains(carrier));
    surfaces.known.retain(|_, (carrier, _)| carrier.is_none_or(|carrier| places.contains(carrier)));
    let place_of = |entity| places.get(entity).ok().map(rigid);
    let lent = Lent { casts: &*casts, place_of: &place_of, surfaces: RefCell::new(&mut surfaces) };
    shown.advance(&mut world.gristle, &mut diagnostics, |gristle| gristle.step_among(time.delta(), &lent));
    shown.snapshot.set_surfaces(|surface| place_of(surfaces.known.get(&surface)?.0?));
}

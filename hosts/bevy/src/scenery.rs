//! The meshes that take blood, and that corpses and pieces rest on.

use bevy::ecs::entity::EntityHashSet;
use bevy::math::Affine3A;
use bevy::mesh::skinning::SkinnedMesh;
use bevy::prelude::*;
use gristle_core::{LevelMesh, Porosity, SurfaceId};

use crate::assets::Lookup;
use crate::body::{positions_of, triangles_of};
use crate::reports::Refusals;
use crate::{Body, GristleWorld, Stage};

/// How much an element of a matrix may differ, through rounding, for a mesh to be as it was.
const ROUNDING: f32 = 1e-3;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Doubtful>()
        .add_systems(PostUpdate, (notice_changes, follow_moves, rebuild).chain().in_set(Stage::Prepare))
        .add_observer(remove_surface);
}

/// Makes a mesh, and every mesh under it, part of the level. It takes blood and stops shots, and corpses, pieces and gibs
/// rest on it. That holds for hidden meshes too, so a level can mark a simpler one that it does not draw.
///
/// The nearest one above a mesh counts. Skinned meshes, and anything under a [`Body`], are left out.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(opaque, Component, Default, Clone)]
#[non_exhaustive]
pub struct Scenery {
    /// Whether it will move. Each such mesh carries its own blood, which does not flow on to its neighbours as freely. A mesh
    /// that moves without saying so is taken to be one from then on, and loses the blood that it had.
    pub moves: bool,
    /// How it takes blood.
    pub porosity: Porosity,
}

impl Scenery {
    /// A door, a lift, or a crate that the game's physics moves.
    pub fn moving() -> Self {
        Self { moves: true, ..default() }
    }

    /// The same scenery, of soil, carpet or snow.
    pub fn with_porosity(self, porosity: Porosity) -> Self {
        Self { porosity, ..self }
    }
}

/// A mesh that Gristle has a copy of.
#[derive(Component)]
struct Surface {
    id: SurfaceId,
    made_from: (AssetId<Mesh>, Scenery),
    moves: bool,
    /// Takes the mesh to the copy: to the world if it is fixed, and otherwise only to its scale.
    baked: Affine3A,
}

/// The meshes that may have become scenery, or have stopped being what their copies are.
#[derive(Resource, Default)]
struct Doubtful {
    meshes: EntityHashSet,
    /// Those of them whose shapes have changed.
    reshaped: EntityHashSet,
}

/// A transform with no scale, as Gristle takes it.
pub(crate) fn rigid(place: &GlobalTransform) -> gristle_core::Transform {
    let (_, rotation, position) = place.to_scale_rotation_translation();
    gristle_core::Transform { position: position.into(), rotation: rotation.normalize().into() }
}

fn has_volume(place: &GlobalTransform) -> bool {
    place.affine().matrix3.determinant().is_normal()
}

fn baked(place: &GlobalTransform, moves: bool) -> Affine3A {
    if !moves {
        return place.affine();
    }
    let unturned = Mat3A::from_quat(Quat::from_array(rigid(place).rotation).inverse());
    Affine3A { matrix3: unturned * place.affine().matrix3, translation: Vec3A::ZERO }
}

fn notice_changes(
    changed: Query<Entity, Or<(Changed<Scenery>, Changed<Mesh3d>, Changed<ChildOf>)>>,
    (mut unmarked, mut orphaned): (RemovedComponents<Scenery>, RemovedComponents<ChildOf>),
    mut emptied: RemovedComponents<Mesh3d>,
    mut edits: MessageReader<AssetEvent<Mesh>>,
    children: Query<&Children>,
    meshes: Query<(), Or<(With<Mesh3d>, With<Surface>)>>,
    surfaces: Query<(Entity, &Surface)>,
    mut doubtful: ResMut<Doubtful>,
) {
    for top in changed.iter().chain(unmarked.read()).chain(orphaned.read()).chain(emptied.read()) {
        doubtful.meshes.extend(children.iter_descendants(top).chain([top]).filter(|&entity| meshes.contains(entity)));
    }
    for edit in edits.read() {
        let AssetEvent::Modified { id } = *edit else { continue };
        doubtful.reshaped.extend(surfaces.iter().filter(|(_, own)| own.made_from.0 == id).map(|(entity, _)| entity));
    }
}

fn follow_moves(
    moved: Query<(Entity, &Surface, &GlobalTransform), Changed<GlobalTransform>>,
    mut doubtful: ResMut<Doubtful>,
    mut world: ResMut<GristleWorld>,
    mut refusals: Refusals,
) {
    for (entity, surface, place) in &moved {
        let tolerance = ROUNDING * Vec3::from(surface.baked.matrix3.abs() * Vec3A::ONE).max_element().min(1.0);
        if !baked(place, surface.moves).abs_diff_eq(surface.baked, tolerance) {
            doubtful.reshaped.insert(entity);
        } else if surface.moves {
            refusals.check(Some(entity), "Scenery", world.gristle.move_scenery(surface.id, rigid(place)));
        }
    }
}

fn rebuild(
    entities: Query<(Option<&Mesh3d>, &GlobalTransform, Option<&Surface>), Without<SkinnedMesh>>,
    marks: Query<(Option<&Scenery>, Has<Body>), Or<(With<Scenery>, With<Body>)>>,
    parents: Query<&ChildOf>,
    meshes: Lookup<Mesh>,
    mut doubtful: ResMut<Doubtful>,
    mut world: ResMut<GristleWorld>,
    mut refusals: Refusals,
    mut commands: Commands,
) {
    let Doubtful { meshes: all, reshaped } = std::mem::take(&mut *doubtful);
    let mut all: Vec<Entity> = all.union(&reshaped).copied().collect();
    // The order decides the surfaces' ids.
    all.sort_unstable();
    for entity in all {
        let Ok((mesh, place, old)) = entities.get(entity) else { continue };
        let nearest = std::iter::once(entity).chain(parents.iter_ancestors(entity)).find_map(|at| marks.get(at).ok());
        let wanted = mesh.zip(nearest.and_then(|(scenery, is_body)| scenery.copied().filter(|_| !is_body)));
        if old.map(|old| old.made_from) == wanted.map(|(mesh, scenery)| (mesh.id(), scenery))
            && !reshaped.contains(&entity)
        {
            continue;
        }
        if old.is_some() {
            commands.entity(entity).try_remove::<Surface>();
        }
        let Some((handle, scenery)) = wanted else { continue };
        let mesh = match refusals.check(Some(entity), "Scenery", meshes.get(handle)) {
            Some(Some(mesh)) if has_volume(place) => mesh,
            // It is still loading, or is scaled to nothing for now.
            Some(_) => {
                doubtful.meshes.insert(entity);
                continue;
            }
            None => continue,
        };
        let has_moved = |old: &Surface| old.moves || !old.baked.abs_diff_eq(place.affine(), ROUNDING);
        let moves = scenery.moves || old.is_some_and(|old| old.made_from.1 == scenery && has_moved(old));
        let baked = baked(place, moves);
        let added = copy_of(mesh, baked, scenery.porosity).and_then(|copy| {
            let add =
                |copy| world.gristle.add_scenery(copy, moves.then(|| rigid(place))).map_err(|error| error.to_string());
            copy.map(add).transpose()
        });
        if let Some(id) = refusals.check(Some(entity), "Scenery", added).flatten() {
            commands.entity(entity).try_insert(Surface { id, made_from: (handle.id(), scenery), moves, baked });
        }
    }
}

/// Lines and points have none.
fn copy_of(mesh: &Mesh, baked: Affine3A, porosity: Porosity) -> Result<Option<LevelMesh>, String> {
    let positions: Vec<[f32; 3]> =
        positions_of(mesh)?.iter().map(|&at| baked.transform_point3(at.into()).into()).collect();
    let mut triangles = triangles_of(mesh)?;
    if baked.matrix3.determinant() < 0.0 {
        triangles.iter_mut().for_each(|corners| corners.swap(0, 1));
    }
    let mut copy = LevelMesh::new(&positions, &triangles);
    copy.porosity = porosity;
    Ok((!triangles.is_empty()).then_some(copy))
}

fn remove_surface(gone: On<Discard, Surface>, surfaces: Query<&Surface>, mut world: ResMut<GristleWorld>) {
    // It is stale only if the game has removed it from the world itself.
    surfaces.get(gone.entity).into_iter().for_each(|surface| _ = world.gristle.remove_scenery(surface.id));
}

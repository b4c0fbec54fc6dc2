//! A level as plain data: static meshes, height-field ground and kinematic props.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::error::{Error, ensure};
use crate::{HostSpace, Porosity, SurfaceId, Transform};

/// Everything that bodies stand on and blood lands on.
///
/// Surfaces are numbered in order: the meshes, then the props, then the chunks of ground.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Level {
    /// What never moves or breaks.
    pub meshes: Vec<LevelMesh>,
    /// What moves along a given path.
    pub props: Vec<Prop>,
    /// What explosions dig.
    pub ground: Option<Ground>,
    /// How that ground takes blood.
    pub ground_porosity: Porosity,
    /// Where there is water.
    pub liquids: Vec<Liquid>,
}

/// An upright box of liquid, whose top is its surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Liquid {
    /// Its lowest corner.
    pub min: [f32; 3],
    /// Its highest corner.
    pub max: [f32; 3],
}

impl Liquid {
    /// Whether `point` is inside.
    pub fn contains(&self, point: [f32; 3]) -> bool {
        (0..3).all(|axis| (self.min[axis]..=self.max[axis]).contains(&point[axis]))
    }
}

/// A corner of a level's triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelVertex {
    /// Where it is.
    pub position: [f32; 3],
    /// Its unit normal.
    pub normal: [f32; 3],
}

/// Triangles of one material.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LevelMesh {
    /// The corners.
    pub vertices: Vec<LevelVertex>,
    /// Indices of corners, anticlockwise from outside.
    pub triangles: Vec<[u32; 3]>,
    /// The material's name, for whoever draws it.
    pub material: String,
    /// The material's linear colour.
    pub color: [f32; 3],
    /// How it takes blood.
    pub porosity: Porosity,
}

/// A mesh that moves, and that nothing can push.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Prop {
    /// Its shape, in its own space.
    pub mesh: LevelMesh,
    /// Where it is at rest.
    pub rest: Transform,
    /// How it moves by itself.
    pub swing: Option<Swing>,
}

/// A motion to and fro about a prop's own y axis, like a door's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// The most radians from rest, either way.
    pub angle: f32,
    /// Seconds for one whole swing.
    pub period: f32,
}

impl Prop {
    /// A prop that stays at `rest` until it is given a swing.
    pub fn new(mesh: LevelMesh, rest: Transform) -> Self {
        Self { mesh, rest, swing: None }
    }

    /// Where it is `seconds` after the start.
    pub fn transform(&self, seconds: f64) -> Transform {
        let Some(swing) = self.swing else { return self.rest };
        let phase = (seconds / f64::from(swing.period)).fract() as f32;
        let turn = Quat::from_rotation_y(swing.angle * libm::sinf(phase * TAU));
        Transform::new(self.rest.position.into(), self.rest.quat() * turn)
    }
}

impl LevelMesh {
    /// A grey, hard mesh with smooth normals. Its triangles are anticlockwise from outside.
    pub fn new(positions: &[[f32; 3]], triangles: &[[u32; 3]]) -> Self {
        const GREY: [f32; 3] = [0.5; 3];
        let mut normals = vec![Vec3::ZERO; positions.len()];
        for corners in triangles.iter().map(|corners| corners.map(|corner| corner as usize)) {
            // An index past the positions is for `validate` to report.
            let [Some(a), Some(b), Some(c)] = corners.map(|at| positions.get(at).copied().map(Vec3::from)) else {
                continue;
            };
            corners.into_iter().for_each(|at| normals[at] += (b - a).cross(c - a));
        }
        let vertex =
            |(&position, normal): (_, Vec3)| LevelVertex { position, normal: normal.normalize_or(Vec3::Y).into() };
        let vertices = positions.iter().zip(normals).map(vertex).collect();
        Self { vertices, triangles: triangles.into(), color: GREY, ..Self::default() }
    }

    #[doc(hidden)]
    pub fn convert_from(&mut self, space: HostSpace) {
        for LevelVertex { position, normal } in &mut self.vertices {
            *position = space.to_gristle(*position);
            *normal = space.direction_to_gristle(*normal);
        }
    }

    #[doc(hidden)]
    pub fn validate(&self, place: &str) -> Result<(), Error> {
        let in_range = |&corner: &u32| (corner as usize) < self.vertices.len();
        ensure(!self.triangles.is_empty(), place, "has no triangle")?;
        ensure(self.triangles.as_flattened().iter().all(in_range), place, "has an index past its vertices")?;
        let finite = self.vertices.iter().all(|vertex| Vec3::from(vertex.position).is_finite());
        ensure(finite, place, "has a position that is not a finite number")
    }
}

impl Level {
    /// Adds triangles that never move, such as a game's own collision mesh. They are anticlockwise from outside.
    pub fn add_mesh(&mut self, positions: &[[f32; 3]], triangles: &[[u32; 3]]) {
        self.meshes.push(LevelMesh::new(positions, triangles));
    }

    /// Takes a level that is in a host's axes and units into Gristle's. A prop swings about the host's up axis, and a
    /// `ground` is taken to be in Gristle's already.
    pub fn converted_from(mut self, space: HostSpace) -> Self {
        self.meshes.iter_mut().for_each(|mesh| mesh.convert_from(space));
        for Prop { mesh, rest, .. } in &mut self.props {
            mesh.convert_from(space);
            *rest = space.transform_to_gristle(*rest);
        }
        for liquid in &mut self.liquids {
            let [a, b] = [liquid.min, liquid.max].map(|corner| Vec3::from(space.to_gristle(corner)));
            *liquid = Liquid { min: a.min(b).into(), max: a.max(b).into() };
        }
        self
    }

    /// The id of the prop at `index`.
    pub fn prop_surface(&self, index: usize) -> SurfaceId {
        SurfaceId((self.meshes.len() + index) as u32)
    }

    /// The id of the chunk of ground at `index`.
    pub fn chunk_surface(&self, index: usize) -> SurfaceId {
        self.prop_surface(self.props.len() + index)
    }

    /// How one of its surfaces takes blood.
    #[doc(hidden)]
    pub fn porosity(&self, surface: SurfaceId) -> Porosity {
        let mut meshes = self.meshes.iter().chain(self.props.iter().map(|prop| &prop.mesh));
        meshes.nth(surface.0 as usize).map_or(self.ground_porosity, |mesh| mesh.porosity)
    }

    /// Checks that every number is finite and every index is in range.
    pub fn validate(&self) -> Result<(), Error> {
        for (index, mesh) in self.meshes.iter().chain(self.props.iter().map(|prop| &prop.mesh)).enumerate() {
            mesh.validate(&format!("level mesh {index}"))?;
        }
        for (index, prop) in self.props.iter().enumerate() {
            ensure(prop.rest.is_sound(), format!("prop {index}"), "needs a finite position and a unit quaternion")?;
            let swings = prop.swing.is_none_or(|swing| swing.angle.is_finite() && swing.period > 0.0);
            ensure(swings, format!("prop {index}"), "needs a finite swing with a period above 0")?;
        }
        Ok(())
    }
}

/// A bowl dug out of the ground. Craters are an ordered list, so replaying them gives the same ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crater {
    /// The middle of its rim.
    pub centre: [f32; 3],
    /// The radius of its rim.
    pub radius: f32,
    /// How far its bottom is below its centre.
    pub depth: f32,
}

/// A square height field about the origin, in square chunks so that a crater disturbs only a few.
#[derive(Clone, Debug)]
pub struct Ground {
    chunks: usize,
    cell: f32,
    heights: Vec<f32>,
}

impl Ground {
    /// Cells along each side of a chunk.
    pub const CHUNK_CELLS: usize = 16;

    /// Ground of `chunks` by `chunks` (at most 64), with cells `cell` metres wide, at `height(x, z)`.
    pub fn new(chunks: usize, cell: f32, height: impl Fn(f32, f32) -> f32) -> Result<Self, Error> {
        ensure((1..=64).contains(&chunks), "ground", "needs from 1 to 64 chunks a side")?;
        ensure((0.01..=1000.0).contains(&cell), "ground", "needs cells from 0.01 to 1000 m wide")?;
        let mut ground = Self { chunks, cell, heights: Vec::new() };
        let side = ground.side();
        let places = (0..side * side).map(|index| ground.place(index % side, index / side));
        ground.heights = places.map(|at| height(at.x, at.y)).collect();
        ensure(ground.heights.iter().all(|height| height.is_finite()), "ground", "has a height that is not finite")?;
        Ok(ground)
    }

    /// The number of chunks in all.
    pub fn chunk_count(&self) -> usize {
        self.chunks * self.chunks
    }

    /// The corners of a chunk's cells: [`Self::CHUNK_CELLS`] + 1 rows along +z, each of as many along +x.
    /// A chunk that does not exist has none.
    pub fn chunk_vertices(&self, chunk: usize) -> impl Iterator<Item = LevelVertex> + '_ {
        let span = |index: usize| index * Self::CHUNK_CELLS..=(index + 1) * Self::CHUNK_CELLS;
        let rows = (chunk < self.chunk_count()).then(|| span(chunk / self.chunks)).into_iter().flatten();
        rows.flat_map(move |row| span(chunk % self.chunks).map(move |column| self.vertex(column, row)))
    }

    /// Lowers the ground into a crater's bowl, and returns the chunks that changed, in order.
    pub fn dig(&mut self, crater: &Crater) -> Vec<usize> {
        let centre = Vec2::new(crater.centre[0], crater.centre[2]);
        let mut changed = Vec::new();
        for row in self.lines_within(centre.y, crater.radius) {
            for column in self.lines_within(centre.x, crater.radius) {
                let inside = 1.0 - self.place(column, row).distance_squared(centre) / (crater.radius * crater.radius);
                let bowl = crater.centre[1] - crater.depth * inside;
                let index = row * self.side() + column;
                if inside > 0.0 && bowl.is_finite() && bowl < self.heights[index] {
                    // Easing in from the rim leaves no cliff where the ground was higher than the centre.
                    self.heights[index] += (bowl - self.heights[index]) * (inside * 2.5).min(1.0);
                    let columns = self.chunks_on(column);
                    changed.extend(self.chunks_on(row).flat_map(|z| columns.clone().map(move |x| (z, x))));
                }
            }
        }
        changed.sort_unstable();
        changed.dedup();
        changed.into_iter().map(|(z, x)| z * self.chunks + x).collect()
    }

    fn side(&self) -> usize {
        self.chunks * Self::CHUNK_CELLS + 1
    }

    fn place(&self, column: usize, row: usize) -> Vec2 {
        (Vec2::new(column as f32, row as f32) - (self.side() / 2) as f32) * self.cell
    }

    fn lines_within(&self, middle: f32, reach: f32) -> RangeInclusive<usize> {
        let line = |at: f32| ((at / self.cell + (self.side() / 2) as f32) as usize).min(self.side() - 1);
        line(middle - reach)..=line(middle + reach)
    }

    /// The chunks, along one axis, that share a grid line.
    fn chunks_on(&self, line: usize) -> RangeInclusive<usize> {
        line.saturating_sub(1) / Self::CHUNK_CELLS..=(line / Self::CHUNK_CELLS).min(self.chunks - 1)
    }

    fn vertex(&self, column: usize, row: usize) -> LevelVertex {
        let last = self.side() - 1;
        let height = |column: usize, row: usize| self.heights[row.min(last) * self.side() + column.min(last)];
        let fall_x = height(column.saturating_sub(1), row) - height(column + 1, row);
        let fall_z = height(column, row.saturating_sub(1)) - height(column, row + 1);
        let at = self.place(column, row);
        LevelVertex {
            position: [at.x, height(column, row), at.y],
            normal: Vec3::new(fall_x, 2.0 * self.cell, fall_z).normalize().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crater_changes_exactly_the_chunks_that_it_reports() {
        let before = Ground::new(4, 0.25, |_, _| 0.0).unwrap();
        let mut after = before.clone();
        let reported = after.dig(&Crater { centre: [0.0, 0.0, 2.0], radius: 1.0, depth: 0.3 });
        let heights = |ground: &Ground, chunk| ground.chunk_vertices(chunk).map(|v| v.position[1]).collect::<Vec<_>>();
        let differing: Vec<usize> = (0..16).filter(|&c| heights(&before, c) != heights(&after, c)).collect();
        assert_eq!(reported, [9, 10]);
        assert_eq!(differing, reported);
        assert_eq!(heights(&after, 9).into_iter().fold(0.0, f32::min), -0.3);
    }
}

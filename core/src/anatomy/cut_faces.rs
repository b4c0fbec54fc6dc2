//! Meshes of bare flesh: the face of a slice, a clean stump, and the rags and
//! the splintered bone of a torn one. They have no pattern of their own, since each pixel asks the inner anatomy.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, Vec3};

use super::polygon::triangulate;
use super::portion::Facet;
use super::prepare::caps::loops;
use crate::math::mix;
use crate::rolls::{Key, Rolls};
use crate::{Model, PreparedVertex, SegmentId};

/// The share of its swell that a cap keeps when a blade has made it. It still hides a limb that is collapsed under it.
const CLEAN_SWELL: f32 = 0.07;
/// The rags round a torn stump: how many, and the range of their length in its radii and of their width in radians.
const RAGS: usize = 9;
const RAG_LENGTH: [f32; 2] = [0.35, 1.25];
const RAG_HALF_ANGLE: [f32; 2] = [0.2, 0.42];
/// The same for the tufts of muscle within them, whose width is in radii.
const TUFTS: usize = 9;
const TUFT_LENGTH: [f32; 2] = [0.45, 0.95];
const TUFT_RADIUS: [f32; 2] = [0.2, 0.32];
/// The range of how far the points of a broken bone stand out, in the stump's radii.
const SPLINTER_LENGTH: [f32; 2] = [0.7, 1.7];

#[derive(Debug, Default)]
pub(crate) struct FaceMesh {
    pub vertices: Vec<PreparedVertex>,
    pub indices: Vec<u32>,
}

/// What closes a cut.
#[derive(Debug, Default)]
pub(crate) struct CutFace {
    /// It may reach past the segment's other facets, which clip it as it is drawn.
    pub flat: FaceMesh,
    /// What stands out of it, if it is torn.
    pub tatters: FaceMesh,
    /// What stands out of a clean stump: muscles that have drawn back unevenly, and the bone that they have left bare.
    pub bulges: FaceMesh,
}

/// For each of a model's cuts, the face on the torso's side and that on the other.
#[derive(Debug, Default)]
pub(crate) struct StumpFaces(Vec<[CutFace; 2]>);

impl StumpFaces {
    pub(super) fn new(model: &Model) -> Self {
        let sides = |cut| [false, true].map(|is_piece| FaceMesh::of_stump(model, cut, is_piece));
        Self(SegmentId::all().map(sides).collect())
    }
}

impl Model {
    /// The other looks of one side of a cut: flat in place of its cap, or with tatters over that.
    pub(crate) fn stump_face(&self, cut: SegmentId, is_piece: bool) -> &CutFace {
        &self.stump_faces.0[cut.index()][usize::from(is_piece)]
    }
}

impl FaceMesh {
    fn of_stump(model: &Model, cut: SegmentId, is_piece: bool) -> CutFace {
        let Some((plane, stump)) = model.cuts.of(cut).zip(model.stumps[cut.index()]) else { return CutFace::default() };
        let outward = if is_piece { -plane.normal } else { plane.normal };
        let corners = || model.mesh.cap_of(cut, is_piece).flat_map(|range| model.mesh.triangles(range)).flatten();
        let Some((first, last)) = corners().min().zip(corners().max()) else { return CutFace::default() };
        let cap = &model.mesh.vertices[first as usize..=last as usize];
        let is_rim = |vertex: &PreparedVertex| vertex.cap[2] == 1.0;
        let flattened = cap.iter().map(|vertex| {
            let position = Vec3::from(vertex.position);
            let swell = if is_rim(vertex) { 0.0 } else { plane.distance(position) * (1.0 - CLEAN_SWELL) };
            PreparedVertex { position: (position - plane.normal * swell).into(), normal: outward.into(), ..*vertex }
        });
        let rim: Vec<PreparedVertex> = cap.iter().copied().filter(is_rim).collect();
        let face = Torn { rim: &rim, middle: stump.point.rest, outward, radius: stump.radius };
        CutFace {
            flat: Self { vertices: flattened.collect(), indices: corners().map(|corner| corner - first).collect() },
            tatters: face.tatters(model, cut),
            bulges: face.bulges(model, cut),
        }
    }

    /// The section of a facet's whole segment, which the caps at its joints close.
    pub fn of_facet(model: &Model, facet: &Facet) -> CutFace {
        let mesh = &model.mesh;
        let beyond = model.cuts.planes.iter().filter(|plane| plane.holder == facet.segment);
        let caps = beyond.flat_map(|plane| mesh.cap_of(plane.segment, false)).chain(mesh.cap_of(facet.segment, true));
        let mut flat = Self::default();
        let mut edges = Vec::new();
        for corners in mesh.skin_ranges(facet.segment.into()).chain(caps).flat_map(|range| mesh.triangles(range)) {
            let [a, b, c] = corners.map(|corner| &mesh.vertices[corner as usize]);
            let is_gone = |vertex: &PreparedVertex| facet.distance(vertex.position.into()) > 0.0;
            let side = |leaves: bool| {
                [[a, b], [b, c], [c, a]].into_iter().find(|[from, to]| is_gone(from) != leaves && is_gone(to) == leaves)
            };
            if is_gone(a) != is_gone(b) || is_gone(b) != is_gone(c) {
                let ends = [side(false), side(true)].into_iter().flatten().map(|edge| crossing(edge, facet));
                flat.vertices.extend(ends);
                edges.push([2, 1].map(|back| flat.vertices.len() as u32 - back));
            }
        }
        let (u, v) = facet.normal.any_orthonormal_pair();
        for ring in loops(&flat.vertices, &edges) {
            let positions = ring.iter().map(|&index| Vec3::from(flat.vertices[index as usize].position));
            let outline: Vec<DVec2> = positions.map(|point| Vec2::new(point.dot(u), point.dot(v)).as_dvec2()).collect();
            flat.indices.extend(triangulate(&outline).into_iter().flatten().map(|corner| ring[corner]));
        }
        let positions = || flat.vertices.iter().map(|vertex| Vec3::from(vertex.position));
        let middle = positions().sum::<Vec3>() / flat.vertices.len() as f32;
        let radius = positions().map(|point| point.distance(middle)).sum::<f32>() / flat.vertices.len() as f32;
        let face = Torn { rim: &flat.vertices, middle, outward: facet.normal, radius };
        let tatters = if facet.is_torn { face.tatters(model, facet.segment) } else { Self::default() };
        CutFace { tatters, flat, bulges: Self::default() }
    }

    /// Adds a sheet through rows of `columns` points, which all move as `like` does.
    fn add_sheet(&mut self, like: &PreparedVertex, columns: usize, points: &[Vec3]) {
        let first = self.vertices.len();
        let rows = points.len() / columns;
        let at = |row: usize, column: usize| points[row.min(rows - 1) * columns + column.min(columns - 1)];
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let across = at(row, column + 1) - at(row, column.saturating_sub(1));
            let along = at(row + 1, column) - at(row.saturating_sub(1), column);
            let normal = across.cross(along).normalize_or(Vec3::Y);
            self.vertices.push(PreparedVertex { position: at(row, column).into(), normal: normal.into(), ..*like });
            if row > 0 && column > 0 {
                let here = first + row * columns + column;
                let quad = [here - columns - 1, here - columns, here, here - columns - 1, here, here - 1];
                self.indices.extend(quad.map(|index| index as u32));
            }
        }
    }
}

/// Where an edge meets a facet. The two triangles that share an edge get the very same point.
fn crossing(mut ends: [&PreparedVertex; 2], facet: &Facet) -> PreparedVertex {
    ends.sort_by_key(|end| end.place());
    let [from, to] = ends.map(|end| Vec3::from(end.position));
    let share = facet.distance(from) / (facet.distance(from) - facet.distance(to));
    let mut vertex = PreparedVertex { position: from.lerp(to, share).into(), normal: facet.normal.into(), ..*ends[0] };
    vertex.set_weights(ends[0].influences(1.0 - share).chain(ends[1].influences(share)));
    vertex
}

/// The place at which a limb was torn.
struct Torn<'a> {
    rim: &'a [PreparedVertex],
    middle: Vec3,
    outward: Vec3,
    radius: f32,
}

impl Torn<'_> {
    fn tatters(&self, model: &Model, segment: SegmentId) -> FaceMesh {
        let mut mesh = FaceMesh::default();
        if self.rim.is_empty() {
            return mesh;
        }
        let rolls = &mut Key(self.outward.x.to_bits().into()).with(segment.index() as u64).rolls();
        (0..RAGS)
            .for_each(|index| self.add_rag((index as f32 + rolls.unit() * 0.7) * TAU / RAGS as f32, rolls, &mut mesh));
        (0..TUFTS)
            .for_each(|index| self.add_tuft((index as f32 + rolls.unit()) * TAU / TUFTS as f32, rolls, &mut mesh));
        for (root, axis, radius) in self.bones(model, segment) {
            self.add_splinter(root, axis, radius, rolls, &mut mesh);
        }
        mesh
    }

    fn bulges(&self, model: &Model, segment: SegmentId) -> FaceMesh {
        /// Shares of the way to the rim, each with its share of a muscle's height.
        const ROWS: [(f32, f32); 7] =
            [(0.93, -0.05), (0.88, 0.45), (0.78, 0.85), (0.62, 1.0), (0.45, 0.8), (0.3, 0.3), (0.0, 0.1)];
        const MUSCLES: usize = 4;
        /// Each column of one muscle's share of its height, from the crease before it.
        const COLUMNS: [f32; 7] = [0.1, 0.62, 0.9, 1.0, 1.0, 0.9, 0.62];
        /// In the stump's radii.
        const HEIGHT: [f32; 2] = [0.12, 0.46];
        const BONE_HEIGHT: f32 = 0.5;
        const ROUND: usize = MUSCLES * COLUMNS.len();
        let mut mesh = FaceMesh::default();
        let Some(like) = self.rim.first() else { return mesh };
        let rolls = &mut Key(self.outward.x.to_bits().into()).with(segment.index() as u64).rolls();
        let heights: [f32; MUSCLES] = std::array::from_fn(|_| rolls.between(HEIGHT) * self.radius);
        let middle = self.middle + self.outward * (Vec3::from(like.position) - self.middle).dot(self.outward);
        let points = ROWS.map(|(outwardness, rise)| -> [Vec3; ROUND + 1] {
            std::array::from_fn(|column| {
                let column = column % ROUND;
                let angle = column as f32 * TAU / ROUND as f32;
                let reach = (Vec3::from(self.rim_at(angle).position) - middle).dot(self.spoke(angle));
                let height = heights[column / COLUMNS.len()] * COLUMNS[column % COLUMNS.len()] * rise;
                middle + self.spoke(angle) * reach * outwardness + self.outward * height
            })
        });
        mesh.add_sheet(like, ROUND + 1, points.as_flattened());
        for (root, axis, radius) in self.bones(model, segment) {
            let spokes = self.ring(|spoke| spoke.reject_from_normalized(axis).normalize_or_zero() * radius);
            let rows = [(0.92, 0.0), (0.92, 0.92), (0.86, 1.0), (0.55, 1.0), (0.45, 0.85), (0.0, 0.8)];
            let end = axis * (BONE_HEIGHT * self.radius + (middle - root).dot(axis));
            let points = rows.map(|(width, along)| spokes.map(|spoke| root + spoke * width + end * along));
            mesh.add_sheet(like, RING, points.as_flattened());
        }
        mesh
    }

    /// Where each bone crosses it, the way that it goes out, and its radius.
    fn bones(&self, model: &Model, segment: SegmentId) -> Vec<(Vec3, Vec3, f32)> {
        let Some(bone) = model.inner.bones.get(model.inner.nearest_bone(segment, self.middle)) else {
            return Vec::new();
        };
        let axis = (bone.ends[1] - bone.ends[0]).normalize_or(self.outward);
        let axis = axis * axis.dot(self.outward).signum();
        let sides: &[f32] = if bone.spread == Vec3::ZERO { &[0.0] } else { &[1.0, -1.0] };
        sides.iter().map(|side| (bone.nearest(self.middle) + bone.spread * *side, axis, bone.radius)).collect()
    }

    /// The unit direction from its middle, at an angle round it.
    fn spoke(&self, angle: f32) -> Vec3 {
        let (u, v) = self.outward.any_orthonormal_pair();
        let (sin, cos) = libm::sincosf(angle);
        u * cos + v * sin
    }

    /// The vertex of the rim that is furthest out at an angle.
    fn rim_at(&self, angle: f32) -> &PreparedVertex {
        let spoke = self.spoke(angle);
        let fit = |vertex: &PreparedVertex| {
            let offset = Vec3::from(vertex.position) - self.middle;
            offset.dot(spoke) - 2.0 * offset.reject_from_normalized(spoke).length()
        };
        self.rim.iter().max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(&self.rim[0])
    }

    /// A tongue of skin that tapers, and curls in or out.
    fn add_rag(&self, angle: f32, rolls: &mut Rolls, mesh: &mut FaceMesh) {
        const ROWS: [(f32, f32); 5] = [(-0.1, 1.0), (0.25, 0.8), (0.5, 0.62), (0.8, 0.4), (1.0, 0.08)];
        const CURL: [f32; 2] = [-0.5, 0.35];
        const CRUMPLE: f32 = 0.07;
        let half_angle = rolls.between(RAG_HALF_ANGLE);
        let length = mix(RAG_LENGTH[0], RAG_LENGTH[1], rolls.unit() * rolls.unit().sqrt()) * self.radius;
        let curl = self.spoke(angle) * rolls.between(CURL) + self.spoke(angle + TAU / 4.0) * rolls.signed() * CURL[1];
        let roots = [-1.0, 0.0, 1.0].map(|side| Vec3::from(self.rim_at(angle + side * half_angle).position));
        let points = ROWS.map(|(along, width)| {
            let lead = (self.outward * along + curl * along * along) * length;
            roots.map(|root| {
                roots[1].lerp(root, width) + lead + rolls.direction() * CRUMPLE * self.radius * along.sqrt().max(0.0)
            })
        });
        mesh.add_sheet(self.rim_at(angle), roots.len(), points.as_flattened());
    }

    /// The torn end of a muscle.
    fn add_tuft(&self, angle: f32, rolls: &mut Rolls, mesh: &mut FaceMesh) {
        const ROWS: [(f32, f32); 5] = [(0.0, 1.0), (0.45, 1.0), (0.72, 0.72), (0.92, 0.35), (1.0, 0.0)];
        const OFF_CENTRE: [f32; 2] = [0.42, 0.7];
        const LEAN: f32 = 0.3;
        let root = self.middle.lerp(self.rim_at(angle).position.into(), rolls.between(OFF_CENTRE));
        let reach = (self.outward + rolls.direction() * LEAN) * rolls.between(TUFT_LENGTH) * self.radius;
        let radius = rolls.between(TUFT_RADIUS) * self.radius;
        let spokes = self.ring(|spoke| spoke * radius * rolls.between([0.6, 1.2]));
        let points = ROWS.map(|(along, width)| spokes.map(|spoke| root + reach * along + spoke * width));
        mesh.add_sheet(self.rim_at(angle), spokes.len(), points.as_flattened());
    }

    /// A tube that is broken off at a slant, in points.
    fn add_splinter(&self, root: Vec3, axis: Vec3, radius: f32, rolls: &mut Rolls, mesh: &mut FaceMesh) {
        /// Shares of the bone's radius: its outside lies just within the anatomy's bone, so that it is shaded as that.
        const OUTSIDE: f32 = 0.88;
        const HOLLOW: f32 = 0.5;
        const JAGGEDNESS: f32 = 0.45;
        let longest = self.spoke(rolls.unit() * TAU);
        let spokes = self.ring(|spoke| spoke.reject_from_normalized(axis).normalize_or_zero());
        let tips = self.ring(|spoke| {
            let share = (0.5 + 0.5 * spoke.dot(longest)) * (1.0 - JAGGEDNESS * rolls.unit());
            axis * mix(SPLINTER_LENGTH[0], SPLINTER_LENGTH[1], share) * self.radius
        });
        let rows = [(OUTSIDE, 0.0), (OUTSIDE, 0.9), (OUTSIDE * 0.9, 1.0), (HOLLOW, 0.85), (0.0, 0.45)];
        let points = rows.map(|(width, along)| -> [Vec3; RING] {
            std::array::from_fn(|index| root + spokes[index] * radius * width + tips[index] * along)
        });
        mesh.add_sheet(self.rim_at(0.0), RING, points.as_flattened());
    }

    /// A value for each spoke, with the first once more at the end.
    fn ring(&self, mut value: impl FnMut(Vec3) -> Vec3) -> [Vec3; RING] {
        let mut ring: [Vec3; RING] =
            std::array::from_fn(|index| value(self.spoke(index as f32 * TAU / (RING - 1) as f32)));
        ring[RING - 1] = ring[0];
        ring
    }
}

/// The points round a tube.
const RING: usize = 10;

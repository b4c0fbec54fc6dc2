//! Splits a mesh's triangles along the line of every cut.

use std::collections::BTreeMap;

use glam::Vec3;

use super::cut_planes::{CutPlane, CutPlanes};
use super::mirrored_skin::face_outward;
use super::shells::Shells;
use super::sides::Centroid;
use crate::anatomy::model::Skeleton;
use crate::math::mix;
use crate::{Color, Material, ModelDesc, PieceKind, Plan, PreparedVertex, SegmentId, SegmentSet, Vertex, VertexSource};

/// A mesh whose every triangle lies in one segment.
#[derive(Default)]
pub(crate) struct SplitMesh {
    pub vertices: Vec<PreparedVertex>,
    pub sources: Vec<VertexSource>,
    pub triangles: Vec<Triangle>,
    pub cuts: Vec<Cut>,
}

#[derive(Clone, Copy)]
pub(crate) struct Triangle {
    pub corners: [u32; 3],
    pub segment: SegmentId,
    pub part: usize,
    /// Which of the description's triangles it is, or is a piece of.
    pub source: u32,
}

/// Where a segment comes off.
pub(crate) struct Cut {
    pub segment: SegmentId,
    /// Where the bone crosses the cut.
    pub origin: Vec3,
    /// Points into the segment.
    pub normal: Vec3,
    /// The cut's line, running anticlockwise round `normal`, as pairs of vertices.
    pub edges: Vec<[u32; 2]>,
}

pub(crate) fn split(desc: &ModelDesc, skeleton: &Skeleton, height: f32) -> (SplitMesh, CutPlanes) {
    let mut mesh = gather(desc, skeleton);
    let mut made = CutPlanes { planes: Vec::new(), whole_vertices: mesh.vertices.len() };
    let whole: Vec<[u32; 3]> = mesh.triangles.iter().map(|triangle| triangle.corners).collect();
    face_outward(&mut mesh, skeleton, desc.parts.len());
    super::substances::tell_apart(&mut mesh, desc, skeleton);
    let shells = Shells::find(&mesh, desc, &skeleton.rig);
    let skin = desc.skin_of_bones();
    for segment in skeleton.rig.found().ids() {
        let owners = owning_bones(skeleton, segment);
        let of_segment = skin.iter().zip(&skeleton.rig.segment_of).filter(|(_, owner)| **owner == segment);
        let middle = of_segment.map(|(skin, _)| *skin).sum::<Centroid>().middle();
        let middle = middle.map(|middle| skeleton.rest_from_source.transform_point3(middle));
        let holder = skeleton.rig.holder(segment);
        let cuts = planes(skeleton, segment, middle).into_iter().flatten().map(|(origin, normal)| {
            let plane = CutPlane { segment, holder, origin, normal, owners: owners.clone(), height };
            let depths: Vec<f32> = mesh.vertices.iter().map(|vertex| plane.depth(vertex)).collect();
            (line_length(&mesh, &depths), plane, depths)
        });
        let Some((_, plane, depths)) = cuts.min_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
        let cut = Cut { segment, origin: plane.origin, normal: plane.normal, edges: Vec::new() };
        made.planes.push(plane);
        let sides = shells.sides(&mesh, &cut, &depths);
        let knife = Knife { mesh: &mut mesh, whole: &whole, depths, crossings: BTreeMap::new(), cut };
        knife.run(holder, |source| sides[shells.of(source)]);
    }
    (mesh, made)
}

/// The length of the line along which `depths` changes sign, or infinity if it never does.
fn line_length(mesh: &SplitMesh, depths: &[f32]) -> f32 {
    let pieces = mesh.triangles.iter().filter_map(|triangle| {
        let mut crossings = (0..3).filter_map(|edge| {
            let [a, b] = [edge, (edge + 1) % 3].map(|corner| triangle.corners[corner] as usize);
            let at = |vertex: usize| Vec3::from(mesh.vertices[vertex].position);
            ((depths[a] > 0.0) != (depths[b] > 0.0)).then(|| at(a).lerp(at(b), depths[a] / (depths[a] - depths[b])))
        });
        Some(crossings.next()?.distance(crossings.next()?))
    });
    pieces.reduce(|sum, piece| sum + piece).unwrap_or(f32::INFINITY)
}

/// The description's triangles in rest space, all in the torso, with each material written into its vertices.
fn gather(desc: &ModelDesc, skeleton: &Skeleton) -> SplitMesh {
    let mut mesh = SplitMesh::default();
    let mut copies: Vec<Option<(usize, u32)>> = vec![None; desc.vertices.len()];
    for (part_index, part) in desc.parts.iter().enumerate() {
        for triangle in &part.triangles {
            let source = mesh.triangles.len() as u32;
            let corners = std::array::from_fn(|corner| {
                let index = triangle[corner] as usize;
                if let Some((_, copy)) = copies[index].filter(|&(owner, _)| owner == part_index) {
                    return copy;
                }
                let copy = mesh.vertices.len() as u32;
                copies[index] = Some((part_index, copy));
                mesh.vertices.push(prepare(&desc.vertices[index], &part.material, skeleton));
                mesh.sources.push(VertexSource { triangle: source, weights: Vec3::AXES[corner].into() });
                copy
            });
            mesh.triangles.push(Triangle { corners, segment: SegmentId::TORSO, part: part_index, source });
        }
    }
    mesh
}

fn prepare(vertex: &Vertex, material: &Material, skeleton: &Skeleton) -> PreparedVertex {
    let [red, green, blue] = Color::from_linear(Vec3::from(vertex.color) * Vec3::from(material.color)).0;
    let mut prepared = PreparedVertex {
        position: skeleton.rest_from_source.transform_point3(vertex.position.into()).into(),
        normal: skeleton.rest_from_source.transform_vector3(vertex.normal.into()).normalize_or(Vec3::Y).into(),
        color: [red, green, blue, (material.roughness * 255.0) as u8],
        substance: material.substance as u32,
        uv: vertex.uv,
        ..PreparedVertex::default()
    };
    prepared.set_weights(vertex.influences());
    prepared
}

/// A point and a normal for each plane that a segment may be cut along. Each lies clear of its joint, where the limb is a plain
/// tube: past the armpit, below the crotch, under the jaw.
fn planes(skeleton: &Skeleton, segment: SegmentId, skin: Option<Vec3>) -> Option<Vec<(Vec3, Vec3)>> {
    let bone = skeleton.rig.bone(segment)?;
    let joint = skeleton.origins[bone];
    let towards_skin = skin.map(|middle| middle - joint);
    let holder = skeleton.rig.holder(segment);
    let above = skeleton.joint(holder).unwrap_or(skeleton.origins[skeleton.bones[bone].parent.unwrap_or(bone)]);
    // Where a bone is missing, the next one along is about twice as far.
    let incoming = (joint - above) * if Some(holder) == segment.parent() { 1.0 } else { 0.5 };
    let beyond = std::iter::successors(segment.child(), |child| child.child()).zip([1.0, 0.5]);
    let next = beyond.filter_map(|(child, share)| Some((skeleton.joint(child)? - joint) * share)).next();
    // The only bone of a limb runs towards the middle of its skin, which is about as far as an elbow would be.
    let outgoing = next.or(towards_skin.filter(|_| holder == SegmentId::TORSO)).unwrap_or(incoming);
    let (origin, normal) = match segment.piece()? {
        // Rigs disagree on where a neck's bones lie, so several are tried, and the shortest cut wins.
        PieceKind::Skull => {
            let leans = match skeleton.rig.is_level() {
                true => {
                    [incoming.normalize_or(Vec3::Z), (incoming.normalize_or_zero() + Vec3::Z).normalize_or(Vec3::Z)]
                }
                false => [Vec3::new(0.0, 0.92, 0.39), Vec3::new(0.0, 0.99, 0.141)],
            };
            let planes =
                [0.1, 0.3, 0.5, 0.7].into_iter().flat_map(|down| leans.map(|lean| (joint - incoming * down, lean)));
            return Some(planes.collect());
        }
        _ if segment == SegmentId::TAIL => (joint + outgoing * 0.15, outgoing),
        // The upper leg of an animal is half buried in its flank, so here too the shortest cut wins.
        PieceKind::Arm | PieceKind::Thigh if skeleton.rig.plan == Plan::Quadruped => {
            let normals = [outgoing.normalize_or(Vec3::NEG_Y), Vec3::NEG_Y];
            return Some(
                [0.6, 0.8, 1.0]
                    .into_iter()
                    .flat_map(|down| normals.map(|normal| (joint + outgoing * down, normal)))
                    .collect(),
            );
        }
        // Its knee is bent, so the next cut keeps well clear of that one.
        PieceKind::Forearm | PieceKind::Shin if skeleton.rig.plan == Plan::Quadruped => {
            (joint + outgoing * 0.55, outgoing)
        }
        PieceKind::Arm => (joint + outgoing * 0.45, outgoing),
        PieceKind::Thigh => (joint + outgoing * 0.38, outgoing),
        PieceKind::Forearm | PieceKind::Shin => (joint + outgoing * 0.22, outgoing),
        PieceKind::Hand | PieceKind::Foot => (joint - incoming * 0.1, incoming),
    };
    Some(vec![(origin, normal.normalize_or(Vec3::Y))])
}

/// Which bones move the flesh that a segment's cut may pass through.
fn owning_bones(skeleton: &Skeleton, segment: SegmentId) -> Vec<bool> {
    let holder = skeleton.rig.holder(segment);
    let limb: SegmentSet = if holder == SegmentId::TORSO { segment } else { holder }.subtree();
    let mut owners: Vec<bool> = skeleton.rig.segment_of.iter().map(|&owner| limb.contains(owner)).collect();
    let neck = skeleton.rig.bone(segment).filter(|_| segment == SegmentId::HEAD).and_then(|b| skeleton.bones[b].parent);
    if let Some(neck) = neck.filter(|neck| !skeleton.rig.spine.contains(neck)) {
        owners[neck] = true;
    }
    owners
}

/// Makes one cut, along the line where `depths` changes sign.
struct Knife<'a> {
    mesh: &'a mut SplitMesh,
    /// The description's triangles.
    whole: &'a [[u32; 3]],
    /// How far beyond the cut each vertex is.
    depths: Vec<f32>,
    /// The vertex made on each edge so far.
    crossings: BTreeMap<[u32; 2], u32>,
    cut: Cut,
}

impl Knife<'_> {
    /// Cuts the triangles of `holder`, but for those that `uncut` puts beyond the cut (true) or before it.
    fn run(mut self, holder: SegmentId, uncut: impl Fn(u32) -> Option<bool>) {
        for index in 0..self.mesh.triangles.len() {
            let triangle = self.mesh.triangles[index];
            match uncut(triangle.source) {
                None if triangle.segment == holder => self.mesh.triangles[index] = self.divide(triangle),
                Some(true) => self.mesh.triangles[index].segment = self.cut.segment,
                _ => {}
            }
        }
        self.mesh.cuts.push(self.cut);
    }

    /// Returns what takes the triangle's place, and appends any more that it falls into.
    fn divide(&mut self, triangle: Triangle) -> Triangle {
        let beyond = triangle.corners.map(|corner| self.depths[corner as usize] > 0.0);
        let segment = self.cut.segment;
        let on_side = |corners, beyond: bool| Triangle {
            corners,
            segment: if beyond { segment } else { triangle.segment },
            ..triangle
        };
        let Some(lone) = (0..3).find(|&i| beyond[i] != beyond[(i + 1) % 3] && beyond[i] != beyond[(i + 2) % 3]) else {
            return on_side(triangle.corners, beyond[0]);
        };
        let [tip, b, c] = [0, 1, 2].map(|turn| triangle.corners[(lone + turn) % 3]);
        let (on_b, on_c) = (self.crossing(tip, b, triangle.source), self.crossing(tip, c, triangle.source));
        self.mesh.triangles.push(on_side([on_b, b, c], !beyond[lone]));
        self.mesh.triangles.push(on_side([on_b, c, on_c], !beyond[lone]));
        self.cut.edges.push(if beyond[lone] { [on_b, on_c] } else { [on_c, on_b] });
        on_side([tip, on_b, on_c], beyond[lone])
    }

    /// The vertex where the cut crosses an edge. It is always worked out from the near end, so both copies of an
    /// edge along a seam give the same bits.
    fn crossing(&mut self, a: u32, b: u32, source: u32) -> u32 {
        let edge = if self.depths[a as usize] > 0.0 { [b, a] } else { [a, b] };
        *self.crossings.entry(edge).or_insert_with(|| {
            let [near, far] = edge.map(|end| self.depths[end as usize]);
            // Staying off the ends keeps two crossings from landing on one point.
            let share = (near / (near - far)).clamp(0.002, 0.998);
            let vertex = between(edge.map(|end| &self.mesh.vertices[end as usize]), share);
            let corners = self.whole[source as usize].map(|c| Vec3::from(self.mesh.vertices[c as usize].position));
            let weights = barycentric(corners, vertex.position.into());
            self.mesh.sources.push(VertexSource { triangle: source, weights });
            self.mesh.vertices.push(vertex);
            self.mesh.vertices.len() as u32 - 1
        })
    }
}

fn between([a, b]: [&PreparedVertex; 2], share: f32) -> PreparedVertex {
    let mut vertex = PreparedVertex {
        position: Vec3::from(a.position).lerp(b.position.into(), share).into(),
        normal: Vec3::from(a.normal).lerp(b.normal.into(), share).normalize_or(a.normal.into()).into(),
        color: std::array::from_fn(|i| mix(a.color[i].into(), b.color[i].into(), share).round() as u8),
        uv: [0, 1].map(|axis| mix(a.uv[axis], b.uv[axis], share)),
        ..*a
    };
    vertex.set_weights(a.influences(1.0 - share).chain(b.influences(share)));
    vertex
}

fn barycentric([a, b, c]: [Vec3; 3], point: Vec3) -> [f32; 3] {
    let areas = Vec3::from([(b, c), (c, a), (a, b)].map(|(from, to)| (from - point).cross(to - point).length()));
    let total = areas.element_sum();
    if total > 0.0 { (areas / total).into() } else { [1.0, 0.0, 0.0] }
}

//! Tells skin, clothes and shoes apart where they share a material.

use glam::{Vec2, Vec3};

use super::cut::{SplitMesh, Triangle};
use crate::anatomy::model::Skeleton;
use crate::{Color, ModelDesc, PieceKind, Plan, SegmentId, Substance, Texture};

/// By their numbers, which are also the red, green and blue of a mask.
const SUBSTANCES: [Substance; 3] = [Substance::Skin, Substance::Cloth, Substance::Hard];
/// How far the shares of red, green and blue in a colour may be from the face's, for it to be skin.
const SKIN_HUE: f32 = 0.075;
/// The range of its brightness beside the face's.
const SKIN_BRIGHTNESS: std::ops::Range<f32> = 0.4..3.0;
/// The share of the feet or the shins that is of another colour, from which they are covered.
const COVERED: f32 = 0.4;
/// How squarely a triangle of the head must face forward to be of the face, as a cosine.
const FACING: f32 = 0.6;

/// Gives each vertex of an uncut mesh the substance of most of the surface round it.
pub(super) fn tell_apart(mesh: &mut SplitMesh, desc: &ModelDesc, skeleton: &Skeleton) {
    let painted = Painted { mesh, desc, skeleton };
    let face = (skeleton.rig.plan == Plan::Biped).then(|| painted.face()).flatten();
    let is_shod = face.is_some_and(|face| painted.is_shod(face));
    let mut votes = vec![Vec3::ZERO; mesh.vertices.len()];
    for triangle in &mesh.triangles {
        let material = &desc.parts[triangle.part].material;
        let masked = material.mask.as_ref().map(|mask| SUBSTANCES[texel(mask, painted.uv(triangle)).max_position()]);
        let guessed = || {
            let guess = painted.guess(triangle, face.filter(|_| material.is_mixed)?);
            Some(if is_shod && painted.is_of_foot(triangle) { Substance::Hard } else { guess })
        };
        if let Some(substance) = masked.or_else(guessed) {
            let area = painted.normal(triangle).length().max(f32::MIN_POSITIVE);
            triangle.corners.into_iter().for_each(|corner| votes[corner as usize][substance as usize] += area);
        }
    }
    for (vertex, votes) in mesh.vertices.iter_mut().zip(votes).filter(|(_, votes)| *votes != Vec3::ZERO) {
        vertex.substance = SUBSTANCES[votes.max_position()] as u32;
    }
}

/// The linear colour at a place in a picture that repeats.
fn texel(texture: &Texture, uv: Vec2) -> Vec3 {
    let [width, height] = texture.size().map(|side| side as usize);
    let [x, y] =
        [(uv.x, width), (uv.y, height)].map(|(at, side)| ((at.rem_euclid(1.0) * side as f32) as usize).min(side - 1));
    let [red, green, blue, _] = texture.levels()[0][y * width + x];
    Color([red, green, blue]).linear()
}

struct Painted<'a> {
    mesh: &'a SplitMesh,
    desc: &'a ModelDesc,
    skeleton: &'a Skeleton,
}

impl Painted<'_> {
    fn uv(&self, triangle: &Triangle) -> Vec2 {
        triangle.corners.iter().map(|&corner| Vec2::from(self.mesh.vertices[corner as usize].uv)).sum::<Vec2>() / 3.0
    }

    /// It is as long as twice the area.
    fn normal(&self, triangle: &Triangle) -> Vec3 {
        let [a, b, c] = triangle.corners.map(|corner| Vec3::from(self.mesh.vertices[corner as usize].position));
        (b - a).cross(c - a)
    }

    fn segment(&self, triangle: &Triangle) -> SegmentId {
        self.skeleton.rig.segment_of[usize::from(self.mesh.vertices[triangle.corners[0] as usize].bones[0])]
    }

    fn color(&self, triangle: &Triangle) -> Vec3 {
        let [red, green, blue, _] = self.mesh.vertices[triangle.corners[0] as usize].color;
        let texture = self.desc.parts[triangle.part].material.texture.as_ref();
        Color([red, green, blue]).linear() * texture.map_or(Vec3::ONE, |texture| texel(texture, self.uv(triangle)))
    }

    /// The colour of the face: the median of the front of the head, which hair and eyes are too little of to move.
    fn face(&self) -> Option<Vec3> {
        let is_of_face = |triangle: &&Triangle| {
            let material = &self.desc.parts[triangle.part].material;
            let is_skin = material.is_mixed || material.substance == Substance::Skin;
            is_skin && self.segment(triangle) == SegmentId::HEAD && self.normal(triangle).normalize_or_zero().z > FACING
        };
        let mut colors: Vec<Vec3> =
            self.mesh.triangles.iter().filter(is_of_face).map(|each| self.color(each)).collect();
        colors.sort_by(|a, b| a.element_sum().total_cmp(&b.element_sum()));
        colors.get(colors.len() / 2).copied().filter(|color| color.element_sum() > 0.0)
    }

    fn is_of_foot(&self, triangle: &Triangle) -> bool {
        self.segment(triangle).piece() == Some(PieceKind::Foot)
    }

    /// Whether it wears shoes. Leather is often of a skin's colour, so the feet are judged as a whole, and long trousers are
    /// taken to go with shoes.
    fn is_shod(&self, face: Vec3) -> bool {
        let lead = |triangle: &Triangle| {
            self.normal(triangle).length() * (f32::from(self.guess(triangle, face) != Substance::Skin) - COVERED)
        };
        [PieceKind::Foot, PieceKind::Shin].into_iter().any(|kind| {
            let own = self.mesh.triangles.iter().filter(|triangle| self.segment(triangle).piece() == Some(kind));
            own.map(lead).sum::<f32>() > 0.0
        })
    }

    /// What has the face's colour is skin, and so is all of the head. The rest is cloth.
    fn guess(&self, triangle: &Triangle, face: Vec3) -> Substance {
        let color = self.color(triangle);
        // Shares of roots are near to how different two hues look.
        let hue = |color: Vec3| color.map(f32::sqrt) / color.map(f32::sqrt).element_sum();
        let is_like_face = hue(color).distance(hue(face)) < SKIN_HUE
            && SKIN_BRIGHTNESS.contains(&(color.element_sum() / face.element_sum()));
        if is_like_face || self.segment(triangle) == SegmentId::HEAD { Substance::Skin } else { Substance::Cloth }
    }
}

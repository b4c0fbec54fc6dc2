//! The shorts: a region of the body's own surface, loosened, wrinkled and lifted behind a rim.

use crate::field::{Clay, Relief, at, ramp};
use crate::mesh::{Mesh, edges};
use glam::{FloatExt, Vec3};
use std::collections::{BTreeMap, BTreeSet};

const WAIST: f32 = 1018.0;
const WAISTBAND: f32 = 986.0;
pub const HEM: f32 = 672.0;
/// Keeps the hands, which rest at the same height, out of the shorts.
const HALF_WIDTH: f32 = 300.0;

/// How the cloth departs from the body under it.
pub struct Cloth {
    fill: Clay,
    front: Relief,
    back: Relief,
}

impl Cloth {
    pub fn new() -> Self {
        let mut fill = Clay::default();
        // Cloth bridges the groin and the cleft of the buttocks.
        fill.ball(at(0, 905, 42), at(60, 70, 46), 30);
        fill.ball(at(0, 925, -70), at(70, 72, 48), 20);
        fill.ball(at(88, 850, -48), at(62, 100, 52), 24);
        let (mut front, mut back) = (Relief::default(), Relief::default());
        front.stroke([[40, 850], [95, 880], [160, 935]], 30, 3.5);
        front.stroke([[35, 790], [100, 812], [170, 865]], 32, 4.0);
        front.stroke([[40, 725], [100, 738], [170, 780]], 32, 3.0);
        back.stroke([[30, 760], [100, 755], [170, 790]], 34, 3.0);
        Self { fill, front, back }
    }

    /// The distance to a body, itself `body` away, once it is dressed.
    pub fn drape(&self, p: Vec3, body: f32) -> f32 {
        if !(HEM..WAIST + 60.0).contains(&p.y) {
            return body;
        }
        let folds = if p.z > 0.0 { &self.front } else { &self.back };
        self.fill.apply(p, body) - folds.height(p.truncate()) * ramp(0.0, 50.0, p.z.abs())
    }
}

/// Gives the mesh edges along the waistband and the hem.
pub fn cut_seams(mesh: &mut Mesh) {
    for height in [WAIST, WAISTBAND, HEM] {
        mesh.cut(height, HALF_WIDTH);
    }
}

/// Snug at the waist and between the thighs, loose at the hem.
fn lift(p: Vec3) -> f32 {
    let loose = 3.0.lerp(9.0, ramp(860.0, HEM, p.y)) + 1.5 * ramp(WAISTBAND - 10.0, WAISTBAND, p.y);
    loose * (0.3 + 0.7 * ramp(5.0, 45.0, p.x.abs()).max(ramp(850.0, 900.0, p.y)))
}

/// The triangles of a dressed mesh, by what they show.
pub struct Regions {
    pub skin: Vec<[u32; 3]>,
    pub cloth: Vec<[u32; 3]>,
    pub waistband: Vec<[u32; 3]>,
}

/// Lifts the shorts behind a rim that joins them to the skin.
pub fn raise(mesh: &mut Mesh, normals: &mut Vec<Vec3>) -> Regions {
    let covered = |p: &Vec3| (HEM..=WAIST).contains(&p.y) && p.x.abs() < HALF_WIDTH;
    let (cloth, skin): (Vec<_>, Vec<_>) = mesh.triangles.iter().partition(|&&t| mesh.corners(t).iter().all(covered));
    let mut lifted = BTreeMap::new();
    for &i in cloth.as_flattened() {
        lifted.entry(i).or_insert_with(|| {
            let (p, normal) = (mesh.positions[i as usize], normals[i as usize]);
            let on_seam = [WAIST, WAISTBAND, HEM].contains(&p.y);
            normals.push(normal);
            mesh.add(p + lift(p) * if on_seam { normal.with_y(0.0) } else { normal })
        });
    }
    let inner: BTreeSet<_> = cloth.iter().flat_map(|&triangle| edges(triangle)).collect();
    let border = inner.iter().filter(|&&(a, b)| !inner.contains(&(b, a)));
    let rim = border.flat_map(|&(a, b)| [[a, b, lifted[&b]], [a, lifted[&b], lifted[&a]]]);
    let cloth: Vec<_> = cloth.iter().map(|triangle| triangle.map(|i| lifted[&i])).chain(rim).collect();
    mesh.triangles = [skin.as_slice(), &cloth].concat();
    let (waistband, cloth) = cloth.iter().partition(|&&t| mesh.corners(t).iter().all(|p| p.y >= WAISTBAND));
    Regions { skin, cloth, waistband }
}

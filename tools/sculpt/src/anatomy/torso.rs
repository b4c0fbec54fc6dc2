//! The trunk and neck.

use crate::field::{Clay, Field, Loft, Relief, at, join, ramp};
use glam::Vec3;

const TRUNK: [[i32; 6]; 13] = [
    [900, -130, 130, -98, 80, 10],
    [960, -156, 156, -104, 89, 25],
    [1015, -156, 156, -95, 97, 30],
    [1065, -149, 149, -81, 102, 35],
    [1125, -140, 140, -77, 103, 35],
    [1190, -146, 146, -89, 108, 40],
    [1260, -157, 157, -106, 113, 45],
    [1330, -165, 165, -119, 110, 45],
    [1385, -165, 165, -123, 99, 40],
    [1425, -160, 160, -120, 80, 30],
    [1455, -146, 146, -114, 59, 20],
    [1480, -116, 116, -105, 36, 10],
    [1500, -76, 76, -94, 14, 0],
];

const NECK: [[i32; 6]; 5] = [
    [1440, -70, 70, -100, 42, 0],
    [1500, -65, 65, -90, 35, 0],
    [1550, -60, 60, -77, 43, 10],
    [1600, -57, 57, -72, 50, 10],
    [1650, -59, 59, -78, 40, 10],
];

pub struct Torso {
    trunk: Loft,
    neck: Loft,
    masses: Clay,
    front: Relief,
    back: Relief,
}

impl Torso {
    pub fn new() -> Self {
        let (trunk, neck) = (Loft::new(&TRUNK, [72, 12]), Loft::new(&NECK, [40, 30]));
        Self { trunk, neck, masses: masses(), front: front(), back: back() }
    }
}

impl Field for Torso {
    fn distance(&self, p: Vec3) -> f32 {
        let mut distance = self.trunk.distance(p);
        if p.y > 1350.0 {
            distance = join(distance, self.neck.distance(p), 24.0);
        }
        distance = self.masses.apply(p, distance);
        let relief = match p.z > -15.0 {
            true => self.front.mirrored_height(p.truncate()) * ramp(-15.0, 30.0, p.z),
            false => self.back.mirrored_height(p.truncate()) * ramp(-15.0, -65.0, p.z),
        };
        distance - relief
    }
}

fn masses() -> Clay {
    let mut clay = Clay::default();
    // Trapezius.
    clay.rod(at(30, 1522, -44), at(160, 1454, -26), [27.0, 23.0], 44);
    // Pectoral, and its tendon, which is the front wall of the armpit.
    clay.ball(at(74, 1343, 74), at(76, 60, 42), 14);
    clay.muscle(at(70, 1330, 74), at(222, 1418, 4), [42, 27], 24);
    // Latissimus, and the back wall of the armpit.
    clay.muscle(at(95, 1140, -25), at(158, 1420, -55), [36, 46], 24);
    clay.muscle(at(100, 1330, -75), at(212, 1415, -42), [38, 30], 24);
    // External oblique over the hip bone.
    clay.ball(at(116, 1052, 12), at(35, 46, 56), 18);
    // Buttock.
    clay.ball(at(68, 922, -52), at(76, 92, 71), 26);
    // Sternocleidomastoid and larynx.
    clay.rod(at(16, 1478, 38), at(48, 1625, -16), [7.0, 13.0], 16);
    clay.ball(at(0, 1545, 35), at(11, 18, 12), 14);
    // Collarbone.
    clay.rod(at(26, 1466, 47), at(88, 1471, 33), [11.0, 10.0], 16);
    clay.rod(at(98, 1471, 28), at(162, 1463, -8), [9.0, 8.0], 16);
    clay
}

/// Strokes on the centre line count twice.
fn front() -> Relief {
    let mut relief = Relief::default();
    // Notch above the breastbone, the breastbone, and the hollows on either side of the collarbone.
    relief.dab([0, 1486], [18, 22], -2.5);
    relief.stroke([[0, 1440], [0, 1360], [0, 1270]], 20, -1.2);
    relief.stroke([[40, 1448], [85, 1450], [130, 1448]], 28, -1.5);
    relief.stroke([[45, 1494], [80, 1492], [120, 1490]], 20, -3.0);
    relief.stroke([[115, 1455], [146, 1420], [176, 1375]], 18, -2.5);
    // Under the pectoral, and the nipple.
    relief.stroke([[15, 1282], [85, 1272], [150, 1305]], 26, -3.5);
    relief.dab([104, 1318], [9, 9], 2.0);
    // The arch of the ribs, and the serratus.
    relief.stroke([[25, 1262], [80, 1215], [125, 1165]], 32, 2.5);
    for y in [1262, 1228] {
        relief.stroke([[112, y - 22], [134, y - 6], [156, y + 18]], 15, 1.8);
    }
    // Rectus abdominis, with its outer edge, its centre line and the navel.
    for y in [1228, 1170, 1112] {
        relief.dab([36, y], [52, 42], 5.0);
    }
    relief.dab([22, 1030], [70, 70], 3.5);
    relief.stroke([[86, 1215], [83, 1110], [62, 1000]], 24, -3.2);
    relief.stroke([[0, 1270], [0, 1170], [0, 1070]], 14, -0.9);
    relief.dab([0, 1076], [13, 15], -4.0);
    // The groove under the oblique.
    relief.stroke([[145, 1028], [105, 1004], [65, 960]], 20, -2.5);
    relief
}

fn back() -> Relief {
    let mut relief = Relief::default();
    // The furrow of the spine and the muscles beside it.
    relief.stroke([[0, 1470], [0, 1240], [0, 1000]], 30, -2.6);
    relief.stroke([[34, 1290], [34, 1140], [26, 1000]], 38, 5.0);
    relief.dab([0, 1508], [18, 20], 1.2);
    // The shoulder blade with its ridge and lower edge, and the trapezius.
    relief.dab([98, 1372], [66, 85], 7.0);
    relief.stroke([[65, 1415], [115, 1430], [170, 1448]], 28, 2.0);
    relief.stroke([[62, 1370], [85, 1300], [145, 1310]], 32, -2.2);
    relief.stroke([[45, 1490], [38, 1400], [16, 1280]], 34, 3.5);
    relief
}

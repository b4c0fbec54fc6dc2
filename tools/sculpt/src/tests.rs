use crate::clips::pose::Pose;
use crate::clips::{self, Clip, crawl, walk};
use crate::mesh::edges;
use crate::model::{Model, Primitive, Vertex};
use crate::skeleton::{BONES, Bone, Side};
use glam::Vec3;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

static MODEL: LazyLock<Model> = LazyLock::new(Model::build);

fn vertices() -> impl Iterator<Item = &'static Vertex> {
    MODEL.primitives.iter().flat_map(|primitive| &primitive.vertices)
}

fn weight(vertex: &Vertex, bone: Bone) -> f32 {
    let pairs = vertex.influences.joints.into_iter().zip(vertex.influences.weights);
    pairs.filter(|&(joint, _)| usize::from(joint) == bone.index()).map(|(_, weight)| weight).sum()
}

/// Welds by position, checks that every edge is used once in each direction, and returns V - E + F.
fn euler_characteristic(primitives: &[Primitive]) -> usize {
    let (mut numbers, mut used) = (BTreeMap::new(), BTreeSet::new());
    for primitive in primitives {
        for triangle in &primitive.triangles {
            let corners = triangle.map(|i| primitive.vertices[i as usize].position);
            let welded = corners.map(|p| {
                let next = numbers.len() as u32;
                *numbers.entry(p.to_array().map(f32::to_bits)).or_insert(next)
            });
            assert!(edges(welded).into_iter().all(|(a, b)| a != b && used.insert((a, b))), "pinched at {corners:?}");
        }
    }
    assert!(used.iter().all(|&(a, b)| used.contains(&(b, a))), "an edge is open");
    numbers.len() + used.len() / 3 - used.len() / 2
}

fn lowest_point(pose: &Pose) -> f32 {
    let joints = BONES.map(|bone| (pose.joint(bone), bone.rest()));
    let height = |vertex: &Vertex| {
        let moved = vertex.influences.joints.map(|joint| {
            let ((position, rotation), rest) = joints[usize::from(joint)];
            (position + rotation * (vertex.position - rest)).y
        });
        moved.iter().zip(vertex.influences.weights).map(|(y, weight)| y * weight).sum()
    };
    vertices().map(height).fold(f32::MAX, f32::min)
}

/// Checks that a joint keeps pace with the ground between two phases.
fn assert_planted(clip: &Clip, bone: Bone, phases: [f32; 2], speed: f32) {
    let [first, last] = phases.map(|phase| (phase * (clip.keys.len() - 1) as f32) as usize);
    let on_ground = |key: usize| clip.keys[key].joint(bone).0 + Vec3::Z * speed * clip.time(key);
    for key in first..=last {
        let slip = on_ground(key).distance(on_ground(first));
        assert!(slip < 0.003, "{} slips {slip} m at key {key}", clip.name);
    }
}

#[test]
fn skin_and_shorts_are_one_closed_surface_and_the_eyes_are_two() {
    assert_eq!(euler_characteristic(&MODEL.primitives[..2]), 2);
    assert_eq!(euler_characteristic(&MODEL.primitives[2..]), 4);
}

#[test]
fn no_triangle_is_folded_over() {
    for primitive in &MODEL.primitives {
        for triangle in &primitive.triangles {
            let [a, b, c] = triangle.map(|i| &primitive.vertices[i as usize]);
            let facing = (b.position - a.position).cross(c.position - a.position).normalize();
            // The rims of the shorts stand square to their normals.
            assert!(facing.dot((a.normal + b.normal + c.normal).normalize()) > -0.5, "at {}", a.position);
        }
    }
}

#[test]
fn he_has_the_promised_height_and_triangle_count() {
    let heights = || vertices().map(|vertex| vertex.position.y);
    assert!(heights().fold(f32::MAX, f32::min).abs() < 1e-4);
    assert!((heights().fold(0.0, f32::max) - 1.8).abs() < 0.003);
    let triangles: usize = MODEL.primitives.iter().map(|primitive| primitive.triangles.len()).sum();
    assert!((11_000..=15_000).contains(&triangles), "{triangles}");
}

#[test]
fn weights_sum_to_one_and_stay_on_their_limb() {
    for vertex in vertices() {
        let (p, weights) = (vertex.position, vertex.influences.weights);
        assert!(weights.iter().all(|&w| w >= 0.0) && (weights.iter().sum::<f32>() - 1.0).abs() < 1e-6, "{p}");
        for side in Side::BOTH {
            let outwards = side.point(p).x;
            assert!(outwards > 0.0 || weight(vertex, Bone::UpLeg(side)) == 0.0, "the other leg moves {p}");
            assert!(outwards > 0.2 || p.y > 1.3 || weight(vertex, Bone::Arm(side)) == 0.0, "the arm moves {p}");
        }
    }
}

#[test]
fn clips_loop_without_a_jump() {
    for clip in clips::all() {
        let (first, last) = (&clip.keys[0], &clip.keys[clip.keys.len() - 1]);
        assert_eq!((first.hips, first.rotations), (last.hips, last.rotations));
        for (key, pair) in clip.keys.windows(2).enumerate() {
            for (bone, (a, b)) in BONES.iter().zip(pair[0].rotations.iter().zip(pair[1].rotations)) {
                assert!(a.dot(b) > 0.99, "{bone:?} jumps in {} at key {key}", clip.name);
            }
        }
    }
}

#[test]
fn clips_touch_the_ground_without_sinking() {
    for (clip, depth) in MODEL.clips.iter().zip([0.002, 0.006, 0.015]) {
        for (key, low) in clip.keys.iter().map(lowest_point).enumerate() {
            assert!((-depth..0.004).contains(&low), "{} is at {low} m at key {key}", clip.name);
        }
    }
}

#[test]
fn planted_feet_and_hands_do_not_slide() {
    let [_, walk, crawl] = clips::all();
    assert_planted(&walk, Bone::ToeBase(Side::Left), [0.15, 0.6], walk::SPEED);
    assert_planted(&crawl, Bone::Hand(Side::Left), [0.0, 0.57], crawl::SPEED);
}

#[test]
fn the_committed_file_is_what_the_generator_makes() {
    let committed = std::fs::read(crate::OUTPUT).unwrap();
    assert!(committed == crate::glb::encode(&MODEL), "run `cargo run -p gristle-sculpt`");
    assert!(committed.len() < 900_000);
}

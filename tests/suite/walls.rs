//! Whatever starts inside the level comes out on its body's side, and nothing goes through a wall.

use std::sync::Arc;

use glam::{Quat, Vec3};
use gristle_core::{
    BodyId, Cast, Figure, Gore, Ground, Lens, Level, Model, ModelDesc, PieceDesc, Profile, Prop, Rules, Segment,
    Settings, StepRate, Surroundings, Swing, Transform, confine, in_the_open, way_out,
};
use gristle_physics::{BodyDesc, Simulation, Terrain, World};

use crate::cast::*;
use crate::*;

/// The faces of a closed box.
pub fn slab(low: Vec3, high: Vec3) -> Vec<[Vec3; 4]> {
    let (middle, half) = (low.midpoint(high), (high - low) / 2.0);
    let sides = (0..3).flat_map(|axis| [1.0, -1.0].map(|sign| (axis, sign)));
    let corners = |(axis, sign): (usize, f32)| {
        let [out, u, v] = [0, 1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3] * half);
        [-u - v, u - v, u + v, v - u].map(|corner| middle + out * sign + corner + corner.project_onto(v) * (sign - 1.0))
    };
    sides.map(corners).collect()
}

/// A closed room, whose floor is at y = 0.
#[derive(Clone, Copy, Debug)]
struct Room {
    /// From its middle to its walls, along x and z.
    half: [f32; 2],
    /// Of its walls, floor and ceiling. At 0 each is a single face.
    thickness: f32,
    /// Its turn about y.
    yaw: f32,
}

impl Room {
    const HEIGHT: f32 = 3.0;

    fn high(self) -> Vec3 {
        Vec3::new(self.half[0], Self::HEIGHT, self.half[1])
    }

    fn low(self) -> Vec3 {
        (-self.high()).with_y(0.0)
    }

    fn place(self, point: Vec3) -> Vec3 {
        Quat::from_rotation_y(self.yaw) * point
    }

    fn level(self) -> Level {
        let (low, high) = (self.low() - self.thickness, self.high() + self.thickness);
        let walls = Vec3::AXES.into_iter().flat_map(|axis| {
            let across = axis.cmpgt(Vec3::ZERO);
            [slab(low, Vec3::select(across, self.low(), high)), slab(Vec3::select(across, self.high(), low), high)]
        });
        let faces = if self.thickness == 0.0 { slab(low, high) } else { walls.flatten().collect() };
        level_of(faces.into_iter().map(|face| face.map(|corner| self.place(corner))))
    }

    /// Metres from a point to the nearest wall, which are negative inside or beyond it.
    fn clearance(self, point: impl Into<Vec3>) -> f32 {
        let point = Quat::from_rotation_y(-self.yaw) * point.into();
        (point - self.low()).min(self.high() - point).min_element()
    }
}

/// Numbers from 0 to 1.
struct Dice(u64);

impl Dice {
    fn roll(&mut self) -> f32 {
        self.0 += 1;
        (xxhash_rust::xxh3::xxh3_64(&self.0.to_le_bytes()) >> 40) as f32 / (1 << 24) as f32
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.roll()
    }

    fn sign(&mut self) -> f32 {
        (self.roll() - 0.5).signum()
    }
}

fn dry() -> Settings {
    let mut settings = Settings::default();
    (settings.particles, settings.stains) = (false, false);
    settings
}

fn simulation(level: Level, seed: u64) -> Simulation {
    let mut simulation = Simulation::new(level, &Rules::builtin(), StepRate::default(), seed).unwrap();
    simulation.gore.set_settings(&dry()).unwrap();
    simulation
}

fn explode(world: &mut World, at: Vec3, damage: f32) {
    world.explode(at, 4.0, damage, &blow("explosion", [0.0; 3]).weapon).unwrap();
}

/// The points of a figure that are deep in its flesh: a corpse's capsules' ends, and the middles of a piece's.
fn marrow(figure: Figure) -> Vec<Vec3> {
    let points =
        figure.capsules().flat_map(|(_, _, c)| if figure.piece.is_some() { [c.centre(); 2] } else { [c.a, c.b] });
    points.map(Vec3::from).collect()
}

/// Every gib's middle and every point of every gut.
fn offal(gore: &Gore) -> Vec<(&'static str, [f32; 3])> {
    let frame = gore.frame(1.0);
    let guts = frame.guts().flat_map(|gut| gut.points().map(|point| ("gut", point)).collect::<Vec<_>>());
    frame.gibs().map(|gib| ("gib", gib.transform.position)).chain(guts).collect()
}

/// The steps in which the pose that is shown may still be leaving a wall.
const EASING_STEPS: u32 = 50;
/// Metres that a blow may press something into a surface for a moment: less than the thinnest wall.
const DENT: f32 = 0.018;

/// Says what is more than `slack` metres into a wall. Corpses and pieces count only `with_flesh`.
fn all_inside(simulation: &Simulation, room: Room, slack: f32, with_flesh: bool) -> Result<(), String> {
    let is_out = |at: Vec3| room.clearance(at) < -slack;
    let loose = simulation.world.figures().filter(|figure| figure.health == 0.0 && with_flesh);
    let flesh = loose.filter(|&figure| marrow(figure).into_iter().any(is_out)).flat_map(|figure| {
        // The middle of a capsule can miss a thin hand or foot, so a piece's skin has the last word.
        let Some(piece) = figure.piece.and(PieceDesc::of(&figure)) else {
            return marrow(figure).into_iter().map(|at| ("corpse", at)).collect::<Vec<_>>();
        };
        let middle = |skin: &[[f32; 3]]| skin.iter().copied().map(Vec3::from).sum::<Vec3>() / skin.len() as f32;
        piece.hulls.iter().map(|(_, skin)| ("piece", Vec3::from(piece.centre) + middle(skin))).collect()
    });
    let offal = offal(&simulation.gore).into_iter().map(|(what, at)| (what, at.into()));
    let sunk = flesh.chain(offal).find(|(_, at)| is_out(*at));
    sunk.map_or(Ok(()), |(what, at)| Err(format!("a {what} is {} m outside at {at}", -room.clearance(at))))
}

/// Steps on, and says what was first seen outside the room. Corpses and pieces are looked at after `grace` steps.
fn watch(simulation: &mut Simulation, room: Room, steps: u32, grace: u32) -> Result<(), String> {
    (0..steps).try_for_each(|step| {
        simulation.step();
        all_inside(simulation, room, DENT, step >= grace).map_err(|what| format!("{what}, after {step} steps"))
    })
}

/// One death or burst against a wall or in a corner.
fn die_in(room: Room, desc: &ModelDesc, model: &Arc<Model>, seed: u64) -> Result<(), String> {
    let mut dice = Dice(seed << 16);
    let mut simulation = simulation(room.level(), seed);
    let [x, z] = room.half.map(|half| (half - dice.between(0.12, 0.3)) * dice.sign());
    let at = room.place(Vec3::new(if seed.is_multiple_of(2) { x } else { x * dice.roll() }, 0.0, z));
    let mut body = BodyDesc::new(model).at(at);
    body.yaw = dice.between(0.0, std::f32::consts::TAU);
    let clip = &desc.clips[seed as usize % desc.clips.len()].name;
    body.clip = model.clip(["idle", "walk", "crawl", clip][(dice.roll() * 4.0) as usize]).ok();
    let body = simulation.world.spawn(&body).unwrap();
    simulation.gore.tear_belly(body);
    watch(&mut simulation, room, dice.between(5.0, 50.0) as u32, 0)?;
    let inward = (at * 0.5).with_y(dice.between(0.05, 1.5));
    match seed % 5 {
        0 => explode(&mut simulation.world, inward, 300.0),
        1 => explode(&mut simulation.world, inward, 120.0),
        2 => {
            // Ends come off first, so that they are pieces of their own.
            let mut cuts: Vec<_> = model.segment_ids().skip(1).filter(|_| dice.roll() < 0.5).collect();
            while let Some(segment) = cuts.pop() {
                simulation.world.lose(body, segment).unwrap();
            }
        }
        _ => {}
    }
    simulation.world.kill(body).unwrap();
    watch(&mut simulation, room, 100, EASING_STEPS)?;
    if seed.is_multiple_of(3) {
        // What lies there is thrown at the walls, twice over.
        explode(&mut simulation.world, Vec3::Y * 0.1, 45.0);
        explode(&mut simulation.world, Vec3::Y * 0.1, 45.0);
    }
    watch(&mut simulation, room, 320, 20)?;
    all_inside(&simulation, room, 0.0, true)?;
    // A corpse may lie on its own limbs, or sit against a wall, but nothing stands.
    let highest = simulation.world.figures().flat_map(|figure| {
        let low = figure.capsules().filter(move |(_, part, _)| figure.piece.is_some() || part.parent.is_none());
        low.map(|(_, _, capsule)| capsule.centre()[1])
    });
    match highest.reduce(f32::max).filter(|&height| height > if model.is_level() { 0.4 } else { 0.33 } * span(model)) {
        Some(height) if room.half[1] > 1.0 => Err(format!("a pelvis or a piece is {height} m off the floor")),
        _ => Ok(()),
    }
}

fn deaths(desc: &ModelDesc, seeds: std::ops::Range<u64>, half: [f32; 2]) {
    let model = Model::new(desc).unwrap();
    // `GRISTLE_WALL_ROUNDS=10` tries ten times as many.
    let rounds: u64 = std::env::var("GRISTLE_WALL_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let failures = (seeds.start..seeds.start + (seeds.end - seeds.start) * rounds).filter_map(|seed| {
        let thickness = [0.02, 0.1, 0.02, 0.1, 0.02, 0.1, 0.0][seed as usize % 7];
        let room = Room { half, thickness, yaw: if seed % 4 < 2 { 0.0 } else { seed as f32 } };
        die_in(room, desc, &model, seed).err().map(|failure| format!("seed {seed}, {room:?}: {failure}"))
    });
    let failures: Vec<String> = failures.collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

// The dummy has two hundred more of its own.
on_every_character!(twenty_deaths_and_bursts_stay_in_a_closed_room, and the animals);
fn twenty_deaths_and_bursts_stay_in_a_closed_room(desc: &ModelDesc) {
    let first = desc.parts.iter().map(|part| part.triangles.len() as u64).sum();
    deaths(desc, first..first + 20, [1.5; 2]);
}

#[test]
fn two_hundred_deaths_and_bursts_of_the_dummy_stay_in_a_closed_room() {
    deaths(&character("dummy"), 0..200, [1.5; 2]);
}

#[test]
fn limbs_swing_clear_in_a_corridor_that_is_narrower_than_the_body() {
    deaths(&character("dummy"), 0..40, [1.5, 0.35]);
}

const THIN_ROOM: Room = Room { half: [1.5; 2], thickness: 0.02, yaw: 0.0 };

/// The most metres a second at which any part of any figure moves along z, over some steps.
fn fastest_from_the_wall(world: &mut World, steps: u32) -> f32 {
    let places = |world: &World| world.figures().flat_map(marrow).collect::<Vec<_>>();
    let speeds = (0..steps).map(|_| {
        let before = places(world);
        world.step();
        places(world).iter().zip(before).map(|(now, then)| (now.z - then.z).abs() * 60.0).fold(0.0, f32::max)
    });
    speeds.fold(0.0, f32::max)
}

#[test]
fn a_corpse_and_a_piece_leave_a_wall_with_no_jump_and_no_fling() {
    let mut profile = Profile::default();
    (profile.limbs.arm.push, profile.limbs.arm.spin) = ([0.0; 3], [0.0; 3]);
    for (gap, is_cut) in [0.04, 0.1, 0.16].into_iter().flat_map(|gap| [(gap, false), (gap, true)]) {
        let mut world = world(THIN_ROOM.level());
        world.set_gravity(Vec3::ZERO).unwrap();
        let mut body = BodyDesc::new(&dummy()).at([0.0, 0.0, 1.5 - gap]);
        (body.yaw, body.profile) = (-std::f32::consts::FRAC_PI_2, Arc::new(profile.clone()));
        let body = world.spawn(&body).unwrap();
        run(&mut world, 5);
        let loose = |world: &World| marrow(world.figures().last().unwrap());
        if is_cut { world.lose(body, Segment::ArmL).map(drop) } else { world.kill(body) }.unwrap();
        assert!(loose(&world).iter().any(|point| point.z > 1.52), "its arm starts beyond the wall");
        let leaving = fastest_from_the_wall(&mut world, 40);
        let after = fastest_from_the_wall(&mut world, 5);
        assert!(leaving < 2.0 && after < 0.3, "{leaving} m/s, then {after}, from {gap} m");
        assert!(loose(&world).iter().all(|point| (0.5..1.5).contains(&point.z)), "{:?}", loose(&world));
    }
}

#[test]
fn six_blasts_at_once_drive_nothing_through_two_centimetres() {
    for seed in 0..20 {
        let mut dice = Dice(seed << 16);
        let mut simulation = simulation(THIN_ROOM.level(), seed);
        // It is too tough to burst, however hard it is thrown.
        let mut body = BodyDesc::new(&dummy()).at([dice.between(-1.0, 1.0), 0.0, dice.between(-1.0, 1.0)]);
        let mut tough = Profile::default();
        tough.health = 1e5;
        body.profile = Arc::new(tough);
        let body = simulation.world.spawn(&body).unwrap();
        simulation.gore.tear_belly(body);
        simulation.gore.throw_gibs([0.0, 1.0, 0.0], 30, 100.0, None).unwrap();
        for segment in [Segment::HandL, Segment::ArmR, Segment::LegL, Segment::Head] {
            simulation.world.lose(body, segment).unwrap();
        }
        watch(&mut simulation, THIN_ROOM, 90, 30).unwrap();
        for _ in 0..3 {
            let at = Vec3::new(dice.between(-1.4, 1.4), dice.between(0.0, 2.5), dice.between(-1.4, 1.4));
            (0..6).for_each(|_| explode(&mut simulation.world, at, 300.0));
            watch(&mut simulation, THIN_ROOM, 40, 0).unwrap_or_else(|failure| panic!("seed {seed}: {failure}"));
        }
    }
}

#[test]
fn a_host_with_no_physics_keeps_its_gibs_and_guts_in_the_room() {
    for seed in 0..30 {
        let mut dice = Dice(seed << 16);
        let mut world = world(THIN_ROOM.level());
        let mut gore = Gore::new(&Rules::builtin(), StepRate::default(), seed);
        gore.set_settings(&dry()).unwrap();
        let mut body = BodyDesc::new(&dummy()).at([dice.between(1.2, 1.4), 0.0, dice.between(1.2, 1.4)]);
        body.yaw = dice.between(0.0, 1.6);
        gore.tear_belly(world.spawn(&body).unwrap());
        gore.throw_gibs([1.45, 0.0, -1.45], 10, dice.between(0.0, 30.0), None).unwrap();
        for step in 0..240 {
            if step == 90 {
                world.explode([0.5, 1.0, 0.5], 3.0, 300.0, &blow("explosion", [0.0; 3]).weapon).unwrap();
            }
            world.step();
            let mut around = Surroundings::default();
            around.scenery = Some(world.terrain());
            gore.step(world.events(), world.figures(), around);
            let outside = offal(&gore).into_iter().find(|(_, at)| THIN_ROOM.clearance(*at) < 0.0);
            assert_eq!(outside, None, "seed {seed}, step {step}");
        }
        assert!(gore.frame(1.0).gibs().count() >= 12);
    }
}

#[test]
fn what_comes_off_a_body_that_is_buried_to_the_waist_comes_up() {
    for (damage, depth) in [(0.0, 0.7), (0.0, 1.2), (300.0, 0.7), (300.0, 1.2)] {
        let mut level = Level::default();
        level.ground = Some(Ground::new(2, 1.0, |x, _| 0.1 * x).unwrap());
        let mut simulation = simulation(level, 0);
        let body = simulation.world.spawn(&BodyDesc::new(&dummy()).at([0.0, -depth, 0.0])).unwrap();
        simulation.gore.tear_belly(body);
        simulation.step();
        simulation.world.lose(body, Segment::FootL).unwrap();
        simulation.world.explode([0.0, 1.7 - depth, 0.0], 0.5, damage, &blow("explosion", [0.0; 3]).weapon).unwrap();
        simulation.world.kill(body).unwrap();
        (0..240).for_each(|_| simulation.step());
        let flesh = simulation.world.figures().flat_map(marrow).map(|point| ("flesh", point.into()));
        for (what, [x, y, _]) in flesh.chain(offal(&simulation.gore)) {
            assert!((-0.06..0.6).contains(&(y - 0.1 * x)), "{what} at {x}, {y} from a depth of {depth}");
        }
    }
}

#[test]
fn a_fast_thin_door_sweeps_gibs_before_it() {
    let mut level = level_of([face(Vec3::ZERO, Vec3::Y)]);
    let leaf = level_of(slab(Vec3::new(0.0, 0.001, -0.01), Vec3::new(3.5, 3.0, 0.01))).meshes.remove(0);
    let mut door = Prop::new(leaf, Transform::IDENTITY);
    door.swing = Some(Swing { angle: 1.0, period: 2.0 });
    level.props.push(door.clone());
    let mut simulation = simulation(level, 0);
    simulation.gore.throw_gibs([1.5, 0.5, -0.4], 20, 0.0, None).unwrap();
    for step in 1..=30 {
        simulation.step();
        let turn = Quat::from_array(door.transform(f64::from(step) / 60.0).rotation);
        let behind = offal(&simulation.gore).into_iter().find(|(_, at)| (turn.inverse() * Vec3::from(*at)).z > 0.0);
        assert_eq!(behind, None, "step {step}");
    }
}

#[test]
fn a_burst_splashes_no_lens_from_behind_a_wall() {
    let mut simulation = simulation(THIN_ROOM.level(), 0);
    simulation.world.spawn(&BodyDesc::new(&dummy()).at([0.0, 0.0, 0.5])).unwrap();
    simulation.step();
    explode(&mut simulation.world, Vec3::Y, 300.0);
    simulation.step();
    let splats = [1.45, 1.6].map(|z| {
        let mut lens = Lens::default();
        lens.step_among(&simulation.gore, [0.0, 1.0, z], Vec3::NEG_Z, simulation.world.terrain());
        lens.len()
    });
    assert!(splats[0] > 0 && splats[1] == 0, "{splats:?}");
}

#[test]
fn a_host_can_find_the_way_out_for_its_own_shapes() {
    let terrain = Terrain::new(Room { thickness: 0.1, ..THIN_ROOM }.level()).unwrap();
    let is_at =
        |found: [f32; 3], wanted: [f32; 3]| assert!(Vec3::from(found).distance(wanted.into()) < 5e-3, "{found:?}");
    let ball = |from: [f32; 3], to: [f32; 3]| Cast { from, to, radius: 0.1 };
    is_at(confine(&terrain, ball([1.0; 3], [2.0, -1.0, 3.0])).at, [1.4, 0.1, 1.4]);
    assert_eq!(confine(&terrain, ball([1.0; 3], [0.0, 1.0, 0.0])).normal, None);
    let rod = |length: f32| way_out(&terrain, [0.0, 1.0, 0.0], &[ball([2.0, 1.0, 0.0], [2.0 + length, 1.0, 0.0])]);
    is_at(rod(0.5).shift, [-1.1, 0.0, 0.0]);
    assert!(rod(0.5).is_clear && !rod(4.0).is_clear);
    is_at(in_the_open(&terrain, [1.53, 1.0, 0.0]), [1.5, 1.0, 0.0]);
    is_at(in_the_open(&terrain, [0.0, -0.04, 0.0]), [0.0; 3]);
    is_at(in_the_open(&terrain, [1.45, 2.95, 0.0]), [1.45, 2.95, 0.0]);
    assert_eq!(confine(&terrain, ball([f32::NAN; 3], [0.0; 3])).normal, None);
}

/// One of the scenarios that lie beside the test files, at its end.
pub fn case(name: &str, settings: &[&str]) -> Play {
    let mut play = play_with(&data(&format!("../cases/{name}.json")), settings, 0.0);
    play.run_to(play.script.seconds).unwrap();
    play
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn the_reported_corpse_and_pieces_end_on_the_floor_of_their_rooms() {
    let play = case("corpse-hangs-on-wall", &[]);
    let corpse = play.world.body(BodyId(0)).unwrap();
    assert!(corpse.asleep && corpse.position[1] < 0.25, "{corpse:?}");
    assert!(play.world.figures().flat_map(marrow).all(|point| point.z > 0.1 && point.y > 0.0));
    let cell = Room { half: [2.0; 2], thickness: 0.1, yaw: 0.0 };
    for name in ["arm-inside-wall", "hand-under-floor"] {
        let play = case(name, &[]);
        assert!(play.world.pieces().count() > 0 && play.world.pieces().all(|piece| piece.asleep), "{name}");
        let flesh = play.world.figures().flat_map(marrow).map(|point| ("flesh", point.into()));
        for (what, at) in flesh.chain(offal(&play.gore)) {
            assert!(cell.clearance(at) > 0.0 && at[1] < 0.8, "{name}: {what} at {at:?}");
        }
    }
}

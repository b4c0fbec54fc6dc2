//! Cuts along any plane, as gameplay has them.

use glam::{Vec3, Vec4};
use gristle_assets::builtin;
use gristle_core::{
    BodyId, BodyState, Figure, Limbs, Model, ModelDesc, Outcome, Profile, Segment, SegmentId, SegmentSet, Slice,
    StateHash,
};
use gristle_physics::{BodyDesc, World};

use crate::cast::{self, on_every_character};
use crate::*;

const WAIST: [f32; 3] = [0.0, 1.08, 0.0];

fn standing(model: &std::sync::Arc<Model>, profile: Profile) -> (World, BodyId) {
    let mut world = cast::world(builtin::flat());
    let mut desc = BodyDesc::new(model);
    desc.profile = profile.into();
    let body = world.spawn(&desc).unwrap();
    world.step();
    (world, body)
}

fn man() -> (World, BodyId) {
    standing(&cast::dummy(), Profile::default())
}

fn litres(world: &World, body: BodyId) -> f32 {
    world.body(body).unwrap().litres + world.pieces().map(|piece| piece.litres).sum::<f32>()
}

fn is_at_rest(world: &World, body: BodyId) -> bool {
    world.body(body).unwrap().asleep && world.pieces().all(|piece| piece.asleep)
}

/// Three numbers from -1 to 1.
fn rolls(seed: u64) -> Vec3 {
    Vec3::from([0_u64, 1, 2].map(|axis| (StateHash::default().number(seed).number(axis).finish() >> 40) as f32))
        / (1 << 23) as f32
        - 1.0
}

/// A plane at any angle, near the middle of any of a figure's parts.
fn any_slice(figure: &Figure, seed: u64) -> Slice {
    let capsules: Vec<_> = figure.capsules().map(|(.., capsule)| capsule).collect();
    let capsule = capsules[seed as usize * 5 % capsules.len()];
    Slice::new(Vec3::from(capsule.centre()) + rolls(seed) * capsule.radius * 0.3, rolls(seed + 1000))
}

fn holds([a, b, c]: [Vec3; 3], point: Vec3) -> bool {
    let normal = (b - a).cross(c - a);
    normal != Vec3::ZERO
        && [(a, b), (b, c), (c, a)].into_iter().all(|(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0)
}

/// Metres of the lines along which its facets cut its skin, and of those that have a face on neither side.
fn rim_and_gaps(figure: &Figure) -> [f32; 2] {
    let mesh = figure.model.mesh();
    let points = cast::at_rest(mesh);
    let mut metres = [0.0; 2];
    for (segment, plane, face) in figure.portion.sections(figure.model) {
        let beyond = |point: Vec3| Vec4::from(plane).dot(point.extend(-1.0));
        for [a, b, c] in cast::triangles(mesh, &points, mesh.skin_ranges(segment.into())) {
            let edges =
                [(a, b), (b, c), (c, a)].into_iter().filter(|&(from, to)| (beyond(from) > 0.0) != (beyond(to) > 0.0));
            let ends: Vec<Vec3> =
                edges.map(|(from, to)| from.lerp(to, beyond(from) / (beyond(from) - beyond(to)))).collect();
            let [from, to] = ends[..] else { continue };
            let aside = (to - from).cross(Vec4::from(plane).truncate()).normalize_or_zero() * 2e-4;
            let is_faced = |point| face.iter().any(|corners| holds(corners.map(Vec3::from), point));
            let is_closed = is_faced(from.midpoint(to) + aside) || is_faced(from.midpoint(to) - aside);
            metres[0] += from.distance(to);
            metres[1] += if is_closed { 0.0 } else { from.distance(to) };
        }
    }
    metres
}

// Thirteen characters, so 208 slices.
on_every_character!(seeded_slices_leave_closed_pieces_that_add_up_and_come_to_rest, and the animals);
fn seeded_slices_leave_closed_pieces_that_add_up_and_come_to_rest(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    let mut cut = 0;
    for seed in 0..16 {
        let (mut world, body) = standing(&model, Profile::default());
        let whole = litres(&world, body);
        let slice = any_slice(&world.figures().next().unwrap(), seed + model.bone_count() as u64 * 16);
        cut += usize::from(!world.slice(body, &slice).unwrap().is_empty());
        assert!(
            (litres(&world, body) / whole - 1.0).abs() < 0.03,
            "seed {seed}: {} of {whole} litres",
            litres(&world, body)
        );
        for figure in world.figures() {
            let [rim, gaps] = rim_and_gaps(&figure);
            assert!(gaps <= 0.05 * rim, "seed {seed}: {gaps} m of a rim of {rim} m is open");
        }
        world.kill(body).unwrap();
        let steps = (0..900).take_while(|_| {
            world.step();
            !is_at_rest(&world, body)
        });
        assert!(steps.count() < 900, "seed {seed} never comes to rest");
        let places = world.pieces().map(|piece| piece.position).chain([world.body(body).unwrap().position]);
        for place in places.map(Vec3::from) {
            assert!(place.y > 0.0 && place.length() < 3.0 * cast::span(&model), "seed {seed}: {place}");
        }
    }
    assert!(cut >= 13, "only {cut} slices made a piece");
}

#[test]
fn no_piece_of_a_sliced_body_is_flung_into_the_air() {
    let model = cast::dummy();
    let first = model.bone_count() as u64 * 16;
    let flung = (first..first + 400).filter(|&seed| {
        let (mut world, body) = standing(&model, Profile::default());
        let slice = any_slice(&world.figures().next().unwrap(), seed);
        world.slice(body, &slice).unwrap();
        world.kill(body).unwrap();
        (0..120).any(|_| {
            world.step();
            let mut places = world.pieces().map(|piece| piece.position).chain([world.body(body).unwrap().position]);
            places.any(|[_, height, _]| height > 2.2)
        })
    });
    assert_eq!(Vec::from_iter(flung), [0u64; 0]);
}

#[test]
fn the_litres_are_those_that_the_skin_encloses() {
    let model = cast::dummy();
    let mesh = model.mesh();
    let enclosed = |segments: SegmentSet| {
        let triangles =
            cast::triangles(mesh, &cast::at_rest(mesh), mesh.skin_ranges(segments).chain(mesh.cap_ranges(segments)));
        triangles.iter().map(|&[a, b, c]| a.dot(b.cross(c)) / 6.0 * 1000.0).sum::<f32>()
    };
    let (mut world, body) = man();
    assert!(
        (litres(&world, body) / enclosed(SegmentSet::ALL) - 1.0).abs() < 0.03,
        "{} of {}",
        litres(&world, body),
        enclosed(SegmentSet::ALL)
    );
    world.lose(body, Segment::LegL).unwrap();
    let shin = world.pieces().next().unwrap();
    assert!(!shin.is_slice && (shin.litres / enclosed(Segment::LegL.subtree()) - 1.0).abs() < 0.1);
}

#[test]
fn an_upper_half_crawls_away_from_legs_that_fold() {
    let (mut world, body) = man();
    assert_eq!(world.slice(body, &Slice::new(WAIST, Vec3::Y).within(0.1)).unwrap().len(), 1);
    let legs = Segment::UplegL.subtree() | Segment::UplegR.subtree();
    let lower = world.pieces().next().unwrap();
    assert!(lower.is_slice && lower.segments & legs == legs && world.body(body).unwrap().lost == legs);
    world.walk(body, [0.0, 0.0, 2.0], 1.0).unwrap();
    cast::run(&mut world, 300);
    let upper = world.body(body).unwrap();
    assert!(upper.state == BodyState::Crawling && upper.position[2] > 1.0);
    let lower = world.figures().nth(1).unwrap();
    let bone = |segment: Segment| {
        lower.model.parts().iter().find(|part| part.id == segment).map(|part| lower.bones[part.bone]).unwrap()
    };
    let bend = |thigh, shin| Vec3::from(bone(thigh)[1]).angle_between(bone(shin)[1].into());
    assert!(bend(Segment::UplegL, Segment::LegL).max(bend(Segment::UplegR, Segment::LegR)) > 0.4);
    assert!(lower.capsules().all(|(.., capsule)| capsule.centre()[1] < 0.5));
}

#[test]
fn the_limb_rules_say_what_a_slice_does() {
    let state_after = |slice: Slice, change: fn(&mut Profile)| {
        let mut profile = Profile::default();
        change(&mut profile);
        let (mut world, body) = standing(&cast::dummy(), profile);
        let pieces = world.slice(body, &slice).unwrap().len();
        (pieces, world.body(body).unwrap().state)
    };
    let across = |height: f32| Slice::new([0.0, height, 0.0], Vec3::Y).within(0.13);
    assert_eq!(state_after(across(0.3), |_| {}), (2, BodyState::Crawling));
    assert_eq!(state_after(across(1.72), |_| {}), (1, BodyState::Dead));
    assert_eq!(state_after(across(1.08), |profile| profile.limbs.thigh.outcome = Outcome::Dies), (1, BodyState::Dead));
    assert_eq!(state_after(across(1.35), |_| {}), (1, BodyState::Dead));
    // Half a body has nothing to stand on while it dies.
    assert_eq!(state_after(across(1.35), |profile| profile.dying_time = 5.0), (1, BodyState::Dead));
    assert_eq!(state_after(across(1.35), |profile| profile.heartbeat = false), (1, BodyState::Crawling));
    assert_eq!(state_after(Slice::new([0.01, 1.0, 0.0], Vec3::X), |_| {}), (1, BodyState::Dead));
}

#[test]
fn a_piece_is_sliced_again_four_deep_and_slivers_become_gibs() {
    let mut play = staged(json!({"bodies": [{}]}), 0.1);
    let body = play.bodies[0];
    play.world.slice(body, &Slice::new(WAIST, Vec3::Y).within(0.1)).unwrap();
    let id = play.world.pieces().next().unwrap().id;
    for (depth, normal) in
        [Vec3::X, Vec3::Z, Vec3::new(0.0, 1.0, 1.0), Vec3::new(1.0, 1.0, 0.0)].into_iter().enumerate()
    {
        let before = play.world.pieces().find(|piece| piece.id == id).unwrap();
        assert!(
            !play.world.slice(body, &Slice::new(before.position, normal).within(0.05)).unwrap().is_empty(),
            "{depth} deep"
        );
        assert!(play.world.pieces().find(|piece| piece.id == id).unwrap().litres < before.litres);
        play.step().unwrap();
    }
    let shaved =
        staged(json!({"bodies": [{}], "events": [{"slice": {"at": [0, 1.787, 0], "normal": [0, 1, 0]}}]}), 0.2);
    assert_eq!((shaved.world.pieces().count(), shaved.frame(1.0).gibs().count()), (0, 1));
}

#[test]
fn a_miss_does_nothing_and_a_plane_that_is_none_is_an_error() {
    let (mut world, body) = man();
    let before = world.hash();
    for miss in [Slice::new([0.0, 2.5, 0.0], Vec3::Y), Slice::new([2.0, 1.0, 0.0], Vec3::Y).within(0.5)] {
        assert_eq!(world.slice(body, &miss), Ok(Vec::new()));
    }
    let good = Slice::new(WAIST, Vec3::Y);
    let bad = [
        (Slice::new(WAIST, Vec3::ZERO), "normal"),
        (Slice::new(WAIST, Vec3::NAN), "normal"),
        (Slice::new(Vec3::INFINITY, Vec3::Y), "at"),
        (good.within(-1.0), "reach"),
        (good.within(f32::NAN), "reach"),
    ];
    for (slice, place) in bad {
        assert!(world.slice(body, &slice).unwrap_err().to_string().starts_with(place));
    }
    assert!(world.slice(BodyId(9), &good).is_err() && world.hash() == before);
    world.step();
    assert!(world.events().is_empty());
    for length in [1e-30, 1e30] {
        assert_eq!(man().0.slice(body, &Slice::new(WAIST, Vec3::Y * length).within(0.1)).unwrap().len(), 1);
    }
    let scratch = Scratch::new();
    let file =
        scratch.write("a.json", r#"{"bodies": [{}], "events": [{"slice": {"at": [0, 1, 0], "normal": [0, 0, 0]}}]}"#);
    assert!(failure(&mut gristle(&["check", &file]), 2).contains("events[0].slice.normal: must not be zero"));
}

#[test]
fn a_host_with_its_own_physics_gets_hulls_and_masses() {
    let (world, _) = man();
    let figure = world.figures().next().unwrap();
    let mut limbs = Limbs::new(figure.model);
    let sliced = limbs.slice(&figure, &Slice::new(WAIST, Vec3::Y).within(0.1)).unwrap().unwrap();
    let [(piece, own)] = &sliced.pieces[..] else { panic!("{} pieces", sliced.pieces.len()) };
    let tops = piece.hulls.iter().flat_map(|(_, corners)| corners).map(|corner| corner[1] + piece.centre[1]);
    assert!((tops.fold(0.0, f32::max) - WAIST[1]).abs() < 0.02 && piece.velocity[1] < 0.0);
    let mut upper = figure;
    upper.segments = limbs.present();
    upper.portion = limbs.portion();
    assert!((upper.litres() + piece.litres - figure.litres()).abs() < 0.01 && !own.portion().is_whole());
    assert_eq!(sliced.outcome, Outcome::Crawls);
}

#[test]
fn a_shot_meets_the_half_that_is_there_and_hurts_only_that() {
    let (mut world, body) = man();
    world.slice(body, &Slice::new(WAIST, Vec3::Y).within(0.1)).unwrap();
    world.walk(body, [0.0, 0.0, 2.0], 1.0).unwrap();
    cast::run(&mut world, 300);
    let down = cast::blow("pistol", [0.0, -1.0, 0.0]);
    for (index, health) in [(1, 100.0), (0, 82.0)] {
        let (.., trunk) = world.figures().nth(index).unwrap().capsules().next().unwrap();
        world.shoot(Vec3::from(trunk.centre()) + Vec3::Y, &down).unwrap();
        assert_eq!(world.body(body).unwrap().health, health);
    }
    let before = litres(&world, body);
    for limb in [Segment::LegL, Segment::ArmR] {
        assert!(world.lose(body, limb).unwrap().is_some());
    }
    assert!((litres(&world, body) - before).abs() < 0.01);
}

#[test]
fn a_limb_wears_through_where_it_is_struck_if_its_profile_asks() {
    let foot_end = |wears_through: bool| {
        let mut profile = Profile::default();
        profile.wears_through = wears_through;
        let (mut world, body) = standing(&cast::dummy(), profile);
        let blow = cast::blow("shotgun", [0.0, 0.0, -1.0]);
        let hit = |world: &mut World| world.hit(body, Segment::UplegL, Some([0.1, 0.62, 0.08]), &blow).unwrap();
        hit(&mut world);
        assert_eq!(world.pieces().count(), 0);
        hit(&mut world);
        let piece = world.figures().nth(1).unwrap();
        let face = piece.portion.sections(piece.model).next().map(|(_, _, face)| face[0][0][1]);
        (world.body(body).unwrap().lost.contains(SegmentId::from(Segment::UplegL)), face)
    };
    assert_eq!(foot_end(false), (true, None));
    assert!(matches!(foot_end(true), (false, Some(height)) if (height - 0.62).abs() < 0.03));
}

fn butchered(seconds: f32) -> Play {
    let events = json!([{"hit": {"weapon": "shotgun", "at": [0.05, 1.35, 0.12]}},
        {"t": 0.2, "slice": {"at": WAIST, "normal": [0.2, 1, 0], "reach": 0.1}},
        {"t": 0.25, "slice": {"at": [0.1, 0.6, 0], "normal": [0, 1, 0.3], "reach": 0.3}}]);
    staged(json!({"bodies": [{}], "events": events}), seconds)
}

#[test]
fn slices_roll_back_and_are_saved() {
    let mut play = butchered(0.25);
    let catalog = play.script.catalog();
    let checkpoint = play.checkpoint(&catalog).unwrap();
    let go_on = |play: &mut Play| {
        (0..200).for_each(|_| play.simulation.step());
        [play.world.hash(), play.gore.hash()]
    };
    let later = go_on(&mut play);
    play.restore(&checkpoint, &catalog).unwrap();
    assert_eq!(go_on(&mut play), later);

    let state = |play: &Play| {
        (
            play.world.figures().map(|figure| (figure.portion.clone(), figure.litres())).collect::<Vec<_>>(),
            play.frame(1.0).counts().guts,
        )
    };
    let saved = state(&play);
    assert!(saved.0.len() == 4 && saved.1 == 1, "{} figures and {} guts", saved.0.len(), saved.1);
    let save = play.save(&catalog).unwrap();
    let mut other = butchered(0.0);
    let catalog = other.script.catalog();
    other.load(&save, &catalog).unwrap();
    other.simulation.step();
    assert!(state(&other) == saved && other.gore.wounds(other.bodies[0]) == play.gore.wounds(play.bodies[0]));
}

#[test]
fn a_slice_that_is_rolled_back_leaves_no_gut_and_no_ring() {
    let mut play = staged(json!({"bodies": [{}], "settings": {"flow": "off"}}), 0.1);
    let catalog = play.script.catalog();
    let checkpoint = play.world.checkpoint(&catalog).unwrap();
    let body = play.bodies[0];
    play.world.slice(body, &Slice::new(WAIST, Vec3::Y).within(0.1)).unwrap();
    (0..5).for_each(|_| play.simulation.step());
    let is_marked = |play: &Play| play.frame(1.0).draws().any(|draw| draw.is_marked());
    assert!(play.frame(1.0).counts().guts == 1 && is_marked(&play));
    play.world.restore(&checkpoint, &catalog).unwrap();
    (0..120).for_each(|_| play.simulation.step());
    assert!(play.frame(1.0).counts().guts == 0 && !is_marked(&play));
}

#[test]
fn the_report_gives_litres_and_calls_a_slice_one() {
    let scratch = Scratch::new();
    let events = json!([{"lose": {"part": "handL"}}, {"slice": {"at": WAIST, "normal": [0, 1, 0], "reach": 0.1}}]);
    let sim = report(&[
        "sim",
        &scratch.write("a.json", json!({"seconds": 0.1, "bodies": [{}], "events": events}).to_string()),
    ]);
    assert_eq!([&sim["pieces"][0]["kind"], &sim["pieces"][1]["kind"]], ["hand", "slice"]);
    let all = [&sim["bodies"][0], &sim["pieces"][0], &sim["pieces"][1]].map(|flesh| flesh["litres"].as_f64().unwrap());
    let (world, body) = man();
    assert!(
        (all.iter().sum::<f64>() - f64::from(litres(&world, body))).abs() < 0.01 && all[1] > 0.2 && all[1] < 0.9,
        "{all:?}"
    );
}

//! Saves that are opened after a patch has edited the level or a model.

use std::sync::Arc;

use glam::{Quat, Vec3};
use gristle_assets::builtin;
use gristle_core::{
    BodyId, BodyState, Bone, Catalog, Gore, IgnoreReason, Level, LoadReport, Model, ModelDesc, Rules, Segment,
    StainDesc, StainKind, StepRate, SurfaceId,
};
use gristle_physics::{BodyDesc, Simulation, Terrain};

use crate::cast::{blow, face, level_of, on_every_character};
use crate::rollback::pile_up;
use crate::walls::slab;
use crate::*;

const CORPSE: BodyId = BodyId(0);
const LIVING: BodyId = BodyId(1);

fn simulation(level: Level) -> Simulation {
    Simulation::new(level, &Rules::builtin(), StepRate::default(), 0).unwrap()
}

fn catalog(model: &Arc<Model>) -> Catalog {
    let mut catalog = Catalog::new(&Rules::builtin(), "hall");
    catalog.add_model("hero", model);
    catalog
}

fn run(game: &mut Simulation, steps: u32) {
    (0..steps).for_each(|_| game.step());
}

/// Floors 8 m across, at a height, each round an x.
fn floors(height: f32, xs: &[f32]) -> Level {
    level_of(xs.iter().map(|&x| face(Vec3::new(x, height, 0.0), Vec3::Y)))
}

/// A corpse with an arm off, and gibs, round one x, and a living body with a gut round another.
fn fight(model: &Arc<Model>, level: Level, [dead_at, living_at]: [f32; 2]) -> Simulation {
    let mut game = simulation(level);
    for x in [dead_at, living_at] {
        let body = game.world.spawn(&BodyDesc::new(model).at([x, 0.0, 0.0])).unwrap();
        game.step();
        for segment in [Segment::Torso, Segment::ForearmR, Segment::UplegL] {
            let mut shot = blow("pistol", [0.0, 0.0, -1.0]);
            shot.damage = 8.0;
            game.world.hit(body, segment, None, &shot).unwrap();
        }
    }
    game.gore.tear_belly(LIVING);
    game.gore.throw_gibs([dead_at, 0.5, 1.0], 5, 0.5, None).unwrap();
    game.world.lose(CORPSE, Segment::ArmL).unwrap();
    game.step();
    game.world.kill(CORPSE).unwrap();
    run(&mut game, 200);
    game
}

fn reopen(save: &[u8], level: Level, model: &Arc<Model>) -> (Simulation, LoadReport) {
    let mut game = simulation(level);
    let report = game.load_with_report(save, &catalog(model)).unwrap();
    (game, report)
}

fn stain_count(gore: &Gore) -> usize {
    gore.frame(1.0).counts().stains()
}

#[test]
fn a_vertex_that_moves_far_from_the_fight_costs_nothing() {
    let play = pile_up(5.0);
    let catalog = play.script.catalog();
    let mut level = builtin::yard();
    level.meshes[0].vertices[0].position[1] += 1e-3;
    let mut patched = simulation(level);
    let report = patched.load_with_report(&play.save(&catalog).unwrap(), &catalog).unwrap();
    let before = play.frame(1.0).counts();
    let after = patched.gore.frame(1.0).counts();
    // A run that starts past the edge of a wall never had a surface, and never showed.
    assert!(
        report.stains * 100 < before.stains() && report.total() == report.stains + report.blood_tiles,
        "{report:?}"
    );
    assert_eq!((after.stains() + report.stains, after.gibs), (before.stains(), before.gibs));
    assert_eq!(patched.world.pieces().count(), play.world.pieces().count());
    assert_eq!(patched.world.terrain().craters(), play.world.terrain().craters());
}

#[test]
fn what_lay_on_a_floor_that_has_gone_is_dropped_and_counted_and_the_rest_stays() {
    let model = cast::dummy();
    let game = fight(&model, floors(0.0, &[0.0, 20.0]), [0.0, 20.0]);
    let save = game.save(&catalog(&model)).unwrap();
    let (mut without_first, first) = reopen(&save, floors(0.0, &[20.0]), &model);
    let (_, second) = reopen(&save, floors(0.0, &[0.0]), &model);
    assert_eq!((first.corpses, first.pieces, first.gibs, first.guts), (1, 1, 5, 0));
    assert!(second.total() == second.stains + second.blood_tiles && first.blood_tiles > 0);
    assert!(first.stains > 20 && second.stains > 20);
    assert_eq!(first.stains + second.stains, stain_count(&game.gore));
    assert_eq!(stain_count(&without_first.gore), second.stains);
    assert_eq!(without_first.ignored().count(IgnoreReason::NoSurface), first.total() as u64);
    run(&mut without_first, 30);
    let states = [CORPSE, LIVING].map(|body| without_first.world.body(body).unwrap().state);
    assert_eq!((states, without_first.gore.frame(1.0).counts().guts), ([BodyState::Gone, BodyState::Standing], 1));
}

#[test]
fn everything_follows_a_floor_that_has_moved_a_little() {
    let model = cast::dummy();
    let game = fight(&model, floors(0.0, &[0.0]), [-1.0, 1.0]);
    let save = game.save(&catalog(&model)).unwrap();
    for height in [0.04, -0.04] {
        let (mut patched, report) = reopen(&save, floors(height, &[0.0]), &model);
        assert_eq!(report.total(), 0, "{report:?}");
        // They are within reach of a floor that has moved as far again only if they have followed the first move.
        let again = reopen(&patched.save(&catalog(&model)).unwrap(), floors(2.0 * height, &[0.0]), &model).1;
        assert_eq!(
            (again.stains, reopen(&save, floors(2.0 * height, &[0.0]), &model).1.stains),
            (0, stain_count(&game.gore))
        );
        run(&mut patched, 120);
        let gibs: Vec<f32> = patched.gore.frame(1.0).gibs().map(|gib| gib.transform.position[1]).collect();
        let pieces = patched.world.pieces().map(|piece| piece.position[1]);
        let heights: Vec<f32> = pieces.chain(gibs).chain([patched.world.body(CORPSE).unwrap().position[1]]).collect();
        assert!(heights.len() == 7 && heights.iter().all(|y| (height..height + 0.25).contains(y)), "{heights:?}");
    }
}

#[test]
fn what_lies_on_an_upper_storey_rises_with_it_and_stays_under_its_table() {
    let model = cast::dummy();
    let house = |storey: f32| {
        let board = |top: f32, thickness: f32| slab(Vec3::new(-4.0, top - thickness, -4.0), Vec3::new(4.0, top, 4.0));
        level_of([board(-3.0, 0.2), board(storey, 0.2)].concat())
    };
    let save = fight(&model, house(0.0), [-1.0, 1.0]).save(&catalog(&model)).unwrap();
    let mut furnished = house(0.0);
    furnished.meshes.extend(level_of(slab(Vec3::new(-4.0, 0.41, -4.0), Vec3::new(4.0, 0.45, 4.0))).meshes);
    for (floor, level) in [(0.1, house(0.1)), (0.18, house(0.18)), (0.4, house(0.4)), (0.0, furnished)] {
        let (mut patched, report) = reopen(&save, level, &model);
        assert_eq!((report.corpses, report.pieces, report.gibs), (0, 0, 0));
        run(&mut patched, 120);
        let gibs: Vec<f32> = patched.gore.frame(1.0).gibs().map(|gib| gib.transform.position[1]).collect();
        let heights: Vec<f32> = loose_parts(&patched).iter().map(|part| part.y).chain(gibs).collect();
        assert!(heights.iter().all(|y| (floor..floor + 0.35).contains(y)), "on {floor}: {heights:?}");
    }
}

#[test]
fn a_stain_stays_on_its_door_when_that_is_renumbered_or_moved_and_a_crater_needs_ground() {
    let model = cast::dummy();
    let mut game = simulation(builtin::yard());
    let door = game.world.terrain().level().prop_surface(0);
    let corners = &builtin::yard().props[0].mesh.vertices[..4];
    let middle = corners.iter().map(|corner| Vec3::from(corner.position)).sum::<Vec3>() / 4.0;
    let rest = builtin::yard().props[0].transform(StepRate::default().time_of(1));
    let turn = Quat::from_array(rest.rotation);
    let at = Vec3::from(rest.position) + turn * middle;
    let mut print = StainDesc::new(StainKind::Footprint, at, turn * Vec3::from(corners[0].normal), 0.01);
    print.surface = Some(door);
    game.gore.stain(print).unwrap();
    game.world.explode([2.0, 0.1, 2.0], 2.0, 10.0, &blow("explosion", [0.0; 3]).weapon).unwrap();
    run(&mut game, 40);
    let save = game.save(&catalog(&model)).unwrap();
    let edited = |edit: fn(&mut Level)| {
        let mut level = builtin::yard();
        edit(&mut level);
        let (mut patched, report) = reopen(&save, level, &model);
        run(&mut patched, 30);
        // Only a stain that has swung with the door is still on it.
        let mut moved_on = builtin::yard();
        edit(&mut moved_on);
        moved_on.meshes[0].vertices[0].position[1] += 1e-3;
        let later = reopen(&patched.save(&catalog(&model)).unwrap(), moved_on, &model).0;
        (stain_count(&later.gore), report.stains, report.craters)
    };
    assert_eq!(edited(|level| level.meshes.extend(floors(9.0, &[50.0]).meshes)), (1, 0, 0));
    assert_eq!(edited(|level| level.props[0].rest.position[0] += 1.5), (1, 0, 0));
    assert_eq!(edited(|level| level.props.clear()), (0, 1, 0));
    assert_eq!(edited(|level| level.ground = None), (1, 0, 1));
}

#[test]
fn a_host_with_its_own_physics_lends_its_scenery_to_the_load() {
    let catalog = catalog(&cast::dummy());
    let mut gore = Gore::new(&Rules::builtin(), StepRate::default(), 0);
    for x in [0.0, 20.0] {
        let mut pool = StainDesc::new(StainKind::Pool, [x, 0.0, 0.0], Vec3::Y, 0.3);
        pool.surface = Some(SurfaceId(7));
        gore.stain(pool).unwrap();
    }
    gore.step(&[], [], Default::default());
    let save = gore.save(&catalog).unwrap();
    assert_eq!((gore.load_with_report(&save, &catalog, None).unwrap().total(), stain_count(&gore)), (0, 2));
    let terrain = Terrain::new(floors(0.0, &[20.0])).unwrap();
    assert_eq!((gore.load_with_report(&save, &catalog, Some(&terrain)).unwrap().stains, stain_count(&gore)), (1, 1));
}

/// Puts a new bone before all the others, so that every index changes.
fn add_a_root(desc: &mut ModelDesc) {
    desc.bones.iter_mut().for_each(|bone| bone.parent = Some(bone.parent.map_or(0, |parent| parent + 1)));
    let root = Bone {
        name: "motion".into(),
        parent: None,
        translation: [0.0; 3],
        rotation: [0.0, 0.0, 0.0, 1.0],
        scale: [1.0; 3],
    };
    desc.bones.insert(0, root);
    desc.vertices.iter_mut().for_each(|vertex| vertex.bones = vertex.bones.map(|bone| bone + 1));
    desc.clips.iter_mut().flat_map(|clip| &mut clip.channels).for_each(|channel| channel.bone += 1);
}

/// The middle of each part of the corpse and of its arm.
fn loose_parts(game: &Simulation) -> Vec<Vec3> {
    let figures = game.world.figures().filter(|figure| figure.body == CORPSE);
    figures.flat_map(|figure| figure.capsules()).map(|(_, _, capsule)| capsule.centre().into()).collect()
}

fn wounds_and_poses_outlast_edits_to_a_model(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    let game = fight(&model, floors(0.0, &[0.0]), [-1.0, 1.0]);
    let save = game.save(&catalog(&model)).unwrap();
    let height = model.height();
    type Edit<'a> = &'a dyn Fn(&mut ModelDesc);
    let edits: [(Edit, f32); 3] = [
        (&|desc| desc.vertices.iter_mut().for_each(|vertex| vertex.position[0] *= 1.01), 0.02),
        (&add_a_root, 0.05),
        (&|desc| desc.height = Some(height * 1.08), 0.15),
    ];
    for (index, (edit, most_stray)) in edits.into_iter().enumerate() {
        let mut desc = desc.clone();
        edit(&mut desc);
        let (mut patched, report) = reopen(&save, floors(0.0, &[0.0]), &Model::new(&desc).unwrap());
        assert_eq!(report.total(), 0, "edit {index}: {report:?}");
        assert_eq!(
            [CORPSE, LIVING].map(|body| patched.gore.wounds(body)),
            [CORPSE, LIVING].map(|body| game.gore.wounds(body))
        );
        let strays: Vec<f32> =
            loose_parts(&patched).iter().zip(loose_parts(&game)).map(|(a, b)| a.distance(b)).collect();
        assert!(
            strays.len() == model.parts().len() && strays.iter().all(|stray| *stray < most_stray * height),
            "edit {index}: {strays:?}"
        );
        run(&mut patched, 60);
        assert!(loose_parts(&patched).iter().all(|part| (0.0..0.4 * height).contains(&part.y)), "edit {index}");
        assert_eq!(patched.gore.frame(1.0).counts().guts, 1);
    }
}
on_every_character!(wounds_and_poses_outlast_edits_to_a_model: casual "casual.glb", zombie "zombie.glb");

#[test]
fn what_a_model_no_longer_has_is_dropped_and_counted() {
    let model = cast::dummy();
    let game = fight(&model, floors(0.0, &[0.0]), [-1.0, 1.0]);
    let (mut patched, report) =
        reopen(&game.save(&catalog(&model)).unwrap(), floors(0.0, &[0.0]), &Model::new(&builtin::grub()).unwrap());
    assert!(report.pieces == 1 && report.marks >= 4 && report.stains == 0, "{report:?}");
    assert!(patched.gore.wounds(LIVING) < game.gore.wounds(LIVING));
    run(&mut patched, 30);
    assert_eq!(patched.world.figures().count(), 2);
}

#[test]
fn a_save_of_version_1_opens_on_an_edited_level_and_model() {
    let mut desc = builtin::dummy();
    add_a_root(&mut desc);
    let play = staged(json!({"bodies": [{}, {"model": "grub"}]}), 0.0);
    let mut catalog = play.script.catalog();
    catalog.add_model("dummy", &Model::new(&desc).unwrap());
    let mut level = builtin::yard();
    level.meshes[0].vertices[0].position[1] += 1e-3;
    let mut patched = simulation(level);
    let save = std::fs::read(root().join("tests/samples/mid-fight-v1/simulation.bin")).unwrap();
    let report = patched.load_with_report(&save, &catalog).unwrap();
    let loose =
        patched.world.figures().filter(|figure| figure.health == 0.0 && figure.model.bone_count() == desc.bones.len());
    assert!(report.poses > 0 && report.poses == loose.count(), "{report:?}");
    assert!(
        report.total() == report.stains + report.poses && report.stains * 50 < stain_count(&patched.gore),
        "{report:?}"
    );
    run(&mut patched, 60);
    let mut parts = patched.world.figures().flat_map(|figure| figure.capsules());
    assert!(parts.all(|(_, _, capsule)| (-1.0..2.2).contains(&capsule.centre()[1])));
}

//! Whole games under arbitrary calls, and mangled saves, checkpoints and ledgers. `PROPTEST_CASES` sets how many of each.

use std::cell::Cell;
use std::time::Duration;

use gristle_assets::builtin;
use gristle_core::{BodyId, Catalog, Ledger, LevelMesh, Pour, Segment, Settings, Snapshot, SurfaceId, Transform};
use gristle_physics::{Blow, Gristle, Simulation};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::hostile::*;
use crate::*;

/// One call, with arguments enough for any.
type Call = (u8, [[f32; 3]; 2], [f32; 2], u32, Segment, Index);

fn call(game: &mut Gristle, catalog: &Catalog, (kind, [a, b], [x, y], id, segment, choice): Call) {
    let (character, standing) = hosted::dummy_at_rest();
    let body = BodyId(id);
    let weapons: Vec<_> = gristle_core::Rules::builtin().weapons().cloned().collect();
    let weapon = choice.get(&weapons);
    let mut blow = Blow::new(weapon, b);
    blow.damage = x * 40.0;
    let place = Transform { position: a, rotation: if id == 0 { [0.0, 0.0, 0.0, 1.0] } else { [b[0], b[1], b[2], x] } };
    let moved = || Vec::from_iter(standing.iter().map(|&[i, j, k, _]| [i, j, k, [a[0], a[1], a[2], 1.0]]));
    let outcome = match kind {
        0 => game.hit(body, a, b, &weapon.name).map(drop),
        1 => game.fire(a, &blow).map(drop),
        2 => game.slice(body, a, b, x),
        3 => game.slice(body, [0.0, x, 0.0], [y, 1.0, 0.0], f32::INFINITY),
        4 => game.sever(body, segment),
        5 => game.explode(a, x, y * 100.0, weapon),
        6 => game.kill(body),
        7 => game.pose(body, character, &moved()),
        8 => game.add_body(character, &moved()).map(drop),
        9 => game.remove_body(body),
        10 => game.set_camera(a, b),
        11 => game.shift_origin(a),
        12 => {
            let mut level = gristle_core::Level::default();
            level.add_mesh(&[a, b, [x, y, 0.0]], &[[0, 1, 2]]);
            let mesh: LevelMesh = level.meshes.remove(0);
            game.add_scenery(mesh, (id != 1).then_some(place)).map(drop)
        }
        13 => game.move_scenery(SurfaceId(id + 1), place),
        14 => game.remove_scenery(SurfaceId(id + 1)),
        15 => game.simulation_mut().gore.pour(Pour::new(a, x)),
        16 => game.simulation_mut().gore.wipe(a, x),
        17 => game.simulation_mut().gore.cast_off(a, b, None),
        18 => game.simulation_mut().world.drag(body, segment, a, x),
        19 => game.simulation_mut().world.feel(body, segment, a, &blow),
        20 => game.take_travel(body).map(drop),
        21 => {
            let keys = ["quality", "blood", "preset", "flow", "holes", "dry_time", "max_stains", "max_blood_mb"];
            let values = ["low", "absurd", "reduced", "off", "0", &x.to_string()].map(String::from);
            let mut settings: Settings = game.simulation().gore.settings().clone();
            settings
                .set(keys[choice.index(keys.len())], &values[segment as usize % 6])
                .and_then(|()| game.set_settings(&settings))
        }
        22 => game.strike(body, a, &blow).map(drop),
        23 => {
            let rules = gristle_core::Rules::builtin();
            let profile = rules.profile(["robot", "alien", "grub"][choice.index(3)]).unwrap();
            game.add_body_of_kind(character, &moved(), profile).map(drop)
        }
        24 => {
            game.checkpoint(catalog).and_then(|bytes| game.restore(&bytes, catalog)).unwrap();
            Ok(())
        }
        _ => {
            game.simulation().save(catalog).and_then(|bytes| game.load(&bytes, catalog)).unwrap();
            Ok(())
        }
    };
    plainly(outcome);
    let simulation = game.simulation();
    assert!(simulation.gore.blood_at(a, simulation.world.terrain()).mm.is_finite());
}

/// Whatever the calls have done, the game can still be checkpointed, saved and loaded.
#[test]
fn any_calls_leave_a_game_that_steps_draws_and_saves() {
    let (character, standing) = hosted::dummy_at_rest();
    let ids = select(&[0u32, 0, 0, 1, 2, 77][..]);
    let one = (0u8..26, [vector(), vector()], [number(), number()], ids, select(&Segment::ALL[..]), any::<Index>());
    for_each(120, (vec(one, 1..14), any::<bool>()), |(calls, reacts)| {
        let mut game = Gristle::new(builtin::flat()).unwrap();
        let mut catalog = Catalog::new(&gristle_core::Rules::builtin(), "flat");
        catalog.add_model("dummy", character.model());
        game.set_reactions(reacts);
        game.add_body(character, &standing).unwrap();
        let mut snapshot = Snapshot::default();
        for each in calls {
            call(&mut game, &catalog, each);
            game.step(Duration::from_millis(50));
            game.snapshot(&mut snapshot);
            snapshot.frame().write_wounds(&mut Vec::new());
            stage(&game.simulation().gore, &plain_view());
        }
        let figures = game.simulation().world.figures();
        assert!(figures.flat_map(|figure| figure.bones.as_flattened().as_flattened()).all(|n| n.is_finite()));
    });
}

/// Changes a save's records under its hash, as someone who edits one would.
fn forge(save: &[u8], edits: &[(Index, Index)]) -> Vec<u8> {
    let (version, packed): (u32, Vec<u8>) = postcard::from_bytes(&save[8..]).unwrap();
    let mut records = miniz_oxide::inflate::decompress_to_vec(&packed).unwrap();
    mangle_bytes(&mut records, edits);
    let packed = miniz_oxide::deflate::compress_to_vec(&records, 1);
    let body = postcard::to_extend(&(version, packed), save[..8].to_vec()).unwrap();
    [&body[..], &xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes()].concat()
}

/// Loads mangled copies of a save of gameplay and one of gore, and plays on. Returns how often both were taken.
fn load_mangled(cases: u32, play: &Play, [world, gore]: [Vec<u8>; 2]) -> u32 {
    let (catalog, script) = (play.script.catalog(), &play.script);
    let loaded = Cell::new(0);
    for_each(cases, (edits(), edits()), |(of_world, of_gore)| {
        let mut simulation = Simulation::new(script.level.clone(), &script.rules, script.rate, 0).unwrap();
        let world = plainly(simulation.world.load(&forge(&world, &of_world), &catalog));
        let gore = plainly(simulation.gore.load(&forge(&gore, &of_gore), &catalog));
        loaded.set(loaded.get() + u32::from(world.and(gore).is_some()));
        stage(&simulation.gore, &plain_view());
        _ = simulation.world.kill(BodyId(0));
        (0..4).for_each(|_| simulation.step());
        stage(&simulation.gore, &plain_view());
    });
    loaded.get()
}

fn small_fight() -> Play {
    let settings = json!({"max_stains": 12, "max_gibs": 3});
    let events = json!([{"tear": {"body": "0"}}, {"hit": {"body": "0", "weapon": "blade", "part": "handL"}}, {"kill": {"body": "1"}}, {"gibs": {}}, {"stain": {"kind": "pool"}}]);
    staged(json!({"settings": settings, "bodies": [{}, {"model": "grub", "at": [1, 0, 0]}], "events": events}), 1.0)
}

#[test]
fn mangled_saves_are_refused_or_play() {
    let play = small_fight();
    let catalog = play.script.catalog();
    assert!(load_mangled(300, &play, [play.world.save(&catalog).unwrap(), play.gore.save(&catalog).unwrap()]) > 10);
}

#[test]
fn mangled_saves_of_version_1_are_refused_or_play() {
    let play = staged(json!({"level": "yard", "bodies": [{}, {"model": "grub"}]}), 0.0);
    let saves = ["world", "gore"]
        .map(|name| std::fs::read(root().join(format!("tests/samples/mid-fight-v1/{name}.bin"))).unwrap());
    assert!(load_mangled(30, &play, saves) > 3);
}

/// A checkpoint serves one build, and is trusted once its hash holds. So any damage has to be found by that.
#[test]
fn a_damaged_checkpoint_is_refused_and_changes_nothing() {
    let play = std::cell::RefCell::new(small_fight());
    let catalog = play.borrow().script.catalog();
    let whole = play.borrow().checkpoint(&catalog).unwrap();
    play.borrow_mut().step().unwrap();
    let hashes = || [play.borrow().world.hash(), play.borrow().gore.hash()];
    let before = hashes();
    for_each(200, (edits(), any::<Option<Index>>()), |(edits, end)| {
        let mut bytes = whole.clone();
        mangle_bytes(&mut bytes, &edits);
        bytes.truncate(end.map_or(usize::MAX, |end| end.index(whole.len())));
        assert!(bytes == whole || plainly(play.borrow_mut().restore(&bytes, &catalog)).is_none());
        assert_eq!(hashes(), before);
    });
}

#[test]
fn mangled_ledgers_are_refused_or_followed() {
    let text = std::fs::read_to_string(root().join("tests/samples/mid-fight-v1/ledger.json")).unwrap();
    let effects = gristle::scenario::load_effects("yard", root(), gristle_core::Space::World).unwrap();
    let followed = Cell::new(0);
    for_each(300, edits(), |edits| {
        let Ok(mut ledger) = serde_json::from_str::<Ledger>(&mangle_json(&text, &edits)) else { return };
        let mut particles = gristle_core::Particles::new(&effects, Default::default(), 0);
        for _ in 0..3 {
            particles.step(Some(&ledger), None);
            ledger.step(|_| Some([0.0; 3].into()));
        }
        plainly(ledger.emit(&effects, gristle_core::Spawn::new("dust", [0.0; 3])));
        assert!(particles.iter().all(|particle| particle.position.iter().all(|n| n.is_finite())));
        followed.set(followed.get() + u32::from(!particles.is_empty()));
    });
    assert!(followed.get() > 10);
}

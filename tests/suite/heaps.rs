//! A heap costs no more than three times the same things spread out, and a small pile still stacks.

use gristle_assets::builtin;
use gristle_core::BodyId;
use gristle_physics::BodyDesc;

use crate::cast::*;
use crate::crowds::{APART, SCENES};
use crate::*;

/// The most bytes that a scene holds in its first second. Contact pairs are most of a heap's, so they count its work.
fn bytes(scene: Value) -> (isize, Play) {
    let mut play = staged(scene, 0.0);
    let before = heap::held();
    let held = (0..60).map(|_| play.step().map(|_| heap::held() - before).unwrap());
    (held.max().unwrap(), play)
}

#[test]
fn a_heap_holds_under_three_times_the_memory_of_the_same_things_spread_out() {
    for (name, _, scene) in SCENES {
        let [(heaped, heap), (spread, field)] = [0.0, APART].map(|apart| bytes(scene(apart)));
        assert!(heaped < 3 * spread, "{name}: {heaped} bytes against {spread}");
        let counts = |play: &Play| (play.world.figures().count(), play.frame(1.0).gibs().count());
        assert_eq!(counts(&heap), counts(&field), "{name}");
        assert!(heap.frame(1.0).gibs().all(|gib| gib.transform.position[1] > 0.0), "{name}");
    }
}

#[test]
fn a_heap_of_thirty_corpses_comes_to_rest_where_it_fell() {
    let play = staged(crowds::deaths(30, 0.0), 10.0);
    for corpse in play.bodies.iter().map(|&body| play.world.body(body).unwrap()) {
        let [x, y, z] = corpse.position;
        assert!(corpse.asleep && (0.0..1.0).contains(&y) && x.abs().max(z.abs()) < 3.0, "{corpse:?}");
    }
}

#[test]
fn four_corpses_that_fall_on_one_spot_stack() {
    let mut world = world(builtin::flat());
    for index in 0..4 {
        let mut body = BodyDesc::new(&dummy()).at([0.0, 1.0, 0.0]);
        (body.clip, body.yaw, body.health) = (dummy().clip("crawl").ok(), index as f32 * 0.8, Some(0.0));
        world.spawn(&body).unwrap();
        run(&mut world, 180);
    }
    let [first, .., last] = [0, 1, 2, 3].map(|body| world.body(BodyId(body)).unwrap().position[1]);
    assert!(last > first + 0.2, "{last} m on top of {first}");
}

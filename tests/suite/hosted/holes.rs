//! Wounds and slices that take the host's own mesh away.

use gristle_render::Pass;

use super::*;
use crate::pictures::{changed, gap};

const BLOOD: [Pass; 5] = [Pass::Stains, Pass::Guts, Pass::Gibs, Pass::Particles, Pass::Lens];

fn steadfast(actor: &'static Actor) -> Game {
    let mut profile = Profile::default();
    profile.dying_time = 100.0;
    profile.wounded_below = 0.0;
    profile.guts_chance = 0.0;
    let mut game = Game::with(actor, profile, StepRate::default());
    game.run(2);
    game
}

on_both!(a_hosts_own_material_chars_holds_a_bolt_and_takes_a_forced_colour);
fn a_hosts_own_material_chars_holds_a_bolt_and_takes_a_forced_colour(actor: &'static Actor) {
    on_device(|gpu| {
        let mut engine = engine(gpu, actor, false);
        engine.skipped = vec![Pass::Particles, Pass::Lens];
        let mut game = steadfast(actor);
        game.look(Vec3::new(0.7, 1.3, 1.2), Vec3::new(0.0, 1.2, 0.0));
        let count = |picture: &RgbaImage, is_counted: fn([u16; 3]) -> bool| {
            picture.pixels().filter(|pixel| is_counted([0, 1, 2].map(|at| pixel[at].into()))).count()
        };
        let is_red = |[red, green, blue]: [u16; 3]| red > 40 && 2 * red > 5 * green.max(blue);
        let unhurt = game.picture(&mut engine);
        game.hit([0.06, 1.33], "crossbow");
        game.hit([-0.06, 1.2], "blade");
        game.run(60);
        let shot = game.picture(&mut engine);
        engine.skipped.push(Pass::Gibs);
        assert!(changed(&shot, &game.picture(&mut engine), 20).len() > 100);

        let mut settings = gristle_core::Settings::default();
        settings.force_color = Some(gristle_core::Color::GREEN);
        game.gristle.set_settings(&settings).unwrap();
        game.run(0);
        let green = game.picture(&mut engine);
        assert!(count(&shot, is_red) > count(&unhurt, is_red) + 100 && count(&green, is_red) <= count(&unhurt, is_red));

        game.hit([0.06, 1.33], "flamethrower");
        game.run(300);
        let burnt = game.picture(&mut engine);
        let darkened = burnt.pixels().zip(green.pixels()).filter(|(now, was)| now[0] < was[0] / 2).count();
        assert!(darkened > 2000, "{darkened}");
    });
}

/// Whether a pixel is of the room's grey, in the sun or in shadow.
fn is_room(pixel: &image::Rgba<u8>) -> bool {
    pixel[0].abs_diff(pixel[1]) < 20 && pixel[1] > 60
}

on_both!(the_wall_shows_through_a_torso_but_not_through_a_pit);
fn the_wall_shows_through_a_torso_but_not_through_a_pit(actor: &'static Actor) {
    on_device(|gpu| {
        for is_deferred in [false, true] {
            let mut engine = engine(gpu, actor, is_deferred);
            engine.skipped = BLOOD.into();
            let mut game = steadfast(actor);
            let chest = game.drawn(actor.vertex_in_front(Vec2::new(0.06, 1.33)));
            game.look(chest + Vec3::Z * 0.5, chest);
            let [pit, hole] = [3, 5].map(|blasts| {
                (0..blasts).for_each(|_| game.hit([0.06, 1.33], "shotgun"));
                game.run(20);
                let picture = game.picture(&mut engine);
                let near = picture
                    .enumerate_pixels()
                    .filter(|&(x, y, _)| Vec2::new(x as f32, y as f32).distance(game.project(chest)) < 12.0);
                near.filter(|(.., pixel)| is_room(pixel)).count()
            });
            assert!(pit < 20 && hole > 300, "deferred {is_deferred}: {pit} and {hole} pixels of wall");
        }
    });
}

on_both!(a_slice_takes_the_host_s_legs_away_and_is_closed);
fn a_slice_takes_the_host_s_legs_away_and_is_closed(actor: &'static Actor) {
    on_device(|gpu| {
        let mut engine = engine(gpu, actor, false);
        engine.skipped = BLOOD.into();
        let mut game = steadfast(actor);
        let waist = Vec3::new(0.0, 1.1, 0.0);
        game.gristle.slice(game.body, waist, Vec3::Y, 0.1).unwrap();
        game.run(200);
        game.look(waist + Vec3::new(0.0, -0.05, 0.7), waist - Vec3::Y * 0.05);
        let side = game.picture(&mut engine);
        let row = |height: f32| {
            let middle = game.project(Vec3::new(0.0, height, 0.0)).as_uvec2();
            (middle.x - 30..middle.x + 30).filter(|&x| is_room(&side[(x, middle.y)])).count()
        };
        assert_eq!([row(1.12), row(1.07), row(0.95)], [0, 60, 60]);

        game.look(waist + Vec3::new(0.0, -0.45, 0.1), waist);
        let closed = game.picture(&mut engine);
        engine.skipped.push(Pass::Interior);
        let open = game.picture(&mut engine);
        let middle = game.project(waist).as_uvec2();
        let is_drawn = |x: u32| gap(&closed[(x, middle.y)], &open[(x, middle.y)]) > 0;
        assert!((middle.x - 50..middle.x + 50).all(is_drawn) && changed(&closed, &open, 0).len() > 10_000);
    });
}

#[test]
fn a_host_with_no_includes_gets_the_triangles_of_each_half() {
    let mut game = steadfast(&DUMMY);
    game.gristle.slice(game.body, [0.0, 1.1, 0.0], Vec3::Y, 0.1).unwrap();
    game.run(2);
    let mesh = &DUMMY.character.meshes()[0];
    let frame = game.packet.snapshot.frame();
    let halves = frame.draws().map(|draw| {
        let mut indices = Vec::new();
        mesh.sliced_indices(&draw, &mut indices).unwrap();
        assert!(!draw.is_whole());
        let points = indices.iter().map(|&index| Vec3::from(mesh.rest_vertices()[index as usize].position));
        let heights: Vec<f32> = points.filter(|point| point.x.abs() < 0.2).map(|point| point.y).collect();
        (indices.len(), heights.iter().copied().fold(f32::MAX, f32::min), heights.into_iter().fold(f32::MIN, f32::max))
    });
    let [(upper, lowest, _), (lower, _, highest)] = halves.collect::<Vec<_>>()[..] else {
        panic!("there are not two halves")
    };
    assert!((1.0..1.1).contains(&lowest) && (1.1..1.2).contains(&highest) && upper + lower > mesh.indices().len());
}

// A detailed character's mouths come from a coarser mesh as it gets further off, and its own skin stays as it is.
on_both!(no_wall_shows_round_a_pit_at_any_distance);
fn no_wall_shows_round_a_pit_at_any_distance(actor: &'static Actor) {
    on_device(|gpu| {
        let mut engine = engine(gpu, actor, false);
        let mut game = steadfast(actor);
        let chest = game.drawn(actor.vertex_in_front(Vec2::new(0.0, 1.33)));
        (0..2).for_each(|_| game.hit([0.0, 1.33], "shotgun"));
        game.run(20);
        for eye in [[0.0, 0.0, 1.5], [0.8, 0.3, 2.0], [-1.0, 0.0, 3.0], [0.5, 0.5, 5.0]] {
            game.look(chest + Vec3::from(eye), chest);
            let radius = game.project(chest).distance(game.project(chest + Vec3::Y * 0.08));
            let near = |&[x, y]: &[u32; 2]| Vec2::new(x as f32, y as f32).distance(game.project(chest)) < radius;
            let mut without = |game: &Game, passes: &[Pass]| {
                engine.skipped = [&BLOOD[..], &[Pass::Skin], passes].concat();
                game.picture(&mut engine)
            };
            let closed = without(&game, &[]);
            let open = without(&game, &[Pass::Interior]);
            let pit: Vec<[u32; 2]> = changed(&closed, &open, 2).into_iter().filter(near).collect();
            let pixels = Vec::from_iter(closed.enumerate_pixels().map(|(x, y, _)| [x, y]).filter(near));
            game.packet.cameras[0].meshes = 0..0;
            let room = without(&game, &[Pass::Interior]);
            let is_wall = |&&[x, y]: &&[u32; 2]| gap(closed.get_pixel(x, y), room.get_pixel(x, y)) <= 1;
            let leaks = pixels.iter().filter(is_wall).count();
            assert!(
                pit.len() >= 8 && leaks * 50 <= pit.len(),
                "from {eye:?}: {leaks} pixels round a pit of {}",
                pit.len()
            );
        }
    });
}

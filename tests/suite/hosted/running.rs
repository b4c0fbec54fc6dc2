//! A body that runs faster than the fixed step can follow.

use gristle_core::Color;
use gristle_render::Pass;

use super::engine::packet::Wounds;
use super::*;
use crate::pictures::centroid;

const SPEED: f32 = 6.0;
const FRAMES_A_SECOND: u32 = 144;

/// A kind of body on which a wound is a black hole in pale blood, so that a picture shows where its middle is.
fn black_wounds() -> Profile {
    let mut profile = Profile::default();
    let black = Color([0; 3]);
    profile.color = Some(Color([255, 255, 0]));
    profile.tissue.flesh = Some(black);
    profile.tissue.fat = black;
    profile.tissue.organ = black;
    profile.tissue.gloss = 0.0;
    profile.wounded_below = 0.0;
    profile
}

/// Pixels from a point to the middle of the black that is near it.
fn miss(picture: &RgbaImage, expected: Vec2) -> f32 {
    let is_near = |x: u32, y: u32| Vec2::new(x as f32, y as f32).distance(expected) < 25.0;
    let black = picture.enumerate_pixels().filter(|(x, y, pixel)| is_near(*x, *y) && pixel[0].max(pixel[1]) < 42);
    let black: Vec<[u32; 2]> = black.map(|(x, y, _)| [x, y]).collect();
    if black.len() < 12 { f32::INFINITY } else { centroid(&black).distance(expected) }
}

on_both!(a_wound_stays_within_two_pixels_of_its_skin_at_144_frames_over_30_steps);
fn a_wound_stays_within_two_pixels_of_its_skin_at_144_frames_over_30_steps(actor: &'static Actor) {
    let mut game = Game::with(actor, black_wounds(), StepRate::new(30).unwrap());
    let vertex = actor.vertex_in_front(Vec2::new(-0.05, 1.25));
    let mut frame = 0;
    let mut advance = |game: &mut Game, is_hit: bool| {
        frame += 1;
        let seconds = frame as f32 / FRAMES_A_SECOND as f32;
        // It bobs and twists as it goes, so no pose lies on a line between two others.
        let place = Vec3::new(SPEED * seconds, 0.05 * libm::sinf(seconds * 19.0), 0.0);
        let entity = Mat4::from_translation(place) * Mat4::from_rotation_y(0.2 * libm::sinf(seconds * 13.0));
        game.pose(entity, 0.5 * libm::sinf(seconds * 13.0));
        let skin = game.drawn(vertex);
        if is_hit {
            game.gristle.hit(game.body, skin, Vec3::NEG_Z, "pistol").unwrap();
        }
        game.gristle.step(Duration::from_secs(1) / FRAMES_A_SECOND);
        game.gristle.snapshot(&mut game.packet.snapshot);
        let chest = Vec3::new(place.x, 1.25, 0.0);
        game.look(chest + Vec3::Z * 1.1, chest);
        game.project(skin)
    };
    // The hit comes between two steps.
    (1..=60).for_each(|frame| _ = advance(&mut game, frame == 17));

    on_device(|gpu| {
        let mut engine = engine(gpu, actor, false);
        engine.skipped = vec![Pass::Particles, Pass::Stains];
        let mut by_the_step: f32 = 0.0;
        for frame in 0..10 {
            let expected = advance(&mut game, false);
            for wounds in [Wounds::Material, Wounds::Pass] {
                game.packet.style.wounds = wounds;
                let picture = game.picture(&mut engine);
                let miss = miss(&picture, expected);
                assert!(miss <= 2.0, "{wounds:?} is {miss} pixels off in frame {frame}");
            }
            game.packet.snapshot.fill(&game.gristle.simulation().gore.frame(1.0));
            by_the_step = by_the_step.max(miss(&game.picture(&mut engine), expected));
        }
        assert!(by_the_step > 10.0, "the last step's pose would have done as well: {by_the_step}");
    });
}

#[test]
fn a_gut_hangs_from_the_belly_that_is_drawn() {
    let mut game = Game::new(&DUMMY);
    game.gristle.simulation_mut().gore.tear_belly(game.body);
    game.run(120);
    let ends = |game: &Game| {
        let points: Vec<[f32; 3]> = game.packet.snapshot.frame().guts().next().unwrap().points().collect();
        [points[0], points[points.len() - 1]].map(Vec3::from)
    };
    let before = ends(&game);
    game.pose(Mat4::from_translation(Vec3::X * 0.15), 0.0);
    game.run(0);
    let [top, bottom] = [0, 1].map(|end| ends(&game)[end] - before[end]);
    assert!(top.distance(Vec3::X * 0.15) < 1e-3 && bottom.length() < 0.01, "{top} {bottom}");
}

//! The setting `quality`, and the load `battle`.

use gristle::scene::{Quality, Shot};
use gristle_core::EventKind;
use gristle_core::staging::layout::MESH_RICH;
use gristle_core::staging::{Arena, Camera, FigurePlan, Viewport};

use crate::pictures::*;
use crate::*;

const QUALITIES: [&str; 3] = ["quality=low", "quality=medium", "quality=high"];

/// A man with a shotgun's wound in his chest, from some metres away.
fn shot_from(metres: f32, quality: &str) -> Play {
    let hit = json!({"hit": {"weapon": "shotgun", "at": [0, 1.3, 0.12]}});
    let camera = json!({"eye": [0, 1.3, metres], "target": [0, 1.3, 0]});
    play_with(&json!({"camera": camera, "bodies": [{}], "events": [hit]}).to_string(), &[quality], 1.5)
}

/// The triangles that a view at 1920x1080 looks into wounds through.
fn rich_triangles(play: &Play) -> usize {
    let [view, clip] = [play.camera.view_from_world(), play.camera.clip_from_view(16.0 / 9.0, Default::default())];
    let view = gristle_core::View::new(view.to_cols_array_2d(), clip.to_cols_array_2d());
    let camera = Camera::new(&view, Viewport { rect: [0, 0, 1920, 1080], flipped: false }).unwrap();
    let mut plan = FigurePlan::default();
    plan.fill(&play.frame(1.0), &camera, false, &mut Arena::new(&mut []));
    plan.caps.iter().filter(|draw| draw.needs & MESH_RICH != 0).map(|draw| draw.indices.len() / 3).sum()
}

#[test]
fn a_higher_quality_looks_into_wounds_from_further_away_and_changes_no_hash() {
    let looks_in = |metres| QUALITIES.map(|quality| rich_triangles(&shot_from(metres, quality)) > 0);
    assert_eq!(
        [1.0, 6.0, 18.0, 60.0].map(looks_in),
        [[true; 3], [false, true, true], [false, false, true], [false; 3]]
    );
    let hashes = QUALITIES.map(|quality| shot_from(6.0, quality)).map(|play| [play.world.hash(), play.effects_hash()]);
    assert_eq!(hashes, [hashes[1]; 3]);
}

#[test]
fn a_wound_is_looked_into_through_few_triangles() {
    let count = rich_triangles(&shot_from(1.0, "quality=medium"));
    assert!((20..400).contains(&count), "{count} of the dummy's 14,904");
}

#[test]
fn a_close_wound_is_still_a_hole_at_low_quality() {
    let [low, _, high] = QUALITIES.map(|quality| shot_from(0.3, quality));
    validated(|context| {
        let [low, high] = [low, high].map(|play| {
            let shot = Shot { passes: vec![gristle_render::Pass::Bodies], ..Shot::of(&play) };
            draw(context, &play, Quality::FAST, &shot)
        });
        assert_alike("low-quality", &low, &high, 0.0, 0);
    });
}

#[test]
fn the_battle_keeps_sixty_four_fine_bodies_alive_while_four_die_each_second() {
    let mut play = play_with("battle", &["blood=off"], 0.0);
    assert!(play.script.seconds > 60.5);
    assert!(play.script.bodies.iter().all(|(_, body)| body.model.mesh().indices().len() / 3 >= 30_000));
    let mut deaths = 0;
    for _ in 0..180 {
        play.step().unwrap();
        let is_death = |kind: &EventKind| matches!(kind, EventKind::Died { .. } | EventKind::Burst { .. });
        deaths += play.world.events().iter().filter(|event| is_death(&event.kind)).count();
    }
    let living = play.bodies.iter().filter(|&&body| play.world.body(body).is_ok_and(|body| body.health > 0.0)).count();
    assert!(deaths >= 11 && (62..=64).contains(&living), "{deaths} deaths, and {living} alive");
}

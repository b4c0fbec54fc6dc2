//! Frames that overlap.

use gristle::gpu::IN_FLIGHT;
use gristle::scene::{Painter, Quality, Shot};

use super::*;
use crate::pictures::{SIZE, assert_alike, draw};

#[test]
fn frames_are_recorded_while_earlier_ones_run() {
    let mut play = play("sever", 0.0);
    on(Disguise::CARD, |context| {
        let mut painter = Painter::new(context, &play, SIZE, Quality::FAST).unwrap();
        for frame in 0..6 {
            play.run_to(0.5 + 0.2 * frame as f32).unwrap();
            painter.queue(&play, &Shot::of(&play)).unwrap();
            assert_eq!(count(["vkWaitForFences"]), u32::from(frame >= IN_FLIGHT));
        }
        // A crater has the ground's mesh made again, while frames that draw the old one are on their way.
        let blast = gristle_core::Rules::builtin().weapon("explosion").unwrap().clone();
        play.world.explode([3.0, 0.1, 3.0], 2.0, 100.0, &blast).unwrap();
        assert!(!play.world.terrain().craters().is_empty());
        painter.queue(&play, &Shot::of(&play)).unwrap();
        painter.wait().unwrap();
        let frames = Vec::from_iter(painter.take_painted().map(|painted| painted.timings[0].frame));
        assert_eq!(frames, [1, 2, 3, 4, 5, 6, 7]);
        let picture = painter.picture(&play, &Shot::of(&play)).unwrap();
        assert_alike("overlapped", &picture, &draw(context, &play, Quality::FAST, &Shot::of(&play)), 0.0, 0);
    });
}

#[test]
fn the_benchmark_counts_the_same_when_it_keeps_the_device_busy() {
    let [waiting, busy] = ["false", "true"].map(|overlap| {
        let size = ["--size", "96x54", "--frames", "3"];
        report(&[&["bench", "pistol", "--validate", "--overlap", overlap], &size[..]].concat())["scenarios"][0].take()
    });
    let counted = |report: &Value| {
        let passes = report["passes"].as_array().unwrap().iter();
        Vec::from_iter(passes.map(|pass| [pass["items"].clone(), pass["coverage"].clone(), json!(pass["ms"] == 0.0)]))
    };
    assert_eq!(counted(&busy), counted(&waiting));
    assert!(busy["floor_ms"].as_f64().unwrap() > 0.0 && busy["ratio"].as_f64().unwrap() > 0.0);
}

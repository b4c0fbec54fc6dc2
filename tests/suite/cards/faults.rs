//! A device that runs out of memory, or is lost.

use std::collections::BTreeSet;

use ash::vk;
use gristle::scene::{Painter, Quality, Shot};
use gristle_core::ErrorKind;
use gristle_render::{Formats, Renderer};

use super::*;
use crate::pictures::{SIZE, assert_alike, draw};

const COUNTED: Disguise = Disguise { draws_nothing: true, ..Disguise::CARD };
const TINY: Quality = Quality { shadow_size: 64, ..Quality::FAST };

/// Runs `attempt` with one call failing, after some have succeeded. Returns that call too, if it got so far.
fn failing<T>(after: u32, attempt: impl FnOnce() -> T) -> (T, Option<&'static str>) {
    STATE.with_borrow_mut(|state| state.fails_after = Some(after));
    let outcome = attempt();
    STATE.with_borrow_mut(|state| {
        state.fails_after = None;
        (outcome, state.failed.take())
    })
}

#[test]
fn each_failure_while_a_renderer_is_built_is_an_error_that_leaks_nothing() {
    on(COUNTED, |context| {
        let mut host = context.host();
        host.defers_pipelines = false;
        let mut formats = Formats::new(vk::Format::R16G16B16A16_SFLOAT, Some(vk::Format::D32_SFLOAT));
        formats.shadow = formats.depth;
        let mut kinds = BTreeSet::new();
        for after in 0.. {
            // SAFETY: the device outlives the renderer, which records nothing.
            let (renderer, failed) = failing(after, || unsafe { Renderer::new(&host, formats) }.map(drop));
            assert_eq!(STATE.with_borrow(|state| state.stand_ins), 0, "after {failed:?}");
            let Some(call) = failed else {
                renderer.unwrap();
                break;
            };
            let error = renderer.expect_err(call);
            assert!(error.kind() == ErrorKind::Device && error.to_string().starts_with("Vulkan could not"), "{error}");
            kinds.insert(call);
        }
        assert_eq!(kinds.len(), 9, "{kinds:?}");
    });
}

#[test]
fn each_failure_in_a_frame_is_an_error_after_which_the_frame_can_be_drawn() {
    let play = every_pass(1.0);
    let shot = Shot::of(&play);
    on(COUNTED, |context| {
        let new = || Painter::new(context, &play, [64, 36], TINY).unwrap();
        let steady_memory = |painter: &mut Painter| [(); 2].map(|()| painter.paint(&play, &shot).unwrap().memory)[1];
        let usual = steady_memory(&mut new());
        let mut kinds = BTreeSet::new();
        for after in 0.. {
            let mut painter = new();
            let (painted, failed) = failing(after, || painter.paint(&play, &shot).map(drop));
            let Some(call) = failed else {
                painted.unwrap();
                break;
            };
            // The allocator has a second kind of memory to try for an upload.
            assert!(painted.is_err() || matches!(call, "vkAllocateMemory" | "vkMapMemory"), "{call}");
            assert_eq!(steady_memory(&mut painter), usual, "after {call}");
            kinds.insert(call);
        }
        assert_eq!(kinds.len(), 13, "{kinds:?}");
    });
}

#[test]
fn a_renderer_that_has_failed_again_and_again_draws_the_same_picture() {
    let play = every_pass(1.0);
    on(Disguise::default(), |context| {
        let mut painter = Painter::new(context, &play, SIZE, TINY).unwrap();
        let failures = (0..).take_while(|&after| failing(after, || painter.paint(&play, &Shot::of(&play))).1.is_some());
        assert!(failures.count() > 10);
        let picture = painter.picture(&play, &Shot::of(&play)).unwrap();
        assert_alike("after-failures", &picture, &draw(context, &play, TINY, &Shot::of(&play)), 0.0, 0);
    });
}

#[test]
fn after_a_lost_device_a_new_renderer_draws_the_same_picture() {
    let mut play = every_pass(0.0);
    let before = on(Disguise::CARD, |context| {
        let mut painter = Painter::new(context, &play, SIZE, TINY).unwrap();
        let mut pictures = [0.5, 1.0, 2.0, 4.0].map(|seconds| {
            play.run_to(seconds).unwrap();
            painter.picture(&play, &Shot::of(&play)).unwrap()
        });
        STATE.with_borrow_mut(|state| state.is_lost = true);
        let message = painter.paint(&play, &Shot::of(&play)).err().unwrap().to_string();
        assert!(message.contains("ERROR_DEVICE_LOST"), "{message}");
        std::mem::take(&mut pictures[3])
    });
    let after = on(Disguise::CARD, |context| draw(context, &play, TINY, &Shot::of(&play)));
    assert_alike("after-a-lost-device", &after, &before, 0.0, 0);
}

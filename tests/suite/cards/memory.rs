//! How much memory the renderer takes, and from where.

use ash::vk::BufferUsageFlags as Use;
use gristle::scene::{Painter, Quality, Shot};
use gristle_vulkan::{Buffer, Memory};

use super::shim::HEAPS;
use super::*;

const MB: u64 = 1 << 20;

#[test]
fn uploads_leave_most_of_a_cards_small_heap_to_the_host() {
    on(Disguise::CARD, |context| {
        let small_heap = || STATE.with_borrow(|state| state.allocated[2]);
        let fill = |usage| {
            Vec::from_iter((0..70).map(|_| Buffer::new(&context.gpu, 4 * MB as usize, usage, Memory::Upload).unwrap()))
        };
        drop(fill(Use::TRANSFER_SRC));
        assert_eq!(small_heap(), 0);
        let mut staging = fill(Use::VERTEX_BUFFER | Use::TRANSFER_SRC);
        assert_eq!(small_heap(), HEAPS[2] / 8);
        assert!(staging.iter_mut().all(|buffer| buffer.bytes().len() == 4 * MB as usize));
        // What is freed can be had again.
        drop(staging);
        drop(fill(Use::VERTEX_BUFFER));
        assert!(small_heap() > HEAPS[2] / 8);
    });
}

#[test]
fn the_scratch_images_take_26_bytes_a_pixel_with_any_samples() {
    let play = every_pass(1.0);
    on(Disguise { draws_nothing: true, ..Disguise::CARD }, |context| {
        for quality in [Quality::FAST, Quality { shadow_size: 64, ..Quality::BEST }] {
            let [small, large] = [[512, 256], [512, 512]].map(|size| {
                Painter::new(context, &play, size, quality).unwrap().paint(&play, &Shot::of(&play)).unwrap().memory
            });
            assert_eq!((large - small) / (512 * 256), 26);
        }
    });
}

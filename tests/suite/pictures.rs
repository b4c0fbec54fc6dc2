//! Drawing pictures, and finding things in them.

use glam::{Vec2, Vec3};
use gristle::gpu::{Context, GpuOptions};
use gristle::scene::{Painter, Quality, Shot};
use gristle_render::Pass;
use image::{Rgba, RgbaImage};

use crate::cards::{Disguise, disguised};
pub use crate::likeness::{assert_alike, assert_roughly_alike};
use crate::*;

pub const SIZE: [u32; 2] = [320, 180];

/// Runs `test` on a device under the validation layer, and fails on any message from that.
pub fn validated<T>(test: impl FnOnce(&Context) -> T) -> T {
    let context = match std::env::var_os("GRISTLE_TEST_AS_CARD") {
        Some(_) => disguised(Disguise::CARD).unwrap(),
        None => Context::for_pictures(&GpuOptions { validate: true, device: None }).unwrap(),
    };
    let result = test(&context);
    context.finish().unwrap();
    result
}

pub fn draw(context: &Context, play: &Play, quality: Quality, shot: &Shot) -> RgbaImage {
    Painter::new(context, play, SIZE, quality).unwrap().picture(play, shot).unwrap()
}

pub fn only(play: &Play, passes: &[Pass]) -> Shot {
    Shot { passes: passes.to_vec(), ..Shot::of(play) }
}

/// Where a point is in the picture, and how many pixels a metre is there.
pub fn project(play: &Play, point: Vec3) -> (Vec2, f32) {
    let (camera, size) = (play.camera, Vec2::new(SIZE[0] as f32, SIZE[1] as f32));
    let clip =
        camera.clip_from_view(size.x / size.y, Default::default()) * camera.view_from_world() * point.extend(1.0);
    ((Vec2::new(clip.x, clip.y) / clip.w + 1.0) / 2.0 * size, size.y / 2.0 / libm::tanf(camera.fov / 2.0) / clip.w)
}

/// Whether a pixel is within any of some balls.
pub fn within(play: &Play, [x, y]: [u32; 2], balls: &[(Vec3, f32)]) -> bool {
    balls.iter().any(|&(centre, radius)| {
        let (at, scale) = project(play, centre);
        at.distance(Vec2::new(x as f32, y as f32)) <= radius * scale + 2.0
    })
}

/// The pictures of a scene with and without one pass, over its bodies.
pub fn with_and_without(painter: &mut Painter, play: &Play, pass: Pass) -> [RgbaImage; 2] {
    [&[Pass::BodyShadows, Pass::Bodies, pass][..], &[Pass::BodyShadows, Pass::Bodies]]
        .map(|passes| painter.picture(play, &only(play, passes)).unwrap())
}

/// The pixels that one pass changes.
pub fn touched(painter: &mut Painter, play: &Play, pass: Pass) -> Vec<[u32; 2]> {
    let [with, without] = with_and_without(painter, play, pass);
    changed(&with, &without, 0)
}

/// Runs `test` with a painter for scenes on `play`'s level.
pub fn painting(play: &Play, quality: Quality, test: impl FnOnce(&mut Painter)) {
    validated(|context| test(&mut Painter::new(context, play, SIZE, quality).unwrap()));
}

pub fn centroid(pixels: &[[u32; 2]]) -> Vec2 {
    pixels.iter().map(|&[x, y]| Vec2::new(x as f32 + 0.5, y as f32 + 0.5)).sum::<Vec2>() / pixels.len() as f32
}

pub fn gap(a: &Rgba<u8>, b: &Rgba<u8>) -> u8 {
    (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap()
}

/// The pixels in which any colour differs by more than `tolerance`.
pub fn changed(a: &RgbaImage, b: &RgbaImage, tolerance: u8) -> Vec<[u32; 2]> {
    assert_eq!(a.dimensions(), b.dimensions());
    a.enumerate_pixels()
        .filter(|&(x, y, pixel)| gap(pixel, b.get_pixel(x, y)) > tolerance)
        .map(|(x, y, _)| [x, y])
        .collect()
}

#[test]
fn the_picture_is_the_same_without_dual_source_blending() {
    let mut context = Context::for_pictures(&GpuOptions { validate: true, device: None }).unwrap();
    let plays = [play("skin", 3.0), play("stains", 3.0)];
    let pictures = |context: &Context| plays.each_ref().map(|play| draw(context, play, Quality::BEST, &Shot::of(play)));
    let plain = pictures(&context);
    context.features.dual_src_blend = false;
    for (split, plain) in pictures(&context).iter().zip(&plain) {
        assert_alike("one-source", split, plain, 0.05, 0);
    }
    context.finish().unwrap();
}

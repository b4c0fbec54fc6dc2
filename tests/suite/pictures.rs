//! Drawing and comparing pictures, and the reference images.

use gristle::gpu::{Context, GpuOptions};
use gristle::scene::{Painter, Quality, Shot};
use image::{Rgba, RgbaImage};

use crate::*;

pub const SIZE: [u32; 2] = [320, 180];

/// Runs `test` on a device under the validation layer, and fails on any message from that.
pub fn validated<T>(test: impl FnOnce(&Context) -> T) -> T {
    let context = Context::new(&GpuOptions { validate: true, device: None }, None).unwrap();
    let result = test(&context);
    context.finish().unwrap();
    result
}

pub fn draw(context: &Context, play: &Play, quality: Quality, shot: &Shot) -> RgbaImage {
    Painter::new(context, play, SIZE, quality).unwrap().picture(play, shot).unwrap()
}

fn gap(a: &Rgba<u8>, b: &Rgba<u8>) -> u8 {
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

/// Fails if the worst colour's mean difference is over `mean`, or more than `outliers` pixels differ by over 40.
/// It then leaves the picture and the difference in the build folder.
#[track_caller]
pub fn assert_alike(name: &str, actual: &RgbaImage, expected: &RgbaImage, mean: f32, outliers: usize) {
    let total: u32 = actual.pixels().zip(expected.pixels()).map(|(a, b)| u32::from(gap(a, b))).sum();
    let found = (total as f32 / actual.pixels().len() as f32, changed(actual, expected, 40).len());
    if found.0 > mean || found.1 > outliers {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let difference =
            |x, y| Rgba([gap(actual.get_pixel(x, y), expected.get_pixel(x, y)).saturating_mul(4), 0, 0, 255]);
        actual.save(folder.join(format!("{name}.png"))).unwrap();
        RgbaImage::from_fn(actual.width(), actual.height(), difference)
            .save(folder.join(format!("{name}-difference.png")))
            .unwrap();
        panic!("{name}: the mean and the outliers are {found:?}. See {}", folder.display());
    }
}

/// Set `GRISTLE_BLESS` to write the references anew, and look at each before committing it.
#[test]
fn each_showcase_looks_like_its_reference() {
    validated(|context| {
        for name in ["sever", "stains", "skin", "guts", "gibs", "particles", "lens", "gallery", "gallery2d"] {
            let mut play = play(name, 0.0);
            play.run_to(play.script.seconds).unwrap();
            let picture = draw(context, &play, Quality { shadow_size: 1024, ..Quality::BEST }, &Shot::of(&play));
            let path = root().join(format!("tests/reference/{name}.png"));
            if std::env::var_os("GRISTLE_BLESS").is_some() {
                picture.save(&path).unwrap();
            }
            assert_alike(name, &picture, &image::open(path).unwrap().into_rgba8(), 1.0, 60);
        }
    });
}

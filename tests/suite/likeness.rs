//! How far apart two pictures are, and how far apart they may be.
//!
//! Drivers differ at scattered pixels, on edges and in glints, and in both directions. A fault moves neighbouring
//! pixels, or all of the blood, the same way. So beside the plain mean and a count of outliers, two measures average
//! signed differences, in which a driver's noise cancels and a fault does not.

use glam::Vec3;
use image::{Rgba, RgbaImage};

use crate::pictures::{changed, gap};
use crate::*;

/// Levels out of 255 by which a pixel must differ to be an outlier.
pub const OUTLIER: u8 = 16;
/// The same, where the pictures are meant to differ at edges: they are sampled, quantised or projected differently.
pub const ROUGH_OUTLIER: u8 = 40;
/// Pixels along the side of a patch.
const PATCH: u32 = 8;
/// The fewest pixels of blood whose mean says anything.
const LEAST_BLOOD: usize = 200;

/// All but the two counts are in levels out of 255, in whichever of red, green and blue is worst.
#[derive(Clone, Copy, Debug)]
pub struct Difference {
    /// The mean over the whole picture of each pixel's difference.
    pub mean: f32,
    /// The number of pixels that differ by more than [`OUTLIER`].
    pub outliers: usize,
    /// And by more than [`ROUGH_OUTLIER`].
    pub rough_outliers: usize,
    /// The greatest change in the mean colour of a patch.
    pub patch: f32,
    /// The change in the mean colour of the pixels that are blood red in the expected picture.
    pub blood: f32,
}

/// The most that a picture may differ from its reference, on any driver.
pub const DRIVER_NOISE: Difference =
    Difference { mean: 0.75, outliers: 280, rough_outliers: 70, patch: 10.5, blood: 1.0 };

impl Difference {
    pub fn between(actual: &RgbaImage, expected: &RgbaImage) -> Self {
        let (width, height) = expected.dimensions();
        let shift = |pixels: &mut dyn Iterator<Item = (u32, u32)>| {
            let changes: Vec<Vec3> =
                pixels.map(|(x, y)| color(actual.get_pixel(x, y)) - color(expected.get_pixel(x, y))).collect();
            (changes.iter().sum::<Vec3>() / changes.len() as f32).abs().max_element()
        };
        // Patches overlap by half, so that a small fault is not shared among four of them.
        let starts = |length: u32| (0..=length - PATCH).step_by(PATCH as usize / 2);
        let patches = starts(height)
            .flat_map(|top| starts(width).map(move |left| (left, top)))
            .map(|(left, top)| shift(&mut (0..PATCH * PATCH).map(|index| (left + index % PATCH, top + index / PATCH))));
        let blood = || expected.enumerate_pixels().filter(|(_, _, pixel)| is_blood(pixel)).map(|(x, y, _)| (x, y));
        Self {
            outliers: changed(actual, expected, OUTLIER).len(),
            rough_outliers: changed(actual, expected, ROUGH_OUTLIER).len(),
            mean: mean_gap(actual, expected),
            patch: patches.fold(0.0, f32::max),
            blood: if blood().count() < LEAST_BLOOD { 0.0 } else { shift(&mut blood()) },
        }
    }

    /// The worst measure as a multiple of its limit. Over 1 fails.
    pub fn over(self, limit: Self) -> f32 {
        let shares = [
            self.mean / limit.mean,
            self.outliers as f32 / limit.outliers as f32,
            self.rough_outliers as f32 / limit.rough_outliers as f32,
            self.patch / limit.patch,
            self.blood / limit.blood,
        ];
        shares.into_iter().fold(0.0, f32::max)
    }
}

fn color(pixel: &Rgba<u8>) -> Vec3 {
    Vec3::new(pixel[0].into(), pixel[1].into(), pixel[2].into())
}

/// Skin, wood and sand all have more than half as much green as red.
fn is_blood(pixel: &Rgba<u8>) -> bool {
    const DARKEST_RED: u32 = 8;
    u32::from(pixel[0]) > 2 * u32::from(pixel[1]) + DARKEST_RED
}

fn mean_gap(a: &RgbaImage, b: &RgbaImage) -> f32 {
    let total: u32 = a.pixels().zip(b.pixels()).map(|(a, b)| u32::from(gap(a, b))).sum();
    total as f32 / a.pixels().len() as f32
}

/// Leaves the picture and its difference in the build folder, and returns a message that says so.
fn evidence(name: &str, actual: &RgbaImage, expected: &RgbaImage) -> String {
    const GAIN: u8 = 8;
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let difference =
        |x, y| Rgba([gap(actual.get_pixel(x, y), expected.get_pixel(x, y)).saturating_mul(GAIN), 0, 0, 255]);
    actual.save(folder.join(format!("{name}.png"))).unwrap();
    RgbaImage::from_fn(actual.width(), actual.height(), difference)
        .save(folder.join(format!("{name}-difference.png")))
        .unwrap();
    format!("See {name}.png and {name}-difference.png in {}", folder.display())
}

#[track_caller]
fn assert_within(name: &str, actual: &RgbaImage, expected: &RgbaImage, mean: f32, outliers: usize, threshold: u8) {
    let found_outliers = changed(actual, expected, threshold).len();
    let found_mean = mean_gap(actual, expected);
    assert!(
        found_mean <= mean && found_outliers <= outliers,
        "{name}: the mean difference is {found_mean}, and {found_outliers} pixels differ by over {threshold}. {}",
        evidence(name, actual, expected)
    );
}

/// For two pictures from one driver. Fails if their mean difference is over `mean`, or if more than `outliers` pixels
/// differ by over [`OUTLIER`].
#[track_caller]
pub fn assert_alike(name: &str, actual: &RgbaImage, expected: &RgbaImage, mean: f32, outliers: usize) {
    assert_within(name, actual, expected, mean, outliers, OUTLIER);
}

/// The same with [`ROUGH_OUTLIER`].
#[track_caller]
pub fn assert_roughly_alike(name: &str, actual: &RgbaImage, expected: &RgbaImage, mean: f32, outliers: usize) {
    assert_within(name, actual, expected, mean, outliers, ROUGH_OUTLIER);
}

fn reference_path(name: &str) -> PathBuf {
    root().join(format!("tests/reference/{name}.png"))
}

pub fn reference(name: &str) -> RgbaImage {
    image::open(reference_path(name)).unwrap().into_rgba8()
}

/// Fails unless a picture is within [`DRIVER_NOISE`] of its reference. Set `GRISTLE_BLESS` to write the reference anew,
/// and look at it before committing it.
#[track_caller]
pub fn assert_like_reference(name: &str, picture: &RgbaImage) {
    if std::env::var_os("GRISTLE_BLESS").is_some() {
        picture.save(reference_path(name)).unwrap();
    }
    let expected = reference(name);
    let found = Difference::between(picture, &expected);
    assert!(
        found.over(DRIVER_NOISE) <= 1.0,
        "{name}: {found:?} is over {DRIVER_NOISE:?}. {}",
        evidence(name, picture, &expected)
    );
}

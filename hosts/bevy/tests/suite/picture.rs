//! What a camera has drawn, and what is in it.

use std::path::Path;

use bevy::prelude::*;
use image::{RgbaImage, imageops};

pub struct Picture(pub RgbaImage);

pub fn is_blood([red, green, blue]: [u8; 3]) -> bool {
    red > 25 && f32::from(red) > 1.9 * f32::from(green.max(blue))
}

impl Picture {
    pub fn pixel(&self, at: UVec2) -> [u8; 3] {
        let [red, green, blue, _] = self.0.get_pixel(at.x, at.y).0;
        [red, green, blue]
    }

    /// The pixels within some of a point.
    pub fn near(&self, middle: Vec2, radius: f32) -> impl Iterator<Item = UVec2> {
        self.places().filter(move |at| (at.as_vec2() + 0.5).distance(middle) <= radius)
    }

    pub fn places(&self) -> impl Iterator<Item = UVec2> {
        self.0.enumerate_pixels().map(|(x, y, _)| UVec2::new(x, y))
    }

    fn share_near(&self, middle: Vec2, radius: f32, counts: fn([u8; 3]) -> bool) -> f32 {
        let all: Vec<UVec2> = self.near(middle, radius).collect();
        assert!(!all.is_empty(), "{middle} is outside the picture");
        all.iter().filter(|&&at| counts(self.pixel(at))).count() as f32 / all.len() as f32
    }

    pub fn blood_near(&self, middle: Vec2, radius: f32) -> f32 {
        self.share_near(middle, radius, is_blood)
    }

    /// Flesh is paler than blood where it has fat and bone in it.
    pub fn flesh_near(&self, middle: Vec2, radius: f32) -> f32 {
        self.share_near(middle, radius, |[red, green, blue]| f32::from(red) > 1.3 * f32::from(green.max(blue)))
    }

    pub fn blood(&self) -> usize {
        self.places().filter(|&at| is_blood(self.pixel(at))).count()
    }

    /// The share of the blood of either picture that is in both.
    pub fn blood_overlap(&self, other: &Self) -> f32 {
        let both = self.places().filter(|&at| is_blood(self.pixel(at)) && is_blood(other.pixel(at))).count();
        both as f32 / (self.blood() + other.blood() - both) as f32
    }

    pub fn part(&self, left: u32, [width, height]: [u32; 2]) -> Self {
        Self(imageops::crop_imm(&self.0, left, 0, width, height).to_image())
    }

    pub fn shrunk_to(&self, [width, height]: [u32; 2]) -> Self {
        Self(imageops::thumbnail(&self.0, width, height))
    }

    pub fn differs_at(&self, other: &Self, at: UVec2) -> bool {
        const NOISE: u8 = 12;
        self.pixel(at).into_iter().zip(other.pixel(at)).any(|(a, b)| a.abs_diff(b) > NOISE)
    }

    pub fn differences(&self, other: &Self) -> usize {
        self.places().filter(|&at| self.differs_at(other, at)).count()
    }

    /// Keeps it for a person to look at.
    pub fn keep(self, name: &str) -> Self {
        self.0.save(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"))).unwrap();
        self
    }
}

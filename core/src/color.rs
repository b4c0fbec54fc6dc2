//! Colours as people write them.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use glam::Vec3;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Error;
use crate::json::{Scalar, whole};

/// An sRGB colour. As text it is `red`, `green` or `#rrggbb`; in JSON it may also be the number `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl Color {
    /// Fresh human blood.
    pub const RED: Self = Self([0x8c, 0x0a, 0x0c]);
    /// The green that stands in for blood.
    pub const GREEN: Self = Self([0x46, 0x8c, 0x10]);
    pub(crate) const WHITE: Self = Self([0xff; 3]);

    pub(crate) fn srgb(self) -> Vec3 {
        Vec3::from(self.0.map(|channel| f32::from(channel) / 255.0))
    }

    /// Whether it could be taken for blood, fresh or dry.
    pub(crate) fn is_blood_red(self) -> bool {
        let [red, green, blue] = self.0.map(u16::from);
        red > 2 * green.max(blue)
    }

    pub(crate) fn linear(self) -> Vec3 {
        static LIGHTS: LazyLock<[f32; 256]> =
            LazyLock::new(|| std::array::from_fn(|byte| linear_from_srgb(Color([byte as u8; 3]).srgb()).x));
        self.0.map(|byte| LIGHTS[usize::from(byte)]).into()
    }

    pub(crate) fn from_linear(light: Vec3) -> Self {
        let encode = |c: f32| if c <= 0.003_130_8 { c * 12.92 } else { 1.055 * libm::powf(c, 1.0 / 2.4) - 0.055 };
        Self(light.to_array().map(|channel| (encode(channel) * 255.0 + 0.5) as u8))
    }

    /// How much of red, green and blue a film of this colour absorbs (Beer-Lambert). Films mix by adding these.
    pub(crate) fn optical_depth(self) -> Vec3 {
        // The floor keeps the logarithm finite, and the ceiling keeps white from dividing by zero.
        static DEPTHS: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|byte| -libm::logf(Color([byte as u8; 3]).linear().x.clamp(0.002, 0.95)))
        });
        self.0.map(|byte| DEPTHS[usize::from(byte)]).into()
    }

    pub(crate) fn from_optical_depth(depth: Vec3) -> Self {
        Self::from_linear(depth.map(|channel| libm::expf(-channel)))
    }

    /// The colour of a film that has some `share` of another.
    pub(crate) fn mixed(self, other: Self, share: f32) -> Self {
        if self == other {
            self
        } else {
            Self::from_optical_depth(self.optical_depth().lerp(other.optical_depth(), share))
        }
    }

    /// How a film of this colour shares its absorption among red, green and blue. The sum is 1.
    pub(crate) fn absorption(self) -> Vec3 {
        let depth = self.optical_depth();
        depth / depth.element_sum()
    }
}

pub(crate) fn linear_from_srgb(srgb: Vec3) -> Vec3 {
    srgb.map(|c| if c <= 0.040_45 { c / 12.92 } else { libm::powf((c + 0.055) / 1.055, 2.4) })
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = text.strip_prefix('#').filter(|d| d.len() == 6 && d.bytes().all(|b| b.is_ascii_hexdigit()));
        match (text, digits.and_then(|digits| u32::from_str_radix(digits, 16).ok())) {
            ("red", _) => Ok(Self::RED),
            ("green", _) => Ok(Self::GREEN),
            (_, Some(number)) => Ok(unpack(number)),
            _ => Err(Error::invalid(format!("{text:?} is not a colour"), "write red, green or #rrggbb")),
        }
    }
}

fn unpack(number: u32) -> Color {
    let [_, red, green, blue] = number.to_be_bytes();
    Color([red, green, blue])
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        if writer.is_human_readable() { writer.collect_str(self) } else { self.0.serialize(writer) }
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        if !reader.is_human_readable() {
            return Deserialize::deserialize(reader).map(Self);
        }
        match Scalar::deserialize(reader)? {
            Scalar(serde_json::Value::String(text)) => text.parse().map_err(de::Error::custom),
            other => whole::<_, u32>(&other.0)
                .ok()
                .filter(|&number| number <= 0xff_ffff)
                .map(unpack)
                .ok_or_else(|| de::Error::custom(format!("{other} is not a colour: write \"#rrggbb\""))),
        }
    }
}

//! What a body's triangles are made of.

use std::sync::Arc;

use crate::error::{Error, ensure, ensure_within};

/// How a part looks, and how it takes blood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Material {
    /// Its name, by which a scenario can say what it is.
    pub name: String,
    /// Its linear colour.
    pub color: [f32; 3],
    /// A picture that multiplies the colour, and repeats. Only the bodies pass reads it.
    pub texture: Option<Arc<Texture>>,
    /// The texture's opacity below which nothing is drawn, as for hair. At 0 all of it is.
    pub cutoff: f32,
    /// From 0, a mirror, to 1, matte.
    pub roughness: f32,
    /// How it takes blood.
    pub substance: Substance,
    /// A picture that says so place by place, in its stead: red for skin, green for cloth and blue for what is hard. It is read
    /// once for each triangle.
    pub mask: Option<Arc<Texture>>,
    /// Whether, with no mask, it is to be told apart by colour: on a person, what is not of the face's colour is clothing.
    pub is_mixed: bool,
    /// Whether its triangles are seen from behind too, as those of an open shell are.
    pub double_sided: bool,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            name: String::new(),
            color: [0.55, 0.34, 0.25],
            texture: None,
            cutoff: 0.0,
            roughness: 0.55,
            substance: Substance::Skin,
            mask: None,
            is_mixed: false,
            double_sided: false,
        }
    }
}

/// How a material takes blood and wounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Substance {
    /// Takes everything.
    Skin,
    /// Soaks blood up, dark and matte.
    Cloth,
    /// Takes blood but no wound: armour, eyes, a helmet.
    Hard,
}

/// A picture and its smaller copies.
pub struct Texture {
    size: [u32; 2],
    levels: Vec<Vec<[u8; 4]>>,
}

impl Texture {
    /// The most pixels along a side. Every Vulkan device can sample as many.
    pub const MAX_SIDE: u32 = 4096;

    /// A texture of `size`, from its rows from the top down: sRGB, with opacity not multiplied in.
    pub fn new(size: [u32; 2], pixels: Vec<[u8; 4]>) -> Result<Arc<Self>, Error> {
        ensure(!size.contains(&0), "texture", "must be from 1 to 4096 pixels each way")?;
        ensure_within(size[0].max(size[1]) as usize, Self::MAX_SIDE as usize, "texture", "pixels a side")?;
        ensure(pixels.len() == (size[0] * size[1]) as usize, "texture", "must have width times height pixels")?;
        let mut levels = vec![pixels];
        for level in 0..size[0].max(size[1]).ilog2() {
            levels.push(halve(&levels[level as usize], size.map(|side| (side >> level).max(1) as usize)));
        }
        Ok(Arc::new(Self { size, levels }))
    }

    /// Its width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The pixels of each mip level, the largest first.
    pub fn levels(&self) -> &[Vec<[u8; 4]>] {
        &self.levels
    }
}

impl std::fmt::Debug for Texture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Texture({:?})", self.size)
    }
}

/// Colours are averaged as squares, which is near enough to linear light and far quicker.
fn halve(pixels: &[[u8; 4]], [width, height]: [usize; 2]) -> Vec<[u8; 4]> {
    let average = |x: usize, y: usize| {
        let four = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
        let four = four.map(|[x, y]| pixels[y.min(height - 1) * width + x.min(width - 1)].map(f32::from));
        std::array::from_fn(|channel| match channel {
            3 => (four.iter().map(|pixel| pixel[3]).sum::<f32>() / 4.0 + 0.5) as u8,
            _ => (four.iter().map(|pixel| pixel[channel] * pixel[channel]).sum::<f32>().sqrt() / 2.0 + 0.5) as u8,
        })
    };
    (0..(height / 2).max(1)).flat_map(|y| (0..(width / 2).max(1)).map(move |x| average(2 * x, 2 * y))).collect()
}

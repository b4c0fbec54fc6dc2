//! What a body's triangles are made of.

use std::sync::Arc;

use glam::{Affine2, Vec4};

use crate::error::{Error, ensure, ensure_within};

/// How a part looks, and how it takes blood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Material {
    /// Its name, by which a scenario can say what it is.
    pub name: String,
    /// Its linear colour.
    pub color: [f32; 3],
    /// A picture that multiplies the colour. Only the bodies pass reads it.
    pub texture: Option<Arc<Texture>>,
    /// How that is read.
    pub sampling: Sampling,
    /// The opacity, of the texture times the vertices, below which nothing is drawn, as for hair. At 0 all of it is.
    pub cutoff: f32,
    /// From 0, a mirror, to 1, matte.
    pub roughness: f32,
    /// From 0 to 1, for bare metal. This, and all down to the maps, is read only by the bodies pass.
    pub metallic: f32,
    /// The linear light that it gives off.
    pub emission: [f32; 3],
    /// Whether it is its own colour in any light.
    pub is_unlit: bool,
    /// Its relief, as normals in tangent space with green up the picture. The mesh needs no tangents.
    pub normal_map: Option<TextureMap>,
    /// A picture whose green multiplies the roughness, and whose blue multiplies `metallic`.
    pub metal_roughness_map: Option<TextureMap>,
    /// A picture whose red is the share of the ambient light that reaches it.
    pub occlusion_map: Option<TextureMap>,
    /// An sRGB picture that multiplies the emission.
    pub emission_map: Option<TextureMap>,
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
            sampling: Sampling::default(),
            cutoff: 0.0,
            roughness: 0.55,
            metallic: 0.0,
            emission: [0.0; 3],
            is_unlit: false,
            normal_map: None,
            metal_roughness_map: None,
            occlusion_map: None,
            emission_map: None,
            substance: Substance::Skin,
            mask: None,
            is_mixed: false,
            double_sided: false,
        }
    }
}

impl Material {
    /// Sets `substance` and `is_mixed` by the words in its name, as the model readers do. A prop is hard whatever it is
    /// called, and a texture with no telling name may hold a whole outfit.
    pub fn guess_substance(&mut self, is_prop: bool) {
        const CLOTH: &str =
            "cloth short shirt pant trouser jean jacket dress coat hood skirt robe suit uniform top bottom hair";
        const HARD: &str = "eye teeth tooth armor armour helmet metal glass shoe boot belt";
        let name = self.name.to_lowercase();
        let named = |words: &str| words.split(' ').any(|word| name.contains(word));
        self.substance = match (is_prop || named(HARD), named(CLOTH)) {
            (true, _) => Substance::Hard,
            (_, true) => Substance::Cloth,
            _ => Substance::Skin,
        };
        self.is_mixed = self.substance == Substance::Skin && self.texture.is_some() && !named("skin");
    }

    /// Its normal, metal and roughness, occlusion and emission maps.
    pub(crate) fn maps(&self) -> [Option<&TextureMap>; 4] {
        [&self.normal_map, &self.metal_roughness_map, &self.occlusion_map, &self.emission_map].map(Option::as_ref)
    }

    /// Whether there is more to its look than a colour, a roughness and a normal map.
    pub(crate) fn is_rich(&self) -> bool {
        self.maps()[1..].iter().any(Option::is_some)
            || self.metallic > 0.0
            || self.emission != [0.0; 3]
            || self.is_unlit
    }
}

/// How a picture is read. By default it repeats, and is smooth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Sampling {
    /// What lies beyond its edges, across and down.
    pub wrap: [Wrap; 2],
    /// Whether its pixels are squares when it is enlarged, as those of a palette are.
    pub is_blocky: bool,
}

/// What lies beyond the edge of a picture. The numbers are those of Vulkan's address modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Wrap {
    /// The picture again.
    #[default]
    Repeat = 0,
    /// Its mirror image.
    Mirror = 1,
    /// The pixels of that edge.
    Clamp = 2,
}

/// A picture on a material, and how it lies there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TextureMap {
    /// The picture.
    pub texture: Arc<Texture>,
    /// How it is read.
    pub sampling: Sampling,
    /// Whether it goes by [`Vertex::second_uv`](crate::Vertex::second_uv), and not by the usual place.
    pub uses_second_uv: bool,
    /// Takes that place to the picture's: two axes, then an offset.
    pub transform: [[f32; 2]; 3],
    /// What multiplies a normal map's slope, or an occlusion map's darkness.
    pub strength: f32,
}

impl TextureMap {
    /// A map at full strength, which lies as the material's colour does.
    pub fn new(texture: Arc<Texture>) -> Self {
        Self {
            texture,
            sampling: Sampling::default(),
            uses_second_uv: false,
            transform: Affine2::IDENTITY.to_cols_array_2d(),
            strength: 1.0,
        }
    }
}

/// How a material takes blood and wounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    let average = |four: [[u8; 4]; 4]| {
        let [a, b, c, d] = four.map(|pixel| Vec4::from_array(pixel.map(f32::from)));
        let color = (a * a + b * b + c * c + d * d).sqrt() / 2.0;
        (color.with_w((a.w + b.w + c.w + d.w) / 4.0) + 0.5).to_array().map(|channel| channel as u8)
    };
    let mut halved = Vec::with_capacity((width / 2).max(1) * (height / 2).max(1));
    for y in 0..(height / 2).max(1) {
        let [upper, lower] = [2 * y, (2 * y + 1).min(height - 1)].map(|row| &pixels[row * width..][..width]);
        let columns = (0..(width / 2).max(1)).map(|x| [2 * x, (2 * x + 1).min(width - 1)]);
        halved.extend(columns.map(|[left, right]| average([upper[left], upper[right], lower[left], lower[right]])));
    }
    halved
}

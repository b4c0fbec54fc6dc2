//! A deferred host's G-buffer: its images, and what it keeps in which channel.

use ash::vk;
use gristle_core::staging::GBufferLayout;

use crate::TargetImage;
use crate::error::{Error, ensure};

/// How a G-buffer stores a unit normal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NormalEncoding {
    /// As it is, in red, green and blue.
    Signed,
    /// Halved, plus a half.
    Unsigned,
    /// In red and green, from -1 to 1: x and y over the sum of the three magnitudes, folded over where z is below 0.
    OctahedralSigned,
    /// The same, halved, plus a half.
    OctahedralUnsigned,
}

/// A channel of a G-buffer that is free to hold one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum GBufferChannel {
    AlbedoAlpha,
    /// It is free only beside an octahedral normal.
    NormalBlue,
    NormalAlpha,
    MaterialRed,
    MaterialGreen,
    MaterialBlue,
    MaterialAlpha,
}

/// What a G-buffer holds. Its formats must be ones that can be blended. Every channel that is not named here is left
/// as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GBufferFormats {
    /// The image that has albedo in its red, green and blue.
    pub albedo: vk::Format,
    /// Whether that is a UNORM image that holds gamma-encoded values.
    pub gamma_encoded: bool,
    /// The image that has normals.
    pub normal: vk::Format,
    /// How they are stored.
    pub normal_encoding: NormalEncoding,
    /// Whether they are in the host's view space, and not in its world.
    pub view_space_normals: bool,
    /// A third image, if roughness or metalness is in one.
    pub material: Option<vk::Format>,
    /// Where perceptual roughness is.
    pub roughness: Option<GBufferChannel>,
    /// Whether that channel holds 1 minus the roughness.
    pub smoothness: bool,
    /// Where metalness is, which goes to 0 under blood.
    pub metallic: Option<GBufferChannel>,
}

impl GBufferFormats {
    /// Two images, with normals in the world, and no metalness.
    pub fn new(albedo: vk::Format, normal: vk::Format, encoding: NormalEncoding, roughness: GBufferChannel) -> Self {
        Self {
            albedo,
            gamma_encoded: false,
            normal,
            normal_encoding: encoding,
            view_space_normals: false,
            material: None,
            roughness: Some(roughness),
            smoothness: false,
            metallic: None,
        }
    }

    pub(crate) fn images(&self) -> [Option<vk::Format>; 3] {
        [Some(self.albedo), Some(self.normal), self.material]
    }

    pub(crate) fn layout(&self) -> GBufferLayout {
        use NormalEncoding::{OctahedralSigned, OctahedralUnsigned, Unsigned};
        GBufferLayout {
            is_octahedral: matches!(self.normal_encoding, OctahedralSigned | OctahedralUnsigned),
            is_unsigned: matches!(self.normal_encoding, Unsigned | OctahedralUnsigned),
            is_in_view_space: self.view_space_normals,
            holds_smoothness: self.smoothness,
            has_gamma_albedo: self.gamma_encoded,
            roughness: self.roughness.map(GBufferChannel::place),
            metallic: self.metallic.map(GBufferChannel::place),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let is_shared = self.roughness.is_some() && self.roughness == self.metallic;
        ensure(!is_shared, "the G-buffer has roughness and metalness in the same channel")?;
        let GBufferLayout { is_octahedral, is_unsigned, .. } = self.layout();
        let normal = format!("{:?}", self.normal);
        let is_signed = normal.contains("SFLOAT") || normal.contains("SNORM");
        let fits = (is_unsigned || is_signed) && has_channel(self.normal, if is_octahedral { 1 } else { 2 });
        ensure(fits, format_args!("the G-buffer's {normal} cannot hold {:?} normals", self.normal_encoding))?;
        for channel in self.roughness.into_iter().chain(self.metallic) {
            let [image, index] = channel.place();
            ensure(
                self.images()[image].is_some(),
                format_args!("the G-buffer uses {channel:?}, and has no `material`"),
            )?;
            let format = self.images()[image].unwrap_or_default();
            ensure(has_channel(format, index), format_args!("the G-buffer uses {channel:?}, which {format:?} lacks"))?;
            let is_free = channel != GBufferChannel::NormalBlue || is_octahedral;
            ensure(is_free, "the G-buffer uses NormalBlue, which holds the normal's z")?;
        }
        Ok(())
    }
}

/// Whether a format has red, green, blue or alpha, by its index. Vulkan has no query for that, but a format's name starts
/// with its channels.
fn has_channel(format: vk::Format, index: usize) -> bool {
    format!("{format:?}").split('_').next().is_some_and(|channels| channels.contains(['R', 'G', 'B', 'A'][index]))
}

impl GBufferChannel {
    /// The index of its image, and its own there.
    fn place(self) -> [usize; 2] {
        match self {
            Self::AlbedoAlpha => [0, 3],
            Self::NormalBlue => [1, 2],
            Self::NormalAlpha => [1, 3],
            Self::MaterialRed => [2, 0],
            Self::MaterialGreen => [2, 1],
            Self::MaterialBlue => [2, 2],
            Self::MaterialAlpha => [2, 3],
        }
    }
}

/// The images of a G-buffer. Each needs `COLOR_ATTACHMENT` usage.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GBuffer {
    /// The one that has albedo.
    pub albedo: TargetImage,
    /// The one that has normals.
    pub normal: TargetImage,
    /// The third, if [`GBufferFormats::material`] says that there is one.
    pub material: Option<TargetImage>,
}

impl GBuffer {
    /// One of two images.
    pub fn new(albedo: TargetImage, normal: TargetImage) -> Self {
        Self { albedo, normal, material: None }
    }
}

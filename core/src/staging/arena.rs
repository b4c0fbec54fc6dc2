//! Writes into mapped memory, front to back, and never reads it.

use bytemuck::Pod;

/// A run of values in an [`Arena`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    /// Bytes from the start.
    pub offset: u64,
    pub count: u32,
}

/// A bump allocator over mapped memory. Once it is full it goes on counting,
/// so that the renderer can find a larger one and fill again.
pub struct Arena<'a> {
    bytes: &'a mut [u8],
    used: usize,
}

/// Bytes in a row of the storage buffer through which shaders index the arena. Every span starts on one.
const ROW_BYTES: usize = 16;
/// Rows in an affine transform.
pub(super) const TRANSFORM_ROWS: u32 = 3;

impl<'a> Arena<'a> {
    pub fn new(bytes: &'a mut [u8]) -> Self {
        Self { bytes, used: 0 }
    }

    /// The bytes that everything so far needs.
    pub fn needed(&self) -> usize {
        self.used
    }

    pub(super) fn write<T: Pod>(&mut self, values: impl IntoIterator<Item = T>) -> Span {
        self.used = self.used.next_multiple_of(ROW_BYTES);
        let mut span = Span { offset: self.used as u64, count: 0 };
        values.into_iter().for_each(|value| {
            self.append(bytemuck::bytes_of(&value));
            span.count += 1;
        });
        span
    }

    pub(super) fn copy<T: Pod>(&mut self, values: &[T]) -> Span {
        self.used = self.used.next_multiple_of(ROW_BYTES);
        let span = Span { offset: self.used as u64, count: values.len() as u32 };
        self.append(bytemuck::cast_slice(values));
        span
    }

    /// Starts an array that a shader indexes from the start of the arena, and returns the index that [`Self::extend`] writes next.
    pub(super) fn begin_array<T>(&mut self) -> u32 {
        self.used = self.used.next_multiple_of(size_of::<T>());
        (self.used / size_of::<T>()) as u32
    }

    #[inline(always)]
    pub(super) fn extend<T: Pod>(&mut self, values: &[T]) {
        self.append(bytemuck::cast_slice(values));
    }

    #[inline(always)]
    fn append(&mut self, bytes: &[u8]) {
        if let Some(place) = self.bytes.get_mut(self.used..self.used + bytes.len()) {
            place.copy_from_slice(bytes);
        }
        self.used += bytes.len();
    }

    /// Writes rows, and returns the index of the first.
    pub(super) fn write_rows(&mut self, rows: impl IntoIterator<Item = [u32; 4]>) -> u32 {
        (self.write(rows).offset / ROW_BYTES as u64) as u32
    }

    /// Writes transforms as three rows each, and returns the index of the first row.
    pub(super) fn write_transforms(&mut self, transforms: impl IntoIterator<Item = glam::Affine3A>) -> u32 {
        let rows = |t: glam::Affine3A| [0, 1, 2].map(|row| t.matrix3.row(row).extend(t.translation[row]).to_array());
        (self.write(transforms.into_iter().map(rows)).offset / ROW_BYTES as u64) as u32
    }
}

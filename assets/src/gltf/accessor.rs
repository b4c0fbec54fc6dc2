//! An accessor's numbers. The gltf crate's own readers take no quantized positions, and panic on a damaged file.

use gltf::Accessor;
use gltf::accessor::DataType;
use gltf::accessor::sparse::IndexType;

use super::GltfFile;

/// The most numbers that are read from one file. A small file can use one accessor many times, or have it be all zeros.
const MAX_NUMBERS: usize = 1 << 26;

/// One number at the start of `bytes`, which has room for it.
fn number(bytes: &[u8], kind: DataType, normalized: bool) -> f64 {
    let word = std::array::from_fn(|index| if index < kind.size() { bytes[index] } else { 0 });
    let bits = u32::from_le_bytes(word);
    let (value, most) = match kind {
        DataType::F32 => return f32::from_bits(bits).into(),
        DataType::I8 => (f64::from(bits as i8), 127.0),
        DataType::I16 => (f64::from(bits as i16), 32767.0),
        DataType::U8 => (f64::from(bits), 255.0),
        DataType::U16 => (f64::from(bits), 65535.0),
        DataType::U32 => (f64::from(bits), 1.0),
    };
    if normalized { (value / most).max(-1.0) } else { value }
}

/// The bytes of each of `count` values of `size` bytes, `stride` apart from `offset` on.
fn spans(bytes: &[u8], offset: usize, [count, size, stride]: [usize; 3]) -> Option<impl Iterator<Item = &[u8]>> {
    let length = count.checked_sub(1)?.checked_mul(stride)?.checked_add(size)?;
    (stride >= size).then_some(())?;
    Some(bytes.get(offset..)?.get(..length)?.chunks(stride))
}

impl GltfFile {
    /// The first `N` numbers of each value. Only a colour may have one more.
    pub(super) fn read<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[f32; N]>, String> {
        self.values(accessor, |numbers| numbers.map(|number| number as f32))
    }

    pub(super) fn read_indices(&self, accessor: &Accessor) -> Result<Vec<u32>, String> {
        self.values(accessor, |[index]| index as u32)
    }

    fn values<const N: usize, T: Clone>(
        &self,
        accessor: &Accessor,
        convert: impl Fn([f64; N]) -> T,
    ) -> Result<Vec<T>, String> {
        if let Some(fault) = self.accessor_faults.get(&accessor.index()) {
            return Err(format!("is not valid glTF: {fault}"));
        }
        let (index, kind, size, count) = (accessor.index(), accessor.data_type(), accessor.size(), accessor.count());
        let width = accessor.dimensions().multiplicity();
        if width != N && (width, N) != (4, 3) {
            return Err(format!("accessor {index} is {:?}, which does not suit its use", accessor.dimensions()));
        }
        let damaged = || format!("accessor {index} is empty, or reaches past its buffer");
        let value = |bytes: &[u8]| {
            convert(std::array::from_fn(|at| number(&bytes[at * kind.size()..], kind, accessor.normalized())))
        };
        self.numbers_read.set(self.numbers_read.get().saturating_add(count.saturating_mul(N)));
        if self.numbers_read.get() > MAX_NUMBERS {
            return Err(format!("accessor {index} takes the file past the limit of {MAX_NUMBERS} numbers"));
        }
        let mut values: Vec<T> = match accessor.view() {
            Some(view) => {
                let shape = [count, size, view.stride().unwrap_or(size)];
                spans(self.bytes(&view)?, accessor.offset(), shape).ok_or_else(damaged)?.map(value).collect()
            }
            None => vec![convert([0.0; N]); count],
        };
        if let Some(sparse) = accessor.sparse() {
            let (places, changes) = (sparse.indices(), sparse.values());
            let whole = match places.index_type() {
                IndexType::U8 => DataType::U8,
                IndexType::U16 => DataType::U16,
                IndexType::U32 => DataType::U32,
            };
            let places =
                spans(self.bytes(&places.view())?, places.offset(), [sparse.count(), whole.size(), whole.size()]);
            let changes = spans(self.bytes(&changes.view())?, changes.offset(), [sparse.count(), size, size]);
            for (place, change) in places.ok_or_else(damaged)?.zip(changes.ok_or_else(damaged)?) {
                *values.get_mut(number(place, whole, false) as usize).ok_or_else(damaged)? = value(change);
            }
        }
        Ok(values)
    }
}

//! An accessor's numbers. The gltf crate's own readers take no quantized positions, and panic on a damaged file.

use gltf::Accessor;
use gltf::accessor::DataType;
use gltf::accessor::sparse::IndexType;

use super::GltfFile;

/// The most numbers that are read from one file. A small file can use one accessor many times, or have it be all zeros.
pub(super) const MAX_NUMBERS: usize = 1 << 26;

/// One number at the start of `bytes`, which has room for it.
fn number(bytes: &[u8], kind: DataType, normalized: bool) -> f64 {
    let word = std::array::from_fn(|index| if index < kind.size() { bytes[index] } else { 0 });
    let bits = u32::from_le_bytes(word);
    let value = match kind {
        DataType::F32 => f32::from_bits(bits).into(),
        DataType::I8 => f64::from(bits as i8),
        DataType::I16 => f64::from(bits as i16),
        DataType::U8 | DataType::U16 | DataType::U32 => f64::from(bits),
    };
    scaled(value, kind, normalized)
}

/// What a stored number stands for.
fn scaled(value: f64, kind: DataType, normalized: bool) -> f64 {
    let most = match kind {
        DataType::F32 | DataType::U32 => return value,
        DataType::I8 => 127.0,
        DataType::I16 => 32767.0,
        DataType::U8 => 255.0,
        DataType::U16 => 65535.0,
    };
    if normalized { (value / most).max(-1.0) } else { value }
}

/// The bytes of each of `count` values of `size` bytes, `stride` apart from `offset` on.
fn spans(bytes: &[u8], offset: usize, [count, size, stride]: [usize; 3]) -> Option<std::slice::Chunks<'_, u8>> {
    let length = count.checked_sub(1)?.checked_mul(stride)?.checked_add(size)?;
    (stride >= size).then_some(())?;
    Some(bytes.get(offset..)?.get(..length)?.chunks(stride))
}

impl GltfFile {
    /// The first `N` numbers of each value. Only a colour may have one more.
    pub(super) fn read<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[f32; N]>, String> {
        self.read_some(accessor, None)
    }

    /// The same for only the values at `picks`, which must be in order and in range.
    pub(super) fn read_some<const N: usize>(
        &self,
        accessor: &Accessor,
        picks: Option<&[u32]>,
    ) -> Result<Vec<[f32; N]>, String> {
        self.values(accessor, picks, |numbers| numbers.map(|number| number as f32))
    }

    pub(super) fn read_indices(&self, accessor: &Accessor) -> Result<Vec<u32>, String> {
        self.values(accessor, None, |[index]| index as u32)
    }

    /// The numbers in each of its values.
    pub(super) fn width(&self, accessor: &Accessor) -> Result<usize, String> {
        match self.accessor_faults.get(&accessor.index()) {
            Some(fault) => Err(format!("is not valid glTF: {fault}")),
            None => Ok(accessor.dimensions().multiplicity()),
        }
    }

    /// The number of its values. Draco may have split or joined some since the accessor was written.
    pub(super) fn count(&self, accessor: &Accessor) -> usize {
        let decoded = self.decoded.get(&accessor.index());
        decoded.map_or(accessor.count(), |numbers| numbers.len() / self.width(accessor).unwrap_or(1))
    }

    /// Whether it has any numbers but zeros.
    pub(super) fn holds_data(&self, accessor: &Accessor) -> bool {
        let stored = &self.document.as_json().accessors[accessor.index()];
        stored.buffer_view.is_some() || stored.sparse.is_some() || self.decoded.contains_key(&accessor.index())
    }

    pub(super) fn count_numbers(&self, accessor: &Accessor, count: usize) -> Result<(), String> {
        self.numbers_read.set(self.numbers_read.get().saturating_add(count));
        if self.numbers_read.get() > MAX_NUMBERS {
            return Err(format!(
                "accessor {} takes the file past the limit of {MAX_NUMBERS} numbers",
                accessor.index()
            ));
        }
        Ok(())
    }

    fn values<const N: usize, T: Clone>(
        &self,
        accessor: &Accessor,
        picks: Option<&[u32]>,
        convert: impl Fn([f64; N]) -> T,
    ) -> Result<Vec<T>, String> {
        let width = self.width(accessor)?;
        let (index, kind, size, count) =
            (accessor.index(), accessor.data_type(), accessor.size(), self.count(accessor));
        if width != N && (width, N) != (4, 3) {
            return Err(format!("accessor {index} is {:?}, which does not suit its use", accessor.dimensions()));
        }
        let damaged = || format!("accessor {index} is empty, or reaches past its buffer");
        let value = |bytes: &[u8]| {
            convert(std::array::from_fn(|at| number(&bytes[at * kind.size()..], kind, accessor.normalized())))
        };
        let wanted = picks.map_or(count, <[u32]>::len);
        self.count_numbers(accessor, wanted.saturating_mul(N))?;
        let places = (0..wanted).map(|place| picks.map_or(place, |picks| picks[place] as usize));
        let mut values: Vec<T> = match (self.decoded.get(&index), accessor.view()) {
            (Some(numbers), _) => {
                let number =
                    |place: usize, at: usize| scaled(numbers[place * width + at].into(), kind, accessor.normalized());
                return Ok(places.map(|place| convert(std::array::from_fn(|at| number(place, at)))).collect());
            }
            (None, Some(view)) => {
                let shape = [count, size, view.stride().unwrap_or(size)];
                let all = spans(self.bytes(&view)?, accessor.offset(), shape).ok_or_else(damaged)?;
                places.filter_map(|place| all.clone().nth(place)).map(value).collect()
            }
            (None, None) => vec![convert([0.0; N]); wanted],
        };
        if let Some(sparse) = accessor.sparse() {
            let (places, changes) = (sparse.indices(), sparse.values());
            let whole = match places.index_type() {
                IndexType::U8 => DataType::U8,
                IndexType::U16 => DataType::U16,
                IndexType::U32 => DataType::U32,
            };
            self.count_numbers(accessor, sparse.count())?;
            let places =
                spans(self.bytes(&places.view())?, places.offset(), [sparse.count(), whole.size(), whole.size()]);
            let changes = spans(self.bytes(&changes.view())?, changes.offset(), [sparse.count(), size, size]);
            for (place, change) in places.ok_or_else(damaged)?.zip(changes.ok_or_else(damaged)?) {
                let place =
                    Some(number(place, whole, false) as usize).filter(|&place| place < count).ok_or_else(damaged)?;
                if let Ok(at) = picks.map_or(Ok(place), |picks| picks.binary_search(&(place as u32))) {
                    values[at] = value(change);
                }
            }
        }
        Ok(values)
    }
}

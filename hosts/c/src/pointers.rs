//! Follows a C caller's pointers, as far as they can be checked. Each is named in its error as it is in the header.

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;

use gristle_core::Matrix;

use crate::results::{Failure, Outcome};
use crate::{GRISTLE_ERROR_CAPACITY, GRISTLE_ERROR_VERSION};

/// The most bytes in one array. It turns a negative or a garbled count into an error.
const MOST_BYTES: usize = 1 << 31;

/// A structure of the header that starts with its size.
///
/// When a release adds fields to one, a caller that was compiled earlier gives a smaller size. From then on, `read` must
/// take that size too and fill the rest with zeros, and `Out` must write no more than it.
///
/// # Safety
/// Its first field must be a `u32`, and any bytes must be a value of it.
pub(crate) unsafe trait Growable: Copy {
    const SIZE: u32 = size_of::<Self>() as u32;
}

macro_rules! growable {
    ($($name:ty),*) => {$(
        const _: () = assert!(std::mem::offset_of!($name, size) == 0);
        // SAFETY: the header's structures hold only numbers and pointers.
        unsafe impl $crate::pointers::Growable for $name {}
    )*};
}
pub(crate) use growable;

fn check<T>(pointer: *const T, name: &str) -> Outcome {
    match pointer {
        _ if pointer.is_null() => Err(Failure::bad(name, "is null")),
        _ if !pointer.is_aligned() => {
            Err(Failure::bad(name, format_args!("is not aligned to {} bytes", align_of::<T>())))
        }
        _ => Ok(()),
    }
}

unsafe fn check_size<T: Growable>(pointer: *const T, name: &str) -> Outcome {
    /// No structure will grow by this many bytes, so a greater size was never set.
    const MOST_GROWTH: u32 = 1024;
    check(pointer, name)?;
    let size = pointer.cast::<u32>().read();
    let wrong =
        |advice: &str| Failure::bad(name, format_args!("has a size of {size}, and must have {}: {advice}", T::SIZE));
    match size.checked_sub(T::SIZE) {
        Some(0) => Ok(()),
        Some(..MOST_GROWTH) => Err(wrong("it is another structure, or is from a newer gristle.h than this library")
            .with_code(GRISTLE_ERROR_VERSION)),
        _ => Err(wrong("set `size` to its sizeof")),
    }
}

pub(crate) unsafe fn read<T: Growable>(pointer: *const T, name: &str) -> Outcome<T> {
    check_size(pointer, name).map(|()| pointer.read())
}

pub(crate) unsafe fn read_optional<T: Growable>(pointer: *const T, name: &str) -> Outcome<Option<T>> {
    (!pointer.is_null()).then(|| read(pointer, name)).transpose()
}

pub(crate) unsafe fn read_all<T: Growable>(first: *const T, count: usize, name: &str) -> Outcome<Vec<T>> {
    check_count(count, size_of::<T>(), name)?;
    (0..count).map(|index| read(first.wrapping_add(index), &format!("{name}[{index}]"))).collect()
}

fn check_count(count: usize, stride: usize, name: &str) -> Outcome {
    let too_many = || {
        Failure::bad(name, format_args!("has a count of {count}, which is past the limit of {MOST_BYTES} bytes"))
            .with_code(GRISTLE_ERROR_CAPACITY)
    };
    count.checked_mul(stride).filter(|&bytes| bytes < MOST_BYTES).map(drop).ok_or_else(too_many)
}

/// One of no elements may be null.
pub(crate) unsafe fn slice<'a, T>(first: *const T, count: usize, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(first, name)?;
    check_count(count, size_of::<T>(), name).map(|()| std::slice::from_raw_parts(first, count))
}

/// Elements that are `stride` bytes apart, or packed if that is 0.
pub(crate) unsafe fn strided<T: Copy>(first: *const T, count: usize, stride: usize, name: &str) -> Outcome<Vec<T>> {
    let stride = if stride == 0 { size_of::<T>() } else { stride };
    if stride < size_of::<T>() {
        return Err(Failure::bad(name, format_args!("has a stride of {stride}, and needs {} or more", size_of::<T>())));
    }
    check(first.cast::<u8>(), name)?;
    check_count(count, stride, name)?;
    Ok((0..count).map(|index| first.byte_add(index * stride).read_unaligned()).collect())
}

pub(crate) unsafe fn triangles<'a>(indices: *const u32, count: usize, name: &str) -> Outcome<&'a [[u32; 3]]> {
    match slice(indices, count, name)?.as_chunks() {
        (triangles, []) => Ok(triangles),
        _ => Err(Failure::bad(name, format_args!("has a count of {count}, which is not three for each triangle"))),
    }
}

pub(crate) unsafe fn point(numbers: *const f32, name: &str) -> Outcome<[f32; 3]> {
    check(numbers, name).map(|()| numbers.cast::<[f32; 3]>().read())
}

pub(crate) unsafe fn matrices<'a>(numbers: *const f32, count: usize, name: &str) -> Outcome<&'a [Matrix]> {
    slice(numbers.cast(), count, name)
}

pub(crate) fn matrix(numbers: [f32; 16]) -> Matrix {
    std::array::from_fn(|column| std::array::from_fn(|row| numbers[4 * column + row]))
}

pub(crate) unsafe fn text<'a>(first: *const c_char, name: &str) -> Outcome<&'a str> {
    check(first, name)?;
    CStr::from_ptr(first).to_str().map_err(|_| Failure::bad(name, "is not UTF-8"))
}

pub(crate) unsafe fn optional_text<'a>(first: *const c_char, name: &str) -> Outcome<Option<&'a str>> {
    (!first.is_null()).then(|| text(first, name)).transpose()
}

/// The text of a file, which may start with a byte-order mark.
pub(crate) unsafe fn json<'a>(first: *const c_char) -> Outcome<&'a str> {
    text(first, "json").map(|text| text.trim_start_matches('\u{feff}'))
}

/// One of a list of constants, which count from 0.
pub(crate) fn choice<T: Copy>(all: &[T], value: u32, name: &str) -> Outcome<T> {
    let wrong = || Failure::bad(name, format_args!("is {value}, and must be from 0 to {}", all.len() - 1));
    all.get(value as usize).copied().ok_or_else(wrong)
}

pub(crate) fn nth<T>(all: impl IntoIterator<Item = T>, index: usize, name: &str) -> Outcome<T> {
    all.into_iter().nth(index).ok_or_else(|| Failure::bad(name, format_args!("is {index}, which is past the last one")))
}

/// Where a result goes. It is checked before the work is done, so that an error changes nothing.
pub(crate) struct Out<T>(NonNull<T>);

impl<T> Out<T> {
    pub unsafe fn new(pointer: *mut T, name: &str) -> Outcome<Self> {
        check(pointer, name).map(|()| Self(NonNull::new_unchecked(pointer)))
    }

    pub unsafe fn sized(pointer: *mut T, name: &str) -> Outcome<Self>
    where
        T: Growable,
    {
        check_size(pointer, name).and_then(|()| Self::new(pointer, name))
    }

    /// The same for a result that a caller may not want.
    pub unsafe fn optional(pointer: *mut T, name: &str) -> Outcome<Option<Self>>
    where
        T: Growable,
    {
        (!pointer.is_null()).then(|| Self::sized(pointer, name)).transpose()
    }

    pub fn put(self, value: T) -> Outcome {
        // SAFETY: whoever made this has promised that it can be written.
        unsafe { self.0.write(value) };
        Ok(())
    }
}

/// Tells a caller where a list is, and how long.
pub(crate) unsafe fn lend<T, C>(list: &[T], first: *mut *const C, count: *mut usize, name: &str) -> Outcome {
    let count = Out::new(count, "count")?;
    Out::new(first, name)?.put(list.as_ptr().cast())?;
    count.put(list.len())
}

/// Copies a list into a caller's array, which has room for `capacity` elements.
pub(crate) unsafe fn fill<T: Copy>(list: &[T], first: *mut T, capacity: usize, name: &str) -> Outcome {
    check(first, name)?;
    if capacity < list.len() {
        return Err(Failure::bad(name, format_args!("has room for {capacity}, and needs it for {}", list.len())));
    }
    first.copy_from_nonoverlapping(list.as_ptr(), list.len());
    Ok(())
}

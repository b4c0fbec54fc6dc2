//! Gives a whole program the same `sinf`, `cosf`, `sincosf`, `acosf` and `log2f` on every platform.
//!
//! Rapier calls these five in the platform's own maths library, even with its `enhanced-determinism`: for a hull's inertia, a
//! joint's limits, a mesh's normals and the upkeep of its tree. Libraries differ in the last bit, and that is enough to part
//! two players' games. This crate defines the five itself, so the linker takes them in place of the platform's.
//!
//! That holds for all of the program, its own `f32::sin` too, so no library of Gristle's asks for it. A game that plays in
//! lockstep across platforms does, with one line:
//!
//! ```
//! use gristle_maths as _;
//! ```

#![no_std]

// SAFETY, of each `no_mangle`: the function has the signature and the meaning that C gives its name.

#[unsafe(no_mangle)]
extern "C" fn sinf(angle: f32) -> f32 {
    libm::sinf(angle)
}

#[unsafe(no_mangle)]
extern "C" fn cosf(angle: f32) -> f32 {
    libm::cosf(angle)
}

#[unsafe(no_mangle)]
extern "C" fn acosf(cosine: f32) -> f32 {
    libm::acosf(cosine)
}

#[unsafe(no_mangle)]
extern "C" fn log2f(number: f32) -> f32 {
    libm::log2f(number)
}

/// The compiler puts this in place of a sine and a cosine on some platforms, so it gives exactly what those two do.
#[unsafe(no_mangle)]
unsafe extern "C" fn sincosf(angle: f32, sine: *mut f32, cosine: *mut f32) {
    // SAFETY: C's contract is that both can be written.
    unsafe {
        sine.write(libm::sinf(angle));
        cosine.write(libm::cosf(angle));
    }
}

/// MinGW has this in one object with its `sincosf`, so a program that took it from there would have two of those.
#[cfg(all(windows, target_env = "gnu"))]
#[unsafe(no_mangle)]
unsafe extern "C" fn sincos(angle: f64, sine: *mut f64, cosine: *mut f64) {
    // SAFETY: C's contract is that both can be written.
    unsafe {
        sine.write(libm::sin(angle));
        cosine.write(libm::cos(angle));
    }
}

#[repr(C)]
struct SineAndCosine(f32, f32);

/// The same on Apple's platforms.
#[cfg_attr(target_vendor = "apple", unsafe(export_name = "__sincosf_stret"))]
extern "C" fn sine_and_cosine(angle: f32) -> SineAndCosine {
    SineAndCosine(libm::sinf(angle), libm::cosf(angle))
}

type OfOne = extern "C" fn(f32) -> f32;
type Writing = unsafe extern "C" fn(f32, *mut f32, *mut f32);

/// Makes the linker take them, though nothing that comes before this crate may call them.
#[used]
static LINKED: ([OfOne; 4], Writing, extern "C" fn(f32) -> SineAndCosine) =
    ([sinf, cosf, acosf, log2f], sincosf, sine_and_cosine);

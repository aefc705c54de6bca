//! The vector instructions that the network's loops are written in, and which of them to use.
//!
//! All is whole numbers that wrap, so every kind gives the very same results as the [`Plain`] one.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod plain;
mod vector;
#[cfg(target_feature = "simd128")]
mod wasm;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2 as Native;
#[cfg(target_arch = "aarch64")]
pub(super) use neon::Neon as Native;
pub(super) use plain::Plain;
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
pub(super) use plain::Plain as Native;
pub(super) use vector::{LANES, Longs, Shorts, Simd};
#[cfg(target_feature = "simd128")]
pub(super) use wasm::Simd128 as Native;

/// The processor's own instructions, or none for the plain ones.
#[derive(Clone, Copy)]
pub(super) struct Vectors(pub Option<Native>);

impl Vectors {
    pub const PLAIN: Self = Self(None);
}

/// The best that this processor has.
impl Default for Vectors {
    fn default() -> Self {
        Self(Native::detect())
    }
}

/// Works out an expression with the [`Simd`] that some [`Vectors`] stand for. It is compiled once
/// for each, so all that it calls with vectors must be inlined.
macro_rules! with_simd {
    ($vectors:expr, |$simd:ident| $work:expr) => {
        match $vectors.0 {
            Some($simd) => $crate::master::simd::Simd::enable(
                $simd,
                #[inline(always)]
                || $work,
            ),
            // A module that has these instructions does not load without them.
            None if cfg!(target_feature = "simd128") => unreachable!(),
            None => {
                let $simd = $crate::master::simd::Plain;
                $work
            }
        }
    };
}

pub(super) use with_simd;

/// Starts to bring a value into the cache, where there is a way to.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }
}

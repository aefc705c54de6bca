//! WebAssembly's 128-bit vectors, two at a time.

use std::arch::wasm32::*;

use super::vector::{Longs, Shorts, Simd, moves};

#[derive(Clone, Copy)]
pub struct Simd128;

impl Simd for Simd128 {
    type S = [v128; 2];
    type L = [v128; 2];

    fn detect() -> Option<Self> {
        Some(Self)
    }

    moves!();

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Self::S {
        [u32x4_splat(u32::from(pair[0] as u16) | u32::from(pair[1] as u16) << 16); 2]
    }

    #[inline(always)]
    fn add(self, a: Self::S, b: Self::S) -> Self::S {
        [i16x8_add(a[0], b[0]), i16x8_add(a[1], b[1])]
    }

    #[inline(always)]
    fn sub(self, a: Self::S, b: Self::S) -> Self::S {
        [i16x8_sub(a[0], b[0]), i16x8_sub(a[1], b[1])]
    }

    #[inline(always)]
    fn min(self, a: Self::S, b: Self::S) -> Self::S {
        [i16x8_min(a[0], b[0]), i16x8_min(a[1], b[1])]
    }

    #[inline(always)]
    fn max(self, a: Self::S, b: Self::S) -> Self::S {
        [i16x8_max(a[0], b[0]), i16x8_max(a[1], b[1])]
    }

    #[inline(always)]
    fn add_products(self, sums: Self::L, a: Self::S, b: Self::S) -> Self::L {
        let half = |i: usize| i32x4_add(sums[i], i32x4_dot_i16x8(a[i], b[i]));
        [half(0), half(1)]
    }

    #[inline(always)]
    fn add_widened(self, sums: [Self::L; 2], a: Self::S) -> [Self::L; 2] {
        let half = |i: usize| {
            [
                i32x4_add(sums[i][0], i32x4_extend_low_i16x8(a[i])),
                i32x4_add(sums[i][1], i32x4_extend_high_i16x8(a[i])),
            ]
        };
        [half(0), half(1)]
    }

    #[inline(always)]
    fn narrow<const BITS: i32>(self, a: [Self::L; 2]) -> Self::S {
        let shifted = |a| i32x4_shr(a, BITS as u32);
        let half = |i: usize| i16x8_narrow_i32x4(shifted(a[i][0]), shifted(a[i][1]));
        [half(0), half(1)]
    }

    #[inline(always)]
    fn total(self, a: Self::L) -> i32 {
        let four = i32x4_add(a[0], a[1]);
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }
}

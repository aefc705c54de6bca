//! The 128-bit vectors of 64-bit Arm processors, two at a time.

use std::arch::{aarch64::*, is_aarch64_feature_detected};

use super::vector::{Longs, Shorts, Simd, moves};

#[derive(Clone, Copy)]
pub struct Neon(());

impl Simd for Neon {
    type S = [int16x8_t; 2];
    type L = [int32x4_t; 2];

    fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }

    moves!();

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Self::S {
        // SAFETY: `self` is proof of NEON.
        unsafe {
            [vreinterpretq_s16_s32(vdupq_n_s32(std::mem::transmute::<[i16; 2], i32>(pair))); 2]
        }
    }

    #[inline(always)]
    fn add(self, a: Self::S, b: Self::S) -> Self::S {
        // SAFETY: `self` is proof of NEON.
        unsafe { [vaddq_s16(a[0], b[0]), vaddq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn sub(self, a: Self::S, b: Self::S) -> Self::S {
        // SAFETY: `self` is proof of NEON.
        unsafe { [vsubq_s16(a[0], b[0]), vsubq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn min(self, a: Self::S, b: Self::S) -> Self::S {
        // SAFETY: `self` is proof of NEON.
        unsafe { [vminq_s16(a[0], b[0]), vminq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn max(self, a: Self::S, b: Self::S) -> Self::S {
        // SAFETY: `self` is proof of NEON.
        unsafe { [vmaxq_s16(a[0], b[0]), vmaxq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn add_products(self, sums: Self::L, a: Self::S, b: Self::S) -> Self::L {
        // SAFETY: `self` is proof of NEON.
        unsafe {
            let half = |i: usize| {
                let low = vmull_s16(vget_low_s16(a[i]), vget_low_s16(b[i]));
                vaddq_s32(sums[i], vpaddq_s32(low, vmull_high_s16(a[i], b[i])))
            };
            [half(0), half(1)]
        }
    }

    #[inline(always)]
    fn add_widened(self, sums: [Self::L; 2], a: Self::S) -> [Self::L; 2] {
        // SAFETY: `self` is proof of NEON.
        unsafe {
            let half = |i: usize| {
                [vaddw_s16(sums[i][0], vget_low_s16(a[i])), vaddw_high_s16(sums[i][1], a[i])]
            };
            [half(0), half(1)]
        }
    }

    #[inline(always)]
    fn narrow<const BITS: i32>(self, a: [Self::L; 2]) -> Self::S {
        // SAFETY: `self` is proof of NEON.
        unsafe {
            let half = |i: usize| vqshrn_high_n_s32::<BITS>(vqshrn_n_s32::<BITS>(a[i][0]), a[i][1]);
            [half(0), half(1)]
        }
    }

    #[inline(always)]
    fn total(self, a: Self::L) -> i32 {
        // SAFETY: `self` is proof of NEON.
        unsafe { vaddvq_s32(vaddq_s32(a[0], a[1])) }
    }
}

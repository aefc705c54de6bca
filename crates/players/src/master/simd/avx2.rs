//! The 256-bit vectors of most x86-64 processors.

use std::arch::x86_64::*;

use super::vector::{Longs, Shorts, Simd, moves};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Simd for Avx2 {
    type S = __m256i;
    type L = __m256i;

    fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1")).then_some(Self(()))
    }

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` is proof of both.
        unsafe { enabled(work) }
    }

    moves!();

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Self::S {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_set1_epi32(std::mem::transmute::<[i16; 2], i32>(pair)) }
    }

    #[inline(always)]
    fn add(self, a: Self::S, b: Self::S) -> Self::S {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: Self::S, b: Self::S) -> Self::S {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn min(self, a: Self::S, b: Self::S) -> Self::S {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_min_epi16(a, b) }
    }

    #[inline(always)]
    fn max(self, a: Self::S, b: Self::S) -> Self::S {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_max_epi16(a, b) }
    }

    #[inline(always)]
    fn add_products(self, sums: Self::L, a: Self::S, b: Self::S) -> Self::L {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)) }
    }

    #[inline(always)]
    fn add_widened(self, sums: [Self::L; 2], a: Self::S) -> [Self::L; 2] {
        // SAFETY: `self` is proof of AVX2.
        unsafe {
            let (low, high) = (_mm256_castsi256_si128(a), _mm256_extracti128_si256::<1>(a));
            [
                _mm256_add_epi32(sums[0], _mm256_cvtepi16_epi32(low)),
                _mm256_add_epi32(sums[1], _mm256_cvtepi16_epi32(high)),
            ]
        }
    }

    #[inline(always)]
    fn narrow<const BITS: i32>(self, a: [Self::L; 2]) -> Self::S {
        // SAFETY: `self` is proof of AVX2.
        unsafe {
            let (low, high) = (_mm256_srai_epi32::<BITS>(a[0]), _mm256_srai_epi32::<BITS>(a[1]));
            _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high))
        }
    }

    #[inline(always)]
    fn total(self, a: Self::L) -> i32 {
        // SAFETY: `self` is proof of AVX2.
        unsafe {
            let four = _mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256::<1>(a));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}

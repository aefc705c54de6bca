//! Plain loops, which the compiler vectorises as far as every processor of its kind allows.

use super::vector::{LANES, Longs, Shorts, Simd};

const HALF: usize = LANES / 2;

#[derive(Clone, Copy)]
pub struct Plain;

/// Unlike `array::from_fn`, this is sure to be inlined.
#[inline(always)]
fn each<T: Copy + Default, const N: usize>(lane: impl Fn(usize) -> T) -> [T; N] {
    let mut lanes = [T::default(); N];
    lanes.iter_mut().enumerate().for_each(|(i, slot)| *slot = lane(i));
    lanes
}

impl Simd for Plain {
    type S = [i16; LANES];
    type L = [i32; HALF];

    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn load(self, from: &Shorts) -> Self::S {
        from.0
    }

    #[inline(always)]
    fn store(self, a: Self::S) -> Shorts {
        Shorts(a)
    }

    #[inline(always)]
    fn load_longs(self, from: &Longs) -> Self::L {
        from.0
    }

    #[inline(always)]
    fn store_longs(self, a: Self::L) -> Longs {
        Longs(a)
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Self::S {
        each(|i| pair[i % 2])
    }

    #[inline(always)]
    fn add(self, a: Self::S, b: Self::S) -> Self::S {
        each(|i| a[i].wrapping_add(b[i]))
    }

    #[inline(always)]
    fn sub(self, a: Self::S, b: Self::S) -> Self::S {
        each(|i| a[i].wrapping_sub(b[i]))
    }

    #[inline(always)]
    fn min(self, a: Self::S, b: Self::S) -> Self::S {
        each(|i| a[i].min(b[i]))
    }

    #[inline(always)]
    fn max(self, a: Self::S, b: Self::S) -> Self::S {
        each(|i| a[i].max(b[i]))
    }

    #[inline(always)]
    fn add_products(self, sums: Self::L, a: Self::S, b: Self::S) -> Self::L {
        let products: [i32; LANES] = each(|i| i32::from(a[i]) * i32::from(b[i]));
        each(|i| sums[i].wrapping_add(products[2 * i].wrapping_add(products[2 * i + 1])))
    }

    #[inline(always)]
    fn add_widened(self, sums: [Self::L; 2], a: Self::S) -> [Self::L; 2] {
        [
            each(|i| sums[0][i].wrapping_add(a[i].into())),
            each(|i| sums[1][i].wrapping_add(a[HALF + i].into())),
        ]
    }

    #[inline(always)]
    fn narrow<const BITS: i32>(self, a: [Self::L; 2]) -> Self::S {
        each(|i| (a[i / HALF][i % HALF] >> BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }

    #[inline(always)]
    fn total(self, a: Self::L) -> i32 {
        a.into_iter().fold(0, i32::wrapping_add)
    }
}

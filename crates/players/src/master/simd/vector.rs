//! Vectors in memory, and what every set of instructions can do with them.

/// Numbers in a vector.
pub(in crate::master) const LANES: usize = 16;

/// A vector of short numbers, in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(in crate::master) struct Shorts(pub [i16; LANES]);

/// Half as many long ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(in crate::master) struct Longs(pub [i32; LANES / 2]);

/// A set of instructions. To hold one is proof that the processor has it.
pub(in crate::master) trait Simd: Copy {
    /// [`Shorts`] in registers.
    type S: Copy;
    /// [`Longs`] in registers.
    type L: Copy;

    fn detect() -> Option<Self>;

    /// Does `work`, of which whatever is inlined may use these instructions.
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn load(self, from: &Shorts) -> Self::S;
    fn store(self, a: Self::S) -> Shorts;
    fn load_longs(self, from: &Longs) -> Self::L;
    fn store_longs(self, a: Self::L) -> Longs;

    /// The pair, over and over.
    fn repeat(self, pair: [i16; 2]) -> Self::S;
    fn add(self, a: Self::S, b: Self::S) -> Self::S;
    fn sub(self, a: Self::S, b: Self::S) -> Self::S;
    fn min(self, a: Self::S, b: Self::S) -> Self::S;
    fn max(self, a: Self::S, b: Self::S) -> Self::S;

    /// Adds to each of `sums` the products in two neighbouring lanes.
    fn add_products(self, sums: Self::L, a: Self::S, b: Self::S) -> Self::L;
    /// Adds each lane of `a` to its own sum.
    fn add_widened(self, sums: [Self::L; 2], a: Self::S) -> [Self::L; 2];
    /// Shifts each number right, and saturates it.
    fn narrow<const BITS: i32>(self, a: [Self::L; 2]) -> Self::S;
    fn total(self, a: Self::L) -> i32;

    #[inline(always)]
    fn splat(self, x: i16) -> Self::S {
        self.repeat([x, x])
    }
}

/// The four moves between memory and registers, for a [`Simd`] whose types are 32 plain bytes.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
macro_rules! moves {
    () => {
        moves!(load(from: &Shorts) -> Self::S = *from);
        moves!(store(a: Self::S) -> Shorts = a);
        moves!(load_longs(from: &Longs) -> Self::L = *from);
        moves!(store_longs(a: Self::L) -> Longs = a);
    };
    ($name:ident($given:ident: $from:ty) -> $to:ty = $value:expr) => {
        #[inline(always)]
        fn $name(self, $given: $from) -> $to {
            // SAFETY: both types are 32 bytes of whole numbers, for which any bits will do.
            unsafe { std::mem::transmute::<_, $to>($value) }
        }
    };
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
pub(super) use moves;

//! Arithmetic on rows of floats, eight at a time.

use wide::{CmpGt, f32x8};

pub type Eight = f32x8;
pub const ZERO: Eight = Eight::ZERO;

/// The `n`th eight of a row.
#[inline(always)]
pub fn get(row: &[f32], n: usize) -> Eight {
    row.as_chunks::<8>().0[n].into()
}

#[inline(always)]
pub fn set(row: &mut [f32], n: usize, value: Eight) {
    row.as_chunks_mut().0[n] = value.to_array();
}

#[inline(always)]
pub fn raise(row: &mut [f32], n: usize, by: Eight) {
    set(row, n, get(row, n) + by);
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    (0..N / 8).for_each(|n| raise(sums, n, get(terms, n)));
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    (0..N / 8).for_each(|n| raise(sums, n, get(terms, n) * scale));
}

#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    (1..N / 8).fold(get(a, 0) * get(b, 0), |sum, n| sum + get(a, n) * get(b, n)).reduce_add()
}

/// Sets what is negative to zero.
#[inline(always)]
pub fn rectified<const N: usize>(mut row: [f32; N]) -> [f32; N] {
    for n in 0..N / 8 {
        let positive = get(&row, n).fast_max(ZERO);
        set(&mut row, n, positive);
    }
    row
}

/// A slope, passed back through a rectifier that gave `outputs`.
#[inline(always)]
pub fn gated<const N: usize>(slope: &[f32; N], outputs: &[f32; N]) -> [f32; N] {
    let mut gated = [0.0; N];
    (0..N / 8).for_each(|n| set(&mut gated, n, get(outputs, n).cmp_gt(ZERO) & get(slope, n)));
    gated
}

/// The inputs that are above zero. They come from rectifiers, so only those count.
pub struct ActiveInputs<'a, const N: usize> {
    inputs: &'a [f32; N],
    indices: [u8; N],
    count: usize,
}

impl<'a, const N: usize> ActiveInputs<'a, N> {
    #[inline(always)]
    pub fn of(inputs: &'a [f32; N]) -> Self {
        let (mut indices, mut count) = ([0; N], 0);
        for (index, &input) in inputs.iter().enumerate() {
            indices[count] = index as u8;
            count += usize::from(input > 0.0);
        }
        Self { inputs, indices, count }
    }

    #[inline(always)]
    fn indices(&self) -> impl Iterator<Item = usize> {
        self.indices[..self.count].iter().map(|&index| index.into())
    }

    /// `sums`, plus each of a layer's `rows` times its input.
    #[inline(always)]
    pub fn forward<const O: usize>(&self, rows: &[[f32; O]], mut sums: [f32; O]) -> [f32; O] {
        self.indices().for_each(|i| add_scaled(&mut sums, &rows[i], self.inputs[i]));
        sums
    }

    /// Adds to that layer's gradient, its bias included, and returns the slope at its inputs.
    #[inline(always)]
    pub fn backward<const O: usize>(
        &self,
        rows: &[[f32; O]],
        gradient: &mut [[f32; O]],
        slope: [f32; O],
    ) -> [f32; N] {
        if let Some(bias) = gradient.get_mut(N) {
            add(bias, &slope);
        }
        let mut back = [0.0; N];
        for i in self.indices() {
            add_scaled(&mut gradient[i], &slope, self.inputs[i]);
            back[i] = dot(&rows[i], &slope);
        }
        back
    }
}

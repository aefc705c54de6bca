//! The SOAP optimiser (Vyas and others, arXiv 2409.11321): Adam, in the basis in which a layer's
//! gradient is uncorrelated from row to row and from column to column.
//!
//! Every layer's inputs here are positive and much alike, which slows plain Adam many times over.

use nalgebra::DMatrix;

type Matrix = DMatrix<f32>;

/// How much of the running mean of the gradient, and of its squares, each step keeps.
const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.99;

/// The rows of a layer, or its columns.
struct Preconditioner {
    covariance: Matrix,
    /// Close to that matrix's eigenvectors.
    basis: Matrix,
    transposed: Matrix,
}

impl Preconditioner {
    fn new(size: usize) -> Self {
        let basis = Matrix::identity(size, size);
        Self { covariance: Matrix::zeros(size, size), transposed: basis.clone(), basis }
    }

    /// Takes in the product of two matrices, and then makes so many rounds of power iteration.
    fn learn(&mut self, a: &Matrix, b: &Matrix, rounds: usize) {
        self.covariance.gemm(1.0 - SQUARE_KEPT, a, b, SQUARE_KEPT);
        for _ in 0..rounds {
            let product = &self.covariance * &self.basis / self.covariance.trace();
            self.basis = (product + &self.basis * 1e-6).qr().q();
            self.transposed = self.basis.transpose();
        }
    }
}

/// The optimiser's state for one layer.
pub struct Soap {
    sides: [Preconditioner; 2],
    mean: Matrix,
    /// In the sides' bases.
    square: Matrix,
    steps: i32,
}

impl Soap {
    /// For so many weights, in rows of this width.
    pub fn new(weights: usize, width: usize) -> Self {
        let zero = Matrix::zeros(width, weights / width);
        let sides = [zero.nrows(), zero.ncols()].map(Preconditioner::new);
        Self { sides, mean: zero.clone(), square: zero, steps: 0 }
    }

    /// What to take from each weight, for a rate of one.
    pub fn step(&mut self, gradient: &[f32]) -> Vec<f32> {
        // The tiny terms keep the moments of unused weights from going subnormal.
        let (rows, columns) = self.mean.shape();
        let gradient = Matrix::from_column_slice(rows, columns, gradient).add_scalar(1e-7);
        self.steps += 1;
        let rounds = match self.steps {
            1 => 5,
            steps => usize::from(steps % if steps < 200 { 10 } else { 40 } == 0),
        };
        let ([left, right], transposed) = (&mut self.sides, gradient.transpose());
        left.learn(&gradient, &transposed, rounds);
        right.learn(&transposed, &gradient, rounds);

        self.mean.zip_apply(&gradient, |mean, x| *mean += (1.0 - MEAN_KEPT) * (x - *mean));
        self.square.zip_apply(&(&left.transposed * gradient * &right.basis), |square, x| {
            *square += (1.0 - SQUARE_KEPT) * (x * x + 1e-20 - *square);
        });
        let [mean_share, square_share] =
            [MEAN_KEPT, SQUARE_KEPT].map(|kept| 1.0 - kept.powi(self.steps));
        let mut push = &left.transposed * &self.mean * &right.basis;
        push.zip_apply(&self.square, |mean, square| {
            *mean /= mean_share * ((square / square_share).sqrt() + 1e-4);
        });
        (&left.basis * push * &right.transposed).data.into()
    }
}

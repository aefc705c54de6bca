//! Pounce: queen moves on a shrinking 5×5 board.

//! The 1966 script interpreter. It knows no game.

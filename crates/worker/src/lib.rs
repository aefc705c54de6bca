//! What all of Parlour's workers share. Each worker is a program in `src/bin/`, whose `main` calls
//! [`port::serve`]. `www/boot-worker.js?NAME` starts the one of that name.

pub mod envelope;
pub mod port;

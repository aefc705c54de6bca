//! Whole sittings, played natively.

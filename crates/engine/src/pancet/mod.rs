//! Pancet: a four-pit mancala, and an opponent that learns from its losses.

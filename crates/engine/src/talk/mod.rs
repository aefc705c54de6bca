//! Eliza at the table: her script, and game talk beside it.

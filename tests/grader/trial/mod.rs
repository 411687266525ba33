//! What is learnt of a program before it is graded, and how it is steered.

mod conventions;
mod denials;
mod findings;
mod sizes;
mod steering;

//! Randomness that a seed fixes on every platform and in every release.

use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seed short enough to write on a blackboard.
pub fn fresh_seed() -> u64 {
    // The system gives each `RandomState` random keys. rand's own source needs four more packages.
    RandomState::new().hash_one(()) >> 32
}

/// Uses only the generator's raw output: rand's distributions may change between versions.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// True with the given probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        ((self.0.next_u64() >> 11) as f64) < probability * (1_u64 << 53) as f64
    }

    /// A number from 0 up to, but not including, `bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Another seed, as short as a fresh one.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64() >> 32
    }
}

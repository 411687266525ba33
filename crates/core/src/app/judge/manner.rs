//! How one program writes its output. `grade` finds that out in a trial; `verify` never knows it.

use super::own_words::OwnWords;

#[derive(Clone, Default)]
pub struct Manner {
    pub symbols: OwnSymbols,
    pub words: OwnWords,
}

/// The symbols in which a program draws boards of its own.
#[derive(Clone, Default)]
pub enum OwnSymbols {
    #[default]
    Ours,
    /// Most of its boards cannot be read, so one that can may mean something else.
    InDoubt,
}

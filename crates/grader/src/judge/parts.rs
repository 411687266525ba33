//! The parts of a verdict, which earn partial credit.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use super::flaw::Flaw;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// The program ran to its end. This earns no points, but no other part does without it.
    Run,
    /// It is right about whether there is a path, or its spiral is right.
    Answer,
    /// Its trace is a legal and complete search.
    Search,
    Indentation,
    Path,
}

impl Part {
    pub const ALL: [Self; 5] =
        [Self::Run, Self::Answer, Self::Search, Self::Indentation, Self::Path];

    /// Its name in flags and in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Answer => "answer",
            Self::Search => "search",
            Self::Indentation => "indentation",
            Self::Path => "path",
        }
    }
}

/// What the judge found of one part.
#[derive(Clone, Default)]
pub enum Finding {
    Right,
    Flawed(Flaw),
    /// It weighs 0.
    Waived,
    /// It does not apply, or there is nothing to judge it by.
    #[default]
    Unjudged,
}

impl Finding {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right)
    }

    pub fn is_wrong(&self) -> bool {
        self.stated_flaw().is_some()
    }

    /// Whether it has a flaw that is only a guess.
    pub fn is_in_doubt(&self) -> bool {
        self.flaw().is_some_and(|flaw| !flaw.fails())
    }

    pub fn flaw(&self) -> Option<&Flaw> {
        if let Self::Flawed(flaw) = self { Some(flaw) } else { None }
    }

    /// Its flaw, if that fails it.
    pub fn stated_flaw(&self) -> Option<&Flaw> {
        self.flaw().filter(|flaw| flaw.fails())
    }

    /// For JSON and CSV: `None` unless it is proved right or wrong.
    pub fn as_bool(&self) -> Option<bool> {
        (self.is_right() || self.is_wrong()).then_some(self.is_right())
    }
}

/// A finding for each part, as in `parts[Part::Path]`.
#[derive(Clone, Default)]
pub struct Parts([Finding; 5]);

impl Parts {
    /// With every other part unjudged.
    pub fn only(part: Part, finding: Finding) -> Self {
        let mut parts = Self::default();
        parts[part] = finding;
        parts
    }

    pub fn count_right(&self) -> usize {
        self.0.iter().filter(|finding| finding.is_right()).count()
    }
}

impl Index<Part> for Parts {
    type Output = Finding;

    fn index(&self, part: Part) -> &Finding {
        &self.0[part as usize]
    }
}

impl IndexMut<Part> for Parts {
    fn index_mut(&mut self, part: Part) -> &mut Finding {
        &mut self.0[part as usize]
    }
}

impl Serialize for Parts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Part::ALL.map(|part| (part.name(), self[part].as_bool())))
    }
}

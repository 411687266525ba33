//! Looks in a program's sources for a cycle of calls that its `main` can reach.

mod graph;
mod outline;

use std::path::{Path, PathBuf};

use graph::Graph;
use outline::Outline;

use super::files;
use super::languages::{LANGUAGES, Language, Product, headers};
use crate::app::input::Source;

/// A source of more bytes than this is no student's work, and is passed over.
const MAX_SOURCE: usize = 1 << 18;

#[derive(Clone, Default)]
pub enum Recursion {
    /// There are no sources that we can parse.
    #[default]
    Unknown,
    NotFound,
    Found {
        function: String,
        file: PathBuf,
        line: usize,
    },
}

pub struct Sources(Vec<Outline>);

impl Sources {
    pub fn parse<'a>(
        folder: &Path,
        files: impl IntoIterator<Item = &'a Path>,
        language: &Language,
    ) -> Self {
        let outline = |file: &Path| {
            let source = Source::open(&folder.join(file)).ok()?;
            Outline::new(
                file,
                Some(source.text()).filter(|text| text.len() <= MAX_SOURCE)?,
                language,
            )
        };
        Self(files.into_iter().filter_map(outline).collect())
    }

    /// All that a folder holds, for a command that we did not build.
    pub fn all_in(folder: &Path) -> Self {
        let (files, mut outlines) = (files::list(folder).unwrap_or_default(), Vec::new());
        for language in &LANGUAGES {
            let mut sources = language.sources(&files);
            if language.product == Product::Executables && !sources.is_empty() {
                sources.extend(headers(&files));
            }
            outlines.extend(Self::parse(folder, sources, language).0);
        }
        Self(outlines)
    }

    /// `entry` is the file or the class whose `main` is run. Without it, any may be.
    pub fn recursion(&self, entry: Option<&str>) -> Recursion {
        // Of several, the longest is the likeliest to be the search.
        let recursive = Graph::new(&self.0).recursive(entry).into_iter();
        match recursive.max_by_key(|(_, function)| function.lines.len()) {
            Some((outline, function)) => Recursion::Found {
                function: function.name.clone(),
                file: outline.file.strip_prefix(".").unwrap_or(&outline.file).into(),
                line: function.lines.start,
            },
            None if self.0.is_empty() => Recursion::Unknown,
            None => Recursion::NotFound,
        }
    }
}

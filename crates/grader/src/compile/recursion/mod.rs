//! Parses a program's sources, to find each `main`, what it reaches, and a cycle of calls among that.

mod graph;
mod outline;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use maze_app::input::Source;
use maze_app::puzzle::Assignment;

use super::files;
use super::languages::{LANGUAGES, Language, Product, headers};
use graph::Graph;
use outline::Outline;

/// Only so many bytes of a source are parsed, since a tree takes far more memory than its text.
const MAX_SOURCE: usize = 1 << 20;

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

impl Recursion {
    pub fn function(&self) -> Option<&str> {
        if let Self::Found { function, .. } = self { Some(function) } else { None }
    }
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
            let text = source.text();
            Outline::new(file, &text[..text.floor_char_boundary(MAX_SOURCE)], language)
        };
        Self(files.into_iter().filter_map(outline).collect())
    }

    /// All that a folder holds, for a command that we did not build.
    pub fn all_in(folder: &Path) -> Self {
        let (files, mut outlines) = (files::list(folder).unwrap_or_default(), Vec::new());
        for language in &LANGUAGES {
            let mut sources = language.sources(&files);
            if matches!(language.product, Product::Executables { .. }) && !sources.is_empty() {
                sources.extend(headers(&files));
            }
            outlines.extend(Self::parse(folder, sources, language).0);
        }
        Self(outlines)
    }

    pub fn files_with_a_main(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter(|outline| outline.has_a_main()).map(|outline| outline.file.as_path())
    }

    /// How many programs there are: files with a `main`, and scripts that no other file imports.
    pub fn count_programs(&self) -> usize {
        let is_a_program = |outline: &&Outline| {
            let does_nothing = outline.functions[0].calls.is_empty();
            let is_a_module =
                outline.is_script && (does_nothing || self.is_imported(&outline.file));
            outline.has_a_main() && !is_a_module
        };
        // A `.C` file has two outlines.
        let files: HashSet<&PathBuf> =
            self.0.iter().filter(is_a_program).map(|it| &it.file).collect();
        files.len()
    }

    /// Whether another script imports this one.
    pub fn is_imported(&self, script: &Path) -> bool {
        self.0.iter().any(|other| other.file != script && other.imports(script))
    }

    /// Whether the script `importer` imports `script`.
    pub fn imports(&self, importer: &Path, script: &Path) -> bool {
        self.0.iter().any(|it| it.file == importer && it.imports(script))
    }

    /// Whether a Java class in `home` has a `main`. One that stands in no class is in that of its file's name.
    pub fn has_a_main_in(&self, home: &Path, class: &str) -> bool {
        self.0.iter().filter(|it| it.file == home).any(|Outline { file, functions, .. }| {
            let is_in_its_file = file.file_stem() == Some(class.as_ref());
            let mut mains = functions.iter().filter(|function| function.is_main);
            mains.any(|main| main.class == class || (main.class.is_empty() && is_in_its_file))
        })
    }

    /// Whether two files define the same function, or the same method of the same class.
    pub fn are_twins(&self, first: &Path, second: &Path) -> bool {
        let defined = |file: &Path| -> HashSet<(&str, &str)> {
            let outlines = self.0.iter().filter(|outline| outline.file == file);
            // The first is the code outside any function.
            let functions = outlines.flat_map(|outline| &outline.functions[1..]);
            functions.map(|function| (&function.class[..], &function.name[..])).collect()
        };
        !defined(first).is_disjoint(&defined(second))
    }

    /// A Java file, and those that declare a class which it names, and so on.
    pub fn files_reached_from<'a>(&'a self, file: &Path) -> Vec<&'a Path> {
        let mut reached: Vec<&Outline> = self.0.iter().filter(|it| it.file == file).collect();
        let mut next = 0;
        while let Some(&outline) = reached.get(next) {
            let calls = outline.functions.iter().flat_map(|function| &function.calls);
            for call in calls {
                let Some(home) = self.home_of(&call.name, outline) else { continue };
                if reached.iter().all(|known| known.file != home.file) {
                    reached.push(home);
                }
            }
            next += 1;
        }
        reached.into_iter().map(|outline| outline.file.as_path()).collect()
    }

    /// The file that declares a class. A backup declares it too, so the nearest to its `user`
    /// counts, and of those the one that is named after it.
    fn home_of(&self, class: &str, user: &Outline) -> Option<&Outline> {
        let homes = self.0.iter().filter(|outline| outline.classes.iter().any(|it| it == class));
        homes.max_by_key(|home| {
            let shared = home.file.iter().zip(&user.file).take_while(|(a, b)| a == b).count();
            let depth = home.file.iter().count();
            (shared, home.file.file_stem() == Some(class.as_ref()), Reverse(depth))
        })
    }

    /// `entry` is the file or the class whose `main` is run. Without it, any may be.
    pub fn recursion(&self, entry: Option<&str>, assignment: Assignment) -> Recursion {
        // Of several, the longest is the likeliest to be the search.
        let recursive = Graph::new(&self.0).recursive(entry, assignment).into_iter();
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

//! Works out which C or C++ files make one program.

use std::path::{Path, PathBuf};

/// So many files are each left out, and each tried alone.
const MAX_SINGLES: usize = 8;

/// One source file.
pub struct Unit<'a> {
    pub path: &'a Path,
    pub has_main: bool,
    /// The names of the student's files that it includes.
    includes: Vec<String>,
}

impl<'a> Unit<'a> {
    pub fn new(path: &'a Path, text: &str, has_main: bool, own_files: &[PathBuf]) -> Self {
        let included = |line: &str| {
            let rest = line.trim().strip_prefix('#')?.trim_start().strip_prefix("include")?;
            let path = rest.split(['"', '<', '>']).nth(1)?;
            let name = path.rsplit(['/', '\\']).next()?;
            // All files share the system's headers, so those tell nothing.
            let is_the_students = own_files.iter().any(|file| file.ends_with(name));
            is_the_students.then(|| name.to_string())
        };
        Self { path, has_main, includes: text.lines().filter_map(included).collect() }
    }

    /// Whether one of the `units` has it in an `#include`.
    pub fn is_included(&self, units: &[Self]) -> bool {
        let name = self.path.file_name().unwrap_or_default();
        units.iter().flat_map(|other| &other.includes).any(|included| name == &included[..])
    }

    /// The files that may be linked with a `main`.
    pub fn parts(units: &[Self]) -> Vec<&'a Path> {
        units.iter().filter(|unit| unit.is_a_part(units)).map(|unit| unit.path).collect()
    }

    fn is_a_part(&self, units: &[Self]) -> bool {
        !self.has_main && !self.is_included(units)
    }

    /// The sets of other files that this `main` may need, the likeliest first: those that share a
    /// header with it, then all, then its own folder's. A folder may hold two programs, or a draft,
    /// so then come all but one, each alone, and none.
    pub fn companions(&self, units: &[Self]) -> Vec<Vec<&'a Path>> {
        let paths_of = |test: &dyn Fn(&Self) -> bool| -> Vec<&Path> {
            let others = units.iter().filter(|unit| unit.is_a_part(units));
            others.filter(|unit| test(unit)).map(|unit| unit.path).collect()
        };
        let kin = paths_of(&|unit| unit.includes.iter().any(|it| self.includes.contains(it)));
        let all = Self::parts(units);
        let neighbours = paths_of(&|unit| unit.path.parent() == self.path.parent());

        // Of `maze.c` and `maze_old.c`, the shorter name is more likely the real one.
        let mut singles = all.clone();
        singles.sort_by_key(|path| path.as_os_str().len());
        singles.truncate(MAX_SINGLES);
        let all_but_one = singles.iter().rev().map(|&one| paths_of(&|unit| unit.path != one));
        let alone = singles.iter().map(|&one| vec![one]);

        let mut sets = Vec::new();
        for set in
            [kin, all, neighbours].into_iter().chain(all_but_one).chain(alone).chain([Vec::new()])
        {
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        sets
    }
}

//! Works out which C or C++ files make one program.

use std::path::Path;

/// One source file.
pub struct Unit<'a> {
    pub path: &'a Path,
    pub has_main: bool,
    /// The names of the files that it includes in quotes.
    includes: Vec<String>,
}

impl<'a> Unit<'a> {
    pub fn new(path: &'a Path, text: &str) -> Self {
        let code = without_comments(text);
        let lines = code.lines().map(str::trim);
        let defines_main = |line: &str| {
            let start = line.split_once('(').map_or("", |(start, _)| start);
            matches!(
                start.split_whitespace().collect::<Vec<_>>()[..],
                ["main"] | ["int" | "void" | "signed" | "auto" | "int32_t", "main"]
            )
        };
        let included = |line: &str| {
            let path =
                line.strip_prefix('#')?.trim_start().strip_prefix("include")?.split('"').nth(1)?;
            path.rsplit(['/', '\\']).next().map(String::from)
        };
        Self {
            path,
            has_main: lines.clone().any(defines_main),
            includes: lines.filter_map(included).collect(),
        }
    }

    /// Whether one of the `units` has it in an `#include`.
    pub fn is_included(&self, units: &[Self]) -> bool {
        let name = self.path.file_name().unwrap_or_default();
        units.iter().flat_map(|other| &other.includes).any(|included| name == &included[..])
    }

    /// The sets of other files that this `main` may need, the likeliest first: those that share
    /// a header with it, then all, then each alone, then none. A folder may hold two programs.
    pub fn companions(&self, units: &[Self]) -> Vec<Vec<&'a Path>> {
        let others = units.iter().filter(|unit| !unit.has_main && !unit.is_included(units));
        let kin = others
            .clone()
            .filter(|unit| unit.includes.iter().any(|header| self.includes.contains(header)));
        let all: Vec<&Path> = others.map(|unit| unit.path).collect();
        let mut sets = vec![kin.map(|unit| unit.path).collect()];
        for set in [all.clone()]
            .into_iter()
            .chain(all.iter().take(8).map(|&one| vec![one]))
            .chain([Vec::new()])
        {
            sets.extend((!sets.contains(&set)).then_some(set));
        }
        sets
    }
}

fn without_comments(mut rest: &str) -> String {
    let mut code = String::new();
    while let Some(at) = rest.find(['/', '"']) {
        code += &rest[..at];
        rest = &rest[at..];
        // A string is kept whole, since `"/*"` begins no comment.
        let length = |end: &[char]| rest[1..].find(end).map_or(rest.len(), |at| at + 2);
        let (is_code, length) = match rest.as_bytes() {
            [b'/', b'/', ..] => (false, rest.find('\n').unwrap_or(rest.len())),
            [b'/', b'*', ..] => (false, rest[2..].find("*/").map_or(rest.len(), |at| at + 4)),
            [b'"', ..] => (true, length(&['"', '\n'])),
            _ => (true, 1),
        };
        code += if is_code { &rest[..length] } else { " " };
        rest = &rest[length..];
    }
    code + rest
}

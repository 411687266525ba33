//! The first row of a decisions file, which names its columns.

use anyhow::{Result, bail, ensure};

use super::spreadsheet::Row;

/// Columns that only the CSV of `grade` has.
const COLUMNS_OF_MARKS: [&str; 6] =
    ["passed", "total", "outcome", "max_mark", "review", "mark_at_most"];

/// Where the header has each column.
pub struct Columns {
    pub submission: usize,
    pub assignment: Option<usize>,
    pub mark: Option<usize>,
    pub comment: Option<usize>,
    pub options: Option<usize>,
    pub count: usize,
}

impl Columns {
    /// `None` if this row is no header.
    pub fn of(header: &Row) -> Result<Option<Self>> {
        let Some(submission) = find(header, "submission", "submissions")? else { return Ok(None) };
        refuse_our_own_marks(header)?;
        let columns = Self {
            submission,
            assignment: find(header, "assignment", "assignments")?,
            mark: find(header, "mark", "marks")?,
            comment: find(header, "comment", "comments")?,
            options: find(header, "options", "option")?,
            count: header.cells.len(),
        };
        // With no column `mark`, one that we do not know may be meant for it.
        let known = [Some(submission), columns.assignment, columns.comment, columns.options];
        let is_unknown =
            |at: usize| !known.contains(&Some(at)) && !header.cell(Some(at)).is_empty();
        let decides_nothing = columns.comment.is_none() && columns.options.is_none();
        if columns.mark.is_none() && (decides_nothing || (0..columns.count).any(is_unknown)) {
            return Ok(None);
        }
        Ok(Some(columns))
    }
}

/// The column of this `name` in any letter case, or else that of the `other_spelling`.
fn find(header: &Row, name: &str, other_spelling: &str) -> Result<Option<usize>> {
    for name in [name, other_spelling] {
        let found = named(header, name);
        ensure!(found.len() < 2, "two columns are named {name}");
        if let [column] = found[..] {
            return Ok(Some(column));
        }
    }
    Ok(None)
}

fn named(header: &Row, name: &str) -> Vec<usize> {
    let all = 0..header.cells.len();
    all.filter(|&column| header.cell(Some(column)).eq_ignore_ascii_case(name)).collect()
}

/// In our CSV, `mark` is only a lower bound where there is a review. As a decision it would close them all.
fn refuse_our_own_marks(header: &Row) -> Result<()> {
    let found: Vec<&str> =
        COLUMNS_OF_MARKS.into_iter().filter(|name| !named(header, name).is_empty()).collect();
    if found.len() > 1 || found == ["mark_at_most"] {
        bail!(
            "this looks like the marks that grade has written, since it has the column {}. That file has \
             a row for every submission, and as decisions its marks would close every review. A decisions \
             file is your own: give it a row only for each mark that you decide, and the columns \
             submission, assignment, mark, comment and options",
            found[found.len() - 1]
        );
    }
    Ok(())
}

//! The ways in which a model student shows the path that it found.

use super::course::{Cell, compass};
use super::maze::{Student, Work};

impl Work<'_> {
    pub(super) fn shown_path(&self) -> String {
        let names: Vec<String> = self.path.iter().map(|&at| self.name(at)).collect();
        let moves: Vec<String> =
            self.path.windows(2).map(|pair| compass(pair[0], pair[1])).collect();
        let spell = |words: [&'static str; 4], name: &String| {
            name.chars().map(|letter| words["nsew".find(letter).unwrap()]).collect::<Vec<_>>()
        };
        let text = match self.student.style {
            "one-line" => names.join(" -> "),
            "many-lines" | "bare-list" => names.join("\n"),
            "from-one" => names
                .iter()
                .enumerate()
                .map(|(step, name)| format!("Step {}: {name}\n", step + 1))
                .collect(),
            "backwards" => names.into_iter().rev().collect::<Vec<_>>().join(" "),
            "glued-moves" if self.student.number.is_multiple_of(2) => moves.concat().to_uppercase(),
            "glued-moves" => {
                moves.iter().flat_map(|name| spell(["U", "D", "R", "L"], name)).collect()
            }
            "spaced-moves" => format!("Moves: {}", moves.join(" ")),
            "word-moves" => moves
                .iter()
                .map(|name| {
                    format!("Go {}\n", spell(["up", "down", "right", "left"], name).join("-"))
                })
                .collect(),
            _ => self.drawing(),
        };
        text + "\n"
    }

    fn drawing(&self) -> String {
        let Student { course, style, number, .. } = self.student;
        let has_second_mark = matches!(style, "second-mark" | "rejected" | "directions");
        let show = |at: Cell, cell: char| match (self.path.contains(&at), style) {
            (is_on_path, "solution-matrix") => {
                if is_on_path {
                    '1'
                } else {
                    '0'
                }
            }
            _ if number % 2 == 1
                && course.letters.is_some_and(|letters| letters.contains(&cell)) =>
            {
                cell
            }
            (true, _) => course.mark,
            (false, _) if has_second_mark && self.entered.contains(&at) => 'x',
            (false, _) => cell,
        };
        let gap =
            if course.open != ' ' || matches!(style, "found" | "directions" | "solution-matrix") {
                " "
            } else {
                ""
            };
        let (indent, end) = (
            if matches!(style, "labels" | "found") { "   " } else { "" },
            if matches!(style, "terse" | "found") { "\n\n" } else { "\n" },
        );
        let row = |(row, cells): (usize, &Vec<char>)| {
            let cells: Vec<String> = cells
                .iter()
                .enumerate()
                .map(|(col, &cell)| show((row as i32, col as i32), cell).to_string())
                .collect();
            format!("{indent}{}{end}", cells.join(gap).trim_end())
        };
        self.board.iter().enumerate().map(row).collect()
    }
}

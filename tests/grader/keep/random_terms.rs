//! Random terms, in which nothing may reach another student or assignment, and nothing may be lost.

use maze_app::puzzle::Dice;

use crate::support::Program::Spiral;
use crate::support::scripts::Class;

const ASSIGNMENTS: [(&str, &str); 3] = [
    ("spiral", "spiral grade"),
    ("mouse", "mouse grade --runs 1"),
    ("moor", "mouse moor grade --runs 1"),
];

/// All that a student prints, and all that is written about them, has their `tag`.
struct Student {
    folder: String,
    tag: String,
    /// Each row's assignment, which may be empty, and its comment.
    decisions: Vec<(&'static str, String)>,
}

struct Term {
    class: Class,
    dice: Dice,
    students: Vec<Student>,
    /// How many tags and folders have been made. No path is used twice.
    made: usize,
    teachers_notes: Vec<String>,
    /// How often the checks have met a folder that was set aside, and a decision with no assignment.
    set_aside: usize,
    general_decisions: usize,
}

impl Term {
    fn next_number(&mut self) -> usize {
        self.made += 1;
        self.made
    }

    /// There are only two names, so many students are namesakes.
    fn enrol(&mut self) {
        let (number, name) = (self.next_number(), ["smith", "lee"][self.dice.below(2)]);
        let (folder, tag) = (format!("class{number}/{name}"), format!("student-{number}-"));
        self.class.write(&format!("{folder}/run"), &format!("echo {tag}"));
        for source in ["spiral.c", "mouse.c"] {
            self.class.write(&format!("{folder}/{source}"), "int main(void) { return 0; }");
        }
        self.students.push(Student { folder, tag, decisions: Vec::new() });
    }

    fn step(&mut self) {
        if self.students.is_empty() {
            return self.enrol();
        }
        let (index, number) = (self.dice.below(self.students.len()), self.next_number());
        let (folder, tag) = (self.students[index].folder.clone(), self.students[index].tag.clone());
        let (assignment, _) = ASSIGNMENTS[self.dice.below(3)];
        match self.dice.below(12) {
            0 => self.enrol(),
            1 => self.class.write(&format!("{folder}/run"), &format!("echo {tag} try {number}")),
            2 => {
                let (old, name) = folder.split_once('/').unwrap();
                self.class.sh(&format!("mv {old} class{number}")).prints(0, "");
                self.students[index].folder = format!("class{number}/{name}");
            }
            3 => {
                self.class.sh(&format!("mv {folder} archive{number}")).prints(0, "");
                self.students.remove(index);
                self.enrol();
            }
            4 | 5 => {
                let scope = if self.dice.chance(0.3) { "" } else { assignment };
                let decisions = &mut self.students[index].decisions;
                decisions.retain(|(earlier, _)| *earlier != scope);
                decisions.push((scope, format!("{tag} for-{scope}.")));
            }
            6 => self.write_a_note(&tag, number),
            _ => self.grade(index),
        }
    }

    /// The teacher adds to a report on this student, or puts a file beside it.
    fn write_a_note(&mut self, tag: &str, number: usize) {
        let reports = self.class.sh(&format!("grep -rl --include=report.txt {tag} fb/*")).out;
        let Some(report) = reports.lines().next() else { return };
        let file = if self.dice.chance(0.5) {
            report.into()
        } else {
            report.replace("report.txt", "notes")
        };
        let note = format!("{tag} note-{number}.");
        self.class.sh(&format!("echo {note} >> '{file}'")).prints(0, "");
        self.teachers_notes.push(note);
    }

    /// Grades one student or all, in a random assignment.
    fn grade(&mut self, index: usize) {
        let mut rows = String::from("submission,assignment,mark,comment\n");
        for Student { folder, decisions, .. } in &self.students {
            rows.extend(
                decisions.iter().map(|(scope, text)| format!("{folder},{scope},30,{text}\n")),
            );
        }
        self.class.write("d.csv", &rows);
        let chosen =
            if self.dice.chance(0.5) { &self.students[index..=index] } else { &self.students };
        let folders: Vec<&str> = chosen.iter().map(|student| student.folder.as_str()).collect();
        let (assignment, command) = ASSIGNMENTS[self.dice.below(3)];
        let decisions = if self.dice.chance(0.15) { "--case 1" } else { "--decisions d.csv" };
        let flags = format!("--in {} --keep fb {decisions} --format json", folders.join(" "));
        let run = self.class.sh(&format!("{command} {flags} -- sh run"));
        assert_eq!((run.status, run.json().len()), (Some(1), chosen.len()), "{run:?}");
        self.set_aside += run.err.matches("another submission").count();

        for (student, result) in chosen.iter().zip(run.json()) {
            let Some(comment) = result["decision"]["comment"].as_str() else { continue };
            if comment != format!("{} for-{assignment}.", student.tag) {
                assert_eq!(comment, format!("{} for-.", student.tag));
                assert!(result["review"].to_string().contains("column assignment"), "{result}");
                self.general_decisions += 1;
            }
        }
        assert_eq!(self.class.read("d.csv"), rows);
    }

    fn check(&self) {
        let folders = "for folder in fb/*; do grep -rhoE 'student-[0-9]+-' \"$folder\" | sort -u | xargs; done";
        for tags in self.class.sh(folders).out.lines() {
            assert!(!tags.contains(' '), "one folder is about {tags}");
        }
        let notes = self.class.sh("grep -rh note- fb").out;
        for note in &self.teachers_notes {
            assert!(notes.contains(note), "{note} is lost");
        }
    }
}

#[test]
#[ignore = "slow"]
fn no_folder_holds_another_students_data_and_no_note_is_lost() {
    let (mut set_aside, mut general_decisions, mut notes) = (0, 0, 0);
    for seed in 0..12 {
        let mut term = Term {
            class: Class::of(Spiral, &[]),
            dice: Dice::new(seed),
            students: Vec::new(),
            made: 0,
            teachers_notes: Vec::new(),
            set_aside: 0,
            general_decisions: 0,
        };
        for _ in 0..40 {
            term.step();
            term.check();
        }
        set_aside += term.set_aside;
        general_decisions += term.general_decisions;
        notes += term.teachers_notes.len();
    }
    assert!(
        set_aside > 10 && general_decisions > 10 && notes > 10,
        "{set_aside} {general_decisions} {notes}"
    );
}

//! The flags of `grade` that say how to mark.

use anyhow::{Result, bail, ensure};
use clap::Args;
use maze_app::escape::{quoted, shell};

use crate::exam::Scheme;
use crate::judge::Part;
use crate::marks::rounded;

const HEADING: &str = "Marks";

/// The most that a weight or the points may be.
const MOST: f64 = 1e6;

#[derive(Args, Clone)]
pub struct Marking {
    /// The full mark [default: 100; for Gradescope, the number of cases]
    #[arg(long, value_name = "N", value_parser = points, help_heading = HEADING)]
    points: Option<f64>,

    /// What each part weighs, as in answer=2,path=1; one that is left out weighs 1, and one that weighs 0 is not judged
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = weight, help_heading = HEADING)]
    weights: Vec<(String, f64)>,

    /// When Gradescope shows the rows to the student
    #[arg(long, value_name = "WHEN", value_parser = ["visible", "after_due_date", "after_published", "hidden"], help_heading = HEADING)]
    pub visibility: Option<String>,
}

impl Marking {
    /// `parts` are those that the sheet asks for.
    pub fn scheme(&self, parts: &[Part], usual_points: usize) -> Result<Scheme> {
        let mut weights: Vec<(Part, f64)> = parts.iter().map(|&part| (part, 1.0)).collect();
        for (name, given) in &self.weights {
            let Some((_, weight)) = weights.iter_mut().find(|(part, _)| part.name() == name) else {
                let names: Vec<&str> = parts.iter().map(|part| part.name()).collect();
                bail!(
                    "--weights: {} is no part of this assignment, which has {}",
                    quoted(name, 40),
                    names.join(", ")
                );
            };
            *weight = *given;
        }

        ensure!(weights.iter().any(|(_, weight)| *weight > 0.0), "--weights: all of them are 0");
        Ok(Scheme { points: self.points.unwrap_or(usual_points as f64), weights })
    }

    /// The flag for the weights again, since a weight of 0 changes verdicts.
    pub(super) fn weights_flag(&self) -> Option<String> {
        let list: Vec<String> =
            self.weights.iter().map(|(part, weight)| format!("{part}={weight}")).collect();
        (!list.is_empty()).then(|| format!("--weights {}", shell(&list.join(","))))
    }
}

fn points(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| (0.01..=MOST).contains(number));
    number.map(rounded).ok_or("give a number from 0.01 to a million, such as 20")
}

fn weight(text: &str) -> Result<(String, f64), &'static str> {
    let (name, number) = text.split_once('=').unwrap_or((text, ""));
    let number = number.trim().parse().ok().filter(|number| (0.0..=MOST).contains(number));
    Ok((name.trim().into(), number.ok_or("give a part and a number from 0 up, such as answer=2")?))
}

//! A survey as a line of text, a row of CSV or an object in JSON.

use maze_core::Position;
use serde::{Serialize, Serializer};

use super::survey::{Doubt, Survey};
use crate::cli::{Listed, Standing};
use crate::output::json::{List, pair};

/// The most cells of a loop that a line of text lists.
const LISTED: usize = 12;

impl Survey {
    fn ok(&self) -> bool {
        self.outcome() == Standing::Pass
    }

    fn reason(&self) -> Option<String> {
        if let Some(Doubt::NotOwn(reason)) = &self.doubt {
            return Some(reason.clone());
        }
        let sentences: Vec<&str> = self.failed.iter().map(|(_, why)| why.as_str()).collect();
        (!self.ok()).then(|| sentences.join("; "))
    }
}

impl Listed for Survey {
    const COLUMNS: &str = "ok,failed,reason";

    fn not_judged(reason: String) -> Self {
        Self { doubt: Some(Doubt::NotJudged), ..Self::bad_format(reason) }
    }

    fn outcome(&self) -> Standing {
        match self.doubt {
            Some(Doubt::NotOwn(_)) => Standing::Unsure,
            _ if self.failed.is_empty() => Standing::Pass,
            _ => Standing::Fail,
        }
    }

    fn summary(&self) -> String {
        let (true, Some(dead_end), Some(cycle)) = (self.ok(), self.dead_end, &self.cycle) else {
            return self.reason().unwrap_or_default();
        };
        let cells: Vec<String> = cycle.iter().take(LISTED).map(Position::to_string).collect();
        let more = if cycle.len() > LISTED {
            format!(" ... ({} cells)", cycle.len())
        } else {
            String::new()
        };
        format!("dead end at {dead_end}, loop through {}{more}", cells.join(" "))
    }

    fn csv(&self) -> Vec<String> {
        vec![
            self.ok().to_string(),
            self.failed_names().join(" "),
            self.reason().unwrap_or_default(),
        ]
    }
}

/// A survey's keys in JSON.
#[derive(Serialize)]
struct Keys<Loop> {
    ok: bool,
    failed: Vec<&'static str>,
    dead_end: Option<[i32; 2]>,
    r#loop: Option<Loop>,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
}

impl Serialize for Survey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let keys = Keys {
            ok: self.ok(),
            failed: self.failed_names(),
            dead_end: self.dead_end.map(pair),
            r#loop: self.cycle.as_ref().map(|cycle| List(|| cycle.iter().copied().map(pair))),
            reason: self.reason(),
            code: self.doubt.as_ref().map(|doubt| match doubt {
                Doubt::NotJudged => "not_judged",
                Doubt::NotOwn(_) => "not_own",
            }),
        };
        keys.serialize(serializer)
    }
}

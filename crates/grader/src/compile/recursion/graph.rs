//! Which function calls which.

use std::collections::HashMap;

use maze_app::puzzle::Assignment;

use super::outline::{Call, Function, Outline};

/// The functions of one program.
pub struct Graph<'a> {
    /// Each function, and the file that it is in.
    functions: Vec<(&'a Outline, &'a Function)>,
    by_name: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Graph<'a> {
    pub fn new(outlines: &'a [Outline]) -> Self {
        let mut graph = Self { functions: Vec::new(), by_name: HashMap::new() };
        for outline in outlines {
            for function in &outline.functions {
                // These two run without being named, once their class is.
                let is_implied = ["__init__", "run"].contains(&&function.name[..]);
                for name in
                    [&function.name].into_iter().chain(is_implied.then_some(&function.class))
                {
                    graph.by_name.entry(name).or_default().push(graph.functions.len());
                }
                graph.functions.push((outline, function));
            }
        }
        graph
    }

    /// The functions that the `main` of `entry` can reach, and whose recursion may be the task's.
    pub fn recursive(
        &self,
        entry: Option<&str>,
        assignment: Assignment,
    ) -> Vec<(&'a Outline, &'a Function)> {
        let all = || 0..self.functions.len();
        let is_entry = |&index: &usize| {
            let (Outline { file, .. }, Function { is_main, class, .. }) = self.functions[index];
            *is_main && entry.is_none_or(|entry| file.as_os_str() == entry || class == entry)
        };
        // The grammar misses some ways to write `main`, and then any function may be it.
        let has_entry = all().any(|index| is_entry(&index));
        let entries = all().filter(|index| is_entry(index) || !has_entry).collect();
        // To reach a function, any mention of it will do. A cycle needs calls that are certain.
        let reached = self.reach(entries, |index| self.mentioned_by(index));
        let callees: Vec<Vec<usize>> = all().map(|index| self.called_by(index)).collect();
        let onward = |from: Vec<usize>| self.reach(from, |next| callees[next].clone());
        // So a recursive `indent` or `power` does not count.
        let does_the_task = |&index: &usize| match assignment {
            // A search branches: it leads back to itself from two places, or from a loop.
            Assignment::Bishop | Assignment::Mouse | Assignment::Moor => {
                let leads_back = |call: &&Call| {
                    self.callee(index, call).is_some_and(|callee| onward(vec![callee])[index])
                };
                let back: Vec<&Call> = self.calls_made_by(index).filter(leads_back).collect();
                back.len() > 1 || back.iter().any(|call| call.is_in_a_loop)
            }
            Assignment::Spiral => {
                let called = onward(vec![index]);
                all().any(|other| called[other] && self.functions[other].1.touches_cells)
            }
        };
        let recursive =
            all().filter(|&index| reached[index] && onward(callees[index].clone())[index]);
        // A prompt that asks again, or a menu, is no search.
        let reads_input = |&index: &usize| {
            let called = onward(vec![index]);
            all().any(|other| called[other] && self.functions[other].1.reads_input)
        };
        recursive
            .filter(|index| does_the_task(index) && !reads_input(index))
            .map(|index| self.functions[index])
            .collect()
    }

    /// For each function, whether it is one of `pending`, or `onward` leads to it from one.
    fn reach(&self, mut pending: Vec<usize>, onward: impl Fn(usize) -> Vec<usize>) -> Vec<bool> {
        let mut reached = vec![false; self.functions.len()];
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut reached[index], true) {
                pending.extend(onward(index));
            }
        }
        reached
    }

    /// The functions that have the call's name, and take its number of arguments.
    fn fitting(&self, call: &Call) -> impl Iterator<Item = usize> {
        self.by_name.get(&call.name[..]).into_iter().flatten().copied().filter(|&index| {
            call.arguments.is_none_or(|count| self.functions[index].1.arguments.contains(&count))
        })
    }

    fn mentioned_by(&self, caller: usize) -> Vec<usize> {
        let mut mentioned = Vec::new();
        for call in &self.functions[caller].1.calls {
            if self.fitting(call).next().is_some() {
                mentioned.extend(self.fitting(call));
            } else {
                // A C++ header may give defaults for the arguments that the call leaves out.
                mentioned.extend(self.by_name.get(&call.name[..]).into_iter().flatten());
            }
        }
        mentioned
    }

    fn calls_made_by(&self, caller: usize) -> impl Iterator<Item = &'a Call> {
        self.functions[caller].1.calls.iter().filter(|call| call.arguments.is_some())
    }

    fn called_by(&self, caller: usize) -> Vec<usize> {
        self.calls_made_by(caller).filter_map(|call| self.callee(caller, call)).collect()
    }

    /// The one function that a call must mean. So `items.size()` inside a `size` is no recursion.
    fn callee(&self, caller: usize, call: &Call) -> Option<usize> {
        let (outline, Function { class, .. }) = self.functions[caller];
        let only = |test: &dyn Fn(&Outline, &Function) -> bool| {
            let mut found = self.fitting(call).filter(|&index| {
                let (home, function) = self.functions[index];
                function.name == call.name && test(home, function)
            });
            match (found.next(), found.next()) {
                (Some(only_one), None) => Some(only_one),
                _ => None,
            }
        };
        let in_class =
            |name: &str| only(&|_, function| function.is_method && function.class == name);
        let in_file = |stem: &str| {
            only(&|home, function| {
                !function.is_method && home.file.file_stem() == Some(stem.as_ref())
            })
        };
        match call.receiver.as_deref() {
            Some("this" | "self" | "cls") => in_class(class),
            Some(name) => {
                let mut declared = outline.types.iter().filter(|(variable, _)| variable == name);
                in_class(name).or(in_file(name)).or(declared.find_map(|(_, class)| in_class(class)))
            }
            None => {
                let own_method = if outline.is_script { None } else { in_class(class) };
                own_method
                    .or(only(&|home, function| !function.is_method && home.file == outline.file))
                    .or(only(&|_, function| !function.is_method || !outline.is_script))
            }
        }
    }
}

//! Lists the functions in a source file, and the calls that each one makes.

use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

use tree_sitter::{Node, Parser};

use crate::compile::languages::{Language, Product};

/// A name is at most so long, and so deep inside what it names. In a chain such as `a.b().c().d()`,
/// what stands before each call is the whole chain so far.
const MAX_NAME: usize = 200;
const MAX_NAME_DEPTH: usize = 20;

/// The grammars' names for what may run its body many times. A stream does so with a lambda.
const LOOPS: [&str; 10] = [
    "for_statement",
    "enhanced_for_statement",
    "for_range_loop",
    "while_statement",
    "do_statement",
    "generator_expression",
    "list_comprehension",
    "set_comprehension",
    "lambda",
    "lambda_expression",
];

/// Their names for `a[i]` and `*p`.
const INDEXING: [&str; 4] =
    ["subscript_expression", "array_access", "subscript", "pointer_expression"];

/// What prints, or takes an item from a list.
const USES: [&str; 12] = [
    "print", "println", "printf", "fprintf", "puts", "putchar", "cout", "write", "format", "get",
    "at", "pop",
];

/// Calls that only measure, allocate or free a matrix, or report an error.
const UPKEEP: [&str; 7] = ["free", "malloc", "calloc", "memset", "len", "perror", "exit"];

/// What reads the user's input.
const READERS: [&str; 10] = [
    "input",
    "readline",
    "readLine",
    "nextLine",
    "hasNextInt",
    "scanf",
    "scanf_s",
    "fgets",
    "getchar",
    "getline",
];

pub struct Outline {
    pub file: PathBuf,
    /// Whether it runs from its first line, and calls a method only through an object.
    pub is_script: bool,
    /// The first is the code outside any function.
    pub functions: Vec<Function>,
    pub classes: Vec<String>,
    /// Every name in a script's `import` statements.
    imported: Vec<String>,
    /// As in old C's `main() { ... }`, which the grammar takes for a call or for a type.
    has_an_untyped_main: bool,
    /// Each variable that is declared with a type, and that type.
    pub types: Vec<(String, String)>,
}

pub struct Function {
    pub name: String,
    /// The class around it, if any, and whether it stands directly in that.
    pub class: String,
    pub is_method: bool,
    pub is_main: bool,
    /// How many it may be called with.
    pub arguments: RangeInclusive<usize>,
    pub lines: Range<usize>,
    pub calls: Vec<Call>,
    /// Whether it prints, or takes a value out of an array.
    pub touches_cells: bool,
    pub reads_input: bool,
    /// A C++ lambda is handed itself, as in `self(self, row, col)`, under this name.
    pub own_parameter: Option<String>,
}

pub struct Call {
    pub name: String,
    /// What stands before the `.`, `->` or `::`.
    pub receiver: Option<String>,
    /// `None` for a name that is only mentioned, as in `Thread(target=search)`.
    pub arguments: Option<usize>,
    pub is_in_a_loop: bool,
}

impl Call {
    fn mention(name: &str) -> Self {
        Self { name: name.into(), receiver: None, arguments: None, is_in_a_loop: false }
    }
}

/// Where a node stands.
#[derive(Clone, Copy, Default)]
struct Scope<'a> {
    function: usize,
    class: &'a str,
    is_class_body: bool,
    is_in_a_block: bool,
    is_named_lambda: bool,
    is_in_a_loop: bool,
    /// Whether the code here only fills, checks or frees an array.
    is_upkeep: bool,
}

impl Outline {
    pub fn new(file: &Path, text: &str, language: &Language) -> Option<Self> {
        let mut parser = Parser::new();
        parser.set_language(&(language.grammar)()).ok()?;
        let tree = parser.parse(text, None)?;
        let is_script = matches!(language.product, Product::Scripts(_));
        let top = Function { is_main: is_script, ..Function::new(String::new(), tree.root_node()) };
        let (classes, types) = Default::default();
        let mut outline = Self {
            imported: Vec::new(),
            has_an_untyped_main: false,
            file: file.into(),
            is_script,
            functions: vec![top],
            classes,
            types,
        };
        // A source may nest deeper than our stack, so this walk keeps its own.
        let mut pending = vec![(tree.root_node(), Scope::default())];
        while let Some((node, scope)) = pending.pop() {
            let (scope, name) = outline.visit(node, scope, text);
            let children = children(node).into_iter().filter(|child| Some(*child) != name);
            // What a test looks at, and what is assigned to, is not taken out of its array.
            let unused = field(node, &["condition"]).or(target_of(node));
            for child in children {
                pending.push((
                    child,
                    Scope { is_upkeep: scope.is_upkeep || Some(child) == unused, ..scope },
                ));
            }
        }
        Some(outline)
    }

    pub fn has_a_main(&self) -> bool {
        self.has_an_untyped_main || self.functions.iter().any(|function| function.is_main)
    }

    pub fn imports(&self, script: &Path) -> bool {
        self.imported.iter().any(|name| script.file_stem() == Some(name.as_ref()))
    }

    /// Notes what a node is. Returns the scope of its children, and the one that needs no visit.
    fn visit<'a>(
        &mut self,
        node: Node<'a>,
        mut scope: Scope<'a>,
        text: &'a str,
    ) -> (Scope<'a>, Option<Node<'a>>) {
        let words = |node: Node| {
            text.get(node.byte_range()).filter(|name| name.len() <= MAX_NAME).unwrap_or("...")
        };
        let (qualifier, name) = named(node);
        scope.is_in_a_block |= ["compound_statement", "block"].contains(&node.kind());
        self.has_an_untyped_main |= !scope.is_in_a_block && words(name) == "main";
        // A lambda with a name is a function, and not the body of a loop.
        let is_named_lambda =
            node.kind() == "lambda_expression" && std::mem::take(&mut scope.is_named_lambda);
        scope.is_in_a_loop |= LOOPS.contains(&node.kind()) && !is_named_lambda;
        let function = &mut self.functions[scope.function];
        scope.is_upkeep |= is_upkeep(node, words(name), text);
        let is_a_use = INDEXING.contains(&node.kind()) || USES.contains(&words(name));
        function.touches_cells |= is_a_use && !scope.is_upkeep;
        let calls = &mut function.calls;
        match node.kind() {
            "class_declaration"
            | "record_declaration"
            | "enum_declaration"
            | "interface_declaration"
            | "annotation_type_declaration"
            | "class_definition"
            | "class_specifier"
            | "struct_specifier"
                if node.child_by_field_name("body").is_some() =>
            {
                (scope.class, scope.is_class_body) = (words(name), true);
                self.classes.push(scope.class.into());
                return (scope, Some(name));
            }
            "function_definition" | "method_declaration" | "constructor_declaration" => {
                scope.class = qualifier.map_or(scope.class, words);
                // A method of a class that has no name runs if the function around it does.
                let mention = Call::mention(words(name));
                calls.extend((scope.function > 0 && !self.is_script).then_some(mention));
                self.functions.push(Function {
                    class: scope.class.into(),
                    is_method: scope.is_class_body || qualifier.is_some(),
                    is_main: words(name) == "main" && !self.is_script,
                    arguments: if self.is_script { 0..=usize::MAX } else { arguments(node, text) },
                    ..Function::new(words(name).into(), node)
                });
                (scope.function, scope.is_class_body) = (self.functions.len() - 1, false);
                scope.is_in_a_loop = false;
                return (scope, field(node, &["name"]));
            }
            "init_declarator" | "assignment_expression" if lambda_in(node).is_some() => {
                let name = field(node, &["left"]).unwrap_or(name);
                let first_parameter = lambda_in(node).and_then(|lambda| {
                    field(field(lambda, &["declarator"])?, &["parameters"])?.named_child(0)
                });
                self.functions.push(Function {
                    arguments: 0..=usize::MAX,
                    own_parameter: first_parameter.map(|it| words(named(it).1).into()),
                    ..Function::new(words(name).into(), node)
                });
                (scope.function, scope.is_in_a_loop) = (self.functions.len() - 1, false);
                scope.is_named_lambda = true;
                return (scope, Some(name));
            }
            "call" | "call_expression" | "method_invocation" => {
                let list = node.child_by_field_name("arguments").map(children).unwrap_or_default();
                let receiver = qualifier.map(|node| words(node).into());
                // A generator's `nextInt` has a bound, and a scanner's has none.
                function.reads_input |=
                    READERS.contains(&words(name)) || (words(name) == "nextInt" && list.is_empty());
                let is_itself = function.own_parameter.as_deref() == Some(words(name));
                calls.push(Call {
                    name: if is_itself { function.name.clone() } else { words(name).into() },
                    receiver,
                    arguments: Some(list.len()),
                    is_in_a_loop: scope.is_in_a_loop,
                });
                return (scope, Some(name));
            }
            "import_statement" | "import_from_statement" => {
                let statement = text.get(node.byte_range()).unwrap_or_default();
                let names = statement.split(|c: char| !c.is_alphanumeric() && c != '_');
                self.imported.extend(names.map(String::from));
            }
            kind if kind.ends_with("identifier") => {
                function.reads_input |= words(node) == "cin";
                calls.push(Call::mention(words(node)));
            }
            _ => self.types.extend(
                node.child_by_field_name("type")
                    .map(|class| (words(name).into(), words(class).into())),
            ),
        }
        (scope, None)
    }
}

impl Function {
    fn new(name: String, node: Node) -> Self {
        let lines = node.start_position().row + 1..node.end_position().row + 2;
        let (class, calls) = Default::default();
        Self {
            name,
            class,
            is_method: false,
            is_main: false,
            arguments: 0..=0,
            lines,
            calls,
            touches_cells: false,
            reads_input: false,
            own_parameter: None,
        }
    }
}

/// The left side of an assignment.
fn target_of(node: Node) -> Option<Node> {
    let is_an_assignment = ["assignment_expression", "assignment"].contains(&node.kind());
    if is_an_assignment { field(node, &["left"]) } else { None }
}

/// Whether a node fills a cell, as `a[i][j] = (*next)++` does, frees or measures memory, or prints no value.
fn is_upkeep(node: Node, name: &str, text: &str) -> bool {
    let source = |node: Node| text.get(node.byte_range()).unwrap_or_default();
    let fills_a_cell = target_of(node).is_some_and(|target| source(target).contains("]["));
    let prints_no_value = field(node, &["arguments"]).is_some_and(|list| {
        let arguments = children(list);
        let is_an_error = arguments.first().is_some_and(|&first| source(first) == "stderr");
        is_an_error
            || (!arguments.is_empty() && arguments.iter().all(|it| it.kind() == "string_literal"))
    });
    let is_a_call = field(node, &["arguments"]).is_some();
    fills_a_cell
        || ["delete_expression", "sizeof_expression"].contains(&node.kind())
        || (is_a_call && UPKEEP.contains(&name))
        || (USES.contains(&name) && prints_no_value)
}

fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk())
        .filter(|child| !child.is_extra() || child.is_error())
        .collect()
}

fn field<'a>(node: Node<'a>, names: &[&str]) -> Option<Node<'a>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

/// The lambda of `auto go = [&](...) {...}` or `go = [&](...) {...}`.
fn lambda_in(node: Node) -> Option<Node> {
    field(node, &["value", "right"]).filter(|value| value.kind() == "lambda_expression")
}

/// What a call or a declaration names: the `a` and the `b` of `a.b()` or `int *a::b()`.
fn named(mut node: Node) -> (Option<Node>, Node) {
    let mut qualifier = None;
    for _ in 0..MAX_NAME_DEPTH {
        let named = field(node, &["declarator", "function", "name", "attribute", "field"]);
        let Some(inner) = named.or_else(|| inside_a_reference(node)) else { break };
        (qualifier, node) = (field(node, &["object", "argument", "scope"]).or(qualifier), inner);
    }
    (qualifier, node)
}

/// The `f()` of `int &f()`, for which the grammar has no field.
fn inside_a_reference(node: Node) -> Option<Node> {
    (node.kind() == "reference_declarator").then(|| node.named_child(0)).flatten()
}

fn arguments(function: Node, text: &str) -> RangeInclusive<usize> {
    let mut declarators = std::iter::successors(Some(function), |&node| {
        field(node, &["declarator"]).or(inside_a_reference(node))
    });
    let Some(list) = declarators.find_map(|node| field(node, &["parameters"])) else {
        return 0..=usize::MAX;
    };
    let words = |node: Node| text.get(node.byte_range()).unwrap_or_default();
    let mut all = children(list);
    all.retain(|&parameter| words(parameter) != "void");
    let is_optional =
        |parameter: &&Node| words(**parameter).contains('=') || words(**parameter).contains("...");
    let most = if words(list).contains("...") { usize::MAX } else { all.len() };
    all.len() - all.iter().filter(is_optional).count()..=most
}

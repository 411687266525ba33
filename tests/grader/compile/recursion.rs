//! The check for recursion. The sources are only parsed, so no compiler is needed.

use crate::support::Program::Spiral;
use crate::support::class::grade_in;
#[cfg(target_os = "linux")]
use crate::support::folder::{each_graded, folder, run_in};
#[cfg(target_os = "linux")]
use crate::support::sources::MOUSE;

#[cfg(target_os = "linux")]
fn java(members: &str) -> String {
    format!("class M {{ public static void main(String[] a) {{ new M().go(1); }}\n{members} }}")
}

/// Each row has a file's name, its source, and its recursive function.
#[cfg(target_os = "linux")]
#[track_caller]
fn assert_found(table: &[(&str, String, Option<&str>)]) {
    let files: Vec<_> = table.iter().map(|(name, source, _)| (*name, source.clone())).collect();
    let results = each_graded(&files, "mouse grade --case 1 -- true");
    for (result, (_, source, recursive)) in results.iter().zip(table) {
        assert_eq!(result["recursion"].as_str(), *recursive, "{source:.300}");
        assert_eq!(result["review"].to_string().contains("no recursion"), recursive.is_none());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn recursion_is_a_cycle_of_calls_that_main_can_reach() {
    assert_found(&[
        ("m.c", "int f(int n) { return f(n - 1) || f(n + 1); }\nint main(void) { f(1); }".into(), Some("f")),
        ("m.c", "void g(void);\nvoid f() { g(); }\nvoid g(void) {\nf(); f(); }\nint main() { f(); }".into(), Some("g")),
        ("m.c", "char *f(int *n) { for (;;) f(n); }\nmain() { f(0); }".into(), Some("f")),
        ("m.c", "int f(int);\nint f(int n) { for (;;) f(n); }\nint main() { /* f(1); */ puts(\"f(1)\"); }".into(), None),
        ("m.cpp", "struct M { bool f(int n = 0); };\nbool M::f(int n) { for (;;) this->f(n); }\nint main() { M().f(); }".into(), Some("f")),
        ("m.cpp", "bool f(int n, int d = 0);\nbool f(int n, int d) { for (;;) f(n, d + 1); }\nint main() { f(1); }".into(), Some("f")),
        ("m.cpp", "int main() { auto f = [&](auto self, int n) { for (;;) self(self, n); }; f(f, 1); }".into(), Some("f")),
        ("m.cpp", "int main() { function<bool(int)> f = [&](int n) { return f(n - 1) || f(n + 1); }; f(1); }".into(), Some("f")),
        ("m.cpp", "int main() { auto f = [&](int n) { return n; }; for (;;) f(1); }".into(), None),
        ("m.c", "int ask(void) { int n; if (!scanf(\"%d\", &n)) return ask(); return n < 1 ? ask() : n; }\nint main() { ask(); }".into(), None),
        ("m.py", "def ask():\n  try:\n    return int(input()) or ask()\n  except ValueError:\n    return ask()\nask()".into(), None),
        ("m.cpp", "int &f(int n) { for (int m : all) f(m); }\nint main() { f(1); }".into(), Some("f")),
        ("m.cpp", "struct M { int size() { return v.size() + w.size(); } };\nint main() { M m; m.size(); }".into(), None),
        ("m.cpp", "int max(int a, int b, int c) { return max(a, max(b, c)); }\nint main() { max(1, 2, 3); }".into(), None),
        ("M.java", java("void go(int n) { go(n, 0); }\nvoid go(int n, int d) { while (d < 4) go(n, d++); }"), Some("go")),
        ("M.java", java("void go(int n) { go(n, 0); go(n, 1); }\nvoid go(int n, int d) { }"), None),
        ("M.java", java("void go(int n) { }\nvoid go(int n, int d) { go(n, d); go(d, n); }"), None),
        ("M.java", java("void go(int n) { for (M next : all) next.go(n); }"), Some("go")),
        ("M.java", java("void go(int n) { all.forEach(next -> go(next)); }"), Some("go")),
        ("M.java", java("Stack s; void go(int n) { s.go(n); super.go(n); }"), None),
        ("M.java", java("void go(int n) { new Thread() { public void run() { f(); } }.start(); }\nvoid f() { M.f(); M.f(); }"), Some("f")),
        ("m.py", "def main():\n  def f(n, d=0):\n    any(f(m) for m in n)\n  f(1)\nThread(target=main)".into(), Some("f")),
        ("m.py", "class M:\n  def __init__(self):\n    self.f()\n  def f(self):\n    self.f() or self.f()\nM()".into(), Some("f")),
        ("m.py", "def f():\n  pass\nclass M:\n  def f(self):\n    f()\n    self.items.f()\nM().f()".into(), None),
        ("m.py", "def f():\n  f() or f()\nprint('f()')".into(), None),
        ("m.py", format!("x = {}1{}", "(".repeat(50_000), ")".repeat(50_000)), None),
    ]);
    let report = run_in(&folder(&[("src/m.c", MOUSE)]), "mouse grade --in . --case 1").out;
    let line = MOUSE.lines().position(|line| line.starts_with("int search")).unwrap() + 1;
    assert!(report.contains(&format!("`search`, at line {line} of src/m.c.\n")), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_cycle_that_does_not_branch_is_no_search() {
    let indent = "void go(int n) { while (n < 9) indent(n++); }\nvoid indent(int n) { if (n > 0) indent(n - 1); }";
    let menu = "def ask():\n  for line in menu: print(line)\n  ask()\nask()";
    assert_found(&[("M.java", java(indent), None), ("m.py", menu.into(), None)]);
}

#[test]
fn the_recursion_must_read_an_array_or_print() {
    for (functions, found) in [
        ("int f(int n) { return n ? 2 * f(n - 1) : 1; }", None),
        ("void f(int n) { all[n] = n; f(n - 1); }", None),
        ("void f(int n) { free(all[n]); f(n - 1); }", None),
        ("void f(int n) { list[n] = all[n]; f(n - 1); }", Some("f")),
        (
            "void side(int n) { printf(\"%d\", n); }\nvoid f(int n) { side(n); f(n - 1); }",
            Some("f"),
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let source = format!("{functions}\nint main() {{ printf(\"%d\", all[f(3)]); }}");
        std::fs::write(folder.path().join("s.c"), source).unwrap();
        let graded = grade_in(
            Spiral,
            folder.path(),
            &["grade", "--format", "json", "--in", "."],
            "spiral plain -",
        );
        assert_eq!(graded.json()[0]["recursion"].as_str(), found, "{functions}");
    }
}

//! Works out which files of a crate each of its files imports.
//!
//! A file imports another if it names an item that is defined there, through however many
//! re-exports. To declare a module, or to re-export from it, is not to import it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use syn::{Attribute, Expr, ExprLit, Item, Lit};

use super::graph::Imports;
use super::names::Names;

/// Gives the text of a file, if there is such a file.
type Read<'a> = &'a dyn Fn(&Path) -> Option<String>;

/// A module's place in [`Crate`]. The root's is 0.
type ModuleId = usize;

struct Module {
    file: String,
    parent: Option<ModuleId>,
    children: BTreeMap<String, ModuleId>,
    names: Names,
}

/// What a path stands for.
enum Meaning {
    Module(ModuleId),
    /// The item with this name in that module.
    Item(ModuleId, String),
}

/// The look-ups under way, by module and name: two modules may each `use` all of the other.
type Pending<'a> = Vec<(ModuleId, &'a str)>;

#[derive(Default)]
struct Crate(Vec<Module>);

/// The imports of the crate whose first file is `root`.
pub fn imports(root: &Path, read: Read) -> Result<Imports> {
    let mut all = Crate::default();
    let (_, items) = parse(&[root.to_owned()], read)?;
    all.add(&items, root, root.parent().unwrap_or(root), None, read)?;

    let mut imports = Imports::new();
    for (id, module) in all.0.iter().enumerate() {
        let own = imports.entry(module.file.clone()).or_default();
        for path in &module.names.mentioned {
            if let Some(Meaning::Item(home, name)) = all.resolve(id, path, false, &mut Vec::new())
                && all.0[home].file != module.file
            {
                own.entry(all.0[home].file.clone()).or_default().insert(name);
            }
        }
    }
    Ok(imports)
}

/// The first of `files` that exists, and its items.
fn parse(files: &[PathBuf], read: Read) -> Result<(PathBuf, Vec<Item>)> {
    let (file, text) = (files.iter().find_map(|file| Some((file, read(file)?))))
        .with_context(|| format!("could not read {}", files[0].display()))?;
    let syntax = syn::parse_file(&text).with_context(|| file.display().to_string())?;
    Ok((file.clone(), syntax.items))
}

/// The file that a module's `#[path]` names.
fn path_of(attributes: &[Attribute]) -> Option<String> {
    let named = attributes.iter().find(|it| it.path().is_ident("path"))?.meta.require_name_value();
    match &named.ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

impl Crate {
    /// Adds the module that has these items, and its children, whose files are in `folder`.
    fn add(
        &mut self,
        items: &[Item],
        file: &Path,
        folder: &Path,
        parent: Option<ModuleId>,
        read: Read,
    ) -> Result<ModuleId> {
        let (id, mut names) = (self.0.len(), Names::of(items));
        let declared = std::mem::take(&mut names.children);
        let children = BTreeMap::new();
        self.0.push(Module { file: file.display().to_string(), parent, children, names });
        for child in declared {
            let name = child.ident.to_string();
            let (own_path, folder) =
                (path_of(&child.attrs).map(|it| folder.join(it)), folder.join(&name));
            let files = own_path.map_or_else(
                || vec![folder.with_extension("rs"), folder.join("mod.rs")],
                |it| vec![it],
            );
            let folder = files[files.len() - 1].parent().map_or(folder, Path::to_owned);
            let (file, items) = match child.content {
                Some((_, items)) => (file.to_owned(), items),
                None => parse(&files, read)?,
            };
            let child = self.add(&items, &file, &folder, Some(id), read)?;
            self.0[id].children.insert(name, child);
        }
        Ok(id)
    }

    /// What `path` means in the module `from`, unless it leads out of the crate. A module and a
    /// function may share a name: `is_prefix` says that more of the path follows.
    fn resolve<'a>(
        &'a self,
        from: ModuleId,
        path: &'a [String],
        is_prefix: bool,
        pending: &mut Pending<'a>,
    ) -> Option<Meaning> {
        let (last, prefix) = path.split_last()?;
        let module = match prefix {
            [] => from,
            _ => match self.resolve(from, prefix, true, pending)? {
                Meaning::Module(module) => module,
                item => return Some(item),
            },
        };
        match last.as_str() {
            "crate" => Some(Meaning::Module(0)),
            "self" => Some(Meaning::Module(module)),
            "super" => self.0[module].parent.map(Meaning::Module),
            name => self.look_up(module, name, is_prefix, pending).or_else(|| {
                // What a module has, but neither defines nor imports, a macro has made there.
                let is_imported = self.0[module].names.imported.iter().any(|(own, _)| own == name);
                (!prefix.is_empty() && !is_imported).then(|| Meaning::Item(module, name.into()))
            }),
        }
    }

    fn look_up<'a>(
        &'a self,
        id: ModuleId,
        name: &'a str,
        is_prefix: bool,
        pending: &mut Pending<'a>,
    ) -> Option<Meaning> {
        let Module { children, names, .. } = &self.0[id];
        let child = children.get(name).map(|&child| Meaning::Module(child));
        if is_prefix && child.is_some() {
            return child;
        } else if names.defined.contains(name) {
            return Some(Meaning::Item(id, name.into()));
        } else if pending.contains(&(id, name)) {
            return None;
        }
        pending.push((id, name));
        let meaning = match names.imported.iter().find(|(own, _)| own == name) {
            Some((_, path)) => self.resolve(id, path, is_prefix, pending),
            None if child.is_some() => child,
            None => {
                names.globs.iter().find_map(|glob| match self.resolve(id, glob, true, pending)? {
                    Meaning::Module(other) => self.look_up(other, name, is_prefix, pending),
                    Meaning::Item(..) => None,
                })
            }
        };
        pending.pop();
        meaning
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each import of a crate with these files, as `FILE > FILE: NAME`.
    fn imports_of(files: &[(&str, &str)]) -> Vec<String> {
        let read = |file: &Path| {
            Some(files.iter().find(|(name, _)| file == Path::new(name))?.1.to_owned())
        };
        let mut lines = Vec::new();
        for (from, all) in imports(Path::new("lib.rs"), &read).unwrap() {
            for (to, names) in all {
                lines.extend(names.iter().map(|name| format!("{from} > {to}: {name}")));
            }
        }
        lines
    }

    #[test]
    fn an_import_through_re_exports_is_of_the_file_that_defines_the_name() {
        let imports = imports_of(&[
            ("lib.rs", "mod a; mod b; pub use a::*; pub use b::{B as Renamed, run};"),
            ("a/mod.rs", "mod inner; pub use self::inner::A;"),
            ("a/inner.rs", "use crate::Renamed; pub struct A;"),
            ("b.rs", "pub struct B; pub fn run() { crate::A::new(); }"),
        ]);
        assert_eq!(imports, ["a/inner.rs > b.rs: B", "b.rs > a/inner.rs: A"]);
    }

    #[test]
    fn a_parent_imports_a_child_only_where_its_own_code_names_something_of_it() {
        let imports = imports_of(&[
            ("lib.rs", "mod a; mod b; pub use {a::a, b::b}; fn top(b: u8) { a(b); }"),
            ("a.rs", "use super::*; pub fn a() { top(); }"),
            ("b.rs", "use super::*; pub fn b() {}"),
        ]);
        assert_eq!(imports, ["a.rs > lib.rs: top", "lib.rs > a.rs: a"]);
    }

    #[test]
    fn macros_are_looked_into_and_tests_and_other_crates_are_not() {
        let imports = imports_of(&[
            ("lib.rs", "mod a; mod b; #[cfg(test)] mod tests; pub use std::fmt;"),
            ("a.rs", "use crate::{b::{self}, fmt}; fn f() { print!(\"{}\", b::MADE.x); }"),
            ("b.rs", "make!(MADE); #[cfg(test)] mod tests { use crate::a::f; }"),
        ]);
        assert_eq!(imports, ["a.rs > b.rs: MADE"]);
    }
}

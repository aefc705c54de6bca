//! Reads the names that one Rust module defines, imports and mentions. Test code is left out.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, ItemMod, ItemUse, UseTree, Visibility};

/// The segments of a path such as `crate::board::Point`.
pub type Segments = Vec<String>;

#[derive(Default)]
pub struct Names {
    pub defined: BTreeSet<String>,
    /// Each name that a `use` gives, and what it stands for.
    pub imported: Vec<(String, Segments)>,
    /// What comes before each `::*`.
    pub globs: Vec<Segments>,
    /// The paths in its code and in its private `use` lines. A re-export alone mentions nothing.
    pub mentioned: BTreeSet<Segments>,
    /// The modules that it declares.
    pub children: Vec<ItemMod>,
    variables: BTreeSet<String>,
}

impl Names {
    pub fn of(items: &[Item]) -> Self {
        let mut names = Self::default();
        for item in items {
            names.defined.extend(name_of(item).map(Ident::to_string));
            names.visit_item(item);
        }
        // A variable may have the name of a function that the module only re-exports.
        names.mentioned.retain(|path| path.len() > 1 || !names.variables.contains(&path[0]));
        names
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Segments, is_private: bool) {
        let (last, alias) = match tree {
            UseTree::Path(part) => {
                path.push(part.ident.to_string());
                return self.read_use(&part.tree, path, is_private);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.read_use(tree, path.clone(), is_private);
                }
                return;
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(name) => (&name.ident, Some(name.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        if is_private {
            self.mentioned.insert(path.clone());
        }
        self.imported.extend(alias.or(path.last().cloned()).map(|name| (name, path)));
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.read_use(&item.tree, Vec::new(), matches!(item.vis, Visibility::Inherited));
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        if !is_for_tests(&item.attrs) {
            self.children.push(item.clone());
        }
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        if name.starts_with(char::is_lowercase) {
            self.variables.insert(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentioned.insert(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// A macro's input has no grammar, so any words joined by `::` are taken for a path.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let (mut paths, mut marks) = (Vec::<Segments>::new(), String::new());
        for token in tokens.clone() {
            match token {
                TokenTree::Punct(mark) => {
                    marks.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(word) => match (marks.as_str(), paths.last_mut()) {
                    ("::", Some(path)) => path.push(word.to_string()),
                    // A field or a method.
                    (".", _) => {}
                    _ => paths.push(vec![word.to_string()]),
                },
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                TokenTree::Literal(_) => {}
            }
            marks.clear();
        }
        self.mentioned.extend(paths);
    }

    fn visit_attribute(&mut self, _: &Attribute) {}
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.any(|condition| condition.parse_args::<Ident>().is_ok_and(|word| word == "test"))
}

fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}

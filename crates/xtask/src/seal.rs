//! Binds a build's files together, so that no browser can mix two builds.
//!
//! Code and styles move into a folder named after the content of the whole site, and the page is
//! pointed at it. The service worker is told that name and what each file in it must hold.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::site::Site;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";
const EXAMPLE: &str = "example/";

/// Whether browsers or people remember this file's address from one build to the next.
fn keeps_its_address(name: &str) -> bool {
    [PAGE, SERVICE_WORKER, "manifest.webmanifest"].contains(&name)
        || name.starts_with("icons/")
        || name.starts_with(EXAMPLE)
}

fn digest(content: &[u8]) -> String {
    format!("{:x}", Sha256::digest(content))
}

/// Drops the indentation, blank lines and whole-line comments of a page, script or style sheet.
/// None of ours has text that spans lines and must keep its spaces.
fn tighten(text: &str) -> String {
    let mut in_comment = false;
    let kept = text.lines().map(str::trim).filter(|line| {
        let starts =
            line.starts_with("/*") && line.find("*/").is_none_or(|at| at + 2 == line.len());
        let is_comment = in_comment || starts;
        in_comment = is_comment && !line.ends_with("*/");
        !(is_comment || line.is_empty() || line.starts_with("//"))
    });
    kept.flat_map(|line| [line, "\n"]).collect()
}

/// Turns what Trunk wrote into the finished site.
pub fn seal(Site(mut files): Site) -> Result<Site> {
    for (name, content) in &mut files {
        let is_text = [".html", ".js", ".css"].iter().any(|ending| name.ends_with(ending));
        if is_text && !name.starts_with(EXAMPLE) {
            *content = tighten(str::from_utf8(content)?).into();
        }
    }
    let listing: String =
        files.iter().map(|(name, content)| format!("{} {name}\n", digest(content))).collect();
    let build = format!("app-{}", &digest(listing.as_bytes())[..12]);

    let mut take = |name| -> Result<String> {
        Ok(String::from_utf8(
            files.remove(name).with_context(|| format!("Trunk wrote no {name}"))?,
        )?)
    };
    let (page, service_worker) = (take(PAGE)?, take(SERVICE_WORKER)?);
    // Told to inject no script, Trunk leaves its own instruction in the page.
    let mut page: String = (page.split_inclusive('\n'))
        .filter(|line| !line.trim_start().starts_with("<link data-trunk"))
        .collect();

    let mut site = Site::default();
    let (mut digests, mut extras) = (Vec::new(), Vec::new());
    for (name, content) in files {
        if keeps_its_address(&name) {
            if !name.starts_with(EXAMPLE) {
                extras.push(format!("{name:?}"));
            }
            site.0.insert(name, content);
        } else {
            let moved = format!("{build}/{name}");
            for link in [format!("=\"{name}\""), format!("=\"./{name}\"")] {
                page = page.replace(&link, &format!("=\"{moved}\""));
            }
            digests.push(format!("{moved:?}:\"{}\"", digest(&content)));
            site.0.insert(moved, content);
        }
    }

    let (digests, extras) = (digests.join(","), extras.join(","));
    let facts = format!(r#"{{"name":"{build}","digests":{{{digests}}},"extras":[{extras}]}}"#);
    site.0
        .insert(SERVICE_WORKER.into(), format!("const BUILD = {facts};\n{service_worker}").into());
    site.0.insert(PAGE.into(), page.into());
    Ok(site)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unsealed() -> Site {
        Site::of(&[
            (
                PAGE,
                r#"<link href="./a.css"><script src="boot.js"></script><img src="icons/i.svg">"#,
            ),
            (SERVICE_WORKER, "work();"),
            ("a.css", "abc"),
            ("boot.js", "boot"),
            ("icons/i.svg", "icon"),
            ("example/index.html", "host"),
        ])
    }

    fn build_name(site: &Site) -> &str {
        site.0.keys().find_map(|name| name.strip_suffix("/boot.js")).unwrap()
    }

    #[test]
    fn comments_go_and_code_beside_a_comment_stays() {
        let text = "// a\n/**\n * b\n */\n  f();\n\n/* c */\n/** @type {T} */ (g)();\n* { x }";
        assert_eq!(tighten(text), "f();\n/** @type {T} */ (g)();\n* { x }\n");
    }

    #[test]
    fn the_page_and_the_service_worker_name_the_folder_of_their_build() {
        let site = seal(unsealed()).unwrap();
        let (build, text) = (build_name(&site), |name| str::from_utf8(&site.0[name]).unwrap());
        assert_eq!(
            text(PAGE),
            format!(
                r#"<link href="{build}/a.css"><script src="{build}/boot.js"></script><img src="icons/i.svg">"#
            ) + "\n"
        );
        assert!(text(SERVICE_WORKER).contains(&format!(r#""{build}/a.css":"edeaaff3f1774ad2"#)));
        assert!(text(SERVICE_WORKER).ends_with("\"extras\":[\"icons/i.svg\"]};\nwork();\n"));
    }

    #[test]
    fn a_change_to_any_file_makes_a_new_build() {
        let first = seal(unsealed()).unwrap();
        assert_eq!(first.0, seal(unsealed()).unwrap().0);
        for name in unsealed().0.keys() {
            let mut changed = unsealed();
            changed.0.get_mut(name).unwrap().push(b';');
            assert_ne!(build_name(&seal(changed).unwrap()), build_name(&first), "{name}");
        }
    }
}

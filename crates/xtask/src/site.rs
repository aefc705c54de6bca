//! A built site, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Files by their path in the site, written with `/`.
#[derive(Clone, Default)]
pub struct Site(pub BTreeMap<String, Vec<u8>>);

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut site = Self::default();
        site.add(folder, "").with_context(|| format!("could not read {}", folder.display()))?;
        Ok(site)
    }

    fn add(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if entry.path().is_dir() {
                self.add(&entry.path(), &format!("{name}/"))?;
            } else {
                self.0.insert(name, fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// Replaces all that is in `folder`.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let write = || -> std::io::Result<()> {
            if folder.exists() {
                fs::remove_dir_all(folder)?;
            }
            for (name, content) in &self.0 {
                let path = folder.join(name);
                fs::create_dir_all(path.parent().unwrap_or(folder))?;
                fs::write(path, content)?;
            }
            Ok(())
        };
        write().with_context(|| format!("could not write {}", folder.display()))
    }
}

#[cfg(test)]
impl Site {
    pub fn of(files: &[(&str, &str)]) -> Self {
        Self(files.iter().map(|&(name, text)| (name.into(), text.into())).collect())
    }
}

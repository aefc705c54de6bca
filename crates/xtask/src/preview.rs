//! The picture that a chat program shows beside a link.

use anyhow::{Context, Result, ensure};

use crate::site::Site;

/// Its place in the site.
const PICTURE: &str = "icons/preview.png";

/// Names the picture by its full address, since some programs follow no relative one.
pub fn locate(site: &mut Site, address: &str) -> Result<()> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/%".contains(c);
    let is_web = ["https://", "http://"].iter().any(|scheme| address.starts_with(scheme));
    ensure!(
        is_web && address.chars().all(is_plain),
        "{address} is no address of a folder, such as https://example.com/parlour/"
    );
    let page = site.0.get_mut("index.html").context("the build has no index.html")?;
    let full = format!("{}/{PICTURE}", address.trim_end_matches('/'));
    *page = std::str::from_utf8(page)?.replace(PICTURE, &full).into();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_names_the_picture_by_the_address_given() {
        let mut site = Site::of(&[("index.html", include_str!("../../../index.html"))]);
        assert!(
            locate(&mut site, "example.com").is_err()
                && locate(&mut site, "https://a.b/\"").is_err()
        );
        locate(&mut site, "https://example.com/games").unwrap();
        let page = String::from_utf8_lossy(&site.0["index.html"]);
        assert!(page.contains(r#"content="https://example.com/games/icons/preview.png""#));
    }
}

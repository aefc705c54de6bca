//! The code that puts Parlour in another page.

/// How an embed shows what is shared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    /// In the reader's view.
    #[default]
    Reader,
    /// As the board alone.
    Board,
    /// As the whole page.
    Page,
}

impl Showing {
    /// Every way.
    pub const ALL: [Self; 3] = [Self::Reader, Self::Board, Self::Page];

    /// The frame's width and height.
    pub const fn size(self) -> [u32; 2] {
        match self {
            Self::Reader => [640, 400],
            Self::Board => [360, 420],
            Self::Page => [640, 480],
        }
    }
}

/// An iframe of `source`. Nothing but that address goes into it, and nothing in that ends its attribute.
pub fn embed_code(source: &str, [width, height]: [u32; 2]) -> String {
    let source = source.replace('&', "&amp;").replace('"', "&quot;");
    let size = format!(r#"width="{width}" height="{height}" style="max-width: 100%; border: 0""#);
    format!(r#"<iframe src="{source}" title="Parlour" {size}></iframe>"#)
}

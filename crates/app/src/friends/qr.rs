//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::view::Node;

/// The blank modules that a reader needs round a code.
const MARGIN: i32 = 4;

/// The code of `text`, unless that is too long for one.
pub fn code(text: &str, label: &str) -> Option<Node> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.size() + 2 * MARGIN;
    let picture = Node::new("svg", "qr").with("viewBox", format!("0 0 {side} {side}"));
    let picture = picture.with("role", "img").with("aria-label", label);
    Some(picture.children([Node::new("path", "").with("d", path)]))
}

//! Keeps the chat's transcript at its newest line, unless the reader has scrolled up.

use parlour_app::view::{Content, Node};

use crate::dom;

const ID: &str = "transcript";
/// How near to the end, in pixels, still counts as being there.
const SLACK: i32 = 8;

#[derive(Default)]
pub struct Transcript {
    /// The key of its newest line.
    newest: Option<String>,
    /// Where it was last scrolled to from here. Anywhere above that is the reader's doing.
    left_at: i32,
}

impl Transcript {
    /// Whether `slots`, which are about to be shown, add lines that should be scrolled to.
    pub fn will_follow(&mut self, slots: &[Node]) -> bool {
        let slot = slots.iter().find(|slot| slot.attribute("id") == Some(ID));
        let Some(Content::Children(lines)) = slot.map(|slot| &slot.content) else { return false };
        let newest = lines.last().and_then(|line| line.attribute("data-key")).map(String::from);
        std::mem::replace(&mut self.newest, newest) != self.newest && self.is_followed()
    }

    /// For when its size has changed, or it has been scrolled to its end.
    pub fn keep_up(&mut self) {
        if self.is_followed() {
            self.show_newest();
        }
    }

    pub fn show_newest(&mut self) {
        let log = dom::element(ID);
        log.set_scroll_top(log.scroll_height());
        self.left_at = log.scroll_top();
    }

    fn is_followed(&mut self) -> bool {
        let log = dom::element(ID);
        let end = log.scroll_height() - log.client_height();
        let is_followed = log.scroll_top() + SLACK >= self.left_at.min(end);
        if !is_followed {
            // From now on only the very end counts.
            self.left_at = i32::MAX;
        }
        is_followed
    }
}

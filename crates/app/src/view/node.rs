//! Elements described as data. Text stays text: nothing here is ever parsed as markup.

use std::rc::Rc;

use crate::{event::Event, worker::File};

/// An element, what it holds, and the events that it sends.
#[derive(Clone)]
pub struct Node {
    /// Its tag. A [slot](Self::slot) has none.
    pub tag: &'static str,
    /// Each attribute that the app decides, and its value if it is present.
    pub attributes: Vec<(&'static str, Option<String>)>,
    /// What it holds.
    pub content: Content,
    /// A field's value, if the app decides it. A check box's is `true` or `false`.
    pub value: Option<String>,
    /// What it does.
    pub handlers: Vec<Handler>,
}

/// What an element holds.
#[derive(Clone)]
pub enum Content {
    /// Whatever `index.html` or a slot has put there.
    Untouched,
    /// Text.
    Text(String),
    /// Elements.
    Children(Vec<Node>),
}

/// Something that a person can do to an element, or inside it, and the event that this sends. Of
/// the elements round it that have the same kind, the innermost acts.
#[derive(Clone)]
pub enum Handler {
    /// A click. `Touch` takes its place for a finger.
    Press(Event),
    /// A tap by a finger, which cannot point first.
    Touch(Event),
    /// The key of this name, with no modifier.
    Key(&'static str, Event),
    /// The mouse or the keyboard's focus comes to it.
    Point(Event),
    /// They leave it.
    Leave(Event),
    /// A field's value changes.
    Input(Rc<dyn Fn(String) -> Event>),
    /// Return is pressed in a field, which has this value.
    Return(Rc<dyn Fn(String) -> Event>),
    /// Files are picked in a file input.
    Files(fn(Vec<File>) -> Event),
}

impl Node {
    /// An empty element. `class` may be empty too.
    pub fn new(tag: &'static str, class: &str) -> Self {
        let (attributes, handlers) = (Vec::new(), Vec::new());
        let node = Self { tag, attributes, content: Content::Untouched, value: None, handlers };
        if class.is_empty() { node } else { node.class(class) }
    }

    /// Stands for the element with this id, which `index.html` or an earlier slot has made. All
    /// that is not said of it stays as it is.
    pub fn slot(id: &str) -> Self {
        Self::new("", "").id(id)
    }

    /// A button with this label.
    pub fn button(label: impl Into<String>, event: Event) -> Self {
        Self::new("button", "").text(label).on_press(event)
    }

    /// One of the symbols in `index.html`. It is not read out.
    pub fn icon(name: &str) -> Self {
        let symbol = Self::new("use", "").with("href", format!("#icon-{name}"));
        Self::new("svg", "icon").with("aria-hidden", true).children([symbol])
    }

    /// An `<option>` of a list.
    pub fn option(value: impl ToString, label: impl Into<String>) -> Self {
        Self::new("option", "").with("value", value).text(label)
    }

    /// The value of one of its attributes.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name)?.1.as_deref()
    }

    /// Sets an attribute, or says that it is absent.
    #[must_use]
    pub fn maybe(mut self, name: &'static str, value: Option<impl ToString>) -> Self {
        self.attributes.retain(|(own, _)| *own != name);
        self.attributes.push((name, value.map(|value| value.to_string())));
        self
    }

    /// Sets an attribute.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl ToString) -> Self {
        self.maybe(name, Some(value))
    }

    /// Says whether an attribute that has no value is present.
    #[must_use]
    pub fn flag(self, name: &'static str, is_on: bool) -> Self {
        self.maybe(name, is_on.then_some(""))
    }

    /// Sets its id.
    #[must_use]
    pub fn id(self, id: &str) -> Self {
        self.with("id", id)
    }

    /// Sets its classes.
    #[must_use]
    pub fn class(self, class: &str) -> Self {
        self.with("class", class)
    }

    /// Says whether it is hidden.
    #[must_use]
    pub fn hidden(self, is_hidden: bool) -> Self {
        self.flag("hidden", is_hidden)
    }

    /// Says whether it is disabled.
    #[must_use]
    pub fn disabled(self, is_disabled: bool) -> Self {
        self.flag("disabled", is_disabled)
    }

    /// Makes a press on it close the dialog that it is in, before it sends its own event.
    #[must_use]
    pub fn closes(self) -> Self {
        self.flag("data-closes", true)
    }

    /// Numbers a line of a log. Lines that leave the log's start are then removed, and the rest are
    /// left alone, so that a screen reader hears only what is new.
    #[must_use]
    pub fn key(self, number: usize) -> Self {
        self.with("data-key", number)
    }

    /// Gives it text.
    #[must_use]
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { content: Content::Text(text.into()), ..self }
    }

    /// Gives it children.
    #[must_use]
    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        Self { content: Content::Children(children.into_iter().collect()), ..self }
    }

    /// Gives a field its value.
    #[must_use]
    pub fn value(self, value: impl ToString) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    /// Gives it something to do.
    #[must_use]
    pub fn on(mut self, handler: Handler) -> Self {
        self.handlers.push(handler);
        self
    }

    /// Adds a [`Handler::Press`].
    #[must_use]
    pub fn on_press(self, event: Event) -> Self {
        self.on(Handler::Press(event))
    }

    /// Adds a [`Handler::Key`].
    #[must_use]
    pub fn on_key(self, key: &'static str, event: Event) -> Self {
        self.on(Handler::Key(key, event))
    }

    /// Adds a [`Handler::Point`].
    #[must_use]
    pub fn on_point(self, event: Event) -> Self {
        self.on(Handler::Point(event))
    }

    /// Adds a [`Handler::Leave`].
    #[must_use]
    pub fn on_leave(self, event: Event) -> Self {
        self.on(Handler::Leave(event))
    }

    /// Adds a [`Handler::Input`].
    #[must_use]
    pub fn on_input(self, event: impl Fn(String) -> Event + 'static) -> Self {
        self.on(Handler::Input(Rc::new(event)))
    }

    /// Adds a [`Handler::Return`].
    #[must_use]
    pub fn on_return(self, event: impl Fn(String) -> Event + 'static) -> Self {
        self.on(Handler::Return(Rc::new(event)))
    }
}

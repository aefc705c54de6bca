//! Text to [`Json`].

use super::{Error, Json};

/// Far deeper than any of our formats, and far too shallow to overflow the stack.
const DEEPEST: u8 = 32;

struct Parser<'a> {
    rest: &'a str,
}

impl Json {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut parser = Parser { rest: text };
        let value = parser.value(0).filter(|_| parser.rest.trim_ascii().is_empty());
        value.ok_or_else(|| {
            let read = &text.as_bytes()[..text.len() - parser.rest.len()];
            let line = 1 + read.iter().filter(|&&byte| byte == b'\n').count();
            Error(match parser.rest.trim_ascii() {
                "" => "the text ends too soon".into(),
                _ => format!("line {line} is not JSON of ours"),
            })
        })
    }
}

impl Parser<'_> {
    /// Passes over `token`, if it comes next.
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, depth: u8) -> Option<Json> {
        if depth > DEEPEST {
            None
        } else if self.eat("{") {
            let mut fields = Vec::new();
            while self.goes_on(fields.is_empty(), "}")? {
                let name = self.eat("\"").then(|| self.text())??;
                fields.push((name, self.eat(":").then(|| self.value(depth + 1))??));
            }
            Some(Json::Object(fields))
        } else if self.eat("[") {
            let mut items = Vec::new();
            while self.goes_on(items.is_empty(), "]")? {
                items.push(self.value(depth + 1)?);
            }
            Some(Json::List(items))
        } else if self.eat("\"") {
            self.text().map(Json::Text)
        } else if self.eat("null") {
            Some(Json::Null)
        } else if self.eat("true") {
            Some(Json::Bool(true))
        } else if self.eat("false") {
            Some(Json::Bool(false))
        } else {
            let length = self.rest.bytes().take_while(|byte| b"0123456789+-.eE".contains(byte));
            let (number, rest) = self.rest.split_at_checked(length.count())?;
            self.rest = rest;
            (!number.is_empty()).then(|| Json::Number(number.into()))
        }
    }

    /// Whether a list or object has another item.
    fn goes_on(&mut self, is_first: bool, closer: &str) -> Option<bool> {
        if self.eat(closer) { Some(false) } else { (is_first || self.eat(",")).then_some(true) }
    }

    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    /// The rest of a string, after its opening quote.
    fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text.push(match self.next()? {
                '"' => return Some(text),
                '\\' => self.escape()?,
                plain => plain,
            });
        }
    }

    fn escape(&mut self) -> Option<char> {
        Some(match self.next()? {
            'b' => '\u{8}',
            'f' => '\u{c}',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => match self.code_unit()? {
                high @ 0xd800..0xdc00 => {
                    self.rest = self.rest.strip_prefix("\\u")?;
                    char::decode_utf16([high, self.code_unit()?]).next()?.ok()?
                }
                unit => char::from_u32(unit.into())?,
            },
            itself @ ('"' | '\\' | '/') => itself,
            _ => return None,
        })
    }

    fn code_unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit << 4 | self.next()?.to_digit(16)? as u16))
    }
}

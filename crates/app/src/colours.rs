//! A host page's colours, and the design tokens that keep every word readable on them.

use std::fmt;

use crate::settings::Theme;

/// The contrast that WCAG asks of text, with a little to spare; and of a control's edge.
const TEXT: f64 = 4.6;
const EDGE: f64 = 3.1;

const BLACK: Rgb = Rgb([0; 3]);
const WHITE: Rgb = Rgb([255; 3]);

/// A colour. It displays as six hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb([u8; 3]);

impl Rgb {
    /// Reads six hex digits, with or without a `#`.
    pub fn read(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let is_sound = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| is_sound).map(Self::of)
    }

    /// The colour `0xRRGGBB`.
    pub const fn of(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dim @ ..=0.04045 => dim / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// WCAG's ratio, from 1 to 21.
    fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    /// The colour that is so many hundredths of the way to `other`.
    fn toward(self, other: Self, percent: u8) -> Self {
        let mix = |from: u8, to: u8| {
            i32::from(from) + (i32::from(to) - i32::from(from)) * i32::from(percent) / 100
        };
        Self([0, 1, 2].map(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    /// Black or white, whichever shows better on it.
    fn ink(self) -> Self {
        if self.contrast(BLACK) >= self.contrast(WHITE) { BLACK } else { WHITE }
    }

    /// The nearest shade of it that has this contrast with `ground`.
    fn readable_on(self, ground: Self, contrast: f64) -> Self {
        let mut shades = (0..100).map(|percent| self.toward(ground.ink(), percent));
        let is_beyond =
            |shade: &Self| (shade.luminance() < ground.luminance()) == (ground.ink() == BLACK);
        shades
            .find(|shade| is_beyond(shade) && shade.contrast(ground) >= contrast)
            .unwrap_or(ground.ink())
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|channel| write!(f, "{channel:02x}"))
    }
}

/// The colours that a link asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colours {
    /// Of the main buttons and the header.
    pub accent: Option<Rgb>,
    /// Of the page.
    pub background: Option<Rgb>,
}

/// The tokens that follow from a background. Panels move away from the ink, and so only gain contrast.
fn on_background(paper: Rgb) -> [(&'static str, Rgb); 12] {
    let (ink, is_light) = (paper.ink(), paper.ink() == BLACK);
    let text = |light, dark| Rgb::of(if is_light { light } else { dark }).readable_on(paper, TEXT);
    let away = |percent| paper.toward(ink.ink(), percent);
    [
        ("--paper", paper),
        ("--panel", away(if is_light { 60 } else { 25 })),
        ("--hover", away(10)),
        (
            "--warning-paper",
            Rgb::of(if is_light { 0xfdebc8 } else { 0x43341b })
                .readable_on(text(0x655b4d, 0xb3aca1), TEXT),
        ),
        ("--edge", paper.toward(ink, 18)),
        ("--field-edge", paper.readable_on(paper, EDGE)),
        ("--focus", Rgb::of(0x2563c4).readable_on(paper, EDGE)),
        ("--ink", paper.readable_on(paper, 12.0)),
        ("--soft", paper.readable_on(paper, 6.0)),
        ("--warning", text(0x9c4700, 0xffbd66)),
        ("--green-ink", text(0x17663d, 0x7fe0ab)),
        ("--red-ink", text(0xa82c22, 0xffa79c)),
    ]
}

impl Colours {
    /// The theme that a background calls for.
    pub fn theme(self) -> Option<Theme> {
        self.background.map(|paper| if paper.ink() == BLACK { Theme::Light } else { Theme::Dark })
    }

    /// The custom properties of `base.css` that they replace, with their values.
    pub fn tokens(self) -> Vec<(&'static str, String)> {
        let plain = self.background.into_iter().flat_map(on_background);
        let mut tokens: Vec<_> = plain.map(|(name, colour)| (name, format!("#{colour}"))).collect();
        if self != Self::default() {
            // Without a background, these are each theme's own that are nearest to its ink.
            let grounds = [0xece4d4, 0x38363d].map(|own| self.background.unwrap_or(Rgb::of(own)));
            let accent = self.accent.unwrap_or(Rgb::of(0x1f6f47));
            let [light, dark] = grounds.map(|ground| accent.readable_on(ground, TEXT));
            let both = |light, dark| format!("var(--light, #{light}) var(--dark, #{dark})");
            tokens.extend([
                ("--accent", both(light, dark)),
                ("--on-accent", both(light.ink(), dark.ink())),
            ]);
        }
        // The header's tabs are drawn faint, so it needs more than text does.
        let bar = self.accent.map(|accent| accent.readable_on(Rgb::of(0xf3e9d6), 8.0));
        tokens.extend(bar.map(|bar| ("--bar", format!("#{bar}"))));
        tokens
    }
}

#[cfg(test)]
mod tests {
    use parlour_engine::game::Rng;

    use super::*;

    #[test]
    fn contrast_is_wcags() {
        assert!((BLACK.contrast(WHITE) - 21.0).abs() < 1e-9);
        assert!((Rgb::of(0x767676).contrast(WHITE) - 4.54).abs() < 0.005);
    }

    #[test]
    fn only_six_hex_digits_are_a_colour() {
        assert_eq!(Rgb::read("#A0b1C2").unwrap().to_string(), "a0b1c2");
        for text in ["", "fff", "red", "+12345", "1234567", "12345g", "000;}x", "ééé"] {
            assert_eq!(Rgb::read(text), None, "{text}");
        }
    }

    #[test]
    fn every_word_can_be_read_whatever_the_colours() {
        let mut rng = Rng::new(1);
        let greys = (0..=255).map(|level| Rgb([level; 3]));
        for paper in greys.chain((0..500).map(|seed| Rgb::of(Rng::new(seed).bits() as u32))) {
            let tokens =
                Colours { accent: Some(Rgb::of(rng.bits() as u32)), background: Some(paper) }
                    .tokens();
            let token = |name| {
                let (_, value) = tokens.iter().find(|(own, _)| *own == name).unwrap();
                Rgb::read(&value[value.find('#').unwrap()..][..7]).unwrap()
            };
            for text in ["--ink", "--soft", "--accent", "--warning", "--green-ink", "--red-ink"] {
                for ground in ["--paper", "--panel", "--hover"] {
                    assert!(
                        token(text).contrast(token(ground)) >= 4.5,
                        "{text} on {ground} of {paper}"
                    );
                }
            }
            assert!(token("--on-accent").contrast(token("--accent")) >= 4.5, "{paper}");
            assert!(token("--ink").contrast(token("--warning-paper")) >= 4.5, "{paper}");
        }
    }
}

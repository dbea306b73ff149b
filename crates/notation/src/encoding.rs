//! Bytes as text. chardetng names the encoding, and encoding_rs decodes it.

use crate::fault::Fault;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytes;
use std::borrow::Cow;
use std::io::{self, BufRead, BufReader};

/// The most bytes shown to the detector, which is far slower than the readers after it.
const MOST_EVIDENCE: usize = 1 << 20;

/// Where the user lives, which settles what a few bytes alone cannot.
///
/// It is two small letters, which the detector takes for a top-level domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region([u8; 2]);

/// That of the `C` locale. Given no region at all, the detector misreads a lone `³`.
impl Default for Region {
    fn default() -> Self {
        Self(*b"us")
    }
}

impl Region {
    /// The region of a locale such as `zh-CN` or `zh-Hans-CN`, if it has one.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let mut subtags = locale.split(['-', '_', '.', '@']).skip(1);
        subtags.find_map(|subtag| match subtag.to_ascii_lowercase().as_bytes() {
            &[first @ b'a'..=b'z', second @ b'a'..=b'z'] => Some(Self([first, second])),
            _ => None,
        })
    }
}

/// Text, and how it was encoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// With no byte-order mark, and with `\n` for every line end.
    pub text: String,
    /// The encoding's name, if it is not Unicode. It is then a guess, which the user should hear of.
    pub legacy: Option<&'static str>,
    /// Whether some bytes meant nothing in the encoding, and became `�`.
    pub is_damaged: bool,
}

impl Decoded {
    /// What to tell the user about the file called `name`, if anything.
    pub fn notice(&self, name: &str) -> Option<String> {
        match self.legacy {
            Some(encoding) => Some(format!(
                "{name} is not Unicode, so it was read as {encoding}; if that is wrong, save it as UTF-8"
            )),
            None if self.is_damaged => Some(format!(
                "{name} has bytes that are not valid Unicode, and each was read as �"
            )),
            None => None,
        }
    }
}

/// Reads UTF-8, UTF-16 with a byte-order mark, or whichever older encoding is likeliest in `region`.
pub fn decode(bytes: Vec<u8>, region: Region) -> Result<Decoded, Fault> {
    // A byte-order mark overrules the guess.
    let (text, encoding, is_damaged) = guess(&bytes, region).decode(&bytes);
    if text.chars().take(2).any(|c| c == '\0') {
        return Err(Fault::NotText);
    }
    let mut text = match text {
        // A large mesh or round is not copied when it is UTF-8 as it stands.
        Cow::Borrowed(_) => String::from_utf8(bytes).map_err(|_| Fault::NotText)?,
        Cow::Owned(text) => text,
    };
    let marks = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..marks);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    let is_unicode = encoding.output_encoding() == UTF_8;
    Ok(Decoded {
        text,
        legacy: (!is_unicode).then(|| encoding.name()),
        is_damaged,
    })
}

fn guess(bytes: &[u8], region: Region) -> &'static Encoding {
    // Lines of ASCII tell the detector nothing.
    let evidence: Vec<u8> = bytes
        .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
        .filter(|line| !line.is_ascii())
        .flatten()
        .copied()
        .take(MOST_EVIDENCE)
        .collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&evidence, evidence.len() < MOST_EVIDENCE);
    detector.guess(Some(&region.0), Utf8Detection::Allow)
}

/// Whether the bytes begin with a byte-order mark.
pub(crate) fn is_marked(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some()
}

/// A stream whose line ends are single bytes, so that it can be cut into lines for [`decode`].
///
/// One with a byte-order mark becomes UTF-8, and any other is left alone. Waits for the first byte.
pub fn narrowed<'a>(mut input: impl BufRead + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    // The transcoder waits for three bytes, and a first line of `q` has only two.
    if input.fill_buf()?.first().is_none_or(u8::is_ascii) {
        return Ok(Box::new(input));
    }
    Ok(Box::new(BufReader::new(DecodeReaderBytes::new(input))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8], locale: &str) -> (String, Option<&'static str>) {
        let region = Region::of_locale(locale).unwrap_or_default();
        let decoded = decode(bytes.into(), region).unwrap();
        (decoded.text, decoded.legacy)
    }

    #[test]
    fn unicode_is_the_same_in_every_region() {
        for locale in ["C", "zh-CN", "de-DE", "ru-RU", "es-419", "x-É"] {
            for bytes in [
                &b"5\xc2\xb0\r\n"[..],
                b"\xef\xbb\xbf5\xc2\xb0\r",
                b"\xff\xfe5\0\xb0\0\n\0",
                b"\xfe\xff\x005\0\xb0\0\n",
            ] {
                assert_eq!(read(bytes, locale), ("5°\n".into(), None), "{locale}");
            }
        }
    }

    #[test]
    fn the_region_settles_what_a_few_bytes_cannot() {
        let bytes = b"70 \xc0\xe5\xc3\xd7";
        assert_eq!(read(bytes, "zh-Hans-CN"), ("70 厘米".into(), Some("GBK")));
        assert_eq!(
            read(b"\x9370 cm\x94", "en-GB"),
            ("“70 cm”".into(), Some("windows-1252"))
        );
    }

    #[test]
    fn with_no_region_a_lone_superscript_is_western() {
        let bytes = b"density = '7.85 g/cm\xb3'\n";
        assert_eq!(read(bytes, "C").0, "density = '7.85 g/cm³'\n");
    }

    #[test]
    fn a_stray_byte_after_a_mark_gets_a_notice() {
        let decoded = decode(b"\xef\xbb\xbf45\xb0 up".into(), Region::default()).unwrap();
        assert_eq!(decoded.text, "45� up");
        assert!(decoded.notice("a").unwrap().contains("not valid Unicode"));
    }

    #[test]
    fn utf16_with_no_mark_is_refused_but_zeros_at_the_end_are_not() {
        for bytes in [b"a\0b\0", b"\0a\0b", b"\xff\xfe\0\0"] {
            assert_eq!(decode(bytes.into(), Region::default()), Err(Fault::NotText));
        }
        // A power cut may leave these after a saved round.
        assert_eq!(read(b"{}\n\0\0", "C").0, "{}\n\0\0");
    }
}

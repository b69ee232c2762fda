//! Bytes and flags as text, in the base64 alphabet of URLs.

use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

/// Writes no padding, and reads with or without.
pub(crate) const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// The flags of a key: six to a character, the least significant first.
pub(crate) fn flags(key: &str) -> Result<Vec<bool>, String> {
    let mut flags = Vec::new();
    for symbol in key.chars() {
        let six = URL_SAFE.as_str().find(symbol);
        let six = six.ok_or_else(|| format!("has {symbol:?} in its key, which is not base64"))?;
        flags.extend((0..6).map(|bit| six >> bit & 1 == 1));
    }
    Ok(flags)
}

/// The key that has these [`flags`].
pub(crate) fn key(flags: &[bool]) -> String {
    let number =
        |six: &[bool]| six.iter().rev().fold(0, |number, &bit| 2 * number + usize::from(bit));
    flags.chunks(6).map(|six| char::from(URL_SAFE.as_str().as_bytes()[number(six)])).collect()
}

//! Bytes that must not be printed by accident.

use std::collections::BTreeMap;
use std::fmt;

use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::{Engine, alphabet};

use super::Value;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

pub type Secrets = BTreeMap<String, SecretBytes>;

/// A credential or a connection detail. It has no `Display`, and its `Debug` shows nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct SecretBytes(Vec<u8>);

impl SecretBytes {
    /// The bytes themselves.
    pub fn expose(&self) -> &[u8] {
        &self.0
    }

    /// The bytes in padded base64, as a Secret's `data` holds them.
    pub fn expose_base64(&self) -> String {
        BASE64.encode(&self.0)
    }

    /// Takes either alphabet, with or without padding, as proto-JSON does.
    pub(crate) fn from_base64(text: &str) -> Option<Self> {
        let standard = text.bytes().map(|letter| match letter {
            b'-' => b'+',
            b'_' => b'/',
            other => other,
        });
        BASE64.decode(standard.collect::<Vec<u8>>()).ok().map(Self)
    }
}

/// Each key, with its value in base64.
pub fn encoded<'a>(secrets: &Secrets) -> impl ExactSizeIterator<Item = (&String, Value<'a>)> {
    secrets.iter().map(|(key, bytes)| (key, bytes.expose_base64().into()))
}

impl<T: Into<Vec<u8>>> From<T> for SecretBytes {
    fn from(bytes: T) -> Self {
        Self(bytes.into())
    }
}

impl fmt::Debug for SecretBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SecretBytes(redacted)")
    }
}

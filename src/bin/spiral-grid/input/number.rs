//! One field of input as a whole number, or the reason why it is not one.

use anyhow::{Error, anyhow};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Negative,
    Fractional,
    /// `1.000` is one in some countries and a thousand in others.
    Ambiguous,
    TooLarge,
    Word,
}

/// Takes digits, with an optional `+` and a fraction of zeros as spreadsheets write them.
pub fn parse(field: &[u8], largest: u64) -> Result<u64, Fault> {
    let (negative, unsigned) = match field {
        [b'-', rest @ ..] | [0xE2, 0x88, 0x92, rest @ ..] => (true, rest),
        [b'+', rest @ ..] => (false, rest),
        _ => (false, field),
    };
    let (whole, fraction) = match unsigned.iter().position(|&byte| byte == b'.') {
        Some(point) => (&unsigned[..point], &unsigned[point + 1..]),
        None => (unsigned, &[][..]),
    };
    if whole.len() + fraction.len() == 0 || !whole.iter().chain(fraction).all(u8::is_ascii_digit) {
        return Err(Fault::Word);
    }
    if negative {
        return Err(Fault::Negative);
    }
    if fraction.iter().any(|&digit| digit != b'0') {
        return Err(Fault::Fractional);
    }
    let push = |n: u64, digit: &u8| n.checked_mul(10)?.checked_add((digit - b'0').into());
    let n = whole.iter().try_fold(0, push).filter(|&n| n <= largest).ok_or(Fault::TooLarge)?;
    if fraction.len() == 3 && (1..1000).contains(&n) { Err(Fault::Ambiguous) } else { Ok(n) }
}

impl Fault {
    pub fn about(self, field: &[u8], largest: u64) -> Error {
        let text = String::from_utf8_lossy(field);
        let mut shown: String = text.chars().take(24).flat_map(char::escape_debug).collect();
        if text.chars().nth(24).is_some() {
            shown.push('…');
        }
        match self {
            Self::Negative => anyhow!("`{shown}` is negative"),
            Self::Fractional => anyhow!("`{shown}` is fractional; only whole numbers are allowed"),
            Self::Ambiguous => {
                anyhow!("`{shown}` could be units or thousands; leave out the point")
            }
            Self::TooLarge => anyhow!("`{shown}` is too large; the limit is {largest}"),
            Self::Word => anyhow!("`{shown}` is not a whole number"),
        }
    }
}

//! One field of input as a whole number, or the reason why it is not one.

use std::{iter, str};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Negative,
    Fractional,
    /// `1.000` is one in some countries and a thousand in others.
    Ambiguous,
    TooLarge,
    Word,
}

/// Takes any decimal that is whole, as spreadsheets and scripts write them: `+7`, `7,0`, `1.5e+02`.
pub fn parse(field: &[u8], largest: u64) -> Result<u64, Fault> {
    // Most fields are just digits, and 19 of those always fit.
    let append = |n: u64, byte: &u8| byte.is_ascii_digit().then(|| 10 * n + u64::from(byte - b'0'));
    if let (1..=19, Some(n)) = (field.len(), field.iter().take(19).try_fold(0, append)) {
        return if n <= largest { Ok(n) } else { Err(Fault::TooLarge) };
    }
    let text = str::from_utf8(field).map_err(|_| Fault::Word)?;
    let (negative, text) = match text.strip_prefix(['-', '−']) {
        Some(unsigned) => (true, unsigned),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    };
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, power)) => (mantissa, Some(power.parse::<i16>().map_err(|_| Fault::Word)?)),
        None => (text, None),
    };
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits = whole.bytes().chain(fraction.bytes());
    if digits.clone().next().is_none() || !digits.clone().all(|digit| digit.is_ascii_digit()) {
        return Err(Fault::Word);
    }
    if negative && digits.clone().any(|digit| digit != b'0') {
        return Err(Fault::Negative);
    }
    let point = whole.len().saturating_add_signed(exponent.unwrap_or(0).into());
    if digits.clone().skip(point).any(|digit| digit != b'0') {
        return Err(Fault::Fractional);
    }
    let push = |n: u64, digit: u8| n.checked_mul(10)?.checked_add((digit - b'0').into());
    let n = digits.chain(iter::repeat(b'0')).take(point).try_fold(0, push);
    let n = n.filter(|&n| n <= largest).ok_or(Fault::TooLarge)?;
    let could_be_grouped = exponent.is_none() && fraction.len() == 3 && (1..1000).contains(&n);
    if could_be_grouped { Err(Fault::Ambiguous) } else { Ok(n) }
}

/// Whether `field` is what a program writes in a cell that has no number.
pub fn is_stand_in(field: &[u8]) -> bool {
    let is_field = |name: &str| field.eq_ignore_ascii_case(name.as_bytes());
    field.starts_with(b"#") || "NaN NA N/A null None inf".split(' ').any(is_field)
}

impl Fault {
    pub fn about(self, field: &[u8], largest: u64) -> String {
        let text = String::from_utf8_lossy(field);
        let mut shown: String = text.chars().take(24).flat_map(char::escape_debug).collect();
        shown = shown.replace("\\\"", "\"");
        if text.chars().nth(24).is_some() {
            shown.push('…');
        }
        match self {
            Self::Negative => format!("`{shown}` is negative"),
            Self::Fractional => format!("`{shown}` is fractional; only whole numbers are allowed"),
            Self::Ambiguous => {
                format!("`{shown}` could be units or thousands; write only digits")
            }
            Self::TooLarge => format!("`{shown}` is too large; the limit is {largest}"),
            Self::Word if text == "..." || text == "…" => {
                format!("`{shown}` stands for cells that were left out; save the table whole")
            }
            Self::Word if text.starts_with("{\"") => {
                format!("`{shown}` starts a JSON object, and not a list of rows")
            }
            Self::Word => format!("`{shown}` is not a whole number"),
        }
    }
}

//! One field of input as a whole number, or the reason why it is not one.
//!
//! `+7`, `007`, `7.0`, `7,0` and `7.0e+00` are all 7. `1.000` and `1,800` are refused, as they could be
//! thousands.

/// Why a field cannot be a cell. [`parse`] finds the first five, and the others need its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Negative,
    Fractional,
    /// `1.800` is under two in some countries, and over a thousand in others.
    CouldBeThousands,
    /// It is past this limit.
    TooLarge(u64),
    Word,
    /// What a program writes in a cell that has no number, such as `NaN`.
    StandIn,
    TooManyDigits,
    /// An empty field stands between it and the number with this place, counted from 1.
    AfterEmptyField(usize),
    OtherSeparator,
}

/// Takes any decimal that is whole, as spreadsheets and scripts write them: `+7`, `7,0`, `1.5e+02`.
#[inline]
pub fn parse(field: &[u8], largest: u64) -> Result<u64, Fault> {
    let (is_negative, rest) = match field {
        // The second is the minus sign of Unicode.
        [b'-', rest @ ..] | [0xE2, 0x88, 0x92, rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    };
    let (whole, rest) = split_digits(rest);
    let (fraction, power) = match rest {
        [b'.' | b',', rest @ ..] => split_digits(rest),
        _ => (&[][..], rest),
    };
    let exponent: i16 = match power {
        _ if whole.is_empty() && fraction.is_empty() => return Err(Fault::Word),
        [] => 0,
        [b'e' | b'E', rest @ ..] => String::from_utf8_lossy(rest).parse().or(Err(Fault::Word))?,
        _ => return Err(Fault::Word),
    };
    // The digits are counted without the point, and go on as zeros.
    let digit = |at| *whole.get(at).or_else(|| fraction.get(at - whole.len())).unwrap_or(&b'0');
    let is_zero_from = |start| (start..whole.len() + fraction.len()).all(|at| digit(at) == b'0');
    let significant = || whole.iter().skip_while(|&&digit| digit == b'0').count();
    // The exponent moves the point, so that this many digits stand before it.
    let point = whole.len().saturating_add_signed(exponent.into());

    if is_negative && !is_zero_from(0) {
        Err(Fault::Negative)
    } else if fraction.len() == 3 && power.is_empty() && (1..=3).contains(&significant()) {
        Err(Fault::CouldBeThousands)
    } else if !is_zero_from(point) {
        Err(Fault::Fractional)
    } else {
        let append = |n: u64, at| n.checked_mul(10)?.checked_add((digit(at) - b'0').into());
        (0..point).try_fold(0, append).filter(|&n| n <= largest).ok_or(Fault::TooLarge(largest))
    }
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

impl Fault {
    pub fn about(self, field: &[u8]) -> String {
        let text = String::from_utf8_lossy(field);
        let start: String = text.chars().take(24).flat_map(char::escape_debug).collect();
        let ellipsis = if text.chars().nth(24).is_some() { "…" } else { "" };
        let shown = start.replace("\\\"", "\"").replace("\\\\", "\\") + ellipsis;
        match self {
            Self::Negative => format!("`{shown}` is negative"),
            Self::Fractional => format!("`{shown}` is fractional; only whole numbers are allowed"),
            Self::CouldBeThousands => {
                format!("`{shown}` could be units or thousands; write only digits")
            }
            Self::TooLarge(largest) => format!("`{shown}` is too large; the limit is {largest}"),
            Self::Word if text == "..." || text == "…" => {
                format!("`{shown}` stands for cells that were left out; save the table whole")
            }
            Self::Word if text.starts_with("{\"") => {
                format!("`{shown}` starts a JSON object, and not a list of rows")
            }
            Self::Word | Self::StandIn => format!("`{shown}` is not a whole number"),
            Self::TooManyDigits => "a number has too many digits".into(),
            Self::AfterEmptyField(place) => format!("an empty field follows number {place}"),
            Self::OtherSeparator => "the separators are mixed; is a comma part of a number?".into(),
        }
    }
}

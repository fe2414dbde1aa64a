//! One field of input as a whole number, or the reason why it is not one.

use std::str;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Negative,
    Fractional,
    /// `1.800` is under two in some countries, and over a thousand in others.
    CouldBeThousands,
    TooLarge {
        largest: u64,
    },
    Word,
}

/// Takes any decimal that is whole, as spreadsheets and scripts write them: `+7`, `7,0`, `1.5e+02`.
#[inline]
pub fn parse(field: &[u8], largest: u64) -> Result<u64, Fault> {
    let decimal = Decimal::split(field).ok_or(Fault::Word)?;
    if decimal.is_negative && !(is_zero(decimal.whole) && is_zero(decimal.fraction)) {
        return Err(Fault::Negative);
    }
    if decimal.could_be_thousands() {
        return Err(Fault::CouldBeThousands);
    }
    decimal.value(largest)
}

/// The parts of `-12.50e3`.
struct Decimal<'a> {
    is_negative: bool,
    whole: &'a [u8],
    fraction: &'a [u8],
    exponent: Option<i16>,
}

impl<'a> Decimal<'a> {
    #[inline]
    fn split(field: &'a [u8]) -> Option<Self> {
        let (is_negative, rest) = match field {
            // The second is the minus sign of Unicode.
            [b'-', rest @ ..] | [0xE2, 0x88, 0x92, rest @ ..] => (true, rest),
            [b'+', rest @ ..] | rest => (false, rest),
        };
        let (whole, rest) = split_digits(rest);
        let (fraction, rest) = match rest {
            [b'.' | b',', rest @ ..] => split_digits(rest),
            _ => (&[][..], rest),
        };
        let exponent = match rest {
            [] => None,
            [b'e' | b'E', power @ ..] => Some(str::from_utf8(power).ok()?.parse().ok()?),
            _ => return None,
        };
        let has_digits = !whole.is_empty() || !fraction.is_empty();
        has_digits.then_some(Self { is_negative, whole, fraction, exponent })
    }

    /// Whether it is 1 to 999, a mark and three digits.
    fn could_be_thousands(&self) -> bool {
        let significant = || self.whole.iter().skip_while(|&&digit| digit == b'0').count();
        self.fraction.len() == 3 && self.exponent.is_none() && (1..=3).contains(&significant())
    }

    #[inline]
    fn value(&self, largest: u64) -> Result<u64, Fault> {
        // The exponent moves the point, so that this many digits stand before it.
        let point = self.whole.len().saturating_add_signed(self.exponent.unwrap_or(0).into());
        let (whole, lost_whole) = self.whole.split_at(point.min(self.whole.len()));
        let gained = point - whole.len();
        let (fraction, lost_fraction) = self.fraction.split_at(gained.min(self.fraction.len()));
        if !is_zero(lost_whole) || !is_zero(lost_fraction) {
            return Err(Fault::Fractional);
        }
        let zeros = gained - fraction.len();
        let value = append(0, whole).and_then(|value| append(value, fraction));
        let value = value.and_then(|value| (0..zeros).try_fold(value, |n, _| n.checked_mul(10)));
        value.filter(|&value| value <= largest).ok_or(Fault::TooLarge { largest })
    }
}

/// `value` with more `digits` written after it.
fn append(value: u64, digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(value, |n, digit| n.checked_mul(10)?.checked_add((digit - b'0').into()))
}

fn is_zero(digits: &[u8]) -> bool {
    digits.iter().all(|&digit| digit == b'0')
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

impl Fault {
    pub fn about(self, field: &[u8]) -> String {
        let text = String::from_utf8_lossy(field);
        let mut shown: String = text.chars().take(24).flat_map(char::escape_debug).collect();
        shown = shown.replace("\\\"", "\"").replace("\\\\", "\\");
        if text.chars().nth(24).is_some() {
            shown.push('…');
        }
        match self {
            Self::Negative => format!("`{shown}` is negative"),
            Self::Fractional => format!("`{shown}` is fractional; only whole numbers are allowed"),
            Self::CouldBeThousands => {
                format!("`{shown}` could be units or thousands; write only digits")
            }
            Self::TooLarge { largest } => format!("`{shown}` is too large; the limit is {largest}"),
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

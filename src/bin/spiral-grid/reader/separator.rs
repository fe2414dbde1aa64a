//! What parts the fields of a line.

/// The value of each is the byte that it is usually written with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Separator {
    #[default]
    Space = b' ' as isize,
    Tab = b'\t' as isize,
    Comma = b',' as isize,
    Semicolon = b';' as isize,
    Bar = b'|' as isize,
}

impl Separator {
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Space | Self::Tab)
    }

    /// Whether both may part one table. Tabs and spaces may be mixed.
    pub fn goes_with(self, other: Self) -> bool {
        self == other || (self.is_blank() && other.is_blank())
    }
}

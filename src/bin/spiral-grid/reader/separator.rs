//! What parts the fields of a line.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    #[default]
    Space,
    Tab,
    Comma,
    Semicolon,
    Bar,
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

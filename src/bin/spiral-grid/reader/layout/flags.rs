//! What the user says about a table, so that it is not guessed.

/// `None` leaves a point to the signs in the input.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flags {
    /// Whether the table's first line names the columns.
    pub header: Option<bool>,
    /// Whether each row starts with a label.
    pub labels: Option<bool>,
}

impl Flags {
    /// All the flags that a message may advise, with single flags first.
    pub fn choices() -> impl Iterator<Item = Self> {
        let (no, yes) = (Some(false), Some(true));
        let singles = [(no, None), (yes, None), (None, no), (None, yes)];
        let pairs = [(no, no), (no, yes), (yes, no), (yes, yes)];
        singles.into_iter().chain(pairs).map(|(header, labels)| Self { header, labels })
    }

    pub fn or(self, other: Self) -> Self {
        Self { header: self.header.or(other.header), labels: self.labels.or(other.labels) }
    }

    /// Says when these flags are right, and how they are spelled.
    pub fn advice(self) -> String {
        let meanings = [
            (self.header == Some(true), ("the first line names the columns", "--header")),
            (self.header == Some(false), ("the first line is sand", "--no-header")),
            (self.labels == Some(true), ("each row starts with a label", "--labels")),
            (self.labels == Some(false), ("each row starts with sand", "--no-labels")),
        ];
        let given = meanings.into_iter().filter_map(|(is_given, words)| is_given.then_some(words));
        let (facts, flags): (Vec<_>, Vec<_>) = given.unzip();
        format!("if {}, pass {}", facts.join(" and "), flags.join(" "))
    }
}

//! The pages of `docs/` and the programs of `examples/`. This module exists only in the
//! documentation.

// Pages link to each other by labels, which they define as files. Markdown takes the first
// definition of a label, so the ones included before a page win.
#![allow(rustdoc::invalid_rust_codeblocks, reason = "the pages' blocks are not all Rust")]

macro_rules! pages {
    ($($module:ident $file:literal)*) => {$(
        #[doc = concat!("`", $file, "`")]
        #[doc = ""]
        #[doc = include_str!("links.md")]
        #[doc = include_str!("pictures.md")]
        #[doc = include_str!(concat!("../../", $file))]
        pub mod $module {}
    )*};
}

pages! {
    changelog "CHANGELOG.md"
    command_line "docs/command-line.md"
    comparison "docs/comparison.md"
    contributing "CONTRIBUTING.md"
    design "docs/design.md"
    embedded "docs/embedded.md"
    performance "docs/performance.md"
    recipes "docs/recipes.md"
    stored_format "docs/stored-format.md"
    tornado "docs/tornado.md"
}

/// The programs of `examples/`.
pub mod examples {
    macro_rules! examples {
        ($($name:ident)*) => {$(
            #[doc = concat!("`examples/", stringify!($name), ".rs`\n\n```rust")]
            #[doc = include_str!(concat!("../../examples/", stringify!($name), ".rs"))]
            #[doc = "```"]
            pub mod $name {}
        )*};
    }

    examples!(buckets chunks crosswind judge led_matrix nearest_free spiral_matrix stage_scan tiles voxels);
}

//! The judge's samples. They are not ours to ship, so the test needs their folder.

use std::{env, fs, path::Path};

#[test]
#[ignore = "set SPIRAL_GRID_CASES to the folder of published cases"]
fn published_samples_match() {
    let folder = env::var_os("SPIRAL_GRID_CASES").expect("SPIRAL_GRID_CASES names the folder");
    for command in ["tornado", "snail"] {
        let files = fs::read_dir(Path::new(&folder).join(command)).unwrap();
        let mut inputs: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        inputs.retain(|path| path.extension().is_some_and(|ending| ending == "in"));
        assert!(!inputs.is_empty());
        for input in inputs {
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            assert_eq!(crate::run(command, fs::read(&input).unwrap()).output(), expected);
        }
    }
}

//! `generate`: what it writes, and what it leaves alone.

use std::path::Path;

use crate::sandbox::Sandbox;

#[test]
fn the_sample_inputs_come_out_the_same_on_every_platform() {
    let sandbox = Sandbox::with(&[]);
    for (folder, options) in [
        ("pipe", "pipe --count 12"),
        ("donut", "donut --count 12"),
        ("awkward-pipe", "pipe --style awkward --count 6"),
        ("awkward-donut", "donut --style awkward --count 6"),
    ] {
        sandbox.run(&format!("generate {options} --seed 1 --out {folder}")).exits(0);
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs").join(folder);
        assert_eq!(
            sandbox.path(folder).read_dir().unwrap().count(),
            samples.read_dir().unwrap().count()
        );
        for file in samples.read_dir().unwrap().map(Result::unwrap) {
            let made = std::fs::read(sandbox.path(folder).join(file.file_name())).unwrap();
            assert!(made == std::fs::read(file.path()).unwrap(), "{file:?}");
        }
    }
}

#[test]
fn a_seed_keeps_its_fair_mazes() {
    let generator = |puzzle| {
        mazemill::generate::Generator::new(puzzle, mazemill::generate::Style::Fair).with_seed(1)
    };
    let hash = |puzzle| {
        xxhash_rust::xxh3::xxh3_64(
            &(0..40).flat_map(|number| generator(puzzle).maze(number)).collect::<Vec<u8>>(),
        )
    };
    assert_eq!(crate::support::PUZZLES.map(hash), [17804457902432183302, 5040796959956253331]);
}

#[test]
fn nothing_is_overwritten_without_force_and_no_row_is_lost_with_it() {
    let sandbox = Sandbox::with(&[("out/pipe-002.txt", "mine")]);
    sandbox.run("generate pipe --count 3 --out out").exits(2).says("--force");
    assert_eq!(
        (sandbox.read("out/pipe-002.txt"), sandbox.path("out").read_dir().unwrap().count()),
        ("mine".into(), 1)
    );
    sandbox.run("generate pipe --count 3 --out out --force").exits(0);
    sandbox.run("generate donut --out out").exits(2).says("answers.csv exists");
    sandbox.run("generate donut --out out --force").exits(0);
    sandbox.run("generate pipe --count 2 --seed 5 --out out --force").exits(0);
    sandbox.run("check out").exits(0).says("4 checked: 4 passed");
}

#[test]
fn impossible_requests_are_refused() {
    let sandbox = Sandbox::with(&[("file", "")]);
    for options in [
        "donut --size 5 --out a",
        "pipe --size 99999999999 --out a",
        "pipe --count 0 --out a",
        "pipe --out file",
    ] {
        sandbox.run(&format!("generate {options}")).exits(2);
    }
    assert!(!sandbox.path("a").exists());
}

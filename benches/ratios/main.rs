//! The ratios in `docs/performance.md`: `cargo bench --bench ratios [-- memory|process|peak]`.
//!
//! Criterion times one thing after another, and a shared machine changes speed in between. Here the
//! two sides of a ratio take turns. The last two parts need `cat`, GNU `time` and 4 GB of disk.

mod in_memory;
mod process;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::time::Instant;

/// Some work, and the number of units that it does.
type Side<'a> = (&'a mut dyn FnMut(), usize);

/// Prints the median time of a unit on each side, and the median of the ratios of `rounds` pairs.
fn print_ratio(name: &str, rounds: usize, mut sides: [Side<'_>; 2]) {
    let mut times = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for side in [round % 2, 1 - round % 2] {
            let ((work, units), began) = (&mut sides[side], Instant::now());
            work();
            times[side].push(began.elapsed().as_secs_f64() * 1e9 / *units as f64);
        }
    }
    let ratio = median(times[0].iter().zip(&times[1]).map(|(ours, base)| ours / base).collect());
    let [ours, base] = times.map(median);
    println!("{name:52} {ratio:6.2}x  ({ours:.2} ns against {base:.2} ns)");
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 3] =
        [("memory", in_memory::times), ("process", process::times), ("peak", process::peak_memory)];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}

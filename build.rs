//! Cuts the font of PNG pictures down to the characters that they use, which is a twentieth of it.

#[cfg(feature = "cli")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let font = font_subset::Font::opentype(epaint_default_fonts::HACK_REGULAR)?;
    let subset = font.subset(&(' '..='~').chain(['…']).collect())?;
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").ok_or("no OUT_DIR")?);
    Ok(std::fs::write(folder.join("font.ttf"), subset.to_opentype())?)
}

#[cfg(not(feature = "cli"))]
fn main() {}

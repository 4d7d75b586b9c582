//! A private likeness of the user's folders, in which a program finds another maze at its fixed path.
//!
//! Every folder from the top down to the program and to its input is a real one here. What lies
//! near them is copied, since many programs follow a link to find "the folder of this script". All
//! else is a link. So the user's own input is never written, whatever becomes of this process.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use super::Program;
use crate::cleanup::Scratch;

/// What is copied at most: bytes, with each file and folder counted as at least a block.
const MOST_COPIED: u64 = 32 << 20;
const BLOCK: u64 = 16 << 10;

/// Folders that are large, and that no program finds its input from.
const LINKED: [&str; 3] = ["node_modules", "target", "venv"];

pub struct Mirror {
    scratch: Scratch,
    /// The user's folder that holds both the program's and its input.
    project: PathBuf,
    /// The program's folder and its input, in the mirror.
    pub folder: PathBuf,
    pub input: PathBuf,
}

struct Builder<'a> {
    mirror: &'a Mirror,
    input: &'a Path,
    /// Paths that are never links, and nor are the folders above them.
    needed: Vec<PathBuf>,
    room: u64,
}

impl Mirror {
    pub fn new(program: &Program, input_file: &Path) -> io::Result<Self> {
        let folder = program.folder.canonicalize()?;
        let input = without_dots(&folder.join(input_file));
        let project = input
            .ancestors()
            .skip(1)
            .find(|above| folder.starts_with(above))
            .unwrap_or(&folder)
            .to_path_buf();
        let scratch = Scratch::new()?;
        let mirror = Self {
            folder: within(&scratch, &folder),
            input: within(&scratch, &input),
            scratch,
            project,
        };

        let words = program.commands.iter().flat_map(|(_, command)| command.words());
        let files = words
            .map(|word| without_dots(&folder.join(word)))
            .filter(|path| path.starts_with(&mirror.project) && path.is_file());
        let needed = files.chain([folder.clone(), input.clone()]).collect();
        let top = folder.ancestors().last().unwrap_or(&folder);
        Builder { mirror: &mirror, input: &input, needed, room: MOST_COPIED }.fill(top)?;
        fs::create_dir_all(mirror.input.parent().unwrap_or(&mirror.folder))?;
        Ok(mirror)
    }

    /// `output` with the paths in it as the user knows them.
    pub fn unmirrored(&self, output: &str) -> String {
        output.replace(&*self.scratch.path().to_string_lossy(), "")
    }

    /// Where `word` lies in the mirror, if it is the full path of something in the project.
    pub fn redirect(&self, word: &Path) -> Option<PathBuf> {
        (word.starts_with(&self.project) && word.exists()).then(|| within(&self.scratch, word))
    }
}

impl Builder<'_> {
    fn fill(&mut self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(within(&self.mirror.scratch, folder))?;
        let is_needed = |path: &Path| self.needed.iter().any(|needed| needed.starts_with(path));
        // A folder above may be closed to listing, and still lead on.
        let listed = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let onward = self.needed.iter().filter_map(|needed| {
            Some(folder.join(needed.strip_prefix(folder).ok()?.iter().next()?))
        });
        let mut entries: Vec<(bool, bool, PathBuf)> =
            listed.chain(onward).map(|path| (path.is_dir(), !is_needed(&path), path)).collect();
        entries.sort_unstable();
        entries.dedup();

        for (is_folder, is_spare, path) in entries {
            let (Ok(metadata), copy) =
                (path.symlink_metadata(), within(&self.mirror.scratch, &path))
            else {
                continue;
            };
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_near = path.starts_with(&self.mirror.project)
                && !name.starts_with('.')
                && !LINKED.contains(&&*name);
            let cost = metadata.len().max(BLOCK);
            let is_copied =
                is_near && (metadata.is_file() || metadata.is_dir()) && cost <= self.room / 8;
            self.room -= if is_copied { cost } else { 0 };
            if path == self.input {
                continue;
            } else if is_folder && (is_copied || !is_spare) {
                self.fill(&path)?;
            } else if !(metadata.is_file()
                && (is_copied || !is_spare)
                && copy_file(&path, &copy).is_ok())
            {
                // If this fails too, the program will say what it misses.
                _ = link(&path, &copy);
            }
        }
        Ok(())
    }
}

/// With its time, so that a build tool sees no change.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    File::open(to)?.set_modified(from.metadata()?.modified()?).or(Ok(()))
}

fn link(target: &Path, link: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(target, link);
    #[cfg(windows)]
    if target.is_dir() {
        std::os::windows::fs::symlink_dir(target, link)
    } else {
        std::os::windows::fs::symlink_file(target, link)
    }
}

fn within(scratch: &Scratch, path: &Path) -> PathBuf {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    scratch.path().join(names.collect::<PathBuf>())
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, part| {
        if part == Component::ParentDir {
            _ = plain.pop()
        } else {
            plain.push(part)
        }
        plain
    })
}

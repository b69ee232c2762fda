//! Writing files. Every file that the command writes goes through here, so none is
//! written over an input, and a failure leaves all of them as they were.

use super::args::RuleArgs;
use anyhow::{Context, Result, ensure};
use quadrille::text::printable;
use same_file::Handle;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::{Builder, NamedTempFile, TempPath};

/// A file that is being written. It gets its name only in [`keep`], and is removed if dropped.
pub struct NewFile {
    file: File,
    path: PathBuf,
    /// Where it is until then. A pipe or a device has nothing to lose, and is written directly.
    temporary: Option<TempPath>,
}

impl NewFile {
    /// Refuses if `path` is, under any name, standard input, one of the `inputs`, or a
    /// file that gives the `rules`.
    pub fn create(path: &Path, inputs: &[OsString], rules: &RuleArgs) -> Result<Self> {
        let mut inputs: Vec<&OsStr> = inputs.iter().map(OsString::as_os_str).collect();
        inputs.extend(rules.regions.as_deref().map(OsStr::new));
        inputs.extend(rules.constraints.as_deref());
        Self::begin(path, &inputs).with_context(|| cannot_write(path))
    }

    fn begin(path: &Path, inputs: &[&OsStr]) -> Result<Self> {
        // Opening the old file changes nothing, but fails if it is a folder or is read-only.
        let permissions = match File::options().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => {
                return Ok(Self { file, path: path.into(), temporary: None });
            }
            Ok(file) => {
                let permissions = file.metadata()?.permissions();
                ensure!(
                    !is_input(&Handle::from_file(file)?, inputs),
                    "it would overwrite the input"
                );
                Some(permissions)
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        // A symbolic link stays one: it is the file behind it that is replaced.
        let path = if permissions.is_some() { path.canonicalize()? } else { path.into() };
        let (file, temporary) = temporary_beside(&path)?.into_parts();
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        Ok(Self { file, path, temporary: Some(temporary) })
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Gives all these files their names, or else none of them.
pub fn keep(mut files: Vec<NewFile>) -> Result<()> {
    let Some(NewFile { path, temporary, .. }) = files.pop() else { return Ok(()) };
    let Some(temporary) = temporary else { return keep(files) };
    let failure = || cannot_write(&path);
    // A later file may yet fail, so the old one waits under another name until all are through.
    let old = (!files.is_empty() && path.exists()).then(|| set_aside(&path));
    let old = old.transpose().with_context(failure)?;
    let outcome = temporary.persist(&path).map_err(|failed| failed.error).with_context(failure);
    let is_in_place = outcome.is_ok();
    let outcome = outcome.and_then(|()| keep(files));
    match old {
        _ if outcome.is_ok() => {}
        Some(old) => fs::rename(old.keep()?, &path).with_context(failure)?,
        None if is_in_place => fs::remove_file(&path).with_context(failure)?,
        None => {}
    }
    outcome
}

fn set_aside(path: &Path) -> io::Result<TempPath> {
    let aside = temporary_beside(path)?.into_temp_path();
    fs::rename(path, &aside).map(|()| aside)
}

/// In the same folder, so that renaming it is one step, and with a new file's usual permissions.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new(""));
    Builder::new().prefix(".quadrille").make_in(folder, |name| File::create_new(name))
}

fn is_input(output: &Handle, inputs: &[&OsStr]) -> bool {
    // Opening a named pipe once more would wait for ever.
    let files = inputs.iter().filter(|name| Path::new(name).is_file()).map(Handle::from_path);
    files.chain([Handle::stdin()]).flatten().any(|input| input == *output)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", printable(&path.to_string_lossy()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_fails_at_the_last_moment_brings_the_others_back() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["failing", "new", "old"].map(|name| folder.path().join(name));
        fs::write(&paths[2], "old").unwrap();
        let files = paths.iter().map(|path| NewFile::begin(path, &[]).unwrap()).collect();
        fs::create_dir(&paths[0]).unwrap();
        assert!(keep(files).is_err());
        assert_eq!(fs::read_to_string(&paths[2]).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

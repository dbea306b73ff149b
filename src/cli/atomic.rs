//! Writing a file so that a kill or a full disk leaves either the old one or the new, whole.
//!
//! The new contents go to a spare file in the same folder, which is synced and then renamed. The
//! writer locks its spare before the first byte, and the system unlocks it however the writer ends.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

const PREFIX: &str = ".windage-";
const SUFFIX: &str = ".new";
/// No write takes this long, so a spare that has not changed for so long has no writer.
const STALE: Duration = Duration::from_secs(60);

/// Writes where the user asked. A link, pipe or device is written through, and a file is replaced.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok_and(|about| !about.is_file()) {
        return fs::write(path, contents);
    }
    replace(path, contents)
}

/// Puts a new file in the place of whatever is at `path`.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    spare_for(path, contents)?.persist(path)?;
    Ok(())
}

/// Hands what has been written to the disk.
#[cfg(not(target_os = "macos"))]
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

/// Here the standard library would also empty the disk's own cache, which holds up several frames.
#[cfg(target_os = "macos")]
pub fn sync(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

/// A whole spare file, locked. It is removed when it is dropped.
fn spare_for(path: &Path, contents: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new(""));
    // Opened as any other file is, since tempfile's own are for their owner's eyes only.
    let mut spare = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    let file = spare.as_file_mut();
    // A file system with no locks is no reason not to save.
    let _ = file.lock();
    // A private file stays private, where the file system has permissions.
    if let Ok(old) = path.metadata()
        && old.is_file()
    {
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(contents)?;
    sync(file)?;
    Ok(spare)
}

/// Removes the spare files that killed writers left in `folder`. Any that resist are left.
pub fn remove_spares(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        if is_abandoned(&entry).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(entry: &DirEntry) -> io::Result<bool> {
    let name = entry.file_name();
    let is_ours = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    if !name.to_str().is_some_and(is_ours) {
        return Ok(false);
    }
    let about = entry.metadata()?;
    if !about.is_file() {
        return Ok(false);
    }
    let is_stale = about.modified()?.elapsed().is_ok_and(|age| age > STALE);
    Ok(match File::open(entry.path())?.try_lock() {
        Err(TryLockError::WouldBlock) => false,
        // An empty one may be about to be locked.
        Ok(()) => about.len() > 0 || is_stale,
        Err(TryLockError::Error(_)) => is_stale,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::SystemTime;

    fn names(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_spare() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        // No file can take the place of a folder.
        fs::create_dir(&path).unwrap();
        write(&path.join("old"), b"old").unwrap();
        assert!(replace(&path, b"new").is_err());
        assert_eq!(fs::read(path.join("old")).unwrap(), b"old");
        assert_eq!(names(folder.path()), ["a"]);
    }

    #[test]
    fn a_live_writers_spare_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        let spare = spare_for(&path, b"new").unwrap();
        remove_spares(folder.path());
        spare.persist(&path).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }

    #[test]
    fn only_abandoned_spares_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let old = SystemTime::now() - 2 * STALE;
        let now = SystemTime::now();
        let files = [
            (".windage-killed.new", "half", now, false),
            (".windage-opened.new", "", now, true),
            (".windage-unused.new", "", old, false),
            ("notes.2024.new", "mine", old, true),
            ("round.jsonl", "whole", old, true),
            ("settings.json.mine.new", "mine", old, true),
        ];
        for (name, contents, changed, _) in files {
            let mut file = File::create(folder.path().join(name)).unwrap();
            file.write_all(contents.as_bytes()).unwrap();
            file.set_modified(changed).unwrap();
        }
        remove_spares(folder.path());
        for (name, _, _, stays) in files {
            assert_eq!(folder.path().join(name).exists(), stays, "{name}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through_and_a_file_has_ordinary_permissions_or_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [ordinary, ours, link] =
            ["ordinary", "ours", "link"].map(|name| folder.path().join(name));
        fs::write(&ordinary, "old").unwrap();
        std::os::unix::fs::symlink(&ordinary, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&ordinary).unwrap(), b"new");

        write(&ours, b"new").unwrap();
        let permissions = |path: &Path| path.metadata().unwrap().permissions();
        assert_eq!(permissions(&ours), permissions(&ordinary));

        let private = fs::Permissions::from_mode(0o600);
        fs::set_permissions(&ours, private).unwrap();
        write(&ours, b"newer").unwrap();
        assert_eq!(permissions(&ours).mode() & 0o777, 0o600);
    }
}

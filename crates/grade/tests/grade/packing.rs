//! Makes the folders and archives that people hand in.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use syllabus::Course;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub static COURSE: LazyLock<Course> =
    LazyLock::new(|| Course::find(Some(Path::new(env!("CARGO_MANIFEST_DIR")))).unwrap());

/// Files by their paths. A path that ends in `/` is an empty folder.
pub type Files = Vec<(String, Vec<u8>)>;

/// `files!["a/b.rs" => text, "c.zip" => bytes]`
macro_rules! files {
    ($($path:expr => $content:expr),* $(,)?) => {
        vec![$(($path.to_string(), Vec::<u8>::from($content))),*]
    };
}
pub(crate) use files;

/// The same files, with `prefix` before each path.
pub fn under(prefix: &str, files: Files) -> Files {
    files.into_iter().map(|(path, bytes)| (format!("{prefix}{path}"), bytes)).collect()
}

pub fn write(root: &Path, files: Files) {
    for (path, bytes) in files {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
        fs::create_dir_all(root.join(folder)).unwrap();
        if !name.is_empty() {
            fs::write(root.join(&path), bytes).unwrap();
        }
    }
}

pub fn zip(files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn tar(files: Files) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, &*bytes).unwrap();
    }
    tar.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

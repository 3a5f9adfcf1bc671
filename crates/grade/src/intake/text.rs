//! Turns a file into text.

/// A file's text, from UTF-8 or from whatever its byte order mark says, with `\n` line ends.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}

/// Why a stage's text is not what its writer saw in their editor, if that is so.
pub fn damage(text: &str) -> Option<&'static str> {
    if text.trim().is_empty() {
        Some("it is empty")
    } else if text.contains('\0') {
        Some("it is not UTF-8 text, and may be UTF-16")
    } else {
        (text.contains('\r') && !text.contains('\n'))
            .then_some("its lines end in CR alone, which Rust reads as one line")
    }
}

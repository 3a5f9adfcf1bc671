//! A run as one web page that needs nothing else.

use crate::run::Run;
use crate::story::parts::Story;

/// The styles of pictures, stacks and trees, which the page shares with the notes' figures.
pub const DRAWING_STYLES: &str = include_str!("../page/drawing.css");
const PAGE_STYLES: &str = include_str!("../page/page.css");
const SKELETON: &str = include_str!("../page/index.html");

/// Each module comes after those that it imports, and no two declare the same name.
const MODULES: [&str; 8] = [
    include_str!("../page/dom.js"),
    include_str!("../page/story.js"),
    include_str!("../page/picture.js"),
    include_str!("../page/source.js"),
    include_str!("../page/stacks.js"),
    include_str!("../page/tree.js"),
    include_str!("../page/layout.js"),
    include_str!("../page/player.js"),
];

impl Run {
    /// The page that steps through this run.
    pub fn page(&self) -> String {
        Story::new(self).page()
    }
}

impl Story {
    /// The page that steps through this story, from its `opening`.
    pub fn page(&self) -> String {
        let lines = MODULES.iter().flat_map(|module| module.lines());
        let script: Vec<&str> = lines.filter(|line| !line.starts_with("import ")).collect();
        // With no `<` in it, no text of the student's can close the element.
        let json = serde_json::to_string(self).expect("a story is plain data");
        let scripts = format!(
            "<script id=story type=application/json>{}</script>\n<script type=module>{}</script>",
            json.replace('<', "\\u003c"),
            script.join("\n")
        );
        let styles = format!("<style>{DRAWING_STYLES}{PAGE_STYLES}</style>");
        SKELETON.replace("<!-- styles -->", &styles).replace("<!-- scripts -->", &scripts)
    }
}

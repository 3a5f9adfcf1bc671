//! A story as one web page that needs nothing else.

use trace::Recording;

use crate::Story;

const SKELETON: &str = include_str!("../page/index.html");
const STYLES: [&str; 2] = [include_str!("../page/drawing.css"), include_str!("../page/page.css")];

/// Each module comes after those that it imports, and no two declare the same name.
const MODULES: [&str; 7] = [
    include_str!("../page/dom.js"),
    include_str!("../page/story.js"),
    include_str!("../page/pegs.js"),
    include_str!("../page/grid.js"),
    include_str!("../page/stacks.js"),
    include_str!("../page/tree.js"),
    include_str!("../page/player.js"),
];

const STORY_TAG: &str = r#"<script id="story" type="application/json">"#;

/// The page that steps through `recording`. `stopped` says why the run ended early, if it did.
pub fn page(title: &str, recording: &Recording, stopped: Option<&str>) -> String {
    Story::new(title, recording, stopped).to_page()
}

impl Story {
    /// The styles of puzzles, stacks and trees, for whoever else draws them.
    pub const DRAWING_STYLES: &str = STYLES[0];

    pub fn to_page(&self) -> String {
        let lines = MODULES.iter().flat_map(|module| module.lines());
        let script: Vec<&str> = lines.filter(|line| !line.starts_with("import ")).collect();
        // With no `<` in it, no text of the student's can close the element.
        let json = serde_json::to_string(self).expect("a story is plain data");
        let json = json.replace('<', "\\u003c");

        let (script, styles) = (script.join("\n"), STYLES.concat());
        let scripts = format!("{STORY_TAG}{json}</script>\n<script type=module>{script}</script>");
        let styled = SKELETON.replace("<!-- styles -->", &format!("<style>{styles}</style>"));
        styled.replace("<!-- scripts -->", &scripts)
    }

    /// Reads a story back out of its page.
    pub fn from_page(page: &str) -> Option<Self> {
        let (json, _) = page.split_once(STORY_TAG)?.1.split_once('<')?;
        serde_json::from_str(json).ok()
    }
}

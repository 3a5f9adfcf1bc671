//! A real rust-analyzer, on a handout and with the handout's own settings. `.ci/editor` runs it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, file_of, reference};

struct Editor {
    lab: Sandbox,
    server: Child,
    messages: Receiver<Value>,
    /// Each error in the stage's file, as its line and its words.
    marks: Vec<(u64, String)>,
}

impl Editor {
    fn open(lab: Sandbox) -> Self {
        let mut server = lab.command("rust-analyzer");
        let mut server = server.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) =
            (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            loop {
                let mut head = String::new();
                (0..2).try_for_each(|_| output.read_line(&mut head).ok().map(drop))?;
                let mut body = vec![0; head.split_whitespace().nth(1)?.parse().ok()?];
                output.read_exact(&mut body).ok()?;
                sender.send(serde_json::from_slice(&body).ok()?).ok()?;
            }
            #[expect(unreachable_code, reason = "it gives the loop's `?` a type")]
            Some(())
        });
        let settings: Value = serde_json::from_str(&lab.read(".vscode/settings.json")).unwrap();
        let options = json!({ "check": { "overrideCommand": settings["rust-analyzer.check.overrideCommand"] } });
        let capabilities = json!({ "experimental": { "serverStatusNotification": true }, "window": { "workDoneProgress": true } });
        let mut editor = Self { lab, server, messages, marks: Vec::new() };
        let start = json!({ "rootUri": editor.address(""), "capabilities": capabilities, "initializationOptions": options });
        editor.send(json!({ "id": 0, "method": "initialize", "params": start }));
        editor.until(|_, it| it["id"] == 0);
        editor.send(json!({ "method": "initialized", "params": {} }));
        editor.until(|_, it| it["params"]["quiescent"] == true);
        let file = json!({ "uri": editor.address(&file_of("total")), "languageId": "rust", "version": 0, "text": editor.lab.read(&file_of("total")) });
        editor
            .send(json!({ "method": "textDocument/didOpen", "params": { "textDocument": file } }));
        editor
    }

    fn address(&self, path: &str) -> String {
        format!("file://{}", self.lab.root.join(path).display())
            .replace(' ', "%20")
            .replace('é', "%C3%A9")
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let (text, input) = (message.to_string(), self.server.stdin.as_mut().unwrap());
        write!(input, "Content-Length: {}\r\n\r\n{text}", text.len()).unwrap();
    }

    fn until(&mut self, is_it: impl Fn(&Self, &Value) -> bool) -> Value {
        loop {
            let message = self.messages.recv_timeout(Duration::from_secs(240));
            let message = message.unwrap_or_else(|_| panic!("it stopped at {:?}", self.marks));
            if message["params"]["uri"] == self.address(&file_of("total")) {
                let all = message["params"]["diagnostics"].as_array().unwrap().iter();
                let mark = |it: &Value| {
                    (it["range"]["start"]["line"].as_u64().unwrap() + 1, it["message"].to_string())
                };
                self.marks = all
                    .filter(|it| it["severity"] == 1 && it["source"] != "rust-analyzer")
                    .map(mark)
                    .collect();
            }
            if is_it(self, &message) {
                return message;
            }
        }
    }

    /// As in an editor, the server hears of the typing before the save.
    fn save(&mut self, old: &str, new: &str) {
        self.lab.save_with("total", old, new);
        let file = json!({
            "textDocument": { "uri": self.address(&file_of("total")), "version": 1 },
            "contentChanges": [{ "text": self.lab.read(&file_of("total")) }],
        });
        self.send(json!({ "method": "textDocument/didChange", "params": file }));
        thread::sleep(Duration::from_millis(200));
        self.send(json!({ "method": "textDocument/didSave", "params": file }));
    }

    /// The processes that work in the handout's folder, apart from rust-analyzer's own.
    fn strays(&self) -> Vec<String> {
        let all = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path());
        let own = all.filter(|it| {
            fs::read_link(it.join("cwd")).is_ok_and(|it| it.starts_with(&self.lab.root))
        });
        own.flat_map(|it| fs::read_to_string(it.join("cmdline")))
            .filter(|it| !it.contains("rust-analyzer"))
            .collect()
    }
}

#[test]
#[ignore = "needs rust-analyzer, and builds a handout's own tool"]
fn a_failure_is_marked_at_its_line_until_it_is_fixed() {
    let text = reference("total");
    let line = 1 + text.lines().position(|it| it.contains("rungs + add_up")).unwrap() as u64;
    let has = |words: &'static str| {
        move |it: &Editor, _: &Value| it.marks.iter().any(|it| it.0 == line && it.1.contains(words))
    };
    let mut editor = Editor::open(Sandbox::solved(&[]));
    editor.save("rungs + add_up", "rungs * add_up");
    editor.until(has("expected"));
    editor.save("rungs + add_up", "steps + add_up");
    editor.until(has("Rust knows no `steps`"));
    editor.save("rungs +", "rungs +");
    editor.until(|it, _| it.marks.is_empty());

    let (row, code) =
        text.lines().enumerate().find(|it| it.1.starts_with("pub fn add_up")).unwrap();
    let position = json!({ "line": row, "character": code.find("add_up") });
    let place = json!({ "textDocument": { "uri": editor.address(&file_of("total")) }, "position": position });
    editor.send(json!({ "id": 1, "method": "textDocument/hover", "params": place }));
    let hover = editor.until(|_, it| it["id"] == 1 && it["method"].is_null()).to_string();
    assert!(hover.contains("add_up") && !hover.contains("traced_body"), "{hover}");

    let mut watch = editor.lab.command("course --plain");
    let mut watch = watch.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    for (wait, slip) in [(50, "rungs -"), (300, "loop {} +"), (700, "rungs *"), (1500, "steps +")] {
        editor.save("rungs +", slip);
        thread::sleep(Duration::from_millis(wait));
    }
    editor.save("rungs +", "2 * rungs +");
    editor.until(has("small change"));
    editor.save("rungs +", "rungs +");
    editor.until(|it, _| it.marks.is_empty());
    watch.stdin.take().unwrap().write_all(b"q\n").unwrap();
    assert!(watch.wait().unwrap().success());
    thread::sleep(Duration::from_secs(5));
    assert!(editor.messages.try_iter().all(|it| it["params"]["diagnostics"][0]["severity"] != 1));
    assert_eq!(editor.strays(), [""; 0]);
    editor.server.kill().unwrap();
    editor.server.wait().unwrap();
}

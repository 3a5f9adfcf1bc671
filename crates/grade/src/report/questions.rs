//! A student's page of questions, and the class's key.

use check::harness::plain;
use explain::interview::Interview;
use marks::Grade;
use maud::{Markup, html};

use super::parts::{Links, as_code, name, page};

pub fn questions(grade: &Grade, interview: &Interview) -> String {
    let body = html! {
        p.faint { "Recursion Lab: questions on your own code" }
        h1 { (name(grade)) }
        p { "This is from your " (interview.stage) ". Work each answer out on paper." }
        p.faint {
            "Write a call with its arguments by name. If " code { "count(2)" } " calls "
            code { "count(1)" } ", which calls " code { "count(0)" } ", then the calls are "
            code { "count(n=2), count(n=1), count(n=0)" } ", and the last of these is the third call."
        }
        (code(interview))
        ol.questions { @for question in &interview.questions { li { (plain(&question.text)) } } }
    };
    page(&format!("Questions for {}", plain(&grade.name)), Links::Stored, body)
}

pub fn key(asked: &[(&Grade, Interview)]) -> String {
    let body = html! {
        h1 { "Key to the questions" }
        p {
            "Each answer is what the student's own code does, right or wrong. Many who wrote \
             their code miss such questions, so a wrong answer is a reason to talk, and no more."
        }
        @for (grade, interview) in asked {
            section.key {
                h2 { (name(grade)) " " span.faint { (interview.stage) } }
                (code(interview))
                ol {
                    @for question in &interview.questions {
                        li { (plain(&question.text)) pre { strong { (plain(&question.answer)) } } }
                    }
                }
                pre.card { (plain(&interview.calls)) }
            }
        }
    };
    page("Key to the questions", Links::Stored, body)
}

fn code(interview: &Interview) -> Markup {
    html! {
        div.source {
            ol { @for (number, line) in &interview.lines { li value=(number) { (as_code(line)) } } }
        }
    }
}

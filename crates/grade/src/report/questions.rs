//! A student's page of questions, and the class's key.

use check::harness::plain;
use maud::{Markup, html};
use syllabus::interview::Interview;

use super::page;
use super::source::as_code;
use crate::Grade;

pub fn questions(grade: &Grade, interview: &Interview) -> String {
    let body = html! {
        p.faint { "Recursion Lab: questions on your own code" }
        h1 { (name(grade)) }
        p { "This is from your " (interview.stage) ". Work each answer out on paper." }
        (code(interview))
        ol.questions { @for question in &interview.questions { li { (plain(&question.text)) } } }
    };
    page(&format!("Questions for {}", plain(&grade.name)), body)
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
    page("Key to the questions", body)
}

fn name(Grade { name, student, .. }: &Grade) -> Markup {
    html! { bdi { (plain(name)) } @if name != student.as_str() { " " span.faint { (student) } } }
}

fn code(interview: &Interview) -> Markup {
    html! {
        div.source {
            ol { @for (number, line) in &interview.lines { li value=(number) { (as_code(line)) } } }
        }
    }
}

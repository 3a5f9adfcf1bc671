//! Serves the marking page to this machine alone, and only at the address that it prints.

use std::hash::{BuildHasher, RandomState};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{process, thread};

use anyhow::Result;
use axum::extract::{DefaultBodyLimit, Form, Query, State};
use axum::http::header::{CACHE_CONTROL, HOST, ORIGIN, REFERRER_POLICY, X_FRAME_OPTIONS};
use axum::http::{Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Router, extract};
use marks::Decisions;

use super::acts::{Fields, act};
use super::state::Desk;
use super::view;
use crate::terminal::{cancel_on_ctrl_c, say};
use crate::{Results, report};

const LARGEST_REQUEST: usize = 256 << 10;

/// How often the markers' files are looked at.
const PAUSE: Duration = Duration::from_millis(500);

type Shared = State<Arc<Mutex<Desk>>>;

#[derive(Debug, clap::Args)]
pub(crate) struct Request {
    /// The folder that `run` filled, or a copy of it
    results: PathBuf,
    /// Your name. Your decisions go in marks/NAME.toml
    #[arg(long = "as", value_name = "NAME")]
    marker: String,
}

impl Request {
    pub fn serve(&self) -> Result<()> {
        let desk = Desk::open(Results::open(&self.results)?, &self.marker)?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let host = listener.local_addr()?.to_string();
        let key = [0, 1].map(|half| format!("{:016x}", RandomState::new().hash_one(half))).concat();
        follow_in_background(desk.results.clone())?;
        say(&format!("Open http://{host}/{key}/\nEach act is saved at once. Ctrl-C stops."));

        let script = ([(header::CONTENT_TYPE, "text/javascript")], include_str!("keys.js"));
        let pages = Router::new()
            .route(&format!("/{key}/"), get(class))
            .route(&format!("/{key}/mark"), get(mark))
            .route(&format!("/{key}/act"), post(decide))
            .route(&format!("/{key}/keys.js"), get(script))
            .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
            .layer(middleware::from_fn_with_state(host, guard))
            .with_state(Arc::new(Mutex::new(desk)));
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = async { tokio::net::TcpListener::from_std(listener) };
        Ok(runtime.block_on(async { axum::serve(listener.await?, pages).await })?)
    }
}

/// Grades, feedback and uploads follow each act, and each file that another marker copies in.
fn follow_in_background(results: Results) -> Result<()> {
    let (mut decisions, stop) = (Decisions::open(&results.folder)?, cancel_on_ctrl_c()?);
    thread::spawn(move || {
        loop {
            thread::sleep(PAUSE);
            let is_last = stop.check().is_err();
            if decisions.refresh().unwrap_or(false) || is_last {
                _ = Desk::follow(&results, &mut decisions)
                    .map_err(|error| say(&format!("error: {error:#}")));
            }
            if is_last {
                process::exit(0);
            }
        }
    });
    Ok(())
}

/// Another site can neither reach the pages under a name of its own, nor post to them.
async fn guard(State(host): State<String>, request: extract::Request, next: Next) -> Response {
    let headers = request.headers().clone();
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let is_ours =
        header(ORIGIN).map_or(request.method() == Method::GET, |it| it == format!("http://{host}"));
    if header(HOST) != Some(&host) || !is_ours {
        return StatusCode::FORBIDDEN.into_response();
    }
    let private =
        [(CACHE_CONTROL, "no-store"), (REFERRER_POLICY, "same-origin"), (X_FRAME_OPTIONS, "DENY")];
    (private, next.run(request).await).into_response()
}

async fn class(desk: Shared) -> Response {
    answer(&desk, |desk| {
        desk.summary = Desk::follow(&desk.results, &mut desk.decisions)?;
        Ok(Html(report::class(&desk.results, &desk.summary, report::Links::Served)))
    })
}

async fn mark(desk: Shared, Query(fields): Query<Fields>) -> Response {
    answer(&desk, |desk| view::function(desk, &fields).map(Html))
}

async fn decide(desk: Shared, Form(form): Form<Fields>) -> Response {
    let back = match form.get("student") {
        "" => "./".into(),
        student => report::parts::marking_of(student, form.get("stage"), form.get("function")),
    };
    answer(&desk, |desk| act(desk, &form).map(|()| Redirect::to(&back)))
}

fn answer<T: IntoResponse>(desk: &Shared, work: impl FnOnce(&mut Desk) -> Result<T>) -> Response {
    let desk = &mut *desk.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let answer = desk.decisions.refresh().and_then(|_| work(desk));
    let refusal = |error| format!("Nothing was changed: {error:#}.\nGo back to try again.");
    answer.map_err(|error| (StatusCode::BAD_REQUEST, refusal(error))).into_response()
}

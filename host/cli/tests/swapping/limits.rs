//! Large, slow and many requests, and the drain.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use kverdict_tests::eventually;

use crate::harness::{Home, Response, Server, WIDGET, begin, head};

/// A request whose body the server is known to be waiting for.
fn awaited(server: &Server, length: usize) -> TcpStream {
    let mut stream = begin(&server.address, &head("POST /v1/status", "Expect: 100-continue\r\n", length));
    let mut reply = [0; 25];
    stream.read_exact(&mut reply).unwrap();
    assert_eq!(&reply, b"HTTP/1.1 100 Continue\r\n\r\n");
    stream
}

#[test]
fn a_body_past_the_limit_is_refused_whether_or_not_its_length_is_told() {
    let home = Home::new();
    let server = home.serve("--max-body 1KiB --max-depth 8");
    assert_eq!(server.post("/v1/status", format!("{WIDGET:1024}")).status, 200);
    Response::read(begin(&server.address, &head("POST /v1/status", "", 1025))).is_problem(413, "--max-body");
    let chunked = "POST /v1/status HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n";
    let chunks = format!("200\r\n{:512}\r\n", "").repeat(3);
    Response::read(begin(&server.address, &format!("{chunked}{chunks}"))).is_problem(413, "--max-body");
    assert_eq!(server.metric(r#"kverdict_rejected_requests_total{cause="size"}"#), Some(2.0));
    let deep = format!(r#"{{"kind":"A","spec":{}{}}}"#, "[".repeat(20), "]".repeat(20));
    server.post("/v1/status", deep).is_problem(400, "--max-depth");
}

#[test]
fn a_slow_sender_is_dropped_and_takes_no_turn() {
    let home = Home::new();
    let server = home.serve("--client-timeout 3s --max-concurrency 1 --queue-timeout 0");
    let (mut no_head, no_body) = (begin(&server.address, "POST /v1/sta"), awaited(&server, 100));
    assert_eq!(server.post("/v1/status", WIDGET).status, 200);
    Response::read(no_body).is_problem(408, "--client-timeout");
    assert_eq!(no_head.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_client_that_does_not_read_gives_its_connection_back() {
    let home = Home::new();
    let server = home.serve("--client-timeout 3s --max-connections 1");
    let body = format!(r#"{{"apiVersion":"v1","kind":"ConfigMap","metadata":{{"name":"{}"}}}}"#, "n".repeat(12 << 20));
    let mut idle = awaited(&server, body.len());
    idle.write_all(body.as_bytes()).unwrap();
    assert_eq!(server.get("/healthz").status, 200);
    let cut_off = Response::read(idle);
    assert!(cut_off.status == 200 && cut_off.body.len() < body.len());
}

#[test]
fn calls_past_the_limit_are_turned_away_while_probes_answer() {
    let home = Home::new();
    home.copy("loop", "policy.wasm");
    let server = home.serve("--component policy.wasm --deadline 5s --max-concurrency 1 --queue-timeout 100ms");
    let spared = || server.post("/v1/status", r#"{"kind":"~"}"#);
    thread::scope(|scope| {
        let looping =
            scope.spawn(|| eventually(|| Some(server.post("/v1/status", WIDGET)).filter(|it| it.status != 503)));
        let busy = eventually(|| Some(spared()).filter(|response| response.status != 200)).unwrap();
        busy.is_problem(503, "--max-concurrency");
        assert_eq!((busy.header("Retry-After"), server.get("/healthz").status), (Some("1"), 200));
        looping.join().unwrap().unwrap().is_problem(500, "time limit");
    });
    assert_eq!(spared().status, 200);
}

#[test]
fn sigterm_lets_a_request_in_flight_finish() {
    let home = Home::new();
    let mut server = home.serve("--drain-timeout 1h --client-timeout 1h");
    let (_idle, mut in_flight) = (begin(&server.address, ""), awaited(&server, WIDGET.len()));
    server.terminate();
    server.process.lasts(Duration::from_millis(300)).unwrap();
    in_flight.write_all(WIDGET.as_bytes()).unwrap();
    assert_eq!(Response::read(in_flight).status, 200);
    server.process.exits(0).unwrap();
}

#[test]
fn the_drain_has_an_end() {
    let home = Home::new();
    let mut server = home.serve("--drain-timeout 100ms --client-timeout 1h");
    let _stuck = awaited(&server, 100);
    server.terminate();
    assert!(server.process.exits(0).unwrap().stderr.contains("are dropped"));
}

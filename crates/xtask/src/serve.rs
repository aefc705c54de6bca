//! Serves a site from memory, to this computer only.

use std::io::{Cursor, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Method, Request, Response, Server};

use crate::site::Site;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

pub fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "is in use, perhaps by another `cargo xtask play`".to_owned(),
            _ => format!("cannot be opened: {error}"),
        };
        let other = if (1024..u16::MAX).contains(&port) { port + 1 } else { 1998 };
        anyhow!("port {port} {cause}. Choose another: cargo xtask play --port {other}")
    })
}

/// Answers requests until the process is stopped.
pub fn serve(listener: TcpListener, site: &Site) -> Result<()> {
    let server = Server::from_listener(listener, None).map_err(anyhow::Error::from_boxed)?;
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            let response = response(&request, site);
            // A browser may drop a connection at any time, which is no fault of ours.
            scope.spawn(move || request.respond(response).ok());
        }
    });
    Ok(())
}

fn response(request: &Request, site: &Site) -> Response<Cursor<Vec<u8>>> {
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("it is ASCII");
    let path = request.url().split('?').next().unwrap_or_default();
    let page = if path.ends_with('/') { "index.html" } else { "" };
    let name = format!("{}{page}", path.trim_start_matches('/'));
    let response = match (request.method(), site.0.get(&name)) {
        (Method::Get | Method::Head, Some(content)) => {
            let media_type = mime_guess::from_path(&name).first_or_octet_stream();
            Response::from_data(content.clone())
                .with_header(header("Content-Type", media_type.as_ref()))
        }
        (Method::Get | Method::Head, None) => {
            Response::from_string("Not found. Parlour is at /\n").with_status_code(404)
        }
        _ => Response::from_string("Only GET and HEAD are served.\n").with_status_code(405),
    };
    response
        .with_header(header("Content-Security-Policy", POLICY))
        .with_header(header("Cache-Control", "no-cache"))
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn only_the_sites_own_files_are_served_and_under_the_strict_policy() {
        let site = Site::of(&[("index.html", "page"), ("app/a.wasm", "code"), ("app/a.js", "")]);
        let listener = listen(0).unwrap();
        let address = listener.local_addr().unwrap();
        thread::spawn(move || serve(listener, &site));
        let ask = |request: &str| {
            let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
            write!(stream, "{request} HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
            stream.read_to_string(&mut answer).unwrap();
            answer
        };
        let page = ask("GET /?game=pentet");
        assert!(page.ends_with("\r\n\r\npage") && page.contains(POLICY), "{page}");
        assert!(ask("GET /app/a.wasm").contains("application/wasm"));
        assert!(ask("GET /app/a.js").contains("text/javascript"));
        assert!(ask("HEAD /").ends_with("\r\n\r\n"));
        assert!(ask("GET /../Cargo.toml").starts_with("HTTP/1.1 404"));
        assert!(ask("DELETE /").starts_with("HTTP/1.1 405"));
    }

    #[test]
    fn a_busy_port_gets_advice() {
        let first = listen(0).unwrap();
        let message = listen(first.local_addr().unwrap().port()).unwrap_err().to_string();
        assert!(message.contains("is in use") && message.contains("--port"), "{message}");
    }
}

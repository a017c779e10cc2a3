//! As much HTTP as a browser on the same computer needs: one GET or HEAD for each connection.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

const LARGEST_REQUEST: u64 = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(10);
pub const TEXT: &str = "text/plain; charset=utf-8";

pub struct Response {
    status: &'static str,
    media_type: &'static str,
    location: Option<String>,
    body: Vec<u8>,
}

impl Response {
    pub fn new(status: &'static str, media_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status, media_type, location: None, body: body.into() }
    }

    /// Sends the browser to the file at `path` of the site.
    pub fn redirect(path: &str) -> Self {
        let encode = |byte: u8| match byte.is_ascii_alphanumeric() || b"/.-_".contains(&byte) {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        let location = format!("/{}", path.bytes().map(encode).collect::<String>());
        Self { location: Some(location), ..Self::new("302 Found", TEXT, "") }
    }
}

/// Answers for ever. `respond` gets the decoded path, without its first `/` or its query.
pub fn serve(listener: &TcpListener, respond: impl Fn(&str) -> Response + Sync) {
    thread::scope(|scope| {
        for stream in listener.incoming() {
            let Ok(stream) = stream else {
                thread::sleep(Duration::from_millis(100));
                continue;
            };
            let respond = &respond;
            // A browser opens connections ahead of need, so none may hold up the next.
            // One that fails is dropped, and the browser asks again.
            let _ = thread::Builder::new().spawn_scoped(scope, move || answer(&stream, respond));
        }
    });
}

fn answer(stream: &TcpStream, respond: impl Fn(&str) -> Response) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    exchange(stream, stream, respond)
}

fn exchange(
    input: impl Read,
    mut output: impl Write,
    respond: impl Fn(&str) -> Response,
) -> io::Result<()> {
    let mut lines = Vec::new();
    for line in BufReader::new(input.take(LARGEST_REQUEST)).split(b'\n') {
        match String::from_utf8_lossy(&line?).trim() {
            "" => break,
            line => lines.push(line.to_owned()),
        }
    }
    let Some((request, headers)) = lines.split_first() else { return Ok(()) };
    let mut words = request.split(' ');
    let (method, target) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let response = match path_of(target) {
        _ if !names_this_computer(headers) => {
            Response::new("403 Forbidden", TEXT, "The preview answers only at 127.0.0.1.")
        }
        _ if !["GET", "HEAD"].contains(&method) => {
            Response::new("405 Method Not Allowed", TEXT, "The preview can only be read.")
        }
        Some(path) => respond(&path),
        None => Response::new("400 Bad Request", TEXT, "This address is malformed."),
    };
    let Response { status, media_type, location, body } = response;
    let location = location.map(|to| format!("Location: {to}\r\n")).unwrap_or_default();
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\n{location}\
         Allow: GET, HEAD\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n\
         Cross-Origin-Resource-Policy: same-origin\r\nConnection: close\r\n\r\n",
        body.len()
    );
    output.write_all(head.as_bytes())?;
    if method == "HEAD" { Ok(()) } else { output.write_all(&body) }
}

/// A web site could otherwise read the preview, keys and all, by pointing its name at 127.0.0.1.
fn names_this_computer(headers: &[String]) -> bool {
    let headers = headers.iter().filter_map(|header| header.split_once(':'));
    let hosts: Vec<_> = headers.filter(|(name, _)| name.eq_ignore_ascii_case("host")).collect();
    let [(_, host)] = hosts[..] else { return false };
    let (name, port) = host.trim().split_once(':').unwrap_or((host.trim(), "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && port.parse::<u16>().is_ok()
}

fn path_of(target: &str) -> Option<String> {
    let mut pieces = target.strip_prefix('/')?.split('?').next()?.split('%');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        let (code, rest) = piece.split_at_checked(2).filter(|_| !piece.starts_with('+'))?;
        bytes.push(u8::from_str_radix(code, 16).ok()?);
        bytes.extend(rest.as_bytes());
    }
    String::from_utf8(bytes).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_path_with_accents_survives_a_redirect() {
        let location = Response::redirect("lição 1/index.html").location.unwrap();
        assert_eq!(location, "/li%C3%A7%C3%A3o%201/index.html");
        assert_eq!(path_of(&format!("{location}?step=2")).unwrap(), "lição 1/index.html");
        assert_eq!(["/%", "/%zz", "/%ff", "/%aç", "/%+1", "x"].map(path_of), [const { None }; 6]);
    }

    #[rustfmt::skip]
    const PIECES: &[&[u8]] = &[
        b"GET /", b"HEAD /", b"POST /", b" HTTP/1.1", b"\r\n", b"\n", b"\r", b" ", b"/", b"..", b"?",
        b"%", b"%0d%0a", b"%C3%A7", b"\xff", b"\0", b":", b"a", b"\r\nHost: localhost",
        b"\r\nhost:127.0.0.1:8000", b"\r\nHost: other.invalid", b"\r\n\r\n",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2_000, ..Default::default() })]

        #[test]
        fn any_bytes_get_one_whole_reply_or_none(
            first in 0..3_usize,
            pieces in prop::collection::vec(prop::sample::select(PIECES), 0..10),
        ) {
            let (request, mut reply) = ([PIECES[first], &pieces.concat()].concat(), Vec::new());
            exchange(&request[..], &mut reply, Response::redirect).unwrap();
            let (request, reply) = (String::from_utf8_lossy(&request), String::from_utf8(reply)?);
            let (head, body) = reply.split_once("\r\n\r\n").unwrap();
            let is_served = head.starts_with("HTTP/1.1 302");
            // A path cannot add a header of its own.
            prop_assert_eq!(head.lines().count(), 8 + usize::from(is_served), "{}", head);
            let length = format!("Content-Length: {}\r", body.len());
            prop_assert!(head.contains(&length) || request.starts_with("HEAD") && body.is_empty());
            let is_local = request.contains("localhost") || request.contains("127.0.0.1");
            prop_assert!(!is_served || is_local && first < 2, "{}", request);
        }
    }

    #[test]
    fn a_request_that_never_ends_is_cut_short() {
        let mut reply = Vec::new();
        exchange(b"GET /".chain(io::repeat(b'a')), &mut reply, Response::redirect).unwrap();
        assert!(reply.starts_with(b"HTTP/1.1 403"));
    }
}

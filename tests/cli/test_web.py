import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

from blackjack.cli import main
from blackjack.website import runtime
from blackjack.website.release import ROOT
from tools.testing.command import serving


def get(url, path):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def test_it_serves_the_site_s_files_and_no_others():
    others = ["/.git/config", "/Makefile", "/web/", "/web/../LICENSE", "/py/blackjack/cli/web.py"]
    with serving("--port", "0") as url:
        assert url.startswith("http://127.0.0.1:")
        assert get(url, "/") == (200, (ROOT / "index.html").read_bytes())
        engine = "py/blackjack/table/play.py"
        assert get(url, f"/{engine}") == (200, (ROOT / engine).read_bytes())
        assert runtime.CDN_URL.encode() in get(url, "/web/release.js")[1]
        assert {get(url, path)[0] for path in others} == {404}


def test_it_finds_a_free_port_and_can_serve_its_own_pyodide():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with serving("--port", str(port), "--pyodide", str(ROOT / "node_modules/pyodide")) as url:
            assert urlsplit(url).port != port
            assert runtime.CDN_URL.encode() not in get(url, "/web/release.js")[1]
            assert get(url, "/pyodide/pyodide.mjs")[0] == 200


def test_another_pyodide_is_refused_by_name(tmp_path, capsys):
    for name in runtime.HASHES:
        (tmp_path / name).write_text("something else")
    assert main(["web", "--pyodide", str(tmp_path)]) == 1
    assert f"pyodide.mjs is not the file of that name in Pyodide {runtime.VERSION}" in (
        capsys.readouterr().err
    )

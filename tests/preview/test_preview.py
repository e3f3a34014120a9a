"""The installed command, and its page in a browser."""

import http.client
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from support import SAMPLE

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


@pytest.fixture
def served(tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path / "bell.yaml"))
    command = [Path(sys.executable).with_name("tenfoot"), "preview", path, "--runs", "50", "--party", "3@1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield path, process.stdout.readline().strip()
        finally:
            process.terminate()
        assert "Traceback" not in process.communicate(timeout=30)[1]


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
def test_the_page_follows_each_save_and_outlasts_a_fault(served):
    path, address = served
    text = path.read_text("utf-8")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        errors = []
        page.on("pageerror", errors.append)
        page.goto(address)
        expect(page.locator("#runs h2")).to_have_text("Party 3@1 50 runs")
        assert page.locator(".route").first.get_attribute("d").count("L") > 20
        assert page.locator("[data-room].heat2, [data-room].heat3, [data-room].heat4").count() > 0
        page.click("[data-room=nave]")
        expect(page.locator("#room")).to_contain_text("Parties that get here")
        expect(page.locator("#room h3")).to_have_text("2 Nave")

        hostile = "<img src=x onerror=alert(1)>"
        path.write_text(text.replace("name: Nave", f"name: {hostile}"), "utf-8")
        expect(page.locator("#room h3")).to_have_text(f"2 {hostile}")
        expect(page.frame_locator("#book").locator("#room-nave h3")).to_contain_text(hostile)

        path.write_text(text.replace("name: Nave", f"{hostile}: Nave"), "utf-8")
        expect(page.locator("#findings")).to_contain_text(f"{hostile} is not a field")
        expect(page.locator("#room h3")).to_have_text(f"2 {hostile}")
        assert page.locator("img").count() == 0

        path.unlink()
        expect(page.locator("#findings")).to_contain_text("Cannot open")
        path.write_text(text, "utf-8")
        expect(page.locator("#findings")).to_have_text("No problems found.")
        page.set_viewport_size({"width": 360, "height": 700})
        assert (page.evaluate("document.documentElement.scrollWidth"), errors) == (360, [])


def test_it_answers_only_to_its_own_name_and_serves_no_file(served):
    address = urlsplit(served[1])

    def status(target, host=address.netloc):
        connection = http.client.HTTPConnection(address.hostname, address.port, timeout=60)
        connection.request("GET", target, headers={"Host": host})
        return connection.getresponse().status

    assert (address.hostname, status("/"), status("/", f"localhost:{address.port}")) == ("127.0.0.1", 200, 200)
    assert {status(each, "example.com") for each in ("/", "/book", "/changes")} == {400}
    assert {status(each) for each in ("/bell.yaml", "/parts.html", "/../app.py", "/%2e%2e/app.py")} == {404}


def test_bad_usage_is_refused_before_it_serves(tenfoot):
    assert tenfoot("preview", "nothing.yaml").code == 2
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = tenfoot("preview", SAMPLE, "--port", taken.getsockname()[1])
    assert (ran.code, "--port" in ran.err) == (2, True)

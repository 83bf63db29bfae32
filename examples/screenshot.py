"""Take the README's picture of the browser app: python examples/screenshot.py FILE"""

import json
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

SERVE = [sys.executable, "-m", "dominolab.cli", "serve", "--port", "0", "--no-browser", "--json"]

with subprocess.Popen(SERVE, stdout=subprocess.PIPE) as server, sync_playwright() as playwright:
    try:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1000, "height": 560})
        page.goto(json.loads(server.stdout.readline())["url"] + "#/play/pips?seed=3")
        for name in ("Hint", "Tell me more"):
            page.get_by_role("button", name=name).click()
            page.wait_for_timeout(1500)
        page.screenshot(path=sys.argv[1])
    finally:
        server.terminate()

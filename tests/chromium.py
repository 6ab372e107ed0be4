"""Start Chromium for tests."""

import os
import re
import shutil

#: The headless shell is the same engine without the browser around it, and takes a quarter less time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
#: No toolbar to paint or animate, and no graphics card to imitate. Playwright sets a page's own wish for motion.
PLAIN = ["--kiosk", "--force-prefers-reduced-motion", "--disable-gpu", "--disable-software-rasterizer"]
#: Even when headless, each window loads its address bar's menus and a spare renderer: two thirds of a new page's cost.
UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"


def find():
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *NAMES))), None)


def launch(playwright, path):
    features = ",".join([*_disabled_by_playwright(playwright, path), UNUSED_FEATURES])
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *PLAIN, f"--disable-features={features}"])


def _disabled_by_playwright(playwright, path):
    """Chromium heeds only the last `--disable-features`, so ours has to repeat them."""
    browser = playwright.chromium.launch(executable_path=path, args=QUIET)
    command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    browser.close()
    return re.findall(r"--disable-features=(\S+)", command)

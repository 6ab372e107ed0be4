"""Start Chromium for tests."""

import re

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
#: No toolbar to paint or animate, and no graphics card to imitate. Playwright sets a page's own wish for motion.
PLAIN = ["--kiosk", "--force-prefers-reduced-motion", "--disable-gpu", "--disable-software-rasterizer"]
#: Even when headless, each window loads its address bar's menus and a spare renderer: two thirds of a new page's cost.
UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"


def launch(playwright, path):
    features = ",".join([*_disabled_by_playwright(playwright, path), UNUSED_FEATURES])
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *PLAIN, f"--disable-features={features}"])


def _disabled_by_playwright(playwright, path):
    """Chromium heeds only the last `--disable-features`, so ours has to repeat them."""
    browser = playwright.chromium.launch(executable_path=path, args=QUIET)
    command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    browser.close()
    return re.findall(r"--disable-features=(\S+)", command)

"""What axe finds wrong with a page."""

from axe_playwright_python.base import AXE_SCRIPT

#: Only this much leaves the browser, as axe's whole report takes longer to hand over than to make.
_RUN = """async (context) => (await axe.run(context || document, {resultTypes: ["violations"]})).violations
  .map(({id, impact, nodes}) => ({id, impact, html: nodes[0].html}))"""


def violations(page, context=".cs"):
    """Each has its rule's `id`, its `impact` and the `html` of its first place. No `context` is the whole page."""
    if not page.evaluate("'axe' in window"):
        # Playwright's own `evaluate` would copy and inspect this half a megabyte several times over.
        session = page.context.new_cdp_session(page)
        session.send("Runtime.evaluate", {"expression": f"{AXE_SCRIPT}\n;0"})
        session.detach()
    return page.evaluate(_RUN, context)

"""The styles that visitors get mean what their sources do."""

import re

from asobikata_site.data import SITE
from asobikata_site.pages.assets import minified

# A custom property, or a value that uses one, keeps its spacing as it was written.
AS_PARSED = r"""(css) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const tidy = (text) => text.replace(/\s+/g, " ").replace(/ ?([,:;]) ?|(\() | (\))/g, "$1$2$3");
  return [...sheet.cssRules].map((rule) => tidy(rule.cssText));
}"""


def test_a_browser_reads_the_same_rules(page):
    for path in sorted(SITE.glob("css/**/*.css")):
        source = path.read_bytes()
        uncommented = re.sub(r"/\*.*?\*/", "", source.decode(), flags=re.DOTALL)
        assert page.evaluate(AS_PARSED, minified(source).decode()) == page.evaluate(AS_PARSED, uncommented)

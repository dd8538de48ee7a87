"""What a host and a search engine need besides the pages."""

from urllib.parse import quote, urlsplit

from .offline import add_offline
from .site import Site


def add_hosting(site: Site) -> None:
    first = site.course.languages[0]
    # A host shows this page at any depth, so no relative link will do. A path alone holds under any name for the host.
    root = quote("/" + urlsplit(site.address).path.lstrip("/"), safe="/%") if site.address else ""
    site.files["404.html"] = site.render("404.html", first, root)
    add_offline(site)
    if site.address:
        address = quote(site.address, safe="/%:[]")
        site.files["sitemap.xml"] = site.render("sitemap.xml", first, address, pages=sorted(site.pages))
    site.files[".nojekyll"] = b""  # Published from a branch, Pages would leave out names that begin with "_".

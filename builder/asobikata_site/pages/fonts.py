"""Gives each language's pages the typeface, with the characters that they turn out to have."""

from asobikata.words import Voice, wordings

from ..runtime.typeface import typeface
from .site import Site


def add_fonts(site: Site) -> None:
    """The pages have named a stand-in for the folder until now, since its hash depends on them."""
    for language in site.course.languages:
        own = [name for name in site.files if name.startswith(f"{language}/") or name == "index.html"]
        text = "".join([*wordings(language).values(), *(site.files[name].decode() for name in own)])
        key = f"font_{language}"
        stand_in = site.folders[key].encode()
        site.folders[key] = site.add_folder(f"font-{language}", typeface(text, Voice(language).has_readings, print))
        for name in own:
            site.files[name] = site.files[name].replace(stand_in, site.folders[key].encode())

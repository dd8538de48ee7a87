"""Handing a link to someone."""

WORDS = {
    "share.link": "The link",
    "share.copy": "Copy",
    "share.copied": "Copied.",
    "share.open": "Open",
    "share.send": "Send",
    "share.print": "Print",
    "share.code": "A QR code of the link",
    "share.too-long": "This link is too long for a QR code. Send it as a link, or put less into it.",
}

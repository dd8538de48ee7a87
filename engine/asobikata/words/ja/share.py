"""Handing a link to someone."""

WORDS = {
    "share.link": "リンク",
    "share.copy": "コピー",
    "share.copied": "コピーしました。",
    "share.open": "開《ひら》く",
    "share.send": "送《おく》る",
    "share.print": "印刷《いんさつ》",
    "share.code": "リンクのQRコード",
    "share.too-long": "リンクが長《なが》いので、QRコードにできません。リンクのまま送《おく》るか、中身《なかみ》をへらしてください。",
}

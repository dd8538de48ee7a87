"""Puzzles on paper."""

WORDS = {
    "worksheet.title": "プリント",
    "worksheet.about": "パズルをえらんで、片面《かためん》で印刷《いんさつ》してください。答《こた》えは別《べつ》の紙《かみ》に出《で》ます。このページのリンクからは、いつも同《おな》じプリントができます。",
    "worksheet.number": "問題《もんだい》の数《かず》",
    "worksheet.print": "印刷《いんさつ》する",
    "worksheet.others": "べつの問題《もんだい》",
    "worksheet.on-screen": "画面《がめん》でやる",
    "worksheet.few": "このテーマとレベルの問題《もんだい》は{n}問《もん》です。テーマをふやすか、レベルを変《か》えてください。",
    "worksheet.lost": "リンクの問題《もんだい》のうち{n}問《もん》は、見《み》つからないのでのぞきました。",
    "worksheet.heading": "{game}のパズル",
    "worksheet.name": "名前《なまえ》",
    "worksheet.key": "答《こた》え",
    "worksheet.blank-number": "答《こた》え",
    "worksheet.blank-pick": "○をつけるか、ここに書《か》こう",
    "worksheet.hand": "あなたの手札《てふだ》",
}

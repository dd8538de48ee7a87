"""The credits page."""

WORDS = {
    "credits.about": "このサイトは、MITライセンスのソフトウェア「Asobikata」で作《つく》られています。文章《ぶんしょう》と絵《え》は独自《どくじ》のもので、ルールは下《した》の資料《しりょう》をもとにしています。",
    "credits.sources": "ルールの出典《しゅってん》",
    "credits.portable": "うそたばオンライン「ポータブルドミノ」の記事《きじ》：ポータブルのルールと、5-5 の例《れい》。",
    "credits.presets": "pagat.com の「All Fives」「Muggins」と、Britannica の「Muggins」：ほかの二《ふた》つのルール。",
    "credits.dobon": "DOBON.NET「ドボンの遊《あそ》び方《かた》」：ドボンのルールと、ひできさんとなおきさんの例《れい》。書《か》かれていないことはこのサイトで決《き》め、ルールのページに印《しるし》をつけました。",
    "credits.privacy": "データについて",
    "credits.privacy-about": "アカウントも、利用《りよう》の追跡《ついせき》もありません。記録《きろく》はブラウザーの中《なか》だけに残《のこ》ります。",
    "credits.software": "ソフトウェアとライセンス",
}

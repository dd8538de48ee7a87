"""Around a lesson or a rules page."""

WORDS = {
    "lesson.untranslated": "このレッスンには、まだ日本語版《にほんごばん》がありません。",
    "lesson.go-on": "つづける",
    "lesson.answer": "答《こた》えを見《み》る",
    "lesson.practise": "ここから自由《じゆう》に遊《あそ》ぶ",
    "lesson.steps": "ステップ",
    "lesson.back": "もどる",
    "lesson.next": "つぎへ",
    "lesson.following": "つぎのレッスン",
    "lesson.to-play": "ゲームで遊《あそ》ぶ",
    "lesson.contents": "もくじ",
    "lesson.print": "まとめを印刷《いんさつ》する",
}

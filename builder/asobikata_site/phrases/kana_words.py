"""Words that children's books spell in kana. A phrase begins at each, and none ends inside it. They are patterns."""

from asobikata.games import all_games


def _any_of(words: str) -> str:
    return "|".join(words.split())


# The beginnings of words that inflect.
STEMS = _any_of(
    """
    あが[っらりるれろ] あそ[ばびぶべぼん] えら[ばびぶべぼん] (?<!な)おし[てま] おそう おぼえ かんがえ くらべ そろ[えっ]
    たしかめ ため[しすそ] つな[がぎぐげご] つづ[かきくけ] とど[いかきくけ] なら[びぶべん] ねら[いうえおっ]
    はじ[まめ] ふ[えや] へら まちが ちが[いうえっ] まとめ まわ[っりる] めく[っりるれろ] もど[さしすせそっらりるれろ]
    もら[いうえおっわ] わか[っらりる] わりこ かまい よういし さが[さしすせそ] つか[いうえおっわ]
    (?<!見)のこ[さしすせそっらりるれ] のび
    (?<=[はがも])(?:ありま|でき[なまるた]|なりま|いませ) (?<=[とりもてでら])おわ[っらりる]
    (?<=[にでを])お(?:[きけ]ま|く|こう|いて) (?<=と)いいま (?<=[てく])まぜ (?<=が)とれ つよ[いく] そろう
    """
)
WHOLE_WORDS = _any_of(
    """
    いちばん いっしょ いつでも いくつ かならず ぜったい ぜんぶ ちょうど だいじょうぶ ぴったり はっきり ちゃんと
    みんな あなた だれ どちら どっち どれ ここ これ それ この その(?!まま) どの ほか べつ つぎ ふたり ひとり ひとつ
    いま(?![すせし]) すぐ まだ また(?!は) もう うそたば さいご さいしょ とくべつ
    まっすぐ いもうと ちょうせん じょうず はなまる ひできさん なおきさん とちゅう たくさん ゆっくり そのまま
    しょうぶ しるし おたのしみ (?<=なら)なし
    """
)
_GAME_TERMS = " ".join(word for game in all_games() for word in game.authoring().unbroken_words)
# These hold on to what stands before them.
ENDINGS = _any_of(
    f"""
    {_GAME_TERMS}
    .にく[いく] 手つだ 見のが. [読進休]もう おもて向 うら向 ひと回 .として .について .でも(?![どら]) .だけ
    """
)

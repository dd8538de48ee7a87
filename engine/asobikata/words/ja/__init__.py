"""Japanese, for a child at primary school: every kanji has its reading."""

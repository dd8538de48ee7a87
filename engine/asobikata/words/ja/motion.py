"""What is called out at the table, and the switch for sound."""

WORDS = {
    "motion.pass": "パス",
    "motion.jump": "わりこみ！",
    "motion.owed": "{n}まい ひいて！",
    "motion.call": "ドボン！",
    "motion.counter": "ドボンがえし！",
    "motion.sound": "音《おと》",
    "motion.skip": "スキップ！",
    "motion.reverse": "リバース！",
}

"""What is called out at the table, and the switch for sound."""

WORDS = {
    "motion.pass": "Pass",
    "motion.jump": "Jump in!",
    "motion.owed": "Draw {n}!",
    "motion.call": "Dobon!",
    "motion.counter": "Counter!",
    "motion.sound": "Sound",
    "motion.skip": "Skip!",
    "motion.reverse": "Reverse!",
}

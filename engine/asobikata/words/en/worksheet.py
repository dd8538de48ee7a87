"""Puzzles on paper."""

WORDS = {
    "worksheet.title": "Worksheets",
    "worksheet.about": "Choose puzzles, and print them one-sided: the answers come on a sheet of their own. This page’s link always gives the same sheet.",
    "worksheet.number": "Number of puzzles",
    "worksheet.print": "Print",
    "worksheet.others": "Other puzzles",
    "worksheet.on-screen": "Solve on screen",
    "worksheet.few": "There are only {n} such puzzles. Choose more themes, or another level.",
    "worksheet.lost": "Some puzzles in this link are not here, and are left out: {n}.",
    "worksheet.heading": "{game} puzzles",
    "worksheet.name": "Name",
    "worksheet.key": "Answer key",
    "worksheet.blank-number": "Answer",
    "worksheet.blank-pick": "Circle them, or write them",
    "worksheet.hand": "Your hand",
}

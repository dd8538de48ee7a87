"""Setting up a position of Fives."""

WORDS = {
    "fives-setup.double-first": "このルールでは、はじめのドミノはダブルです。ダブルから置《お》くか、下《した》でルールを変《か》えてください。",
}

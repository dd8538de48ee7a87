"""The first move on the home page."""

WORDS = {
    "home.fives-invitation": "つながるドミノはどれかな？おしてみよう。",
    "home.fives-cheer": "端《はし》は{sum}。やったね、{n}点《てん》！",
    "home.dobon-invitation": "マークか数字《すうじ》が同《おな》じカードを、おしてみよう。",
    "home.dobon-cheer": "のこりは{sum}。だれかが{n}を出《だ》したら「ドボン！」",
}

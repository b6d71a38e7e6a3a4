# Model-made, and not yet read by a native speaker.
digits.setting: Chiffres des pages en arabe
digits.switch: "Chiffres :"

# Model-made, and not yet read by a native speaker.
digits.setting: Cifras en las páginas en árabe
digits.switch: "Cifras:"

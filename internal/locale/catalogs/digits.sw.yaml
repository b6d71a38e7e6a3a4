# Model-made, and not yet read by a native speaker.
digits.setting: Tarakimu kwenye kurasa za Kiarabu
digits.switch: "Tarakimu:"

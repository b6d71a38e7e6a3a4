# Model-made, and not yet read by a native speaker.
digits.setting: الأرقام في الصفحات العربية
digits.switch: "الأرقام:"

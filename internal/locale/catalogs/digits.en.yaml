digits.setting: Digits on Arabic pages
digits.switch: "Digits:"

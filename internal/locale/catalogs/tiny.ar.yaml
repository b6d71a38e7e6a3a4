# Model-made, and not yet read by a native speaker.
tiny.title: مُبَارَاةٌ صَغِيرَةٌ
tiny.offer: اِلْعَبْ مُبَارَاةً صَغِيرَةً مَعَ بِيب
tiny.race: سَابِقْ بِيب! اِجْمَعْ قَبْلَهُ {{.n seeds-acc}} فِي {{.your-store-gen}}.
tiny.whole: اِلْعَبْ إِلَى النِّهَايَةِ. يَفُوزُ مَنْ يَجْمَعُ أَكْثَرَ فِي {{.his-store-gen}}.
tiny.first.you: وَصَلْتَ أَوَّلًا. لَقَدْ فُزْتَ!
tiny.first.named: السَّبْقُ وَالْفَوْزُ مِنْ نَصِيبِ {{.name}}.

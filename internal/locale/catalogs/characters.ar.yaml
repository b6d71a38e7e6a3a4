# Model-made, and not yet read by a native speaker.
says.1.greets: صَوْ صَوْ! هَيَّا نَلْعَبْ!
says.1.captures: يَا سَلَامُ، أَخَذْتُ بَعْضَهَا!
says.1.is-captured: صَوْ صَوْ! أَمْسَكْتَنِي!
says.1.wins: مَا أَحْلَى اللَّعِبَ! نُعِيدُ؟
says.1.loses: مَرْحَى لَكَ!
says.1.draws: تَعَادَلْنَا! صَوْ صَوْ!

says.2.greets: أَمْسِكْنِي إِنِ اسْتَطَعْتَ!
says.2.captures: خَطَفْتُهَا! إِنَّهَا لِي!
says.2.is-captured: آهِ، ذَيْلِي!
says.2.wins: يَا لَهَا مِنْ مُطَارَدَةٍ! نُعِيدُ؟
says.2.loses: أَنْتَ أَذْكَى مِنْ ثَعْلَبٍ!
says.2.draws: وَصَلْنَا مَعًا!

says.3.greets: هُوو! هَيَّا نُفَكِّرْ.
says.3.captures: هُوو! لَقَدْ لَمَحْتُهَا.
says.3.is-captured: هُوو! نَظَرُكَ حَادٌّ!
says.3.wins: كُلُّ مُبَارَاةٍ تُعَلِّمُنَا.
says.3.loses: مَا أَحْكَمَكَ!
says.3.draws: عَقْلَانِ حَكِيمَانِ!

says.4.greets: عَلَى مَهْلٍ. عَلَى مَهْلٍ.
says.4.captures: بِبُطْءٍ وَثَبَاتٍ.
says.4.is-captured: آهِ يَا صَدَفَتِي!
says.4.wins: نُزْهَةٌ لَطِيفَةٌ. نُعِيدُ؟
says.4.loses: وَصَلْتَ قَبْلِي!
says.4.draws: جَنْبًا إِلَى جَنْبٍ.

says.5.greets: غِرْرْر! كُنْ شُجَاعًا!
says.5.captures: كَنْزِي يَكْبُرُ!
says.5.is-captured: دُخَانٌ وَشَرَرٌ!
says.5.wins: مُحَاوَلَةٌ شُجَاعَةٌ!
says.5.loses: غَلَبْتَ تِنِّينًا!
says.5.draws: أَنْتَ بِقُوَّةِ تِنِّينٍ!

done-well.capture:
  zero: أَسَرْتَ {{.n seeds-acc}} بِنَقْلَةٍ وَاحِدَةٍ!
  one: أَسَرْتَ {{.n seeds-acc}}!
  two: أَسَرْتَ {{.n seeds-acc}} بِنَقْلَةٍ وَاحِدَةٍ!
  few: أَسَرْتَ {{.n seeds-acc}} بِنَقْلَةٍ وَاحِدَةٍ!
  many: أَسَرْتَ {{.n seeds-acc}} بِنَقْلَةٍ وَاحِدَةٍ!
  other: أَسَرْتَ {{.n seeds-acc}} بِنَقْلَةٍ وَاحِدَةٍ!
done-well.extra-turns: حَصَلْتَ عَلَى {{.n extra-turns-gen}}!
done-well.store: جَمَعْتَ {{.n seeds-acc}}!
done-well.playing: أَحْسَنْتَ إِذْ حَاوَلْتَ!

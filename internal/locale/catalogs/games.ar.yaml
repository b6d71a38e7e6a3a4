# Model-made, and not yet read by a native speaker.
# Seeds and pits are feminine in every game. The store is masculine but for the large hole, so a
# sentence that agrees with it has a twin that ends in @marble. A word that names its case (-nom,
# -acc, -gen) has vowel marks, for the youngest readers; the others have none. A word with -of comes before a name.
word.seed: بذرة
word.seed@marble: بِلية
word.seed@bao: خرزة
word.seed-acc: بَذْرَةً
word.seed-acc@marble: بِلْيَةً
word.seed-acc@bao: خَرَزَةً
word.seed-gen: بَذْرَةٍ
word.seed-gen@marble: بِلْيَةٍ
word.seed-gen@bao: خَرَزَةٍ
word.the-seed: البذرة
word.the-seed@marble: البِلية
word.the-seed@bao: الخرزة
word.the-seed-nom: الْبَذْرَةُ
word.the-seed-nom@marble: الْبِلْيَةُ
word.the-seed-nom@bao: الْخَرَزَةُ
word.the-seed-acc: الْبَذْرَةَ
word.the-seed-acc@marble: الْبِلْيَةَ
word.the-seed-acc@bao: الْخَرَزَةَ
word.the-seed-gen: الْبَذْرَةِ
word.the-seed-gen@marble: الْبِلْيَةِ
word.the-seed-gen@bao: الْخَرَزَةِ
word.your-seed: بذرتك
word.your-seed@marble: بِليتك
word.your-seed@bao: خرزتك
word.your-seed-nom: بَذْرَتُكَ
word.your-seed-nom@marble: بِلْيَتُكَ
word.your-seed-nom@bao: خَرَزَتُكَ
word.your-seed-acc: بَذْرَتَكَ
word.your-seed-acc@marble: بِلْيَتَكَ
word.your-seed-acc@bao: خَرَزَتَكَ
word.seeds: بذور
word.seeds@marble: بِلْيات
word.seeds@bao: خرزات
word.seeds-nom: بُذُورٌ
word.seeds-nom@marble: بِلْيَاتٌ
word.seeds-nom@bao: خَرَزَاتٌ
word.seeds-gen: بُذُورٍ
word.seeds-gen@marble: بِلْيَاتٍ
word.seeds-gen@bao: خَرَزَاتٍ
word.the-seeds: البذور
word.the-seeds@marble: البِلْيات
word.the-seeds@bao: الخرزات
word.the-seeds-nom: الْبُذُورُ
word.the-seeds-nom@marble: الْبِلْيَاتُ
word.the-seeds-nom@bao: الْخَرَزَاتُ
word.the-seeds-acc: الْبُذُورَ
word.the-seeds-acc@marble: الْبِلْيَاتِ
word.the-seeds-acc@bao: الْخَرَزَاتِ
word.the-seeds-gen: الْبُذُورِ
word.the-seeds-gen@marble: الْبِلْيَاتِ
word.the-seeds-gen@bao: الْخَرَزَاتِ
word.your-seeds-gen: بُذُورِكَ
word.your-seeds-gen@marble: بِلْيَاتِكَ
word.your-seeds-gen@bao: خَرَزَاتِكَ
word.pips-seeds-nom: بُذُورُ بِيب
word.pips-seeds-nom@marble: بِلْيَاتُ بِيب
word.pips-seeds-nom@bao: خَرَزَاتُ بِيب
word.pips-seeds-acc: بُذُورَ بِيب
word.pips-seeds-acc@marble: بِلْيَاتِ بِيب
word.pips-seeds-acc@bao: خَرَزَاتِ بِيب
word.pips-seeds-gen: بُذُورِ بِيب
word.pips-seeds-gen@marble: بِلْيَاتِ بِيب
word.pips-seeds-gen@bao: خَرَزَاتِ بِيب
word.the-two-seeds: الْبَذْرَتَانِ
word.the-two-seeds@marble: الْبِلْيَتَانِ
word.the-two-seeds@bao: الْخَرَزَتَانِ
word.pit: حفرة
word.pit@marble: حفرة
word.pit@bao: كأس
word.pit@oware: دار
word.pit-nom: حُفْرَةٌ
word.pit-nom@bao: كَأْسٌ
word.pit-nom@oware: دَارٌ
word.pit-acc: حُفْرَةً
word.pit-acc@bao: كَأْسًا
word.pit-acc@oware: دَارًا
word.pit-gen: حُفْرَةٍ
word.pit-gen@bao: كَأْسٍ
word.pit-gen@oware: دَارٍ
word.the-pit: الحفرة
word.the-pit@bao: الكأس
word.the-pit@oware: الدار
word.the-pit-nom: الْحُفْرَةُ
word.the-pit-nom@bao: الْكَأْسُ
word.the-pit-nom@oware: الدَّارُ
word.the-pit-acc: الْحُفْرَةَ
word.the-pit-acc@bao: الْكَأْسَ
word.the-pit-acc@oware: الدَّارَ
word.the-pit-gen: الْحُفْرَةِ
word.the-pit-gen@bao: الْكَأْسِ
word.the-pit-gen@oware: الدَّارِ
word.your-pit-nom: حُفْرَتُكَ
word.your-pit-nom@bao: كَأْسُكَ
word.your-pit-nom@oware: دَارُكَ
word.your-pit-gen: حُفْرَتِكَ
word.your-pit-gen@bao: كَأْسِكَ
word.your-pit-gen@oware: دَارِكَ
word.pit-of-nom: حُفْرَةُ
word.pit-of-nom@bao: كَأْسُ
word.pit-of-nom@oware: دَارُ
word.pit-of-gen: حُفْرَةِ
word.pit-of-gen@bao: كَأْسِ
word.pit-of-gen@oware: دَارِ
word.pits: حفر
word.pits@marble: حفر
word.pits@bao: كؤوس
word.pits@oware: ديار
word.the-pits: الحفر
word.the-pits@bao: الكؤوس
word.the-pits@oware: الديار
word.the-pits-nom: الْحُفَرُ
word.the-pits-nom@bao: الْكُؤُوسُ
word.the-pits-nom@oware: الدِّيَارُ
word.your-pits: حفرك
word.your-pits@bao: كؤوسك
word.your-pits@oware: ديارك
word.your-pits-nom: حُفَرُكَ
word.your-pits-nom@bao: كُؤُوسُكَ
word.your-pits-nom@oware: دِيَارُكَ
word.your-pits-acc: حُفَرَكَ
word.your-pits-acc@bao: كُؤُوسَكَ
word.your-pits-acc@oware: دِيَارَكَ
word.your-pits-gen: حُفَرِكَ
word.your-pits-gen@bao: كُؤُوسِكَ
word.your-pits-gen@oware: دِيَارِكَ
word.pips-pits-nom: حُفَرُ بِيب
word.pips-pits-nom@bao: كُؤُوسُ بِيب
word.pips-pits-nom@oware: دِيَارُ بِيب
word.pits-of-gen: حُفَرِ
word.pits-of-gen@bao: كُؤُوسِ
word.pits-of-gen@oware: دِيَارِ
word.two-pits-gen: حُفْرَتَيْنِ
word.two-pits-gen@bao: كَأْسَيْنِ
word.two-pits-gen@oware: دَارَيْنِ
word.the-two-pits: الْحُفْرَتَانِ
word.the-two-pits@bao: الْكَأْسَانِ
word.the-two-pits@oware: الدَّارَانِ
word.store: مخزن
word.store@marble: حفرة كبيرة
word.stores: مخازن
word.stores@marble: حفر كبيرة
word.the-store: المخزن
word.the-store@marble: الحفرة الكبيرة
word.your-store: مخزنك
word.your-store@marble: حفرتك الكبيرة
word.your-store-nom: مَخْزَنُكَ
word.your-store-nom@marble: حُفْرَتُكَ الْكَبِيرَةُ
word.your-store-acc: مَخْزَنَكَ
word.your-store-acc@marble: حُفْرَتَكَ الْكَبِيرَةَ
word.your-store-gen: مَخْزَنِكَ
word.your-store-gen@marble: حُفْرَتِكَ الْكَبِيرَةِ
word.pips-store-nom: مَخْزَنُ بِيب
word.pips-store-nom@marble: حُفْرَةُ بِيب الْكَبِيرَةُ
word.pips-store-gen: مَخْزَنِ بِيب
word.pips-store-gen@marble: حُفْرَةِ بِيب الْكَبِيرَةِ
word.his-store: مخزنه
word.his-store@marble: حفرته الكبيرة
word.his-store-gen: مَخْزَنِهِ
word.his-store-gen@marble: حُفْرَتِهِ الْكَبِيرَةِ
word.the-other-store: المخزن الآخر
word.the-other-store@marble: الحفرة الكبيرة الأخرى
word.both-stores-gen: الْمَخْزَنَيْنِ
word.both-stores-gen@marble: الْحُفْرَتَيْنِ الْكَبِيرَتَيْنِ

# Counted nouns. Of those without vowel marks, -obj is the accusative and the genitive.
count.seeds:
  zero: "{{.n}} من البذور"
  one: بذرة واحدة
  two: بذرتان
  few: "{{.n}} بذور"
  many: "{{.n}} بذرة"
  other: "{{.n}} بذرة"
count.seeds@marble:
  zero: "{{.n}} من البِلْيات"
  one: بِلية واحدة
  two: بِليتان
  few: "{{.n}} بِلْيات"
  many: "{{.n}} بِلية"
  other: "{{.n}} بِلية"
count.seeds@bao:
  zero: "{{.n}} من الخرزات"
  one: خرزة واحدة
  two: خرزتان
  few: "{{.n}} خرزات"
  many: "{{.n}} خرزة"
  other: "{{.n}} خرزة"
count.seeds-obj:
  zero: "{{.n}} من البذور"
  one: بذرة واحدة
  two: بذرتين
  few: "{{.n}} بذور"
  many: "{{.n}} بذرة"
  other: "{{.n}} بذرة"
count.seeds-obj@marble:
  zero: "{{.n}} من البِلْيات"
  one: بِلية واحدة
  two: بِليتين
  few: "{{.n}} بِلْيات"
  many: "{{.n}} بِلية"
  other: "{{.n}} بِلية"
count.seeds-obj@bao:
  zero: "{{.n}} من الخرزات"
  one: خرزة واحدة
  two: خرزتين
  few: "{{.n}} خرزات"
  many: "{{.n}} خرزة"
  other: "{{.n}} خرزة"
count.seeds-nom:
  zero: "{{.n}} مِنَ الْبُذُورِ"
  one: بَذْرَةٌ وَاحِدَةٌ
  two: بَذْرَتَانِ
  few: "{{.n}} بُذُورٍ"
  many: "{{.n}} بَذْرَةً"
  other: "{{.n}} بَذْرَةٍ"
count.seeds-nom@marble:
  zero: "{{.n}} مِنَ الْبِلْيَاتِ"
  one: بِلْيَةٌ وَاحِدَةٌ
  two: بِلْيَتَانِ
  few: "{{.n}} بِلْيَاتٍ"
  many: "{{.n}} بِلْيَةً"
  other: "{{.n}} بِلْيَةٍ"
count.seeds-nom@bao:
  zero: "{{.n}} مِنَ الْخَرَزَاتِ"
  one: خَرَزَةٌ وَاحِدَةٌ
  two: خَرَزَتَانِ
  few: "{{.n}} خَرَزَاتٍ"
  many: "{{.n}} خَرَزَةً"
  other: "{{.n}} خَرَزَةٍ"
count.seeds-acc:
  zero: "{{.n}} مِنَ الْبُذُورِ"
  one: بَذْرَةً وَاحِدَةً
  two: بَذْرَتَيْنِ
  few: "{{.n}} بُذُورٍ"
  many: "{{.n}} بَذْرَةً"
  other: "{{.n}} بَذْرَةٍ"
count.seeds-acc@marble:
  zero: "{{.n}} مِنَ الْبِلْيَاتِ"
  one: بِلْيَةً وَاحِدَةً
  two: بِلْيَتَيْنِ
  few: "{{.n}} بِلْيَاتٍ"
  many: "{{.n}} بِلْيَةً"
  other: "{{.n}} بِلْيَةٍ"
count.seeds-acc@bao:
  zero: "{{.n}} مِنَ الْخَرَزَاتِ"
  one: خَرَزَةً وَاحِدَةً
  two: خَرَزَتَيْنِ
  few: "{{.n}} خَرَزَاتٍ"
  many: "{{.n}} خَرَزَةً"
  other: "{{.n}} خَرَزَةٍ"
count.seeds-gen:
  zero: "{{.n}} مِنَ الْبُذُورِ"
  one: بَذْرَةٍ وَاحِدَةٍ
  two: بَذْرَتَيْنِ
  few: "{{.n}} بُذُورٍ"
  many: "{{.n}} بَذْرَةً"
  other: "{{.n}} بَذْرَةٍ"
count.seeds-gen@marble:
  zero: "{{.n}} مِنَ الْبِلْيَاتِ"
  one: بِلْيَةٍ وَاحِدَةٍ
  two: بِلْيَتَيْنِ
  few: "{{.n}} بِلْيَاتٍ"
  many: "{{.n}} بِلْيَةً"
  other: "{{.n}} بِلْيَةٍ"
count.seeds-gen@bao:
  zero: "{{.n}} مِنَ الْخَرَزَاتِ"
  one: خَرَزَةٍ وَاحِدَةٍ
  two: خَرَزَتَيْنِ
  few: "{{.n}} خَرَزَاتٍ"
  many: "{{.n}} خَرَزَةً"
  other: "{{.n}} خَرَزَةٍ"
count.pits-obj:
  zero: "{{.n}} من الحفر"
  one: حفرة واحدة
  two: حفرتين
  few: "{{.n}} حفر"
  many: "{{.n}} حفرة"
  other: "{{.n}} حفرة"
count.pits-obj@bao:
  zero: "{{.n}} من الكؤوس"
  one: كأس واحدة
  two: كأسين
  few: "{{.n}} كؤوس"
  many: "{{.n}} كأسا"
  other: "{{.n}} كأس"
count.pits-obj@oware:
  zero: "{{.n}} من الديار"
  one: دار واحدة
  two: دارين
  few: "{{.n}} ديار"
  many: "{{.n}} دارا"
  other: "{{.n}} دار"
count.pits-nom:
  zero: "{{.n}} مِنَ الْحُفَرِ"
  one: حُفْرَةٌ وَاحِدَةٌ
  two: حُفْرَتَانِ
  few: "{{.n}} حُفَرٍ"
  many: "{{.n}} حُفْرَةً"
  other: "{{.n}} حُفْرَةٍ"
count.pits-nom@bao:
  zero: "{{.n}} مِنَ الْكُؤُوسِ"
  one: كَأْسٌ وَاحِدَةٌ
  two: كَأْسَانِ
  few: "{{.n}} كُؤُوسٍ"
  many: "{{.n}} كَأْسًا"
  other: "{{.n}} كَأْسٍ"
count.pits-nom@oware:
  zero: "{{.n}} مِنَ الدِّيَارِ"
  one: دَارٌ وَاحِدَةٌ
  two: دَارَانِ
  few: "{{.n}} دِيَارٍ"
  many: "{{.n}} دَارًا"
  other: "{{.n}} دَارٍ"
count.pits-gen:
  zero: "{{.n}} مِنَ الْحُفَرِ"
  one: حُفْرَةٍ وَاحِدَةٍ
  two: حُفْرَتَيْنِ
  few: "{{.n}} حُفَرٍ"
  many: "{{.n}} حُفْرَةً"
  other: "{{.n}} حُفْرَةٍ"
count.pits-gen@bao:
  zero: "{{.n}} مِنَ الْكُؤُوسِ"
  one: كَأْسٍ وَاحِدَةٍ
  two: كَأْسَيْنِ
  few: "{{.n}} كُؤُوسٍ"
  many: "{{.n}} كَأْسًا"
  other: "{{.n}} كَأْسٍ"
count.pits-gen@oware:
  zero: "{{.n}} مِنَ الدِّيَارِ"
  one: دَارٍ وَاحِدَةٍ
  two: دَارَيْنِ
  few: "{{.n}} دِيَارٍ"
  many: "{{.n}} دَارًا"
  other: "{{.n}} دَارٍ"
count.stops-nom:
  zero: "{{.n}} مِنَ الْمَحَطَّاتِ"
  one: مَحَطَّةٌ وَاحِدَةٌ
  two: مَحَطَّتَانِ
  few: "{{.n}} مَحَطَّاتٍ"
  many: "{{.n}} مَحَطَّةً"
  other: "{{.n}} مَحَطَّةٍ"
count.stops-acc:
  zero: "{{.n}} مِنَ الْمَحَطَّاتِ"
  one: مَحَطَّةً وَاحِدَةً
  two: مَحَطَّتَيْنِ
  few: "{{.n}} مَحَطَّاتٍ"
  many: "{{.n}} مَحَطَّةً"
  other: "{{.n}} مَحَطَّةٍ"
count.stars-obj:
  zero: "{{.n}} من النجوم"
  one: نجمة واحدة
  two: نجمتين
  few: "{{.n}} نجوم"
  many: "{{.n}} نجمة"
  other: "{{.n}} نجمة"
count.stars-nom:
  zero: "{{.n}} مِنَ النُّجُومِ"
  one: نَجْمَةٌ وَاحِدَةٌ
  two: نَجْمَتَانِ
  few: "{{.n}} نُجُومٍ"
  many: "{{.n}} نَجْمَةً"
  other: "{{.n}} نَجْمَةٍ"
count.moves:
  zero: "{{.n}} من النقلات"
  one: نقلة واحدة
  two: نقلتان
  few: "{{.n}} نقلات"
  many: "{{.n}} نقلة"
  other: "{{.n}} نقلة"
count.moves-obj:
  zero: "{{.n}} من النقلات"
  one: نقلة واحدة
  two: نقلتين
  few: "{{.n}} نقلات"
  many: "{{.n}} نقلة"
  other: "{{.n}} نقلة"
count.points-obj:
  zero: "{{.n}} من النقاط"
  one: نقطة واحدة
  two: نقطتين
  few: "{{.n}} نقاط"
  many: "{{.n}} نقطة"
  other: "{{.n}} نقطة"
count.points-nom:
  zero: "{{.n}} مِنَ النِّقَاطِ"
  one: نُقْطَةٌ وَاحِدَةٌ
  two: نُقْطَتَانِ
  few: "{{.n}} نِقَاطٍ"
  many: "{{.n}} نُقْطَةً"
  other: "{{.n}} نُقْطَةٍ"
count.points-acc:
  zero: "{{.n}} مِنَ النِّقَاطِ"
  one: نُقْطَةً وَاحِدَةً
  two: نُقْطَتَيْنِ
  few: "{{.n}} نِقَاطٍ"
  many: "{{.n}} نُقْطَةً"
  other: "{{.n}} نُقْطَةٍ"
count.times-nom:
  zero: "{{.n}} مِنَ الْمَرَّاتِ"
  one: مَرَّةٌ وَاحِدَةٌ
  two: مَرَّتَانِ
  few: "{{.n}} مَرَّاتٍ"
  many: "{{.n}} مَرَّةً"
  other: "{{.n}} مَرَّةٍ"
count.times-acc:
  zero: "{{.n}} مِنَ الْمَرَّاتِ"
  one: مَرَّةً وَاحِدَةً
  two: مَرَّتَيْنِ
  few: "{{.n}} مَرَّاتٍ"
  many: "{{.n}} مَرَّةً"
  other: "{{.n}} مَرَّةٍ"
count.seconds-obj:
  zero: "{{.n}} ثانية"
  one: ثانية واحدة
  two: ثانيتين
  few: "{{.n}} ثوان"
  many: "{{.n}} ثانية"
  other: "{{.n}} ثانية"
count.steps-gen:
  zero: "{{.n}} مِنَ الْخُطُوَاتِ"
  one: خُطْوَةٍ وَاحِدَةٍ
  two: خُطْوَتَيْنِ
  few: "{{.n}} خُطُوَاتٍ"
  many: "{{.n}} خُطْوَةً"
  other: "{{.n}} خُطْوَةٍ"
count.characters-obj:
  zero: "{{.n}} حرف"
  one: حرف واحد
  two: حرفين
  few: "{{.n}} أحرف"
  many: "{{.n}} حرفًا"
  other: "{{.n}} حرف"
count.extra-turns-gen:
  zero: "{{.n}} مِنَ الْأَدْوَارِ الْإِضَافِيَّةِ"
  one: دَوْرٍ إِضَافِيٍّ وَاحِدٍ
  two: دَوْرَيْنِ إِضَافِيَّيْنِ
  few: "{{.n}} أَدْوَارٍ إِضَافِيَّةٍ"
  many: "{{.n}} دَوْرًا إِضَافِيًّا"
  other: "{{.n}} دَوْرٍ إِضَافِيٍّ"

game.name: المنقلة
game.name@marble: لعبة البِلْي
game.name@bao: باو
game.name@kalah: كالاه
game.name@avalanche: الانهيار
game.house: "{{.game}} ({{.rules}})"
game.blurb@marble: ثَلَاثُ بِلْيَاتٍ فِي كُلِّ حُفْرَةٍ. أَفْضَلُ لُعْبَةٍ لِلْبِدَايَةِ.
game.blurb@bao: أَرْبَعُ خَرَزَاتٍ فِي كُلِّ كَأْسٍ. قَدْ تَدُورُ النَّقْلَةُ وَتَدُورُ.
game.blurb@kalah: الْقَوَاعِدُ الَّتِي فِي أَكْثَرِ عُلَبِ اللُّعْبَةِ.
game.blurb@avalanche: لَفَّةٌ بَعْدَ لَفَّةٍ، بِلَا أَسْرٍ.

player.you: أنت
player.friend: الصديق
player.south: الجنوب
player.north: الشمال
player.level1: بيب
player.level2: جونو
player.level3: أوليف
player.level4: موس
player.level5: إمبر

# A name may be a girl's or a boy's, so no verb or pronoun agrees with one.
move.sow.you: وَزَّعْتَ {{.n seeds-acc}} مِنَ {{.the-pit-gen}} {{.from}}.
move.sow.named: "نَقْلَةُ {{.name}}: تَوْزِيعُ {{.n seeds-gen}} مِنَ {{.the-pit-gen}} {{.from}}."
move.sow-here.you: وَزَّعْتَ {{.n seeds-acc}}.
move.sow-here.named: "نَقْلَةُ {{.name}}: تَوْزِيعُ {{.n seeds-gen}}."
move.relays: حَدَثَ التَّتَابُعُ {{.n times-acc}}.
move.lands-pit.you: وَقَعَتِ الْأَخِيرَةُ فِي {{.your-pit-gen}} رَقْمِ {{.at}}.
move.lands-pit.named: وَقَعَتِ الْأَخِيرَةُ فِي {{.pit-of-gen}} {{.name}} رَقْمِ {{.at}}.
move.lands-side.you: وَقَعَتِ الْأَخِيرَةُ فِي جَانِبِكَ.
move.lands-side.named: وَقَعَتِ الْأَخِيرَةُ فِي جَانِبِ {{.name}}.
move.lands-store.you: وَقَعَتِ الْأَخِيرَةُ فِي {{.your-store-gen}}.
move.lands-store.named: وَقَعَتِ الْأَخِيرَةُ فِي مَخْزَنِ {{.name}}.
move.lands-store.named@marble: وَقَعَتِ الْأَخِيرَةُ فِي حُفْرَةِ {{.name}} الْكَبِيرَةِ.
move.lift.you: اِلْتَقَطْتَ {{.n seeds-acc}}.
move.lift.named: فِي يَدِ {{.name}} الْآنَ {{.n seeds-nom}}.
move.in-hand: بَقِيَتْ {{.n seeds-nom}}.
move.skip.you: اِقْفِزْ فَوْقَ {{.your-store-gen}}.
move.skip.named: اِقْفِزْ فَوْقَ مَخْزَنِ {{.name}}.
move.skip.named@marble: اِقْفِزْ فَوْقَ حُفْرَةِ {{.name}} الْكَبِيرَةِ.
move.relay: لَمْ تَكُنِ {{.the-pit-nom}} فَارِغَةً. تَتَابُعٌ! اِلْتَقِطْ {{.n seeds-acc}} وَوَاصِلِ التَّوْزِيعَ.
move.capture.you: أَسَرْتَ {{.n seeds-acc}}!
move.capture.named: أَسْرٌ! {{.n seeds-nom}} مِنْ نَصِيبِ {{.name}}.
move.again.you: لَكَ دَوْرٌ إِضَافِيٌّ!
move.again.named: دَوْرٌ إِضَافِيٌّ مِنْ نَصِيبِ {{.name}}.
move.sweep.you: "فَرَغَ أَحَدُ الْجَانِبَيْنِ، فَجَمَعْتَ الْبَاقِيَ عِنْدَكَ: {{.n seeds-nom}}."
move.sweep.named: "فَرَغَ أَحَدُ الْجَانِبَيْنِ، فَالْبَاقِي مِنْ نَصِيبِ {{.name}}: {{.n seeds-nom}}."

status.turn.you: دَوْرُكَ.
status.turn.named: دَوْرُ {{.name}}.
status.wins.you: فُزْتَ! {{.more}} مُقَابِلَ {{.fewer}}.
status.wins.named: "الْفَوْزُ مِنْ نَصِيبِ {{.name}}: {{.more}} مُقَابِلَ {{.fewer}}."
status.draw: "تَعَادُلٌ: {{.each}} لِكُلِّ لَاعِبٍ."
status.resigned.you: اِنْسَحَبْتَ مِنْ هَذِهِ الْمُبَارَاةِ.
status.resigned.named: اِنْتَهَتِ الْمُبَارَاةُ بِانْسِحَابِ {{.name}}.

cell.pit.you:
  zero: "{{.your-pit-nom}} رَقْمُ {{.at}}، فَارِغَةٌ"
  one: "{{.your-pit-nom}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
  two: "{{.your-pit-nom}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
  few: "{{.your-pit-nom}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
  many: "{{.your-pit-nom}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
  other: "{{.your-pit-nom}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
cell.pit.named:
  zero: "{{.pit-of-nom}} {{.name}} رَقْمُ {{.at}}، فَارِغَةٌ"
  one: "{{.pit-of-nom}} {{.name}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
  two: "{{.pit-of-nom}} {{.name}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
  few: "{{.pit-of-nom}} {{.name}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
  many: "{{.pit-of-nom}} {{.name}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
  other: "{{.pit-of-nom}} {{.name}} رَقْمُ {{.at}}، فِيهَا {{.n seeds-nom}}"
cell.store.you:
  zero: "{{.your-store-nom}}، فَارِغٌ"
  one: "{{.your-store-nom}}، {{.n seeds-nom}}"
  two: "{{.your-store-nom}}، {{.n seeds-nom}}"
  few: "{{.your-store-nom}}، {{.n seeds-nom}}"
  many: "{{.your-store-nom}}، {{.n seeds-nom}}"
  other: "{{.your-store-nom}}، {{.n seeds-nom}}"
cell.store.you@marble:
  zero: "{{.your-store-nom}}، فَارِغَةٌ"
  one: "{{.your-store-nom}}، {{.n seeds-nom}}"
  two: "{{.your-store-nom}}، {{.n seeds-nom}}"
  few: "{{.your-store-nom}}، {{.n seeds-nom}}"
  many: "{{.your-store-nom}}، {{.n seeds-nom}}"
  other: "{{.your-store-nom}}، {{.n seeds-nom}}"
cell.store.named:
  zero: مَخْزَنُ {{.name}}، فَارِغٌ
  one: مَخْزَنُ {{.name}}، {{.n seeds-nom}}
  two: مَخْزَنُ {{.name}}، {{.n seeds-nom}}
  few: مَخْزَنُ {{.name}}، {{.n seeds-nom}}
  many: مَخْزَنُ {{.name}}، {{.n seeds-nom}}
  other: مَخْزَنُ {{.name}}، {{.n seeds-nom}}
cell.store.named@marble:
  zero: حُفْرَةُ {{.name}} الْكَبِيرَةُ، فَارِغَةٌ
  one: حُفْرَةُ {{.name}} الْكَبِيرَةُ، {{.n seeds-nom}}
  two: حُفْرَةُ {{.name}} الْكَبِيرَةُ، {{.n seeds-nom}}
  few: حُفْرَةُ {{.name}} الْكَبِيرَةُ، {{.n seeds-nom}}
  many: حُفْرَةُ {{.name}} الْكَبِيرَةُ، {{.n seeds-nom}}
  other: حُفْرَةُ {{.name}} الْكَبِيرَةُ، {{.n seeds-nom}}
board.side.you: "فِي {{.your-pits-gen}}، مِنْ 1 إِلَى 6: {{.counts}}. وَفِي {{.your-store-gen}} {{.score}}."
board.side.named: "فِي {{.pits-of-gen}} {{.name}}، مِنْ 1 إِلَى 6: {{.counts}}. وَفِي مَخْزَنِ {{.name}} {{.score}}."
board.side.named@marble: "فِي {{.pits-of-gen}} {{.name}}، مِنْ 1 إِلَى 6: {{.counts}}. وَفِي حُفْرَةِ {{.name}} الْكَبِيرَةِ {{.score}}."

moment.relay: تَتَابُعٌ!
moment.capture: أَسْرٌ!
moment.extra-turn: دَوْرٌ إِضَافِيٌّ!
moment.sweep: جَمْعُ الْبَاقِي!
moment.end: اِنْتَهَتِ الْمُبَارَاةُ

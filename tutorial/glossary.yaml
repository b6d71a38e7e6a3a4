# When a lesson shares a step of one of these games, each term becomes the plain words beside it.
# The longest term wins. Where the words around a term must change to agree with it, list the whole phrase.
# An Arabic term is a whole word as it is written, with its prefixes, ending and vowel marks. The plurals of marble
# and bead look alike as object and after a preposition, and that of seed does not, so a vowelled step never has one as object.
marble:
  en:
    marble: seed
    marbles: seeds
    hole: pit
    holes: pits
    small hole: pit
    large hole: store
    large holes: stores
  es:
    canica: semilla
    canicas: semillas
    hoyo pequeño: hoyo
    hoyo grande: almacén
    hoyos grandes: almacenes
  fr:
    bille: graine
    billes: graines
    petit trou: trou
    grand trou: grenier
    grands trous: greniers
  sw:
    gololi: mbegu
    shimo dogo: shimo
    shimo kubwa: ghala
    shimo hili kubwa: ghala hili
    shimo lako kubwa: ghala lako
    mashimo makubwa: maghala
  ar:
    الْبِلْيَاتُ: الْبُذُورُ
    الْبِلْيَاتِ: الْبُذُورِ
    الْبِلْيَةُ: الْبَذْرَةُ
    الْبِلْيَةِ: الْبَذْرَةِ
    بِلْيَاتٌ: بُذُورٌ
    بِلْيَاتٍ: بُذُورٍ
    بِلْيَاتُكَ: بُذُورُكَ
    بِلْيَاتِ: بُذُورِ
    بِلْيَةً: بَذْرَةً
    بِلْيَةٌ: بَذْرَةٌ
    بِلْيَةٍ: بَذْرَةٍ
    بِلْيَتَانِ: بَذْرَتَانِ
    بِلْيَتَكَ: بَذْرَتَكَ
    البليات: البذور
    البلية: البذرة
    بليات: بذور
    بلياتك: بذورك
    بلياتها: بذورها
    بلية: بذرة
    بليتان: بذرتان
    بليتين: بذرتين
    لبليات: لبذور
    حُفْرَةٍ صَغِيرَةٍ: حُفْرَةٍ
    حُفْرَتُكَ الْكَبِيرَةُ: مَخْزَنُكَ
    حُفْرَتِكَ الْكَبِيرَةِ: مَخْزَنِكَ
    حُفْرَتِهِ الْكَبِيرَةِ: مَخْزَنِهِ
    حُفْرَةَ بِيب الْكَبِيرَةَ: مَخْزَنَ بِيب
    حُفْرَةِ بِيب الْكَبِيرَةِ: مَخْزَنِ بِيب
    الْحُفْرَتَيْنِ الْكَبِيرَتَيْنِ: الْمَخْزَنَيْنِ
    حفرتك الكبيرة: مخزنك
    حفرة بيب الكبيرة: مخزن بيب
bao:
  en:
    bead: seed
    beads: seeds
    cup: pit
    cups: pits
  es:
    bolita: semilla
    bolitas: semillas
    vaso: hoyo
    vasos: hoyos
  fr:
    perle: graine
    perles: graines
    godet: trou
    godets: trous
  sw:
    kete: mbegu
    bakuli: shimo
    mabakuli: mashimo
  ar:
    الْخَرَزَاتُ: الْبُذُورُ
    الْخَرَزَاتِ: الْبُذُورِ
    الْكَأْسَ: الْحُفْرَةَ
    الْكَأْسُ: الْحُفْرَةُ
    الْكَأْسِ: الْحُفْرَةِ
    الْكُؤُوسُ: الْحُفَرُ
    خَرَزَاتٍ: بُذُورٍ
    خَرَزَةً: بَذْرَةً
    خَرَزَةٌ: بَذْرَةٌ
    خَرَزَةٍ: بَذْرَةٍ
    خَرَزَتُكَ: بَذْرَتُكَ
    كَأْسٍ: حُفْرَةٍ
    كَأْسِهَا: حُفْرَتِهَا
    كُؤُوسِكَ: حُفَرِكَ
    الخرزات: البذور
    الخرزة: البذرة
    الكأس: الحفرة
    بخرزتك: ببذرتك
    خرزات: بذور
    خرزاتها: بذورها
    خرزة: بذرة
    خرزتان: بذرتان
    كأس: حفرة
    كأسك: حفرتك

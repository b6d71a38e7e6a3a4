# Model-made, and not yet read by a native speaker.
nav.puzzles: الألغاز
skill.landing: أين تقع الأخيرة
skill.extra-turn: الأدوار الإضافية
skill.capture: الأسر
skill.final-count: العدّ الأخير
skill.chain: السلاسل
skill.defend: الدفاع
skill.win: الفوز من هنا
skill.relay: التتابع في باو
set.practise: تدرَّب
set.daily: لغز اليوم
set.check-up: اختبار قصير
set.challenge: تحدّي باو
task.puzzles:
  zero: "{{.n}} من الألغاز: {{.skill}}"
  one: "لغز واحد: {{.skill}}"
  two: "لغزان: {{.skill}}"
  few: "{{.n}} ألغاز: {{.skill}}"
  many: "{{.n}} لغزًا: {{.skill}}"
  other: "{{.n}} لغز: {{.skill}}"
task.first-check-up: الاختبار القصير الأول
task.later-check-up: اختبار قصير آخر

puzzles.home: ألغاز لا تنتهي
puzzles.next: "اخترنا لك: {{.skill}}"
puzzles.daily: اللغز نفسه للجميع
puzzles.daily-done: أنهيته. غدًا لغز جديد.
puzzles.challenge: كم خرزة تستطيع أن تجمع في دور واحد؟
puzzles.challenge-best: أفضل نتيجة لك {{.best}}، والحد الأقصى {{.limit}}
puzzles.check-up: لعبت من قبل؟ اعرف من أين تبدأ.
puzzle.mastered: أَتْقَنْتَ «{{.skill}}»!
puzzle.pass: لَا أَعْرِفُ
puzzle.passed: لَا بَأْسَ. يُمْكِنُكَ أَنْ تَتَعَلَّمَ هَذَا لَاحِقًا.

ask.landing: سَتُوَزِّعُ مِنَ {{.the-pit-gen}} الْمُضِيئَةِ. اِلْمِسْ حَيْثُ تَقَعُ {{.the-seed-nom}} الْأَخِيرَةُ.
ask.extra-turn: أَيُّ {{.pit-gen}} تُعْطِيكَ دَوْرًا إِضَافِيًّا؟ اِلْمِسْهَا.
ask.extra-turn-pits: كَمْ {{.pit-acc}} عِنْدَكَ تُعْطِيكَ دَوْرًا إِضَافِيًّا؟
ask.capture: اِبْحَثْ عَنِ النَّقْلَةِ الَّتِي تَأْسِرُ بَعْضَ {{.pips-seeds-gen}}.
ask.captured: سَتُوَزِّعُ مِنَ {{.the-pit-gen}} الْمُضِيئَةِ. كَمْ {{.seed-acc}} تَأْسِرُ؟
ask.other-score: "{{.the-pit-nom}} الْمُضِيئَةُ تُنْهِي الْمُبَارَاةَ. كَمْ سَيُصْبِحُ مَعَ بِيب؟"
ask.winning-score: "{{.the-pit-nom}} الْمُضِيئَةُ تُنْهِي الْمُبَارَاةَ. كَمْ سَيُصْبِحُ مَعَ الْفَائِزِ؟"
ask.chain: اُحْصُلْ عَلَى {{.n extra-turns-gen}} عَلَى التَّوَالِي.
ask.defend: بِيب يُوشِكُ أَنْ يَأْسِرَ! لَا تَتْرُكْ لَهُ شَيْئًا يَأْسِرُهُ مِنْ {{.your-seeds-gen}}.
ask.winning-line: تَسْتَطِيعُ الْفَوْزَ مِنْ هُنَا. اِبْحَثْ عَنِ الطَّرِيقِ.
ask.landing-relay: سَتُوَزِّعُ مِنَ {{.the-pit-gen}} الْمُضِيئَةِ. سِرْ مَعَ التَّتَابُعِ، وَالْمِسْ حَيْثُ يَنْتَهِي.
ask.landing-rival: سَيُوَزِّعُ بِيب مِنَ {{.the-pit-gen}} الْمُضِيئَةِ. اِلْمِسْ حَيْثُ تَقَعُ {{.the-seed-nom}} الْأَخِيرَةُ.
solved.landing: هُنَا تَقَعُ.
solved.extra-turn: فِي مَكَانِهَا تَمَامًا! لَكَ دَوْرٌ إِضَافِيٌّ.
solved.extra-turn-pits: لَا تَنَالُ دَوْرًا إِضَافِيًّا إِلَّا إِذَا وَقَعَتِ {{.the-seed-nom}} الْأَخِيرَةُ فِي {{.your-store-gen}}.
solved.capture: أَسَرْتَهَا!
solved.captured: لَا تَأْسِرُ إِلَّا إِذَا تَوَقَّفْتَ فِي جَانِبِكَ.
solved.other-score: جَمْعُ الْبَاقِي يُحْسَبُ أَيْضًا.
solved.winning-score: اِجْمَعِ الْبَاقِيَ أَوَّلًا، ثُمَّ انْظُرْ مَنْ مَعَهُ أَكْثَرُ.
solved.chain: "{{.n times-nom}} عَلَى التَّوَالِي!"
solved.defend: أَنْتَ فِي أَمَانٍ! لَا يَسْتَطِيعُ بِيب أَسْرَ شَيْءٍ مِنْ {{.your-seeds-gen}}.
solved.winning-line: مَعَكَ أَكْثَرُ مِنَ النِّصْفِ.

challenge.ask: اِجْمَعْ أَكْثَرَ مَا تَسْتَطِيعُ مِنَ الْخَرَزَاتِ فِي دَوْرٍ وَاحِدٍ. الْحَدُّ الْأَقْصَى {{.limit}}.
challenge.ask-again: أَفْضَلُ نَتِيجَةٍ لَكَ {{.best}}. هَلْ تَجْمَعُ أَكْثَرَ؟ الْحَدُّ الْأَقْصَى {{.limit}}.
challenge.so-far: مَعَكَ {{.n}} حَتَّى الْآنَ، وَمَا زَالَ الدَّوْرُ لَكَ!
challenge.done: جَمَعْتَ {{.n}}. أَفْضَلُ نَتِيجَةٍ لَكَ {{.best}}، وَالْحَدُّ الْأَقْصَى {{.limit}}.
challenge.done-best: جَمَعْتَ {{.n}}، وَهَذِهِ أَفْضَلُ نَتِيجَةٍ لَكَ! الْحَدُّ الْأَقْصَى {{.limit}}.
challenge.ask-at-limit: جَمَعْتَ مِنْ قَبْلُ {{.best}}، وَهُوَ الْحَدُّ الْأَقْصَى. هَلْ تَفْعَلُهَا ثَانِيَةً؟
challenge.done-equal: جَمَعْتَ {{.n}}، مِثْلَ أَفْضَلِ نَتِيجَةٍ لَكَ. الْحَدُّ الْأَقْصَى {{.limit}}.

check-up.part: الْجُزْءُ {{.number}} مِنْ {{.parts}}
check-up.done: أَنْهَيْتَ الِاخْتِبَارَ الْقَصِيرَ!
check-up.start: هَذَا مَكَانٌ مُنَاسِبٌ لِلْبِدَايَةِ.
check-up.all: أَصَبْتَ فِيهَا كُلِّهَا. جَرِّبْ أَلْغَازًا أَصْعَبَ!
check-up.score: "{{.n}} من {{.all}}"
check-up.on: اختبار قصير، {{.date}}

skills.title: مهاراتك
skills.lead: حُلّ ألغازًا جديدة بلا تلميح لتملأ الصف.
skills.points: "{{.n}} من {{.full points-obj}}"
skills.mastered: مُتقَنة
skills.due: حان وقت المراجعة
skills.set-done: تمّ {{.n}} من {{.all}}
skills.method: حلّ لغز جديد بلا تلميح يمنح نقطة، والخطأ يخصم نقطتين. تُعدّ المهارة مُتقَنة عند {{.full points-obj}}.
sheet.skill: المهارة
sheet.before: الاختبار القصير الأول
sheet.after: أحدث اختبار قصير
sheet.skill-column: "المهارة: {{.skill}}"
sheet.set-column: "ألغاز الواجب المنجَزة: {{.skill}}"
sheet.mastered: المهارات المُتقَنة
class.skills: المهارات
maths.title: الرياضيات في كل مهارة
maths.K.CC.B.4: العدّ بالمقابلة واحدًا لواحد (K.CC.B.4)
maths.K.CC.C.6: المقارنة (K.CC.C.6)
maths.1.OA.C.5: إكمال العدّ (1.OA.C.5)

badges.title: الأوسمة
badges.lead: تُحسب المباراة إذا لعبتها مع الحاسوب من صفحة «العب»، بلا تلميح ولا تراجع.
badges.earned: صار لك!
badge.first-win: فُز بمباراة
badge.first-skill: أتقِن مهارة
badge.big-capture: اجمع ثمانيًا بالأسر في نقلة واحدة
badge.long-chain: احصل على أربعة أدوار إضافية متتالية
badge.lap-capture: دُر لفّة كاملة واختمها بأسر
badge.eyes-only: اغلب المستوى 2 مع قاعدة اللمس
badge.strong-win: اغلب المستوى 3
badge.one-turn-win: اجمع أكثر من النصف في تحدّي باو
badge.every-skill: أتقِن كل المهارات
badge.top-win: اغلب المستوى 5
badge.the-limit: ابلغ الحد الأقصى في تحدّي باو

# Model-made, and not yet read by a native speaker.
skill.at-a-glance: كم العدد بنظرة
skill.one-more-one-fewer: أكثر بواحد، أقل بواحد
skill.reach-the-store: كم ينقص للوصول
skill.add-a-capture: إضافة ما أسرت
skill.compare-stores: مقارنة النتائج
skill.missing-part: الجزء الناقص
skill.laps: اللفّات والباقي
set.number-check: اختبار الأعداد
set.number-check-older: اختبار الأعداد مع اللفّات
task.number-check: اختبار الأعداد الأول
task.number-check-again: اختبار أعداد آخر
task.number-check-older: اختبار الأعداد الأول مع اللفّات
task.number-check-older-again: اختبار أعداد آخر مع اللفّات
number.title: الأعداد
number.puzzles: ألغاز الأعداد
number.check-detail: أَسْئِلَةٌ قَلِيلَةٌ. خُذْ وَقْتَكَ.
number.check-done: أَنْهَيْتَ اخْتِبَارَ الْأَعْدَادِ!
number.check-on: "{{.check}}، {{.date}}"
number.check-before: اختبار الأعداد الأول
number.check-after: أحدث اختبار أعداد
number.check-most: "اختبار الأعداد: الدرجة الكاملة"
number.untried: الربط بمعايير Common Core اجتهاد منّا. جُرّبت هذه الألغاز والاختبارات على متعلّمين افتراضيين بالمحاكاة فقط، ولم تُجرَّب على متعلّمين حقيقيين قط.
number.for-adults: للمعلّمين والأُسَر

# The hole is in the genitive, so every question puts it after a preposition.
number.hole-glowing: "{{.the-pit-gen}} الْمُضِيئَةِ"
number.hole-marked: "{{.the-pit-gen}} ذَاتِ الْعَلَامَةِ"
number.ask.how-many: كَمْ {{.seed-acc}} فِي {{.hole}}؟
number.ask.one-more: فِي {{.hole}} {{.before seeds-nom}}. تَقَعُ فِيهَا وَاحِدَةٌ أُخْرَى. كَمْ فِيهَا الْآنَ؟
number.ask.one-fewer: تَلْتَقِطُ {{.before seeds-acc}} وَتَضَعُ وَاحِدَةً. كَمْ يَبْقَى فِي يَدِكَ؟
number.ask.more-to-store: فِي {{.hole}} {{.has seeds-nom}}. كَمْ يَنْقُصُهَا لِتَصِلَ إِلَى {{.your-store-gen}}؟
number.ask.round-to-store: فِي {{.hole}} {{.has seeds-nom}}. كَمْ يَنْقُصُهَا لِتَدُورَ لَفَّةً وَتَنْتَهِيَ فِي {{.your-store-gen}}؟
number.ask.store-after-capture: مَعَكَ {{.had}}. تَلْعَبُ مِنَ {{.hole}} فَتَأْسِرُ {{.captured seeds-acc}}. كَمْ يُصْبِحُ مَعَكَ؟
number.ask.you-lead: مَعَكَ {{.larger}}، وَمَعَ بِيب {{.smaller}}. بِكَمْ يَزِيدُ مَا مَعَكَ؟
number.ask.pip-leads: مَعَ بِيب {{.larger}}، وَمَعَكَ {{.smaller}}. بِكَمْ يَزِيدُ مَا مَعَ بِيب؟
number.ask.hidden-part: فِي {{.two-pits-gen}} مَعًا {{.whole seeds-nom}}. فِي إِحْدَاهُمَا {{.seen}}. كَمْ {{.seed-acc}} مُخَبَّأَةً؟
number.ask.whole-laps: تُوَزِّعُ {{.has seeds-acc}}. اللَّفَّةُ تَأْخُذُ {{.lap}}. كَمْ لَفَّةً كَامِلَةً تَدُورُ؟
number.ask.left-over: تُوَزِّعُ {{.has seeds-acc}}. اللَّفَّةُ تَأْخُذُ {{.lap}}. كَمْ يَبْقَى بَعْدَ آخِرِ لَفَّةٍ كَامِلَةٍ؟

number.work.parts: "{{.first}} زَائِدُ {{.second}} يُسَاوِي {{.whole}}."
number.work.one-more: الْعَدَدُ الْأَكْبَرُ مِنْ {{.before}} بِوَاحِدٍ هُوَ {{.after}}.
number.work.one-fewer: الْعَدَدُ الْأَصْغَرُ مِنْ {{.before}} بِوَاحِدٍ هُوَ {{.after}}.
number.work.to-store: تَحْتَاجُ إِلَى {{.stops}}. وَهَذَا يَزِيدُ عَلَى {{.has}} بِمِقْدَارِ {{.more}}.
number.work.difference: "{{.larger}} يَزِيدُ عَلَى {{.smaller}} بِمِقْدَارِ {{.gap}}."
number.work.laps: نَاتِجُ قِسْمَةِ {{.has}} عَلَى {{.lap}} هُوَ {{.laps}}، وَالْبَاقِي {{.left}}.

number.hint.how-many: اُنْظُرْ إِلَى مَجْمُوعَتَيِ النِّقَاطِ. فِي الصَّفِّ الْكَامِلِ خَمْسُ نِقَاطٍ.
number.hint.one-more: مَا الْعَدَدُ الَّذِي يَأْتِي بَعْدَ {{.n}} مُبَاشَرَةً؟
number.hint.one-fewer: مَا الْعَدَدُ الَّذِي يَأْتِي قَبْلَ {{.n}} مُبَاشَرَةً؟
number.hint.count-on: اِبْدَأْ مِنْ {{.n}}، وَأَكْمِلِ الْعَدَّ.
number.hint.hops: اِبْدَأْ مِنْ {{.n}} عَلَى الْخَطِّ، وَعُدَّ الْقَفَزَاتِ.
number.hint.fill: كَمْ نُقْطَةً نُضِيفُ لِيُصْبِحَ الْعَدَدُ {{.n}}؟
number.hint.laps: اِطْرَحْ {{.n}} لِكُلِّ لَفَّةٍ، وَكَرِّرْ ذَلِكَ مَا اسْتَطَعْتَ.
number.hint.look: عُدَّ مَعَ الصُّورَةِ.

slip.one-too-few: "{{.answer}} أَقَلُّ مِنَ الْجَوَابِ بِوَاحِدٍ فَقَطْ. عُدَّ ثَانِيَةً عَلَى مَهْلٍ."
slip.one-too-many: "{{.answer}} أَكْثَرُ مِنَ الْجَوَابِ بِوَاحِدٍ فَقَطْ. عُدَّ كُلَّ وَاحِدَةٍ مَرَّةً وَاحِدَةً."
slip.counts-spaces: "{{.answer}} هُوَ عَدَدُ الْخَانَاتِ الْفَارِغَةِ. عُدَّ النِّقَاطَ."
slip.one-group: "{{.answer}} هُوَ عَدَدُ النِّقَاطِ فِي مَجْمُوعَةٍ وَاحِدَةٍ. عُدَّ الْمَجْمُوعَتَيْنِ."
slip.no-change: "{{.answer}} هُوَ الْعَدَدُ الَّذِي كَانَ فِي الْبِدَايَةِ."
slip.goes-down: "{{.answer}} أَقَلُّ بِوَاحِدٍ. حِينَ نَزِيدُ وَاحِدًا يَكْبُرُ الْعَدَدُ."
slip.goes-up: "{{.answer}} أَكْثَرُ بِوَاحِدٍ. حِينَ نَنْقُصُ وَاحِدًا يَصْغُرُ الْعَدَدُ."
slip.all-the-stops: "{{.answer}} هُوَ الْمَطْلُوبُ كُلُّهُ. جُزْءٌ مِنْهُ مَوْجُودٌ مِنْ قَبْلُ."
slip.already-there: "{{.answer}} هُوَ مَا فِيهَا الْآنَ. عُدَّ الْقَفَزَاتِ الْبَاقِيَةَ."
slip.counts-both-ends: "{{.answer}} أَكْثَرُ مِنَ الْجَوَابِ بِوَاحِدٍ. عُدَّ الْقَفَزَاتِ، وَلَا تَعُدَّ مَكَانَ الْبِدَايَةِ."
slip.counts-on-short: "{{.answer}} أَقَلُّ مِنَ الْجَوَابِ بِوَاحِدٍ. لِتُكْمِلَ الْعَدَّ، اِبْدَأْ بِالْعَدَدِ التَّالِي."
slip.capture-only: "{{.answer}} هُوَ مَا أَسَرْتَهُ فَقَطْ. أَضِفْ مَا كَانَ مَعَكَ."
slip.store-only: "{{.answer}} هُوَ مَا كَانَ مَعَكَ. أَضِفْ مَا أَسَرْتَهُ."
slip.drops-the-ten: "{{.answer}} تَنْقُصُهُ الْعَشَرَةُ الْكَامِلَةُ."
slip.one-store: "{{.answer}} هُوَ مَا مَعَ لَاعِبٍ وَاحِدٍ. عُدَّ الْقَفَزَاتِ بَيْنَ الْعَدَدَيْنِ."
slip.adds-stores: "{{.answer}} هُوَ مَجْمُوعُ الْعَدَدَيْنِ. عُدَّ الْقَفَزَاتِ بَيْنَهُمَا."
slip.gives-whole: "{{.answer}} هُوَ الْكُلُّ. الْمُخَبَّأُ جُزْءٌ مِنْهُ فَقَطْ."
slip.gives-seen-part: "{{.answer}} هُوَ الْجُزْءُ الظَّاهِرُ."
slip.adds-whole-and-part: "{{.answer}} أَكْثَرُ مِنَ الْكُلِّ. الْجُزْءُ الْمُخَبَّأُ أَصْغَرُ."
slip.counts-part-lap: الْعَدَدُ لَا يَكْفِي لِإِكْمَالِ اللَّفَّةِ رَقْمِ {{.answer}}.
slip.gives-left-over: "{{.answer}} هُوَ الْبَاقِي. عُدَّ اللَّفَّاتِ."
slip.stops-a-lap-early: بَعْدَ {{.answer}}، يَبْقَى مَا يَكْفِي لِلَفَّةٍ أُخْرَى.
slip.gives-laps: "{{.answer}} هُوَ عَدَدُ اللَّفَّاتِ. عُدَّ الْبَاقِيَ."
slip.lap-too-short: لَا يَبْقَى {{.answer}} إِلَّا لَوْ كَانَتْ كُلُّ لَفَّةٍ أَقْصَرَ بِوَاحِدٍ.
slip.to-next-lap: "{{.answer}} هُوَ مَا يَنْقُصُ لِإِكْمَالِ لَفَّةٍ أُخْرَى. عُدَّ الْبَاقِيَ."
slip.lap-left-in: "{{.answer}} يَكْفِي لِلَفَّةٍ أُخْرَى."

number.key: "الجواب: {{.answer}}. {{.working}}"
number.slip: "يوافق خطأً في الأعداد: {{.slip}}."
slip-name.one-too-few: أقل من الجواب بواحد
slip-name.one-too-many: أكثر من الجواب بواحد
slip-name.counts-spaces: عدّ الخانات الفارغة
slip-name.one-group: عدّ إحدى المجموعتين فقط
slip-name.no-change: تكرار عدد البداية
slip-name.goes-down: إنقاص واحد بدل زيادته
slip-name.goes-up: زيادة واحد بدل إنقاصه
slip-name.all-the-stops: ذكر المسافة كلها
slip-name.already-there: ذكر العدد الموجود أصلًا
slip-name.counts-both-ends: احتساب عدد البداية قفزة
slip-name.counts-on-short: إعادة عدد البداية عند إكمال العدّ
slip-name.capture-only: ذكر العدد المضاف فقط
slip-name.store-only: ذكر العدد الأول فقط
slip-name.drops-the-ten: إغفال العشرة
slip-name.one-store: ذكر إحدى النتيجتين بدل الفرق
slip-name.adds-stores: الجمع لإيجاد الفرق
slip-name.gives-whole: ذكر الكل بدل الجزء
slip-name.gives-seen-part: تكرار الجزء المعلوم
slip-name.adds-whole-and-part: إضافة الجزء إلى الكل
slip-name.counts-part-lap: تقريب ناتج القسمة إلى الأعلى
slip-name.gives-left-over: ذكر الباقي بدل ناتج القسمة
slip-name.stops-a-lap-early: إيقاف القسمة قبل نهايتها بلفّة
slip-name.gives-laps: ذكر ناتج القسمة بدل الباقي
slip-name.lap-too-short: طرح عدد أقل بواحد لكل لفّة
slip-name.to-next-lap: العدّ حتى المضاعف التالي
slip-name.lap-left-in: ترك باقٍ أكبر من المقسوم عليه

mark.unnumbered: "{{.cell}}، الْعَدَدُ غَيْرُ ظَاهِرٍ"
mark.covered: "{{.cell}}، تَحْتَ غِطَاءٍ"
number.own-pit: "{{.your-pit-nom}} رَقْمُ {{.number}}"
number.own-store: "{{.your-store-nom}}"
number.say.plus: زَائِد
number.say.minus: نَاقِص
number.say.times: ضَرْب
number.say.equals: يُسَاوِي
number.say.asked: كَمْ
number.say.withheld: عَدَدٌ مَا
number.say.sentence: "جُمْلَةٌ عَدَدِيَّةٌ: {{.terms}}."
number.say.full-row: صَفٌّ كَامِلٌ
number.say.dot: نُقْطَةٌ
number.say.rows: "إِطَارُ الْعَشَرَةِ، فِي صُفُوفٍ مِنْ خَمْسِ خَانَاتٍ: {{.rows}}."
number.say.added: "إِطَارُ الْعَشَرَةِ: فِيهِ {{.filled points-nom}}، وَنُضِيفُ {{.added points-acc}}."
number.say.removed: "إِطَارُ الْعَشَرَةِ: فِيهِ {{.filled points-nom}}، وَنَشْطُبُ وَاحِدَةً."
number.say.missing: "إِطَارُ الْعَشَرَةِ: فِيهِ {{.filled points-nom}}، وَخَانَاتٌ فَارِغَةٌ حَتَّى {{.whole}}."
number.say.line: خَطُّ الْأَعْدَادِ مِنْ {{.from}} إِلَى {{.to}}.
number.say.line-to-store: خَطُّ الْأَعْدَادِ مِنْ {{.from}} إِلَى {{.your-store-gen}}.
number.say.laps: خَطُّ الْأَعْدَادِ مِنْ 0 إِلَى {{.to}}، فِي لَفَّاتٍ طُولُ كُلٍّ مِنْهَا {{.lap}}.
number.say.counting: "نَعُدُّ: {{.numbers}}."

maths.K.CC.B.5: تحديد العدد (K.CC.B.5)
maths.K.NBT.A.1: عشرة وآحاد (K.NBT.A.1)
maths.K.OA.A.2: الجمع ضمن 10 (K.OA.A.2)
maths.1.OA.A.1: مسائل المقارنة ضمن 20 (1.OA.A.1)
maths.1.OA.B.4: الطرح بإيجاد العدد المضاف المجهول (1.OA.B.4)
maths.1.OA.C.6: الجمع ضمن 20 (1.OA.C.6)
maths.1.OA.D.8: المجهول في المعادلة (1.OA.D.8)
maths.4.OA.A.3: تفسير باقي القسمة (4.OA.A.3)
maths.4.NBT.B.6: ناتج القسمة والباقي (4.NBT.B.6، لكن بالقسمة على 13)

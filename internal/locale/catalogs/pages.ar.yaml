# Model-made, and not yet read by a native speaker.
site.name: المنقلة
site.title: "{{.page}} – المنقلة"
language.name: العربية
format.date: "{{.day}} {{.month}} {{.year}}"
month.1: يناير
month.2: فبراير
month.3: مارس
month.4: أبريل
month.5: مايو
month.6: يونيو
month.7: يوليو
month.8: أغسطس
month.9: سبتمبر
month.10: أكتوبر
month.11: نوفمبر
month.12: ديسمبر

nav.main: القائمة الرئيسية
nav.home: الرئيسية
nav.learn: تعلَّم
nav.play: العب
nav.progress: النجوم
nav.rules: القواعد
nav.language: اللغة

action.next: التَّالِي
action.done: تَمَّ
action.close: إغلاق
action.retry: حَاوِلْ ثَانِيَةً
action.go-back: رجوع
action.skip: تَخَطَّ
action.speak: اِقْرَأْ لِي
action.auto-speech: اقرأ لي دائمًا
action.read-board: اقرأ اللوح كله
action.mute: كتم الصوت
action.tools: أدوات
action.replay-short: إعادة
action.replay: أعد عرض النقلة الأخيرة
action.step-back: خطوة إلى الخلف
action.step-forward: خطوة إلى الأمام
speech.none: لَيْسَ فِي هَذَا الْجِهَازِ صَوْتٌ لِهَذِهِ اللُّغَةِ، فَلَا يَسْتَطِيعُ أَنْ يَقْرَأَ لَكَ.
speed.slow: "السرعة: بطيئة"
speed.normal: "السرعة: عادية"
speed.fast: "السرعة: عالية"

home.title: تعلَّم المنقلة
home.welcome: أَهْلًا بِكَ!
home.lead: اِخْتَرْ لُعْبَةً، وَسَنُعَلِّمُكَ خُطْوَةً خُطْوَةً.
home.join: أنضمّ إلى فصلي
home.join-detail: برمز الفصل أو ببطاقتك
home.my-class: أعود إلى فصلي
home.my-class-detail: ابحث عن اسمك وسجّل الدخول
home.teach: للمعلّمين
home.teach-detail: أنشئ فصلًا، واعرف من يحتاج إلى مساعدة
home.assigned: من معلّمك
home.due: "آخر موعد: {{.date}}"
home.learn: تعلَّمها
home.play: العب مباراة
home.play-detail: مع الحاسوب، أو مع صديق بجانبك

board.label: اللوح
board.keys: تنقّل في اللوح بمفاتيح الأسهم. المفاتيح من 1 إلى 6 تختار {{.the-pit}}، والمفتاح B يقرأ اللوح كله.
board.title: اللوح الحر
board.reset: لوح جديد
mark.point: "{{.cell}}، تُشِيرُ الْيَدُ إِلَى هُنَا"
mark.ring: "{{.cell}}، دَاخِلَ دَائِرَةٍ"
mark.glow: "{{.cell}}، مَعَ إِضَاءَةٍ"
mark.cross: "{{.cell}}، مَعَ عَلَامَةِ شَطْبٍ"
mark.count: "{{.cell}}، فِي الْعَدِّ {{.number}}"

stars.of-three:
  zero: "{{.n}} مِنْ 3 نُجُومٍ"
  one: "{{.n stars-nom}} مِنْ 3"
  two: "{{.n stars-nom}} مِنْ 3"
  few: "{{.n stars-nom}} مِنْ 3"
  many: "{{.n stars-nom}} مِنْ 3"
  other: "{{.n stars-nom}} مِنْ 3"
unit.basics: "{{.game}}"
unit.strategy: "{{.game}}: إتقان اللعب"
unit.bridge: من لعبة إلى أخرى
lesson.map: كُلُّ الدُّرُوسِ
lesson.steps: الْخُطُوَاتُ
lesson.step: الْخُطْوَةُ {{.number}}
lesson.step-solved: الْخُطْوَةُ {{.number}}، تَمَّتْ
lesson.part-done: "{{.solved}} مِنْ {{.steps steps-gen}}"
lesson.watch: شَاهِدْ
lesson.go-on: تَابِعْ
lesson.finish: إِنْهَاءٌ
lesson.hint: تَلْمِيحٌ
lesson.show-me: أَرِنِي
lesson.restart: مِنْ جَدِيدٍ
lesson.side-near: أَنَا
lesson.side-far: بِيب
lesson.draw: تَعَادُلٌ
lesson.done: أَنْهَيْتَ دَرْسَ «{{.lesson}}»!
lesson.more-stars: لِتَنَالَ ثَلَاثَ نُجُومٍ، اِنْجَحْ فِي كُلِّ خُطْوَةٍ مِنْ أَوَّلِ مَرَّةٍ، بِلَا تَلْمِيحٍ.
lesson.next: "التَّالِي: {{.lesson}}"
lesson.again: أَعِدِ الدَّرْسَ

progress.title: نجومك ومبارياتك
progress.games: مبارياتك
progress.no-games: لم تلعب أي مباراة بعد.
progress.older: مباريات أقدم
progress.all-done: أنهيت دروسك!
progress.all-done-detail: كم لاعبًا من الخمسة تستطيع أن تغلب؟
progress.puzzles: ألغازك
progress.dailies:
  zero: لم تُنهِ أي لغز
  one: أنهيت لغزًا واحدًا
  two: أنهيت لغزين
  few: أنهيت {{.n}} ألغاز
  many: أنهيت {{.n}} لغزًا
  other: أنهيت {{.n}} لغز
progress.guided: في درس «{{.lesson}}»، {{.date}}

play.this: العب {{.game}}
play.opponent: مَعَ مَنْ سَتَلْعَبُ؟
play.about-1: لطيف. ما زال يتعلّم مثلك.
play.about-2: عين سريعة تلمح فرص الأسر.
play.about-3: عين ترى نقلتك التالية قبل أن تلعبها.
play.about-4: خطط بعيدة المدى. الفوز هنا صعب!
play.about-5: لعب بلا خطأ، كلما اتسع الوقت للحساب.
play.about-friend: تبادلا الأدوار على هذا الجهاز.
play.game: أي لعبة؟
play.first: من يبدأ؟
play.first-me: أنا أبدأ
play.first-them: منافسي يبدأ
play.touch: "قاعدة اللمس: لا أعداد ولا تلميحات ولا تراجع"
play.coach: "المدرّب: نبّهني قبل أن أضيّع فوزًا أو تعادلًا"
play.coach-limits: لا مدرّب مع قاعدة اللمس، ولا مع صديق بعيد أو زميل في الفصل.
play.house: قواعد خاصة
play.as-usual: كالمعتاد في هذه اللعبة
play.seeds: عدد البذور في كل حفرة
play.relay: التتابع
play.relay-on: التقط وواصل التوزيع
play.relay-off: توقّف عند البذرة الأخيرة
play.capture: الأسر
play.capture-always: الأخيرة وما يقابلها، ولو لم يقابلها شيء
play.capture-both: الأخيرة وما يقابلها، إن قابلها شيء
play.capture-opposite: ما يقابل الأخيرة فقط
play.capture-none: بلا أسر
play.start: ابدأ
play.lopsided: هل تكون البداية مع {{.name}}؟
play.lopsided-detail: مع التتابع، قد يكون الفوز من نصيب {{.name}} قبل أن يأتي دورك.
play.let-start: البداية مع {{.name}}
play.leave: اخرج الآن وعُد لاحقًا
play.undo: تراجع
play.resign: انسحب
play.resign-not: لا، سأواصل
play.resign-sure: نعم، أنسحب من المباراة
play.rematch: العب ثانية
play.look-back: راجِع المباراة
play.ready: أنت جاهز للّعب مع {{.name}}!
play.step-up: العب مع {{.name}}
play.resume: أكمل اللعب مع {{.name}}
play.summary: "{{.game}} مع {{.name}}، {{.date}}"

rules.title: كيف تلعب {{.game}}
rules.others: ألعاب أخرى
rules.set-up: التجهيز
rules.set-up-text: ضع {{.n seeds-obj}} في كل {{.pit}} صغيرة.
rules.sow: التوزيع
rules.sow-text: التقط كل {{.the-seeds}} من إحدى {{.your-pits}}. وزّعها واحدة واحدة مع الأسهم. ضع واحدة في {{.your-store}}، واقفز فوق {{.the-other-store}}.
rules.extra-turn: دور إضافي
rules.extra-turn-text: إذا وقعت {{.your-seed}} الأخيرة في {{.your-store}}، فالعب مرة أخرى.
rules.relay: التتابع
rules.relay-text: إذا وقعت {{.your-seed}} الأخيرة على {{.seeds}} أخرى، في أي من الجانبين، فالتقطها كلها وواصل التوزيع. توقّف في {{.pit}} فارغة أو في {{.your-store}}.
rules.capture-always: الأسر
rules.capture-always-text: إذا وقعت {{.your-seed}} الأخيرة في {{.pit}} فارغة في جانبك، فإنك تكسبها، وتكسب ما يقابلها من {{.the-seeds}} إن وُجد.
rules.capture-both: الأسر
rules.capture-both-text: إذا وقعت {{.your-seed}} الأخيرة في {{.pit}} فارغة في جانبك، وكانت تقابلها {{.seeds}}، فإنك تكسب تلك {{.the-seeds}} ومعها {{.your-seed}}.
rules.capture-opposite: الأسر
rules.capture-opposite-text: إذا وقعت {{.your-seed}} الأخيرة في {{.pit}} فارغة في جانبك، فإنك تكسب {{.the-seeds}} المقابلة لها، وتبقى {{.your-seed}} في مكانها.
rules.capture-none: بلا أسر
rules.capture-none-text: إذا وقعت {{.your-seed}} الأخيرة في {{.pit}} فارغة، انتهى دورك، ولا تأسر شيئًا.
rules.end: النهاية
rules.end-text: إذا فرغ أحد الصفّين بعد نقلة، انتهت المباراة. من بقيت عنده {{.seeds}} يجمعها في {{.his-store}}. يفوز صاحب العدد الأكبر في {{.his-store}}.
rules.touch: قاعدة اللمس
rules.touch-text: عُدّ بعينيك فقط. إذا لمست إحدى {{.your-pits}}، فعليك أن تلعب منها. هذه القاعدة من لعبة البِلْي، ويمكنك تشغيلها في أي لعبة.
rules.readings: هل تلعبها أسرتك بطريقة أخرى؟
rules.reading@marble: عندنا تكسب بِليتك الأخيرة ولو كانت الحفرة المقابلة فارغة. أُسَر كثيرة لا تلعب هكذا. لتلعب بطريقتها، اضبط القاعدة الخاصة «الأسر» على «الأخيرة وما يقابلها، إن قابلها شيء».
rules.reading@bao: عندنا تبقى خرزتك الأخيرة في كأسها بعد الأسر. لتكسبها أيضًا، اضبط القاعدة الخاصة «الأسر» على «الأخيرة وما يقابلها، إن قابلها شيء». هذه لعبة بسيطة من صفّين تُعلَّم باسم باو؛ أما «باو لا كيسواحيلي»، التي تُلعب على أربعة صفوف في كينيا وتنزانيا، فلعبة أخرى أعمق بكثير.
rules.reading@kalah: عندنا لا تأسر شيئًا إذا كانت الحفرة المقابلة فارغة. لتكسب بذرتك الأخيرة مع ذلك، اضبط القاعدة الخاصة «الأسر» على «الأخيرة وما يقابلها، ولو لم يقابلها شيء».
rules.reading@avalanche: بعض الناس يلعبونها مع الأسر. اختر نوعه من القاعدة الخاصة «الأسر».
rules.reading: تلعب الأُسَر هذه اللعبة بطرق كثيرة.

problem.offline: اِنْقَطَعَ الِاتِّصَالُ. مَكَانُكَ مَحْفُوظٌ.
problem.overtaken: تَغَيَّرَ اللَّوْحُ. اُنْظُرْ إِلَيْهِ، ثُمَّ الْمِسْ ثَانِيَةً إِنْ كَانَ الدَّوْرُ لَكَ.
problem.server: حَدَثَ خَطَأٌ عِنْدَنَا. مَكَانُكَ مَحْفُوظٌ.
problem.busy: اللَّاعِبُونَ كَثِيرُونَ الْآنَ. مَكَانُكَ مَحْفُوظٌ.
problem.disk-full: قرص الخادم ممتلئ، فلم يُحفظ ما فعلته. أخبر معلّمك أو من يدير المنقلة.
problem.not-found: لم نجد هذه الصفحة.
problem.bad-request: لم نفهم هذا الطلب.
problem.too-large: هذا أكبر من أن يُرسَل دفعة واحدة.
problem.other-site: جاء هذا الطلب من موقع آخر، فلم ننفّذه.
problem.empty-pit: هَذِهِ {{.the-pit-nom}} فَارِغَةٌ. اِخْتَرْ وَاحِدَةً فِيهَا {{.seeds-nom}}.
problem.wrong-side: اِخْتَرْ {{.pit-acc}} مِنْ جَانِبِ صَاحِبِ الدَّوْرِ.
problem.game-over: اِنْتَهَتْ هَذِهِ الْمُبَارَاةُ.
problem.not-yours: هذه مباراة شخص آخر.
problem.no-undo: لا توجد نقلة تتراجع عنها.
problem.no-hint: لا تلميحات في هذه المباراة الآن.
problem.no-opponent: ليس عندنا هذا المنافس.
problem.not-offered: هَذِهِ لَيْسَتْ مِنَ الْإِجَابَاتِ الْمَعْرُوضَةِ.
problem.wait: المحاولات كثيرة. انتظر {{.n seconds-obj}}، ثم حاول من جديد.
problem.device-full: لا يتّسع هذا الجهاز لمزيد من اللاعبين.
problem.bad-rules: لا نعرف هذه القواعد.
problem.bad-position: ليس في هذا الرابط وضع صحيح للّوح.
problem.bad-rules-help: القواعد هي اسم اللعبة ثم القواعد الخاصة إن وُجدت، مثل {{.example}}.
problem.bad-position-help: الوضع 14 عددًا لا يزيد مجموعها على 72، ثم صاحب الدور، مثل {{.example}}.

who.guest: ضيف
who.switch: "{{.name}}. بدِّل إلى شخص آخر"
who.changed: الجهاز الآن مع {{.name}}. كانت تلك الصفحة لشخص آخر.
join.title: اِنْضَمَّ إِلَى فَصْلِكَ
join.lead: اُكْتُبْ رَمْزَ فَصْلِكَ أَوِ الرَّمْزَ الَّذِي فِي بِطَاقَتِكَ. أَوِ امْسَحْ بِطَاقَتَكَ بِالْكَامِيرَا.
join.code: الرمز
join.go: ادخل
join.as-guest: العب دون فصل
join.other-code: اكتب رمزًا آخر
join.who: مَنْ أَنْتَ؟ اِلْمِسْ حَيَوَانَكَ.
join.nobody: لم يُضِف معلّمك أي اسم بعد.
join.pictures: اِلْمِسْ صُوَرَكَ الثَّلَاثَ.
join.not-me: لَسْتُ أَنَا
join.start-again: اِبْدَأْ مِنْ جَدِيدٍ
join.hello: مَرْحَبًا يَا {{.name}}!
join.its-me: نَعَمْ، أَنَا
claim.title: هَلْ هَذِهِ لَكَ يَا {{.name}}؟
claim.lead: لَعِبَ أَحَدٌ عَلَى هَذَا الْجِهَازِ دُونَ تَسْجِيلِ الدُّخُولِ. إِنْ كُنْتَ أَنْتَ، فَسَنُضِيفُ هَذِهِ إِلَى مَا عِنْدَكَ.
claim.lead-named: لَعِبَ أَحَدٌ عَلَى هَذَا الْجِهَازِ بِاسْمِ {{.name}}. إِنْ كُنْتَ أَنْتَ، فَسَنُضِيفُ هَذِهِ إِلَى مَا عِنْدَكَ.
claim.yes: نَعَمْ، هِيَ لِي
claim.no: لَا، لَيْسَتْ لِي
picture.apple: تفاحة
picture.ball: كرة
picture.boat: قارب
picture.car: سيارة
picture.fish: سمكة
picture.flower: زهرة
picture.house: بيت
picture.sun: شمس
picture.tree: شجرة
animal.bear: دب
animal.cat: قطة
animal.rabbit: أرنب
animal.frog: ضفدع
animal.panda: باندا
animal.pig: خنزير
animal.lion: أسد
animal.mouse: فأر
animal.dog: كلب
animal.elephant: فيل
animal.monkey: قرد
animal.penguin: بطريق

profiles.title: مَنْ يَلْعَبُ؟
profiles.add: أضف لاعبًا
profiles.edit: تغيير اسمي أو حيواني
profiles.name: الاسم الأول أو اسم تحبّه
profiles.animal: الحيوان
profiles.save: حفظ
profiles.move: نقل نجومي إلى جهاز آخر
profiles.move-detail: في الجهاز الآخر، المس «أنضمّ إلى فصلي» واكتب هذا الرمز. يعمل مرة واحدة، خلال سبعة أيام.
profiles.get-code: احصل على رمز
profiles.have-code: عندي رمز
profiles.erase: امحُ هذا اللاعب
profiles.erase-detail: هذا يمحو ما عند {{.name}} من نجوم ومباريات نهائيًا، من كل الأجهزة.

refused.code: هذا الرمز لا يعمل. تأكّد منه، أو اسأل معلّمك.
refused.pictures: لَيْسَ تَمَامًا. اُنْظُرْ إِلَى بِطَاقَتِكَ وَحَاوِلْ ثَانِيَةً.
refused.name: اكتب اسمًا لا يزيد على 80 حرفًا.

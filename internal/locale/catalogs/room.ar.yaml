# Model-made, and not yet read by a native speaker.
player.live: صديق بعيد
player.beside: صديق
play.about-live: على جهاز آخر.
live.send: أرسل هذا الرابط إلى صديق. أول من يفتحه يستطيع الانضمام.
live.link: رابط المباراة
live.waiting: ننتظر انضمام {{.name}}.
live.invited: دعوة إلى اللعب من {{.name}}!
live.cancel: إلغاء
live.yes: نعم
live.no: لا
live.away: لا اتصال مع {{.name}} الآن.
live.asks-undo: وصل طلب من {{.name}} للتراجع عن نقلة. هل توافق؟
live.asked-undo: طلبتَ التراجع عن نقلتك.
live.again: دعوة من {{.name}} إلى اللعب مرة أخرى.
live.next-game: المباراة التالية
live.here: هنا
live.someone-else: شخص من خارج فصلي
status.stopped: أَوْقَفَ الْمُعَلِّمُ هَذِهِ الْمُبَارَاةَ.
status.left: تَوَقَّفَتْ هَذِهِ الْمُبَارَاةُ لِأَنَّ لَاعِبًا غَادَرَ.
problem.not-your-turn: اِنْتَظِرِ اللَّاعِبَ الْآخَرَ.
problem.pupils-only: هذه الصفحة للتلاميذ الذين سجّلوا الدخول إلى فصل.

done.declined: أُلغيت تلك المباراة.
call.paused: حَانَ وَقْتُ النَّظَرِ إِلَى مُعَلِّمِكَ.
call.question: عِنْدَ مُعَلِّمِكَ سُؤَالٌ
call.game: اِلْعَبْ مَعَ {{.name}}
call.voted: شُكْرًا! اُنْظُرِ الْآنَ إِلَى الشَّاشَةِ الْكَبِيرَةِ.
ask.which-pit: أَيَّ {{.pit-gen}} تَخْتَارُ لِتَلْعَبَ؟
mark.votes: "{{.cell}} الإجابات: {{.number}}."
mark.chosen: "{{.cell}} إِجَابَتُكَ."
mark.right: "{{.cell}}، مَعَ عَلَامَةِ صَحٍّ"

class.room: القاعة

room.pause: أوقف كل الشاشات
room.release: أعد تشغيل الشاشات
room.question-open: هناك سؤال مفتوح
room.by-random: أزواج عشوائية
room.by-strength: أزواج حسب المستوى
room.by-tournament: ابدأ بطولة
room.hints: اسمح بالتلميحات
room.only: بعض التلاميذ فقط
room.present: "الحاضرون الآن: {{.n}} من {{.all}}"
room.register: لا يدخل في الأزواج إلا من عليه علامة صح. اختر تلميذًا لتسجّل حضوره أو انصرافه.
room.boards: الألواح
room.no-boards: تظهر المباريات هنا حين تبدأ.
room.stop: أوقف المباريات
room.stopped-scores: يفوز بالمباراة الموقوفة من معه أكثر من نصف القطع. وإلا خسرها من انصرف. فإن لم يكن هذا ولا ذاك فهي تعادل، أو لا تُحسب إن كان أحد اللاعبَين لم يلعب بعد.
room.stop-and-start: أوقف وابدأ من جديد
room.keep: دعهم يواصلون
room.pair-free: كوّن أزواجًا ممن لا يلعبون فقط
room.will-stop:
  zero: لن تتوقف أي مباراة.
  one: ستتوقف مباراة واحدة جارية.
  two: ستتوقف مباراتان جاريتان.
  few: ستتوقف {{.n}} مباريات جارية.
  many: ستتوقف {{.n}} مباراة جارية.
  other: ستتوقف {{.n}} مباراة جارية.
room.will-end: ستنتهي البطولة بذلك.

refused.nobody-here: لم يحضر أحد بعد. يُعدّ التلميذ حاضرًا حين يسجّل الدخول.
refused.too-few-here: تحتاج الجولة إلى تلميذين حاضرين على الأقل.
refused.all-met: لعب كل حاضر مع كل الآخرين. يمكنك إنهاء البطولة.
refused.question-open: الفصل يجيب الآن عن هذا السؤال. العب النقلة أو ألغِ السؤال قبل أن تطرح غيره.
refused.room-changed: تغيّرت المباريات منذ عرض تلك الصفحة، فلم يُنفَّذ شيء. هذه هي القاعة الآن.

tournament.title: البطولة
tournament.swiss: بطولة بالنظام السويسري، الجولة {{.number}} من {{.rounds}}
tournament.all-play: الكل ضد الكل، الجولة {{.number}} من {{.rounds}}
tournament.playing:
  zero: انتهت كل المباريات.
  one: مباراة واحدة لم تنتهِ، والمتابعة توقفها.
  two: مباراتان لم تنتهيا، والمتابعة توقفهما.
  few: "{{.n}} مباريات لم تنتهِ، والمتابعة توقفها."
  many: "{{.n}} مباراة لم تنتهِ، والمتابعة توقفها."
  other: "{{.n}} مباراة لم تنتهِ، والمتابعة توقفها."
tournament.next: الجولة التالية
tournament.end: أنهِ البطولة
tournament.hide: أخفِ الترتيب عن التلاميذ
tournament.show: أظهر الترتيب للتلاميذ
tournament.standings: الترتيب
tournament.rank: المركز
tournament.points: النقاط
tournament.last: البطولة الأخيرة
tournament.none: لا توجد بطولة الآن.
tournament.over: انتهت البطولة. أحسنتم اللعب!
tournament.your-game: مباراتك في انتظارك.
tournament.wait: سيبدأ معلّمك الجولة التالية. جرّب لغزًا وأنت تنتظر.

projector.title: جهاز العرض
projector.lead: ما تختاره يملأ الشاشة، دون اسم أي تلميذ. مفاتيح الأسهم تحرّك العرض بذرة بذرة.
projector.position: لوح
projector.notation: الوضعية (اختياري)
projector.show: اعرض
projector.level: "{{.lesson}}، المستوى {{.step}}"
projector.full-screen: ملء الشاشة
projector.whole: النقلة كلها
projector.answer: الإجابة
projector.mistake: الخطأ
projector.ask: اسأل الفصل
projector.answered: "الإجابات: {{.n}} من {{.all}}"
projector.play: العب النقلة
projector.ticks:
  zero: كل علامة صح إجابة صحيحة.
  one: علامة الصح هي الإجابة.
  two: كلتا علامتي الصح إجابة صحيحة.
  few: كل علامة صح إجابة صحيحة.
  many: كل علامة صح إجابة صحيحة.
  other: كل علامة صح إجابة صحيحة.
projector.answer-is: الإجابة هي «{{.answer}}».
projector.no-votes: لم يُجب أحد.
projector.split: "انقسم الفصل. الإجابات الصحيحة: {{.votes}} من {{.all}}."
projector.said-right: "أجاب {{.votes}} من {{.all}}: «{{.answer}}». هذا صحيح!"
projector.said-right-board: اختار {{.votes}} من {{.all}} مكان علامة الصح. هذا صحيح!
projector.said-wrong: "أجاب {{.votes}} من {{.all}}: «{{.answer}}». ليس تمامًا."
projector.said-wrong-board: اختار {{.votes}} من {{.all}} مكان علامة الشطب. ليس تمامًا.
projector.chose: اختار {{.votes}} من {{.all}} تلك النقلة.
projector.better: كانت {{.the-pit}} التي عليها علامة الصح ستنتهي بنتيجة أفضل بمقدار {{.n seeds-obj}}.
projector.better-guess: أظن أن {{.the-pit}} التي عليها علامة الصح كانت أفضل.
projector.win-gone: بعد النقلة المختارة، لم يعد الفوز مضمونًا.
projector.best: لا نقلة أفضل من {{.the-pit}} التي عليها علامة الصح.
projector.best-guess: أظن أنه لا نقلة أفضل من {{.the-pit}} التي عليها علامة الصح.

paper.title: أوراق للطباعة
paper.lead: كل ورقة تناسب مقاس A4 أو Letter.
paper.board: لوح
paper.board-detail: للّعب عليه بحبّات الفاصولياء
paper.rules-detail: القواعد في صفحة واحدة
paper.worksheets: أوراق عمل، حسب المستوى
paper.my-side: جانبي
paper.my-store: مخزني
paper.sheet: "{{.skill}}: المستوى {{.level}}، الورقة {{.number}}"
paper.another: ورقة أخرى
paper.how: "{{.game}}. صفك في الأسفل، و{{.your-store}} على اليمين."
paper.key: الإجابات. {{.sheet}}
paper.key-how: الصف السفلي مرقّم من 1 إلى 6 بدءًا من اليسار.
paper.key-ticked: تقع عند علامة الصح.
paper.key-moves:
  zero: العب {{.moves}}.
  one: العب الرقم {{.moves}}.
  two: العب {{.moves}}، بهذا الترتيب.
  few: العب {{.moves}}، بهذا الترتيب.
  many: العب {{.moves}}، بهذا الترتيب.
  other: العب {{.moves}}، بهذا الترتيب.
paper.landing: وزّع ما في {{.the-pit}} المحدّدة. ارسم دائرة حيث تقع آخر {{.seed}}.
paper.extra-turn: ارسم دائرة حول {{.the-pit}} التي تعطيك دورًا إضافيًا.
paper.capture: أي {{.your-pits}} تأسر بعض {{.seeds}} لاعب الصف العلوي؟ ارسم دائرة حولها.
paper.other-score: "{{.the-pit}} المحدّدة تُنهي المباراة. ما نتيجة لاعب الصف العلوي؟"
paper.chain:
  zero: اكسب أدوارًا إضافية متتالية. ارسم دائرة حول أول {{.pit}} تلعبها.
  one: اكسب دورًا إضافيًا. ارسم دائرة حول أول {{.pit}} تلعبها.
  two: اكسب دورين إضافيين متتاليين. ارسم دائرة حول أول {{.pit}} تلعبها.
  few: اكسب {{.n}} أدوار إضافية متتالية. ارسم دائرة حول أول {{.pit}} تلعبها.
  many: اكسب {{.n}} دورًا إضافيًا متتاليًا. ارسم دائرة حول أول {{.pit}} تلعبها.
  other: اكسب {{.n}} دور إضافي متتالٍ. ارسم دائرة حول أول {{.pit}} تلعبها.
paper.defend: لا تترك للاعب الصف العلوي أي {{.seed}} يأسرها من عندك. ارسم دائرة حول أول {{.pit}} تلعبها.
paper.winning-line: نقلة أولى واحدة فقط تضمن الفوز. ارسم دائرة حولها.

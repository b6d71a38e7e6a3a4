# Model-made, and not yet read by a native speaker.
count.sets:
  zero: "{{.n}} من الحزم"
  one: حزمة واحدة
  two: حزمتان
  few: "{{.n}} حزم"
  many: "{{.n}} حزمة"
  other: "{{.n}} حزمة"
count.puzzles:
  zero: لا ألغاز
  one: لغز واحد
  two: لغزان
  few: "{{.n}} ألغاز"
  many: "{{.n}} لغزًا"
  other: "{{.n}} لغز"

own.title: ألغازك الخاصة
own.lead: أعِدَّ لوحًا، أو افتح أي نقلة من مباراة تلميذ، واختر «احفظه لغزًا». ثم كلّف التلاميذ بحزمته، أو اعرضها، أو اطبعها.
own.limits: الحد الأقصى {{.sets sets}}، وأقصى ما في الحزمة {{.puzzles puzzles}}.
own.new: لغز جديد
own.save-as: احفظه لغزًا
own.size: "{{.n puzzles}}"
own.colleagues: من إعداد زميل
own.read-only: أعدّ زميل هذه الحزمة، ولا يغيّرها غيره. تراها ما دامت واجبًا في أحد فصولك.
own.empty: ليس في هذه الحزمة ألغاز، فلا يراها التلاميذ.
own.mover: للتلميذ الصف السفلي، والدور دوره.
own.from-right: الصف السفلي مرقّم من 1 إلى 6 بدءًا من اليمين.
own.goal: هدف يمكن تحقيقه، ويمكن الإخفاق فيه
own.other-goals: لماذا لا تصلح الأهداف الأخرى؟
own.goal-extra-turn: كسب دور إضافي
own.goal-chain: سلسلة أدوار إضافية
own.goal-capture: الأسر
own.goal-biggest-capture: أسر أكبر عدد
own.goal-bank: جمع أكبر عدد في دور
own.goal-defend: منع الأسر
own.goal-winning-line: الفوز من هنا
own.goal-landing: تحديد أين تقع الأخيرة
own.landing-detail: أنت تختار النقلة.
own.landing-pit: "النقلة التي تسأل عنها: «أين تقع الأخيرة؟»"
own.pit: الرقم {{.number}}، وفيها {{.n}}
own.first-moves:
  zero: "النقلات الأولى الصحيحة: {{.list}}."
  one: "النقلة الأولى الصحيحة: {{.list}}."
  two: "النقلتان الصحيحتان للبداية: {{.list}}."
  few: "النقلات الأولى الصحيحة: {{.list}}."
  many: "النقلات الأولى الصحيحة: {{.list}}."
  other: "النقلات الأولى الصحيحة: {{.list}}."
own.most-seeds: بهذه القواعد، لا يزيد مجموع ما في الصفين على {{.n}}.
own.into-set: أضف إلى الحزمة
own.or-new-set: أو اكتب اسم حزمة جديدة
own.set-name: اسم الحزمة، ويراه التلاميذ
own.earlier: قدّم
own.later: أخّر
own.remove: أزل
own.removed: أُزيل اللغز من الحزمة. يحتفظ التلاميذ بإجاباتهم.
own.erase: احذف هذه الحزمة نهائيًا
own.erase-detail: تُسحب من كل الفصول. وتبقى إجابات كل تلميذ في صفحته.
own.project: اعرض
own.results: كلّف، وتابع ما أنجزه كل تلميذ
own.each-puzzle: من حلّ كل لغز
own.assign-more: كلّف بها آخرين
own.solved: حُلّ
own.unaided: بلا مساعدة
own.helped: بمساعدة
own.wrong:
  zero: بلا أخطاء
  one: خطأ واحد
  two: خطآن
  few: "{{.n}} أخطاء"
  many: "{{.n}} خطأً"
  other: "{{.n}} خطأ"
own.no-points: كل علامة هي أفضل محاولة للتلميذ. «بمساعدة» تعني الحل بعد تلميح أو خطأ. لا تمنح ألغازك الخاصة نقاطًا في المهارات.
own.answered: "لغز المعلّم: {{.goal}}"
own.paper-how: صفك في الأسفل. اتبع الأسهم.
own.key-how: كل إجابة عليها علامة صح صحيحة. الصف السفلي مرقّم من 1 إلى 6 في اتجاه أسهمه.
own.paper-win: ارسم دائرة حول نقلة أولى تضمن الفوز.
own.paper-relay: وزّع ما في {{.the-pit}} المحدّدة. سر مع التتابع، وارسم دائرة حيث ينتهي.
ask.biggest-capture: اِبْحَثْ عَنْ أَكْبَرِ أَسْرٍ. تَأْخُذُ بِهِ {{.n seeds-acc}}.
ask.bank: أَضِفْ {{.n seeds-acc}} إِلَى {{.your-store-gen}} فِي هَذَا الدَّوْرِ.
solved.biggest-capture: لَا نَقْلَةَ تَأْسِرُ أَكْثَرَ.
solved.bank: لَا دَوْرَ يَجْمَعُ أَكْثَرَ مِنْ {{.n seeds-gen}}.

paper.biggest-capture: ارسم دائرة حول {{.the-pit}} التي تأسر أكبر عدد.
paper.bank: اجعل ما في {{.your-store}} يزيد بمقدار {{.n seeds-obj}} في دور واحد. ارسم دائرة حول أول {{.pit}} تلعبها.

flaw.unknown-goal: اختر أحد الأهداف.
flaw.over: انتهت هذه المباراة، فلا نقلة للبحث عنها.
flaw.cannot-fail: كل نقلة أولى صحيحة، فلا يمكن أن يخطئ أحد.
flaw.too-long: طرق اللعب من هنا أكثر من أن نفحصها عند كل لمسة.
flaw.too-many-seeds: "{{.the-seeds}} التي في اللعب أكثر من أن نثبت الفوز عند كل لمسة."
flaw.nothing-at-risk: ليس للاعب الصف العلوي نقلة واحدة تأسر من صف التلميذ.
flaw.already-won: مع التلميذ أكثر من النصف من البداية.
flaw.turn-by-capture: الأسر هو الذي يعطي الدور الإضافي هنا. اختر «الأسر» بدل هذا الهدف.
flaw.no-extra-turn: لا نقلة تعطي دورًا إضافيًا.
flaw.no-chain: لا سبيل إلى كسب دورين إضافيين متتاليين.
flaw.no-capture: لا نقلة تأسر من الصف العلوي.
flaw.no-biggest-capture: لا نقلة تأسر من الصف العلوي.
flaw.no-bank: لا دور يجمع شيئًا.
flaw.no-defend: مهما لعب التلميذ، يستطيع لاعب الصف العلوي أن يأسر.
flaw.no-winning-line: أمام أفضل الردود، لا نقلة تفوز.
flaw.no-landing: اختر نقلة يمكن لعبها.

done.puzzle-saved: اللغز الآن في هذه الحزمة.

refused.too-many-sets: لديك 50 حزمة، وهو الحد الأقصى. أضف إلى إحداها، أو احذف واحدة.
refused.set-full: في تلك الحزمة 24 لغزًا، وهو الحد الأقصى. أزل لغزًا، أو ابدأ حزمة جديدة.
refused.set-name-taken: لديك حزمة أخرى بهذا الاسم.
refused.not-a-puzzle: هذا ليس لغزًا. لم يتغيّر شيء.

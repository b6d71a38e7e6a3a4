# Model-made, and not yet read by a native speaker.
task.play:
  zero: العب {{.game}}
  one: العب مباراة في {{.game}}
  two: العب مباراتين في {{.game}}
  few: العب {{.n}} مباريات في {{.game}}
  many: العب {{.n}} مباراة في {{.game}}
  other: العب {{.n}} مباراة في {{.game}}
task.beat: اغلب {{.name}} (المستوى {{.level}}) في {{.game}}
groups.filter: اعرض مجموعة واحدة
groups.whole-class: الفصل كله
groups.named: "المجموعة: {{.name}}"
groups.title: المجموعات
groups.lead: كلّف مجموعة بواجب، أو قسّمها أزواجًا، أو اطّلع على تقريرها. يمكن أن يكون التلميذ في عدة مجموعات. لا يرى التلاميذ المجموعات أبدًا.
groups.new: مجموعة جديدة
groups.name: اسم المجموعة
groups.make: أنشئ هذه المجموعة
groups.change: عدّل
groups.delete: احذف هذه المجموعة
groups.delete-detail: تُسحب كل واجبات المجموعة، ومنها واجبات الوحدات. يحتفظ تلاميذها بكل ما أنجزوه.
groups.suggested: مجموعات مقترحة
groups.none-suggested: لا شيء الآن. تُقترح المجموعات حين تتفاوت الدرجات في اختبار قصير أو اختبار أعداد، أو حين يكرر تلاميذ الخطأ نفسه.
groups.shared-mistake: "خطأ مشترك: {{.mistake}}"
groups.latest-check-up: أحدث اختبار قصير
groups.latest-number-check: أحدث اختبار أعداد
groups.latest-number-check-older: أحدث اختبار أعداد مع اللفّات
groups.scores: "{{.check}}: بين {{.low}} و{{.high}} من {{.all}}"
groups.same-score: "{{.check}}: {{.score}} من {{.all}}"
groups.gap: "أول مهارة لم يُظهرها أكثرهم: {{.skill}}"
groups.name-mango: المانجو
groups.name-cherry: الكرز
groups.name-lemon: الليمون
groups.name-plum: البرقوق
groups.name-melon: الشمّام
groups.name-peach: الخوخ
groups.name-papaya: البابايا
groups.name-fig: التين

work.title: ما أنجزه كل تلميذ
work.new: كلّف من تشاء، في أي يوم
work.more: طرق أخرى للتكليف
work.others: "واجبات أخرى غير محدّدة هنا: {{.count}}"
work.new-lead: يرى التلاميذ الواجب من يوم بدايته. تُحسب الألغاز والمباريات من ذلك اليوم، فيمكنك تكليفهم بها مرة أخرى لاحقًا.
work.assign: كلّف
work.assign-pupil: كلّف بواجب
work.for: لمن
work.start: البداية
work.games: مباريات للّعب
work.no-game: لا شيء
work.games-count: لا تُحسب مباراة تبدأ من لوح مُعَدّ مسبقًا، ولا مباراة تنتهي بانسحاب أو إيقاف قبل {{.moves moves-obj}}. ولا يُحسب الفوز إلا باللعب حتى النهاية، بلا قواعد خاصة.
work.none: لا شيء ينتظر الإنجاز اليوم.
work.later: تبدأ لاحقًا ({{.count}})
work.finished: أنجزها الجميع ({{.count}})
work.late: متأخر
work.done-of: أنجزه {{.done}} من {{.all}}
work.from: من {{.date}}
work.from-to: من {{.start}} إلى {{.due}}
work.not-yet: لم يُنجَز بعد ({{.count}})
work.done: أُنجز ({{.count}})
work.hidden: سيراه هؤلاء التلاميذ حين يبدأ.
work.of-unit: هذا جزء من وحدة. لتغييره، انقل حصته أو تخطَّها.
work.withdraw: اسحب هذا الواجب
work.copy: انسخ إلى فصل آخر
work.copy-detail: تكون النسخة لذلك الفصل كله، بالتواريخ نفسها.
work.copy-to: الفصل
work.copy-now: انسخ
today.all-done: أَنْهَيْتَ عَمَلَ الْيَوْمِ!
today.list: عَمَلُ الْيَوْمِ
today.more: "{{.count}} أُخْرَى"
today.go-on: مَا التَّالِي؟

done.assigned: تم التكليف.
done.withdrawn: سُحب الواجب. يحتفظ التلاميذ بما أنجزوه.
done.copied: نُسخ إلى هذا الفصل.
done.group-deleted: حُذفت المجموعة.

refused.group-name-taken: في هذا الفصل مجموعة بهذا الاسم.
refused.too-many-groups: الحد الأقصى للفصل 30 مجموعة. احذف واحدة أولًا.
refused.empty-group: حدّد تلميذًا واحدًا على الأقل.
refused.no-task: اختر من القائمة عملًا واحدًا على الأقل.
refused.due-before-start: لا يمكن أن يسبق موعد التسليم يوم البداية.
refused.too-many-assignments: الحد الأقصى للفصل 1000 واجب. اسحب بعض الواجبات القديمة أولًا.
refused.assignee-gone: تلك المجموعة أو ذلك التلميذ لم يعد في هذا الفصل. اختر من جديد لمن الواجب.

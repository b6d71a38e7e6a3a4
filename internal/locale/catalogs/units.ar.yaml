# Model-made, and not yet read by a native speaker.
units.weekday-0: الأحد
units.weekday-1: الاثنين
units.weekday-2: الثلاثاء
units.weekday-3: الأربعاء
units.weekday-4: الخميس
units.weekday-5: الجمعة
units.weekday-6: السبت
units.day: "{{.weekday}} {{.day}} {{.month}}"
units.today: اليوم
units.week: الأسبوع {{.week}}
units.offer: وحدات من ستة أسابيع
units.all: كل الوحدات
units.scheduled: الوحدات المجدولة
units.schedule-title: جدولة وحدة
units.lead: ستة أسابيع من الرياضيات. لكل حصة خطة من صفحة واحدة، ويظهر واجبها على أجهزة التلاميذ في يومها.
units.which: أي وحدة؟
units.length: نحو {{.n minutes-obj}} للحصة.
units.preview: اقرأ الخطط
units.for: لمن
units.start: بدءًا من
units.weekdays: في أي الأيام تلتقون؟
units.weekdays-help: ليوم واحد في الأسبوع ست حصص. وليومين أو أكثر اثنتا عشرة حصة.
units.schedule: جدوِل ستة أسابيع
units.summary:
  zero: لا حصص من {{.first}} إلى {{.last}}
  one: حصة واحدة، من {{.first}} إلى {{.last}}
  two: حصتان، من {{.first}} إلى {{.last}}
  few: "{{.n}} حصص، من {{.first}} إلى {{.last}}"
  many: "{{.n}} حصة، من {{.first}} إلى {{.last}}"
  other: "{{.n}} حصة، من {{.first}} إلى {{.last}}"
units.all-skipped: تم تخطّي كل الحصص
units.once: تلتقون يوم {{.first}} من كل أسبوع، فهذه حصص الوحدة الأساسية الست.
units.twice: تلتقون يومي {{.first}} و{{.second}}، ففي كل أسبوع حصة أساسية وأخرى إضافية.
units.more-often: تحتاج الوحدة إلى يومين في الأسبوع، فتأخذ {{.first}} و{{.second}}، وتترك لك بقية أيامك.
units.print-all: اطبع كل الخطط
units.skipped: تم تخطّيها
units.moved: منقولة
units.change: انقل أو تخطَّ
units.new-day: التاريخ الجديد
units.move: انقل
units.move-back: أعدها إلى {{.day}}
units.skip: تخطَّ هذه الحصة
units.bring-back: استرجعها
units.move-help: "عند عطلة أو يوم فائت، انقل الحصة: تتأخر الحصص التالية لتفسح لها مكانًا."
units.skip-help: التخطّي يُسقط الحصة، وتحلّ التالية محلّها.
units.skip-past-help: التخطّي يسحب واجب الحصة، ولا ينقل أي حصة أخرى.
units.cancel: ألغِ هذه الوحدة
units.cancel-detail: يزيل هذا الإجراء حصصها ويسحب واجباتها. يحتفظ التلاميذ بكل ما أنجزوه.

plan.title: خطة الحصة
plan.skipped: تم تخطّي هذه الحصة، فلا تكليف بواجبها.
plan.extra: إضافية، للفصول التي تلتقي مرتين في الأسبوع
plan.aim: "الهدف:"
plan.project: اعرض
plan.find: "على جهاز العرض: {{.what}}."
plan.holes: "{{.the-pits}} التي لنا هي الصف القريب، ونعدّها من اليسار."
plan.open-projector: افتح على جهاز العرض
plan.ask: اسأل
plan.tablets: على الأجهزة اللوحية
plan.project-one: اعرض واحدًا
plan.assigned: يرى التلاميذ هذا بدءًا من {{.day}}. موعد تسليمه {{.due}}.
plan.beans: بحبّات حقيقية
plan.kit: يحتاج كل تلميذين إلى نحو 50 حبّة فاصولياء، ولوح ورقي أو علبة بيض عند كل من طرفيها وعاء.
plan.print-board: اطبع لوحًا
plan.look-for: لاحظ
plan.minutes:
  zero: "{{.n}} دقيقة"
  one: دقيقة
  two: دقيقتان
  few: "{{.n}} دقائق"
  many: "{{.n}} دقيقة"
  other: "{{.n}} دقيقة"
plan.untried: "الأوقات تقديرية: لم تُجرَّب هذه الخطة مع فصل حقيقي."
class-today.next-step: الخطوة التالية
class-today.planned: المخطَّط
class-today.behind: المتأخرون
class-today.overdue:
  zero: لا مهام متأخرة
  one: مهمة متأخرة
  two: مهمتان متأخرتان
  few: "{{.n}} مهام متأخرة"
  many: "{{.n}} مهمة متأخرة"
  other: "{{.n}} مهمة متأخرة"
class-today.more: و{{.n}} غير ذلك

next-step.reteach: "يتكرر هذا الخطأ عند {{.n pupils-obj}}: «{{.mistake}}»."
next-step.meeting: حصة اليوم هي «{{.title}}». واجبها جاهز على الأجهزة.
next-step.catch-up: فات موعد «{{.task}}»، ولم يُنهِه {{.n pupils}}.
next-step.growth: انتهت آخر حصة من «{{.title}}». انظر ما الذي تغيّر.
next-step.read-plan: الحصة التالية هي «{{.title}}»، وموعدها {{.day}}.
next-step.first-lesson: ابدأ بدرس «{{.task}}». سيراه التلاميذ أولًا حين يسجّلون الدخول.
next-step.sign-in: لم يُجب أحد بعد. وزّع البطاقات، أو اعرض الرمز.
next-step.play: لا شيء متأخر. حين ينتهي التلاميذ، قسّمهم أزواجًا ليلعبوا مباراة.
next-step.unit: مستعد للمزيد؟ يمكننا أن نخطط لك ستة أسابيع من الرياضيات.
next-step.project: اعرضه
next-step.then-assign:
  zero: ثم كلّفهم بألغاز
  one: ثم كلّفهم بلغز واحد
  two: ثم كلّفهم بلغزين
  few: ثم كلّفهم بحلّ {{.n}} ألغاز
  many: ثم كلّفهم بحلّ {{.n}} لغزًا
  other: ثم كلّفهم بحلّ {{.n}} لغز
next-step.assign: كلّفهم به
next-step.open-plan: افتح الخطة
next-step.go-over: راجعه على جهاز العرض
next-step.see-who: اعرض الأسماء
next-step.see-growth: اعرض التطوّر
next-step.open-room: افتح القاعة

done.step-assigned: تم التكليف.
done.unit-scheduled: تمت جدولة الوحدة. يصل واجب كل حصة إلى التلاميذ في يومها.
done.unit-already: عند هؤلاء التلاميذ هذه الوحدة في تلك الأسابيع، فلم يتغيّر شيء. هذا جدولها.
done.unit-cancelled: أُلغيت الوحدة، وسُحبت واجباتها.
done.meeting-move: نُقلت الحصة. تتبع الواجبات التواريخ أدناه.
done.meeting-move-back: أُلغي النقل. تتبع الواجبات التواريخ أدناه.
done.meeting-skip: تم تخطّي الحصة. تتبع الواجبات التواريخ أدناه.
done.meeting-bring-back: عادت الحصة. تتبع الواجبات التواريخ أدناه.

refused.no-unit: اختر وحدة.
refused.no-weekdays: حدّد يومًا واحدًا على الأقل من أيام الأسبوع.
refused.day-out-of-range: اختر تاريخًا بين اليوم وسنة من الآن.
refused.unit-overlaps: عند هؤلاء التلاميذ وحدة أخرى في تلك الأسابيع. ابدأ بعد انتهائها، أو ألغِها أولًا.
refused.unit-too-much-work: الحد الأقصى للفصل 1000 واجب. أزل بعض الواجبات القديمة، أو ألغِ وحدة منتهية.
refused.meeting-too-early: تحافظ الحصص على ترتيبها. اختر تاريخًا بعد الحصة السابقة لهذه.
refused.meeting-skipped: تم تخطّي تلك الحصة. استرجعها قبل أن تنقلها.
refused.meeting-day-taken: مضى يوم تلك الحصة، فلا يمكن استرجاعها. ما زالت خطتها متاحة لك.

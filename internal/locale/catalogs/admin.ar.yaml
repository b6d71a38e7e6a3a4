# Model-made, and not yet read by a native speaker.
# The admins' pages: people, classes and the audit log.
format.year-moment: "{{.day}} {{.month}} {{.year}}، {{.time}}"
school.title: المدرسة
school.link: إدارة المدرسة
school.people: المعلّمون
school.classes: كل الفصول
school.audit: سجل التدقيق

people.teacher: المعلّم
people.last-sign-in: آخر دخول
people.signed-in: "آخر دخول: {{.date}}."
people.not-recorded: غير مسجّل
people.admin: مسؤول
people.disabled: معطّل
people.no-password: بلا كلمة مرور
people.archived: مؤرشف
people.invite-for: لمن الدعوة؟ (اختياري)
people.open-links: روابط لم تُستخدم بعد
people.invitation: دعوة
people.invitation-for: دعوة إلى {{.name}}
people.reset-for: كلمة مرور جديدة لحساب {{.name}}
people.made-by: من إنشاء {{.name}}.
people.works-until: صالح حتى {{.date}}.
people.cancel: إلغاء
people.unattended: ليس لهذه الفصول معلّم يستطيع تسجيل الدخول. اختر فصلًا لتسليمه.
people.only-admin: هذا هو المسؤول الوحيد الذي يستطيع تسجيل الدخول. عيّن مسؤولًا آخر قبل سحب الدور من هذا الحساب أو حذفه.
people.no-classes: لا توجد فصول.
people.no-heirs: لا يوجد معلّم آخر لتسليمه فصلًا.
people.hand-to: تسليم الفصول المحدّدة إلى
people.choose: اختر معلّمًا
people.hand-over-detail: يحلّ ذلك المعلّم محلّ هذا المعلّم. ويحتفظ التلاميذ بأعمالهم وبطاقاتهم.
people.hand-over: تسليم
people.reset-detail: يتيح الرابط اختيار كلمة مرور جديدة لهذا الحساب. وتبقى القديمة صالحة حتى ذلك الحين.
people.no-password-detail: ليس لهذا الحساب كلمة مرور. يتيح الرابط اختيار كلمة تعمل حتى عند تعطّل تسجيل الدخول بحساب المدرسة.
people.make-link: إنشاء رابط
people.role: الدور
people.promote-detail: يدير المسؤول كل الحسابات، ويقرأ سجل التدقيق، ويستطيع الانضمام إلى أي فصل.
people.promote: تعيينه مسؤولًا
people.demote-detail: بعد سحب الدور يحتفظ هذا الحساب بالفصول التي يدرّسها، ويغادر الفصول التي انضمّ إليها فقط. وتتوقّف الروابط التي أنشأها.
people.demote: سحب دور المسؤول
people.access: تسجيل الدخول
people.disable-detail: التعطيل ينهي كل جلسات هذا الحساب فورًا ويمنع دخوله. ويواصل التلاميذ عملهم. يمكنك التراجع عنه.
people.disable: تعطيل هذا الحساب
people.enable-detail: لا يمكن الدخول بهذا الحساب. تفعيله يعيد الدخول كما كان.
people.enable: تفعيل هذا الحساب
people.remove: حذف هذا الحساب
people.remove-detail: يُحذف الحساب وتنتهي جلساته فورًا. لا يضيع أي فصل ولا عمل أي تلميذ، ويبقى اسم المستخدم في سجل التدقيق.
people.sets:
  zero: لا مجموعات ألغاز
  one: مجموعة ألغاز واحدة
  two: مجموعتا ألغاز
  few: "{{.n}} مجموعات ألغاز"
  many: "{{.n}} مجموعة ألغاز"
  other: "{{.n}} مجموعة ألغاز"
people.heir: من يتسلّم ما سبق؟

overview.lead: لرؤية تلاميذ فصل وأعمالهم، انضمّ إليه. يُبلَّغ معلّموه بذلك، ويُدوَّن في سجل التدقيق.
overview.class: الفصل
overview.work: أعمال التلاميذ
overview.visiting: انضمّ بصفة مسؤول
overview.open: فتح
overview.join: انضمام
overview.leave: مغادرة

visit.lasts: انضمّ حساب {{.name}} إلى هذا الفصل بصفة مسؤول في {{.date}}، ويستطيع رؤية أعمال تلاميذه.
visit.ended: كان حساب {{.name}} في هذا الفصل بصفة مسؤول من {{.from}} إلى {{.to}}.
visit.yours: انضممت إلى هذا الفصل بصفة مسؤول. ويستطيع معلّموه رؤية ذلك.
visit.all: زيارات المسؤولين

done.link-cancelled: لم يعد ذلك الرابط يعمل.
done.promoted: صار للحساب دور المسؤول.
done.demoted: لم يعد للحساب دور المسؤول.
done.disabled: عُطّل الحساب وانتهت كل جلساته.
done.enabled: يمكن الدخول بالحساب من جديد.
done.handed-over: تمّ التسليم.
done.teacher-removed: حُذف الحساب.
done.left-class: غادرت الفصل.
refused.disabled: هذا الحساب معطّل. يستطيع أحد المسؤولين تفعيله من جديد.
refused.last-admin: تحتاج المدرسة إلى مسؤول يستطيع تسجيل الدخول. عيّن مسؤولًا آخر أولًا.
refused.no-heir: لم يتغيّر شيء. اختر للتسلّم معلّمًا آخر يستطيع تسجيل الدخول.
refused.no-class-chosen: حدّد فصلًا واحدًا على الأقل.
refused.classes-changed: لم يُسلَّم شيء، لأن فصول هذا المعلّم تغيّرت. هذه فصوله الآن.
refused.has-teacher: صار لهذا الفصل معلّم، فلم يتغيّر شيء.
refused.link-gone: سبق استخدام ذلك الرابط أو إلغاؤه، أو انتهت صلاحيته. راجع قائمة المعلّمين.
refused.teacher-gone: ذلك الحساب ليس في القائمة. ربما حذفه أحد المسؤولين.
refused.audit-dates: يجب ألا يأتي اليوم الأول بعد اليوم الأخير.

audit.lead: يذكر السجل أسماء العاملين وأعداد التلاميذ. لا يذكر اسم أي طفل، ولا يمكن تعديله من أي صفحة.
audit.when: متى
audit.who: من
audit.what: ماذا
audit.about: بشأن
audit.from: من يوم
audit.to: إلى يوم
audit.all: الكل
audit.show: عرض
audit.none: لم يُعثر على أي قيد.
audit.newest: الأحدث
audit.older: أقدم
audit.erased-class: الفصل الممحوّ رقم {{.number}}
audit.by-command: سطر الأوامر
audit.by-server: الخادم
audit.by-visitor: دون تسجيل دخول
audit.kind-sign-in: تسجيل الدخول
audit.kind-account: الحسابات والأدوار
audit.kind-sharing: المشاركة
audit.kind-export: التصدير
audit.kind-import: الاستيراد
audit.kind-erase: المحو
audit.kind-setting: الإعدادات
audit.sign-in.password: دخول بكلمة مرور
audit.sign-in.link: دخول برابط يُستخدم مرة واحدة
audit.sign-in.wrong-password: إدخال اسم مستخدم أو كلمة مرور خاطئة
audit.sign-in.disabled: محاولة دخول إلى حساب معطّل
audit.account.set-up: إنشاء الحساب الأول، وهو حساب مسؤول
audit.account.invite: إنشاء دعوة
audit.account.create: قبول دعوة
audit.account.reset-link: إنشاء رابط لتعيين كلمة مرور
audit.account.cancel-link: إلغاء رابط
audit.account.password: تعيين كلمة مرور
audit.account.promote: منح دور المسؤول
audit.account.demote: سحب دور المسؤول
audit.account.disable: تعطيل حساب
audit.account.enable: تفعيل حساب
audit.account.remove: حذف حساب
audit.sharing.add: إضافة معلّم إلى فصل
audit.sharing.remove: إزالة معلّم من فصل
audit.sharing.join: انضمام إلى فصل بصفة مسؤول
audit.sharing.hand-over: تسليم فصل إلى معلّم
audit.sharing.sets: تسليم مجموعات ألغاز إلى معلّم
audit.export.report: تصدير تقرير
audit.export.class: تصدير بيانات فصل
audit.export.pupil: تصدير بيانات تلميذ
audit.export.log: تصدير سجل التدقيق
audit.export.backup: نسخ قاعدة البيانات
audit.import.list: استيراد قائمة فصل
audit.import.restore: استعادة نسخة احتياطية، ومعها السجل كما كان حينها
audit.erase.pupil: محو تلميذ
audit.erase.class: محو فصل
audit.erase.guests: محو ضيوف غير نشطين
audit.erase.names: محو الأسماء السابقة لتلميذ
audit.erase.lesson: إعادة ضبط درس لتلميذ
audit.erase.merge: دمج سجلّين لتلميذ واحد

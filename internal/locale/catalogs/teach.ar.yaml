# Model-made, and not yet read by a native speaker.
count.pupils:
  zero: "{{.n}} من التلاميذ"
  one: تلميذ واحد
  two: تلميذان
  few: "{{.n}} تلاميذ"
  many: "{{.n}} تلميذًا"
  other: "{{.n}} تلميذ"
count.pupils-obj:
  zero: "{{.n}} من التلاميذ"
  one: تلميذ واحد
  two: تلميذين
  few: "{{.n}} تلاميذ"
  many: "{{.n}} تلميذًا"
  other: "{{.n}} تلميذ"

format.moment: "{{.day}} {{.month}}، {{.time}}"
teach.demo: هذا عرض تجريبي. تلاميذه محاكاة حاسوبية، ولا يُحفظ شيء بعد توقف الخادم.
teach.sign-in: تسجيل الدخول
teach.sign-in-title: دخول المعلّمين
teach.sign-in-help: ليس لديك حساب، أو نسيت كلمة المرور؟ اطلب رابطًا ممّن يدير المنقلة هنا.
teach.no-teacher: لا يوجد معلّم بعد. عرض الخادم رابط إعداد عند تشغيله. افتح ذلك الرابط لإنشاء الحساب الأول.
teach.sign-out: تسجيل الخروج
teach.username: اسم المستخدم
teach.password: كلمة المرور
teach.new-password: كلمة مرور جديدة، من {{.least characters-obj}} على الأقل
teach.classes: الفصول
teach.your-classes: فصولك
teach.new-class: اسم الفصل الجديد
teach.create-class: أنشئ الفصل
teach.archived: في الأرشيف
teach.account: الحساب
teach.sure: أفهم أنه لا يمكن التراجع عن هذا
welcome.set-up: إعداد «المنقلة»
welcome.set-up-lead: أنت أول معلّم هنا. ستتمكن من دعوة الآخرين وإعادة تعيين كلمات مرورهم.
welcome.invite: مرحبًا بك في «المنقلة»
welcome.invite-lead: اختر اسم مستخدم وكلمة مرور. لا حاجة إلى بريد إلكتروني.
welcome.reset: اختر كلمة مرور جديدة
welcome.reset-lead: سيُسجَّل خروجك من كل الأجهزة الأخرى.
welcome.first-password: اختر كلمة مرور
welcome.first-password-lead: يظل حساب المدرسة صالحًا لدخولك. سيُسجَّل خروجك من كل الأجهزة الأخرى. بعد عشر دقائق، ابدأ من جديد من صفحة الحساب.
welcome.go: احفظ وادخل
welcome.save: احفظ كلمة المرور
account.teachers: المعلّمون
account.invite: ادعُ معلّمًا
account.reset: أعد تعيين كلمة المرور
account.link: أعطِ ذلك المعلّم هذا الرابط. يعمل مرة واحدة، خلال سبعة أيام.
account.change: غيّر كلمة مرورك
account.old: كلمة مرورك الحالية

class.size:
  zero: لا تلاميذ
  one: تلميذ واحد
  two: تلميذان
  few: "{{.n}} تلاميذ"
  many: "{{.n}} تلميذًا"
  other: "{{.n}} تلميذ"
class.tabs: هذا الفصل
class.progress: التقدّم
class.pupils: التلاميذ
class.lessons: تكليف
class.settings: الإعدادات
class.show-code: اعرض الرمز
class.cards: اطبع البطاقات
class.notes: رسائل لأولياء الأمور
class.removed: خارج الفصل
class.is-archived: هذا الفصل في الأرشيف، فلا يستطيع تلاميذه تسجيل الدخول. يمكنك إعادته من الإعدادات.
class.is-closed: رمز الفصل مغلق، فلا يدخل التلاميذ إلا ببطاقاتهم.
class.moved: طُبعت البطاقات للعنوان {{.old}}، لكن العنوان الآن {{.new}}. اطبعها من جديد.
class.loopback: "لا تصل الأجهزة الأخرى إلى «المنقلة» بعد: فهي تعمل على هذا الحاسوب وحده. أعد تشغيلها مع «--addr :8080» قبل طباعة البطاقات."

import.title: إضافة تلاميذ
import.paste: الصق الأسماء أو اكتبها، اسمًا في كل سطر
import.upload: أو ارفع قائمة الفصل
import.upload-detail: ملف CSV أو TSV أو Excel بصيغة xlsx، كما يصدّره نظام مدرستك. نحتفظ باسم كل تلميذ ورقمه المدرسي فقط.
import.preview: معاينة
import.preview-file: عاين الملف
import.check: راجع القائمة. لم يُحفظ شيء بعد.
import.new-count: "الجدد: {{.count}}"
import.known-count: "الموجودون من قبل: {{.count}}"
import.skipped-count: "الصفوف المتروكة: {{.count}}"
import.skipped: الصف المتروك
import.why: السبب
import.status: ما سيحدث
import.known: في الفصل من قبل باسم {{.name}}
import.returning: إعادة إلى الفصل باسم {{.name}}، بعد إخراج سابق
import.reread: استعمل هذه الأعمدة
import.again: استعمل قائمة أخرى
cards.title: بطاقات الدخول
cards.how: "{{.class}}. امسح هذه البطاقة بالكاميرا، أو اكتب رمزها في {{.address}}"
cards.printed: طبعتُ بطاقات جديدة
note.title: إلى أسرة {{.name}}
note.text: نتعلّم المنقلة، وهي لعبة عدّ وتخطيط. للّعب في البيت، امسحوا هذه البطاقة بكاميرا هاتف أو جهاز لوحي، أو افتحوا {{.address}} واكتبوا رمزها. اللعبة مجانية، بلا إعلانات ولا محادثات. يرى المعلّم إجابات طفلكم ومبارياته. نرجو حفظ البطاقة في مكان آمن، فبها يُسجَّل دخول طفلكم.
assign.lead: يرى التلاميذ ما تحدّده أولًا. ويبقى كل ما سواه متاحًا لهم.
assign.due: موعد التسليم (اختياري)
assign.due-for: موعد تسليم «{{.lesson}}»

settings.name: اسم الفصل
settings.open: رمز الفصل يعمل
settings.pictures: يلمس التلاميذ صورهم الثلاث لتسجيل الدخول
settings.archived: في الأرشيف (محفوظ، لكن لا يدخله أحد)
settings.language: لغة التلاميذ
settings.device-language: حسب كل جهاز
settings.speech: القراءة للتلاميذ بصوت مسموع دون طلب
settings.sign-in: تسجيل الدخول
settings.sign-in-detail: الرمز الجديد يُبطل الرمز والرابط القديمين. لا تتأثر البطاقات.
settings.new-code: غيّر الرمز
settings.sign-out: سجّل خروج الجميع
settings.share: أضف معلّمًا مشاركًا
settings.unshare: أخرج {{.name}} من هذا الفصل
settings.unshare-detail: لن يظهر هذا الفصل ولا تلاميذه في حساب {{.name}}. ويستطيع أي معلّم باقٍ في الفصل أن يعيد إضافته.
settings.data: بيانات هذا الفصل
settings.data-detail: ملف واحد فيه اسم كل تلميذ وإجاباته ومبارياته.
settings.erase: احذف هذا الفصل نهائيًا
settings.erase-detail: يحذف هذا الإجراء الفصل وكل تلاميذه، مع إجاباتهم ومبارياتهم. للاحتفاظ بهم، انقل الفصل إلى الأرشيف بدل حذفه.

report.empty: الصق قائمة أسماء، أو ارفع جدول بيانات
report.help-now: بحاجة إلى مساعدة الآن
report.all-well: لا أحد متعثّر الآن. تُحدَّث هذه الصفحة تلقائيًا.
report.stuck: "الإجابات الخاطئة في الخطوة {{.step}} من «{{.lesson}}»: {{.n}}"
report.locked-out: خطأ متكرر في صور الدخول
report.grid: الدروس، {{.date}}
report.assigned: واجب
report.mistakes: أكثر الأخطاء شيوعًا
report.drawn: كل لوح سؤال أُجيب عنه خطأً. تبيّن الأرقام الزرقاء أين يظن التلميذ أن البذور تقع.
report.answers:
  zero: لا يطابق أي إجابة حديثة.
  one: يطابق إجابة حديثة واحدة.
  two: يطابق إجابتين حديثتين.
  few: يطابق {{.n}} إجابات حديثة.
  many: يطابق {{.n}} إجابة حديثة.
  other: يطابق {{.n}} إجابة حديثة.
report.no-believers: لا أحد يكرره مرة بعد مرة.
cell.not-started: لم يبدأ
cell.working: قيد العمل
cell.needs-help: بحاجة إلى مساعدة
cell.done: تمّ
sheet.name: الاسم
sheet.stars: النجوم
sheet.active: آخر إجابة
sheet.beliefs: الأخطاء المتكررة
export.print: اطبع
export.csv: CSV
export.xlsx: Excel
export.whole: صدّر كل شيء

belief.counts-start: عدّ حفرة البداية
belief.clockwise: التوزيع في الاتجاه المعاكس
belief.skips-own-store: القفز فوق مخزن اللاعب نفسه
belief.feeds-other-store: التوزيع في المخزن الآخر
belief.passing-earns-turn: الظن أن المرور بالمخزن يعطي دورًا
belief.captures-wrong-side: الأسر عند التوقف في الجانب الآخر
belief.forgets-sweep: نسيان جمع الباقي
belief.first-out-wins: الظن أن من يفرغ جانبه أولًا يفوز
belief.stops-before-relay: التوقف قبل التتابع
tip.counts-start: غطِّ بيدك الحفرة التي أُفرغت، وقل «واحد» عند الحفرة التالية.
tip.clockwise: "تتبّعوا اللفّة بالإصبع أولًا: على طول صفي، نحو مخزني."
tip.skips-own-store: ردّدوا «واحدة لي» كلما وصلت يد التلميذ إلى مخزنه.
tip.feeds-other-store: ضع غطاءً على المخزن الآخر، واقفزوا فوقه معًا.
tip.passing-earns-turn: "ارفع البذرة الأخيرة واسأل: «أين تقع هذه؟»"
tip.captures-wrong-side: "اسأل سؤالين عن الحفرة الأخيرة: «هل كانت فارغة؟ هل هي لي؟»"
tip.forgets-sweep: نرتّب قبل أن نعدّ. كل بذرة باقية تعود إلى مخزن جانبها.
tip.first-out-wins: العبوا نهاية يخسر فيها من يفرغ جانبه أولًا، وعُدّوا ما في المخزنين.
tip.stops-before-relay: "اسأل كلما وقعت آخر بذرة: «هل بذرتي وحدها؟» فإن لم تكن، فالتقط البذور كلها."

pupil.pictures: الصور
pupil.card: رمز البطاقة
pupil.speech: القراءة الصوتية
pupil.as-class: مثل الفصل
pupil.speech-on: دائمًا
pupil.speech-off: عند الطلب
pupil.language-for: لغة {{.name}}
pupil.speech-for: القراءة الصوتية عند {{.name}}
pupil.new-pictures: صور جديدة
pupil.void-card: أبطل هذه البطاقة
pupil.edit: تغيير الاسم، أو النقل، أو الدمج، أو الإخراج، أو التصدير
pupil.rename: غيّر الاسم
pupil.move-to: فصل آخر
pupil.move: انقل
pupil.remove: أخرج من الفصل
pupil.restore: أعد إلى الفصل
pupil.is-removed: أُخرج هذا التلميذ من الفصل، ولا يستطيع تسجيل الدخول. عمله محفوظ.
pupil.reset: صفّر درسًا
pupil.reset-detail: يحذف هذا الإجراء إجابات التلميذ ونجومه في درس واحد فقط.
pupil.erase: احذف هذا التلميذ نهائيًا
pupil.erase-detail: يحذف هذا الإجراء اسم التلميذ وإجاباته ومبارياته. وتبقى مباراته مع لاعب آخر عند ذلك اللاعب، بلا الاسم.
pupil.beliefs: الأخطاء المتكررة
pupil.lesson: الدرس
pupil.attempts: أحدث الإجابات
pupil.no-attempts: لا شيء بعد.
pupil.when: الوقت
pupil.question: السؤال
pupil.answer: الإجابة
pupil.result: النتيجة
pupil.step: "{{.lesson}}، الخطوة {{.step}}"
pupil.withdrawn-step: "{{.lesson}}، خطوة استُبدلت لاحقًا"
pupil.more: إجابات أخرى
pupil.games: المباريات
answer.side-s: أنا
answer.side-n: اللاعب الآخر
answer.side-draw: تعادل
answer.store-s: مخزن اللاعب
answer.store-n: مخزن المنافس
answer.pit-s: حفرة اللاعب {{.number}}
answer.pit-n: حفرة المنافس {{.number}}

verdict.right: إجابة صحيحة.
verdict.wrong: إجابة خاطئة.
verdict.shown: عُرضت الإجابة.
verdict.hints:
  zero: بلا تلميح.
  one: بعد تلميح واحد.
  two: بعد تلميحين.
  few: بعد {{.n}} تلميحات.
  many: بعد {{.n}} تلميحًا.
  other: بعد {{.n}} تلميح.
verdict.fits: تطابق «{{.rule}}».
verdict.passed: كان الجواب «لا أعرف».

certificate.title: شهادة
certificate.heading: شهادة في المنقلة
certificate.text: تقديرًا للحصول على {{.n stars-obj}} في هذه الدروس
certificate.where: "{{.class}}، {{.date}}"
certificate.teacher: المعلّم
certificate.not-yet: تصبح الشهادة جاهزة حين يُنهي هذا التلميذ درسًا.

done.saved: تم الحفظ.
done.imported: حُفظت القائمة. اطبع الآن البطاقات أو اعرض الرمز.
done.code: صار للفصل رمز جديد.
done.signed-out: سُجّل خروج الجميع.
done.erased: تم الحذف.
done.password: تغيّرت كلمة مرورك.
done.password-added: صارت لديك كلمة مرور أيضًا.
done.pictures: هذه هي الصور الجديدة. ما زال رمز البطاقة يعمل، لكن اطبعها من جديد لتظهر عليها الصور.
done.moved: تم النقل، مع كل التقدّم. ما زالت البطاقة تعمل.
done.reset: تم تصفير الدرس.

refused.username: يتكوّن اسم المستخدم من 2 إلى 64 من الحروف أو الأرقام أو المسافات أو النقاط أو الشرطات.
refused.username-taken: اسم المستخدم هذا مأخوذ. اختر غيره.
refused.password: طول كلمة المرور من 8 إلى 200 حرف.
refused.wrong-password: اسم المستخدم وكلمة المرور لا يتطابقان.
refused.not-your-password: هذه ليست كلمة مرورك الحالية. لم يتغير شيء.
refused.no-teacher: لا يوجد معلّم باسم المستخدم هذا.
refused.date: اكتب التاريخ بادئًا بالسنة، مثل 2027-03-31.
refused.draft-gone: انتهت صلاحية تلك المعاينة. الصق القائمة أو ارفعها من جديد.
refused.link: استُعمل هذا الرابط أو أُلغي أو استُبدل أو انتهت صلاحيته. اطلب رابطًا جديدًا.
refused.not-sure: ضع علامة في المربع للتأكيد. لم يتغيّر شيء.
refused.admin-only: لا يستطيع فعل ذلك إلا مسؤول.
refused.no-public-address: تحتاج رسائل أولياء الأمور إلى عنوان عام. شغّل «المنقلة» مع «--base-url».
refused.last-teacher: يحتاج الفصل إلى معلّم واحد على الأقل.

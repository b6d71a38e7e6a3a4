# Model-made, and not yet read by a native speaker.
school.import: استيراد
done.school-imported: حُفظت قائمة المدرسة.
done.school-imported-partly: حُفظت قائمة المدرسة، عدا الصفوف التي لم تُجب عنها. استوردها مرة أخرى لتجيب عنها.
audit.import.school: استيراد قائمة المدرسة
audit.import.new-year: بدء عام دراسي جديد
audit.import.school-class: تغيير تلاميذ فصل وفق قائمة المدرسة
audit.import.moved-out: نقل تلاميذ من فصل وفق قائمة
audit.import.class-ended: أرشفة فصل لبدء عام جديد
audit.sharing.listed: إسناد فصل إلى معلّم وفق قائمة المدرسة
preview.moving-count: "ينتقلون إلى هنا مع أعمالهم: {{.count}}"
preview.move-and-add: انقل التلاميذ وأضفهم

school-list.class: الفصل
school-list.teacher: المعلّم
school-list.too-large: هذا الملف كبير جدًا. الحد الأقصى لقائمة المدرسة 5 ميغابايت، أو 50 ميغابايت بعد فك الضغط.
school-list.too-many: هذه القائمة طويلة جدًا. الحد الأقصى 10000 تلميذ و1000 فصل، في 20000 صف من جدول أو 200000 صف لكل ملف داخل الملف المضغوط.
school-list.no-class-column: لم نجد عمودًا للفصول. تحتاج القائمة إلى صف عناوين فيه «الفصل» فوق فصل كل تلميذ.
school-list.no-name-column: لم نجد عمودًا لأسماء التلاميذ. اجعل عنوانه «الاسم».
school-list.no-pupils: ليس في هذه القائمة تلميذ مسجّل في فصل الآن. تحقّق من أنها لهذا العام أو للعام القادم.
school-list.bundle-files: يحتاج ملف OneRoster المضغوط إلى users.csv وclasses.csv وenrollments.csv، وينقص هذا واحد منها على الأقل. ارفع أي قائمة أخرى بصيغة CSV أو xlsx دون ضغط.
school-list.bundle-twice: يحتوي هذا الملف المضغوط على أكثر من تصدير. اضغط التصدير الذي تريده فقط.
school-list.bundle-columns: ينقص أحدَ ملفات هذا الملف المضغوط عنوانٌ في صفه الأول. يحتاج users.csv إلى sourcedId وgivenName وfamilyName؛ وclasses.csv إلى sourcedId وtitle؛ وenrollments.csv إلى classSourcedId وuserSourcedId وrole.
school-list.bundle-broken: هذا الملف المضغوط تالف، أو محمي بكلمة مرور، أو فيه ملف CSV غير سليم. صدّره من جديد دون كلمة مرور.
school-list.bundle-resaved: في هذا الملف المضغوط تاريخ لا يبدأ بالسنة كما في 2027-07-31، أو رقم مقرّب كما في 2.027E+11. صدّره من جديد، ولا تحفظ ملفاته من برنامج جداول بيانات.
school-list.skip-no-class: ليس في أي فصل
school-list.skip-same-id: الرقم المدرسي نفسه في صف سابق
school-list.doubt-status: لبعض التلاميذ حالة لا نعرفها، فأبقيناهم. احذف من القائمة من غادر منهم.
school-list.doubt-no-ids: ليس لكل تلميذ رقم مدرسي. من لا رقم له يُعرف باسمه داخل فصله، ونسأل قبل نقله.
school-list.doubt-row-numbers: يتشارك تلاميذ كثيرون الرقم نفسه، فاعتبرنا ذلك العمود أرقام صفوف وتركناه.
school-list.doubt-enrolments: تذكر بعض التسجيلات شخصًا أو فصلًا غير موجود في الملف المضغوط، فتركناها.
school-list.doubt-changes-only: يذكر هذا الملف المضغوط أنه يحتوي على التغييرات فقط، فلا يُعدّ التلميذ الغائب عنه مغادرًا. التصدير الكامل (bulk) أسلم.

school-import.title: استيراد كل الفصول
school-import.file: قائمة المدرسة
school-import.file-detail: ملف CSV أو Excel فيه عمودا «الاسم» و«الفصل»، وعمودا «ID» و«المعلم» إن وُجدا. أو ملف OneRoster مضغوط. نحفظ من بيانات التلميذ اسمه ورقمه المدرسي وفصله.
school-import.paste: أو الصق صفوفًا من جدول بيانات
school-import.purpose: ما الغرض من هذه القائمة؟
school-import.update: تحديث فصول هذا العام
school-import.update-detail: يُنشئ الفصول الجديدة، ويضيف التلاميذ وينقلهم. لا يُزال أحد.
school-import.new-year: بدء عام دراسي جديد
school-import.new-year-detail: يؤرشف الفصول القديمة. ينتقل التلاميذ العائدون إلى فصولهم الجديدة مع أعمالهم وبطاقاتهم.
school-import.year: اسم العام الجديد، عند بدء عام
school-import.year-name: أعطِ العام الجديد اسمًا لا يزيد على 80 حرفًا، مثل 2027. لم يُحفظ شيء.
school-import.year-unchosen: كتبت اسم عام جديد ولم تختر «بدء عام دراسي جديد». اختره، أو امسح الاسم.
school-import.this-year: "هذا العام: {{.name}}"
school-import.started: "تاريخ البدء: {{.date}}"
school-import.will-start: سيبدأ بهذا العام «{{.name}}».
school-import.export-first: "ينتقل العمل مع كل تلميذ، فلن يظهر بعد ذلك في تقارير الفصول القديمة. على من يريد هذه التقارير من المعلّمين أن يصدّرها أولًا."
school-import.no-change: لا تغيّر هذه القائمة أي فصل أو تلميذ.
school-import.questions: الطفل نفسه أم طفل آخر؟
school-import.questions-detail: في كل صف من هذه الصفوف اسم تلميذ معروف أو رقمه، لا كلاهما. يُترك الصف الذي لا جواب له، ونسأل عنه في الاستيراد التالي.
school-import.questions-new-year: أجب قبل بدء العام. التلميذ العائد الذي يُترك صفّه في القائمة يبقى في فصل مؤرشف، ولا يستطيع تسجيل الدخول حتى ينقله استيراد لاحق.
school-import.same-names: "إن لم أُجب وكان الاسم لتلميذ واحد فقط، فهو الطفل نفسه (عدد الصفوف: {{.count}})"
school-import.no-answer: لا جواب بعد
school-import.same-as: "الطفل نفسه: {{.name}}"
school-import.more: "غير معروض: {{.count}}. احفظ، ثم استورد القائمة مرة أخرى لترى المزيد."
school-import.teachers: "معلّمون يلزم ربطهم بحساب: {{.count}}"
school-import.teachers-detail: سيتولى الحساب الذي تختاره فصولهم، ويرى أعمال تلاميذها. يُحفظ اختيارك لعمليات الاستيراد اللاحقة.
school-import.nobody: لا أحد بعد
school-import.new-class: فصل جديد
school-import.new: جدد
school-import.moved: منتقلون
school-import.stay: باقون
school-import.column: "«{{.heading}}»: {{.use}}"
school-import.start: ابدأ العام الجديد
school-import.save: احفظ كل الفصول
school-import.stale: تغيّرت فصول أو تلاميذ منذ تلك المعاينة، وهذه معاينة جديدة. لم يُحفظ شيء بعد.
school-import.class-too-full: ستضع هذه القائمة أكثر من 500 تلميذ في فصل واحد. راجع عمود الفصول فيها. لم يُحفظ شيء.
school-import.year-needs-all: يحتوي هذا الملف المضغوط على التغييرات فقط. يحتاج العام الجديد إلى تصدير كامل (bulk).
school-import.many-moves: "تنقل هذه القائمة معظم التلاميذ، فلم يُحفظ شيء. إن كانت للعام الماضي فصدّر قائمة جديدة. وإن كانت للعام القادم فاستخدم --new-year NAME. ولحفظها كما هي استخدم --allow-many-moves."
school-import.same-classes: "تبدو هذه قائمة العام الحالي: كل التلاميذ تقريبًا في فصولهم الحالية. لم يُحفظ شيء. احذف --new-year، أو أضف --allow-same-classes إن كانت فصولكم تحتفظ بأسمائها."

school-report.many-moves: تنقل هذه القائمة معظم التلاميذ. إن كانت للعام القادم فابدأ بها عامًا جديدًا، وإلا انضموا إلى فصول ما زالت فيها واجبات العام الماضي.
school-report.same-classes: "تبدو هذه قائمة العام الحالي: كل التلاميذ تقريبًا في فصولهم الحالية. ومع ذلك سيؤرشف العام الجديد هذه الفصول، وينهي رموزها وواجباتها."
school-report.second-class: تنشئ هذه القائمة فصلًا ثانيًا باسم «{{.name}}»، لأنه لا يشبه الفصل الموجود. تحقّق من أنها قائمة هذا العام.
school-report.started-already: سبق بدء العام «{{.name}}»، فلن تؤرشف هذه القائمة شيئًا.
school-report.in-class: "{{.name}} ({{.class}})"
school-report.move: "{{.name}}، من {{.from}} إلى {{.class}}"
school-report.known-as: "{{.name}}، والاسم هنا {{.other}}"
school-report.made: "فصول جديدة: {{.count}}"
school-report.stay: "تلاميذ باقون: {{.count}}"
school-report.added: "تلاميذ جدد: {{.count}}"
school-report.added-detail: يحتاج كل منهم إلى بطاقة يطبعها معلّمه.
school-report.moved: "تلاميذ منتقلون: {{.count}}"
school-report.moved-detail: يحتفظون بأعمالهم وبطاقاتهم وصورهم.
school-report.leavers: "مغادرون، ليسوا في هذه القائمة: {{.count}}"
school-report.not-returned: "تلاميذ ما زالوا في الفصول القديمة: {{.count}}"
school-report.leavers-detail: لا يمحو الاستيراد أحدًا. يبقون في فصولهم مع أعمالهم، ويمكنهم تسجيل الدخول ما لم يُؤرشف الفصل أو يُزِلهم معلّمهم. إن حدّدت المدرسة مدة للاحتفاظ فإنها تسري على الفصول المؤرشفة.
school-report.untaught: "فصول بلا معلّم: {{.count}}"
school-report.untaught-detail: لا يستطيع أحد طباعة بطاقاتها حتى يعيّن لها مسؤولٌ أو استيرادٌ لاحق معلّمًا.
school-report.joining: "معلّمون ينضمون إلى فصل: {{.count}}"
school-report.joining-detail: "سيرون عمل تلاميذه."
school-report.kept-off: "معلّمون أُزيلوا من فصل: {{.count}}"
school-report.kept-off-detail: "ما زالت القائمة تذكرهم، لكنها لا تعيدهم. يستطيع معلّمو الفصل إعادتهم من إعداداته."
school-report.closed: "فصول في القائمة وهي مؤرشفة: {{.count}}"
school-report.closed-detail: تبقى مؤرشفة، فلا يستطيع تلاميذها تسجيل الدخول.
school-report.renamed: "مدرجون باسم آخر: {{.count}}"
school-report.renamed-detail: اعتبرنا كلًا منهم الطفل نفسه. يحتفظون بأسمائهم هنا، ويمكن لمعلّمهم تغييرها.
school-report.same-id: "تلاميذ يتشاركون رقمًا مدرسيًا: {{.count}}"
school-report.same-id-detail: أسماؤهم مختلفة، فاعتبرناهم أطفالًا مختلفين.
school-report.removed: "أزالهم معلّمهم: {{.count}}"
school-report.removed-detail: يبقون خارج هذا الفصل حتى يعيدهم معلّمهم.
school-report.repeats: "صفوف مكررة لتلميذ واحد: {{.count}}"
school-report.repeats-detail: هناك صف آخر للتلميذ نفسه، كما يحدث بعد الدمج، فتُترك هذه الصفوف.
school-report.ended: "فصول ستُؤرشف: {{.count}}"
school-report.ended-detail: تتوقف رموزها عن العمل، وتتوقف المباريات التي رتّبها معلّموها. يمكن للمعلّم إعادة فتح الفصل من إعداداته.
school-report.several: "مدرجون في عدة فصول: {{.count}}"
school-report.several-detail: يكون التلميذ هنا في فصل واحد. يذهب هؤلاء إلى الفصل المبيّن.
school-report.unlisted: "فصول ليست في هذه القائمة: {{.count}}"
school-report.unlisted-detail: تبقى مفتوحة.
school-report.skipped: "صفوف متروكة: {{.count}}"
school-report.skipped-detail: لا تضيف هذه الصفوف أحدًا ولا تنقله. في الملف المضغوط هي صفوف من users.csv.

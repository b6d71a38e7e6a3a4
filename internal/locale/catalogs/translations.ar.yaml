# Model-made, and not yet read by a native speaker.
language.model-made: هذه الترجمة من صنع نموذج ذكاء اصطناعي، وقد تكون فيها أخطاء.
school.translations: الترجمات
translations.about: الترجمات المرفقة من صنع نموذج ذكاء اصطناعي، ولم يراجعها أحد من أهل اللغة. يمكن لمدرستك تصحيح أي جملة.
translations.how: نزّل لغة وعدّلها في برنامج جداول. ضع الملف في المجلد الذي يحدده الخيار {{.flag}}، ثم أعد تشغيل الخادم.
translations.corrected: "جمل كتبتها المدرسة: {{.count}}"
translations.untranslated: "جمل ما زالت بالإنجليزية: {{.count}}"
translations.notices: تصحيحات تحتاج إلى مراجعة
translations.row: "{{.file}}، الصف {{.row}}"
translations.changed: تغيّر النص الإنجليزي بعد هذا التصحيح. ما زال التصحيح معروضًا.
translations.unfit: تغيّر النص الإنجليزي، ولم يعد هذا التصحيح يناسبه، فلا يُعرض.
translations.gone: لا توجد جملة بهذا المفتاح، فلا يُعرض التصحيح.
translations.was: النص الإنجليزي في الملف
translations.now: النص الإنجليزي الآن
translations.correction: جملة المدرسة

# Model-made, and not yet read by a native speaker.
analysis.moves: النقلات
analysis.start: البداية
analysis.end: النهاية
analysis.best-line: أفضل مسار
analysis.play-on: واصل اللعب
analysis.more: المزيد
analysis.paste: الصق مباراة
analysis.turn-round: أدِر اللوح
analysis.link: رابط هذا اللوح
analysis.copy: انسخ الرابط
analysis.copied: تم النسخ
analysis.proving: العلامة «?» تعني تخمينًا. ما زلت أحسب هذه القيم.
analysis.check-again: تحقّق ثانية
analysis.line: كان هذا أفضل لعب من الطرفين، بدءًا من النقلة {{.number}}.
analysis.line-guess: كان هذا تخميني لأفضل لعب، بدءًا من النقلة {{.number}}.
analysis.full: امتلأت قائمة النقلات. استعمل «تعديل» لتواصل من هذا اللوح.

analysis.paste-title: النقلات والقواعد
analysis.how: كل نقلة هي رقم {{.the-pit}} في جانب صاحب الدور، من 1 إلى 6؛ ورقم 6 بجوار {{.his-store}}. اكتب الأرقام متلاصقة مثل «41»، أو بينها فواصل، أو ضع قبل كل نقلة ترتيبها ونقطة. الحد الأقصى {{.most moves}}.
analysis.from-set-up: ابدأ من هذا اللوح
analysis.open: افتح على اللوح
analysis.refused: لا يمكن لعب هذه النقلات.
analysis.too-long: هذا أطول من المسموح. لا تزيد المباراة على {{.moves moves-obj}}، في {{.characters characters-obj}}.
analysis.not-a-pit: النقلة {{.number}} هي «{{.move}}». يجب أن تكون النقلة رقمًا من 1 إلى 6.
analysis.empty-pit: النقلة {{.number}} هي «{{.move}}»، لكن تلك {{.the-pit}} في جانب {{.name}} تكون فارغة حينها. راجع النقلات والقواعد.
analysis.forbidden: النقلة {{.number}} هي «{{.move}}»، لكن هذه القواعد لا تسمح بها حينها في دور {{.name}}.
analysis.after-end: النقلة {{.number}} هي «{{.move}}»، لكن المباراة تنتهي قبلها. راجع النقلات والقواعد.
analysis.good-moves: افتح النقلات التي قبلها

review.proving: ما زلت أحسب هذه القيم.
play.set-up: من لوح مُعَدّ مسبقًا
play.set-up-counts: المباراة من هذا اللوح لا تمنح أوسمة، ولا تُحسب مع مرات فوزك.

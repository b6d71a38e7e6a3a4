# Model-made, and not yet read by a native speaker.
outlook.wins.you: مع أفضل لعب، تفوز بفارق {{.by}}.
outlook.wins.named: مع أفضل لعب، الفوز من نصيب {{.name}} بفارق {{.by}}.
outlook.draw: مع أفضل لعب، النتيجة تعادل.
outlook.wins-guess.you: أظن أنك تستطيع الفوز بفارق {{.by}} تقريبًا.
outlook.wins-guess.named: أظن أن بإمكان {{.name}} الفوز بفارق {{.by}} تقريبًا.
outlook.draw-guess: أظن أنها قد تنتهي بما يقارب التعادل.
outlook.loses-guess: أظن أنها قد تنتهي بخسارة {{.name}} بفارق {{.by}} تقريبًا.
outlook.loses: مع أفضل لعب، تنتهي بخسارة {{.name}} بفارق {{.by}}.

idea.goes-out: تستطيع أن تُفرغ جانبك في هذا الدور وتفوز.
idea.captures: ابحث عن نقلة تأسر {{.n seeds-obj}}.
idea.goes-again: ابحث عن نقلة تعطيك دورًا إضافيًا.
idea.saves:
  zero: "{{.the-seeds}} المضيئة، وعددها {{.n}}، مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
  one: "{{.the-seed}} المضيئة مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
  two: "{{.the-two-seeds}} المضيئتان مهدَّدتان بالأسر. هل تستطيع إنقاذهما؟"
  few: "{{.the-seeds}} المضيئة، وعددها {{.n}}، مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
  many: "{{.the-seeds}} المضيئة، وعددها {{.n}}، مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
  other: "{{.the-seeds}} المضيئة، وعددها {{.n}}، مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
idea.keeps-a-move: ابحث عن نقلة صغيرة تُبقي كل {{.the-seeds}} في جانبك.
idea.only-move: عندك نقلة واحدة فقط.
idea.deep: انظر إلى ما سيأتي. فكّر فيما يحدث بعد كل نقلة.
reason.goes-out: ابدأ من هنا، وستستطيع أن تُفرغ جانبك وتفوز.
reason.captures: هذه {{.the-pit}} تأسر {{.n seeds-obj}}.
reason.goes-again: هذه {{.the-pit}} تعطيك دورًا إضافيًا.
reason.saves: اللعب من هذه {{.the-pit}} يحمي {{.n seeds-obj}} من الأسر في الدور التالي.
reason.keeps-a-move: هذه {{.the-pit}} لا تعطي منافسك شيئًا، وتُبقي لك نقلة في الاحتياط.
reason.only-move: هذه نقلتك الوحيدة.
reason.deep: جرّب هذه {{.the-pit}}. المس «أرني» لترى ما قد يحدث.
hint.line: هكذا قد يسير اللعب. الآن دورك لتجرّب.

doubt.title: هل تعيد التفكير؟
doubt.win-lost: ما زلت تستطيع الفوز. بعد هذه النقلة قد تخسر.
doubt.win-drawn: ما زلت تستطيع الفوز. بعد هذه النقلة قد تتعادل فقط.
doubt.draw-lost: ما زلت تستطيع التعادل. بعد هذه النقلة قد تخسر.
doubt.back: سأفكّر ثانية
doubt.sure: سألعبها
doubt.guess: لا أجزم، لكني أظن أن هناك نقلة أفضل بكثير.

review.title: مراجعة المباراة
review.chart: من كان الأقرب إلى الفوز
review.chart-says: من يفوز مع أفضل لعب، بعد كل نقلة. كلما طال العمود كان الفوز أكبر.
review.chart-guess: العمود الباهت تخمين.
review.move: النقلة {{.at}} من {{.total}}
review.replay: شاهد المباراة
review.from-here: جرّب من هنا
review.best: أفضل لحظة
review.turning-point: نقطة التحوّل {{.number}}
review.no-turning-points.you: لم أجد في نقلاتك ما يحتاج إلى تصحيح. أحسنت اللعب!
review.no-turning-points.named: لم أجد في نقلات {{.name}} ما يحتاج إلى تصحيح.
review.no-moves: لم تُلعب أي نقلة في هذه المباراة.
review.watch: شاهدها
praise.proved: لم تكن هناك نقلة أفضل.
praise.guess: أظن أنه لم تكن هناك نقلة أفضل.
praise.goes-out: هذه النقلة أفرغت الجانب وحقّقت الفوز.
praise.captures: هذه النقلة أسرت {{.n seeds-obj}}.
praise.goes-again: هذه النقلة منحت دورًا إضافيًا.
praise.saves: هذه النقلة أنقذت {{.n seeds-obj}} من الأسر.
praise.keeps-a-move: هذه النقلة لم تعطِ المنافس شيئًا.
turning.win.you: كان بإمكانك الفوز من هنا.
turning.win.named: كان بإمكان {{.name}} الفوز من هنا.
turning.draw.you: كان بإمكانك التعادل من هنا.
turning.draw.named: كان بإمكان {{.name}} التعادل من هنا.
turning.seeds: هناك نقلة أخرى تزيد المكسب في النهاية بمقدار {{.n seeds-obj}}.
turning.guess: أظن أنه كانت هنا نقلة أفضل.
retry.ask: هل تستطيع أن تجد نقلة أفضل؟
retry.right: نعم! لا توجد نقلة أفضل من هذه.
retry.right-guess: نعم! أظن أنه لا توجد نقلة أفضل.
retry.same: هذه هي النقلة التي لُعبت. جرّب غيرها.
retry.better: هذه أفضل! لكن توجد {{.pit}} أخرى أفضل منها.
retry.wrong: ليست هذه. جرّب اللعب من {{.pit}} أخرى.
retry.wrong-guess: أظن أن هناك أفضل منها. جرّب اللعب من {{.pit}} أخرى.
retry.shown: جرّب {{.the-pit}} التي تشير إليها اليد.
retry.was-best: بعد التدقيق، لم تكن هناك نقلة أفضل من التي لُعبت.
retry.was-best-guess: أظن أنه لم تكن هناك نقلة أفضل من التي لُعبت.

mark.value: "{{.cell}}، القيمة {{.value}}"
mark.value-guess: "{{.cell}}، القيمة {{.value}} تقريبًا"
free.values: كل عدد هو فارق التقدّم في النهاية بعد تلك النقلة، مع أفضل لعب.
free.values-guess: كل عدد هو فارق التقدّم في النهاية بعد تلك النقلة. العلامة «?» تعني تخمينًا.
free.show-values: أظهر القيم
free.hide-values: أخفِ القيم
free.edit: تعديل
editor.title: إعداد لوح
editor.lead: اكتب العدد في كل مكان. لا يزيد المجموع في اللوح على {{.most}}.
editor.turn: لمن الدور؟
editor.pit: "{{.pit}} {{.name}} رقم {{.at}}"
editor.store: مخزن {{.name}}
editor.store@marble: حفرة {{.name}} الكبيرة
editor.use: استعمل هذا اللوح
editor.refused: اكتب أعدادًا صحيحة لا يزيد مجموعها على 72، ولا تترك أي صف فارغًا.

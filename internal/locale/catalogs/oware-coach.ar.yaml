# Model-made, and not yet read by a native speaker.
idea.wins: تستطيع الفوز بنقلة واحدة. هل تجدها؟
idea.chain: ابحث عن سلسلة من {{.houses pits-obj}} تأسر بها {{.n seeds-obj}}.
idea.feeds: ليس في الجانب الآخر {{.seeds}}. ابحث عن نقلة تُطعمه.
idea.uses-grand-slam: الأسر الكامل لا يأخذ شيئًا. هل تستطيع أن تحتمي بذلك؟
idea.saves-houses:
  zero: "{{.the-pits}} المضيئة، وعددها {{.n}}، مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
  one: "{{.the-pit}} المضيئة مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
  two: "{{.the-two-pits}} المضيئتان مهدَّدتان بالأسر. هل تستطيع إنقاذهما؟"
  few: "{{.the-pits}} المضيئة، وعددها {{.n}}، مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
  many: "{{.the-pits}} المضيئة، وعددها {{.n}}، مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
  other: "{{.the-pits}} المضيئة، وعددها {{.n}}، مهدَّدة بالأسر. هل تستطيع إنقاذها؟"
idea.avoids-grand-slam: انتبه! إحدى نقلاتك أسر كامل، فلا تأخذ شيئًا.
idea.sets-up: ابحث عن نقلة تمهّد للأسر في دورك التالي.
idea.stays-safe: ابحث عن نقلة لا تترك عندك شيئًا يمكن أسره.
reason.wins: هذه {{.the-pit}} تُنهي المباراة بفوزك.
reason.chain: "هذه {{.the-pit}} تأسر سلسلة من {{.houses pits-obj}}: {{.n seeds}}."
reason.feeds: هذه {{.the-pit}} تُطعم الجانب الآخر، وهذا واجب عليك.
reason.uses-grand-slam: بعد اللعب من هذه {{.the-pit}}، يصير أي أسر أسرًا كاملًا، فلا يأخذ شيئًا.
reason.saves-houses: بعد اللعب من هذه {{.the-pit}}، لا يمكن للنقلة التالية أن تأسر شيئًا.
reason.avoids-grand-slam: جرّب هذه {{.the-pit}}. نقلتها ليست أسرًا كاملًا.
reason.sets-up: بعد اللعب من هذه {{.the-pit}}، تستطيع الأسر في دورك التالي، مهما كان الرد.
reason.stays-safe: بعد اللعب من هذه {{.the-pit}}، لا يمكن للنقلة التالية أن تأسر شيئًا.
praise.wins: هذه النقلة حقّقت الفوز.
praise.chain: "هذه النقلة أسرت سلسلة من {{.houses pits-obj}}: {{.n seeds}}."
praise.feeds: هذه النقلة أطعمت الجانب الآخر.
praise.uses-grand-slam: بعد هذه النقلة، صار أي أسر أسرًا كاملًا لا يأخذ شيئًا.
praise.saves-houses: هذه النقلة أنقذت {{.n pits-obj}} من الأسر.
praise.avoids-grand-slam: هذه النقلة تجنّبت الأسر الكامل.
praise.sets-up: هذه النقلة مهّدت للأسر في الدور التالي.
praise.stays-safe: هذه النقلة لم تترك شيئًا يمكن أسره.

slip.misses-win: هناك نقلة أخرى تحقّق الفوز فورًا.
slip.misses-capture: هناك نقلة أخرى تأسر {{.n seeds-obj}}.
slip.allows-capture: بعد النقلة المشطوبة، يستطيع المنافس أسر {{.n seeds-obj}}.
review.chart-all-guessed: تخميني لمن كان الأقرب إلى الفوز بعد كل نقلة. كلما طال العمود كان الفوز أكبر.

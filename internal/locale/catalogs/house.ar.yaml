# Model-made, and not yet read by a native speaker.
play.sweep: الباقي في النهاية
play.sweep-owner: كل لاعب يأخذ ما في جانبه
play.sweep-out: يأخذه من فرغ جانبه
play.sweep-none: لا يأخذه أحد
play.again: الدور الإضافي
play.again-store: عند التوقّف في {{.your-store}} فقط
play.again-capture: بعد الأسر أيضًا
play.clockwise: الاتجاه
play.clockwise-on: مع عقارب الساعة
play.clockwise-off: عكس عقارب الساعة

house.separator: "؛ "
house.seeds: "{{.n seeds}} في كل {{.pit}}"
house.relay-on: مع التتابع
house.relay-off: بلا تتابع
house.capture-always: أسر ولو كانت المقابلة فارغة
house.capture-both: أسر الأخيرة وما يقابلها، إن قابلها شيء
house.capture-opposite: أسر ما في المقابلة فقط
house.capture-none: بلا أسر
house.sweep-out: الباقي لمن فرغ جانبه
house.sweep-none: الباقي لا يأخذه أحد
house.again-capture: دور إضافي بعد الأسر
house.clockwise-on: مع عقارب الساعة

move.sweep-out.you: "فَرَغَ جَانِبُكَ، فَأَخَذْتَ مَا فِي الْجَانِبِ الْآخَرِ: {{.n seeds-nom}}."
move.sweep-out.named: "فَرَغَ جَانِبُ {{.name}}، وَالْبَاقِي لِمَنْ فَرَغَ جَانِبُهُ: {{.n seeds-nom}}."
move.discard: فَرَغَ أَحَدُ الْجَانِبَيْنِ. بَقِيَتْ {{.n seeds-nom}}، وَالْبَاقِي لَا يُحْسَبُ لِأَحَدٍ.
moment.discard: لَيْسَتْ لِأَحَدٍ!

rules.changed: قاعدة خاصة
rules.store-right: الصف القريب لك، وكذلك {{.the-store}} الذي على يمينك.
rules.store-right@marble: الصف القريب لك، وكذلك {{.the-store}} التي على يمينك.
rules.store-left: الصف القريب لك، وكذلك {{.the-store}} الذي على يسارك.
rules.store-left@marble: الصف القريب لك، وكذلك {{.the-store}} التي على يسارك.
rules.clockwise: تدور الأسهم مع عقارب الساعة.
rules.no-relay: توقّف عند {{.your-seed}} الأخيرة. لا يوجد تتابع.
rules.capture-ends-turn: ثم ينتهي دورك.
rules.capture-goes-again: بعد الأسر تلعب مرة أخرى.
rules.end-out: النهاية
rules.end-out-text: إذا فرغ أحد الصفّين بعد نقلة، انتهت المباراة. من فرغ صفّه يأخذ كل {{.the-seeds}} الباقية في الصف الآخر. يفوز صاحب العدد الأكبر في {{.his-store}}.
rules.end-none: النهاية
rules.end-none-text: إذا فرغ أحد الصفّين بعد نقلة، انتهت المباراة. {{.the-seeds}} الباقية في الصف الآخر لا تُحسب لأحد. يفوز صاحب العدد الأكبر في {{.his-store}}.
paper.board-clockwise: لوح يدور مع عقارب الساعة

turning.seeds-gap: بنقلة أخرى، يتحسّن الفارق في النتيجة النهائية بمقدار {{.n}}.
projector.better-gap: مع {{.the-pit}} التي عليها علامة الصح، يتحسّن الفارق في النتيجة النهائية بمقدار {{.n}}.

play.usual: "المعتاد: {{.value}}"
play.usual-in: "المعتاد في {{.game}}: {{.value}}"
rules.all: كل القواعد
play.lopsided-again: حين يمنح الأسر دورًا إضافيًا، قد يكون الفوز من نصيب {{.name}} قبل أن يأتي دورك.
